package dev.sightline.io.unity.navmesh;

import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One tile in Unity's variant of Detour's format. It keeps its bytes, and decodes a polygon when it is asked for.
 *
 * <p>A header of counts is followed by the vertices, the polygons, a detail mesh for each polygon, and the detail
 * meshes' vertices and triangles. A detail triangle numbers its polygon's corners first, and then its mesh's own vertices.
 */
final class NavMeshTile {
    private static final int SIGNATURE = ('D' << 24) | ('N' << 16) | ('A' << 8) | 'V';
    private static final int VERSION = 16;
    private static final int HEADER_BYTES = 72;
    private static final int VERTEX_BYTES = 12;
    private static final int POLYGON_BYTES = 32;
    private static final int DETAIL_MESH_BYTES = 12;
    private static final int DETAIL_TRIANGLE_BYTES = 8;
    private static final int MAX_CORNERS = 6;

    private final ByteBuffer data;
    private final long polygonCount;
    private final long vertexCount;
    private final long detailVertexCount;
    private final long detailTriangleCount;
    private final long polygonsStart;
    private final long detailMeshesStart;
    private final long detailVerticesStart;
    private final long detailTrianglesStart;

    private NavMeshTile(ByteBuffer data) {
        this.data = data;
        polygonCount = unsignedInt(20);
        vertexCount = unsignedInt(24);
        detailVertexCount = unsignedInt(32);
        detailTriangleCount = unsignedInt(36);
        polygonsStart = HEADER_BYTES + VERTEX_BYTES * vertexCount;
        detailMeshesStart = polygonsStart + POLYGON_BYTES * polygonCount;
        detailVerticesStart = detailMeshesStart + DETAIL_MESH_BYTES * polygonCount;
        detailTrianglesStart = detailVerticesStart + VERTEX_BYTES * detailVertexCount;
    }

    /** It is empty unless the bytes are a tile of the known version in which every count and index holds. */
    static Optional<NavMeshTile> of(byte[] bytes) {
        ByteBuffer data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        return bytes.length >= HEADER_BYTES && data.getInt(0) == SIGNATURE && data.getInt(4) == VERSION
                ? Optional.of(new NavMeshTile(data)).filter(NavMeshTile::isSound)
                : Optional.empty();
    }

    private boolean isSound() {
        return unsignedInt(28) == polygonCount
                && detailTrianglesStart + DETAIL_TRIANGLE_BYTES * detailTriangleCount <= data.limit()
                && areFinite(HEADER_BYTES, polygonsStart)
                && areFinite(detailVerticesStart, detailTrianglesStart)
                && IntStream.range(0, polygonCount())
                                .mapToLong(this::triangleCount)
                                .sum()
                        <= detailTriangleCount
                && IntStream.range(0, polygonCount()).allMatch(this::isSound);
    }

    private boolean areFinite(long from, long to) {
        return IntStream.range((int) from / 4, (int) to / 4).allMatch(i -> Float.isFinite(data.getFloat(4 * i)));
    }

    private boolean isSound(int polygon) {
        int corners = cornerCount(polygon);
        int ownVertices = unsignedShort(detailMesh(polygon) + 8);
        return corners >= 3
                && corners <= MAX_CORNERS
                && IntStream.range(0, corners).allMatch(corner -> vertexAt(polygon, corner) < vertexCount)
                && unsignedInt(detailMesh(polygon)) + ownVertices <= detailVertexCount
                && unsignedInt(detailMesh(polygon) + 4) + triangleCount(polygon) <= detailTriangleCount
                && IntStream.range(0, 3 * triangleCount(polygon))
                        .allMatch(i -> detailIndex(polygon, i / 3, i % 3) < corners + ownVertices);
    }

    int polygonCount() {
        return (int) polygonCount;
    }

    NavPolygon polygon(int polygon, Pose pose) {
        return new NavPolygon(
                Byte.toUnsignedInt(data.get((int) polygonsStart + POLYGON_BYTES * polygon + 29)),
                IntStream.range(0, cornerCount(polygon))
                        .mapToObj(corner -> point(polygon, corner, pose))
                        .toList(),
                IntStream.range(0, triangleCount(polygon))
                        .mapToObj(triangle -> new Triangle(
                                point(polygon, detailIndex(polygon, triangle, 0), pose),
                                point(polygon, detailIndex(polygon, triangle, 1), pose),
                                point(polygon, detailIndex(polygon, triangle, 2), pose)))
                        .toList());
    }

    private Vec3 point(int polygon, int index, Pose pose) {
        int corners = cornerCount(polygon);
        int at = (int)
                (index < corners
                        ? HEADER_BYTES + (long) VERTEX_BYTES * vertexAt(polygon, index)
                        : detailVerticesStart + VERTEX_BYTES * (unsignedInt(detailMesh(polygon)) + index - corners));
        return pose.transformPoint(new Vec3(data.getFloat(at), data.getFloat(at + 4), data.getFloat(at + 8)));
    }

    private int cornerCount(int polygon) {
        return data.get((int) polygonsStart + POLYGON_BYTES * polygon + 28);
    }

    private int vertexAt(int polygon, int corner) {
        return unsignedShort(polygonsStart + (long) POLYGON_BYTES * polygon + 2L * corner);
    }

    /** Where a polygon's detail mesh lies: its first vertex and first triangle, and then their 16-bit counts. */
    private long detailMesh(int polygon) {
        return detailMeshesStart + (long) DETAIL_MESH_BYTES * polygon;
    }

    private int triangleCount(int polygon) {
        return unsignedShort(detailMesh(polygon) + 10);
    }

    private int detailIndex(int polygon, int triangle, int corner) {
        return unsignedShort(detailTrianglesStart
                + DETAIL_TRIANGLE_BYTES * (unsignedInt(detailMesh(polygon) + 4) + triangle)
                + 2L * corner);
    }

    private long unsignedInt(long offset) {
        return Integer.toUnsignedLong(data.getInt((int) offset));
    }

    private int unsignedShort(long offset) {
        return Short.toUnsignedInt(data.getShort((int) offset));
    }
}
