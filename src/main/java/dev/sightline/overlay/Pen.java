package dev.sightline.overlay;

/**
 * How a line is drawn.
 *
 * @param width in pixels, at any distance
 * @param throughWalls whether its hidden stretches still show faintly
 */
public record Pen(Ink ink, double width, double opacity, boolean dashed, boolean throughWalls) {

    public Pen wide(double pixels) {
        return new Pen(ink, pixels, opacity, dashed, throughWalls);
    }

    public Pen faded(double share) {
        return new Pen(ink, width, share, dashed, throughWalls);
    }

    public Pen dashes() {
        return new Pen(ink, width, opacity, true, throughWalls);
    }

    public Pen xRay() {
        return new Pen(ink, width, opacity, dashed, true);
    }
}
