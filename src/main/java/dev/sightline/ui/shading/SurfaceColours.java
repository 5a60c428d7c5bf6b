package dev.sightline.ui.shading;

import dev.sightline.ui.settings.Palette;
import dev.sightline.ui.settings.Palette.Surface;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/**
 * The colour of a surface by its height and by the light on it. A floor has its storey's tint, which ramps grade
 * between, and walls and cover take a little of it. A JavaFX mesh has no vertex colours, so one without a lightmap looks
 * its colours up in a ramp texture, in which u is the light and v is the height.
 */
public record SurfaceColours(boolean dark, Storeys storeys) {
    private static final int RAMP_WIDTH = 64;
    static final int RAMP_HEIGHT = 512;
    /** The texture repeats, so this fraction at each edge is left unused, lest filtering reach the opposite edge. */
    private static final double MARGIN = 1.0 / 16;

    /** A storey's height in metres, and the colour of its open floor. */
    public record Swatch(double height, Color colour) {}

    /** The storeys at or under a cutaway height, from the lowest up, for a legend. */
    public List<Swatch> swatches(double cut) {
        return storeys.heights().stream()
                .filter(height -> height <= cut)
                .map(height -> new Swatch(height, tint(Surface.FLOOR, height)))
                .toList();
    }

    /** The colour in full light. */
    public Color tint(Surface surface, double height) {
        Palette palette = Palette.standard(dark);
        double storey = storeys.storeyAt(height);
        int below = (int) Math.floor(storey);
        Color floor = palette.ofStorey(below).interpolate(palette.ofStorey(below + 1), storey - below);
        return switch (surface) {
            case FLOOR -> floor;
            case WALL -> palette.of(surface).interpolate(floor, 0.22);
            case PROP -> palette.of(surface).interpolate(floor, 0.1);
            default -> palette.of(surface);
        };
    }

    /** A tint as an opaque ARGB pixel, under a light from 0 to 1. Shade keeps more of its blue, as under a sky. */
    static int lit(Color tint, double light) {
        double shade = 1 - light;
        return 0xff << 24
                | (int) (255 * tint.getRed() * light + 0.5) << 16
                | (int) (255 * tint.getGreen() * (light + 0.04 * shade * light) + 0.5) << 8
                | (int) (255 * tint.getBlue() * (light + 0.2 * shade * light) + 0.5);
    }

    public static float u(double light) {
        return (float) withMargin(light);
    }

    public float v(double height) {
        return (float) withMargin((height - storeys.bottom()) / (storeys.top() - storeys.bottom()));
    }

    private static double withMargin(double fraction) {
        return MARGIN + (1 - 2 * MARGIN) * Math.max(0, Math.min(1, fraction));
    }

    private static double withoutMargin(int texel, int count) {
        return Math.max(0, Math.min(1, ((texel + 0.5) / count - MARGIN) / (1 - 2 * MARGIN)));
    }

    /** The tint of each row of the ramp. */
    List<Color> rampTints(Surface surface) {
        return IntStream.range(0, RAMP_HEIGHT)
                .mapToObj(row -> tint(
                        surface,
                        storeys.bottom() + withoutMargin(row, RAMP_HEIGHT) * (storeys.top() - storeys.bottom())))
                .toList();
    }

    /** The texture that {@link #u} and {@link #v} address. */
    public Image ramp(Surface surface) {
        List<Color> tints = rampTints(surface);
        int[] pixels = new int[RAMP_WIDTH * RAMP_HEIGHT];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = lit(tints.get(i / RAMP_WIDTH), withoutMargin(i % RAMP_WIDTH, RAMP_WIDTH));
        }
        return imageOf(pixels, RAMP_WIDTH);
    }

    static Image imageOf(int[] pixels, int width) {
        int height = pixels.length / width;
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        return image;
    }
}
