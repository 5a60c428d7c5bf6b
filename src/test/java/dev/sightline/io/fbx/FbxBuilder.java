package dev.sightline.io.fbx;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;

/** Writes small FBX files in each of their forms. The unit is the metre, unless a setting says otherwise. */
public final class FbxBuilder {
    public enum Form {
        TEXT,
        BINARY_7400,
        COMPRESSED_7500
    }

    /** An array of a binary file that is written as it is given, whatever its length says. */
    @SuppressWarnings("ArrayRecordComponent") // It is only written out.
    public record RawArray(char type, int length, byte[] compressed) {}

    private record Name(String type, String name) {}

    private record Entry(String name, List<Object> values, List<Entry> children) {
        Entry(String name, Object... values) {
            this(name, List.of(values), new ArrayList<>());
        }

        Entry with(Entry... more) {
            children.addAll(List.of(more));
            return this;
        }
    }

    /** A right triangle with sides of 1 along X and 2 along Y, whose front faces +Z. */
    public static double[] corners() {
        return new double[] {0, 0, 0, 1, 0, 0, 0, 2, 0};
    }

    private final Entry settings = properties("UnitScaleFactor: 100");
    private final Entry template = properties();
    private final Entry objects = new Entry("Objects");
    private final Entry connections = new Entry("Connections");

    /** A property is "Name: 1 2 3". */
    private static Entry properties(String... properties) {
        Entry list = new Entry("Properties70");
        for (String property : properties) {
            String[] parts = property.split(": ", -1);
            List<Object> values = new ArrayList<>(List.of(parts[0], "double", "", "A"));
            Arrays.stream(parts[1].split(" ", -1)).map(Double::valueOf).forEach(values::add);
            list.with(new Entry("P", values.toArray()));
        }
        return list;
    }

    public FbxBuilder settings(String... properties) {
        settings.children.addAll(properties(properties).children);
        return this;
    }

    public FbxBuilder zUp() {
        return settings("UpAxis: 2", "UpAxisSign: 1", "FrontAxis: 1", "FrontAxisSign: -1");
    }

    public FbxBuilder template(String... properties) {
        template.children.addAll(properties(properties).children);
        return this;
    }

    public FbxBuilder node(long id, String name, String kind, long parent, String... properties) {
        objects.with(new Entry("Model", id, new Name("Model", name), kind)
                .with(new Entry("Version", 232L), properties(properties), new Entry("Culling", "Culling{Off")));
        return connect(id, parent);
    }

    /** A node with {@link #corners} for its mesh, whose Geometry has the id that follows. */
    public FbxBuilder triangle(long id, String name, long parent, String... properties) {
        return node(id, name, "Mesh", parent, properties).geometry(id + 1, id, corners(), new int[] {0, 1, ~2});
    }

    public FbxBuilder geometry(long id, long model, Object vertices, Object corners) {
        objects.with(new Entry("Geometry", id, new Name("Geometry", ""), "Mesh")
                .with(
                        new Entry("Vertices", vertices),
                        new Entry("PolygonVertexIndex", corners),
                        new Entry("LayerElementNormal", 0L).with(new Entry("Normals", (Object) corners()))));
        return connect(id, model);
    }

    public FbxBuilder skin(long id, long geometry) {
        objects.with(new Entry("Deformer", id, new Name("Deformer", ""), "Skin"));
        return connect(id, geometry);
    }

    public FbxBuilder connect(long source, long destination) {
        connections.with(new Entry("C", "OO", source, destination));
        return this;
    }

