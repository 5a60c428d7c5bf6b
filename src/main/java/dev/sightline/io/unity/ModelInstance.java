package dev.sightline.io.unity;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.SkippedItem;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.scene.ImportNote.Kind;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Creates the objects of a model that is instantiated like a prefab. An id in the scene that matches none of the {@link
 * ModelPrefab}'s is worked out from the overrides and colliders that the scene gives it.
 */
final class ModelInstance {
    private final PrefabInstance instance;
    private final Optional<Path> asset;
    private final List<UnityDocument> strippedDocuments;
    private final List<SkippedItem> skipped;
    private final FileIdScope scope = new FileIdScope(Optional.empty());

    ModelInstance(
            PrefabInstance instance,
            Optional<Path> asset,
            List<UnityDocument> strippedDocuments,
            List<SkippedItem> skipped) {
        this.instance = instance;
        this.asset = asset;
        this.strippedDocuments = strippedDocuments;
        this.skipped = skipped;
    }

    static long sourceIdOf(UnityDocument stripped) {
        return stripped.reference("m_CorrespondingSourceObject", "m_PrefabParentObject")
                .fileId();
    }

    /**
     * Creates only a root for a model or prefab that cannot be read. It keeps what the scene adds to the instance.
     *
     * @param mayHaveColliders false if the asset is known to bring no colliders of its own, so that no shape is lost
     */
    FileIdScope rootOnly(String reason, boolean mayHaveColliders) {
        addObjects(ModelPrefab.empty(assetName()));
        matchRoot();
        boolean misplaced = matchRestToRoot();
        String consequence =
                misplaced ? " What the scene adds to its parts is placed at its root, and may be off." : "";
        skipped.add(aboutRoot(quotedName(), reason + consequence)
                .as(mayHaveColliders ? Kind.LOST_SHAPE : misplaced ? Kind.GUESSED : Kind.INFORMATION)
                .losing(SkippedItem.Loss.INSTANCE));
        return scope;
    }

    private SkippedItem aboutRoot(String item, String reason) {
        return new SkippedItem(item, reason).about(rootObject()::key);
    }

    /**
     * Creates an object for each node of the model.
     *
     * @param colliderMeshes the mesh id of each MeshCollider in the instance's file, by the id of its GameObject
     */
    FileIdScope instantiate(ModelAsset model, ModelPrefab prefab, Map<Long, Long> colliderMeshes) {
        addObjects(prefab);
        for (UnityDocument stripped : strippedDocuments) {
            Optional.ofNullable(colliderMeshes.get(stripped.id()))
                    .filter(id -> !scope.byId.containsKey(sourceIdOf(stripped)) && sourceIdOf(stripped) != renamedId())
                    .flatMap(id -> model.mesh(id).or(() -> model.likeliestMesh(id, "")))
                    .map(prefab.objectsByMesh::get)
                    .map(scope.byId::get)
                    .ifPresent(object -> scope.byId.put(sourceIdOf(stripped), object));
        }
        matchRoot();
        boolean unmatchedOverrides = instance.modifications().stream()
                .anyMatch(modification -> !scope.byId.containsKey(modification.target())
                        && modification.path().matches("m_Local(Position|Rotation|Scale).*|m_IsActive"));
        if (matchRestToRoot() || unmatchedOverrides) {
            skipped.add(aboutRoot(
                            "Changes to the parts of " + quotedName(),
                            "They cannot be matched to the nodes of " + model.path.getFileName()
                                    + ", and may be off. Unpack the instance in Unity.")
                    .as(Kind.GUESSED));
        }
        return scope;
    }

    private void addObjects(ModelPrefab prefab) {
        prefab.documents.forEach(scope::add);
        prefab.aliases.forEach((alias, id) -> scope.byId.putIfAbsent(alias, requireNonNull(scope.byId.get(id))));
    }

    private UnityObject rootObject() {
        return scope.objects.get(0);
    }

    private UnityObject rootTransform() {
        return scope.objects.get(1);
    }

    /**
     * Identifies the root from the overrides. Unity always records the position and rotation of an instance's root,
     * changed or not, and usually its name.
     */
    private void matchRoot() {
        if (!isOverridden(rootTransform())) {
            Map<Long, Integer> weights = new LinkedHashMap<>();
            instance.modifications().stream()
                    .filter(modification -> modification.path().matches("m_Local(Position|Rotation).*|m_RootOrder")
                            && !scope.byId.containsKey(modification.target()))
                    .forEach(modification -> weights.merge(
                            modification.target(), modification.path().equals("m_RootOrder") ? 3 : 1, Integer::sum));
            weights.entrySet().stream().max(Map.Entry.comparingByValue()).ifPresent(best -> {
                scope.byId.put(best.getKey(), rootTransform());

                // Old-style ids come in pairs: the GameObject of transform 400002 is 100002.
                if (best.getKey() / 100_000 == ClassIds.TRANSFORM) {
                    scope.byId.putIfAbsent(best.getKey() - 300_000, rootObject());
                }
            });
        }
        if (!isOverridden(rootObject()) && renamedId() != 0) {
            scope.byId.putIfAbsent(renamedId(), rootObject());
        }
    }

    private boolean isOverridden(UnityObject object) {
        return instance.modifications().stream()
                .anyMatch(modification -> object.equals(scope.byId.get(modification.target())));
    }

    /** The id of the first object that the instance renames, or 0. */
    private long renamedId() {
        return nameOverride().map(PrefabInstance.Modification::target).orElse(0L);
    }

    private Optional<PrefabInstance.Modification> nameOverride() {
        return instance.modifications().stream()
                .filter(modification -> modification.path().equals("m_Name"))
                .findFirst();
    }

    /**
     * Falls back to the root for each unmatched object that the scene attaches something to. Returns whether there was
     * any.
     */
    private boolean matchRestToRoot() {
        boolean anyUnmatched = false;
        for (UnityDocument stripped : strippedDocuments) {
            if ((stripped.classId() == ClassIds.GAME_OBJECT || ClassIds.isTransform(stripped.classId()))
                    && !scope.byId.containsKey(sourceIdOf(stripped))) {
                scope.fallbacks.put(
                        sourceIdOf(stripped),
                        stripped.classId() == ClassIds.GAME_OBJECT ? rootObject() : rootTransform());
                anyUnmatched = true;
            }
        }
        return anyUnmatched;
    }

    private String assetName() {
        return asset.map(ModelPrefab::nameOf).orElse("Missing prefab");
    }

    private String quotedName() {
        return Phrases.quote(
                nameOverride().map(modification -> modification.value().text()).orElse(assetName()));
    }
}
