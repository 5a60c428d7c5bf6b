package dev.sightline.world;

import dev.sightline.geometry.Vec3;
import java.util.List;
import java.util.Optional;

/**
 * The light on a point, with its evidence.
 *
 * @param light from 0 to 1
 * @param beams one for each lamp that has the point within its range and angle, the brightest first
 */
public record Illumination(Vec3 point, double ambient, double light, List<Beam> beams) {
    /** What one lamp adds, or would add but for its shadow. */
    public record Beam(Lamp lamp, double light, Optional<Shadow> shadow) {}

    /** The first collider on the way from a lamp, and where the light meets it. */
    public record Shadow(int entity, Vec3 point) {}

    public List<Beam> reaching() {
        return beams.stream().filter(beam -> beam.shadow().isEmpty()).toList();
    }

    public List<Beam> shaded() {
        return beams.stream().filter(beam -> beam.shadow().isPresent()).toList();
    }
}
