package dev.sightline.io.unity;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Mesh;
import dev.sightline.io.FileException;
import dev.sightline.io.fbx.FbxFile;
import dev.sightline.io.fbx.FbxMesh;
import dev.sightline.io.fbx.FbxNode;
import dev.sightline.io.mesh.IndexedMeshBuilder;
import dev.sightline.io.mesh.Model;
import dev.sightline.io.model.ModelFormat;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.task.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A model file of a Unity project, with its import settings applied and Unity's ids for its meshes. */
final class ModelAsset {
    private static final long FIRST_OLD_MESH_ID = 4_300_000;

    final Path path;
    final ModelFormat format;
    final ModelSettings settings;
    /** Each parent comes before its children. */
    final List<ModelNode> nodes;
    /** Whether the only top node is the root of the model's prefab. Otherwise Unity adds a root. */
    final boolean topNodeIsRoot;

    private final Optional<ModelMesh> wholeModel;
    private final Map<Long, ModelMesh> meshesById = new HashMap<>();
    private final Map<ModelMesh, Long> idsByMesh = new LinkedHashMap<>();
    private final Map<String, List<ModelMesh>> meshesByName = new HashMap<>();

    private ModelAsset(
            Path path,
            ModelFormat format,
            ModelSettings settings,
            List<ModelNode> nodes,
            boolean topNodeMayBeRoot,
            Optional<ModelMesh> wholeModel) {
        this.path = path;
        this.format = format;
        this.settings = settings;
        this.nodes = nodes;
        this.wholeModel = wholeModel;
        topNodeIsRoot = topNodeMayBeRoot
                && nodes.stream().filter(node -> node.parent() < 0).count() == 1;
        nodes.stream()
                .flatMap(node -> node.mesh().stream())
                .distinct()
                .forEach(mesh -> idsByMesh.put(mesh, register(mesh.name, mesh)));
        // Unity may not share a mesh between nodes where the file does, and then names each copy for its node.
        nodes.forEach(node -> node.mesh()
                .filter(mesh -> !meshesByName.containsKey(node.name()))
                .ifPresent(mesh -> register(node.name(), mesh)));
        Map<String, Integer> counts = new HashMap<>();
        for (ModelSettings.NamedId old : settings.namedIds()) {
            List<ModelMesh> named = meshesByName.getOrDefault(old.name(), List.of());
            int index = old.classId() == ClassIds.MESH ? counts.merge(old.name(), 1, Integer::sum) - 1 : -1;
            if (index >= 0 && index < named.size()) {
                meshesById.put(old.id(), named.get(index));
            }
        }
    }

    /** Meshes may have the same name. They are then numbered in the order of the file. */
    private long register(String name, ModelMesh mesh) {
        List<ModelMesh> named = meshesByName.computeIfAbsent(name, first -> new ArrayList<>());
        long id = SubAssetIds.of("Mesh", name, named.size());
        named.add(mesh);
        meshesById.put(id, mesh);
        return id;
    }

    static ModelAsset read(Path path, Progress progress) throws FileException {
        ModelFormat format = ModelFormat.require(path);
        return format == ModelFormat.FBX
                ? readFbx(path, progress)
                : of(path, format, format.readAsUnityDoes(path, progress));
    }

    private static ModelAsset readFbx(Path path, Progress progress) throws FileException {
        ModelSettings settings = ModelSettings.of(path);
        List<FbxNode> fileNodes = FbxFile.readNodes(path, settings.fbx());
        Map<FbxMesh, ModelMesh> meshes = new HashMap<>();
        List<ModelNode> nodes = fileNodes.stream()
                .map(node -> new ModelNode(
                        node.name(),
                        node.parent(),
                        node.position(),
                        node.rotation(),
                        node.scale(),
                        node.mesh()
                                .map(mesh -> meshes.computeIfAbsent(
                                        mesh, first -> new ModelMesh(node.name(), () -> mesh.decode(progress)))),
                        node.kind() == FbxNode.Kind.DEFORMED_MESH))
                .toList();
        boolean startsWithBone = !fileNodes.isEmpty() && fileNodes.get(0).kind() == FbxNode.Kind.BONE;
        return new ModelAsset(
                path,
                ModelFormat.FBX,
                settings,
                nodes,
                !settings.preservesHierarchy() && !startsWithBone,
                Optional.empty());
    }

    /** Applies Unity's scale factor, which scales vertices and positions but leaves the transforms' scales alone. */
    private static ModelAsset of(Path path, ModelFormat format, Model model) throws FileException {
        ModelSettings settings = ModelSettings.of(path);
        double factor = settings.scale();
        Map<Mesh, ModelMesh> meshes = new HashMap<>();
        List<ModelNode> nodes = model.nodes().stream()
                .map(node -> new ModelNode(
                        node.name(),
                        node.parent(),
                        node.position().times(factor),
                        node.rotation(),
                        node.scale(),
                        node.mesh()
                                .map(mesh -> meshes.computeIfAbsent(
                                        mesh,
                                        first -> new ModelMesh(node.meshName(), () -> scaled(path, mesh, factor)))),
                        false))
                .toList();
        Optional<ModelMesh> whole = meshes.isEmpty()
                ? Optional.empty()
                : Optional.of(new ModelMesh("", () -> scaled(path, model.mergedMesh(path), factor)));
        return new ModelAsset(path, format, settings, nodes, format == ModelFormat.GLTF, whole);
    }

    private static Optional<Mesh> scaled(Path path, Mesh mesh, double factor) throws FileException {
        return Optional.of(
                factor == 1 ? mesh : IndexedMeshBuilder.transformed(path, mesh, point -> point.times(factor)));
    }

    static boolean isFbx(Path path) {
        return ModelFormat.of(path).equals(Optional.of(ModelFormat.FBX));
    }

    /** Whether Unity generates colliders for a model that cannot be read. Without its settings, it may. */
    static boolean mayHaveColliders(Path path) {
        try {
            return ModelSettings.of(path).generatesColliders();
        } catch (FileException unreadable) {
            return true;
        }
    }

    long idOf(ModelMesh mesh) {
        return requireNonNull(idsByMesh.get(mesh));
    }

    Optional<ModelMesh> mesh(long id) {
        return Optional.ofNullable(meshesById.get(id));
    }

    /**
     * The likeliest mesh for an id that matches none. That is, in order: the mesh named like the object that uses it, the
     * model's only mesh, and the mesh at the index that an old-style id implies.
     */
    Optional<ModelMesh> likeliestMesh(long id, String objectName) {
        List<ModelMesh> all = List.copyOf(idsByMesh.keySet());
        long oldIndex = (id - FIRST_OLD_MESH_ID) / 2;
        return meshesByName.getOrDefault(objectName, List.of()).stream()
                .findFirst()
                .or(() -> all.size() == 1
                        ? Optional.of(all.get(0))
                        : id >= FIRST_OLD_MESH_ID && oldIndex < all.size()
                                ? Optional.of(all.get((int) oldIndex))
                                : Optional.empty());
    }

    /** All meshes as one. An FBX file has none, because its ids are known, so one that matches nothing is missing. */
    Optional<ModelMesh> wholeModel() {
        return wholeModel;
    }
}
