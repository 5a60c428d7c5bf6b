package dev.sightline.analysis.bulk;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Level;
import java.util.List;
import java.util.function.UnaryOperator;

/** Makes copies of a level that differ in one entity, for what-if analyses. */
public final class LevelVariants {
    private LevelVariants() {}

    public static Level withEntity(Level level, int entity, UnaryOperator<Entity> change) {
        return level.updated(level.scene().mapEntities(List.of(level.id(entity)), change), level.meshes());
    }

    /** Returns a copy of the level in which {@code sensor} replaces the observer's sensor of the same id. */
    public static Level withSensor(Level level, int observer, Sensor sensor) {
        return withEntity(
                level,
                observer,
                entity -> entity.with(
                        Entity.SENSORS,
                        entity.sensors().stream()
                                .map(own -> own.id().equals(sensor.id()) ? sensor : own)
                                .toList()));
    }
}
