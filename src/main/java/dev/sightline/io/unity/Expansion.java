package dev.sightline.io.unity;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.FileRefusal;
import dev.sightline.io.Limits;
import dev.sightline.io.Skipped;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.io.unity.text.Property;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.io.unity.text.UnityFile;
import dev.sightline.task.Progress;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Replaces each prefab instance in a file by the prefab's objects.
 *
 * <p>Expansion is recursive and depth-first: a prefab's own instances are expanded first, and then the enclosing
 * instance applies its overrides and removals, so the outermost override wins. As in Unity, an object's id in the
 * enclosing file is its id in the prefab XOR the instance's id, without the sign bit. A stripped document, which is
 * Unity's placeholder for an object of an instance, gives that object a further id.
 */
final class Expansion {
    private static final int DEEPEST_NESTING = 64;
    /** Limits the total work, since a few objects with very many overrides would pass the limit on objects. */
    private static final long MOST_STEPS = 30_000_000;

    /**
     * What expanding needs from a file: its prefab instances, the stripped documents by instance id, and the mesh id of
     * each MeshCollider by the id of its GameObject.
     */
    private record Index(
            List<PrefabInstance> instances, Map<Long, List<UnityDocument>> standIns, Map<Long, Long> colliderMeshes) {}

    private final UnityProject project;
    private final Path scene;
    private final Progress progress;
    private final List<Skipped> skipped;
    private final Deque<UnityFile> open = new ArrayDeque<>();
    private final Map<UnityFile, Index> indexes = new HashMap<>();
    private final Map<UnityFile, Long> sizes = new HashMap<>();
    private final Set<UnityFile> checked = new HashSet<>();
    private long gameObjects;
    private long steps;

    Expansion(UnityProject project, Path scene, Progress progress, List<Skipped> skipped) {
        this.project = project;
        this.scene = scene;
        this.progress = progress;
        this.skipped = skipped;
    }

    Scope expand(UnityFile file) throws FileRefusal {
        if (open.contains(file) || open.size() > DEEPEST_NESTING) {
            throw endless(file);
        }
        if (checked.add(file)) {
            Completeness.check(file, skipped);
        }
        Limits.requireEntities(scene, leastSize(file, 0));
        Index index = indexes.computeIfAbsent(file, Expansion::index);
        open.addLast(file);
        Scope scope = new Scope(Optional.of(file));
        for (UnityDocument document : file.documents()) {
            if (!document.stripped() && document.classId() != ClassIds.PREFAB_INSTANCE) {
                scope.add(document);
            }
        }
        count(scope);
        for (int i = 0; i < index.instances().size(); i++) {
            progress.report(open.size() == 1 ? (double) i / index.instances().size() : 0);
            PrefabInstance instance = index.instances().get(i);
            List<UnityDocument> standIns =
                    index.standIns().getOrDefault(instance.document().id(), List.of());
            adopt(scope, instance, contentsOf(instance, standIns, index), standIns);
        }
        open.removeLast();
        return scope;
    }

    /**
     * A lower bound on the number of GameObjects that the file expands to. Nested prefabs can multiply exponentially,
     * so their objects are counted before any is created.
     */
    private long leastSize(UnityFile file, int depth) throws FileRefusal {
        Long known = sizes.putIfAbsent(file, 0L);
        if (known != null || depth > DEEPEST_NESTING) {
            return known == null ? 0 : known;
        }
        long size = file.documents().stream()
                .filter(document -> document.classId() == ClassIds.GAME_OBJECT && !document.stripped())
                .count();
        for (PrefabInstance instance :
                indexes.computeIfAbsent(file, Expansion::index).instances()) {
            Optional<UnityFile> prefab = readablePrefab(instance.source().guid());
            size = Math.min(
                    Integer.MAX_VALUE, size + Math.max(1, prefab.isPresent() ? leastSize(prefab.get(), depth + 1) : 0));
        }
        sizes.put(file, size);
        return size;
    }

    private Optional<UnityFile> readablePrefab(String guid) throws FileRefusal {
        Optional<Path> asset = project.asset(guid).filter(Expansion::isPrefab);
        try {
            return asset.isEmpty() ? Optional.empty() : Optional.of(project.file(guid, asset.get()));
        } catch (FileRefusal listedWhenItIsExpanded) {
            return Optional.empty();
        }
    }

    private static boolean isPrefab(Path asset) {
        return asset.toString().toLowerCase(Locale.ROOT).endsWith(".prefab");
    }

    private FileRefusal endless(UnityFile file) {
        List<String> ring = Stream.concat(open.stream().dropWhile(outer -> !outer.equals(file)), Stream.of(file))
                .map(prefab -> String.valueOf(prefab.path().getFileName()))
                .toList();
        return ring.size() == 1
                ? FileRefusal.overLimit(scene, "its prefabs nest deeper than the limit of " + DEEPEST_NESTING + ".")
                : FileRefusal.of(
                        file.path(),
                        "the prefab contains itself (" + String.join(" holds ", ring)
                                + "). Remove that instance from it.");
    }

