package dev.sightline.io.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.mesh.IndexedMeshBuilder;
import dev.sightline.io.mesh.Model;
import dev.sightline.io.mesh.Quaternions;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.jspecify.annotations.Nullable;

/**
 * Reads the default scene of a glTF or GLB file as a list of nodes. glTF is right-handed, so X is negated to convert to
 * Sightline's axes.
 */
public final class GltfFile {
    /** The names that other vendors' extensions for collision shapes go by. */
    private static final Pattern COLLISION_EXTENSION = Pattern.compile("(?i).*(colli[ds]|rigid_?bod).*");

    private final GltfContainer container;
    private final GltfMeshes meshes;
    private final List<Model.Node> nodes = new ArrayList<>();
    private final List<SkippedItem> skipped = new ArrayList<>();
    private final Set<Integer> visited = new HashSet<>();
    private final Map<Integer, GltfPhysics.Origin> origins = new HashMap<>();
    private final Progress progress;
    private boolean hasPhysics;
    private long triangles;

    private GltfFile(Path file, Progress progress) throws FileException {
        this.progress = progress;
        container = new GltfContainer(file);
        meshes = new GltfMeshes(container, progress, skipped);
    }

    public static Model read(Path file, Progress progress) throws FileException {
        return new GltfFile(file, progress).readModel();
    }

    static Vec3 mirrorX(Vec3 point) {
        return new Vec3(-point.x(), point.y(), point.z());
    }

    private Model readModel() throws FileException {
        for (Integer root : rootNodes()) {
            visit(root, -1, Optional.empty(), 0);
        }
        Model drawn = new Model(List.copyOf(nodes), List.copyOf(skipped));
        if (triangles == 0 && !hasPhysics) {
            throw Model.noFaces(container.file());
        }
        List<String> unread = GltfContainer.orEmpty(container.gltf().getExtensionsUsed()).stream()
                .filter(name ->
                        name != null && COLLISION_EXTENSION.matcher(name).matches())
                .filter(name -> !GltfBodies.EXTENSIONS.contains(name))
                .toList();
        return !hasPhysics && unread.isEmpty()
                ? drawn
                : new Model(
                        drawn.nodes(),
                        drawn.skipped(),
                        () -> new GltfPhysics(container, drawn, origins)
                                .read(new GltfBodies(container, meshes), unread, progress));
    }

    private List<Integer> rootNodes() throws FileException {
        GlTF gltf = container.gltf();
        int scenes = GltfContainer.orEmpty(gltf.getScenes()).size();
        if (scenes == 0) {
            List<Node> all = GltfContainer.orEmpty(gltf.getNodes());
            Set<Integer> children = new HashSet<>();
            all.stream()
                    .filter(Objects::nonNull)
                    .forEach(node -> children.addAll(GltfContainer.orEmpty(node.getChildren())));
            return IntStream.range(0, all.size())
                    .boxed()
                    .filter(node -> !children.contains(node))
                    .toList();
        }
        if (scenes > 1) {
            skipped.add(new SkippedItem(
                    Phrases.count(scenes - 1L, "other scene"),
                    "Only the file's default scene is read. Export another on its own."));
        }
        return GltfContainer.orEmpty(container
                .itemAt(gltf.getScenes(), Objects.requireNonNullElse(gltf.getScene(), 0), "scene")
                .getNodes());
    }

    /**
     * Adds a node and its descendants, depth first. A sheared matrix cannot be split into rotation and scale, so it is
     * passed down as {@code shear} and baked into the mesh vertices.
     */
    private void visit(@Nullable Integer index, int parent, Optional<Matrix3d> shear, int depth) throws FileException {
        Node node = container.visitNode(index, visited, depth);
        GltfTransform localTransform = GltfTransform.of(container, node, index);
        GltfTransform transform = shear.map(localTransform::withParentShear).orElse(localTransform);
        Optional<Mesh> mesh = node.getMesh() == null ? Optional.empty() : meshes.mesh(node.getMesh());
        String meshName = node.getMesh() == null ? "" : meshes.name(node.getMesh());
        String name = node.getName() != null && !node.getName().isBlank()
                ? node.getName()
                : meshName.isBlank() ? "Node " + index : meshName;
        Map<?, ?> instances = instanceAttributes(node);
        int nodeIndex = nodes.size();
        GltfValue extensions = new GltfValue(container, "nodes[" + index + "].extensions", node.getExtensions());
        hasPhysics |= extensions.isPresent() && GltfBodies.EXTENSIONS.stream().anyMatch(extensions::hasKey);
        origins.put(nodeIndex, new GltfPhysics.Origin(extensions, transform.shear()));
        addNode(name, parent, transform, instances.isEmpty() ? mesh : Optional.empty(), meshName);
        if (!instances.isEmpty() && mesh.isPresent()) {
            List<GltfTransform> copies = GltfTransform.instances(container, instances);
            for (int i = 0; i < copies.size(); i++) {
                addNode(
                        name + " " + (i + 1),
                        nodeIndex,
                        transform.shear().map(copies.get(i)::withParentShear).orElse(copies.get(i)),
                        mesh,
                        meshName);
            }
        }
        if (node.getSkin() != null && mesh.isPresent()) {
            skipped.add(new SkippedItem(
                    "The skin of " + Phrases.quote(name),
                    "It comes in at rest, without its bones' pose. Apply the pose before exporting."));
        }
        for (Integer child : GltfContainer.orEmpty(node.getChildren())) {
            visit(child, nodeIndex, transform.shear(), depth + 1);
        }
    }

    private static Map<?, ?> instanceAttributes(Node node) {
        return node.getExtensions() != null
                        && node.getExtensions().get("EXT_mesh_gpu_instancing") instanceof Map<?, ?> extension
                        && extension.get("attributes") instanceof Map<?, ?> attributes
                ? attributes
                : Map.of();
    }

    private void addNode(String name, int parent, GltfTransform transform, Optional<Mesh> mesh, String meshName)
            throws FileException {
        triangles += mesh.map(Mesh::triangleCount).orElse(0);
        InputLimits.requireTriangles(container.file(), triangles);
        InputLimits.requireEntities(container.file(), nodes.size() + 1L);
        Optional<Mesh> baked = mesh;
        if (mesh.isPresent() && transform.shear().isPresent()) {
            Matrix3d matrix = transform.shear().get();
            baked = Optional.of(IndexedMeshBuilder.transformed(
                    container.file(), mesh.get(), point -> Vec3.of(matrix.transform(point.mutable()))));
        }
        nodes.add(new Model.Node(
                name,
                parent,
                transform.position(),
                Quaternions.eulerAngles(transform.rotation()),
                transform.scale(),
                baked,
                meshName));
    }
}
