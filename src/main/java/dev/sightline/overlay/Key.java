package dev.sightline.overlay;

import dev.sightline.geometry.Vec3;
import java.util.List;

/** An entry in the legend: a fill style for the floor, and the label that says what it means. */
public record Key(Ink ink, double opacity, boolean hatched, String label) {
    Sketch.Wash wash(List<List<Vec3>> polygons) {
        return new Sketch.Wash(ink, opacity, hatched, polygons);
    }
}
