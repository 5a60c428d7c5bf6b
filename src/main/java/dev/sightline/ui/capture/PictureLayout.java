package dev.sightline.ui.capture;

import dev.sightline.io.clip.PictureSize;
import dev.sightline.ui.viewport.ViewTile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;

/**
 * How a picture of some size is drawn. The view is laid out at about the size of a window, and scaled to the picture, so
 * that labels, lines and the legend keep their proportions.
 */
public record PictureLayout(PictureSize size) {
    /** A larger picture is scaled up from this size. */
    private static final PictureSize SCALED_ABOVE = new PictureSize(1280, 720);

    /** A smaller picture is scaled down, but only as far as its words can be read. */
    private static final PictureSize SCALED_BELOW = new PictureSize(640, 360);

    private static final double MIN_SCALE = 0.75;

    /**
     * The scale is a multiple of one over this, and a tile's sides are multiples of it. A tile then covers a whole number
     * of pixels exactly, and neither blurs nor leaves a seam.
     */
    private static final int STEPS = 8;

    /** Tiles are far smaller than any graphics card's limit, so that drawing one does not hold up the window. */
    private static final int TILE_PIXELS = 1280;

    double scale() {
        double scale = Math.max(MIN_SCALE, Math.max(ratioTo(SCALED_ABOVE), Math.min(1, ratioTo(SCALED_BELOW))));
        return Math.floor(scale * STEPS) / STEPS;
    }

    private double ratioTo(PictureSize other) {
        return Math.min((double) size.width() / other.width(), (double) size.height() / other.height());
    }

    /** The view's width before it is scaled. */
    public double viewWidth() {
        return Math.ceil(size.width() / scale());
    }

    public double viewHeight() {
        return Math.ceil(size.height() / scale());
    }

    boolean hasRoomForLegend() {
        return viewWidth() >= 480 && viewHeight() >= 300;
    }

    boolean hasRoomForCaption() {
        return viewWidth() >= 200 && viewHeight() >= 120;
    }

    /** Says what is left out of a picture that is too small for it. */
    public Optional<String> omissionNote() {
        return hasRoomForLegend()
                ? Optional.empty()
                : Optional.of("At " + size.label() + " there is no room for the "
                        + (hasRoomForCaption() ? "legend." : "title, the tick or the legend."));
    }

    /** Tiles of one size that cover the view. Those at the right and the bottom may reach beyond it. */
    List<ViewTile> tiles() {
        int width = tileSide(viewWidth());
        int height = tileSide(viewHeight());
        List<ViewTile> tiles = new ArrayList<>();
        for (int top = 0; top * scale() < size.height(); top += height) {
            for (int left = 0; left * scale() < size.width(); left += width) {
                tiles.add(new ViewTile(new Rectangle2D(left, top, width, height), scale()));
            }
        }
        return tiles;
    }

    private int tileSide(double viewSide) {
        double count = Math.ceil(viewSide * scale() / TILE_PIXELS);
        return STEPS * (int) Math.ceil(viewSide / count / STEPS);
    }
}
