package dev.sightline.io.fbx;

import dev.sightline.io.FileException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Parses a binary FBX file. A record begins with the offset of its end, the number of its values and their size in
 * bytes, and then has its name, its values and its children. A header of zeros ends a list of records.
 */
final class BinaryParser {
    private static final String SIGNATURE = "Kaydara FBX Binary";
    private static final int BYTE_ORDER_OFFSET = 22;
    private static final int VERSION_OFFSET = 23;
    private static final int FIRST_VERSION_WITH_LONG_OFFSETS = 7500;

    private final Path file;
    private final ByteBuffer in;
    private int version;
    private int recordCount;

    private BinaryParser(Path file, byte[] bytes) {
        this.file = file;
        boolean bigEndian = bytes.length > BYTE_ORDER_OFFSET && bytes[BYTE_ORDER_OFFSET] == 1;
        in = ByteBuffer.wrap(bytes).order(bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    }

    static boolean accepts(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, SIGNATURE.length()), StandardCharsets.ISO_8859_1)
                .equals(SIGNATURE);
    }

    static FbxRecord parse(Path file, byte[] bytes) throws FileException {
        BinaryParser parser = new BinaryParser(file, bytes);
        try {
            parser.version =
                    parser.in.position(Math.min(bytes.length, VERSION_OFFSET)).getInt();
            FbxFile.requireVersion(file, parser.version);
            return new FbxRecord(FbxRecord.FILE, List.of(), parser.readChildren(FbxRecord.FILE, bytes.length));
        } catch (BufferUnderflowException cutShort) {
            throw FbxRecord.damaged(file, "it is cut short");
        }
    }

    private List<FbxRecord> readChildren(String parent, int parentEnd) throws FileException {
        List<FbxRecord> children = new ArrayList<>();
        while (in.position() < parentEnd) {
            int start = in.position();
            long end = readOffset();
            long valueCount = readOffset();
            long valueBytes = readOffset();
            String name = readString(Byte.toUnsignedInt(in.get()));
            if (end == 0) {
                break;
            }
            if (end < in.position() || end > parentEnd || valueBytes < 0 || valueBytes > end - in.position()) {
                throw FbxRecord.damaged(
                        file,
                        end > in.limit()
                                ? "it is cut short, or the record at byte " + start + " has a wrong length"
                                : "the record at byte " + start + " has a wrong length");
            }
            if (FbxRecord.isWanted(parent, name)) {
                FbxRecord record = readRecord(name.intern(), valueCount, in.position() + (int) valueBytes, (int) end);
                if (!record.isUnused()) {
                    FbxRecord.requireCount(file, ++recordCount);
                    children.add(record);
                }
            }
            in.position((int) end);
        }
        return List.copyOf(children);
    }

    private FbxRecord readRecord(String name, long valueCount, int valuesEnd, int end) throws FileException {
        int start = in.position();
        List<Object> values = new ArrayList<>();
        for (int i = 0; i < Math.min(valueCount, FbxRecord.MAX_VALUES); i++) {
            values.add(readValue());
        }
        if (in.position() > valuesEnd) {
            throw FbxRecord.damaged(file, "the values at byte " + start + " are longer than their record");
        }
        in.position(valuesEnd);
        return new FbxRecord(name, List.copyOf(values), readChildren(name, end));
    }

    private long readOffset() {
        return version >= FIRST_VERSION_WITH_LONG_OFFSETS ? in.getLong() : Integer.toUnsignedLong(in.getInt());
    }

    private Object readValue() throws FileException {
        char type = (char) in.get();
        return switch (type) {
            case 'B', 'C', 'Z' -> Long.valueOf(in.get());
            case 'Y' -> Long.valueOf(in.getShort());
            case 'I' -> Long.valueOf(in.getInt());
            case 'L' -> Long.valueOf(in.getLong());
            case 'F' -> Double.valueOf(in.getFloat());
            case 'D' -> Double.valueOf(in.getDouble());
            case 'S', 'R' -> readString(in.getInt());
            case 'd', 'f', 'l', 'i' -> readArray(type);
            default -> throw FbxRecord.damaged(file, "the value at byte " + in.position() + " has an unknown type");
        };
    }

    /** The array's bytes are copied, so that a model does not keep its whole file, with its textures, in memory. */
    private FbxArray readArray(char type) throws FileException {
        long length = Integer.toUnsignedLong(in.getInt());
        int encoding = in.getInt();
        if (encoding != 0 && encoding != 1) {
            throw FbxRecord.damaged(file, "the array at byte " + in.position() + " has an unknown encoding");
        }
        return new BinaryArray(file, type, in.order(), length, encoding == 1, readBytes(in.getInt()));
    }

    private String readString(int length) {
        return new String(readBytes(length), StandardCharsets.UTF_8);
    }

    private byte[] readBytes(int length) {
        if (length < 0 || length > in.remaining()) {
            throw new BufferUnderflowException();
        }
        byte[] bytes = new byte[length];
        in.get(bytes);
        return bytes;
    }
}
