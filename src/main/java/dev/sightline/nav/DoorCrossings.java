package dev.sightline.nav;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.NavLink;
import dev.sightline.world.Body;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Bridges the gaps that a navmesh has where it was baked with a door shut. For each collider of the agent's own doors, it
 * snaps a point on either side to the navmesh. The two are linked if the agent fits past all other colliders between them.
 */
final class DoorCrossings {
    /** Where a crossing is tried, in half widths from the centre. A leaf of a double door is passed at its edge. */
    private static final double[] OFFSETS = {0, 0.5, -0.5, 1, -1};

    /** How many metres beyond the agent's radius from the door the points are, and how far they may snap. */
    private static final double MARGIN = 0.3;

    private static final double MAX_SNAP = 1;

    /** The fraction of its radius and height that the agent needs in a doorway. A bake is no more exact. */
    private static final double FIT = 0.9;

    private final AgentGrid agentGrid;
    private final NavAgent agent;
    private final List<Body> obstacles;

    private DoorCrossings(AgentGrid agentGrid, NavAgent agent, List<Body> obstacles) {
        this.agentGrid = agentGrid;
        this.agent = agent;
        this.obstacles = obstacles;
    }

    static List<OffMeshLink> find(AgentGrid agentGrid, NavAgent agent, NavGeometry geometry) {
        if (agent.doors().isEmpty() || !agentGrid.grid().rules.isNavMesh()) {
            return List.of();
        }
        DoorCrossings crossings = new DoorCrossings(
                agentGrid, agent, geometry.withOpen(agent.doors()).bodies());
        return geometry.bodies().stream()
                .filter(body -> geometry.isPartOfAny(body.entity(), agent.doors())
                        && body.bounds().size().y() >= agent.height() / 2)
                .flatMap(leaf -> crossings.across(leaf).stream())
                .toList();
    }

    private Optional<OffMeshLink> across(Body leaf) {
        Box box = leaf.shape().orientedBounds();
        // Of the two axes that lie flattest, the shorter leads through the door.
        List<Integer> axes = IntStream.range(0, 3)
                .boxed()
                .sorted(Comparator.comparingDouble(
                        axis -> Math.abs(box.axes().axis(axis).y())))
                .limit(2)
                .sorted(Comparator.comparingDouble(axis -> box.halfExtents().get(axis)))
                .toList();
        Vec3 through = box.axes().axis(axes.get(0)).withY(0).normalised();
        Vec3 step = through.times(box.halfExtents().get(axes.get(0)) + agent.radius() + MARGIN);
        Vec3 sideways = Vec3.UP.cross(through).times(box.halfExtents().get(axes.get(1)));
        Vec3 foot = box.center().withY(leaf.bounds().minY());
        List<OffMeshLink> candidates = DoubleStream.of(OFFSETS)
                .mapToObj(offset -> foot.plusScaled(sideways, offset))
                .flatMap(middle -> snapped(middle.minus(step))
                        .flatMap(start -> snapped(middle.plus(step)).map(end -> levelLink(leaf, start, end)))
                        .stream())
                .filter(link -> link.start().minus(foot).dot(through) < 0
                        && link.end().minus(foot).dot(through) > 0)
                .toList();
        return candidates.stream().anyMatch(link -> agentGrid.space().canWalkStraight(link.start(), link.end()))
                ? Optional.empty()
                : candidates.stream().filter(this::fits).findFirst();
    }

    /** A ladder between floors of one height is a straight walk. */
    private static OffMeshLink levelLink(Body leaf, Vec3 start, Vec3 end) {
        return new OffMeshLink(leaf.entity(), NavLink.Type.LADDER, start, end, true, Optional.empty());
    }

    private Optional<Vec3> snapped(Vec3 point) {
        return agentGrid.snap(point).map(Access::place).filter(place -> place.distance(point) <= MAX_SNAP);
    }

    private boolean fits(OffMeshLink link) {
        double stepHeight = agentGrid.grid().rules.stepHeight();
        Vec3 along = link.end().minus(link.start());
        double bottom = Math.max(link.start().y(), link.end().y()) + stepHeight;
        double top = Math.min(link.start().y(), link.end().y()) + FIT * agent.height();
        if (top <= bottom) {
            return false;
        }
        Vec3 direction = along.withY(0).normalised();
        Box swept = new Box(
                link.start().lerp(link.end(), 0.5).withY((bottom + top) / 2),
                new Basis(Vec3.UP.cross(direction), Vec3.UP, direction),
                new Vec3(
                        FIT * agent.radius(), (top - bottom) / 2, along.withY(0).length() / 2));
        Aabb bounds = swept.bounds();
        return obstacles.stream()
                .noneMatch(body -> bounds.accepts(body.bounds()) && body.shape().touches(swept));
    }
}
