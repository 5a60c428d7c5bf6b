package dev.sightline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WaitTest {
    private static final Wait IMPATIENT = new Wait(3, Duration.ofMinutes(3));

    private final CountDownLatch started = new CountDownLatch(1);
    private final Thread worker = new Thread(
            () -> {
                started.countDown();
                while (!Thread.currentThread().isInterrupted()) {
                    Thread.onSpinWait();
                }
            },
            "worker");

    private void startWorker() throws InterruptedException {
        worker.start();
        started.await();
    }

    @AfterEach
    void stopWorker() throws InterruptedException {
        worker.interrupt();
        worker.join();
    }

    @Test
    void itFailsOnceNothingIsWorkingAndSaysWhatItWaitedFor() {
        assertThatThrownBy(() -> IMPATIENT.until(() -> "a dialog", () -> false))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("for a dialog", "Nothing is working on it");
    }

    @Test
    void itGoesOnWhileAThreadIsWorking() throws InterruptedException {
        AtomicInteger polls = new AtomicInteger();
        startWorker();
        IMPATIENT.until(() -> "the last poll", () -> polls.incrementAndGet() == 30);
        assertThat(polls).hasValue(30);
    }

    @Test
    void workThatNeverEndsFailsAtTheLimitAndIsNamed() throws InterruptedException {
        startWorker();
        assertThatThrownBy(() -> new Wait(1000, Duration.ofMillis(300)).until(() -> "a result", () -> false))
                .hasMessageContainingAll("for a result", "Still working", "worker");
    }
}
