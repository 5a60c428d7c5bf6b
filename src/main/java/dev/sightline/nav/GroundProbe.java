package dev.sightline.nav;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Range;
import dev.sightline.world.Body;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Probes the walkable surfaces with rays, against a BVH of the ground colliders. It finds the floors in a cell, and
 * follows the ground between two points by sampling its height at short intervals. Not thread-safe.
 */
final class GroundProbe {
    static final double SAMPLE_SPACING = 0.05;
    static final Vec3 DOWN = new Vec3(0, -1, 0);

    private final GridRules rules;
    private final List<Body> bodies;
    private final Bvh bvh;
    private final double maxRise;
    private final double gentleGradient;
    private final Ray ray = new Ray();

    GroundProbe(Grid grid) {
        rules = grid.rules;
        bodies = grid.bodies.stream().filter(rules::isGround).toList();
        bvh = Bvh.of(bodies.size(), index -> bodies.get(index).bounds(), index -> Bvh.ALL_LAYERS);
        maxRise = rules.maxRise();
        // A little under both limits, so that rounding cannot decide.
        gentleGradient = 0.99 * Math.min(Degrees.tan(rules.maxSlope()), maxRise / SAMPLE_SPACING);
    }

    private List<Body> bodiesNear(Vec3 from, Vec3 to, double margin) {
        Aabb region = new Aabb(
                        Math.min(from.x(), to.x()),
                        from.y() - margin,
                        Math.min(from.z(), to.z()),
                        Math.max(from.x(), to.x()),
                        from.y() + margin,
                        Math.max(from.z(), to.z()))
                .expanded(1e-6);
        List<Body> found = new ArrayList<>(2);
        bvh.anyMatch(
                region,
                Bvh.ALL_LAYERS,
                index -> region.accepts(bodies.get(index).bounds()) && !found.add(bodies.get(index)));
        found.sort(Comparator.comparingInt(Body::entity));
        return found;
    }

    List<Floor> floorsAt(Vec3 point) {
        List<Body> column = bodiesNear(point, point, 4 * Range.WORLD_LIMIT);
        return Floor.onVertical(rules, column, point, -Double.MAX_VALUE, Double.MAX_VALUE, ray);
    }

    /**
     * Follows the ground from one point to another and returns the height there, or NaN if a ledge, a gap or a wall is
     * in the way.
     */
    double traceHeight(Vec3 from, Vec3 to) {
        double length = from.distanceXZ(to);
        List<Body> nearby = bodiesNear(from, to, rules.headroom() + length * maxRise / SAMPLE_SPACING);
        if (nearby.size() == 1
                && nearby.get(0).shape() instanceof Box box
                && box.axes().up().y() > 1 - 1e-12) {
            return box.contains(to.x(), from.y() - 1e-7, to.z()) ? from.y() : Double.NaN;
        }
        // On terrain that is walkable all the way, every sample would pass, so only the last one is taken.
        if (nearby.size() == 1
                && length <= 2 * rules.cellSize()
                && nearby.get(0).shape() instanceof MeshInstance mesh
                && mesh.isGentleHeightfield(from, to, gentleGradient)
                && !Double.isNaN(highestWithin(nearby, from, 1e-6, false))) {
            return highestWithin(nearby, to.withY(from.y()), length * gentleGradient + maxRise, false);
        }
        int samples = (int) Math.min(2000, Math.ceil(length / SAMPLE_SPACING - 1e-9));
        Vec3 last = from;
        boolean overCrack = false;
        for (int sample = 1; sample <= samples; sample++) {
            Vec3 point = from.lerp(to, (double) sample / samples).withY(last.y());
            double height = highestWithin(nearby, point, maxRise, true);
            // A single sample without ground is a crack between two floor pieces, which anyone steps over.
            overCrack = Double.isNaN(height) && !overCrack && sample < samples;
            height = overCrack ? last.y() : height;
            if (Double.isNaN(height) || isBlockedByWall(nearby, last, point.withY(height))) {
                return Double.NaN;
            }
            last = point.withY(height);
        }
        return last.y();
    }

    /** The exact height of the ground at a point whose own height is roughly right. */
    double heightUnder(Vec3 point) {
        double tolerance = Math.min(rules.headroom() / 2, maxRise + rules.cellSize() * Degrees.tan(rules.maxSlope()));
        double height = highestWithin(bodiesNear(point, point, tolerance), point, tolerance, false);
        return Double.isNaN(height) ? point.y() : height;
    }

    /**
     * The highest surface within a margin of the point's height, or NaN if there is none. With {@code skipSteep}, steep
     * surfaces are ignored, and if there are no others the point's own height is returned.
     */
    private double highestWithin(List<Body> nearby, Vec3 point, double margin, boolean skipSteep) {
        double highest = Double.NEGATIVE_INFINITY;
        boolean anySteep = false;
        for (Body body : nearby) {
            double drop = body.shape().cast(ray.set(point.plus(0, margin, 0), DOWN), 2 * margin);
            if (drop == 0 && body.shape().isConvex()) {
                return Double.NaN;
            }
            if (drop != Ray.MISS
                    && skipSteep
                    && body.shape().normalHitBy(ray, drop).y() < rules.minNormalY()) {
                anySteep = true;
            } else if (drop != Ray.MISS) {
                highest = Math.max(highest, point.y() + margin - drop);
            }
        }
        return highest > Double.NEGATIVE_INFINITY ? highest : anySteep ? point.y() : Double.NaN;
    }

    private boolean isBlockedByWall(List<Body> nearby, Vec3 from, Vec3 to) {
        double lift = maxRise + Floor.MERGE_DISTANCE;
        double length = ray.aim(from.plus(0, lift, 0), to.x(), to.y() + lift, to.z());
        for (Body body : nearby) {
            if (body.shape().cast(ray, length) != Ray.MISS) {
                return true;
            }
        }
        return false;
    }
}
