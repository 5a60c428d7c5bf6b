package dev.sightline.io.link;

import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A server with a {@link FakeGame} that has sent its yard, for tests outside this package that need recordings. */
public final class RecordedYard implements AutoCloseable {
    public final LinkServer server;
    public final FakeGame game;
    private final BlockingQueue<Recording> recordings = new LinkedBlockingQueue<>();

    public RecordedYard() throws IOException, LinkException {
        server = LinkServer.listen(0, new LinkServer.Listener() {
            @Override
            public void recorded(Recording recording) {
                recordings.add(recording);
            }

            @Override
            public void statusChanged(LinkStatus status) {}
        });
        game = FakeGame.connect(server.port()).sendYard();
    }

    /** Sends a frame, and returns the recording that ends with it. */
    public Recording frame(String keys) throws IOException, InterruptedException {
        game.frame(keys);
        return recordings.poll(1, TimeUnit.MINUTES);
    }

    @Override
    public void close() throws IOException {
        game.close();
        server.close();
    }
}
