package dev.sightline.nav;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.BoundsTree;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Range;
import dev.sightline.world.Body;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Probes the walkable surfaces with rays, against a BVH of the ground colliders. It finds the floors in a cell, and
 * follows the ground between two points by sampling its height at short intervals. Not thread-safe.
 */
final class Ground {
    private static final double SAMPLE_SPACING = 0.05;
    /** Surfaces nearer together than this many metres are merged. */
    private static final double SAME = 0.005;

    private static final Vec3 DOWN = new Vec3(0, -1, 0);

    private final GridRules rules;
    private final List<Body> bodies;
    private final BoundsTree tree;
    private final double flatness;
    /** The greatest change of height between two samples. It allows for a ramp, however low the step height is. */
    private final double greatestJump;

    private final Ray ray = new Ray();

    /**
     * A surface under a point. If it lacks headroom it names the entity above it, and otherwise
     * {@link Grid#NONE}.
     */
    record Surface(double height, int roofedBy) {}

    Ground(Grid grid) {
        rules = grid.rules;
        bodies = grid.bodies.stream().filter(rules::isGround).toList();
        tree = BoundsTree.of(bodies.size(), index -> bodies.get(index).bounds(), index -> BoundsTree.ALL_LAYERS);
        flatness = Degrees.cos(rules.maxSlope()) - 1e-6;
        greatestJump =
                Math.max(rules.stepHeight(), Math.min(0.3, SAMPLE_SPACING * Degrees.tan(rules.maxSlope()))) + 1e-5;
    }

    private List<Body> near(Vec3 from, Vec3 to, double margin) {
        Aabb region = new Aabb(
                        Math.min(from.x(), to.x()),
                        from.y() - margin,
                        Math.min(from.z(), to.z()),
                        Math.max(from.x(), to.x()),
                        from.y() + margin,
                        Math.max(from.z(), to.z()))
                .grown(1e-6);
        List<Body> found = new ArrayList<>(2);
        tree.any(
                region,
                BoundsTree.ALL_LAYERS,
                index -> region.accepts(bodies.get(index).bounds()) && !found.add(bodies.get(index)));
        found.sort(Comparator.comparingInt(Body::entity));
        return found;
    }

    /** The surfaces on a vertical that are not too steep, from the lowest up, leaving out those buried in others. */
    List<Surface> surfacesAt(Vec3 place) {
        List<Body> column = near(place, place, 4 * Range.WORLD_LIMIT);
        SortedSet<Double> heights = new TreeSet<>();
        for (Body body : column) {
            for (double top = body.bounds().maxY() + 1; top >= body.bounds().minY(); ) {
                double drop = body.shape().cast(ray.set(place.withY(top), DOWN), Double.MAX_VALUE);
                if (drop != Ray.MISS && body.shape().normalHitBy(ray, drop).y() >= flatness) {
                    heights.add(Math.rint((top - drop) * 1e8) / 1e8);
                }
                top = body.shape().isConvex() ? Double.NEGATIVE_INFINITY : top - drop - SAME;
            }
        }
        List<Surface> surfaces = new ArrayList<>(heights.size());
        for (double height : heights) {
            double clear = rules.headroom() - SAME - 1e-6;
            int roof = Grid.NONE;
            for (Body body : column) {
                double distance = body.shape().cast(ray.set(place.withY(height + SAME), Vec3.UP), Math.max(0, clear));
                roof = distance < clear ? body.entity() : roof;
                clear = Math.min(clear, distance);
            }
            if (roof == Grid.NONE || clear > greatestJump) {
                surfaces.removeIf(lower -> height - lower.height() <= SAME);
                surfaces.add(new Surface(height, roof));
            }
        }
        // A surface without headroom is not a floor. It is kept only in a cell with no floor, to name what covers it.
        return surfaces.stream().anyMatch(surface -> surface.roofedBy() == Grid.NONE)
                ? surfaces.stream()
                        .filter(surface -> surface.roofedBy() == Grid.NONE)
                        .toList()
                : surfaces;
    }

    /**
     * Follows the ground from one point to another and returns the height there, or NaN if a ledge, a gap or a wall is
     * in the way.
     */
    double follow(Vec3 from, Vec3 to) {
        double length = from.planDistance(to);
        List<Body> nearby = near(from, to, rules.headroom() + length * greatestJump / SAMPLE_SPACING);
        if (nearby.size() == 1
                && nearby.get(0).shape() instanceof Box box
                && box.axes().up().y() > 1 - 1e-12) {
            return box.contains(to.x(), from.y() - 1e-7, to.z()) ? from.y() : Double.NaN;
        }
        int samples = (int) Math.min(2000, Math.ceil(length / SAMPLE_SPACING - 1e-9));
        Vec3 last = from;
        boolean overCrack = false;
        for (int sample = 1; sample <= samples; sample++) {
            Vec3 place = from.lerp(to, (double) sample / samples).withY(last.y());
            double height = highestWithin(nearby, place, greatestJump, true);
            // A single sample without ground is a crack between two floor pieces, which anyone steps over.
            overCrack = Double.isNaN(height) && !overCrack && sample < samples;
            height = overCrack ? last.y() : height;
            if (Double.isNaN(height) || isWalled(nearby, last, place.withY(height))) {
                return Double.NaN;
            }
            last = place.withY(height);
        }
        return last.y();
    }

    /** The exact height of the ground at a point whose own height is roughly right. */
    double heightUnder(Vec3 place) {
        double doubt = Math.min(rules.headroom() / 2, greatestJump + rules.cellSize() * Degrees.tan(rules.maxSlope()));
        double height = highestWithin(near(place, place, doubt), place, doubt, false);
        return Double.isNaN(height) ? place.y() : height;
    }

    /**
     * The highest surface within a margin of the point's height, or NaN if there is none. With {@code skipSteep}, steep
     * surfaces are ignored, and if there are no others the point's own height is returned.
     */
    private double highestWithin(List<Body> nearby, Vec3 place, double margin, boolean skipSteep) {
        double highest = Double.NEGATIVE_INFINITY;
        boolean anySteep = false;
        for (Body body : nearby) {
            double drop = body.shape().cast(ray.set(place.plus(0, margin, 0), DOWN), 2 * margin);
            if (drop == 0 && body.shape().isConvex()) {
                return Double.NaN;
            }
            if (drop != Ray.MISS
                    && skipSteep
                    && body.shape().normalHitBy(ray, drop).y() < flatness) {
                anySteep = true;
            } else if (drop != Ray.MISS) {
                highest = Math.max(highest, place.y() + margin - drop);
            }
        }
        return highest > Double.NEGATIVE_INFINITY ? highest : anySteep ? place.y() : Double.NaN;
    }

    private boolean isWalled(List<Body> nearby, Vec3 from, Vec3 to) {
        double lift = greatestJump + SAME;
        double length = ray.aim(from.plus(0, lift, 0), to.x(), to.y() + lift, to.z());
        for (Body body : nearby) {
            if (body.shape().cast(ray, length) != Ray.MISS) {
                return true;
            }
        }
        return false;
    }
}
