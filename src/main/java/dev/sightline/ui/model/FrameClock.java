package dev.sightline.ui.model;

import java.util.function.DoubleConsumer;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableValue;

/** Calls a listener on every frame while it runs, with the seconds that have passed since the last. */
public final class FrameClock extends AnimationTimer {
    private final DoubleConsumer onFrame;
    private long last;

    public FrameClock(DoubleConsumer onFrame) {
        this.onFrame = onFrame;
    }

    /** Runs whenever the condition holds. */
    public FrameClock whileTrue(ObservableValue<Boolean> condition) {
        condition.addListener((property, was, runs) -> {
            if (runs) {
                start();
            } else {
                stop();
            }
        });
        return this;
    }

    @Override
    public void start() {
        last = System.nanoTime();
        super.start();
    }

    @Override
    public void handle(long pulse) {
        long now = System.nanoTime();
        double seconds = (now - last) / 1e9;
        last = now;
        onFrame.accept(seconds);
    }
}
