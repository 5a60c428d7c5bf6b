package dev.sightline.ui.profiler;

import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;

/**
 * Measures frames per second over successive windows of at least half a second of continuous rendering. An idle editor
 * renders nothing, so pauses are left out.
 */
final class FrameRate {
    /** A longer gap between frames counts as a pause rather than a slow frame. */
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(700);

    private static final long WINDOW_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final int MIN_FRAMES = 4;

    private long windowStart;
    private long lastFrameTime;
    private int frames = -1;

    void pause() {
        frames = -1;
    }

    /** Records a frame at a time in nanoseconds, and returns the rate if that frame completes a window. */
    OptionalDouble recordFrame(long now) {
        boolean paused = frames < 0 || now - lastFrameTime > PAUSE_NANOS;
        lastFrameTime = now;
        frames++;
        OptionalDouble rate = !paused && now - windowStart >= WINDOW_NANOS && frames >= MIN_FRAMES
                ? OptionalDouble.of(frames * 1e9 / (now - windowStart))
                : OptionalDouble.empty();
        if (paused || rate.isPresent()) {
            windowStart = now;
            frames = 0;
        }
        return rate;
    }
}
