package dev.sightline.io.merge;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Source;
import dev.sightline.scene.SourceObject;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The values that each entity had at the latest import, by entity id. It is the base of the three-way merge. */
public record Baseline(Map<String, SourceObject> objects) {
    public static Baseline of(Scene scene) {
        Map<String, SourceObject> objects = new LinkedHashMap<>();
        scene.written(Scene.SOURCE)
                .ifPresent(source ->
                        source.get(Source.OBJECTS).forEach(object -> objects.put(object.get(SourceObject.ID), object)));
        return new Baseline(objects);
    }

    public static SourceObject record(Entity entity, String key) {
        return SourceObject.SCHEMA
                .blank()
                .with(SourceObject.ID, entity.id())
                .with(SourceObject.KEY, key)
                .with(SourceObject.VALUES, Leaves.of(entity).saved());
    }

    public Optional<Leaves> leaves(String id) {
        return Optional.ofNullable(objects.get(id)).map(object -> Leaves.parse(object.get(SourceObject.VALUES)));
    }

    /** Whether the entity was imported and has not been edited since. */
    public boolean isUntouched(Entity entity) {
        return entity.extras().isEmpty()
                && leaves(entity.id()).filter(Leaves.of(entity)::matches).isPresent();
    }

    public static Map<String, Entity> byId(Scene scene) {
        Map<String, Entity> entities = new LinkedHashMap<>();
        scene.entities().forEach(entity -> entities.put(entity.id(), entity));
        return entities;
    }
}
