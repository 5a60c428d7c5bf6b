package dev.sightline.ui.model;

import dev.sightline.scene.Range;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Which tick is wanted, and whether time runs. */
public final class Playback {
    /** When the engine cannot keep up, time slows down instead of jumping further than this many seconds. */
    private static final double LONGEST_STRIDE = 0.25;

    private final IntegerProperty tick = new SimpleIntegerProperty();
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);
    private double owedTicks;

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

    public void toggle() {
        playing.set(!playing.get());
    }

    public void step(int ticks) {
        playing.set(false);
        seek(tick.get() + ticks);
    }

    public void reset() {
        playing.set(false);
        seek(0);
    }

    public void seek(int to) {
        owedTicks = 0;
        tick.set((int) Range.TICK.clamp(to, 1));
    }

    /** Lets real time pass. The tick moves on only when the last one asked for is on screen. */
    void elapse(double seconds, double tickRate, boolean caughtUp) {
        double ticksASecond = tickRate * speed.get();
        owedTicks = Math.min(owedTicks + seconds * ticksASecond, Math.max(1, LONGEST_STRIDE * ticksASecond));
        if (caughtUp && owedTicks >= 1) {
            int stride = (int) owedTicks;
            owedTicks -= stride;
            tick.set((int) Range.TICK.clamp((double) tick.get() + stride, 1));
        }
    }
}
