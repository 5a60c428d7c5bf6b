package dev.sightline.overlay;

import java.util.List;
import java.util.Set;

/**
 * What an analysis adds to the viewport.
 *
 * @param floor its colouring of the floor, which takes the place of the sensors' ground areas
 * @param legend what those colours mean
 */
public record AnalysisDrawData(GizmoType gizmo, List<DrawList.Fill> floor, List<LegendEntry> legend, DrawList markers) {
    public static final AnalysisDrawData NONE =
            new AnalysisDrawData(GizmoType.ANALYSIS, List.of(), List.of(), new DrawList(Set.of()));

    public boolean replacesGroundAreas() {
        return !legend.isEmpty();
    }
}
