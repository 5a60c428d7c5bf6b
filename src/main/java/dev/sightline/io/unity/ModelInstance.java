package dev.sightline.io.unity;

import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.mesh.Model;
import dev.sightline.io.mesh.Quaternions;
import dev.sightline.io.model.ModelFormat;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.io.unity.text.Property;
import dev.sightline.io.unity.text.Reference;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.scene.ImportNote.Kind;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Quaterniond;

/**
 * Synthesises the GameObjects of a model that is instantiated like a prefab. No Unity file lists them, so
 * their ids must be reconstructed: first by {@link SubAssetIds} and the .meta file, and where those fail,
 * from the overrides and colliders that the scene gives them.
 */
final class ModelInstance {
    private static final String ROOT_PATH = "//RootNode/root";

    /** A GameObject with its transform. */
    private record ModelObject(UnityObject object, UnityObject transform, String path, Optional<Mesh> mesh) {
        UnityObject objectOrTransform(int classId) {
            return classId == ClassIds.GAME_OBJECT ? object : transform;
        }
    }

    private final PrefabInstance instance;
    private final Optional<Path> asset;
    private final List<UnityDocument> strippedDocuments;
    private final List<SkippedItem> skipped;
    private final FileIdScope scope = new FileIdScope(Optional.empty());
    private final List<ModelObject> modelObjects = new ArrayList<>();
    private final Map<String, Integer> pathCounts = new HashMap<>();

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
        add(assetName(), ROOT_PATH, 0, Optional.empty());
        matchRoot();
        boolean misplaced = matchRestToRoot();
        skip(
                mayHaveColliders ? Kind.LOST_SHAPE : misplaced ? Kind.GUESSED : Kind.INFORMATION,
                quotedName(),
                reason + (misplaced ? " What the scene adds to its parts is placed at its root, and may be off." : ""));
        return scope;
    }

    private void skip(Kind kind, String item, String reason) {
        skipped.add(
                new SkippedItem(item, reason).as(kind).about(modelObjects.get(0).object()::key));
    }

    /**
     * Creates an object for each node of the model.
     *
     * @param colliderMeshes the mesh id of each MeshCollider in the instance's file, by the id of its GameObject
     */
    FileIdScope instantiate(ModelAsset model, Map<Long, Long> colliderMeshes) {
        List<Model.Node> nodes = model.model.nodes();
        // Unity's glTF importers use a single top-level node as the root itself.
        boolean singleRoot = model.format == ModelFormat.GLTF
                && nodes.stream().filter(node -> node.parent() < 0).count() == 1;
        int indexOffset = singleRoot ? 0 : 1;
        if (!singleRoot) {
            add(assetName(), ROOT_PATH, 0, Optional.empty());
        }
        for (Model.Node node : nodes) {
            ModelObject parent = modelObjects.isEmpty()
                    ? null
                    : modelObjects.get(node.parent() < 0 ? 0 : node.parent() + indexOffset);
            ModelObject part = parent == null
                    ? add(assetName(), ROOT_PATH, 0, Optional.of(node))
                    : add(
                            node.name(),
                            parent.path() + "/" + node.name(),
                            parent.transform().document().id(),
                            Optional.of(node));
            if (model.hasColliders && node.mesh().isPresent()) {
                Reference mesh = new Reference(
                        model.idOf(node.mesh().get()), instance.source().guid(), "");
                add(
                        ClassIds.MESH_COLLIDER,
                        "MeshCollider",
                        part.path() + "/MeshCollider",
                        Map.of("m_GameObject", referenceTo(part.object()), "m_Mesh", Property.of(mesh)));
            }
        }
        matchMetaIds(model);
        for (UnityDocument stripped : strippedDocuments) {
            Optional.ofNullable(colliderMeshes.get(stripped.id()))
                    .flatMap(id -> model.mesh(id, ""))
                    .flatMap(mesh -> modelObjects.stream()
                            .filter(part -> part.mesh().equals(Optional.of(mesh)))
                            .findFirst())
                    .filter(part -> sourceIdOf(stripped) != renamedId())
                    .ifPresent(part -> scope.byId.putIfAbsent(sourceIdOf(stripped), part.object()));
        }
        matchRoot();
        boolean unmatchedOverrides = instance.modifications().stream()
                .anyMatch(modification -> modification.path().matches("m_Local(Position|Rotation|Scale).*|m_IsActive")
                        && !scope.byId.containsKey(modification.target()));
        if (matchRestToRoot() || unmatchedOverrides) {
            skip(
                    Kind.GUESSED,
                    "Changes to the parts of " + quotedName(),
                    "They cannot be matched to the nodes of " + model.path.getFileName()
                            + ", and may be off. Unpack the instance in Unity.");
        }
        if (!model.hasColliders && strippedDocuments.isEmpty()) {
            skip(
                    Kind.INFORMATION,
                    "The shape of " + quotedName(),
                    model.path.getFileName()
                            + " has no colliders, so it blocks no ray in Unity either. Tick Generate Colliders in its import settings.");
        }
        return scope;
    }

    private ModelObject add(String name, String path, long parentId, Optional<Model.Node> node) {
        UnityObject object = add(ClassIds.GAME_OBJECT, "GameObject", path, Map.of("m_Name", Property.of(name)));
        Map<String, Property> values = new HashMap<>(
                Map.of("m_GameObject", referenceTo(object), "m_Father", Property.of(Reference.local(parentId))));
        node.ifPresent(modelNode -> {
            Quaterniond rotation = Quaternions.fromEuler(modelNode.rotation());
            putVector(values, "m_LocalPosition", modelNode.position());
            putVector(values, "m_LocalScale", modelNode.scale());
            putVector(values, "m_LocalRotation", new Vec3(rotation.x, rotation.y, rotation.z));
            values.put("m_LocalRotation.w", Property.of(Numbers.exact(rotation.w)));
        });
        ModelObject part = new ModelObject(
                object,
                add(ClassIds.TRANSFORM, "Transform", path + "/Transform", values),
                path,
                node.flatMap(Model.Node::mesh));
        modelObjects.add(part);
        return part;
    }

    private UnityObject add(int classId, String typeName, String path, Map<String, Property> values) {
        long id = SubAssetIds.of(typeName, path, pathCounts.merge(typeName + path, 1, Integer::sum) - 1);
        return scope.add(new UnityDocument(classId, typeName, id, false, 0, 0, values));
    }

    private static Property referenceTo(UnityObject object) {
        return Property.of(Reference.local(object.document().id()));
    }

    private static void putVector(Map<String, Property> values, String path, Vec3 vector) {
        for (int axis = 0; axis < 3; axis++) {
            values.put(path + "." + "xyz".charAt(axis), Property.of(Numbers.exact(vector.get(axis))));
        }
    }

    /** Matches the old-style ids that the .meta file lists. Each is a class id times 100,000, plus a counter. */
    private void matchMetaIds(ModelAsset model) {
        Map<String, ModelObject> byName = new HashMap<>(Map.of("//RootNode", modelObjects.get(0)));
        modelObjects.stream()
                .skip(1)
                .forEach(part -> byName.putIfAbsent(part.object().text("m_Name"), part));
        model.namesById.forEach((id, name) -> {
            ModelObject part = byName.get(name);
            long classId = id / 100_000;
            if (part != null && (classId == ClassIds.GAME_OBJECT || classId == ClassIds.TRANSFORM)) {
                scope.byId.put(id, part.objectOrTransform((int) classId));
            }
        });
    }

    /**
     * Identifies the root from the overrides. Unity always records the position and rotation of an instance's root,
     * changed or not, and usually its name.
     */
    private void matchRoot() {
        ModelObject root = modelObjects.get(0);
        if (!isOverridden(root.transform())) {
            Map<Long, Integer> weights = new LinkedHashMap<>();
            instance.modifications().stream()
                    .filter(modification -> modification.path().matches("m_Local(Position|Rotation).*|m_RootOrder")
                            && !scope.byId.containsKey(modification.target()))
                    .forEach(modification -> weights.merge(
                            modification.target(), modification.path().equals("m_RootOrder") ? 3 : 1, Integer::sum));
            weights.entrySet().stream().max(Map.Entry.comparingByValue()).ifPresent(best -> {
                scope.byId.put(best.getKey(), root.transform());

                // Old-style ids come in pairs: the GameObject of transform 400002 is 100002.
                if (best.getKey() / 100_000 == ClassIds.TRANSFORM) {
                    scope.byId.putIfAbsent(best.getKey() - 300_000, root.object());
                }
            });
        }
        if (!isOverridden(root.object()) && renamedId() != 0) {
            scope.byId.putIfAbsent(renamedId(), root.object());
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
                scope.fallbacks.put(sourceIdOf(stripped), modelObjects.get(0).objectOrTransform(stripped.classId()));
                anyUnmatched = true;
            }
        }
        return anyUnmatched;
    }

    private String assetName() {
        return asset.map(path -> String.valueOf(path.getFileName()).replaceFirst("\\.[^.]*$", ""))
                .orElse("Missing prefab");
    }

    private String quotedName() {
        return Phrases.quote(
                nameOverride().map(modification -> modification.value().text()).orElse(assetName()));
    }
}
