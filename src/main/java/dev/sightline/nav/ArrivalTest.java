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
public final class ArrivalTest {
    private static final double END_MARGIN = 0.001;

    private final GridRules rules;
    private final NavAgent agent;
    private final Body target;
    private final ColliderOutline outline;
    private final List<Body> obstacles;
    /** The height of the floor that the target is on or hangs over, on a grid of real floors. */
    private final OptionalDouble targetFloorHeight;

    ArrivalTest(Grid grid, NavAgent agent, Destination.AtCollider solid) {
        rules = grid.rules;
        this.agent = agent;
        target = solid.body();
        outline = ColliderOutline.of(solid.world(), target);
        Vec3 center = target.bounds().center();
        targetFloorHeight = grid.floorsOf(rules.column(center.x()), rules.row(center.z()))
                .mapToDouble(grid::height)
                .filter(height -> !rules.isFlat() && height <= target.bounds().minY() + rules.stepHeight())
                .max();
        Aabb around = rules.boundsOf(candidateCells().grown(1));
        Hierarchy hierarchy = solid.world().level().hierarchy();
        obstacles = grid.bodies.stream()
                .filter(body -> around.accepts(body.bounds()) && !hierarchy.isInSubtree(body.entity(), target.entity()))
                .toList();
    }

    /** Tests one point with {@link #acceptsPosition}, after a cheap distance check that saves gathering obstacles. */
    public static boolean hasArrived(Grid grid, NavAgent agent, Destination.AtCollider solid, Vec3 feet) {
        double furthest = Math.max(agent.reach(), agent.radius() + 2 * grid.rules.cellSize());
        return solid.body().bounds().asBox().nearest(feet).distanceXZ(feet) <= furthest + 1e-6
                && new ArrivalTest(grid, agent, solid).acceptsPosition(feet);
    }

    private double range() {
        return agent.arrival() == Agent.ArrivalRule.CLEAR
                ? agent.reach()
                : (Math.ceil(agent.radius() / rules.cellSize() - GridRules.EPSILON) + 1) * rules.cellSize();
    }

    /** A rectangle that holds every cell that could be a goal. */
    CellRect candidateCells() {
        return rules.cellsUnder(target.bounds().expanded(range()));
    }

    double distanceXZ(Vec3 point) {
        return outline.nearest(point).distance(point);
    }

    /** Whether standing on this point of a floor counts as arrived. */
    boolean acceptsPosition(Vec3 feet) {
        Aabb bounds = target.bounds();
        // The arrival rules work in XZ, but a target on another storey is out of reach.
        boolean overhead = bounds.minY() > feet.y() + rules.headroom()
                && targetFloorHeight.orElse(bounds.minY()) > feet.y() + rules.headroom();
        if (!rules.isFlat() && (overhead || bounds.maxY() < feet.y() - rules.stepHeight())) {
            return false;
        }
        if (agent.arrival() == Agent.ArrivalRule.BOUNDS) {
            return bounds.asBox().nearest(feet).distanceXZ(feet) < range() - 1e-9;
        }
        Vec3 nearest = outline.nearest(feet);
        double length = nearest.distance(feet) - END_MARGIN;
        return nearest.distance(feet) <= range() + 1e-9
                && (length <= 0
                        || obstacles.stream()
                                .noneMatch(body -> blocksLine(
                                        body, feet, nearest.minus(feet).normalised(), length)));
    }

    /** Extrudes the XZ line into a vertical quad over the heights at which the body is an obstacle, and tests that. */
    private boolean blocksLine(Body body, Vec3 feet, Vec3 direction, double length) {
        double minHeight = rules.minObstacleHeight(body);
        double half = (rules.headroom() - minHeight) / 2;
        Box quad = new Box(
                feet.plusScaled(direction, length / 2).plus(0, minHeight + half, 0),
                new Basis(Vec3.UP.cross(direction), Vec3.UP, direction),
                new Vec3(0, half - 1e-6, length / 2));
        return half > 1e-6 && body.shape().touches(quad);
    }
}
