package dev.sightline.io.clip;

import dev.sightline.io.FileException;
import dev.sightline.io.OutputFile;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;

/**
 * A range of ticks as frames that play at real speed. Each frame shows the latest tick at its own time, the first frame
 * shows the first tick, and the last frame the last. Immutable.
 */
public final class Clip {
    private static final double DEFAULT_SECONDS = 10;
    private static final double MAX_DEFAULT_FPS = 30;
    private static final int MAX_SIDE = 4096;

    /** The largest frame of H.264's level 5.2, beyond which few players go. */
    private static final PictureSize MAX_AREA = new PictureSize(4096, 2304);

    private static final int MAX_FRAMES = 18_000;
    private static final long MAX_PIXELS = 20_000_000_000L;

    /** Every tick up to the last has to be played. */
    private static final int MAX_TICK = 10_000_000;

    /** Keeps a frame that falls exactly on a tick from being rounded to its neighbour. */
    private static final double EPSILON = 1e-7;

    /** Draws ticks, which are asked for in rising order, as images of {@link BufferedImage#TYPE_INT_RGB}. */
    @FunctionalInterface
    public interface Frames {
        BufferedImage draw(int tick, Progress progress) throws FileException;
    }

    private final ClipFormat format;
    private final PictureSize askedSize;
    private final int from;
    private final int to;
    private final double tickRate;
    private final double fps;

    /** A clip from one tick to a later one, both included. It throws if the clip makes no sense or is too large. */
    public Clip(ClipFormat format, PictureSize size, int from, int to, double tickRate, double fps)
            throws CaptureException {
        this.format = format;
        askedSize = size;
        this.from = from;
        this.to = to;
        this.tickRate = tickRate;
        this.fps = fps;
        requireSensible();
        requireWithinLimits();
    }

    /** The highest rate up to 30 that gives each frame the same whole number of ticks, so that motion is even. */
    public static double defaultFps(double tickRate) {
        return Math.max(1, tickRate / Math.ceil(tickRate / MAX_DEFAULT_FPS));
    }

    /** The tick that comes ten seconds after another. */
    public static int defaultEnd(int from, double tickRate) {
        return (int) (from + Math.ceil(DEFAULT_SECONDS * tickRate));
    }

    private void requireSensible() throws CaptureException {
        if (to <= from) {
            throw new CaptureException(
                    "A clip must end after it starts, but this one goes from tick " + from + " to tick " + to + ".");
        }
        if (!(fps >= 1 && fps <= format.maxFps())) {
            throw new CaptureException(Phrases.capitalised(format.phrase()) + " can have from 1 to " + format.maxFps()
                    + " frames a second.");
        }
    }

    private void requireWithinLimits() throws CaptureException {
        if (size().longerSide() > MAX_SIDE || size().pixels() > MAX_AREA.pixels()) {
            throw new CaptureException("A clip of " + askedSize.label() + " is too large. It can have " + MAX_SIDE
                    + " pixels a side, and as many in all as " + MAX_AREA.label() + ".");
        }
        if (to > MAX_TICK) {
            throw new CaptureException(
                    String.format(Locale.ROOT, "A clip must end by tick %,d, but this one ends at %,d.", MAX_TICK, to));
        }
        long allowed = Math.min(MAX_FRAMES, MAX_PIXELS / size().pixels());
        if (frameCount() > allowed) {
            throw new CaptureException(String.format(
                    Locale.ROOT,
                    "This clip would have %,d frames, and one of %s can have %,d. Choose fewer ticks, or fewer frames a second.",
                    frameCount(),
                    size().label(),
                    allowed));
        }
    }

    public ClipFormat format() {
        return format;
    }

    /** The size of the frames, which {@link #sizeNote} explains if it is not the one asked for. */
    public PictureSize size() {
        return format.storedSize(askedSize);
    }

    public Optional<String> sizeNote() {
        return size().equals(askedSize)
                ? Optional.empty()
                : Optional.of("An MP4 needs even sides, so it is " + size().label() + " instead of " + askedSize.label()
                        + ".");
    }

    public int from() {
        return from;
    }

    public int to() {
        return to;
    }

    public double fps() {
        return fps;
    }

    public int frameCount() {
        return (int) (Math.ceil((to - from) * fps / tickRate - EPSILON) + 1);
    }

    /** How long it plays, with the last frame shown for as long as the others. */
    public double seconds() {
        return frameCount() / fps;
    }

    /** Such as "251 frames, 10.04 s". */
    public String describeLength() {
        return Phrases.count(frameCount(), "frame") + ", " + Numbers.rounded(seconds(), 2) + " s";
    }

    int tickOf(int frame) {
        return frame == frameCount() - 1 ? to : from + (int) (frame * tickRate / fps + EPSILON);
    }

    /** Draws and encodes one frame at a time, so memory does not grow with the clip's length. */
    public void write(Frames frames, OutputFile file, Progress progress) throws FileException {
        file.writeSeekable(channel -> {
            ClipEncoder encoder = switch (format) {
                case GIF -> new GifEncoder(channel, size(), fps);
                case MP4 -> new Mp4Encoder(channel, size(), fps);
            };
            encode(frames, encoder, progress);
            progress.report(1);
        });
    }

    private void encode(Frames frames, ClipEncoder encoder, Progress progress) throws IOException, FileException {
        int count = frameCount();
        int[] pixels = new int[size().width() * size().height()];
        for (int frame = 0; frame < count; frame++) {
            Progress stage = progress.stage((double) frame / count, (frame + 1.0) / count);
            stage.report(0);
            if (frame == 0 || tickOf(frame) != tickOf(frame - 1)) {
                frames.draw(tickOf(frame), stage)
                        .getRaster()
                        .getDataElements(0, 0, size().width(), size().height(), pixels);
            }
            encoder.add(pixels);
        }
        encoder.finish();
    }
}
