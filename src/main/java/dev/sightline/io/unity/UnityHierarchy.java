package dev.sightline.io.unity;

import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Entity;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Arranges a scene's objects as Unity's Hierarchy window shows them. */
final class UnityHierarchy {
    final List<GameObject> parentsFirst = new ArrayList<>();
    /** Maps each component to its GameObject, and each GameObject's own document to that GameObject. */
    final Map<UnityObject, GameObject> owners = new HashMap<>();

    private final Path scenePath;
    private final List<SkippedItem> skipped;
    private final Map<UnityObject, List<UnityObject>> components = new HashMap<>();
    private final Map<UnityObject, List<UnityObject>> children = new HashMap<>();

    UnityHierarchy(Path scenePath, FileIdScope scope, List<SkippedItem> skipped) throws FileException {
        this.scenePath = scenePath;
        this.skipped = skipped;
        List<UnityObject> roots = new ArrayList<>();
        for (UnityObject object : scope.objects) {
            Optional<UnityObject> owner = gameObjectOf(object);
            if (owner.isPresent() && ClassIds.isTransform(object.classId())) {
                parentOf(object)
                        .map(parent -> children.computeIfAbsent(parent, key -> new ArrayList<>()))
                        .orElse(roots)
                        .add(object);
            } else if (owner.isPresent() && !object.removed) {
                components
                        .computeIfAbsent(owner.get(), key -> new ArrayList<>())
                        .add(object);
            }
        }
        requireNoCycle(roots);
        Optional<UnityObject> sceneRoots = scope.objects.stream()
                .filter(object -> object.classId() == ClassIds.SCENE_ROOTS)
                .findFirst();
        for (UnityObject root : ordered(roots, sceneRoots, "m_Roots")) {
            addSubtree(root, Optional.empty());
        }
    }

    /** Appends the objects of another scene. */
    void addAll(UnityHierarchy other) {
        parentsFirst.addAll(other.parentsFirst);
        owners.putAll(other.owners);
    }

    private static Optional<UnityObject> gameObjectOf(UnityObject component) {
        return component.resolve("m_GameObject").filter(owner -> owner.classId() == ClassIds.GAME_OBJECT);
    }

    private static Optional<UnityObject> parentOf(UnityObject transform) {
        return transform
                .resolve("m_Father")
                .filter(parent -> ClassIds.isTransform(parent.classId())
                        && gameObjectOf(parent).isPresent());
    }

    private void requireNoCycle(List<UnityObject> roots) throws FileException {
        Set<UnityObject> reached = new HashSet<>();
        List<UnityObject> generation = roots;
        for (int depth = 1; !generation.isEmpty(); depth++) {
            InputLimits.requireDepth(scenePath, depth);
            reached.addAll(generation);
            generation = generation.stream()
                    .flatMap(parent -> children.getOrDefault(parent, List.of()).stream())
                    .toList();
        }
        Optional<UnityObject> unreached = children.keySet().stream()
                .filter(parent -> !reached.contains(parent))
                .min(Comparator.comparing(UnityObject::key));
        if (unreached.isPresent()) {
            throw unreached.get().damageError("m_Father", "its parents make a cycle");
        }
    }

    /**
     * Sorts siblings by their parent's list of children. Those that are not in it, such as children that the scene
     * added to a prefab instance, follow in the order of {@code m_RootOrder}.
     */
    private static List<UnityObject> ordered(List<UnityObject> siblings, Optional<UnityObject> listOwner, String path) {
        Map<UnityObject, Integer> indices = new HashMap<>();
        listOwner.ifPresent(list -> list.elementPaths(path)
                .forEach(item -> list.resolve(item).ifPresent(child -> indices.putIfAbsent(child, indices.size()))));
        return siblings.stream()
                .sorted(Comparator.<UnityObject>comparingInt(child -> indices.getOrDefault(child, Integer.MAX_VALUE))
                        .thenComparingDouble(
                                child -> child.findNumber("m_RootOrder").orElse(0)))
                .toList();
    }

    private void addSubtree(UnityObject transform, Optional<GameObject> parent) throws FileException {
        UnityObject object = gameObjectOf(transform).orElseThrow();
        if (object.removed || owners.containsKey(object)) {
            return;
        }
        GameObject gameObject =
                new GameObject(object, transform, parent, List.copyOf(components.getOrDefault(object, List.of())));
        // The limit itself is tested once the level has been recentred. These could not be brought within it.
        if (Entity.POSITION.type().validate(gameObject.pose().position()).isPresent()
                || Entity.POSITION.type().validate(gameObject.position()).isPresent()
                || Entity.SCALE.type().validate(gameObject.scale()).isPresent()) {
            skipped.add(
                    new SkippedItem(
                            Phrases.quote(gameObject.name()) + " and all beneath it",
                            "It lies beyond the limit of 100 km from the origin, or its scale is beyond a million. Move it or scale it in Unity."));
            return;
        }
        parentsFirst.add(gameObject);
        parent.ifPresent(parentObject -> parentObject.children.add(gameObject));
        Stream.concat(Stream.of(object, transform), gameObject.components().stream())
                .forEach(part -> owners.put(part, gameObject));
        for (UnityObject child :
                ordered(children.getOrDefault(transform, List.of()), Optional.of(transform), "m_Children")) {
            addSubtree(child, Optional.of(gameObject));
        }
    }
}