    public byte[] bytes(Form form) {
        long version = form == Form.COMPRESSED_7500 ? 7500 : 7400;
        List<Entry> sections = List.of(
                new Entry("FBXHeaderExtension").with(new Entry("FBXVersion", version)),
                new Entry("GlobalSettings").with(settings),
                new Entry("Definitions")
                        .with(new Entry("ObjectType", "Model")
                                .with(new Entry("PropertyTemplate", "FbxNode").with(template))),
                objects,
                connections);
        if (form == Form.TEXT) {
            return sections.stream()
                    .map(FbxBuilder::text)
                    .collect(Collectors.joining("; The next section {\r\n", "; FBX 7.4.0 project file\r\n", ""))
                    .getBytes(StandardCharsets.UTF_8);
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes("Kaydara FBX Binary  \0\u001a\0".getBytes(StandardCharsets.ISO_8859_1));
        out.writeBytes(buffer(4).putInt((int) version).array());
        out.writeBytes(binary(sections, out.size(), form == Form.COMPRESSED_7500));
        return out.toByteArray();
    }

    private static String text(Entry entry) {
        return entry.name + ": " + entry.values.stream().map(FbxBuilder::text).collect(Collectors.joining(", "))
                + (entry.children.isEmpty() && !entry.values.isEmpty()
                        ? "\r\n"
                        : entry.children.stream()
                                .map(FbxBuilder::text)
                                .collect(Collectors.joining("", " {\r\n", "}\r\n")));
    }

    private static String text(Object value) {
        if (value instanceof double[] numbers) {
            return textArray(numbers.length, Arrays.toString(numbers));
        }
        if (value instanceof int[] numbers) {
            return textArray(numbers.length, Arrays.toString(numbers));
        }
        return value instanceof Name name
                ? text(name.type + "::" + name.name)
                : value instanceof String text ? '"' + text.replace("\"", "&quot;") + '"' : value.toString();
    }

    private static String textArray(int length, String list) {
        return "*" + length + " {\r\n a: "
                + list.substring(1, list.length() - 1).replace(", 0", ",\r\n0") + "\r\n}";
    }

    private static byte[] binary(List<Entry> entries, int offset, boolean modern) {
        int headerSize = modern ? 25 : 13;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (Entry entry : entries) {
            ByteArrayOutputStream values = new ByteArrayOutputStream();
            entry.values.forEach(value -> values.writeBytes(binary(value, modern)));
            int childrenStart = offset + out.size() + headerSize + entry.name.length() + values.size();
            byte[] children = entry.children.isEmpty() ? new byte[0] : binary(entry.children, childrenStart, modern);
            byte[] bytes = new byte[headerSize];
            ByteBuffer header = over(bytes);
            for (int number : new int[] {childrenStart + children.length, entry.values.size(), values.size()}) {
                header = modern ? header.putLong(number) : header.putInt(number);
            }
            header.put((byte) entry.name.length());
            out.writeBytes(bytes);
            out.writeBytes(entry.name.getBytes(StandardCharsets.UTF_8));
            out.writeBytes(values.toByteArray());
            out.writeBytes(children);
        }
        out.writeBytes(new byte[headerSize]);
        return out.toByteArray();
    }

    private static byte[] binary(Object value, boolean compress) {
        if (value instanceof Long number) {
            return buffer(9).put((byte) 'L').putLong(number).array();
        }
        if (value instanceof Double number) {
            return buffer(9).put((byte) 'D').putDouble(number).array();
        }
        if (value instanceof RawArray raw) {
            return array(raw.type(), raw.length(), true, raw.compressed());
        }
        if (value instanceof double[] numbers) {
            byte[] data = new byte[8 * numbers.length];
            over(data).asDoubleBuffer().put(numbers);
            return array('d', numbers.length, compress, compress ? deflate(data, 1) : data);
        }
        if (value instanceof int[] numbers) {
            byte[] data = new byte[4 * numbers.length];
            over(data).asIntBuffer().put(numbers);
            return array('i', numbers.length, compress, compress ? deflate(data, 1) : data);
        }
        byte[] text = (value instanceof Name name ? name.name + "\0\1" + name.type : (String) value)
                .getBytes(StandardCharsets.UTF_8);
        return buffer(5 + text.length)
                .put((byte) 'S')
                .putInt(text.length)
                .put(text)
                .array();
    }

    private static byte[] array(char type, int length, boolean compressed, byte[] data) {
        return buffer(13 + data.length)
                .put((byte) type)
                .putInt(length)
                .putInt(compressed ? 1 : 0)
                .putInt(data.length)
                .put(data)
                .array();
    }

    /** Compresses some bytes that are repeated a number of times. */
    public static byte[] deflate(byte[] data, int times) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (DeflaterOutputStream zlib = new DeflaterOutputStream(out)) {
            for (int i = 0; i < times; i++) {
                zlib.write(data);
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return out.toByteArray();
    }

    private static ByteBuffer buffer(int size) {
        return over(new byte[size]);
    }

    private static ByteBuffer over(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
