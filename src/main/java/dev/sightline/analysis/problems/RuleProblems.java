package dev.sightline.analysis.problems;

import dev.sightline.analysis.problems.Problem.Code;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Phrases;
import dev.sightline.vision.RuleEvidence;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.SightRule;
import dev.sightline.vision.Target;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the settings of a rule that keep it from ever seeing, and its references to entities that do not exist. */
final class RuleProblems {
    /** A point that is this many metres from a surface lies on it. */
    private static final double GAP = 1e-3;

    private final VisionScanner scanner;
    private final SensorView view;
    private final SightRule rule;
    private final Sensor sensor;
    private final Level level;

    RuleProblems(SensorView view, SightRule rule, VisionScanner scanner) {
        this.scanner = scanner;
        this.view = view;
        this.rule = rule;
        sensor = view.sensor();
        level = view.world().level();
    }

    private Problem problem(Code code, String predicate) {
        return Problem.about(
                level.entity(view.resolvedSensor().observer()), code, ProblemFinder.nameOf(view) + " " + predicate);
    }

    List<Problem> danglingReferences() {
        return Stream.concat(
                        Stream.of(Sensor.EYE_ENTITY, Sensor.PIVOT_ENTITY)
                                .flatMap(field -> dangling(field, sensor.getIfSet(field).stream())),
                        Stream.of(Sensor.TRIGGER_VOLUMES, Sensor.AIM_ENTITIES, Sensor.EXCLUDED_COLLIDERS)
                                .flatMap(field -> dangling(field, sensor.getIfSet(field).orElse(List.of()).stream())))
                .toList();
    }

    private Stream<Problem> dangling(Field<Sensor, ?> field, Stream<String> ids) {
        return ids.filter(id -> field.appliesTo(sensor) && level.indexOf(id) < 0)
                .map(id -> problem(
                        Code.UNKNOWN_TARGET,
                        "names " + Phrases.quote(id) + " under " + field.label() + ", but no entity has that id."));
    }

    List<Problem> reasonsForNeverSeeing() {
        boolean noticesNear = sensor.get(Sensor.NEAR_RADIUS) > 0;
        String beyond = " beyond its radius all round";
        if (rule.needsTrigger() && !hasTriggerVolume()) {
            return List.of(problem(
                    Code.NEVER_SEES,
                    "sees nothing" + (noticesNear ? beyond : "")
                            + ", because the target must touch a trigger volume, and it has none with a collider. Add one under "
                            + Sensor.TRIGGER_VOLUMES.label() + "."));
        }
        if (sensor.get(Sensor.RAY) == Sensor.RayMode.NONE) {
            return List.of();
        }
        // A mask also finds things that nobody means to be seen, so only a rule that can see none of them is at fault.
        List<Target> targets = view.targets();
        List<Problem> unseen = targets.stream()
                .flatMap(target -> whyNever(target)
                        .map(reason -> problem(
                                Code.NEVER_SEES,
                                "never sees " + level.name(target.entity())
                                        + (noticesNear && !sensor.get(Sensor.NEAR_NEEDS_RAY) ? beyond : "")
                                        + ", because "
                                        + reason))
                        .stream())
                .toList();
        return sensor.has(Sensor.TARGETS)
                ? unseen
                : unseen.stream().limit(unseen.size() == targets.size() ? 1 : 0).toList();
    }

    /** A volume that is inactive now may appear later, so it counts. */
    private boolean hasTriggerVolume() {
        return sensor.getIfSet(Sensor.TRIGGER_VOLUMES).orElse(List.of()).stream()
                .map(level::indexOf)
                .anyMatch(index -> index >= 0 && level.entity(index).has(Entity.COLLIDER));
    }

    private Optional<String> whyNever(Target target) {
        List<Body> bodies = target.bodies();
        List<Body> onMask = bodies.stream()
                .filter(body -> (body.layer() & view.resolvedSensor().blockMask()) != 0)
                .toList();
        Sensor.ClearWhen clearWhen = sensor.get(Sensor.CLEAR_WHEN);
        if (bodies.isEmpty()) {
            return rule.needsHit()
                    ? Optional.of("its ray must hit the target, which has no collider that it can hit.")
                    : Optional.empty();
        }
        if (clearWhen == Sensor.ClearWhen.TARGET_FIRST && onMask.isEmpty()) {
            return Optional.of("its ray must hit the target first, but the layer " + layerOf(bodies.get(0))
                    + " is not under Blocked by.");
        }
        return onMask.stream()
                .filter(body -> clearWhen == Sensor.ClearWhen.NOTHING_HIT && rayEndsIn(body, target))
                .findFirst()
                .map(body -> "its ray must hit nothing, but the target's own layer " + layerOf(body)
                        + " is under Blocked by.");
    }

    /** Whether the ray runs into the body from every side. One that stops short, or aims beside it, may not. */
    private boolean rayEndsIn(Body body, Target target) {
        Optional<RuleEvidence> evidence = scanner.explain(view, target.entity()).rule();
        if (sensor.get(Sensor.RAY) != Sensor.RayMode.AIMED || evidence.isEmpty()) {
            return false;
        }
        Vec3 aim = evidence.get().aim();
        Vec3 toAim = aim.minus(view.rayOrigin());
        double length = toAim.length();
        boolean reachesAim = switch (sensor.get(Sensor.RANGE) == Sensor.RangeMode.RAY
                ? Sensor.RayEnd.DISTANCE
                : sensor.get(Sensor.RAY_END)) {
            case AIM -> sensor.get(Sensor.RAY_EXTRA) >= 0;
            case DISTANCE, FIXED -> rule.measuresRange() && rule.rayLength(0) >= sensor.get(Sensor.DISTANCE);
            case UNLIMITED -> true;
        };
        return reachesAim
                && length > GAP
                && body.shape().nearest(aim).distance(aim) < GAP
                && body.shape().cast(new Ray().set(view.rayOrigin(), toAim.normalised()), length - GAP) != Ray.MISS;
    }

    private String layerOf(Body body) {
        return Phrases.quote(level.scene().layerOf(level.entity(body.entity())));
    }
}
