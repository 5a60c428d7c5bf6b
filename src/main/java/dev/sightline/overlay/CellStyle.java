package dev.sightline.overlay;

/** How one grid cell is drawn: a colour, and a pattern that keeps the styles distinct for colour-blind users. */
public enum CellStyle {
    FREE(GizmoColour.CELL_FREE, 0.09, CellPattern.PLAIN, "Free"),
    COVERED(GizmoColour.CELL_COVERED, 0.42, CellPattern.HATCH, "Covered"),
    TIGHT(GizmoColour.CELL_TIGHT, 0.2, CellPattern.DOT, "Too tight"),
    CUT_OFF(GizmoColour.REGION, 0.3, CellPattern.BARS, "Cut off"),
    CUT_OFF_DARKER(GizmoColour.REGION, 0.18, CellPattern.BARS, ""),
    CUT_OFF_LIGHTER(GizmoColour.REGION, 0.44, CellPattern.BARS, ""),
    OPEN(GizmoColour.SEARCH_OPEN, 0.7, CellPattern.FRAME, "Open"),
    CLOSED(GizmoColour.SEARCH_CLOSED, 0.28, CellPattern.PLAIN, "Closed"),
    GOAL(GizmoColour.SEARCH_GOAL, 0.6, CellPattern.PLAIN, "Goal"),
    FOOTPRINT(GizmoColour.FOOTPRINT, 0.55, CellPattern.HATCH, "Footprint"),
    FOOTPRINT_CONFLICT(GizmoColour.FOOTPRINT_CLASH, 0.85, CellPattern.PLAIN, "Taken already");

    /** Which parts of a cell get its full colour. */
    public enum CellPattern {
        PLAIN,
        HATCH,
        DOT,
        BARS,
        FRAME;

        /** The factor on the opacity at a point in the cell. {@code u} and {@code v} each run from 0 to 1. */
        public double strength(double u, double v) {
            double fromCenter = Math.max(Math.abs(u - 0.5), Math.abs(v - 0.5));
            return switch (this) {
                case PLAIN -> 1;
                case HATCH -> (u + v) % 0.5 < 0.25 ? 1 : 0.55;
                case DOT -> fromCenter < 0.1 ? 2 : 0.6;
                case BARS -> v % 0.5 < 0.25 ? 1 : 0.6;
                case FRAME -> fromCenter > 0.32 ? 1.2 : 0.6;
            };
        }
    }

    private final GizmoColour gizmoColour;
    private final double opacity;
    private final CellPattern pattern;
    private final String label;

    CellStyle(GizmoColour gizmoColour, double opacity, CellPattern pattern, String label) {
        this.gizmoColour = gizmoColour;
        this.opacity = opacity;
        this.pattern = pattern;
        this.label = label;
    }

    public GizmoColour gizmoColour() {
        return gizmoColour;
    }

    public double opacity() {
        return opacity;
    }

    public CellPattern pattern() {
        return pattern;
    }

    /** Empty for a variant that the legend leaves out. */
    public String label() {
        return label;
    }
}
