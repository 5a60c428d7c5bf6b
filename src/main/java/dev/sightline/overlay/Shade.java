package dev.sightline.overlay;

/** How one grid cell is drawn: a colour, and a pattern that keeps the styles distinct for colour-blind users. */
public enum Shade {
    FREE(Ink.CELL_FREE, 0.09, Motif.PLAIN, "Free"),
    COVERED(Ink.CELL_COVERED, 0.42, Motif.HATCH, "Covered"),
    TIGHT(Ink.CELL_TIGHT, 0.2, Motif.DOT, "Too tight"),
    APART(Ink.REGION, 0.3, Motif.BARS, "Cut off"),
    APART_DARKER(Ink.REGION, 0.18, Motif.BARS, ""),
    APART_LIGHTER(Ink.REGION, 0.44, Motif.BARS, ""),
    OPEN(Ink.SEARCH_OPEN, 0.7, Motif.FRAME, "Open"),
    CLOSED(Ink.SEARCH_CLOSED, 0.28, Motif.PLAIN, "Closed"),
    GOAL(Ink.SEARCH_GOAL, 0.6, Motif.PLAIN, "Goal"),
    TAKES(Ink.FOOTPRINT, 0.55, Motif.HATCH, "Footprint"),
    TAKEN(Ink.FOOTPRINT_CLASH, 0.85, Motif.PLAIN, "Taken already");

    /** Which parts of a cell get its full colour. */
    public enum Motif {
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

    private final Ink ink;
    private final double opacity;
    private final Motif motif;
    private final String label;

    Shade(Ink ink, double opacity, Motif motif, String label) {
        this.ink = ink;
        this.opacity = opacity;
        this.motif = motif;
        this.label = label;
    }

    public Ink ink() {
        return ink;
    }

    public double opacity() {
        return opacity;
    }

    public Motif motif() {
        return motif;
    }

    /** Empty for a variant that the legend leaves out. */
    public String label() {
        return label;
    }
}
