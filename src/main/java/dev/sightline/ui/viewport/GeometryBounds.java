package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import java.util.List;
import java.util.stream.Stream;

/** Finds where most of a level's geometry is, for a scene that has no guards or targets to frame. */
final class GeometryBounds {
    private static final int MAX_SAMPLES_PER_MESH = 64;
    /** This fraction of the samples at each end of each axis may be strays. */
    private static final double TRIMMED = 0.1;

    private GeometryBounds() {}

    /**
     * Samples the bodies' centres, and the triangles of detailed meshes. The middle of the samples along each axis is
     * the core, and the result is the bounds of the bodies that lie near it and are not far larger than it.
     */
    static Aabb of(List<Body> bodies) {
        List<Vec3> samples = bodies.stream().flatMap(GeometryBounds::samplesOf).toList();
        if (samples.isEmpty()) {
            return Aabb.EMPTY;
        }
        Vec3 low = Vec3.ZERO;
        Vec3 high = Vec3.ZERO;
        for (int index = 0; index < 3; index++) {
            int axis = index;
            double[] sorted = samples.stream()
                    .mapToDouble(sample -> sample.get(axis))
                    .sorted()
                    .toArray();
            int trimmed = sorted.length < 5 ? 0 : (int) Math.ceil(TRIMMED * sorted.length);
            low = low.with(axis, sorted[trimmed]);
            high = high.with(axis, sorted[sorted.length - 1 - trimmed]);
        }
        Aabb core = Aabb.of(List.of(low, high));
        Aabb near = core.expanded(Math.max(10, core.size().maxComponent()));
        Aabb kept = bodies.stream()
                .map(Body::bounds)
                .filter(bounds -> near.union(bounds).equals(near))
                .reduce(Aabb.EMPTY, Aabb::union);
        if (!kept.isEmpty()) {
            return kept.union(core);
        }
        // The level is one piece, or a few large ones.
        return core.size().maxComponent() > 10 && samples.size() > bodies.size()
                ? core.expanded(0.2 * core.size().maxComponent())
                : bodies.stream().map(Body::bounds).reduce(Aabb.EMPTY, Aabb::union);
    }

    private static Stream<Vec3> samplesOf(Body body) {
        if (body.shape() instanceof MeshInstance mesh && mesh.mesh().triangleCount() >= 4000) {
            return Terrain.sampleOf(mesh, MAX_SAMPLES_PER_MESH).map(Triangle::a);
        }
        return Stream.of(body.bounds().center());
    }
}
