package dev.sightline.io.link;

import com.google.gson.JsonObject;
import dev.sightline.task.Failure;
import dev.sightline.task.TaskQueue;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Listens on loopback for one game at a time, until it is closed. One thread reads and records, and another writes, so
 * that no method waits for the game. Thread-safe.
 */
public final class LinkServer implements AutoCloseable {
    public static final int DEFAULT_PORT = 24816;

    private static final Duration SILENCE = Duration.ofSeconds(3);

    /** Is called on the link's own thread. */
    public interface Listener {
        /** Is called after each frame. */
        void recorded(Recording recording);

        void statusChanged(LinkStatus status);
    }

    private final ServerSocket server;
    private final Duration silence;
    private final Listener listener;
    private final TaskQueue reading = new TaskQueue("sightline-link");
    private final TaskQueue writing = new TaskQueue("sightline-link-writer");
    private final AtomicInteger recordings = new AtomicInteger();
    private final AtomicLong edits = new AtomicLong();
    private final Queue<Recorder.SentEdit> sentEdits = new ConcurrentLinkedQueue<>();
    private volatile @Nullable Socket socket;
    private volatile @Nullable Recording latest;
    private volatile boolean greeted;
    private volatile boolean paused;
    private @Nullable LinkStatus status;

    private LinkServer(ServerSocket server, Duration silence, Listener listener) {
        this.server = server;
        this.silence = silence;
        this.listener = listener;
    }

    /** Starts listening. Port 0 takes any free one. */
    public static LinkServer listen(int port, Listener listener) throws LinkException {
        return listen(port, SILENCE, listener);
    }

    static LinkServer listen(int port, Duration silence, Listener listener) throws LinkException {
        if (port < 0 || port > 65535) {
            throw new LinkException("A port is a number up to 65535, which " + port + " is not.");
        }
        try {
            InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
            LinkServer link = new LinkServer(new ServerSocket(port, 4, loopback), silence, listener);
            link.reading.execute(link::acceptGames);
            return link;
        } catch (IOException failure) {
            throw new LinkException("Sightline cannot listen on port " + port + ": " + failure.getMessage()
                    + ". Close any other Sightline that is waiting for a game, or choose another port.");
        }
    }

    public int port() {
        return server.getLocalPort();
    }

    /**
     * Asks the game to change a setting, and returns the number that {@link Recording#handledEdit} will reach. If the game
     * does not let that setting be changed, nothing is sent and the number is 0.
     */
    public synchronized long set(SettingKey key, Object value) {
        Optional<JsonObject> assignment =
                Optional.ofNullable(latest).flatMap(recording -> recording.assignment(key, value));
        if (assignment.isEmpty()) {
            return 0;
        }
        long number = edits.incrementAndGet();
        sentEdits.add(new Recorder.SentEdit(number, key));
        JsonObject message = message("set");
        message.addProperty("edit", number);
        message.asMap().putAll(assignment.get().asMap());
        sendToGame(message);
        return number;
    }

    public void pause(boolean pause) {
        paused = pause;
        JsonObject message = message("pause");
        message.addProperty("paused", pause);
        sendToGame(message);
    }

    /** Pauses the game if it is running, and lets it play one tick. */
    public void step() {
        if (!paused) {
            pause(true);
        }
        sendToGame(message("step"));
    }

    private static JsonObject message(String type) {
        JsonObject message = new JsonObject();
        message.addProperty("type", type);
        return message;
    }

    private void sendToGame(JsonObject message) {
        Socket game = socket;
        if (game != null && greeted) {
            writing.execute(() -> write(game, message));
        }
    }