    private void count(Scope made) throws FileRefusal {
        gameObjects += made.objects.stream()
                .filter(object -> object.classId() == ClassIds.GAME_OBJECT)
                .count();
        Limits.requireEntities(scene, steps > MOST_STEPS ? Long.MAX_VALUE : gameObjects);
        Limits.requireHeap(scene, 0);
    }

    private static Index index(UnityFile file) {
        Map<Long, List<UnityDocument>> standIns = new HashMap<>();
        Map<Long, Long> colliderMeshes = new HashMap<>();
        Set<Long> writtenOut = new HashSet<>();
        for (UnityDocument document : file.documents()) {
            long instance =
                    document.pointer("m_PrefabInstance", "m_PrefabInternal").fileId();
            if (document.stripped()) {
                standIns.computeIfAbsent(instance, id -> new ArrayList<>()).add(document);
            } else if (document.classId() == ClassIds.GAME_OBJECT) {
                // Old scenes hold a full copy of an instance's objects, which must not be imported twice.
                writtenOut.add(instance);
            } else if (document.classId() == ClassIds.MESH_COLLIDER) {
                colliderMeshes.put(
                        document.pointer("m_GameObject").fileId(),
                        document.pointer("m_Mesh").fileId());
            }
        }
        List<PrefabInstance> instances = file.documents().stream()
                .filter(document -> document.classId() == ClassIds.PREFAB_INSTANCE
                        && !document.stripped()
                        && !writtenOut.contains(document.id()))
                .map(document -> PrefabInstance.of(file, document))
                .filter(instance -> !instance.source().guid().isEmpty())
                .toList();
        return new Index(instances, standIns, colliderMeshes);
    }

    private Scope contentsOf(PrefabInstance instance, List<UnityDocument> standIns, Index index) throws FileRefusal {
        String guid = instance.source().guid();
        Optional<Path> asset = project.asset(guid);
        ModelInstance model = new ModelInstance(instance, asset, standIns, skipped);
        UnityFile prefab = null;
        Scope made = null;
        try {
            if (asset.isEmpty()) {
                made = model.unread(
                        "Its prefab or model (guid " + guid + ") is not in the project. " + UnityProject.HOW_TO_FIND);
            } else if (isPrefab(asset.get())) {
                prefab = project.file(guid, asset.get());
            } else {
                made = model.of(project.model(guid, asset.get()), index.colliderMeshes());
            }
        } catch (FileRefusal unreadable) {
            if (unreadable.isOverLimit()) {
                throw unreadable;
            }
            made = model.unread(project.relative(unreadable));
        }
        if (made == null) {
            return expand(requireNonNull(prefab));
        }
        count(made);
        return made;
    }

    private void adopt(Scope outer, PrefabInstance instance, Scope inner, List<UnityDocument> standIns) {
        steps += 100 + instance.modifications().size() + inner.byId.size();
        for (PrefabInstance.Modification change : instance.modifications()) {
            find(inner, change.target()).ifPresent(target -> {
                target.override(change.path(), change.value(), outer);
                // A model's object can have several ids. A new override must use the same id as the existing ones.
                target.outerId = change.target();
            });
        }
        for (String list : List.of("m_RemovedComponents", "m_RemovedGameObjects")) {
            instance.document()
                    .items("m_Modification." + list)
                    .forEach(gone -> find(inner, gone.pointer().fileId()).ifPresent(object -> object.removed = true));
        }
        for (UnityObject object : inner.objects) {
            if (ClassIds.isTransform(object.classId())
                    && object.pointer("m_Father").isNull()) {
                object.override(
                        "m_Father",
                        Property.of(instance.document().pointer("m_Modification.m_TransformParent")),
                        outer);
                // Unity 2022 lists an instance among a scene's roots by the instance's own id.
                outer.byId.put(instance.document().id(), object);
            }
            object.nestIn(instance);
            outer.objects.add(object);
        }
        inner.byId.forEach(
                (id, object) -> outer.byId.putIfAbsent((id ^ instance.document().id()) & Long.MAX_VALUE, object));
        for (UnityDocument standIn : standIns) {
            Optional.ofNullable(inner.guessed.get(ModelInstance.sourceOf(standIn)))
                    .ifPresent(root -> outer.byId.put(standIn.id(), root));
            find(inner, ModelInstance.sourceOf(standIn)).ifPresent(object -> {
                outer.byId.put(standIn.id(), object);
                object.outerId = standIn.id();
            });
        }
    }

    private static Optional<UnityObject> find(Scope scope, long id) {
        return Optional.ofNullable(scope.byId.get(id));
    }
}
