package dev.sightline.ui;

import dev.sightline.Wait;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;

/** Measures the heap that is still reachable, under the serial collector that the window tests run with. */
final class LiveHeap {
    private LiveHeap() {}

    /**
     * Java 17 ignores a request to collect while native code holds an array, as the renderer often does, so this asks
     * until a full collection has run. It reads what that collection left, because other threads go on allocating.
     */
    static long megabytes() {
        GarbageCollectorMXBean full = ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(collector -> collector.getName().equals("MarkSweepCompact"))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("Run this test with -XX:+UseSerialGC."));
        long before = full.getCollectionCount();
        Wait.DEFAULT.until(() -> "a full garbage collection", () -> {
            System.gc();
            return full.getCollectionCount() > before;
        });
        long bytes = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
        return bytes >> 20;
    }
}
