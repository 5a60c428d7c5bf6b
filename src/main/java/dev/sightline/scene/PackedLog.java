package dev.sightline.scene;

import dev.sightline.geometry.Vec3;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game log whose entries have a time, a position and a rotation and nothing else, stored as seven numbers each. That
 * takes a quarter of the memory of a list of parts. Immutable.
 *
 * <p>A {@link Builder} hands out a log after each change in constant time. They all share its chunks, to which it only
 * appends. The last entry, which the builder may still replace, is kept apart.
 */
public final class PackedLog extends AbstractList<GameLogEntry> implements RandomAccess {
    private static final int WIDTH = 7;
    private static final int CHUNK_ENTRIES = 32;

    private final double[][] chunks;
    private final int size;
    private final double[] last;

    private PackedLog(double[][] chunks, int size, double[] last) {
        this.chunks = chunks;
        this.size = size;
        this.last = last;
    }

    @Override
    public int size() {
        return size;
    }

    private double number(int index, int column) {
        return index == size - 1 ? last[column] : chunks[index / CHUNK_ENTRIES][index % CHUNK_ENTRIES * WIDTH + column];
    }

    private Vec3 vector(int index, int column) {
        return new Vec3(number(index, column), number(index, column + 1), number(index, column + 2));
    }

    /** An entry's time, which is quicker to get than the entry. */
    public double time(int index) {
        return number(Objects.checkIndex(index, size), 0);
    }

    @Override
    public GameLogEntry get(int index) {
        return GameLogEntry.of(time(index), vector(index, 1), vector(index, 4));
    }

    /** Logs of one builder differ at their ends, so those are compared first. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (other instanceof PackedLog log && log.size == size) {
            return Arrays.equals(last, log.last)
                    && (chunks == log.chunks
                            || IntStream.range(0, WIDTH * size)
                                    .allMatch(i -> number(i / WIDTH, i % WIDTH) == log.number(i / WIDTH, i % WIDTH)));
        }
        return other instanceof List<?> list && list.size() == size && super.equals(other);
    }

    @Override
    public int hashCode() {
        return super.hashCode();
    }

    /** Not thread-safe. */
    public static final class Builder {
        private double[][] chunks = new double[1][];
        private int size;
        private double[] last = new double[0];

        /** Adds the entry if it can be packed, and returns whether it could. */
        public boolean tryAdd(GameLogEntry entry) {
            boolean fits = entry.has(GameLogEntry.ROTATION)
                    && !entry.has(GameLogEntry.SEES)
                    && !entry.has(GameLogEntry.MISSES)
                    && entry.unknownFields().isEmpty();
            if (fits) {
                add(entry.get(GameLogEntry.TIME), entry.get(GameLogEntry.POSITION), entry.get(GameLogEntry.ROTATION));
            }
            return fits;
        }

        public void add(double time, Vec3 position, Vec3 rotation) {
            if (size > 0) {
                int chunk = (size - 1) / CHUNK_ENTRIES;
                int place = (size - 1) % CHUNK_ENTRIES;
                if (chunk == chunks.length) {
                    chunks = Arrays.copyOf(chunks, 2 * chunk);
                }
                if (place == 0) {
                    chunks[chunk] = new double[CHUNK_ENTRIES * WIDTH];
                }
                System.arraycopy(last, 0, chunks[chunk], place * WIDTH, WIDTH);
            }
            size++;
            replaceLast(time, position, rotation);
        }

        public void replaceLast(double time, Vec3 position, Vec3 rotation) {
            last = new double[] {
                time, position.x(), position.y(), position.z(), rotation.x(), rotation.y(), rotation.z()
            };
        }

        public int size() {
            return size;
        }

        public PackedLog build() {
            return new PackedLog(chunks, size, last);
        }
    }
}
