package dev.sightline.io.unity;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Mesh;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.mesh.IndexedMeshBuilder;
import dev.sightline.io.mesh.Model;
import dev.sightline.io.model.ModelFormat;
import dev.sightline.io.unity.text.Property;
import dev.sightline.task.Progress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An OBJ or glTF file of a Unity project, with its import settings applied and Unity's ids for its meshes. */
final class ModelAsset {
    private static final Pattern SCALE_SETTING = Pattern.compile("(?m)^ +(?:globalScale|_scaleFactor): *(\\S+)");
    private static final Pattern COLLIDERS_SETTING =
            Pattern.compile("(?m)^ +(addColliders|_generateColliders|_addColliders): *[1-9]");
    /**
     * Matches an id and its name in a .meta file. Up to Unity 2018 they are listed as "4300000: Wall", and after an
     * upgrade as "43: 4300000" and "second: Wall".
     */
    private static final Pattern NAMED_ID =
            Pattern.compile("(?m)^ +(\\d{6,18}): (.+)$|^ +\\d{1,3}: (-?\\d{1,18})\\r?\\n +second: (.+)$");

    private static final long FIRST_OLD_MESH_ID = 4_300_000;

    final Path path;
    final ModelFormat format;
    final Model model;
    final boolean hasColliders;
    /** The name that the .meta file gives each id. */
    final Map<Long, String> namesById = new LinkedHashMap<>();

    private final Map<Long, Mesh> meshesById = new HashMap<>();
    private final Map<Mesh, Long> idsByMesh = new LinkedHashMap<>();
    private final Map<String, Mesh> meshesByName = new HashMap<>();
    private @Nullable Mesh combinedMesh;

    private ModelAsset(Path path, ModelFormat format, Model unscaled, String meta) throws FileException {
        this.path = path;
        this.format = format;
        Matcher scale = SCALE_SETTING.matcher(meta);
        model = scaled(
                path,
                unscaled,
                scale.find() ? Property.of(scale.group(1)).number().orElse(1) : 1);
        hasColliders = COLLIDERS_SETTING.matcher(meta).find();
        for (Matcher entry = NAMED_ID.matcher(meta); entry.find(); ) {
            int idGroup = entry.group(1) != null ? 1 : 3;
            namesById.put(
                    Long.parseLong(entry.group(idGroup)),
                    entry.group(idGroup + 1).strip());
        }
        Map<String, Integer> nameCounts = new HashMap<>();
        for (Model.Node node : model.nodes()) {
            node.mesh().ifPresent(mesh -> {
                meshesByName.putIfAbsent(node.name(), mesh);
                if (!idsByMesh.containsKey(mesh)) {
                    long id = SubAssetIds.of(
                            "Mesh", node.meshName(), nameCounts.merge(node.meshName(), 1, Integer::sum) - 1);
                    idsByMesh.put(mesh, id);
                    meshesById.put(id, mesh);
                    meshesByName.put(node.meshName(), mesh);
                }
            });
        }
    }

    static ModelAsset read(Path path, Progress progress) throws FileException {
        String name = String.valueOf(path.getFileName());
        ModelFormat format = ModelFormat.of(path)
                .orElseThrow(
                        () -> FileException.of(
                                path,
                                name.substring(name.lastIndexOf('.') + 1).toUpperCase(Locale.ROOT)
                                        + " models cannot be read. Give the object box colliders in Unity, or export the model as glTF or OBJ and use that for its MeshCollider."));
        Model model = format.readAsUnityDoes(path, progress);
        byte[] meta = InputLimits.readAllBytes(path.resolveSibling(name + ".meta"));
        return new ModelAsset(path, format, model, new String(meta, StandardCharsets.UTF_8));
    }

    /** Whether Unity generates colliders for a model that cannot be read. Without its settings, it may. */
    static boolean mayHaveColliders(Path path) {
        try {
            byte[] meta = InputLimits.readAllBytes(path.resolveSibling(path.getFileName() + ".meta"));
            return COLLIDERS_SETTING
                    .matcher(new String(meta, StandardCharsets.UTF_8))
                    .find();
        } catch (FileException unreadable) {
            return true;
        }
    }

    /** Applies Unity's scale factor, which scales vertices and positions but leaves the transforms' scales alone. */
    private static Model scaled(Path path, Model model, double factor) throws FileException {
        if (factor == 1) {
            return model;
        }
        Map<Mesh, Mesh> meshes = new HashMap<>();
        List<Model.Node> nodes = new ArrayList<>();
        for (Model.Node node : model.nodes()) {
            if (node.mesh().isPresent() && !meshes.containsKey(node.mesh().get())) {
                meshes.put(
                        node.mesh().get(),
                        IndexedMeshBuilder.transformed(path, node.mesh().get(), point -> point.times(factor)));
            }
            nodes.add(new Model.Node(
                    node.name(),
                    node.parent(),
                    node.position().times(factor),
                    node.rotation(),
                    node.scale(),
                    node.mesh().map(meshes::get),
                    node.meshName()));
        }
        return new Model(nodes, model.skipped());
    }

    long idOf(Mesh mesh) {
        return requireNonNull(idsByMesh.get(mesh));
    }

    /**
     * The mesh with this id. The fallbacks are, in order: the mesh named like the object that uses it, the model's only
     * mesh, and the mesh at the index that an old-style id implies.
     */
    Optional<Mesh> mesh(long id, String objectName) {
        List<Mesh> all = List.copyOf(idsByMesh.keySet());
        long oldIndex = (id - FIRST_OLD_MESH_ID) / 2;
        return Optional.ofNullable(meshesById.get(id))
                .or(() -> Optional.ofNullable(namesById.get(id)).map(meshesByName::get))
                .or(() -> Optional.ofNullable(meshesByName.get(objectName)))
                .or(() -> all.size() == 1
                        ? Optional.of(all.get(0))
                        : id >= FIRST_OLD_MESH_ID && oldIndex < all.size()
                                ? Optional.of(all.get((int) oldIndex))
                                : Optional.empty());
    }

    Mesh combinedMesh() throws FileException {
        if (combinedMesh == null) {
            combinedMesh = model.mergedMesh(path);
        }
        return combinedMesh;
    }
}
