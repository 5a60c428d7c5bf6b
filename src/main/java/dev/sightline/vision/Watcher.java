package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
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

    public boolean isEnabled() {
        return sensor.get(Sensor.ENABLED);
    }

    /** Where it looks from on one tick. */
    public Viewpoint in(World world) {
        Pose pose = world.pose(observer);
        Vec3 eye = pose.point(sensor.get(Sensor.EYE_OFFSET));
        Basis frame = pose.rotation().times(Basis.ofEuler(sensor.get(Sensor.EYE_ROTATION)));
        Aabb box = volume.overlapBox();
        return new Viewpoint(
                world,
                this,
                eye,
                frame,
                new Box(eye.plus(frame.toWorld(box.center())), frame, box.size().times(0.5)));
    }
}
