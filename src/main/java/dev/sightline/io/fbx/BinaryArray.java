package dev.sightline.io.fbx;

import dev.sightline.io.FileException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import javafx.scene.Cursor;

/** An array of a binary FBX file: numbers of one type, as they are or compressed with zlib. */
final class BinaryArray implements FbxArray {
    private static final int BLOCK_BYTES = 1 << 14;

    private final Path file;
    private final char type;
    private final ByteOrder order;
    private final long length;
    private final boolean compressed;
    private final byte[] data;

    /** The type is the file's code for it: d, f, l or i for a double, a float, a long or an int. */
    BinaryArray(Path file, char type, ByteOrder order, long length, boolean compressed, byte[] data) {
        this.file = file;
        this.type = type;
        this.order = order;
        this.length = length;
        this.compressed = compressed;
        this.data = data;
    }

    @Override
    public long length() {
        return length;
    }

    @Override
    public Cursor open() {
        return new BlockCursor();
    }

    private final class BlockCursor implements Cursor {
        private final int size = type == 'd' || type == 'l' ? Long.BYTES : Integer.BYTES;
        private final Inflater inflater = new Inflater();
        private final ByteBuffer block =
                (compressed ? ByteBuffer.allocate(BLOCK_BYTES).limit(0) : ByteBuffer.wrap(data)).order(order);

        BlockCursor() {
            inflater.setInput(data);
        }

        @Override
        public double next() throws FileException {
            if (block.remaining() < size && refill() < size) {
                throw FbxRecord.damaged(file, "an array holds fewer than the " + length + " numbers that it states");
            }
            return switch (type) {
                case 'd' -> block.getDouble();
                case 'f' -> block.getFloat();
                case 'l' -> (double) block.getLong();
                default -> block.getInt();
            };
        }

        @Override
        public void requireEnd() throws FileException {
            if (refill() > 0) {
                throw FbxRecord.damaged(file, "an array holds more than the " + length + " numbers that it states");
            }
        }

        /** Returns the number of bytes that are ready. */
        private int refill() throws FileException {
            if (compressed) {
                try {
                    inflater.inflate(block.compact());
                } catch (DataFormatException invalid) {
                    throw FbxRecord.damaged(file, "a compressed array cannot be unpacked");
                }
                block.flip();
            }
            return block.remaining();
        }

        @Override
        public void close() {
            inflater.end();
        }
    }
}
