package dev.sightline.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The test's thread stands in for the window's: it runs the callbacks. */
@Timeout(60)
class LatestTaskTest {
    private static final Duration NEVER_ENDS = Duration.ofHours(1);

    private final BlockingQueue<Runnable> callbacks = new LinkedBlockingQueue<>();
    private final List<String> delivered = new ArrayList<>();
    private final CountDownLatch running = new CountDownLatch(1);
    private final CountDownLatch release = new CountDownLatch(1);
    private LatestTask task;

    private void create(Duration delay, Duration grace) {
        task = new LatestTask("test", new LatestTask.Policy(delay, grace), callbacks::add);
    }

    @AfterEach
    void close() {
        task.close();
    }

    private void start(String name, LatestTask.Work<String> work) {
        task.start(
                work,
                delivered::add,
                failure -> delivered.add(name + failure.map(why -> " failed").orElse(" ended")));
    }

    private void startQuick(String name) {
        start(name, (progress, publish) -> publish.accept(name));
    }

    /** Publishes once it is released, and then goes on until it is cancelled. */
    private void startEndless(String name) throws InterruptedException {
        start(name, (progress, publish) -> {
            running.countDown();
            while (release.getCount() > 0) {
                progress.report(0);
            }
            publish.accept(name);
            while (true) {
                progress.report(0.5);
            }
        });
        running.await();
    }

    private void deliverUntil(String last) throws InterruptedException {
        while (!delivered.contains(last)) {
            callbacks.take().run();
        }
    }

    @Test
    void aNewStartCancelsTheRunningWork() throws InterruptedException {
        create(Duration.ZERO, Duration.ZERO);
        startEndless("first");
        startQuick("second");
        deliverUntil("second ended");
        assertThat(delivered).containsExactly("second", "second ended");
    }

    @Test
    void withinItsGraceASupersededRunDeliversOneResultAndWaitingRunsAreSkipped() throws InterruptedException {
        create(Duration.ZERO, NEVER_ENDS);
        startEndless("first");
        startQuick("skipped");
        startQuick("third");
        release.countDown();
        deliverUntil("third ended");
        assertThat(delivered).containsExactly("first", "third", "third ended");
    }

    @Test
    void aRunThatOutlastsItsGraceIsCancelled() throws InterruptedException {
        create(Duration.ZERO, Duration.ofMillis(20));
        startEndless("first");
        startQuick("second");
        deliverUntil("second ended");
        assertThat(delivered).containsExactly("second", "second ended");
    }

    @Test
    void aRunThatHasPublishedGetsNoGrace() throws InterruptedException {
        create(Duration.ZERO, NEVER_ENDS);
        release.countDown();
        startEndless("first");
        deliverUntil("first");
        startQuick("second");
        deliverUntil("second ended");
        assertThat(delivered).containsExactly("first", "second", "second ended");
    }

    @Test
    void stoppingEndsARunThatIsWithinItsGrace() throws InterruptedException {
        create(Duration.ZERO, NEVER_ENDS);
        startEndless("first");
        startQuick("second");
        task.stop();
        startQuick("third");
        deliverUntil("third ended");
        assertThat(delivered).containsExactly("third", "third ended");
    }

    @Test
    void aResultOnItsWayIsDroppedByStopping() throws InterruptedException {
        create(Duration.ZERO, NEVER_ENDS);
        startQuick("first");
        Runnable result = callbacks.take();
        task.stop();
        result.run();
        callbacks.take().run();
        assertThat(delivered).isEmpty();
    }

    @Test
    void withoutGraceAResultOnItsWayIsDroppedByANewStart() throws InterruptedException {
        create(Duration.ofMillis(1), Duration.ZERO);
        startQuick("first");
        Runnable result = callbacks.take();
        startQuick("second");
        result.run();
        deliverUntil("second ended");
        assertThat(delivered).containsExactly("second", "second ended");
    }
}
