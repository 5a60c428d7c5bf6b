package dev.sightline.io.unity;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.io.unity.text.Property;
import dev.sightline.io.unity.text.Reference;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.io.unity.text.UnityFile;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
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
final class PrefabExpander {
    private static final int MAX_NESTING = 64;
    /** Limits the total work, since a few objects with very many overrides would pass the limit on objects. */
    private static final long MAX_STEPS = 30_000_000;

    /**
     * What expanding needs from a file: its prefab instances, the stripped documents by instance id, and the mesh id of
     * each MeshCollider by the id of its GameObject.
     */
    private record FileIndex(
            List<PrefabInstance> instances,
            Map<Long, List<UnityDocument>> strippedByInstance,
            Map<Long, Long> colliderMeshes) {}

    private final UnityProject project;
    private final Path scenePath;
    private final Progress progress;
    private final List<SkippedItem> skipped;
    private final Deque<UnityFile> expansionStack = new ArrayDeque<>();
    private final Map<UnityFile, FileIndex> indexes = new HashMap<>();
    private final Map<UnityFile, Long> minObjectCounts = new HashMap<>();
    private final Map<Path, Boolean> mayHaveColliders = new HashMap<>();
    private final Map<ModelAsset, ModelPrefab> modelPrefabs = new HashMap<>();
    private final Set<UnityFile> checked = new HashSet<>();
    private long gameObjectCount;
    private long steps;

    PrefabExpander(UnityProject project, Path scenePath, Progress progress, List<SkippedItem> skipped) {
        this.project = project;
        this.scenePath = scenePath;
        this.progress = progress;
        this.skipped = skipped;
    }

    FileIdScope expand(UnityFile file) throws FileException {
        if (expansionStack.contains(file) || expansionStack.size() > MAX_NESTING) {
            throw recursionError(file);
        }
        if (checked.add(file)) {
            MissingObjectCheck.check(file, skipped);
        }
        InputLimits.requireEntities(scenePath, minObjectCount(file, 0));
        FileIndex index = indexes.computeIfAbsent(file, PrefabExpander::buildIndex);
        expansionStack.addLast(file);
        FileIdScope scope = new FileIdScope(Optional.of(file));
        for (UnityDocument document : file.documents()) {
            if (!document.stripped() && document.classId() != ClassIds.PREFAB_INSTANCE) {
                scope.add(document);
            }
        }
        countAndCheckLimits(scope);
        for (int i = 0; i < index.instances().size(); i++) {
            progress.report(
                    expansionStack.size() == 1 ? (double) i / index.instances().size() : 0);
            PrefabInstance instance = index.instances().get(i);
            List<UnityDocument> strippedDocuments =
                    index.strippedByInstance().getOrDefault(instance.document().id(), List.of());
            mergeInstance(scope, instance, instantiate(instance, strippedDocuments, index), strippedDocuments);
        }
        expansionStack.removeLast();
        return scope;
    }

    /** Adds an instance of a prefab to an expanded scene, as if the scene's file had one with no overrides. */
    void place(UnityFile scene, FileIdScope scope, String guid) throws FileException {
        PrefabInstance instance = new PrefabInstance(
                scene,
                new UnityDocument(
                        ClassIds.PREFAB_INSTANCE, "PrefabInstance", PrefabInstance.PLACED_ID, false, 0, 0, Map.of()),
                new Reference(0, guid, ""),
                List.of());
        mergeInstance(scope, instance, instantiate(instance, List.of(), buildIndex(scene)), List.of());
    }

    /**
     * A lower bound on the number of GameObjects that the file expands to. Nested prefabs can multiply exponentially,
     * so their objects are counted before any is created.
     */
    private long minObjectCount(UnityFile file, int depth) throws FileException {
        Long cached = minObjectCounts.putIfAbsent(file, 0L);
        if (cached != null || depth > MAX_NESTING) {
            return cached == null ? 0 : cached;
        }
        long size = file.documents().stream()
                .filter(document -> document.classId() == ClassIds.GAME_OBJECT && !document.stripped())
                .count();
        for (PrefabInstance instance :
                indexes.computeIfAbsent(file, PrefabExpander::buildIndex).instances()) {
            Optional<UnityFile> prefab = readablePrefab(instance.source().guid());
            size = Math.min(
                    Integer.MAX_VALUE,
                    size + Math.max(1, prefab.isPresent() ? minObjectCount(prefab.get(), depth + 1) : 0));
        }
        minObjectCounts.put(file, size);
        return size;
    }

    private Optional<UnityFile> readablePrefab(String guid) throws FileException {
        Optional<Path> asset = project.asset(guid).filter(PrefabExpander::isPrefab);
        try {
            return asset.isEmpty() ? Optional.empty() : Optional.of(project.file(guid, asset.get()));
        } catch (FileException listedWhenItIsExpanded) {
            return Optional.empty();
        }
    }

    private static boolean isPrefab(Path asset) {
        return asset.toString().toLowerCase(Locale.ROOT).endsWith(".prefab");
    }

    private FileException recursionError(UnityFile file) {
        List<String> cycle = Stream.concat(
                        expansionStack.stream().dropWhile(outer -> !outer.equals(file)), Stream.of(file))
                .map(prefab -> String.valueOf(prefab.path().getFileName()))
                .toList();
        return cycle.size() == 1
                ? FileException.overLimit(scenePath, "its prefabs nest deeper than the limit of " + MAX_NESTING + ".")
                : FileException.of(
                        file.path(),
                        "the prefab contains itself (" + String.join(" holds ", cycle)
                                + "). Remove that instance from it.");
    }

