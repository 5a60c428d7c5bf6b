package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import java.util.List;
import java.util.function.Predicate;

/** The most that a camera shows of a level as it was authored, from least to most. Walls are taken to hide nothing. */
public enum ViewContent {
    NOTHING,
    SCENERY,
    CHARACTERS;

    /** A level that covers fewer pixels than this is a speck. */
    private static final double MIN_LEVEL_PIXELS = 24;

    static ViewContent of(Level level, OrbitCamera camera, double cutHeight) {
        ViewCuller culler = ViewCuller.of(camera);
        List<Aabb> characters = level.actors()
                .mapToObj(actor -> Aabb.around(level.pose(actor).position(), new Vec3(0.5, 0.5, 0.5)))
                .toList();
        Aabb all = characters.stream().reduce(level.bounds(), Aabb::union);
        if (all.isEmpty() || all.size().maxComponent() * culler.pixelsPerMetre(all) < MIN_LEVEL_PIXELS) {
            return NOTHING;
        }
        Predicate<Aabb> shown = bounds -> bounds.minY() <= cutHeight && culler.isVisible(bounds);
        if (characters.stream().anyMatch(shown)) {
            return CHARACTERS;
        }
        return level.staticBodies().stream().map(Body::bounds).anyMatch(shown) ? SCENERY : NOTHING;
    }

    /** Whether a view that shows this has lost what it showed before. */
    boolean isLessThan(ViewContent before) {
        return compareTo(before) < 0;
    }
}
