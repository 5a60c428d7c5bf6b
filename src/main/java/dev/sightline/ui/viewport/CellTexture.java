package dev.sightline.ui.viewport;

import static java.util.Objects.requireNonNull;

import dev.sightline.nav.CellRect;
import dev.sightline.nav.Grid;
import dev.sightline.overlay.Shade;
import dev.sightline.overlay.Sheet;
import dev.sightline.ui.model.Palette;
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
    private static final int LARGEST_SIDE = 1024;
    /** With fewer pixels per cell than this, patterns and the gaps between cells would only be noise. */
    private static final int PATTERNED = 6;

    private final Palette palette;

    CellTexture(Palette palette) {
        this.palette = palette;
    }

    /** An ARGB pixel with premultiplied alpha, as JavaFX's shader expects. */
    private int pixel(Shade shade, double strength) {
        Color color = palette.of(shade.ink());
        double alpha = 255 * Math.min(1, shade.opacity() * strength);
        return (int) alpha << 24
                | (int) (color.getRed() * alpha) << 16
                | (int) (color.getGreen() * alpha) << 8
                | (int) (color.getBlue() * alpha);
    }

    private Map<Shade, int[]> stamps(int side) {
        Map<Shade, int[]> stamps = new EnumMap<>(Shade.class);
        for (Shade shade : Shade.values()) {
            int[] stamp = new int[side * side];
            Arrays.setAll(stamp, index -> {
                int x = index % side;
                int y = index / side;
                return side < PATTERNED
                        ? pixel(shade, 1)
                        : pixel(
                                shade,
                                x == 0 || y == 0 ? 0.15 : shade.motif().strength((double) x / side, (double) y / side));
            });
            stamps.put(shade, stamp);
        }
        return stamps;
    }

    /** An image of one cell, {@code side} pixels square, for the legend. */
    Image sample(Shade shade, int side) {
        return image(requireNonNull(stamps(side).get(shade)), side);
    }

    /**
     * A top-down texture of a rectangle of cells, at the highest resolution that fits. {@code floorOf} gives
     * the node to show in each cell, or {@link Grid#NONE}.
     */
    Image plan(Sheet sheet, CellRect cells, IntUnaryOperator floorOf) {
        int across = cells.highI() - cells.lowI();
        int along = cells.highJ() - cells.lowJ();
        int side = Math.max(1, Math.min(24, LARGEST_SIDE / Math.max(across, along)));
        Map<Shade, int[]> stamps = stamps(side);
        int width = across * side;
        int[] pixels = new int[width * along * side];
        cells.forEach((i, j) -> {
            int node = floorOf.applyAsInt(sheet.grid().cell(i, j));
            int[] stamp = node == Grid.NONE ? null : stamps.get(sheet.at(node));
            for (int row = 0; stamp != null && row < side; row++) {
                System.arraycopy(
                        stamp,
                        row * side,
                        pixels,
                        ((j - cells.lowJ()) * side + row) * width + (i - cells.lowI()) * side,
                        side);
            }
        });
        return image(pixels, width);
    }

    /** A lookup texture with one pixel for each node, in rows of {@code width} pixels. */
    Image swatches(Sheet sheet, int[] nodes, int width) {
        Map<Shade, int[]> stamps = stamps(1);
        int[] pixels = new int[width * (nodes.length / width + 1)];
        for (int index = 0; index < nodes.length; index++) {
            int[] stamp = stamps.get(sheet.at(nodes[index]));
            pixels[index] = stamp == null ? 0 : stamp[0];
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
