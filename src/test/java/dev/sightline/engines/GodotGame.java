package dev.sightline.engines;

import dev.sightline.io.link.LinkException;
import dev.sightline.io.link.LinkServer;
import dev.sightline.io.link.LinkStatus;
import dev.sightline.io.link.Recording;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A game in real Godot, linked to a server of its own. */
final class GodotGame implements AutoCloseable {
    final LinkServer server;
    final GodotProcess godot;

    private final ConcurrentNavigableMap<Integer, Recording> recordings = new ConcurrentSkipListMap<>();
    private final CompletableFuture<LinkStatus> end = new CompletableFuture<>();

    GodotGame(GodotProject project, List<String> arguments) throws IOException, LinkException {
        this(project, arguments, recording -> {});
    }

    GodotGame(GodotProject project, List<String> arguments, Consumer<Recording> onFrame)
            throws IOException, LinkException {
        server = LinkServer.listen(0, new LinkServer.Listener() {
            @Override
            public void recorded(Recording recording) {
                if (recording.hasColliders()) {
                    recordings.put(recording.number(), recording);
                    onFrame.accept(recording);
                }
            }

            @Override
            public void statusChanged(LinkStatus status) {
                if (status.state() == LinkStatus.State.QUIT || status.state() == LinkStatus.State.FAILED) {
                    end.complete(status);
                }
            }
        });
        godot = project.start(server.port(), arguments);
    }

    /** One for each level that had colliders. */
    List<Recording> recordings() {
        return List.copyOf(recordings.values());
    }

    Recording latest() {
        return Objects.requireNonNull(recordings.lastEntry(), () -> "Nothing was recorded: " + godot.output())
                .getValue();
    }

    Recording await(String what, Predicate<Recording> condition) {
        godot.await(what, () -> !recordings.isEmpty() && condition.test(latest()));
        return latest();
    }

    /** Waits until the game has quit and all that it sent has been recorded. */
    Recording awaitEnd() {
        godot.awaitExit();
        LinkStatus silent = new LinkStatus(LinkStatus.State.SILENT, "The game never connected.");
        LinkStatus status = end.completeOnTimeout(silent, GodotProcess.PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
        if (status.state() != LinkStatus.State.QUIT) {
            throw new AssertionError(status.message() + " Godot printed:\n" + String.join("\n", godot.output()));
        }
        return latest();
    }

    @Override
    public void close() {
        godot.close();
        server.close();
    }
}
