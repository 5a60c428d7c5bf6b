package dev.sightline.io.unity.binary;

import dev.sightline.io.FileException;
import dev.sightline.text.Phrases;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A scene, prefab or asset in Unity's binary format, in versions 15 to 22, which Unity 5 to Unity 6 write.
 *
 * <p>A big-endian header gives the sizes and the byte order of the rest. The metadata follows: the types with their
 * trees, a table of objects, and the files that references can point into. The objects' bytes come last, and are
 * decoded only when they are asked for.
 */
public final class SerializedFile {
    /** How to get a file in text, as a sentence without its full stop. */
    public static final String FORCE_TEXT =
            "In Unity, set Edit > Project Settings > Editor > Asset Serialization to Force Text";

    private static final int OLDEST_FORMAT = 15;
    private static final int NEWEST_FORMAT = 22;
    private static final int SCRIPT_CLASS = 114;
    private static final int MAX_TABLE_LENGTH = 1_000_000;

    /** Another file that references can point into. */
    record External(String guid, String type) {}

    private record Type(int classId, boolean stripped, TypeNode tree) {}

    private final Path path;
    private final byte[] bytes;
    private final int format;
    private final ByteOrder order;
    private final long dataStart;
    private final List<SerializedObject> objects = new ArrayList<>();
    private final List<External> externals = new ArrayList<>();

    /** Reads the header and the metadata. It keeps the bytes, which must not change afterwards. */
    public SerializedFile(Path path, byte[] bytes) throws FileException {
        this.path = path;
        this.bytes = bytes;
        if (new String(bytes, 0, Math.min(bytes.length, 5), StandardCharsets.ISO_8859_1).equals("Unity")) {
            throw FileException.of(path, "it is an asset bundle. Import the project's own scene instead.");
        }
        ByteCursor header = new ByteCursor(path, bytes, 0, bytes.length, ByteOrder.BIG_ENDIAN);
        header.skip(4);
        long size = header.unsigned(4);
        format = header.int32();
        requireKnownFormat();
        long start = header.unsigned(4);
        order = header.unsigned(1) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
        header.skip(3);
        if (format >= 22) {
            header.skip(4);
            size = header.signed(8);
            start = header.signed(8);
            header.skip(8);
        }
        dataStart = start;
        if (size > bytes.length || start < header.position() || start > size) {
            throw damageError(
                    path,
                    0,
                    "its header does not fit its " + Phrases.count(bytes.length, "byte")
                            + ", so it seems to be cut short");
        }
        readMetadata(new ByteCursor(path, bytes, header.position(), (int) start, order));
    }

    /** Whether a file begins as a binary one does. Text has no zero byte, and the header has several. */
    public static boolean isBinary(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, 64), StandardCharsets.ISO_8859_1).indexOf('\0') >= 0;
    }

    public static FileException damageError(Path path, int offset, String cause) {
        return FileException.of(
                path + ", byte " + offset,
                "it is damaged: " + cause + ". Restore it from version control, or save it again in Unity.");
    }

    private void requireKnownFormat() throws FileException {
        if (format < 1 || format > 99) {
            throw FileException.of(
                    path,
                    "it is neither Unity's text nor its binary format. Restore it from version control. Or: "
                            + FORCE_TEXT + ", and save it again.");
        }
        if (format < OLDEST_FORMAT || format > NEWEST_FORMAT) {
            throw FileException.of(
                    path,
                    "it is in version " + format + " of Unity's binary format, and only versions " + OLDEST_FORMAT
                            + " to " + NEWEST_FORMAT + " (Unity 5 to Unity 6) can be read. " + FORCE_TEXT
                            + ", and save it again" + (format < OLDEST_FORMAT ? " with a newer Unity." : "."));
        }
    }

    private void readMetadata(ByteCursor in) throws FileException {
        in.zeroTerminatedText();
        in.skip(4);
        if (in.unsigned(1) == 0) {
            throw FileException.of(
                    path,
                    "it is a binary file without type trees, as a built game has, so its fields are unknown. Use the project's own file. Or: "
                            + FORCE_TEXT + ", and save it again.");
        }
        readObjects(in, readTypes(in));
        for (int scripts = tableLength(in, "scripts", 12); scripts > 0; scripts--) {
            in.skip(4);
            in.align();
            in.skip(8);
        }
        for (int files = tableLength(in, "other files", 22); files > 0; files--) {
            in.zeroTerminatedText();
            externals.add(new External(in.guid(), String.valueOf(in.int32())));
            in.zeroTerminatedText();
        }
    }

    private int tableLength(ByteCursor in, String items, int itemSize) throws FileException {
        int length = in.count(items, itemSize);
        if (length > MAX_TABLE_LENGTH) {
            throw FileException.overLimit(
                    path, "it lists more than the limit of a million " + items + ". Import a part of the level.");
        }
        return length;
    }

    /** The types by the number that objects give: an index, or in format 15 a class id that is negative for a script. */
    private Map<Integer, Type> readTypes(ByteCursor in) throws FileException {
        Map<Integer, Type> types = new HashMap<>();
        TypeTreeReader trees = new TypeTreeReader(in, format);
        int count = tableLength(in, "types", 28);
        for (int i = 0; i < count; i++) {
            int classId = in.int32();
            boolean stripped = format >= 16 && in.unsigned(1) != 0;
            in.skip(format >= 17 ? 2 : 0);
            // A hash of the type, and before it one of the script, if there is one.
            in.skip((format >= 16 ? classId == SCRIPT_CLASS : classId < 0) ? 32 : 16);
            types.put(format >= 16 ? i : classId, new Type(classId, stripped, trees.read()));
            if (format >= 21) {
                in.skip(4L * in.count("dependencies of a type", 4));
            }
        }
        return types;
    }

    private void readObjects(ByteCursor in, Map<Integer, Type> types) throws FileException {
        long unclaimed = bytes.length - dataStart;
        for (int count = tableLength(in, "objects", 20); count > 0; count--) {
            in.align();
            long id = in.signed(8);
            long offset = in.unsigned(format >= 22 ? 8 : 4);
            long size = in.unsigned(4);
            Type type = types.get(in.int32());
            if (type == null) {
                throw in.damageError("an object has a type that the file does not describe");
            }
            int classId = format >= 16 ? type.classId : (int) in.unsigned(2);
            in.skip(format <= 16 ? 2 : 0);
            boolean stripped = (format <= 16 && in.unsigned(1) != 0) || type.stripped;
            // Objects that shared their bytes could make a small file take any time to read.
            unclaimed -= size;
            if (offset < 0 || offset > bytes.length - dataStart - size || unclaimed < 0) {
                throw in.damageError("an object lies beyond the file's end, or over another");
            }
            int start = (int) (dataStart + offset);
            objects.add(new SerializedObject(id, classId, stripped, start, start + (int) size, type.tree));
        }
    }

    /** The objects in the order of the file's table. */
    public List<SerializedObject> objects() {
        return Collections.unmodifiableList(objects);
    }

    /** Gives the sink every value under the object's top-level fields that have these names. */
    public void read(SerializedObject object, Predicate<String> keys, ValueSink sink) throws FileException {
        new ObjectReader(new ByteCursor(path, bytes, object.start(), object.end(), order), externals, sink)
                .read(object, keys);
    }
}
