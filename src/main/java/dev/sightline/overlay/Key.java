package dev.sightline.overlay;

import dev.sightline.geometry.Vec3;
import java.util.List;

/** One way of colouring the floor, and what the legend says it means. */
public record Key(Ink ink, double opacity, boolean hatched, String label) {
    Sketch.Wash wash(List<List<Vec3>> polygons) {
        return new Sketch.Wash(ink, opacity, hatched, polygons);
    }
}
