package dev.sightline.overlay;

import java.util.List;
import dev.sightline.geometry.Vec3;

/** One way of colouring the floor, and what the legend says it means. */
public record Key(Ink ink, double opacity, boolean hatched, String label) {
    Sketch.Wash wash(List<List<Vec3>> polygons) { return new Sketch.Wash(ink, opacity, hatched, polygons); }
}
