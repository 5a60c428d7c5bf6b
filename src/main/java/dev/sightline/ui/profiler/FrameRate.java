package dev.sightline.ui.profiler;

import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;

/**
 * Measures frames per second over successive windows of at least half a second of continuous rendering. An idle editor
 * renders nothing, so pauses are left out.
 */
final class FrameRate {
    /** A longer gap between frames counts as a pause rather than a slow frame. */
    private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(700);

    private static final long STRETCH = TimeUnit.MILLISECONDS.toNanos(500);
    private static final int LEAST_FRAMES = 4;

    private long first;
    private long last;
    private int frames = -1;

    void pause() {
        frames = -1;
    }

    /** Records a frame at a time in nanoseconds, and returns the rate if that frame completes a window. */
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
