package dev.sightline.analysis.problems;

import dev.sightline.analysis.problems.Problem.Code;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Light;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Phrases;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Body;
import dev.sightline.world.Lamp;
import dev.sightline.world.Level;
import dev.sightline.world.LightMeter;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the settings of light and hiding that can have no effect where they stand. */
final class LightProblems {
    /** A lamp that is less than this many metres inside a collider is mounted on it. */
    private static final double MOUNTING_DEPTH = 1e-3;

    private final World world;
    private final Level level;
    private final List<Problem> found = new ArrayList<>();

    private LightProblems(World world) {
        this.world = world;
        level = world.level();
    }

    static List<Problem> find(World world) {
        LightProblems problems = new LightProblems(world);
        problems.findUnmatchedDarkness();
        problems.level.activeWith(Entity.LIGHT).forEach(problems::checkLamp);
        problems.level.activeWith(Entity.CONCEALS).forEach(problems::checkHidingPlace);
        return problems.found;
    }

    /**
     * Light matters only where the ambient light and some sensor's dark sight are both below 1. A dark sight in a scene
     * without lamps is left alone, because it is a trait of the guard, who may serve in levels by day and by night.
     */
    private void findUnmatchedDarkness() {
        long lamps = level.activeWith(Entity.LIGHT).count();
        if (lamps == 0 && !level.lighting().hasDarkness()) {
            return;
        }
        List<ResolvedSensor> sensors = ResolvedSensor.allIn(level);
        boolean needsLight = sensors.stream().anyMatch(sensor -> sensor.isEnabled() && sensor.needsLight());
        if (!level.lighting().hasDarkness()) {
            found.add(new Problem(
                    Code.IDLE_LIGHT,
                    Optional.empty(),
                    "The scene has " + Phrases.count(lamps, "lamp")
                            + ", but its ambient light is 100%, so "
                            + (needsLight ? "lamps and Dark sight change" : "lamps change")
                            + " nothing. Lower the scene's Ambient light."));
        } else if (!needsLight && !sensors.isEmpty()) {
            found.add(
                    new Problem(
                            Code.IDLE_LIGHT,
                            Optional.empty(),
                            "The scene is dark, but no sensor has a Dark sight below 1, so darkness"
                                    + (lamps > 0 ? " and lamps change" : " changes")
                                    + " nothing. "
                                    + (sensors.stream().anyMatch(sensor -> Sensor.DARK_SIGHT.appliesTo(sensor.sensor()))
                                            ? "Lower the Dark sight of the guards."
                                            : "Give the guards' rules a range that the distance limits, and then a Dark sight.")));
        }
    }

    private void checkLamp(int entity) {
        Lamp lamp = Lamp.of(level, entity, level.pose(entity));
        if (lamp.intensity() == 0 || lamp.angle() == 0) {
            found.add(Problem.about(
                    level.entity(entity),
                    Code.IDLE_LIGHT,
                    level.name(entity) + " lights nothing, because its "
                            + (lamp.intensity() == 0 ? Light.INTENSITY : Light.ANGLE).label() + " is 0."));
        }
        if (level.isAgentDriven(entity)) {
            return;
        }
        world.bodiesIn(Aabb.around(lamp.position(), Vec3.ZERO), Bvh.ALL_LAYERS).stream()
                .filter(body -> !level.isDynamic(body.entity())
                        && LightMeter.shades(level, body, lamp)
                        && isDeepInside(lamp.position(), body))
                .findFirst()
                .ifPresent(body -> found.add(Problem.about(
                        level.entity(entity),
                        Code.BURIED_LAMP,
                        "%s lights nothing, because it is inside %s. Move it out, or make it a child of %s if that is its housing."
                                .formatted(level.name(entity), level.name(body.entity()), level.name(body.entity())))));
    }

    private static boolean isDeepInside(Vec3 point, Body body) {
        Box around = Aabb.around(point, Vec3.ONE.times(MOUNTING_DEPTH / 2)).asBox();
        return IntStream.range(0, 8)
                .mapToObj(around::corner)
                .allMatch(corner -> body.shape().contains(corner.x(), corner.y(), corner.z()));
    }

    private void checkHidingPlace(int index) {
        Entity entity = level.entity(index);
        Optional<Collider> collider = entity.getIfSet(Entity.COLLIDER);
        if (collider.filter(own -> own.get(Collider.TRIGGER)).isEmpty()) {
            found.add(Problem.about(
                    entity,
                    Code.IDLE_HIDING_PLACE,
                    entity.name() + " conceals nobody, because "
                            + (collider.isEmpty()
                                    ? "it has no collider. Give it one that is a trigger."
                                    : "its collider is solid. Make it a trigger.")));
        }
    }
}
