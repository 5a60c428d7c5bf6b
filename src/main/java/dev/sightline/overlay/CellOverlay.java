package dev.sightline.overlay;

import dev.sightline.nav.Grid;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A cell style for each floor of a grid, to be drawn as a texture. It is read-only once it is in a draw list. */
public final class CellOverlay {
    private final Grid grid;
    private final @Nullable CellStyle[] styles;
    private final Set<CellStyle> usedStyles = EnumSet.noneOf(CellStyle.class);

    CellOverlay(Grid grid) {
        this.grid = grid;
        styles = new CellStyle[grid.nodeCount()];
    }

    void set(int node, CellStyle style) {
        styles[node] = style;
        usedStyles.add(style);
    }

    public Grid grid() {
        return grid;
    }

    public @Nullable CellStyle styleAt(int node) {
        return styles[node];
    }

    public Set<CellStyle> usedStyles() {
        return Collections.unmodifiableSet(usedStyles);
    }

    public boolean hasSameContentAs(CellOverlay other) {
        return grid.hasSameFloorsAs(other.grid) && Arrays.equals(styles, other.styles);
    }
}