    private static void write(Socket game, JsonObject message) {
        try {
            game.getOutputStream().write((message + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            // The reading thread finds the connection closed too, and reports it.
        }
    }

    private void acceptGames() {
        while (!server.isClosed()) {
            try (Socket game = server.accept()) {
                socket = game;
                if (!server.isClosed()) {
                    serve(game);
                }
            } catch (IOException failure) {
                report(LinkStatus.State.FAILED, "Sightline has stopped listening: " + failure.getMessage() + ".");
                close();
            } finally {
                greeted = false;
                socket = null;
                latest = null;
                paused = false;
                sentEdits.clear();
            }
        }
    }

    private void serve(Socket game) {
        String name = null;
        try {
            game.setTcpNoDelay(true);
            game.setSoTimeout((int) silence.toMillis());
            MessageReader reader = new MessageReader(game.getInputStream());
            Optional<Message> hello = readHello(reader);
            if (hello.isEmpty()) {
                return;
            }
            name = "The game";
            GameSession session = new GameSession(hello.get(), recordings::incrementAndGet, sentEdits);
            name = session.game();
            JsonObject answer = message("hello");
            answer.addProperty("protocol", GameSession.PROTOCOL);
            write(game, answer);
            greeted = true;
            record(session, reader);
            report(LinkStatus.State.QUIT, name + " has quit.");
        } catch (IOException reset) {
            if (name != null) {
                report(LinkStatus.State.QUIT, name + " has quit.");
            }
        } catch (LinkException | RuntimeException | OutOfMemoryError failure) {
            String cause = Failure.of(failure).message();
            if (name == null) {
                report(
                        LinkStatus.State.WAITING,
                        "Something that is not a game connected, and was turned away. " + cause);
            } else {
                report(LinkStatus.State.FAILED, name + " was disconnected. " + cause);
            }
            sendError(game, cause);
        }
    }

    /** A game may be held up by loading just after it has connected. It gets no error, so it will connect again. */
    private Optional<Message> readHello(MessageReader reader) throws IOException, LinkException {
        try {
            Optional<Message> first = reader.next();
            if (first.isPresent() && !first.get().type().equals("hello")) {
                throw new LinkException(
                        "Its first message was " + Message.excerpt(first.get().type()) + ", and not \"hello\".");
            }
            return first;
        } catch (SocketTimeoutException silent) {
            report(LinkStatus.State.WAITING, "Something connected, but did not say hello. Still waiting for a game.");
            return Optional.empty();
        }
    }

    private void record(GameSession session, MessageReader reader) throws IOException, LinkException {
        LinkStatus playing = new LinkStatus(
                LinkStatus.State.CONNECTED, "Connected to " + session.game() + " in " + session.engine() + ".");
        LinkStatus stopped = new LinkStatus(LinkStatus.State.PAUSED, session.game() + " is paused.");
        report(playing);
        boolean hasStopped = false;
        while (true) {
            try {
                Optional<Message> message = reader.next();
                if (message.isEmpty()) {
                    return;
                }
                Optional<Recording> longer = session.accept(message.get());
                // Frames that were on their way still arrive after a pause is asked for.
                hasStopped = paused && (hasStopped || message.get().type().equals("paused"));
                report(hasStopped ? stopped : playing);
                if (longer.isPresent() && !server.isClosed()) {
                    latest = longer.get();
                    listener.recorded(longer.get());
                }
            } catch (SocketTimeoutException silent) {
                report(
                        LinkStatus.State.SILENT,
                        session.game() + " is not responding. It may be loading, stopped in a debugger, or hung.");
            }
        }
    }

    /** Closing a socket with unread input resets it, and the game might never get the message. So the input is drained. */
    private void sendError(Socket game, String cause) {
        JsonObject error = message("error");
        error.addProperty("message", cause);
        writing.execute(() -> write(game, error));
        try {
            byte[] unread = new byte[1 << 16];
            game.setSoTimeout(200);
            long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(1);
            int count = 0;
            while (count >= 0 && System.nanoTime() - end < 0) {
                count = game.getInputStream().read(unread);
            }
        } catch (IOException goneOrQuiet) {
            // Either way there is nothing left to read.
        }
    }

    private void report(LinkStatus.State state, String message) {
        report(new LinkStatus(state, message));
    }

    private void report(LinkStatus next) {
        if (!next.equals(status) && !server.isClosed()) {
            status = next;
            listener.statusChanged(next);
        }
    }

    /** Stops listening and disconnects the game, which plays on. */
    @Override
    public void close() {
        try {
            server.close();
            Socket game = socket;
            if (game != null) {
                game.close();
            }
        } catch (IOException alreadyBroken) {
            // A socket that fails to close is of no use to anyone either.
        }
        reading.close(Duration.ZERO);
        writing.close(Duration.ZERO);
    }
}
