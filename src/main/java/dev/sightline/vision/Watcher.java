package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.List;
import java.util.Optional;

/**
 * A sensor with its names resolved against one level.
 *
 * @param observer the place in the file of the entity that carries it
 * @param listed the entities that it looks for instead of a mask, in file order, if it has such a list
 */
public record Watcher(
        int observer,
        Sensor sensor,
        Volume volume,
        int owner,
        int targetMask,
        int blockMask,
        Optional<List<Integer>> listed) {

    /** Every sensor of an active entity, in file order. */
    public static List<Watcher> allIn(Level level) {
        return level.activeEntities()
                .boxed()
                .flatMap(entity -> level.entity(entity).sensors().stream().map(sensor -> of(level, entity, sensor)))
                .toList();
    }

    public static Watcher of(Level level, int observer, Sensor sensor) {
        return new Watcher(
                observer,
                sensor,
                Volume.of(sensor),
                sensor.written(Sensor.OWNER)
                        .map(level::indexOf)
                        .filter(index -> index >= 0)
                        .orElse(observer),
                level.scene().bits(sensor.get(Sensor.TARGET_MASK)),
                level.scene().bits(sensor.get(Sensor.BLOCK_MASK)),
                sensor.written(Sensor.TARGETS)
                        .map(ids -> ids.stream()
                                .map(level::indexOf)
                                .filter(index -> index >= 0)
                                .distinct()
                                .sorted()
                                .toList()));
    }

    /** The entity whose awareness it feeds: its carrier, its owner or the nearest above its carrier that has a mind, or -1. */
    public int mindIn(Level level) {
        int entity = level.entity(observer).hasMind() || !level.entity(owner).hasMind() ? observer : owner;
        while (entity >= 0 && !level.entity(entity).hasMind()) {
            entity = level.hierarchy().parentOf(entity);
        }
        return entity;
    }

    public boolean isEnabled() {
        return sensor.get(Sensor.ENABLED);
    }

    /** The same sensor at its lose-sight distance, if that is longer. */
    public Optional<Watcher> holding() {
        return sensor.written(Sensor.LOSE_DISTANCE)
                .filter(distance -> distance > volume.distance())
                .map(distance -> sensor.with(Sensor.DISTANCE, distance))
                .map(far -> new Watcher(observer, far, Volume.of(far), owner, targetMask, blockMask, listed));
    }

    /** How far to the right its sweep has turned it, in degrees. */
    public double sweepAt(double seconds) {
        return sensor.get(Sensor.SWEEP) == 0
                ? 0
                : sensor.get(Sensor.SWEEP) / 2 * Degrees.sin(360 * seconds / sensor.get(Sensor.SWEEP_PERIOD));
    }

    /** Where it looks from, in the middle of its sweep. */
    public Viewpoint in(World world) {
        return in(world, 0);
    }

    public Viewpoint in(World world, double sweep) {
        Pose pose = world.pose(observer);
        Vec3 eye = pose.point(sensor.get(Sensor.EYE_OFFSET));
        Basis frame = pose.rotation()
                .times(Basis.ofEuler(sensor.get(Sensor.EYE_ROTATION).plus(0, sweep, 0)));
        Aabb box = volume.overlapBox();
        return new Viewpoint(
                world,
                this,
                eye,
                frame,
                new Box(eye.plus(frame.toWorld(box.center())), frame, box.size().times(0.5)));
    }
}
