package dev.sightline.analysis.tune;

import dev.sightline.analysis.bulk.LevelVariants;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Where the value of a {@link TunableField} lives in one level: in the sensor, or in the collider of its trigger.
 *
 * @param entity the index of the entity that holds the value
 * @param setter returns that entity with another value
 */
public record TunedValue(Level level, int entity, double current, BiFunction<Entity, Double, Entity> setter) {

    /** Returns the entity that holds the value, with another one. */
    Entity entityAt(double value) {
        return setter.apply(level.entity(entity), value);
    }

    Level levelAt(double value) {
        return LevelVariants.withEntity(level, entity, holder -> setter.apply(holder, value));
    }

    /** Sets the value in the level's scene, or in a later version of it. */
    public Scene set(Scene scene, double value) {
        return scene.mapEntities(List.of(level.id(entity)), holder -> setter.apply(holder, value));
    }
}
