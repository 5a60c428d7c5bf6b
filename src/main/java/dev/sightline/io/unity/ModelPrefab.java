package dev.sightline.io.unity;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.mesh.Quaternions;
import dev.sightline.io.model.ModelFormat;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.io.unity.text.Property;
import dev.sightline.io.unity.text.Reference;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.text.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Quaterniond;

/**
 * The prefab that Unity makes of a model. No file lists its objects, so they are made here, with the ids that Unity
 * gives them. An id is a hash of the object's type and path (see {@link SubAssetIds}), unless the .meta file lists an
 * older one for the object's name.
 */
final class ModelPrefab {
    private static final String ROOT_PATH = "//RootNode/root";
    /** The root's name in a .meta file, and its path where the model uses the first generation of hashed ids. */
    private static final String OLD_ROOT_NAME = "//RootNode";

    private static final long AVATAR_ID = 9_000_000;

    private record NameKey(int classId, String name) {}

    /** The root's GameObject comes first, and its transform second. */
    final List<UnityDocument> documents = new ArrayList<>();
    /** The further ids by which a scene may know a document, each with the document's own id. */
    final Map<Long, Long> aliases = new HashMap<>();
    /** The id of the first GameObject that shows each mesh. */
    final Map<ModelMesh, Long> objectsByMesh = new HashMap<>();

    private final Map<String, Integer> pathCounts = new HashMap<>();
    private final Map<NameKey, Long> idsByName = new HashMap<>();
    private final Set<String> takenNames = new HashSet<>();

    private ModelPrefab() {}

    /** A root and nothing else, for an asset that cannot be read. */
    static ModelPrefab empty(String name) {
        ModelPrefab prefab = new ModelPrefab();
        prefab.addObject(name, OLD_ROOT_NAME, ROOT_PATH, 0, Optional.empty());
        return prefab;
    }

    static ModelPrefab of(ModelAsset model, String guid) {
        ModelPrefab prefab = new ModelPrefab();
        prefab.new Builder(model, guid).addAll();
        for (ModelSettings.NamedId old : model.settings.namedIds()) {
            Optional.ofNullable(prefab.idsByName.get(new NameKey(old.classId(), old.name())))
                    .ifPresent(id -> prefab.aliases.put(old.id(), id));
        }
        return prefab;
    }

    static String nameOf(Path asset) {
        return String.valueOf(asset.getFileName()).replaceFirst("\\.[^.]*$", "");
    }

    /** The ids of a GameObject and its transform, with the name and the path from which its components' ids are made. */
    private record Owner(long object, long transform, String tableName, String path) {}

    private final class Builder {
        private final ModelAsset model;
        private final String guid;
        private final Map<Integer, List<Integer>> children;

        Builder(ModelAsset model, String guid) {
            this.model = model;
            this.guid = guid;
            children = IntStream.range(0, model.nodes.size())
                    .boxed()
                    .collect(Collectors.groupingBy(i -> model.nodes.get(i).parent()));
        }

        void addAll() {
            Optional<ModelNode> top = model.topNodeIsRoot ? Optional.of(model.nodes.get(0)) : Optional.empty();
            Owner root = addObject(nameOf(model.path), OLD_ROOT_NAME, ROOT_PATH, 0, top);
            top.ifPresent(node -> addMesh(root, node));
            if (model.settings.hasAnimator()) {
                addComponent(root, ClassIds.ANIMATOR, "Animator", Map.of("m_Avatar", subAsset(AVATAR_ID)));
            }
            addChildren(root, top.isPresent() ? 0 : -1);
        }

        private void addChildren(Owner parent, int parentIndex) {
            boolean isFbx = model.format == ModelFormat.FBX;
            List<Integer> indices = new ArrayList<>(children.getOrDefault(parentIndex, List.of()));
            if (isFbx && model.settings.sortsByName()) {
                indices.sort(Comparator.comparing(i -> model.nodes.get(i).name()));
            }
            for (int index : indices) {
                ModelNode node = model.nodes.get(index);
                String name = isFbx ? uniqueName(node.name(), parentIndex) : node.name();
                Owner owner = addObject(name, name, parent.path() + "/" + name, parent.transform(), Optional.of(node));
                addMesh(owner, node);
                addChildren(owner, index);
            }
        }

        /** Unity calls the second "Door" of a model "Door 1". */
        private String uniqueName(String name, int parentIndex) {
            String scope = model.settings.allowsEqualNames() ? parentIndex + "/" : "";
            String unique = name;
            while (!takenNames.add(scope + unique)) {
                unique = name + " " + pathCounts.merge(scope + name, 1, Integer::sum);
            }
            return unique;
        }

        private void addMesh(Owner owner, ModelNode node) {
            node.mesh().ifPresent(mesh -> {
                objectsByMesh.putIfAbsent(mesh, owner.object());
                Map<String, Property> values = Map.of("m_Mesh", subAsset(model.idOf(mesh)));
                if (!node.skinned()) {
                    addComponent(owner, ClassIds.MESH_FILTER, "MeshFilter", values);
                }
                if (!node.skinned() && model.settings.generatesColliders()) {
                    addComponent(owner, ClassIds.MESH_COLLIDER, "MeshCollider", values);
                }
            });
        }

        private Property subAsset(long id) {
            return Property.of(new Reference(id, guid, ""));
        }
    }

    private Owner addObject(String name, String tableName, String path, long parent, Optional<ModelNode> node) {
        long object = add(ClassIds.GAME_OBJECT, "GameObject", tableName, path, Map.of("m_Name", Property.of(name)));
        Map<String, Property> values = new HashMap<>(Map.of("m_Father", Property.of(Reference.local(parent))));
        node.ifPresent(modelNode -> {
            Quaterniond rotation = Quaternions.fromEuler(modelNode.rotation());
            putVector(values, "m_LocalPosition", modelNode.position());
            putVector(values, "m_LocalScale", modelNode.scale());
            putVector(values, "m_LocalRotation", new Vec3(rotation.x, rotation.y, rotation.z));
            values.put("m_LocalRotation.w", Property.of(Numbers.exact(rotation.w)));
        });
        // The order of the documents gives that of the siblings, unless a scene overrides it.
        long transform = addComponent(new Owner(object, 0, tableName, path), ClassIds.TRANSFORM, "Transform", values);
        return new Owner(object, transform, tableName, path);
    }

    private long addComponent(Owner owner, int classId, String typeName, Map<String, Property> values) {
        Map<String, Property> all = new HashMap<>(values);
        all.put("m_GameObject", Property.of(Reference.local(owner.object())));
        return add(classId, typeName, owner.tableName(), owner.path() + "/" + typeName, all);
    }

    private long add(int classId, String typeName, String tableName, String path, Map<String, Property> values) {
        long id = SubAssetIds.of(typeName, path, pathCounts.merge(typeName + path, 1, Integer::sum) - 1);
        documents.add(new UnityDocument(classId, typeName, id, false, 0, 0, values));
        idsByName.putIfAbsent(new NameKey(classId, tableName), id);
        // The first generation of hashed ids has the name where the second has the path.
        aliases.putIfAbsent(SubAssetIds.of(typeName, tableName, 0), id);
        return id;
    }

    private static void putVector(Map<String, Property> values, String path, Vec3 vector) {
        for (int axis = 0; axis < 3; axis++) {
            values.put(path + "." + "xyz".charAt(axis), Property.of(Numbers.exact(vector.get(axis))));
        }
    }
}
