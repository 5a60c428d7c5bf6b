package dev.sightline.io.merge;

import dev.sightline.geometry.Pose;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Hierarchy;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Repairs the references that a merge can break: a missing parent, a missing sensor owner, or a cycle of parents. */
final class ReferenceRepair {
    private ReferenceRepair() {}

    /** Returns the repaired entities. One that loses its parent becomes a root and keeps its world pose. */
    static List<Entity> repair(Map<String, Entity> merged, Scene mine, Scene theirs) {
        Level before = Level.of(mine, Map.of());
        Function<Entity, Entity> asRoot = entity -> {
            Level level = before.indexOf(entity.id()) >= 0 ? before : Level.of(theirs, Map.of());
            Pose pose = level.pose(level.indexOf(entity.id()));
            return entity.without(Entity.PARENT)
                    .with(Entity.POSITION, pose.position())
                    .with(Entity.ROTATION, pose.rotation().roundedEuler())
                    .with(Entity.SCALE, pose.signedScale());
        };
        List<Entity> entities = new ArrayList<>();
        for (Entity entity : merged.values()) {
            Entity repaired = entity.getIfSet(Entity.PARENT)
                            .filter(parent -> !merged.containsKey(parent))
                            .isPresent()
                    ? asRoot.apply(entity)
                    : entity;
            List<Sensor> sensors = repaired.sensors().stream()
                    .map(sensor -> sensor.getIfSet(Sensor.OWNER)
                                    .filter(owner -> !merged.containsKey(owner))
                                    .isPresent()
                            ? sensor.without(Sensor.OWNER)
                            : sensor)
                    .toList();
            entities.add(sensors.equals(repaired.sensors()) ? repaired : repaired.with(Entity.SENSORS, sensors));
        }
        while (true) {
            try {
                new Hierarchy(entities);
                return List.copyOf(entities);
            } catch (Hierarchy.InvalidException broken) {
                entities.set(broken.entity(), asRoot.apply(entities.get(broken.entity())));
            }
        }
    }
}
