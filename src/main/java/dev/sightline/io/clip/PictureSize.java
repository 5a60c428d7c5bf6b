package dev.sightline.io.clip;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size of a picture, or of a clip's frames, in pixels. */
public record PictureSize(int width, int height) {
    public static final int MIN_SIDE = 16;
    public static final int MAX_SIDE = 16_384;

    private static final Pattern TEXT = Pattern.compile("\\s*(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})\\s*");

    /** Reads text such as "1280x720". Empty if it is anything else, or if a side is outside the limits. */
    public static Optional<PictureSize> parse(String text) {
        Matcher sides = TEXT.matcher(text);
        return Optional.of(sides)
                .filter(Matcher::matches)
                .map(match -> new PictureSize(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2))))
                .filter(size -> Math.min(size.width, size.height) >= MIN_SIDE && size.longerSide() <= MAX_SIDE);
    }

    /** Completes the words "it must be". */
    public static String describeValid() {
        return "like 1280x720, each side from " + MIN_SIDE + " to " + MAX_SIDE;
    }

    public long pixels() {
        return (long) width * height;
    }

    int longerSide() {
        return Math.max(width, height);
    }

    /** Refuses a picture that would take more than half of the given memory, since it is held whole. */
    public void requireFitsIn(long memoryBytes) throws CaptureException {
        long needed = 2 * Integer.BYTES * pixels();
        if (needed > memoryBytes) {
            throw new CaptureException("A picture of " + label() + " needs " + (needed >> 20)
                    + " MB of memory, and Java was given " + (memoryBytes >> 20)
                    + " MB. Choose a smaller size, or start Java with a larger -Xmx.");
        }
    }

    /** Such as "1280 × 720". */
    public String label() {
        return width + " × " + height;
    }
}
