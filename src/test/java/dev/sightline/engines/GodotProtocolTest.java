package dev.sightline.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Speaks the protocol to the add-on in real Godot, message by message, including what Sightline would never send. */
@EnabledIfEnvironmentVariable(named = "GODOT", matches = ".+", disabledReason = "GODOT does not name a Godot 4")
class GodotProtocolTest {
    private static final String PAUSE = "{'type': 'pause', 'paused': true}";
    private static final String RESUME = "{'type': 'pause', 'paused': false}";

    @TempDir
    Path folder;

    /** Sightline's end of one connection. */
    private static final class Peer implements AutoCloseable {
        private final Socket socket;
        private final BufferedReader reader;

        Peer(ServerSocket server) throws IOException {
            socket = server.accept();
            socket.setSoTimeout(server.getSoTimeout());
            reader = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            until("hello");
            send("{'type': 'hello', 'protocol': 1}");
        }

        void send(String json) throws IOException {
            socket.getOutputStream().write((json.replace('\'', '"') + "\n").getBytes(UTF_8));
        }

        /** The messages up to and including the first that passes the test. */
        List<JsonObject> until(Predicate<JsonObject> test) throws IOException {
            List<JsonObject> messages = new ArrayList<>();
            long began = System.nanoTime();
            do {
                assertThat(System.nanoTime() - began).isLessThan(GodotProcess.PATIENCE.toNanos());
                String line = Objects.requireNonNull(reader.readLine(), "Godot closed the connection");
                messages.add(JsonParser.parseString(line).getAsJsonObject());
            } while (!test.test(last(messages)));
            return messages;
        }

        List<JsonObject> until(String type) throws IOException {
            return until(message -> is(message, type));
        }

        List<JsonObject> frames(int count) throws IOException {
            List<JsonObject> frames = new ArrayList<>();
            while (frames.size() < count) {
                frames.add(last(until("frame")));
            }
            return frames;
        }

        /** Returns what is sent about that watcher before the edit is acknowledged. */
        List<JsonObject> set(int edit, int watcher, String setting, String value) throws IOException {
            send("{'type': 'set', 'edit': %d, 'watcher': %d, 'setting': '%s', 'value': %s}"
                    .formatted(edit, watcher, setting, value));
            List<JsonObject> messages = until(message -> message.has("edit"));
            assertThat(last(messages).get("edit").getAsInt()).isEqualTo(edit);
            return ofType(messages, "watcher").stream()
                    .filter(sent -> sent.get("id").getAsInt() == watcher)
                    .toList();
        }

        @Override
        public void close() throws IOException {
            socket.close();
        }
    }

    @Test
    void pauseStopsTheGameAndAStepPlaysOneTick() throws Exception {
        try (ServerSocket server = listen();
                GodotProcess godot = GodotProject.demo(folder).start(server.getLocalPort(), List.of())) {
            try (Peer peer = new Peer(server)) {
                peer.frames(5);
                peer.send(PAUSE);
                peer.until("paused");
                assertThat(peer.until("paused")).hasSize(1);

                peer.send("{'type': 'step'}");
                JsonObject step = last(peer.frames(1));
                assertThat(step.keySet()).contains("poses", "verdicts");
                assertThat(peer.until("paused")).hasSize(1);

                peer.send(RESUME);
                assertThat(last(peer.frames(1)).get("tick").getAsInt())
                        .isEqualTo(step.get("tick").getAsInt() + 1);
                peer.send(PAUSE);
                peer.until("paused");
            }
            // The game plays on when Sightline goes, and sends everything again when it comes back.
            try (Peer peer = new Peer(server)) {
                assertThat(ofType(peer.until("frame"), "watcher")).hasSize(3);
                assertThat(peer.frames(5)).allMatch(frame -> frame.has("poses"));
            }
            assertThat(godot.output()).isEmpty();
        }
    }

