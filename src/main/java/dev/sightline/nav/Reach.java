package dev.sightline.nav;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Hierarchy;
import dev.sightline.world.Body;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Tests whether an agent at some position has arrived at a collider. Under the {@code CLEAR} arrival rule the
 * collider's outline must be within reach, with no obstacle in between. Under {@code BOUNDS} it is enough to be near
 * its bounding box.
 */
public final class Reach {
    private static final double LAST_MILLIMETRE = 0.001;

    private final GridRules rules;
    private final Traveller traveller;
    private final Body target;
    private final Outline outline;
    private final List<Body> obstacles;
    /** The height of the floor that the target is on or hangs over, on a grid of real floors. */
    private final OptionalDouble storey;

    Reach(Grid grid, Traveller traveller, Destination.Solid solid) {
        rules = grid.rules;
        this.traveller = traveller;
        target = solid.body();
        outline = Outline.of(solid.world(), target);
        Vec3 center = target.bounds().center();
        storey = grid.floorsOf(rules.column(center.x()), rules.row(center.z()))
                .mapToDouble(grid::height)
                .filter(height -> !rules.isFlat() && height <= target.bounds().minY() + rules.stepHeight())
                .max();
        Aabb around = rules.boundsOf(cells().grown(1));
        Hierarchy hierarchy = solid.world().level().hierarchy();
        obstacles = grid.bodies.stream()
                .filter(body -> around.accepts(body.bounds()) && !hierarchy.isWithin(body.entity(), target.entity()))
                .toList();
    }

    /** Tests one point with {@link #isFrom}, after a cheap distance check that saves gathering obstacles. */
    public static boolean holds(Grid grid, Traveller traveller, Destination.Solid solid, Vec3 feet) {
        double furthest = Math.max(traveller.reach(), traveller.radius() + 2 * grid.rules.cellSize());
        return solid.body().bounds().asBox().nearest(feet).planDistance(feet) <= furthest + 1e-6
                && new Reach(grid, traveller, solid).isFrom(feet);
    }

    private double range() {
        return traveller.arrival() == Agent.Arrival.CLEAR
                ? traveller.reach()
                : (Math.ceil(traveller.radius() / rules.cellSize() - GridRules.SLACK) + 1) * rules.cellSize();
    }

    /** A rectangle that holds every cell that could be a goal. */
    CellRect cells() {
        return rules.cellsUnder(target.bounds().grown(range()));
    }

    double planDistance(Vec3 point) {
        return outline.nearest(point).distance(point);
    }

    /** Whether standing on this point of a floor counts as arrived. */
    boolean isFrom(Vec3 feet) {
        Aabb bounds = target.bounds();
        // The arrival rules work in XZ, but a target on another storey is out of reach.
        boolean overhead = bounds.minY() > feet.y() + rules.headroom()
                && storey.orElse(bounds.minY()) > feet.y() + rules.headroom();
        if (!rules.isFlat() && (overhead || bounds.maxY() < feet.y() - rules.stepHeight())) {
            return false;
        }
        if (traveller.arrival() == Agent.Arrival.BOUNDS) {
            return bounds.asBox().nearest(feet).planDistance(feet) < range() - 1e-9;
        }
        Vec3 nearest = outline.nearest(feet);
        double length = nearest.distance(feet) - LAST_MILLIMETRE;
        return nearest.distance(feet) <= range() + 1e-9
                && (length <= 0
                        || obstacles.stream()
                                .noneMatch(body ->
                                        crosses(body, feet, nearest.minus(feet).unit(), length)));
    }

    /** Extrudes the XZ line into a vertical quad over the heights at which the body is an obstacle, and tests that. */
    private boolean crosses(Body body, Vec3 feet, Vec3 direction, double length) {
        double lowest = rules.lowestObstacle(body);
        double half = (rules.headroom() - lowest) / 2;
        Box sheet = new Box(
                feet.along(direction, length / 2).plus(0, lowest + half, 0),
                new Basis(Vec3.UP.cross(direction), Vec3.UP, direction),
                new Vec3(0, half - 1e-6, length / 2));
        return half > 1e-6 && body.shape().touches(sheet);
    }
}
