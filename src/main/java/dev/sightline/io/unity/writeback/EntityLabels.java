package dev.sightline.io.unity.writeback;

import dev.sightline.io.merge.ImportBaseline;
import dev.sightline.io.merge.PropertyPaths;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Names the values of a scene's entities so that they can be told apart, although every guard may have a "Head". */
final class EntityLabels {
    private final Map<String, Entity> entities;
    private final Map<String, Long> nameCounts;
    private final Map<String, Long> qualifiedCounts;

    EntityLabels(Scene scene) {
        entities = ImportBaseline.byId(scene);
        nameCounts = entities.values().stream().collect(Collectors.groupingBy(Entity::name, Collectors.counting()));
        qualifiedCounts =
                entities.values().stream().collect(Collectors.groupingBy(this::qualifiedName, Collectors.counting()));
    }

    /** Gives a label such as "Head of North guard: distance of sensor eyes". The id is the last resort. */
    String of(Entity entity, String path) {
        String name = qualifiedName(entity);
        return (qualifiedCounts.getOrDefault(name, 0L) > 1 ? entity.id() : name) + ": "
                + (path.matches("behaviour/.*/radius") ? "alarm radius" : PropertyPaths.describe(path));
    }

    /** A shared name is followed by that of the nearest ancestor whose name is its own. */
    private String qualifiedName(Entity entity) {
        Optional<Entity> unique = Optional.of(entity);
        while (unique.isPresent() && nameCounts.getOrDefault(unique.get().name(), 0L) > 1) {
            unique = unique.get().getIfSet(Entity.PARENT).map(entities::get);
        }
        return unique.map(found -> found.equals(entity) ? entity.name() : entity.name() + " of " + found.name())
                .orElse(entity.id());
    }
}
