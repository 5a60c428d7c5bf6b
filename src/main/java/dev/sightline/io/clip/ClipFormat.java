package dev.sightline.io.clip;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The file formats of a clip. */
public enum ClipFormat {
    /** Browsers slow a frame of less than two hundredths of a second down to a tenth, so 50 a second is the most. */
    GIF(".gif", "a GIF", 50),
    MP4(".mp4", "an MP4", 60);

    private final String extension;
    private final String phrase;
    private final int maxFps;

    ClipFormat(String extension, String phrase, int maxFps) {
        this.extension = extension;
        this.phrase = phrase;
        this.maxFps = maxFps;
    }

    /** The format that a file's extension stands for, in any letter case. */
    public static Optional<ClipFormat> of(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith(format.extension))
                .findFirst();
    }

    /** With its dot. */
    public String extension() {
        return extension;
    }

    String phrase() {
        return phrase;
    }

    int maxFps() {
        return maxFps;
    }

    /** An MP4 keeps one colour for each 2 × 2 pixels, so an odd side gains a pixel. */
    PictureSize storedSize(PictureSize size) {
        return this == MP4 ? new PictureSize(size.width() + size.width() % 2, size.height() + size.height() % 2) : size;
    }
}
