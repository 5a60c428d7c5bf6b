package dev.sightline.ui.model;

import dev.sightline.overlay.Gizmo;
import dev.sightline.overlay.Key;
import dev.sightline.overlay.Sketch;
import java.util.List;
import java.util.Set;

/**
 * What an analysis adds to the viewport.
 *
 * @param floor its colouring of the floor, which takes the place of the sensors' ground areas
 * @param legend what those colours mean
 */
public record Findings(Gizmo gizmo, List<Sketch.Wash> floor, List<Key> legend, Sketch marks) {
    public static final Findings NONE = new Findings(Gizmo.ANALYSIS, List.of(), List.of(), new Sketch(Set.of()));

    public boolean coversFloor() {
        return !legend.isEmpty();
    }
}
