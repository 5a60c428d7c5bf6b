package dev.sightline.ui.shading;

import dev.sightline.geometry.Shape;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The result of a bake. It is kept by shape, so it stays of use for whatever a later edit leaves alone. Immutable. */
public final class BakedLight {
    public static final BakedLight NONE = new BakedLight(DrawnLevel.EMPTY, Optional.empty(), Map.of());

    final DrawnLevel level;
    final Optional<BakeSettings> settings;
    private final Map<Shape, List<LitFace>> faces;

    BakedLight(DrawnLevel level, Optional<BakeSettings> settings, Map<Shape, List<LitFace>> faces) {
        this.level = level;
        this.settings = settings;
        this.faces = faces;
    }

    /** A shape's faces, or none if it has not been baked. */
    public List<LitFace> facesOf(Shape shape) {
        return faces.getOrDefault(shape, List.of());
    }

    public boolean isBakedFrom(DrawnLevel other) {
        return level.equals(other);
    }
}
