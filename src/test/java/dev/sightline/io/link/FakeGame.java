package dev.sightline.io.link;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.Future;

/**
 * Plays the game's side of the protocol. Messages are written with single quotes. Its yard has a floor, a wall along x = 3,
 * a guard at the origin who looks along +Z out to 10 m, and a player.
 */
public final class FakeGame implements AutoCloseable {
    public static final int GUARD = 3;
    public static final int PLAYER = 4;
    public static final String HELLO =
            "{'type': 'hello', 'protocol': 1, 'engine': 'Fake', 'game': 'Yard', 'tickRate': 50}";

    private final Socket socket;
    private final BufferedReader in;
    private int tick;

    /** Connects, and says nothing yet. */
    public FakeGame(int port) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(60_000);
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
    }

    /** Connects, and exchanges hellos. */
    public static FakeGame connect(int port) throws IOException {
        FakeGame game = new FakeGame(port).send(HELLO);
        game.receive();
        return game;
    }

    /** A port for a command that cannot tell its caller which one it took. */
    public static int freePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        }
    }

    /** Connects as soon as a command listens. The result is null if the command ends first. */
    public static FakeGame connect(int port, Future<?> command) throws IOException, InterruptedException {
        while (!command.isDone()) {
            try {
                return connect(port);
            } catch (ConnectException notYet) {
                Thread.sleep(10);
            }
        }
        return null;
    }

    /** The messages of the yard, with the player 5 m ahead of the guard. They end before the first frame. */
    public static List<String> yard() {
        return List.of(
                "{'type': 'level', 'name': 'Yard', 'layers': ['World', 'Player', 'Enemy']}",
                "{'type': 'shape', 'id': 1, 'kind': 'box', 'size': [40, 1, 40]}",
                "{'type': 'shape', 'id': 2, 'kind': 'box', 'size': [0.5, 3, 8]}",
                "{'type': 'shape', 'id': 3, 'kind': 'capsule', 'radius': 0.4, 'height': 1.8}",
                entity(1, "Floor", 0, -0.5, 0, 1, 1),
                entity(2, "Wall", 3, 1.5, 5, 1, 2),
                entity(GUARD, "Guard", 0, 0.9, 0, 4, 3),
                entity(PLAYER, "Player", 0, 0.9, 5, 2, 3),
                watcher(10));
    }

    public static String entity(int id, String name, double x, double y, double z, int layers, int shape) {
        return "{'type': 'entity', 'id': %s, 'name': '%s', 'pose': [%s, %s, %s, 0, 0, 0, 1], 'layers': %s, 'colliders': [{'shape': %s}]}"
                .formatted(id, name, x, y, z, layers, shape);
    }

    /** The guard's watcher, whose distance may be changed. */
    public static String watcher(double distance) {
        return ("{'type': 'watcher', 'id': 1, 'entity': 3, 'settings': {'method': 'rule', 'shape': 'cone', 'angle': 120,"
                        + " 'distance': %s, 'blockMask': 1, 'targets': [4]}, 'properties': {'distance': {'name': 'view_range', 'value': %s}}}")
                .formatted(distance, distance);
    }

    /** The keys of a frame that put the player somewhere, and give the guard's verdict. */
    public static String playerAt(double x, double z, boolean seen) {
        return "'poses': [4, %s, 0.9, %s, 0, 0, 0, 1], 'verdicts': [1, 4, %s]".formatted(x, z, seen ? 1 : 0);
    }

    public FakeGame sendYard() throws IOException {
        return send(yard().toArray(String[]::new));
    }

    public FakeGame send(String... messages) throws IOException {
        socket.getOutputStream()
                .write((String.join("\n", messages).replace('\'', '"') + "\n").getBytes(StandardCharsets.UTF_8));
        return this;
    }

    /** Sends the next frame, with any further keys. */
    public FakeGame frame(String keys) throws IOException {
        return send("{'type': 'frame', 'tick': " + tick++ + (keys.isEmpty() ? "" : ", ") + keys + "}");
    }

    /** Waits for Sightline's next message. It is null once Sightline has closed the connection. */
    public JsonObject receive() throws IOException {
        String line = in.readLine();
        return line == null ? null : JsonParser.parseString(line).getAsJsonObject();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
