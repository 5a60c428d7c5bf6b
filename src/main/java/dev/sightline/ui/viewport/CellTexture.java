package dev.sightline.ui.viewport;

import static java.util.Objects.requireNonNull;

import dev.sightline.nav.CellRect;
import dev.sightline.nav.Grid;
import dev.sightline.overlay.CellOverlay;
import dev.sightline.overlay.CellStyle;
import dev.sightline.ui.settings.Palette;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/** Rasterises the cell styles of a cell overlay into textures. */
final class CellTexture {
    private static final int MAX_TEXTURE_SIZE = 1024;
    /** With fewer pixels per cell than this, patterns and the gaps between cells would only be noise. */
    private static final int MIN_PATTERN_PIXELS = 6;

    private final Palette palette;

    CellTexture(Palette palette) {
        this.palette = palette;
    }

    /** An ARGB pixel with premultiplied alpha, as JavaFX's shader expects. */
    private int pixel(CellStyle style, double strength) {
        Color color = palette.of(style.gizmoColour());
        double alpha = 255 * Math.min(1, style.opacity() * strength);
        return (int) alpha << 24
                | (int) (color.getRed() * alpha) << 16
                | (int) (color.getGreen() * alpha) << 8
                | (int) (color.getBlue() * alpha);
    }

    private Map<CellStyle, int[]> cellPatterns(int side) {
        Map<CellStyle, int[]> patterns = new EnumMap<>(CellStyle.class);
        for (CellStyle style : CellStyle.values()) {
            int[] pattern = new int[side * side];
            Arrays.setAll(pattern, index -> {
                int x = index % side;
                int y = index / side;
                return side < MIN_PATTERN_PIXELS
                        ? pixel(style, 1)
                        : pixel(
                                style,
                                x == 0 || y == 0
                                        ? 0.15
                                        : style.pattern().strength((double) x / side, (double) y / side));
            });
            patterns.put(style, pattern);
        }
        return patterns;
    }

    /** An image of one cell, {@code side} pixels square, for the legend. */
    Image sample(CellStyle style, int side) {
        return image(requireNonNull(cellPatterns(side).get(style)), side);
    }

    /**
     * A top-down texture of a rectangle of cells, at the highest resolution that fits. {@code floorOf} gives
     * the node to show in each cell, or {@link Grid#NONE}.
     */
    Image planeTexture(CellOverlay overlay, CellRect cells, IntUnaryOperator floorOf) {
        int columns = cells.highI() - cells.lowI();
        int rows = cells.highJ() - cells.lowJ();
        int side = Math.max(1, Math.min(24, MAX_TEXTURE_SIZE / Math.max(columns, rows)));
        Map<CellStyle, int[]> patterns = cellPatterns(side);
        int width = columns * side;
        int[] pixels = new int[width * rows * side];
        cells.forEach((i, j) -> {
            int node = floorOf.applyAsInt(overlay.grid().cell(i, j));
            int[] pattern = node == Grid.NONE ? null : patterns.get(overlay.styleAt(node));
            for (int row = 0; pattern != null && row < side; row++) {
                System.arraycopy(
                        pattern,
                        row * side,
                        pixels,
                        ((j - cells.lowJ()) * side + row) * width + (i - cells.lowI()) * side,
                        side);
            }
        });
        return image(pixels, width);
    }

    /** A lookup texture with one pixel for each node, in rows of {@code width} pixels. */
    Image nodeColours(CellOverlay overlay, int[] nodes, int width) {
        Map<CellStyle, int[]> patterns = cellPatterns(1);
        int[] pixels = new int[width * (nodes.length / width + 1)];
        for (int index = 0; index < nodes.length; index++) {
            int[] pattern = patterns.get(overlay.styleAt(nodes[index]));
            pixels[index] = pattern == null ? 0 : pattern[0];
        }
        return image(pixels, width);
    }

    private static Image image(int[] pixels, int width) {
        WritableImage image = new WritableImage(width, pixels.length / width);
        image.getPixelWriter()
                .setPixels(0, 0, width, pixels.length / width, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        return image;
    }
}
