package dev.sightline.overlay;

import dev.sightline.geometry.Vec3;
import java.util.List;

/** An entry in the legend: a fill style for the floor, and the label that says what it means. */
public record LegendEntry(GizmoColour gizmoColour, double opacity, boolean hatched, String label) {
    DrawList.Fill toFill(List<List<Vec3>> polygons) {
        return new DrawList.Fill(gizmoColour, opacity, hatched, polygons);
    }
}
