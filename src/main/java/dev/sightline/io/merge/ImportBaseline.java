package dev.sightline.io.merge;

import dev.sightline.scene.Entity;
import dev.sightline.scene.EntityBaseline;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Scene;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The values that each entity had at the latest import, by entity id. It is the base of the three-way merge. */
public record ImportBaseline(Map<String, EntityBaseline> objects) {
    public static ImportBaseline of(Scene scene) {
        Map<String, EntityBaseline> objects = new LinkedHashMap<>();
        scene.getIfSet(Scene.SOURCE)
                .ifPresent(source -> source.get(ImportSource.OBJECTS)
                        .forEach(object -> objects.put(object.get(EntityBaseline.ID), object)));
        return new ImportBaseline(objects);
    }

    public static EntityBaseline toSourceObject(Entity entity, String key) {
        return EntityBaseline.SCHEMA
                .blank()
                .with(EntityBaseline.ID, entity.id())
                .with(EntityBaseline.KEY, key)
                .with(EntityBaseline.VALUES, PropertyPaths.of(entity).toLines());
    }

    public Optional<PropertyPaths> properties(String id) {
        return Optional.ofNullable(objects.get(id))
                .map(object -> PropertyPaths.parse(object.get(EntityBaseline.VALUES)));
    }

    /** Whether the entity was imported and has not been edited since. */
    public boolean isUnedited(Entity entity) {
        return entity.unknownFields().isEmpty()
                && properties(entity.id())
                        .filter(PropertyPaths.of(entity)::matches)
                        .isPresent();
    }

    public static Map<String, Entity> byId(Scene scene) {
        Map<String, Entity> entities = new LinkedHashMap<>();
        scene.entities().forEach(entity -> entities.put(entity.id(), entity));
        return entities;
    }
}
