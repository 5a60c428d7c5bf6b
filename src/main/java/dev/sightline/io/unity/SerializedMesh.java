package dev.sightline.io.unity;

import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.mesh.IndexedMeshBuilder;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.io.unity.text.UnityFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;

/**
 * Decodes a mesh that Unity has serialised into a scene or an asset, or that ProBuilder keeps in its script. A plain
 * mesh has interleaved vertex streams and an index buffer, both little-endian and written in hexadecimal. A compressed
 * mesh has quantised, bit-packed positions and bit-packed indices.
 */
final class SerializedMesh {
    private static final Set<String> MESH_KEYS = Set.of(
            "serializedVersion", "m_SubMeshes", "m_IndexFormat", "m_IndexBuffer", "m_VertexData", "m_CompressedMesh");
    private static final int TRIANGLES = 0;
    private static final int QUADS = 2;
    /**
     * The size in bytes of each of Unity's vertex formats. Unity 2019 introduced mesh version 10; before that, the list
     * had one more entry.
     */
    private static final List<Integer> FORMAT_SIZES = List.of(4, 2, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4);

    private static final List<Integer> OLD_FORMAT_SIZES = List.of(4, 2, 1, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4);

    private final UnityObject mesh;
    private final IndexedMeshBuilder builder;

    private SerializedMesh(UnityObject mesh) {
        this.mesh = mesh;
        builder = new IndexedMeshBuilder(mesh.file().orElseThrow().path());
    }

    static Optional<Mesh> of(UnityFile file, UnityDocument document) throws FileException {
        SerializedMesh decoder = new SerializedMesh(
                new FileIdScope(Optional.of(file)).add(document).withFullProperties(MESH_KEYS));
        if (decoder.readCount("m_CompressedMesh.m_Vertices.m_NumItems") > 0) {
            decoder.readCompressed();
        } else {
            decoder.readVertices();
            decoder.readTriangles();
        }
        return decoder.builder.build();
    }

    /** A ProBuilder prefab has no mesh until Unity rebuilds it from these fields. */
    static Optional<Mesh> ofProBuilder(UnityObject script) throws FileException {
        SerializedMesh decoder =
                new SerializedMesh(script.withFullProperties(Set.of("m_Positions", "m_Faces", "_vertices", "_quads")));
        boolean oldFormat = decoder.mesh.property("_quads.Array.size").isPresent();
        for (String point : decoder.mesh.elementPaths(oldFormat ? "_vertices" : "m_Positions")) {
            decoder.builder.addVertex(decoder.mesh.vector(point, Vec3.ZERO));
        }
        for (String face : decoder.mesh.elementPaths(oldFormat ? "_quads" : "m_Faces")) {
            String path = face + (oldFormat ? "._indices" : ".m_Indexes");
            ByteBuffer bytes = decoder.readHex(path);
            int size = (int) Math.min(
                    decoder.mesh.findNumber(path + ".Array.size").orElse(bytes.limit() / 4.0), bytes.limit() + 3000.0);
            long[] indices = new long[Math.max(0, size)];
            for (int i = 0; i < size; i++) {
                indices[i] = (long) decoder.mesh.number(
                        path + ".Array.data[" + i + "]", 4 * i + 4 <= bytes.limit() ? bytes.getInt(4 * i) : 0);
            }
            for (int i = 0; i + 2 < size; i += 3) {
                decoder.builder.addTriangle(indices[i], indices[i + 1], indices[i + 2]);
            }
        }
        return decoder.builder.build();
    }

    private long readCount(String path) throws FileException {
        double count = mesh.number(path, 0);
        if (!(count >= 0 && count <= 0xFFFFFFFFL)) {
            throw mesh.damageError(path, "a mesh's " + path + " is out of range");
        }
        return (long) count;
    }

    private ByteBuffer readHex(String path) throws FileException {
        try {
            return ByteBuffer.wrap(HexFormat.of().parseHex(mesh.text(path))).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IllegalArgumentException notHex) {
            throw mesh.damageError(path, "a mesh's " + path + " is not hexadecimal");
        }
    }

    private void requireData(String path, long needed, long available) throws FileException {
        if (needed > available) {
            throw mesh.damageError(
                    path, "a mesh's " + path + " is " + mesh.text(path) + ", which is more than its data holds");
        }
    }

