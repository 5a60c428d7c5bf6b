package dev.sightline.io.unity.binary;

import dev.sightline.io.FileException;
import dev.sightline.text.Numbers;
import java.util.List;
import java.util.function.Predicate;

/**
 * Walks one object's bytes along its type tree, and words each value as Unity's text form does. So an array of integers
 * is one hexadecimal value, a type's version is its {@code serializedVersion}, and a pair's simple first half is a key.
 */
final class ObjectReader {
    private static final int MAX_PATH_LENGTH = 2000;
    private static final String VERSION = "serializedVersion";

    private final ByteCursor in;
    private final List<SerializedFile.External> externals;
    private final ValueSink sink;

    ObjectReader(ByteCursor in, List<SerializedFile.External> externals, ValueSink sink) {
        this.in = in;
        this.externals = externals;
        this.sink = sink;
    }

    /** Reads the top-level fields that have these names, and stops after the last of them. */
    void read(SerializedObject object, Predicate<String> keys) throws FileException {
        TypeNode root = object.type;
        if (root.version() > 1 && keys.test(VERSION)) {
            sink.value(VERSION, String.valueOf(root.version()), in.position());
        }
        List<TypeNode> fields = object.fields();
        int end = fields.size();
        while (end > 0
                && (fields.get(end - 1).isRegistry()
                        || !keys.test(fields.get(end - 1).name()))) {
            end--;
        }
        for (TypeNode field : fields.subList(0, end)) {
            if (keys.test(field.name())) {
                read("", field.name(), field);
            } else {
                skip(field);
            }
        }
    }

    private void read(String prefix, String name, TypeNode node) throws FileException {
        String path = prefix + name;
        if (path.length() > MAX_PATH_LENGTH) {
            throw in.damageError("a field's path is longer than " + MAX_PATH_LENGTH + " characters");
        }
        int start = in.position();
        switch (node.kind()) {
            case SIGNED, UNSIGNED, REAL, STRING -> sink.value(path, scalar(node), start);
            case OPAQUE -> in.skip(node.minSize());
            case ARRAY -> readArray(prefix, path, node);
            case STRUCTURE -> readStructure(path, node);
        }
        alignAfter(node);
    }

    private String scalar(TypeNode node) throws FileException {
        int size = (int) node.minSize();
        return switch (node.kind()) {
            case SIGNED -> Long.toString(in.signed(size));
            case UNSIGNED -> Long.toUnsignedString(in.unsigned(size));
            case REAL -> size == 4 ? wordFloat(Float.intBitsToFloat(in.int32())) : wordDouble(in.signed(8));
            default -> in.text(in.count("bytes of text", 1));
        };
    }

    /** The shortest decimal that gives the float, which is what Unity writes. Both forms then import alike. */
    private static String wordFloat(float value) {
        if (Math.abs(value) < 1e6 && value == (int) value) {
            return Integer.toString((int) value);
        }
        return Float.isFinite(value) ? Numbers.exactFloat(value) : Float.toString(value);
    }

    private static String wordDouble(long bits) {
        double value = Double.longBitsToDouble(bits);
        return Double.isFinite(value) ? Numbers.exact(value) : Double.toString(value);
    }

    private void readArray(String prefix, String path, TypeNode array) throws FileException {
        int start = in.position();
        TypeNode element = array.element();
        int count = in.count("elements", element.minSize());
        if (element.isInteger() && element.fixed()) {
            String hex = in.hex(count, (int) element.minSize());
            if (array.type().equals("TypelessData")) {
                sink.value(path, String.valueOf(count), start);
                sink.value(prefix + "_typelessdata", hex, start);
            } else {
                sink.value(path, hex, start);
            }
            return;
        }
        String elementPrefix = path + ".Array.";
        for (int i = 0; i < count && element.minSize() > 0; i++) {
            read(elementPrefix, "data[" + i + "]", element);
        }
        sink.value(elementPrefix + "size", String.valueOf(count), start);
    }

    private void readStructure(String path, TypeNode node) throws FileException {
        int start = in.position();
        List<TypeNode> fields = node.children();
        if (node.isReference()) {
            readReference(path, fields.get(0), fields.get(1));
        } else if (node.type().equals("GUID") && node.fixed() && node.minSize() == 16) {
            sink.value(path, in.guid(), start);
        } else if (node.type().equals("pair")
                && fields.size() == 2
                && (fields.get(0).isInteger() || fields.get(0).kind() == TypeNode.Kind.STRING)) {
            String key = scalar(fields.get(0));
            alignAfter(fields.get(0));
            read(path + ".", key, fields.get(1));
        } else {
            String prefix = path + ".";
            if (node.version() > 1) {
                sink.value(prefix + VERSION, String.valueOf(node.version()), start);
            }
            for (TypeNode field : fields) {
                read(prefix, field.name(), field);
            }
        }
    }

    private void readReference(String path, TypeNode fileField, TypeNode idField) throws FileException {
        int start = in.position();
        long file = in.signed((int) fileField.minSize());
        alignAfter(fileField);
        long id = in.signed((int) idField.minSize());
        alignAfter(idField);
        if (file == 0 || id == 0) {
            sink.reference(path, id, "", "", start);
        } else if (file > 0 && file <= externals.size()) {
            SerializedFile.External external = externals.get((int) file - 1);
            sink.reference(path, id, external.guid(), external.type(), start);
        } else {
            throw in.damageError(path + " refers to a file that it does not list");
        }
    }

    private void skip(TypeNode node) throws FileException {
        if (node.fixed() || node.children().isEmpty()) {
            in.skip(node.minSize());
        } else if (node.kind() == TypeNode.Kind.STRUCTURE) {
            for (TypeNode field : node.children()) {
                skip(field);
            }
        } else {
            TypeNode element = node.element();
            int count = in.count("elements", element.minSize());
            if (element.fixed() || element.minSize() == 0) {
                in.skip(count * element.minSize());
            } else {
                for (int i = 0; i < count; i++) {
                    skip(element);
                }
            }
        }
        alignAfter(node);
    }

    private void alignAfter(TypeNode node) {
        if (node.aligned()) {
            in.align();
        }
    }
}
