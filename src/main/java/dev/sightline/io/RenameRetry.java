package dev.sightline.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * Repeats a rename that Windows refuses. It refuses while any program has either file open, and virus scanners, the search
 * indexer and Unity all open a new file for a moment.
 */
final class RenameRetry {
    /** The pauses double, and come to about five seconds. */
    private static final int MAX_RETRIES = 9;

    private static final Duration FIRST_PAUSE = Duration.ofMillis(10);

    interface Rename {
        void run() throws IOException;
    }

    private RenameRetry() {}

    static void run(Rename rename, OperatingSystem system, Consumer<Duration> pause) throws IOException {
        for (int retries = 0; ; retries++) {
            try {
                rename.run();
                return;
            } catch (FileSystemException refusal) {
                if (system != OperatingSystem.WINDOWS || !mayBeOpenElsewhere(refusal)) {
                    throw refusal;
                }
                if (retries == MAX_RETRIES) {
                    throw new IOException(
                            "Windows would not replace it. Close any program that has it open, and try again", refusal);
                }
                pause.accept(FIRST_PAUSE.multipliedBy(1L << retries));
            }
        }
    }

    /** An open target is reported as a lack of access, and an open source by an exception of no particular kind. */
    private static boolean mayBeOpenElsewhere(FileSystemException refusal) {
        return refusal instanceof AccessDeniedException || refusal.getClass() == FileSystemException.class;
    }
}
