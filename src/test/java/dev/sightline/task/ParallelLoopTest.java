package dev.sightline.task;

import static dev.sightline.analysis.RandomEncounters.onThreads;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Phaser;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ParallelLoopTest {
    private static final List<Integer> NUMBERS =
            IntStream.range(0, 5000).boxed().toList();

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void eachIndexIsVisitedOnceAndResultsKeepTheirOrder(int threads) {
        ParallelLoop<List<Integer>> loop = new ParallelLoop<>(ArrayList::new);
        List<Integer> results = onThreads(
                threads,
                () -> loop.map(NUMBERS, Progress.NONE, (visited, number) -> {
                    visited.add(number);
                    return number;
                }));
        assertThat(results).isEqualTo(NUMBERS);
        assertThat(loop.scratch().flatMap(List::stream).sorted().toList()).isEqualTo(NUMBERS);
    }

    @Test
    void workersRunAtOnceEachWithItsOwnScratchUpToTheLimit() {
        Phaser together = new Phaser(3);
        ParallelLoop<Object> loop = new ParallelLoop<>(Object::new);
        long workers = onThreads(4, () -> {
            loop.forEach(30, 3, Progress.NONE, (scratch, i) -> together.arriveAndAwaitAdvance());
            return loop.scratch().count();
        });
        assertThat(workers).isEqualTo(3);
    }

    @Test
    void anErrorStopsTheLoopAndIsThrownOnlyOnceEveryCallHasEnded() {
        StackOverflowError error = new StackOverflowError();
        AtomicInteger inProgress = new AtomicInteger();
        assertThatThrownBy(() -> new ParallelLoop<>(Object::new)
                        .forEach(Integer.MAX_VALUE / 2, Progress.NONE, (scratch, i) -> {
                            if (i == 1000) {
                                throw error;
                            }
                            inProgress.incrementAndGet();
                            LockSupport.parkNanos(100_000);
                            inProgress.decrementAndGet();
                        }))
                .isSameAs(error);
        assertThat(inProgress).hasValue(0);
    }

    @Test
    void cancellingStopsTheLoop() {
        Task task = new Task();
        assertThatThrownBy(() -> new ParallelLoop<>(Object::new)
                        .forEach(Integer.MAX_VALUE / 2, task, (scratch, i) -> task.cancel()))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void aPoolThatIsFullOfOtherWorkDoesNotStallALoop() {
        Semaphore occupied = new Semaphore(0);
        Semaphore release = new Semaphore(0);
        List<Integer> results = onThreads(2, () -> {
            ForkJoinTask.getPool().execute(() -> {
                occupied.release();
                release.acquireUninterruptibly();
            });
            occupied.acquireUninterruptibly();
            try {
                return new ParallelLoop<>(Object::new).map(NUMBERS, Progress.NONE, (scratch, number) -> number);
            } finally {
                release.release();
            }
        });
        assertThat(results).isEqualTo(NUMBERS);
    }
}
