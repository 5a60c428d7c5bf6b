package dev.sightline.io.link;

import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import dev.sightline.sim.Simulation;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** Records messages without a socket. They are written with single quotes. */
final class Transcript {
    final Queue<Recorder.SentEdit> sentEdits = new ConcurrentLinkedQueue<>();
    private final GameSession session;
    private Recording latest;
    private int tick;

    Transcript() throws LinkException {
        session = new GameSession(parse(FakeGame.HELLO), new AtomicInteger()::incrementAndGet, sentEdits);
    }

    static Transcript ofYard() throws LinkException {
        return new Transcript().send(FakeGame.yard().toArray(String[]::new));
    }

    private static Message parse(String message) throws LinkException {
        return Message.parse(message.replace('\'', '"'));
    }

    Transcript send(String... messages) throws LinkException {
        for (String message : messages) {
            latest = session.accept(parse(message)).orElse(latest);
        }
        return this;
    }

    Transcript frame(String keys) throws LinkException {
        return send("{'type': 'frame', 'tick': " + (1000 + tick++) + (keys.isEmpty() ? "" : ", ") + keys + "}");
    }

    Transcript frames(int count, String keys) throws LinkException {
        for (int i = 0; i < count; i++) {
            frame(keys);
        }
        return this;
    }

    Recording recording() {
        return latest;
    }

    Entity entity(String id) {
        return latest.scene().entity(id).orElseThrow();
    }

    Level level() {
        return Level.of(latest.scene(), latest.meshes());
    }

    World worldOn(int on) {
        Simulation simulation = new Simulation(level());
        return simulation.world(simulation.playTo(on, event -> {}));
    }

    List<String> notes() {
        return latest.scene().get(Scene.LINK).get(LinkSource.NOTES).stream()
                .map(ImportNote::text)
                .toList();
    }

    /** Each event of the whole recording, as its type and its tick. */
    List<String> events() {
        return eventsOf(latest.scene());
    }

    List<String> eventsOf(Scene scene) {
        List<String> events = new ArrayList<>();
        new Simulation(Level.of(scene, latest.meshes()))
                .playTo(latest.lastTick(), event -> events.add(event.type() + " " + event.tick()));
        return events;
    }
}
