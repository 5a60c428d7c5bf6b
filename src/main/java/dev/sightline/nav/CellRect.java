package dev.sightline.nav;

/** A rectangle of grid cells, from the low corner up to, but not including, the high one. */
public record CellRect(int lowI, int lowJ, int highI, int highJ) {

    /** Visits cells by their i and j. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int i, int j);
    }

    public boolean isEmpty() {
        return lowI >= highI || lowJ >= highJ;
    }

    public boolean contains(int i, int j) {
        return i >= lowI && i < highI && j >= lowJ && j < highJ;
    }

    public CellRect grown(int cells) {
        return new CellRect(lowI - cells, lowJ - cells, highI + cells, highJ + cells);
    }

    public CellRect intersection(CellRect other) {
        return new CellRect(
                Math.max(lowI, other.lowI),
                Math.max(lowJ, other.lowJ),
                Math.min(highI, other.highI),
                Math.min(highJ, other.highJ));
    }

    public CellRect union(CellRect other) {
        return new CellRect(
                Math.min(lowI, other.lowI),
                Math.min(lowJ, other.lowJ),
                Math.max(highI, other.highI),
                Math.max(highJ, other.highJ));
    }

    public long area() {
        return isEmpty() ? 0 : (long) (highI - lowI) * (highJ - lowJ);
    }

    public void forEach(Visitor visitor) {
        for (int j = lowJ; j < highJ; j++) {
            for (int i = lowI; i < highI; i++) {
                visitor.visit(i, j);
            }
        }
    }
}
