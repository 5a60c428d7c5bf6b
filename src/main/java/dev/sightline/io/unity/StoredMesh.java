package dev.sightline.io.unity;

import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.Limits;
import dev.sightline.io.mesh.MeshMaker;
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
final class StoredMesh {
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
    private final MeshMaker maker;

    private StoredMesh(UnityObject mesh) {
        this.mesh = mesh;
        maker = new MeshMaker(mesh.file().orElseThrow().path());
    }

    static Optional<Mesh> of(UnityFile file, UnityDocument document) throws FileRefusal {
        StoredMesh stored =
                new StoredMesh(new Scope(Optional.of(file)).add(document).withBulk(MESH_KEYS));
        if (stored.count("m_CompressedMesh.m_Vertices.m_NumItems") > 0) {
            stored.readCompressed();
        } else {
            stored.readVertices();
            stored.readTriangles();
        }
        return stored.maker.finish();
    }

    /** A ProBuilder prefab has no mesh until Unity rebuilds it from these fields. */
    static Optional<Mesh> ofProBuilder(UnityObject script) throws FileRefusal {
        StoredMesh stored = new StoredMesh(script.withBulk(Set.of("m_Positions", "m_Faces", "_vertices", "_quads")));
        boolean old = stored.mesh.property("_quads.Array.size").isPresent();
        for (String point : stored.mesh.elements(old ? "_vertices" : "m_Positions")) {
            stored.maker.vertex(stored.mesh.vector(point, Vec3.ZERO));
        }
        for (String face : stored.mesh.elements(old ? "_quads" : "m_Faces")) {
            String path = face + (old ? "._indices" : ".m_Indexes");
            ByteBuffer bytes = stored.bytes(path);
            int size = (int) Math.min(
                    stored.mesh.findNumber(path + ".Array.size").orElse(bytes.limit() / 4.0), bytes.limit() + 3000.0);
            long[] corners = new long[Math.max(0, size)];
            for (int i = 0; i < size; i++) {
                corners[i] = (long) stored.mesh.number(
                        path + ".Array.data[" + i + "]", 4 * i + 4 <= bytes.limit() ? bytes.getInt(4 * i) : 0);
            }
            for (int i = 0; i + 2 < size; i += 3) {
                stored.maker.triangle(corners[i], corners[i + 1], corners[i + 2]);
            }
        }
        return stored.maker.finish();
    }

    private long count(String path) throws FileRefusal {
        double count = mesh.number(path, 0);
        if (!(count >= 0 && count <= 0xFFFFFFFFL)) {
            throw mesh.damaged(path, "a mesh's " + path + " is out of range");
        }
        return (long) count;
    }

    private ByteBuffer bytes(String path) throws FileRefusal {
        try {
            return ByteBuffer.wrap(HexFormat.of().parseHex(mesh.text(path))).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IllegalArgumentException notHex) {
            throw mesh.damaged(path, "a mesh's " + path + " is not hexadecimal");
        }
    }

    private void requireData(String path, long needed, long held) throws FileRefusal {
        if (needed > held) {
            throw mesh.damaged(
                    path, "a mesh's " + path + " is " + mesh.text(path) + ", which is more than its data holds");
        }
    }