    @Test
    void aGameThatPausedItselfSendsFramesAndStaysPaused() throws Exception {
        try (ServerSocket server = listen();
                GodotProcess godot =
                        bare().start(server.getLocalPort(), GodotProject.driven("scene=res://tests/menu.gd"));
                Peer peer = new Peer(server)) {
            peer.until(message -> message.has("poses"));
            peer.frames(20);
            peer.send(PAUSE);
            peer.until("paused");
            peer.send("{'type': 'step'}");
            peer.frames(1);
            peer.send(RESUME);

            assertThat(peer.frames(20)).noneMatch(frame -> frame.has("poses"));
            assertThat(godot.output()).isEmpty();
        }
    }

    @Test
    void onlyDeclaredPropertiesAreSetAndInTheGamesUnits() throws Exception {
        try (ServerSocket server = listen();
                GodotProcess godot =
                        bare().start(server.getLocalPort(), GodotProject.driven("scene=res://tests/watchers.gd"))) {
            try (Peer peer = new Peer(server)) {
                JsonObject units = last(peer.until(message -> message.toString().contains("whole_range")));
                int id = units.get("id").getAsInt();
                assertThat(units.getAsJsonObject("properties").keySet()).containsExactly("distance", "angle");
                peer.send(PAUSE);
                peer.until("paused");

                assertThat(peer.set(1, id, "health", "1")).isEmpty();
                assertThat(peer.set(2, id, "whole_range", "1")).isEmpty();
                assertThat(peer.set(3, id, "halfHeight", "1")).isEmpty();
                assertThat(peer.set(4, id, "nearRadius", "1")).isEmpty();
                assertThat(peer.set(5, id, "distance", "'far'")).isEmpty();
                assertThat(peer.set(6, 999, "distance", "1")).isEmpty();
                assertThat(valueOf(peer.set(7, id, "distance", "11.7"), "distance"))
                        .isEqualTo(12);
                assertThat(valueOf(peer.set(8, id, "angle", "180"), "angle")).isBetween(1.57079, 1.5708);
            }
            godot.awaitExit();
            assertThat(godot.output()).contains("Health: 100.0").noneMatch(line -> line.contains("SCRIPT ERROR"));
        }
    }

    @Test
    void anErrorIsShownToTheDeveloper() throws Exception {
        try (ServerSocket server = listen();
                GodotProcess godot = GodotProject.demo(folder).start(server.getLocalPort(), GodotProject.driven());
                Peer peer = new Peer(server)) {
            peer.frames(1);
            peer.send("{'type': 'error', 'message': 'The level is too large.'}");
            godot.awaitExit();

            assertThat(godot.output())
                    .contains(
                            "ERROR: Sightline: The level is too large. The link stays closed until the game is restarted.");
        }
    }

    @Test
    void withNobodyListeningTheGamePlaysAndPrintsNothing() throws Exception {
        // A socket that is bound but does not listen keeps every other program off the port.
        try (Socket reserved = new Socket()) {
            reserved.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            List<String> arguments = List.of("--fixed-fps", "60", "--quit-after", "3000");
            try (GodotProcess godot = GodotProject.demo(folder).start(reserved.getLocalPort(), arguments)) {
                godot.awaitExit();

                assertThat(godot.output()).isEmpty();
                assertThat(godot.process().exitValue()).isZero();
            }
        }
    }

    private GodotProject bare() throws IOException {
        return GodotProject.bare(folder, "GodotPhysics3D");
    }

    private static ServerSocket listen() throws IOException {
        ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        server.setSoTimeout((int) GodotProcess.PATIENCE.toMillis());
        return server;
    }

    private static double valueOf(List<JsonObject> watchers, String setting) {
        assertThat(watchers).hasSize(1);
        return last(watchers)
                .getAsJsonObject("properties")
                .getAsJsonObject(setting)
                .get("value")
                .getAsDouble();
    }

    private static boolean is(JsonObject message, String type) {
        return message.get("type").getAsString().equals(type);
    }

    private static List<JsonObject> ofType(List<JsonObject> messages, String type) {
        return messages.stream().filter(message -> is(message, type)).toList();
    }

    private static JsonObject last(List<JsonObject> messages) {
        return messages.get(messages.size() - 1);
    }
}
