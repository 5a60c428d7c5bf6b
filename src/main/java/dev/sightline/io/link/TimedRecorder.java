package dev.sightline.io.link;

import dev.sightline.text.Numbers;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Waits for a game, and records one level of it for a time. It is what the {@code link} command does. */
public final class TimedRecorder implements LinkServer.Listener {
    /** A game that the server has called silent is given this much longer. */
    private static final Duration HANG = Duration.ofSeconds(7);

    /** The same for a game that has no colliders yet, and may be loading its level. */
    private static final Duration HANG_WHILE_LOADING = Duration.ofSeconds(57);

    public enum Ending {
        COMPLETE,
        QUIT,
        NEW_LEVEL,
        INTERRUPTED,
        FAILED
    }

    /** How the recording ended, with a sentence about that. */
    public record Result(Ending ending, String message, Optional<Recording> recording) {}

    private final double seconds;
    private final Consumer<String> messages;
    private Optional<Recording> latest = Optional.empty();
    private Optional<Result> result = Optional.empty();
    private boolean hasConnected;
    private OptionalLong silentSince = OptionalLong.empty();

    public TimedRecorder(double seconds, Consumer<String> messages) {
        this.seconds = seconds;
        this.messages = messages;
    }

    /** Listens until the recording has ended, or until no game has connected in {@code patience} seconds. */
    public Result record(int port, double patience) throws LinkException {
        try (LinkServer server = LinkServer.listen(port, this)) {
            messages.accept("Waiting for a game on port " + server.port() + ".");
            return await(patience, server.port());
        }
    }

    private synchronized Result await(double patience, int port) {
        long began = System.nanoTime();
        try {
            while (result.isEmpty()) {
                wait(100);
                long now = System.nanoTime();
                Duration hang = latest.filter(Recording::hasColliders).isPresent() ? HANG : HANG_WHILE_LOADING;
                if (!hasConnected && (double) (now - began) / 1e9 > patience) {
                    end(Ending.FAILED, "No game connected to port " + port + " in " + Numbers.seconds(patience) + ".");
                } else if (silentSince.isPresent() && now - silentSince.getAsLong() > hang.toNanos()) {
                    end(Ending.FAILED, "The game has hung, or has stopped sending.");
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            stop();
        }
        return result.orElseThrow();
    }

    /** Ends the recording early, from any thread. */
    public void stop() {
        end(Ending.INTERRUPTED, "The recording was interrupted.");
    }

    private synchronized void end(Ending ending, String message) {
        result = result.or(() -> Optional.of(new Result(ending, message, latest)));
        notifyAll();
    }

    @Override
    public synchronized void recorded(Recording recording) {
        if (latest.filter(before -> before.number() != recording.number() && before.isWorthKeeping())
                .isPresent()) {
            end(Ending.NEW_LEVEL, "The game has started a level again, or another one.");
        }
        latest = Optional.of(recording);
        if (recording.seconds() >= seconds - 1e-9) {
            end(Ending.COMPLETE, "The recording is complete.");
        }
    }

    @Override
    public synchronized void statusChanged(LinkStatus status) {
        hasConnected |= status.state() != LinkStatus.State.WAITING;
        silentSince =
                status.state() == LinkStatus.State.SILENT ? OptionalLong.of(System.nanoTime()) : OptionalLong.empty();
        if (status.state() == LinkStatus.State.QUIT) {
            end(Ending.QUIT, status.message());
        } else if (status.state() == LinkStatus.State.FAILED) {
            end(Ending.FAILED, status.message());
        } else if (result.isEmpty()) {
            messages.accept(status.message());
        }
    }
}
