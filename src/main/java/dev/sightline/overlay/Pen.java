package dev.sightline.overlay;

/** How a line is drawn. Its width is in pixels, at any distance. */
public record Pen(Ink ink, double width, double opacity, boolean dashed, Depth depth) {

    /** How a line is drawn where a surface is in front of it. */
    public enum Depth {
        HIDDEN_BEHIND,
        FAINT_BEHIND,
        ALWAYS_ON_TOP
    }

    public Pen wide(double pixels) {
        return new Pen(ink, pixels, opacity, dashed, depth);
    }

    public Pen faded(double share) {
        return new Pen(ink, width, share, dashed, depth);
    }

    public Pen dashes() {
        return new Pen(ink, width, opacity, true, depth);
    }

    public Pen xRay() {
        return new Pen(ink, width, opacity, dashed, Depth.FAINT_BEHIND);
    }

    public Pen onTop() {
        return new Pen(ink, width, opacity, dashed, Depth.ALWAYS_ON_TOP);
    }
}