    /** Reads the positions, which are channel 0. Each stream interleaves its channels and is aligned to 16 bytes. */
    private void readVertices() throws FileRefusal {
        long vertices = count("m_VertexData.m_VertexCount");
        List<Integer> sizes = mesh.number("serializedVersion", 10) >= 10 ? FORMAT_SIZES : OLD_FORMAT_SIZES;
        long[] strides = new long[4];
        for (String channel : mesh.elements("m_VertexData.m_Channels")) {
            long size = (count(channel + ".dimension") & 0xF)
                    * sizes.get((int) Math.min(count(channel + ".format"), sizes.size() - 1));
            int stream = (int) (count(channel + ".stream") & 3);
            strides[stream] = Math.max(strides[stream], size == 0 ? 0 : (count(channel + ".offset") & 0xFF) + size);
        }
        String position = "m_VertexData.m_Channels.Array.data[0]";
        int stream = (int) (count(position + ".stream") & 3);
        long format = count(position + ".format");
        if (vertices > 0 && (format > 1 || (count(position + ".dimension") & 0xF) < 3)) {
            throw mesh.damaged(position + ".format", "a mesh's positions are not three floats");
        }
        long start = (count(position + ".offset") & 0xFF)
                + Arrays.stream(strides, 0, stream)
                        .map(stride -> (stride * vertices + 15) / 16 * 16)
                        .sum();
        int size = format == 0 ? 4 : 2;
        ByteBuffer data = bytes("m_VertexData._typelessdata");
        requireData(
                "m_VertexData.m_VertexCount",
                vertices == 0 ? 0 : start + (vertices - 1) * strides[stream] + 3L * size,
                data.limit());
        IntToDoubleFunction number = at -> format == 0 ? data.getFloat(at) : half(data.getShort(at));
        for (int i = 0; i < vertices; i++) {
            int at = (int) (start + i * strides[stream]);
            maker.vertex(new Vec3(
                    number.applyAsDouble(at), number.applyAsDouble(at + size), number.applyAsDouble(at + 2 * size)));
        }
    }

    private static double half(short bits) {
        int exponent = (bits >> 10) & 0x1F;
        double size = exponent == 0
                ? Math.scalb((double) (bits & 0x3FF), -24)
                : Math.scalb(1024.0 + (bits & 0x3FF), exponent - 25);
        return bits < 0 ? -size : size;
    }

    private void readTriangles() throws FileRefusal {
        ByteBuffer data = bytes("m_IndexBuffer");
        int size = count("m_IndexFormat") == 0 ? 2 : 4;
        long read = 0;
        for (String part : mesh.elements("m_SubMeshes")) {
            long topology = count(part + ".topology");
            long first = count(part + ".firstByte");
            long indices = count(part + ".indexCount");
            long base = count(part + ".baseVertex");
            requireData(part + ".indexCount", first + indices * size, data.limit());
            read += indices;
            Limits.requireTriangles(mesh.file().orElseThrow().path(), read / 3);
            IntToLongFunction corner = i -> base
                    + (size == 2
                            ? Short.toUnsignedInt(data.getShort((int) first + 2 * i))
                            : data.getInt((int) first + 4 * i));
            int step = topology == QUADS ? 4 : 3;
            for (int i = 0; (topology == TRIANGLES || topology == QUADS) && i + step <= indices; i += step) {
                for (int last = i + 2; last < i + step; last++) {
                    maker.triangle(corner.applyAsLong(i), corner.applyAsLong(last - 1), corner.applyAsLong(last));
                }
            }
        }
    }

    private void readCompressed() throws FileRefusal {
        String points = "m_CompressedMesh.m_Vertices";
        int[] steps = unpack(points);
        double start = mesh.number(points + ".m_Start", 0);
        double step = mesh.number(points + ".m_Range", 0) / (double) ((1L << count(points + ".m_BitSize")) - 1);
        for (int i = 0; i + 2 < steps.length; i += 3) {
            maker.vertex(
                    new Vec3(steps[i], steps[i + 1], steps[i + 2]).times(step).plus(start, start, start));
        }
        int[] corners = unpack("m_CompressedMesh.m_Triangles");
        for (int i = 0; i + 2 < corners.length; i += 3) {
            maker.triangle(corners[i], corners[i + 1], corners[i + 2]);
        }
    }

    /** Unpacks integers of a fixed bit width, stored with the lowest bit first. */
    private int[] unpack(String path) throws FileRefusal {
        ByteBuffer data = bytes(path + ".m_Data");
        long items = count(path + ".m_NumItems");
        int width = (int) Math.max(1, Math.min(31, count(path + ".m_BitSize")));
        requireData(path + ".m_NumItems", items * width, 8L * data.limit());
        Limits.requireHeap(mesh.file().orElseThrow().path(), 4 * items);
        BitSet bits = BitSet.valueOf(data);
        int[] values = new int[(int) items];
        for (int bit = bits.nextSetBit(0); bit >= 0 && bit < items * width; bit = bits.nextSetBit(bit + 1)) {
            values[bit / width] |= 1 << (bit % width);
        }
        return values;
    }
}
