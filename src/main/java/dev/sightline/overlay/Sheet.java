package dev.sightline.overlay;

import dev.sightline.nav.Grid;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A cell style for each floor of a grid, to be drawn as a texture. It is read-only once it is in a draw list. */
public final class Sheet {
    private final Grid grid;
    private final @Nullable Shade[] shades;
    private final Set<Shade> used = EnumSet.noneOf(Shade.class);

    Sheet(Grid grid) {
        this.grid = grid;
        shades = new Shade[grid.nodeCount()];
    }

    void set(int node, Shade shade) {
        shades[node] = shade;
        used.add(shade);
    }

    public Grid grid() {
        return grid;
    }

    public @Nullable Shade at(int node) {
        return shades[node];
    }

    public Set<Shade> used() {
        return Collections.unmodifiableSet(used);
    }

    public boolean looksLike(Sheet other) {
        return grid.sharesFloorsWith(other.grid) && Arrays.equals(shades, other.shades);
    }
}