    private void countAndCheckLimits(FileIdScope scope) throws FileException {
        gameObjectCount += scope.objects.stream()
                .filter(object -> object.classId() == ClassIds.GAME_OBJECT)
                .count();
        InputLimits.requireEntities(scenePath, gameObjectCount);
        if (steps > MAX_STEPS) {
            throw FileException.overLimit(
                    scenePath,
                    "applying its prefabs and their overrides takes more than the limit of "
                            + Phrases.count(MAX_STEPS, "step") + ". Import a part of the level.");
        }
    }

    private static FileIndex buildIndex(UnityFile file) {
        Map<Long, List<UnityDocument>> strippedDocuments = new HashMap<>();
        Map<Long, Long> colliderMeshes = new HashMap<>();
        Set<Long> inlinedInstances = new HashSet<>();
        for (UnityDocument document : file.documents()) {
            long instance =
                    document.reference("m_PrefabInstance", "m_PrefabInternal").fileId();
            if (document.stripped()) {
                strippedDocuments
                        .computeIfAbsent(instance, id -> new ArrayList<>())
                        .add(document);
            } else if (document.classId() == ClassIds.GAME_OBJECT) {
                // Old scenes hold a full copy of an instance's objects, which must not be imported twice.
                inlinedInstances.add(instance);
            } else if (document.classId() == ClassIds.MESH_COLLIDER) {
                colliderMeshes.put(
                        document.reference("m_GameObject").fileId(),
                        document.reference("m_Mesh").fileId());
            }
        }
        List<PrefabInstance> instances = file.documents().stream()
                .filter(document -> document.classId() == ClassIds.PREFAB_INSTANCE
                        && !document.stripped()
                        && !inlinedInstances.contains(document.id()))
                .map(document -> PrefabInstance.of(file, document))
                .filter(instance -> !instance.source().guid().isEmpty())
                .toList();
        return new FileIndex(instances, strippedDocuments, colliderMeshes);
    }

    private FileIdScope instantiate(PrefabInstance instance, List<UnityDocument> strippedDocuments, FileIndex index)
            throws FileException {
        String guid = instance.source().guid();
        Optional<Path> asset = project.asset(guid);
        ModelInstance model = new ModelInstance(instance, asset, strippedDocuments, skipped);
        UnityFile prefab = null;
        FileIdScope contents = null;
        try {
            if (asset.isEmpty()) {
                contents = model.rootOnly(
                        "Its prefab or model (guid " + guid + ") is not in the project. "
                                + project.missingAssetAdvice(),
                        true);
            } else if (isPrefab(asset.get())) {
                prefab = project.file(guid, asset.get());
            } else {
                ModelAsset source = project.model(guid, asset.get());
                contents = model.instantiate(
                        source,
                        modelPrefabs.computeIfAbsent(source, first -> ModelPrefab.of(source, guid)),
                        index.colliderMeshes());
            }
        } catch (FileException unreadable) {
            // One piece of art that is too large to read is no reason to refuse the level.
            if (unreadable.isOverLimit() && !asset.map(ModelAsset::isFbx).orElse(false)) {
                throw unreadable;
            }
            contents = model.rootOnly(
                    project.relativeMessage(unreadable),
                    asset.filter(path -> !isPrefab(path))
                            .map(path -> mayHaveColliders.computeIfAbsent(path, ModelAsset::mayHaveColliders))
                            .orElse(true));
        }
        if (contents == null) {
            return expand(requireNonNull(prefab));
        }
        countAndCheckLimits(contents);
        return contents;
    }

    private void mergeInstance(
            FileIdScope outer, PrefabInstance instance, FileIdScope inner, List<UnityDocument> strippedDocuments) {
        steps += 100 + instance.modifications().size() + inner.byId.size();
        for (PrefabInstance.Modification modification : instance.modifications()) {
            find(inner, modification.target()).ifPresent(target -> {
                target.override(modification.path(), modification.value(), outer);
                // A model's object can have several ids. A new override must use the same id as the existing ones.
                target.outerId = modification.target();
            });
        }
        for (String list : List.of("m_RemovedComponents", "m_RemovedGameObjects")) {
            instance.document()
                    .items("m_Modification." + list)
                    .forEach(removal ->
                            find(inner, removal.referenceOrNone().fileId()).ifPresent(object -> object.removed = true));
        }
        for (UnityObject object : inner.objects) {
            if (ClassIds.isTransform(object.classId())
                    && object.reference("m_Father").isNull()) {
                object.override(
                        "m_Father",
                        Property.of(instance.document().reference("m_Modification.m_TransformParent")),
                        outer);
                // Unity 2022 lists an instance among a scene's roots by the instance's own id.
                outer.byId.put(instance.document().id(), object);
            }
            object.nestIn(instance);
            outer.objects.add(object);
        }
        inner.byId.forEach(
                (id, object) -> outer.byId.putIfAbsent((id ^ instance.document().id()) & Long.MAX_VALUE, object));
        for (UnityDocument stripped : strippedDocuments) {
            Optional.ofNullable(inner.fallbacks.get(ModelInstance.sourceIdOf(stripped)))
                    .ifPresent(root -> {
                        outer.byId.put(stripped.id(), root);
                        outer.standIns.add(stripped.id());
                    });
            find(inner, ModelInstance.sourceIdOf(stripped)).ifPresent(object -> {
                outer.byId.put(stripped.id(), object);
                object.outerId = stripped.id();
                if (inner.standIns.contains(ModelInstance.sourceIdOf(stripped))) {
                    outer.standIns.add(stripped.id());
                } else {
                    outer.standIns.remove(stripped.id());
                }
            });
        }
    }

    private static Optional<UnityObject> find(FileIdScope scope, long id) {
        return Optional.ofNullable(scope.byId.get(id));
    }
}
