package dev.sightline.ui.profiler;

import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;

/** Frames a second over the latest stretch of steady drawing. A window that stands still draws nothing, and has no rate. */
final class FrameRate {
    /** A longer wait for a frame is a pause, and not a slow frame. */
    private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(700);

    private static final long STRETCH = TimeUnit.MILLISECONDS.toNanos(500);
    private static final int LEAST_FRAMES = 4;

    private long first;
    private long last;
    private int frames = -1;

    void pause() {
        frames = -1;
    }

    /** Notes a frame at a time in nanoseconds, and gives the rate if a stretch has ended with it. */
    OptionalDouble frameAt(long now) {
        boolean paused = frames < 0 || now - last > PAUSE;
        last = now;
        frames++;
        OptionalDouble rate = !paused && now - first >= STRETCH && frames >= LEAST_FRAMES
                ? OptionalDouble.of(frames * 1e9 / (now - first))
                : OptionalDouble.empty();
        if (paused || rate.isPresent()) {
            first = now;
            frames = 0;
        }
        return rate;
    }
}
