package dev.sightline.io.heightmap;

import dev.sightline.geometry.Heightfield;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A heightfield as a file. After a line that names the format come, in little-endian order: the numbers of columns and
 * rows as 32-bit integers, the spacing as three doubles, the 16-bit samples, and a bit for each cell that is set for a
 * hole. A two-sided one ends with one more byte. It needs no parsing, so a million heights open in milliseconds.
 */
public final class HeightmapFile {
    /** The most heights in all the terrains of one scene, which take about 170 MB. */
    public static final long MAX_HEIGHTS = 50_000_000;

    private static final byte[] SIGNATURE = "sightline-heightmap 1\n".getBytes(StandardCharsets.US_ASCII);
    private static final byte TWO_SIDED = '2';
    private static final int HEADER_BYTES = SIGNATURE.length + 2 * Integer.BYTES + 3 * Double.BYTES;

    private HeightmapFile() {}

    public static Heightfield read(Path file) throws FileException {
        byte[] bytes = InputLimits.readAllBytes(file);
        if (bytes.length < HEADER_BYTES || !Arrays.equals(bytes, 0, SIGNATURE.length, SIGNATURE, 0, SIGNATURE.length)) {
            throw damageError(file, "it is not a heightmap that this Sightline can read");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(SIGNATURE.length);
        int columns = in.getInt();
        int rows = in.getInt();
        Vec3 spacing = new Vec3(in.getDouble(), in.getDouble(), in.getDouble());
        boolean twoSided = bytes.length == sizeOf(columns, rows) + 1 && bytes[bytes.length - 1] == TWO_SIDED;
        if (!Heightfield.isValid(columns, rows, spacing) || (!twoSided && bytes.length != sizeOf(columns, rows))) {
            throw damageError(file, "it is damaged: its header does not fit its data");
        }
        short[] samples = new short[columns * rows];
        in.asShortBuffer().get(samples);
        BitSet holes = BitSet.valueOf(in.position(HEADER_BYTES + Short.BYTES * samples.length));
        return new Heightfield(columns, rows, spacing, samples, holes.get(0, (columns - 1) * (rows - 1)), twoSided);
    }

    private static FileException damageError(Path file, String cause) {
        return FileException.of(file, cause + ". Delete it and import the level again.");
    }

    public static byte[] bytesOf(Heightfield field) {
        ByteBuffer out = ByteBuffer.allocate(sizeOf(field.columns(), field.rows()) + (field.isTwoSided() ? 1 : 0))
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(SIGNATURE)
                .putInt(field.columns())
                .putInt(field.rows())
                .putDouble(field.spacing().x())
                .putDouble(field.spacing().y())
                .putDouble(field.spacing().z());
        out.asShortBuffer().put(field.samples());
        if (field.isTwoSided()) {
            out.put(out.capacity() - 1, TWO_SIDED);
        }
        return out.put(
                        HEADER_BYTES + Short.BYTES * field.columns() * field.rows(),
                        field.holes().toByteArray())
                .array();
    }

    private static int sizeOf(int columns, int rows) {
        return HEADER_BYTES + Short.BYTES * columns * rows + ((columns - 1) * (rows - 1) + 7) / 8;
    }

    public static void requireHeights(Object file, long count) throws FileException {
        if (count > MAX_HEIGHTS) {
            throw FileException.overLimit(
                    file,
                    "the level's terrains have more than the limit of 50 million heights. Lower their heightmap resolution, or import a part of the level.");
        }
    }
}
