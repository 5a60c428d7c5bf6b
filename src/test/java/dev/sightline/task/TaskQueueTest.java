package dev.sightline.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.io.FileException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(60)
class TaskQueueTest {
    private final TaskQueue queue = new TaskQueue("test");
    private final UncaughtErrors bugs = new UncaughtErrors();
    private final List<Object> outcomes = new CopyOnWriteArrayList<>();

    private Task submit(Task.Work<Object> work, Executor callbacks) {
        Task task = new Task();
        queue.submit(
                task,
                Duration.ZERO,
                progress -> {
                    bugs.collectFromThisThread();
                    return work.run(progress);
                },
                callbacks,
                outcomes::add,
                outcomes::add);
        return task;
    }

    private Task submit(Task.Work<Object> work) {
        return submit(work, Runnable::run);
    }

    private void finish() {
        assertThat(queue.close(Duration.ofSeconds(50))).isTrue();
    }

    @Test
    void tasksRunInOrderAndClosingSeesThemThrough() {
        List.of(1, 2, 3).forEach(number -> submit(progress -> number));
        queue.submit(
                new Task(), Duration.ofHours(1), progress -> "delayed", Runnable::run, outcomes::add, outcomes::add);
        finish();
        queue.execute(() -> outcomes.add("late"));
        assertThat(outcomes).containsExactly(1, 2, 3);
    }

    static Stream<Throwable> bugs() {
        return Stream.of(
                new IllegalStateException("a bug"),
                new StackOverflowError(),
                new NoClassDefFoundError("Gone"),
                new CancellationException("nobody asked for this"));
    }

    @ParameterizedTest
    @MethodSource("bugs")
    void aBugIsReportedWithItsTraceAndTheQueueGoesOn(Throwable bug) {
        submit(progress -> {
            if (bug instanceof Error error) {
                throw error;
            }
            throw (Exception) bug;
        });
        submit(progress -> "next");
        finish();
        assertThat(bugs.reported()).containsExactly(bug);
        assertThat(outcomes).containsExactly(new Failure("An unexpected error stopped it: " + bug, false), "next");
    }

    @Test
    void badInputAndLackOfMemoryAreExplainedAndNotReportedAsBugs() {
        submit(progress -> {
            throw FileException.of("yard.obj", "it is empty.");
        });
        submit(progress -> {
            throw new OutOfMemoryError();
        });
        finish();
        assertThat(bugs.reported()).isEmpty();
        assertThat(outcomes).hasSize(2).startsWith(new Failure("yard.obj: it is empty.", true));
        assertThat(((Failure) outcomes.get(1)).message()).contains("-Xmx");
    }

    @Test
    void aCancelledTaskStopsOrNeverStartsAndDeliversNothing() throws InterruptedException {
        CountDownLatch running = new CountDownLatch(1);
        Task endless = submit(progress -> {
            while (true) {
                progress.report(0.25);
                running.countDown();
            }
        });
        Task waiting = submit(progress -> outcomes.add("started"));
        running.await();
        assertThat(endless.fraction()).isEqualTo(0.25);
        waiting.cancel();
        endless.cancel();
        finish();
        assertThat(outcomes).isEmpty();
        assertThat(bugs.reported()).isEmpty();
    }

    @Test
    void aResultOnItsWayIsDroppedWhenTheTaskIsCancelled() {
        List<Runnable> callbacks = new CopyOnWriteArrayList<>();
        Task task = submit(progress -> "result", callbacks::add);
        finish();
        task.cancel();
        assertThat(callbacks).hasSize(1).allSatisfy(Runnable::run);
        assertThat(outcomes).isEmpty();
    }

    @Test
    void repeatedWorkSurvivesABug() throws InterruptedException {
        CountDownLatch twice = new CountDownLatch(2);
        queue.repeat(Duration.ofMillis(1), () -> {
            bugs.collectFromThisThread();
            twice.countDown();
            throw new IllegalStateException("a bug");
        });
        twice.await();
        finish();
        assertThat(bugs.reported()).hasSizeGreaterThanOrEqualTo(2);
    }
}
