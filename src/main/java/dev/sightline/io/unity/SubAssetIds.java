package dev.sightline.io.unity;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/**
 * Computes the file ids that Unity has given a model's sub-assets since 2019. An id is the 64-bit xxHash (XXH64, seed
 * 0) of the sub-asset's type, name and duplicate index.
 */
final class SubAssetIds {
    private static final long PRIME_1 = 0x9E3779B185EBCA87L;
    private static final long PRIME_2 = 0xC2B2AE3D27D4EB4FL;
    private static final long PRIME_3 = 0x165667B19E3779F9L;
    private static final long PRIME_4 = 0x85EBCA77C2B2AE63L;
    private static final long PRIME_5 = 0x27D4EB2F165667C5L;

    private SubAssetIds() {}

    /** The id of the sub-asset that comes after {@code duplicateIndex} others of the same type and name. */
    static long of(String type, String name, int duplicateIndex) {
        ByteBuffer input = ByteBuffer.wrap(
                        ("Type:" + type + "->" + name + duplicateIndex).getBytes(StandardCharsets.UTF_8))
                .order(ByteOrder.LITTLE_ENDIAN);
        long hash = (input.limit() < 32 ? PRIME_5 : hashStripes(input)) + input.limit();
        while (input.remaining() >= Long.BYTES) {
            hash = Long.rotateLeft(hash ^ mix(0, input.getLong()), 27) * PRIME_1 + PRIME_4;
        }
        if (input.remaining() >= Integer.BYTES) {
            hash = Long.rotateLeft(hash ^ (Integer.toUnsignedLong(input.getInt()) * PRIME_1), 23) * PRIME_2 + PRIME_3;
        }
        while (input.hasRemaining()) {
            hash = Long.rotateLeft(hash ^ (Byte.toUnsignedLong(input.get()) * PRIME_5), 11) * PRIME_1;
        }
        hash = (hash ^ (hash >>> 33)) * PRIME_2;
        hash = (hash ^ (hash >>> 29)) * PRIME_3;
        return hash ^ (hash >>> 32);
    }

    private static long hashStripes(ByteBuffer input) {
        long[] lanes = {PRIME_1, PRIME_2, 0, -PRIME_1};
        lanes[0] += PRIME_2;
        while (input.remaining() >= 32) {
            for (int i = 0; i < lanes.length; i++) {
                lanes[i] = mix(lanes[i], input.getLong());
            }
        }
        long hash = Long.rotateLeft(lanes[0], 1)
                + Long.rotateLeft(lanes[1], 7)
                + Long.rotateLeft(lanes[2], 12)
                + Long.rotateLeft(lanes[3], 18);
        for (long lane : lanes) {
            hash = (hash ^ mix(0, lane)) * PRIME_1 + PRIME_4;
        }
        return hash;
    }

    private static long mix(long lane, long word) {
        return Long.rotateLeft(lane + word * PRIME_2, 31) * PRIME_1;
    }
}
