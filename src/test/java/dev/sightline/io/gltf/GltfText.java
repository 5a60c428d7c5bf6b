package dev.sightline.io.gltf;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** Small glTF files, written with single quotes. */
public final class GltfText {
    private GltfText() {}

    /**
     * A file whose mesh 0 is a triangle from the origin to x = 2 and y = 1. {@code keys} supplies the nodes and any
     * other top-level keys.
     */
    public static String triangle(String keys) {
        ByteBuffer data = ByteBuffer.allocate(40)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putFloat(12, 2)
                .putFloat(28, 1)
                .put(37, (byte) 1)
                .put(38, (byte) 2);
        return ("{'asset': {'version': '2.0'},\n" + keys
                        + ",\n'meshes': [{'name': 'Tri', 'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1, 'mode': 4}]}],\n'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},\n{'bufferView': 1, 'componentType': 5121, 'count': 3, 'type': 'SCALAR'}],\n'bufferViews': [{'buffer': 0, 'byteLength': 36}, {'buffer': 0, 'byteOffset': 36, 'byteLength': 3}],\n'buffers': [{'byteLength': 40, 'uri': 'data:application/octet-stream;base64,"
                        + Base64.getEncoder().encodeToString(data.array()) + "'}]}")
                .replace('\'', '"');
    }

    /** The same file with its buffer in a binary chunk. */
    public static byte[] asGlb(String gltf) {
        byte[] data = Base64.getDecoder().decode(gltf.replaceFirst("(?s).*base64,([^\"]*).*", "$1"));
        byte[] json = gltf.replaceFirst(", \"uri\": \"[^\"]*\"", "").getBytes(StandardCharsets.UTF_8);
        int length = 28 + json.length + data.length;
        return ByteBuffer.allocate(length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(0x46546C67)
                .putInt(2)
                .putInt(length)
                .putInt(json.length)
                .putInt(0x4E4F534A)
                .put(json)
                .putInt(data.length)
                .putInt(0x004E4942)
                .put(data)
                .array();
    }
}
