package dev.sightline.io.unity;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/**
 * Writes Unity's binary format. It can turn a text file into its binary form, as switching a project's serialization
 * does, and then takes each field's type from its key and its value.
 */
public final class BinaryFileWriter {
    /** A field of a type tree. An array's children are its size and its element. */
    public record Node(String type, String name, int version, int size, boolean aligned, List<Node> children) {
        public static Node leaf(String type, String name, int size) {
            return new Node(type, name, 1, size, false, List.of());
        }

        public static Node structure(String type, String name, Node... fields) {
            return new Node(type, name, 1, -1, false, List.of(fields));
        }

        public static Node list(String type, String name, Node element) {
            return structure(type, name, array("Array", "Array", element));
        }

        static Node array(String type, String name, Node element) {
            return new Node(type, name, 1, -1, true, List.of(leaf("int", "size", 4), element));
        }

        boolean isArray() {
            return type.equals("Array") || type.equals("TypelessData");
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // It is only written out.
    private record Entry(int classId, long id, boolean stripped, Node type, byte[] data) {}

    /** Some of the offsets in Unity's table of common strings. */
    private static final Map<String, Integer> COMMON = Map.of(
            "Array", 49,
            "data", 106,
            "float", 161,
            "int", 222,
            "m_GameObject", 374,
            "m_Name", 427,
            "string", 840,
            "unsigned int", 934,
            "m_PrefabInstance", 1121);

    private static final Map<String, Integer> HEX_ELEMENT_SIZES =
            Map.of("m_Heights", 2, "m_Holes", 1, "m_MeshData", 1, "m_IndexBuffer", 1, "m_Indexes", 4);

    private final int format;
    private final ByteOrder order;
    private final List<Entry> entries = new ArrayList<>();
    private final List<List<String>> externals = new ArrayList<>();

    public BinaryFileWriter(int format, ByteOrder order) {
        this.format = format;
        this.order = order;
    }

    /** Replaces a text file by its binary form. */
    public static Path convert(Path file, int format) throws IOException {
        return Files.write(
                file,
                new BinaryFileWriter(format, ByteOrder.LITTLE_ENDIAN)
                        .addText(Files.readString(file))
                        .bytes());
    }

    public BinaryFileWriter add(int classId, long id, Node type, byte[] data) {
        entries.add(new Entry(classId, id, false, type, data));
        return this;
    }

    public BinaryFileWriter addText(String text) {
        Load yaml = new Load(LoadSettings.builder()
                .setSchema(new FailsafeSchema())
                .setCodePointLimit(Integer.MAX_VALUE)
                .build());
        List<String> documents = List.of(text.split("\n--- !u!", -1));
        for (String document : documents.subList(1, documents.size())) {
            String[] header = document.substring(0, document.indexOf('\n')).split(" &?", -1);
            Map.Entry<?, ?> body = ((Map<?, ?>) yaml.loadFromString(
                            document.substring(document.indexOf('\n')).replaceAll("(?m)([:-]) $", "$1 ''")))
                    .entrySet()
                    .iterator()
                    .next();
            boolean stripped = header.length > 2;
            Node fields = typeOf("Base", body.getValue());
            ByteBuffer data = ByteBuffer.allocate(4 * document.length()).order(order);
            write(fields, body.getValue(), data);
            entries.add(new Entry(
                    Integer.parseInt(header[0]),
                    Long.parseLong(header[1]),
                    stripped,
                    new Node(
                            stripped ? "EditorExtension" : (String) body.getKey(),
                            "Base",
                            fields.version,
                            -1,
                            false,
                            fields.children),
                    written(data)));
        }
        return this;
    }

    private static Node typeOf(String key, Object value) {
        if (value instanceof Map<?, ?> map && map.containsKey("fileID")) {
            return Node.structure(
                    "PPtr<Object>", key, Node.leaf("int", "m_FileID", 4), Node.leaf("SInt64", "m_PathID", 8));
        } else if (value instanceof Map<?, ?> map) {
            List<Node> fields = map.entrySet().stream()
                    .filter(field -> !field.getKey().equals("serializedVersion"))
                    .map(field -> typeOf((String) field.getKey(), field.getValue()))
                    .toList();
            Object version = map.get("serializedVersion");
            return new Node("Fields", key, version == null ? 1 : Integer.parseInt((String) version), -1, false, fields);
        } else if (value instanceof List<?> list) {
            return Node.list("vector", key, typeOf("data", list.isEmpty() ? "0" : list.get(0)));
        } else if (key.equals("_typelessdata")) {
            return Node.array("TypelessData", "m_DataSize", Node.leaf("UInt8", "data", 1));
        } else if (HEX_ELEMENT_SIZES.containsKey(key)) {
            int size = HEX_ELEMENT_SIZES.get(key);
            return Node.list("vector", key, Node.leaf("SInt" + 8 * size, "data", size));
        } else if (key.equals("value") || !((String) value).matches("-?[\\d.e-]+|NaN")) {
            return Node.list("string", key, Node.leaf("char", "data", 1));
        } else if (key.matches("m_Enabled|m_Is[A-Z].*|m_Convex|m_EnableTreeColliders")) {
            return new Node("bool", key, 1, 1, true, List.of());
        }
        return Node.leaf(key.matches("m_Bits|m_Layer|index") ? "unsigned int" : "float", key, 4);
    }

    private void write(Node node, Object value, ByteBuffer out) {
        String text = value instanceof String scalar ? scalar : "";
        switch (node.type) {
            case "float" -> out.putFloat(Float.parseFloat(text));
            case "unsigned int" -> out.putInt((int) Long.parseLong(text));
            case "bool" -> out.put(Byte.parseByte(text));
            case "string" ->
                out.putInt(text.getBytes(StandardCharsets.UTF_8).length).put(text.getBytes(StandardCharsets.UTF_8));
            case "TypelessData" -> writeHex(text, 1, out);
            case "PPtr<Object>" -> writeReference((Map<?, ?>) value, out);
            case "vector" -> {
                Node element = node.children.get(0).children.get(1);
                if (value instanceof List<?> list) {
                    out.putInt(list.size());
                    list.forEach(item -> write(element, item, out));
                } else {
                    writeHex(text, element.size, out);
                }
            }
            default ->
                node.children.forEach(field ->
                        write(field, ((Map<?, ?>) value).get(field.isArray() ? "_typelessdata" : field.name), out));
        }
        align(out, 4);
    }

    private void writeHex(String hex, int size, ByteBuffer out) {
        byte[] bytes = HexFormat.of().parseHex(hex);
        out.putInt(bytes.length / size);
        for (int i = 0; i < bytes.length; i++) {
            out.put(bytes[order == ByteOrder.BIG_ENDIAN ? i ^ (size - 1) : i]);
        }
    }

    private void writeReference(Map<?, ?> reference, ByteBuffer out) {
        int file = 0;
        if (reference.containsKey("guid")) {
            List<String> external = List.of((String) reference.get("guid"), (String) reference.get("type"));
            if (!externals.contains(external)) {
                externals.add(external);
            }
            file = externals.indexOf(external) + 1;
        }
        out.putInt(file).putLong(Long.parseLong((String) reference.get("fileID")));
    }

    public byte[] bytes() {
        ByteBuffer out = ByteBuffer.allocate(entries.stream()
                        .mapToInt(entry -> entry.data.length + 200 + 100 * nodeCount(entry.type))
                        .sum()
                + 30 * externals.size()
                + 200);
        out.position(format >= 22 ? 48 : 20).order(order);
        out.put("2020.3.8f1\0".getBytes(StandardCharsets.US_ASCII)).putInt(-2).put((byte) 1);
        out.putInt(entries.size());
        for (int i = 0; i < entries.size(); i++) {
            writeType(i, out);
        }
        writeTables(out);
        align(out, 16);
        int dataStart = out.position();
        entries.forEach(entry -> align(out.put(entry.data), 8));
        out.order(ByteOrder.BIG_ENDIAN).putInt(8, format).put(16, (byte) (order == ByteOrder.BIG_ENDIAN ? 1 : 0));
        if (format >= 22) {
            out.putInt(20, dataStart - 48).putLong(24, out.position()).putLong(32, dataStart);
        } else {
            out.putInt(0, dataStart - 20).putInt(4, out.position()).putInt(12, dataStart);
        }
        return written(out);
    }

    /** Each object gets a type of its own, which in format 15 takes a negative id, as a script's does. */
    private void writeType(int index, ByteBuffer out) {
        Entry entry = entries.get(index);
        out.putInt(format >= 16 ? entry.classId : ~index);
        if (format >= 16) {
            out.put((byte) (entry.stripped ? 1 : 0));
        }
        out.put(new byte[(format >= 17 ? 2 : 0) + (format < 16 || entry.classId == 114 ? 32 : 16)]);
        int counts = out.position();
        StringBuilder names = new StringBuilder();
        writeNode(entry.type, 0, names, out.putLong(0));
        out.putInt(counts, nodeCount(entry.type)).putInt(counts + 4, names.length());
        out.put(names.toString().getBytes(StandardCharsets.US_ASCII)).put(new byte[format >= 21 ? 4 : 0]);
    }

    private void writeNode(Node node, int depth, StringBuilder names, ByteBuffer out) {
        out.putShort((short) node.version).put((byte) depth).put((byte) (node.isArray() ? 1 : 0));
        for (String name : List.of(node.type, node.name)) {
            out.putInt(COMMON.containsKey(name) ? COMMON.get(name) | Integer.MIN_VALUE : names.length());
            names.append(COMMON.containsKey(name) ? "" : name + "\0");
        }
        out.putInt(node.size).putInt(0).putInt(node.aligned ? 0x4000 : 0).put(new byte[format >= 19 ? 8 : 0]);
        node.children.forEach(child -> writeNode(child, depth + 1, names, out));
    }

    private void writeTables(ByteBuffer out) {
        out.putInt(entries.size());
        for (int i = 0, offset = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            align(out, 4);
            out.putLong(entry.id);
            (format >= 22 ? out.putLong(offset) : out.putInt(offset))
                    .putInt(entry.data.length)
                    .putInt(format >= 16 ? i : ~i);
            if (format < 16) {
                out.putShort((short) entry.classId);
            }
            if (format <= 16) {
                out.putShort((short) -1).put((byte) (entry.stripped ? 1 : 0));
            }
            offset += (entry.data.length + 7) & ~7;
        }
        align(out.putInt(1).putInt(1), 4);
        out.putLong(11_500_000).putInt(externals.size());
        for (List<String> external : externals) {
            out.put((byte) 0)
                    .put(HexFormat.of().parseHex(external.get(0).replaceAll("(.)(.)", "$2$1")))
                    .putInt(Integer.parseInt(external.get(1)))
                    .put((byte) 0);
        }
        out.put(new byte[format >= 20 ? 5 : 1]);
    }

    private static int nodeCount(Node node) {
        return 1 + node.children.stream().mapToInt(BinaryFileWriter::nodeCount).sum();
    }

    private static void align(ByteBuffer out, int size) {
        out.position((out.position() + size - 1) / size * size);
    }

    private static byte[] written(ByteBuffer out) {
        byte[] bytes = new byte[out.position()];
        out.get(0, bytes);
        return bytes;
    }
}
