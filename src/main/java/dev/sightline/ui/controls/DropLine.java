package dev.sightline.ui.controls;

import javafx.scene.layout.Region;

/** The line that shows the gap in which something that is dragged will land. Its parent does not lay it out. */
public final class DropLine extends Region {
    private static final double THICKNESS = 2;

    public DropLine() {
        getStyleClass().add("drop-line");
        setManaged(false);
        setMouseTransparent(true);
        setVisible(false);
    }

    /** Shows the gap between two rows. */
    public void showHorizontal(double x, double y, double length) {
        resizeRelocate(x, y - THICKNESS / 2, Math.max(0, length), THICKNESS);
        setVisible(true);
    }

    /** Shows the gap between two items of a row. */
    public void showVertical(double x, double y, double length) {
        resizeRelocate(x - THICKNESS / 2, y, THICKNESS, length);
        setVisible(true);
    }
}
