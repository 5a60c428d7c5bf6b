package dev.sightline.overlay;

/** How a line is drawn. Its width is in pixels, at any distance. */
public record LineStyle(GizmoColour gizmoColour, double width, double opacity, boolean dashed, DepthMode depthMode) {

    /** How a line is drawn where a surface is in front of it. */
    public enum DepthMode {
        HIDDEN_BEHIND,
        FAINT_BEHIND,
        ALWAYS_ON_TOP
    }

    public LineStyle withWidth(double pixels) {
        return new LineStyle(gizmoColour, pixels, opacity, dashed, depthMode);
    }

    public LineStyle withOpacity(double fraction) {
        return new LineStyle(gizmoColour, width, fraction, dashed, depthMode);
    }

    public LineStyle withDashes() {
        return new LineStyle(gizmoColour, width, opacity, true, depthMode);
    }

    public LineStyle xRay() {
        return new LineStyle(gizmoColour, width, opacity, dashed, DepthMode.FAINT_BEHIND);
    }

    public LineStyle onTop() {
        return new LineStyle(gizmoColour, width, opacity, dashed, DepthMode.ALWAYS_ON_TOP);
    }
}
