package dev.sightline.io.gltf;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import dev.sightline.geometry.Mesh;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.mesh.IndexedMeshBuilder;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntToLongFunction;

/** Builds the meshes of a glTF file on demand, with X negated, and caches them so that nodes can share them. */
final class GltfMeshes {
    private static final int TRIANGLES = 4;
    private static final int TRIANGLE_STRIP = 5;
    private static final int TRIANGLE_FAN = 6;
    private static final String DRACO = "KHR_draco_mesh_compression";

    private final GltfContainer container;
    private final Progress progress;
    private final List<SkippedItem> skipped;
    private final Map<Integer, Optional<Mesh>> cache = new HashMap<>();
    private long cornersRead;

    GltfMeshes(GltfContainer container, Progress progress, List<SkippedItem> skipped) {
        this.container = container;
        this.progress = progress;
        this.skipped = skipped;
    }

    String name(int index) throws FileException {
        return Objects.requireNonNullElse(
                container.itemAt(container.gltf().getMeshes(), index, "mesh").getName(), "");
    }

    Optional<Mesh> mesh(int index) throws FileException {
        Optional<Mesh> cached = cache.getOrDefault(index, Optional.empty());
        if (cache.containsKey(index)) {
            return cached;
        }
        List<MeshPrimitive> primitives = GltfContainer.orEmpty(
                container.itemAt(container.gltf().getMeshes(), index, "mesh").getPrimitives());
        IndexedMeshBuilder builder = new IndexedMeshBuilder(container.file());
        Map<Integer, Integer> firstVertices = new HashMap<>();
        boolean anySkipped = false;
        for (int i = 0; i < primitives.size(); i++) {
            progress.report((double) cache.size() / container.gltf().getMeshes().size());
            anySkipped |= !addPrimitive(container.itemAt(primitives, i, "primitive"), builder, firstVertices);
        }
        Optional<Mesh> mesh = builder.build();
        if (anySkipped || mesh.isEmpty()) {
            skipped.add(new SkippedItem(
                    (mesh.isEmpty() ? "The mesh " : "The points and lines of the mesh ")
                            + (name(index).isEmpty() ? "number " + index : Phrases.quote(name(index))),
                    "Only faces with an area can block sight."));
        }
        cache.put(index, mesh);
        return mesh;
    }

    /**
     * Adds a primitive's triangles, and returns whether it has faces. Primitives often share a position accessor, whose
     * vertices are then added only once.
     */
    private boolean addPrimitive(
            MeshPrimitive primitive, IndexedMeshBuilder builder, Map<Integer, Integer> firstVertices)
            throws FileException {
        int mode = Objects.requireNonNullElse(primitive.getMode(), TRIANGLES);
        Integer position = primitive.getAttributes() == null
                ? null
                : primitive.getAttributes().get("POSITION");
        if (mode < TRIANGLES || mode > TRIANGLE_FAN || position == null) {
            return false;
        }
        if (primitive.getExtensions() != null
                && primitive.getExtensions().containsKey(DRACO)
                && container
                                .itemAt(container.gltf().getAccessors(), position, "accessor")
                                .getBufferView()
                        == null) {
            throw container.unsupportedExtension(DRACO);
        }
        GltfAccessor points = new GltfAccessor(container, position, 3);
        GltfAccessor indices =
                primitive.getIndices() == null ? null : new GltfAccessor(container, primitive.getIndices(), 1);
        int count = indices == null ? points.count() : indices.count();
        int first = firstVertices.getOrDefault(position, builder.vertexCount());
        boolean isNew = firstVertices.putIfAbsent(position, first) == null;
        // Vertices count towards the limit too, at a tenth of the weight. Otherwise a file could have the same vertices
        // read again and again without limit.
        cornersRead += (mode == TRIANGLES ? count : 3L * count) + (isNew ? points.count() / 10 : 0);
        InputLimits.requireTriangles(container.file(), cornersRead / 3);
        for (int i = 0; isNew && i < points.count(); i++) {
            builder.addVertex(GltfFile.mirrorX(points.vector(i)));
        }
        IntToLongFunction corner = i -> {
            long vertex = indices == null ? i : (long) indices.get(i, 0);
            return vertex >= 0 && vertex < points.count() ? first + vertex : -1;
        };
        // Negating X mirrors a face, so the winding order is reversed to keep the same side in front.
        for (int i = 0; i + 2 < count; i += mode == TRIANGLES ? 3 : 1) {
            int swap = mode == TRIANGLE_STRIP ? i % 2 : 0;
            builder.addTriangle(
                    corner.applyAsLong(mode == TRIANGLE_FAN ? 0 : i),
                    corner.applyAsLong(i + 2 - swap),
                    corner.applyAsLong(i + 1 + swap));
        }
        return true;
    }
}
