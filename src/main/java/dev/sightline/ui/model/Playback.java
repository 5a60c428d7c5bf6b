package dev.sightline.ui.model;

import dev.sightline.engine.TimelineRequest;
import dev.sightline.replay.Breakpoint;
import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The playback state: the current tick, the speed, the loop and the breakpoints. */
public final class Playback {
    /** Time makes up for slow pictures by up to this many seconds. A longer gap means that the computer was asleep. */
    private static final double MAX_STEP_SECONDS = 5;

    /**
     * The same if the ticks themselves cannot be played at the chosen speed. Each step would then take longer than the one
     * before, so time has to slow down.
     */
    private static final double MAX_OVERLOADED_STEP_SECONDS = 0.25;
    /** The timeline grows in pages of this many seconds, to hold the furthest tick visited. */
    private static final double TIMELINE_SECONDS = 30;

    private static final int MAX_TICKS_PER_PAGE = 10_000;

    /** From one tick to a later one, both included. */
    public record Loop(int from, int to) {}

    private final IntegerProperty tick = new SimpleIntegerProperty();
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);
    private final ObjectProperty<Optional<Loop>> loop = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Set<Breakpoint>> breakpoints = new SimpleObjectProperty<>(Set.of());
    private final BooleanProperty timelineOpen = new SimpleBooleanProperty();
    private final IntegerProperty furthest = new SimpleIntegerProperty();
    private final BooleanProperty following = new SimpleBooleanProperty();
    private double accumulatedTicks;
    private int previousTick;

    /** The last tick of a recording. While that is live, no later tick can be shown. */
    private int lastRecorded = Integer.MAX_VALUE;

    private boolean live;

    public Playback() {
        // Breakpoints count only while time runs, so that an edit while paused stays on its tick.
        playing.addListener((property, was, now) -> {
            previousTick = tick.get();
            accumulatedTicks = 0;
            following.set(false);
        });
        loop.addListener((property, before, now) -> following.set(following.get() && now.isEmpty()));
    }

    public ReadOnlyIntegerProperty tickProperty() {
        return tick;
    }

    public int tick() {
        return tick.get();
    }

    public BooleanProperty playingProperty() {
        return playing;
    }

    public ObjectProperty<Double> speedProperty() {
        return speed;
    }

    public ObjectProperty<Optional<Loop>> loopProperty() {
        return loop;
    }

    public ObjectProperty<Set<Breakpoint>> breakpointsProperty() {
        return breakpoints;
    }

    public BooleanProperty timelineOpenProperty() {
        return timelineOpen;
    }

    /** The timeline's last tick. */
    public int horizon(double tickRate) {
        int length = (int) Math.max(10, Math.min(MAX_TICKS_PER_PAGE, TIMELINE_SECONDS * tickRate));
        return length * Math.max(1, (furthest.get() + length - 1) / length);
    }

    /** Makes the timeline reach at least this far. */
    public void extendTo(int last) {
        furthest.set(Math.max(furthest.get(), last));
    }

    /** The furthest tick that has been shown or recorded. */
    public ReadOnlyIntegerProperty furthestProperty() {
        return furthest;
    }

    /** Whether the tick keeps to the newest one of a live recording. */
    public ReadOnlyBooleanProperty followingProperty() {
        return following;
    }

    /** Says where a recording ends, and whether a game is still adding to it. */
    public void recordedTo(int last, boolean isLive) {
        lastRecorded = last;
        live = isLive;
        extendTo(last);
        if (following.get() && last > tick.get()) {
            move(tick.get(), last);
        }
        if (following.get() && !live) {
            playing.set(false);
        }
    }

    /** Jumps to the newest tick of a live recording, past any breakpoints, and follows it from there. */
    public void goLive() {
        if (live && !following.get()) {
            loop.set(Optional.empty());
            playing.set(true);
            following.set(true);
            move(lastRecorded, lastRecorded);
        }
    }

    TimelineRequest query(double tickRate, Scene baseline) {
        return new TimelineRequest(
                tick.get(), previousTick, breakpoints.get(), timelineOpen.get() ? horizon(tickRate) : 0, baseline);
    }

    public void toggle() {
        playing.set(!playing.get());
    }

    public void step(int ticks) {
        pauseAt(tick.get() + ticks);
    }

    public void reset() {
        pauseAt(0);
    }

    /** Returns to the state of a newly opened scene. */
    void restart() {
        reset();
        furthest.set(0);
        lastRecorded = Integer.MAX_VALUE;
        live = false;
        loop.set(Optional.empty());
        breakpoints.set(Set.of());
    }

    public void pauseAt(int to) {
        playing.set(false);
        accumulatedTicks = 0;
        move(to, to);
    }

    private void move(int from, double to) {
        int next = (int) Range.TICK.clamp(live ? Math.min(to, lastRecorded) : to, 1);
        previousTick = Math.max(-1, from);
        extendTo(next);
        tick.set(next);
    }

    /**
     * Advances by some seconds of real time. The tick moves on only when the last one asked for is on screen, and then by all
     * the time that has passed, so slow drawing costs pictures and not time.
     *
     * @param secondsPerTick how long the engine takes to play a tick
     */
    void advance(double seconds, double tickRate, double secondsPerTick, boolean caughtUp) {
        double ticksPerSecond = tickRate * speed.get();
        double maxStep = secondsPerTick * ticksPerSecond < 1 ? MAX_STEP_SECONDS : MAX_OVERLOADED_STEP_SECONDS;
        accumulatedTicks = following.get()
                ? 0
                : Math.min(accumulatedTicks + seconds * ticksPerSecond, Math.max(1, maxStep * ticksPerSecond));

        if (!caughtUp || accumulatedTicks < 1) {
            return;
        }
        int ticks = (int) accumulatedTicks;
        accumulatedTicks -= ticks;
        Loop range = loop.get().orElse(new Loop(0, Integer.MAX_VALUE));
        if (tick.get() < range.from() || tick.get() >= range.to()) {
            move(range.from() - 1, range.from());
        } else if (loop.get().isEmpty() && lastRecorded - tick.get() <= ticks && (live || tick.get() < lastRecorded)) {
            reachEndOfRecording();
        } else {
            move(tick.get(), Math.min(range.to(), (double) tick.get() + ticks));
        }
    }

    /** A live recording is followed from here. Any other pauses on its last tick, and plays beyond it if asked again. */
    private void reachEndOfRecording() {
        playing.set(live);
        following.set(live);
        move(tick.get(), lastRecorded);
    }
}
