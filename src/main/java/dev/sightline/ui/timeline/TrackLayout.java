package dev.sightline.ui.timeline;

/**
 * Where the timeline puts its names, ticks and rows, in pixels. The rows share the height that there is, down to the
 * least in which a name can be read. Any that are left over are reached by scrolling.
 *
 * @param nameWidth the width of the column of names, where tick 0 is
 * @param horizon the tick at the right-hand end
 * @param comparing whether each row also shows the run before the last edit
 */
record TrackLayout(double width, double height, double nameWidth, int horizon, int trackCount, boolean comparing) {
    static final double RULER_HEIGHT = 18;
    private static final double MIN_ROW_HEIGHT = 13;
    private static final double MAX_ROW_HEIGHT = 34;
    private static final double MAX_COMPARING_ROW_HEIGHT = 44;
    private static final double RIGHT_MARGIN = 12;

    double rowHeight() {
        double even = Math.floor((height - RULER_HEIGHT) / Math.max(1, trackCount));
        return Math.max(MIN_ROW_HEIGHT, Math.min(comparing ? MAX_COMPARING_ROW_HEIGHT : MAX_ROW_HEIGHT, even));
    }

    /** How many whole rows fit. */
    int visibleRows() {
        return Math.max(1, (int) ((height - RULER_HEIGHT) / rowHeight()));
    }

    /** The top of a row, counted from the first one in view. */
    double top(int row) {
        return RULER_HEIGHT + row * rowHeight();
    }

    /** The row at a height, counted from the first one in view. It is negative on the ruler. */
    int rowAt(double y) {
        return (int) Math.floor((y - RULER_HEIGHT) / rowHeight());
    }

    double x(double tick) {
        return nameWidth + (width - nameWidth - RIGHT_MARGIN) * tick / horizon;
    }

    int tickAt(double x) {
        return (int) Math.max(0, Math.min(horizon, Math.round((x - nameWidth) / (x(1) - x(0)))));
    }
}