    /** Reads the positions, which are channel 0. Each stream interleaves its channels and is aligned to 16 bytes. */
    private void readVertices() throws FileException {
        long vertexCount = readCount("m_VertexData.m_VertexCount");
        List<Integer> sizes = mesh.number("serializedVersion", 10) >= 10 ? FORMAT_SIZES : OLD_FORMAT_SIZES;
        long[] strides = new long[4];
        for (String channel : mesh.elementPaths("m_VertexData.m_Channels")) {
            long size = (readCount(channel + ".dimension") & 0xF)
                    * sizes.get((int) Math.min(readCount(channel + ".format"), sizes.size() - 1));
            int stream = (int) (readCount(channel + ".stream") & 3);
            strides[stream] = Math.max(strides[stream], size == 0 ? 0 : (readCount(channel + ".offset") & 0xFF) + size);
        }
        String position = "m_VertexData.m_Channels.Array.data[0]";
        int stream = (int) (readCount(position + ".stream") & 3);
        long format = readCount(position + ".format");
        if (vertexCount > 0 && (format > 1 || (readCount(position + ".dimension") & 0xF) < 3)) {
            throw mesh.damageError(position + ".format", "a mesh's positions are not three floats");
        }
        long start = (readCount(position + ".offset") & 0xFF)
                + Arrays.stream(strides, 0, stream)
                        .map(stride -> (stride * vertexCount + 15) / 16 * 16)
                        .sum();
        int size = format == 0 ? 4 : 2;
        ByteBuffer data = readHex("m_VertexData._typelessdata");
        requireData(
                "m_VertexData.m_VertexCount",
                vertexCount == 0 ? 0 : start + (vertexCount - 1) * strides[stream] + 3L * size,
                data.limit());
        IntToDoubleFunction floatAt =
                offset -> format == 0 ? data.getFloat(offset) : halfToDouble(data.getShort(offset));
        for (int i = 0; i < vertexCount; i++) {
            int offset = (int) (start + i * strides[stream]);
            builder.addVertex(new Vec3(
                    floatAt.applyAsDouble(offset),
                    floatAt.applyAsDouble(offset + size),
                    floatAt.applyAsDouble(offset + 2 * size)));
        }
    }

    private static double halfToDouble(short bits) {
        int exponent = (bits >> 10) & 0x1F;
        double magnitude = exponent == 0
                ? Math.scalb((double) (bits & 0x3FF), -24)
                : Math.scalb(1024.0 + (bits & 0x3FF), exponent - 25);
        return bits < 0 ? -magnitude : magnitude;
    }

    private void readTriangles() throws FileException {
        ByteBuffer data = readHex("m_IndexBuffer");
        int indexSize = readCount("m_IndexFormat") == 0 ? 2 : 4;
        long totalIndices = 0;
        for (String subMesh : mesh.elementPaths("m_SubMeshes")) {
            long topology = readCount(subMesh + ".topology");
            long firstByte = readCount(subMesh + ".firstByte");
            long indexCount = readCount(subMesh + ".indexCount");
            long baseVertex = readCount(subMesh + ".baseVertex");
            requireData(subMesh + ".indexCount", firstByte + indexCount * indexSize, data.limit());
            totalIndices += indexCount;
            InputLimits.requireTriangles(mesh.file().orElseThrow().path(), totalIndices / 3);
            IntToLongFunction vertexIndex = i -> baseVertex
                    + (indexSize == 2
                            ? Short.toUnsignedInt(data.getShort((int) firstByte + 2 * i))
                            : data.getInt((int) firstByte + 4 * i));
            int step = topology == QUADS ? 4 : 3;
            for (int i = 0; (topology == TRIANGLES || topology == QUADS) && i + step <= indexCount; i += step) {
                for (int last = i + 2; last < i + step; last++) {
                    builder.addTriangle(
                            vertexIndex.applyAsLong(i),
                            vertexIndex.applyAsLong(last - 1),
                            vertexIndex.applyAsLong(last));
                }
            }
        }
    }

    private void readCompressed() throws FileException {
        String points = "m_CompressedMesh.m_Vertices";
        int[] quantised = unpackBits(points, 9);
        double start = mesh.number(points + ".m_Start", 0);
        double step = mesh.number(points + ".m_Range", 0) / (double) ((1L << readCount(points + ".m_BitSize")) - 1);
        for (int i = 0; i + 2 < quantised.length; i += 3) {
            builder.addVertex(new Vec3(quantised[i], quantised[i + 1], quantised[i + 2])
                    .times(step)
                    .plus(start, start, start));
        }
        int[] indices = unpackBits("m_CompressedMesh.m_Triangles", 3);
        for (int i = 0; i + 2 < indices.length; i += 3) {
            builder.addTriangle(indices[i], indices[i + 1], indices[i + 2]);
        }
    }

    /**
     * Unpacks integers of a fixed bit width, stored with the lowest bit first. They can take 32 times the room once
     * unpacked, so their count is held to the triangle limit, given the most of them that one triangle can need.
     */
    private int[] unpackBits(String path, int itemsPerTriangle) throws FileException {
        ByteBuffer data = readHex(path + ".m_Data");
        long items = readCount(path + ".m_NumItems");
        int width = (int) Math.max(1, Math.min(31, readCount(path + ".m_BitSize")));
        requireData(path + ".m_NumItems", items * width, 8L * data.limit());
        InputLimits.requireTriangles(mesh.file().orElseThrow().path(), items / itemsPerTriangle);
        BitSet bits = BitSet.valueOf(data);
        int[] values = new int[(int) items];
        for (int bit = bits.nextSetBit(0); bit >= 0 && bit < items * width; bit = bits.nextSetBit(bit + 1)) {
            values[bit / width] |= 1 << (bit % width);
        }
        return values;
    }
}
