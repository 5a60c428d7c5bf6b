package dev.sightline.io.unity;

import dev.sightline.io.FileRefusal;
import dev.sightline.io.Limits;
import dev.sightline.io.Skipped;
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

    private final Path scene;
    private final List<Skipped> skipped;
    private final Map<UnityObject, List<UnityObject>> components = new HashMap<>();
    private final Map<UnityObject, List<UnityObject>> children = new HashMap<>();

    UnityHierarchy(Path scene, Scope scope, List<Skipped> skipped) throws FileRefusal {
        this.scene = scene;
        this.skipped = skipped;
        List<UnityObject> roots = new ArrayList<>();
        for (UnityObject object : scope.objects) {
            Optional<UnityObject> owner = gameObjectOf(object);
            if (owner.isPresent() && ClassIds.isTransform(object.classId())) {
                fatherOf(object)
                        .map(father -> children.computeIfAbsent(father, key -> new ArrayList<>()))
                        .orElse(roots)
                        .add(object);
            } else if (owner.isPresent() && !object.removed) {
                components
                        .computeIfAbsent(owner.get(), key -> new ArrayList<>())
                        .add(object);
            }
        }
        requireNoRing(roots);
        Optional<UnityObject> listing = scope.objects.stream()
                .filter(object -> object.classId() == ClassIds.SCENE_ROOTS)
                .findFirst();
        for (UnityObject root : ordered(roots, listing, "m_Roots")) {
            place(root, Optional.empty());
        }
    }

    private static Optional<UnityObject> gameObjectOf(UnityObject component) {
        return component.follow("m_GameObject").filter(owner -> owner.classId() == ClassIds.GAME_OBJECT);
    }

    private static Optional<UnityObject> fatherOf(UnityObject transform) {
        return transform
                .follow("m_Father")
                .filter(father -> ClassIds.isTransform(father.classId())
                        && gameObjectOf(father).isPresent());
    }

    private void requireNoRing(List<UnityObject> roots) throws FileRefusal {
        Set<UnityObject> reached = new HashSet<>();
        List<UnityObject> generation = roots;
        for (int depth = 1; !generation.isEmpty(); depth++) {
            Limits.requireDepth(scene, depth);
            reached.addAll(generation);
            generation = generation.stream()
                    .flatMap(father -> children.getOrDefault(father, List.of()).stream())
                    .toList();
        }
        Optional<UnityObject> stray = children.keySet().stream()
                .filter(father -> !reached.contains(father))
                .min(Comparator.comparing(UnityObject::key));
        if (stray.isPresent()) {
            throw stray.get().damaged("m_Father", "its parents make a cycle");
        }
    }

    /**
     * Sorts siblings by their parent's list of children. Those that are not in it, such as children that the scene
     * added to a prefab instance, follow in the order of {@code m_RootOrder}.
     */
    private static List<UnityObject> ordered(List<UnityObject> siblings, Optional<UnityObject> listing, String path) {
        Map<UnityObject, Integer> places = new HashMap<>();
        listing.ifPresent(list -> list.elements(path)
                .forEach(item -> list.follow(item).ifPresent(child -> places.putIfAbsent(child, places.size()))));
        return siblings.stream()
                .sorted(Comparator.<UnityObject>comparingInt(child -> places.getOrDefault(child, Integer.MAX_VALUE))
                        .thenComparingDouble(
                                child -> child.findNumber("m_RootOrder").orElse(0)))
                .toList();
    }

    private void place(UnityObject transform, Optional<GameObject> parent) throws FileRefusal {
        UnityObject object = gameObjectOf(transform).orElseThrow();
        if (object.removed || owners.containsKey(object)) {
            return;
        }
        GameObject placed =
                new GameObject(object, transform, parent, List.copyOf(components.getOrDefault(object, List.of())));
        if (Entity.POSITION
                .type()
                .fault(placed.position())
                .or(() -> Entity.POSITION.type().fault(placed.pose().position()))
                .or(() -> Entity.SCALE.type().fault(placed.scale()))
                .isPresent()) {
            skipped.add(
                    new Skipped(
                            Phrases.quote(placed.name()) + " and all beneath it",
                            "It lies beyond the limit of 100 km from the origin, or its scale is beyond a million. Move it or scale it in Unity."));
            return;
        }
        parentsFirst.add(placed);
        parent.ifPresent(above -> above.children.add(placed));
        Stream.concat(Stream.of(object, transform), placed.components().stream())
                .forEach(part -> owners.put(part, placed));
        for (UnityObject child :
                ordered(children.getOrDefault(transform, List.of()), Optional.of(transform), "m_Children")) {
            place(child, Optional.of(placed));
        }
    }
}
