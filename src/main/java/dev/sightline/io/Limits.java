package dev.sightline.io;

/** How much input is taken on. */
public final class Limits {
    public static final long FILE_BYTES = 256L << 20;
    public static final int JSON_NESTING = 64;
    public static final int TRIANGLES = 10_000_000;

    private static final long HEAP_RESERVE = 24L << 20;

    private Limits() {}

    public static void requireTriangles(Object file, long count) throws FileRefusal {
        if (count > TRIANGLES) {
            throw FileRefusal.overLimit(
                    file, "it has more than the limit of 10 million triangles. Use simpler collision meshes.");
        }
    }

    /** Refuses a file before memory is allocated for it that the heap does not have. */
    public static void requireHeap(Object file, long bytes) throws FileRefusal {
        if (freeHeap() < bytes + HEAP_RESERVE) {
            // Until garbage is collected, the free figure can be far too low.
            System.gc();
            if (freeHeap() < bytes + 2 * HEAP_RESERVE) {
                throw FileRefusal.outOfMemory(file);
            }
        }
    }

    private static long freeHeap() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
    }
}
