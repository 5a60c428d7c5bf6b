package dev.sightline.io.link;

import dev.sightline.scene.ImportNote;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Takes the messages of one game that has said hello, and decides where each recording begins. Not thread-safe. */
final class GameSession {
    static final int PROTOCOL = 1;

    /** A frame that adds fewer colliders than this has spawned something, and has not built the level. */
    private static final int MIN_COLLIDERS_OF_A_LEVEL = 20;

    private final Scene settings;
    private final IntSupplier nextNumber;
    private final Queue<Recorder.SentEdit> sentEdits;
    private @Nullable GameLevel level;
    private @Nullable Recorder recorder;
    private @Nullable Recording latest;
    private long lastGameTick = -1;
    private int lastColliderCount;
    private long handledEdit;

    /** The queue is filled by another thread, in the order in which the edits are sent. */
    GameSession(Message hello, IntSupplier nextNumber, Queue<Recorder.SentEdit> sentEdits) throws LinkException {
        this.nextNumber = nextNumber;
        this.sentEdits = sentEdits;
        long protocol = hello.whole("protocol", 0, Integer.MAX_VALUE);
        if (protocol != PROTOCOL) {
            throw new LinkException(
                    "It speaks version " + protocol + " of the protocol, and this Sightline speaks version " + PROTOCOL
                            + ". Install the add-on again from this Sightline.");
        }
        double tickRate = Numbers.round(hello.number("tickRate"), 4);
        if (tickRate < 1 || tickRate > 1000) {
            throw hello.error("tickRate", "must be from 1 to 1000");
        }
        settings = Scene.SCHEMA
                .blank()
                .with(Scene.TICK_RATE, tickRate)
                .with(
                        Scene.LINK,
                        LinkSource.SCHEMA
                                .blank()
                                .with(LinkSource.ENGINE, hello.text("engine", "an unknown engine"))
                                .with(LinkSource.GAME, hello.text("game", "The game")));
    }

    String game() {
        return settings.get(Scene.LINK).get(LinkSource.GAME);
    }

    String engine() {
        return settings.get(Scene.LINK).get(LinkSource.ENGINE);
    }

    /** Takes a message, and returns the longer recording if it was a frame. */
    Optional<Recording> accept(Message message) throws LinkException {
        switch (message.type()) {
            case "level" -> {
                level = new GameLevel(message);
                recorder = null;
                lastGameTick = -1;
            }
            case "shape" -> level(message).defineShape(message);
            case "entity" -> level(message).declareEntity(message);
            case "remove" -> level(message).remove(message);
            case "watcher" -> level(message).declareWatcher(message);
            case "note" -> level(message).note(readNote(message));
            case "frame" -> {
                latest = record(message, level(message));
                return Optional.of(latest);
            }
            case "paused" -> {}
            default ->
                throw new LinkException(
                        "It sent a message of the unexpected type " + Message.excerpt(message.type()) + ".");
        }
        return Optional.empty();
    }

    private static ImportNote readNote(Message message) throws LinkException {
        boolean onlyInforms = message.text("kind", "").equals("information");
        return ImportNote.of(
                onlyInforms ? ImportNote.Kind.INFORMATION : ImportNote.Kind.LEFT_OUT, message.text("text"));
    }

    private GameLevel level(Message message) throws LinkException {
        if (level == null) {
            throw new LinkException("It sent a " + Message.excerpt(message.type()) + " message before any \"level\".");
        }
        return level;
    }

    private Recording record(Message frame, GameLevel current) throws LinkException {
        long tick = frame.whole("tick", 0, 1L << 53);
        if (tick <= lastGameTick) {
            throw frame.error("tick", "is " + tick + ", but must be above the last one, " + lastGameTick);
        }
        lastGameTick = tick;
        handledEdit = Math.max(handledEdit, frame.has("edit") ? frame.whole("edit", 0, 1L << 53) : 0);
        List<Recorder.SentEdit> handled = new ArrayList<>();
        while (!sentEdits.isEmpty() && sentEdits.element().number() <= handledEdit) {
            handled.add(sentEdits.remove());
        }
        GameLevel.Changes changes = current.endFrame(frame);
        if (recorder == null || hasJustLoaded(current.colliderCount())) {
            recorder = new Recorder(nextNumber.getAsInt(), current, settings, tick);
            changes = current.everything(changes);
        }
        lastColliderCount = current.colliderCount();
        return recorder.record(tick, changes, handled, handledEdit);
    }

    /**
     * Whether this frame has brought the level that the game was still loading or generating. The recording then starts
     * again, so that the level is its static scenery.
     */
    private boolean hasJustLoaded(int colliderCount) {
        return latest != null
                && !latest.isWorthKeeping()
                && (latest.hasColliders()
                        ? colliderCount - lastColliderCount >= Math.max(MIN_COLLIDERS_OF_A_LEVEL, lastColliderCount)
                        : colliderCount > 0);
    }
}
