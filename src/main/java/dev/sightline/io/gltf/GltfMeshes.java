package dev.sightline.io.gltf;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.GltfConstants;
import dev.sightline.geometry.Mesh;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.Limits;
import dev.sightline.io.Skipped;
import dev.sightline.io.mesh.MeshMaker;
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
    private static final String DRACO = "KHR_draco_mesh_compression";

    private final GltfContainer container;
    private final Progress progress;
    private final List<Skipped> skipped;
    private final Map<Integer, Optional<Mesh>> made = new HashMap<>();
    private long cornersRead;

    GltfMeshes(GltfContainer container, Progress progress, List<Skipped> skipped) {
        this.container = container;
        this.progress = progress;
        this.skipped = skipped;
    }

    String name(int index) throws FileRefusal {
        return Objects.requireNonNullElse(
                container.item(container.gltf().getMeshes(), index, "mesh").getName(), "");
    }

    Optional<Mesh> mesh(int index) throws FileRefusal {
        Optional<Mesh> known = made.getOrDefault(index, Optional.empty());
        if (made.containsKey(index)) {
            return known;
        }
        List<MeshPrimitive> primitives = GltfContainer.orEmpty(
                container.item(container.gltf().getMeshes(), index, "mesh").getPrimitives());
        MeshMaker maker = new MeshMaker(container.file());
        Map<Integer, Integer> firstVertices = new HashMap<>();
        boolean leftOut = false;
        for (int i = 0; i < primitives.size(); i++) {
            progress.report((double) made.size() / container.gltf().getMeshes().size());
            leftOut |= !add(container.item(primitives, i, "primitive"), maker, firstVertices);
        }
        Optional<Mesh> mesh = maker.finish();
        if (leftOut || mesh.isEmpty()) {
            skipped.add(new Skipped(
                    (mesh.isEmpty() ? "The mesh " : "The points and lines of the mesh ")
                            + (name(index).isEmpty() ? "number " + index : Phrases.quote(name(index))),
                    "Only faces with an area can block sight."));
        }
        made.put(index, mesh);
        return mesh;
    }

    /**
     * Adds a primitive's triangles, and returns whether it has faces. Primitives often share a position accessor, whose
     * vertices are then added only once.
     */
    private boolean add(MeshPrimitive primitive, MeshMaker maker, Map<Integer, Integer> firstVertices)
            throws FileRefusal {
        int mode = Objects.requireNonNullElse(primitive.getMode(), GltfConstants.GL_TRIANGLES);
        Integer position = primitive.getAttributes() == null
                ? null
                : primitive.getAttributes().get("POSITION");
        if (mode < GltfConstants.GL_TRIANGLES || mode > GltfConstants.GL_TRIANGLE_FAN || position == null) {
            return false;
        }
        if (primitive.getExtensions() != null
                && primitive.getExtensions().containsKey(DRACO)
                && container
                                .item(container.gltf().getAccessors(), position, "accessor")
                                .getBufferView()
                        == null) {
            throw container.needs(DRACO);
        }
        GltfValues points = new GltfValues(container, position, 3);
        GltfValues indices =
                primitive.getIndices() == null ? null : new GltfValues(container, primitive.getIndices(), 1);
        int count = indices == null ? points.count() : indices.count();
        int first = firstVertices.getOrDefault(position, maker.vertexCount());
        boolean isNew = firstVertices.putIfAbsent(position, first) == null;
        // Vertices count towards the limit too, at a tenth of the weight. Otherwise a file could have the same vertices
        // read again and again without limit.
        cornersRead += (mode == GltfConstants.GL_TRIANGLES ? count : 3L * count) + (isNew ? points.count() / 10 : 0);
        Limits.requireTriangles(container.file(), cornersRead / 3);
        for (int i = 0; isNew && i < points.count(); i++) {
            maker.vertex(GltfFile.mirrored(points.vector(i)));
        }
        IntToLongFunction corner = i -> {
            long own = indices == null ? i : (long) indices.get(i, 0);
            return own >= 0 && own < points.count() ? first + own : -1;
        };
        // Negating X mirrors a face, so the winding order is reversed to keep the same side in front.
        for (int i = 0; i + 2 < count; i += mode == GltfConstants.GL_TRIANGLES ? 3 : 1) {
            int swap = mode == GltfConstants.GL_TRIANGLE_STRIP ? i % 2 : 0;
            maker.triangle(
                    corner.applyAsLong(mode == GltfConstants.GL_TRIANGLE_FAN ? 0 : i),
                    corner.applyAsLong(i + 2 - swap),
                    corner.applyAsLong(i + 1 + swap));
        }
        return true;
    }
}
