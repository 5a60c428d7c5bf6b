package dev.sightline.analysis.lightmap;

import dev.sightline.geometry.Vec3;
import java.util.List;

/** The light that a standing target would have on each floor. Where there is no patch, it is the ambient light. */
public record FloorLight(double ambient, List<Tile> tiles) {
    public static final FloorLight DAYLIGHT = new FloorLight(1, List.of());

    /** A point of a floor, and the light from 0 to 1 on a target that stands there. */
    public record Corner(Vec3 point, double light) {}

    /** A square of floor, across which the light is interpolated between its four corners. */
    public record Patch(List<Corner> corners) {}

    /** The patches of one square of the level. It stays the same instance for as long as they stay the same. */
    public static final class Tile {
        private final List<Patch> patches;

        Tile(List<Patch> patches) {
            this.patches = patches;
        }

        public List<Patch> patches() {
            return patches;
        }
    }
}
