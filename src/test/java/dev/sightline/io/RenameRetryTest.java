package dev.sightline.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class RenameRetryTest {
    private final List<Duration> pauses = new ArrayList<>();
    private boolean renamed;

    private void renameAfter(OperatingSystem system, List<? extends IOException> refusals) throws IOException {
        Deque<IOException> left = new ArrayDeque<>(refusals);
        RenameRetry.run(
                () -> {
                    if (!left.isEmpty()) {
                        throw left.pop();
                    }
                    renamed = true;
                },
                system,
                pauses::add);
    }

    @Test
    void windowsWaitsForAScannerToLetGoOfEitherFile() throws IOException {
        renameAfter(
                OperatingSystem.WINDOWS,
                List.of(new FileSystemException("a", "b", "in use"), new AccessDeniedException("a")));
        assertThat(renamed).isTrue();
        assertThat(pauses).hasSize(2);
    }

    @Test
    void aFileThatStaysOpenIsGivenUpAfterAFewSecondsWithAdvice() {
        assertThatThrownBy(() ->
                        renameAfter(OperatingSystem.WINDOWS, Collections.nCopies(100, new AccessDeniedException("a"))))
                .hasMessageContaining("Close any program that has it open");
        assertThat(pauses.stream().reduce(Duration.ZERO, Duration::plus))
                .isBetween(Duration.ofSeconds(3), Duration.ofSeconds(10));
    }

    @Test
    void otherFailuresAndOtherSystemsFailAtOnce() {
        assertThatThrownBy(() -> renameAfter(OperatingSystem.WINDOWS, List.of(new NoSuchFileException("a"))))
                .isInstanceOf(NoSuchFileException.class);
        assertThatThrownBy(() -> renameAfter(OperatingSystem.LINUX, List.of(new AccessDeniedException("a"))))
                .isInstanceOf(AccessDeniedException.class);
        assertThat(pauses).isEmpty();
    }
}
