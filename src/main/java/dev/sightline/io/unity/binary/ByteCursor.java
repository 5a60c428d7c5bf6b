package dev.sightline.io.unity.binary;

import dev.sightline.io.FileException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;

/** Reads through a range of a file's bytes. Every read is checked against the range's end before it allocates. */
final class ByteCursor {
    /** The most bytes of one value. Its hexadecimal digits must fit in a heap of 512 MB beside the largest file. */
    private static final int MAX_VALUE_BYTES = 64 << 20;

    private final Path path;
    private final ByteBuffer bytes;

    ByteCursor(Path path, byte[] file, int start, int end, ByteOrder order) {
        this.path = path;
        bytes = ByteBuffer.wrap(file, start, end - start).order(order);
    }

    Path path() {
        return path;
    }

    int position() {
        return bytes.position();
    }

    FileException damageError(String cause) {
        return SerializedFile.damageError(path, position(), cause);
    }

    private void require(long length) throws FileException {
        if (length < 0 || length > bytes.remaining()) {
            throw damageError("a value runs past the end of its data");
        }
    }

    private void requireCopyable(long length) throws FileException {
        require(length);
        if (length > MAX_VALUE_BYTES) {
            throw FileException.overLimit(
                    path, "one of its values is larger than the limit of 64 MB. Use a simpler mesh or terrain.");
        }
    }

    void skip(long length) throws FileException {
        require(length);
        bytes.position(position() + (int) length);
    }

    /** Moves on to a multiple of four bytes. The padding after the last value may be left out. */
    void align() {
        bytes.position(Math.min(bytes.limit(), (position() + 3) & ~3));
    }

    /** Reads an integer of 1, 2, 4 or 8 bytes. */
    long signed(int size) throws FileException {
        require(size);
        return switch (size) {
            case 1 -> bytes.get();
            case 2 -> bytes.getShort();
            case 4 -> bytes.getInt();
            default -> bytes.getLong();
        };
    }

    long unsigned(int size) throws FileException {
        return signed(size) & (-1L >>> (Long.SIZE - Byte.SIZE * size));
    }

    int int32() throws FileException {
        return (int) signed(4);
    }

    /** Reads the length of a list, and checks that there is room for so many items of at least this size. */
    int count(String items, long itemSize) throws FileException {
        int count = int32();
        if (count < 0 || (itemSize > 0 && count > bytes.remaining() / itemSize)) {
            throw damageError("it claims " + Integer.toUnsignedString(count) + " " + items
                    + ", which is more than its data holds");
        }
        return count;
    }

    String text(int length) throws FileException {
        requireCopyable(length);
        skip(length);
        return new String(bytes.array(), position() - length, length, StandardCharsets.UTF_8);
    }

    String zeroTerminatedText() throws FileException {
        int length = 0;
        while (length < bytes.remaining() && bytes.get(position() + length) != 0) {
            length++;
        }
        String text = text(length);
        skip(1);
        return text;
    }

    byte[] bytes(int length) throws FileException {
        requireCopyable(length);
        byte[] copy = new byte[length];
        bytes.get(copy);
        return copy;
    }

    /** Reads integers of one size as the hexadecimal digits of their little-endian bytes. */
    String hex(int count, int size) throws FileException {
        int start = position();
        requireCopyable((long) count * size);
        skip((long) count * size);
        if (size == 1 || bytes.order().equals(ByteOrder.LITTLE_ENDIAN)) {
            return HexFormat.of().formatHex(bytes.array(), start, position());
        }
        byte[] swapped = new byte[count * size];
        for (int i = 0; i < swapped.length; i++) {
            swapped[i] = bytes.get(start + (i ^ (size - 1)));
        }
        return HexFormat.of().formatHex(swapped);
    }

    /** Reads a guid, each byte of which is written with its low four bits first. */
    String guid() throws FileException {
        StringBuilder digits = new StringBuilder();
        for (byte pair : bytes(16)) {
            digits.append(Character.forDigit(pair & 15, 16)).append(Character.forDigit((pair >> 4) & 15, 16));
        }
        return digits.toString();
    }
}
