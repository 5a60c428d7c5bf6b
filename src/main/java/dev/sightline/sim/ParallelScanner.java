package dev.sightline.sim;

import dev.sightline.vision.Scanner;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/**
 * Runs one tick's scans in parallel on the common fork-join pool, whose threads claim small batches from a shared
 * counter. The scans are independent, so the results are the same as on one thread.
 */
final class ParallelScanner {
    /** With fewer scans per thread than this, waking another thread costs more than it saves. */
    private static final int MIN_SCANS_PER_THREAD = 24;

    private static final int BATCH_SIZE = 4;

    private final List<Scanner> scanners = new ArrayList<>(List.of(new Scanner()));

    long raysCast() {
        return scanners.stream().mapToLong(Scanner::raysCast).sum();
    }

    /** Calls {@code scan} once for each index below the count, with a scanner that no other thread is using. */
    void forEach(int count, ObjIntConsumer<Scanner> scan) {
        int threads = Math.min(ForkJoinPool.getCommonPoolParallelism() + 1, count / MIN_SCANS_PER_THREAD);
        while (scanners.size() < threads) {
            scanners.add(new Scanner());
        }
        AtomicInteger nextIndex = new AtomicInteger();
        IntConsumer work = thread -> {
            for (int first = nextIndex.getAndAdd(BATCH_SIZE); first < count; first = nextIndex.getAndAdd(BATCH_SIZE)) {
                for (int i = first; i < Math.min(count, first + BATCH_SIZE); i++) {
                    scan.accept(scanners.get(thread), i);
                }
            }
        };
        if (threads > 1) {
            IntStream.range(0, threads).parallel().forEach(work);
        } else {
            work.accept(0);
        }
    }
}
