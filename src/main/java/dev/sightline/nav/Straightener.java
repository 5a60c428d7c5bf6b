package dev.sightline.nav;

import dev.sightline.geometry.Vec3;
import dev.sightline.nav.LineWalk.Crossing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Smooths a path of cells by greedy line-of-sight string pulling: from each point kept, it skips to the furthest point
 * that it finds a clear straight line to. On uneven ground it then adds waypoints where the floor's height departs from
 * the line.
 *
 * <p>A shortcut may come no nearer to a covered cell than the agent's radius, unless the path that it replaces came as
 * near, as it can with a game's rounding or with corner cutting.
 */
final class Straightener {
    /** A waypoint is added wherever the floor departs from the straight line by this many metres. */
    private static final double HEIGHT_TOLERANCE = 0.05;

    private record Stop(Vec3 point, int node) {}

    private final Grid grid;
    private final double radius;

    /** The grid samples the ground only between cell centres, so each segment is also tested on the real ground. */
    private final BiPredicate<Vec3, Vec3> staysOnGround;

    Straightener(Passage passage, BiPredicate<Vec3, Vec3> staysOnGround) {
        this.staysOnGround = staysOnGround;
        grid = passage.grid();
        // Even an agent of no width must not graze a corner, or it could slip between two.
        radius = Math.max(passage.radius(), 1e-6 * grid.rules.cellSize());
    }

    /** The waypoints from the exact position along the path, ending at the exact goal if the agent can stand there. */
    List<Vec3> pull(Vec3 position, List<Integer> path, Optional<Vec3> exactGoal) {
        List<Stop> stops = new ArrayList<>(
                path.stream().map(node -> new Stop(grid.center(node), node)).toList());
        Stop first = stops.get(0);
        Stop last = stops.get(stops.size() - 1);
        if (grid.floorAt(position) == first.node()) {
            Stop exact = new Stop(position.withY(first.point().y()), first.node());
            stops.addAll(
                    0,
                    Stream.concat(Stream.of(exact), dogleg(exact, first).stream())
                            .toList());
        }
        exactGoal
                .map(goal -> new Stop(goal.withY(last.point().y()), last.node()))
                .filter(goal -> keepsClear(goal.node(), goal.point(), goal.point(), List.of(last))
                        && staysOnGround.test(last.point(), goal.point()))
                .ifPresent(goal -> {
                    dogleg(goal, last).ifPresent(stops::add);
                    stops.add(goal);
                });
        List<Vec3> waypoints = new ArrayList<>(List.of(position));
        addIfApart(waypoints, stops.get(0).point());
        for (int from = 0, to; from < stops.size() - 1; from = to) {
            to = from + 1;
            // One blocked shortcut says little about the next, since the path zigzags around the straight line.
            for (int further = to + 1; further < stops.size() && further <= to + 4; further++) {
                to = isShortcut(stops.subList(from, further + 1)) ? further : to;
            }
            while (to > from + 1
                    && !(isShortcut(stops.subList(from, to + 1))
                            && staysOnGround.test(
                                    stops.get(from).point(), stops.get(to).point()))) {
                to -= Math.max(1, (to - from) / 4);
            }
            goRoundCorner(waypoints, stops.get(from), stops.get(to));
            addLeg(waypoints, stops.get(from), stops.get(to));
        }
        return List.copyOf(waypoints);
    }

    /** Something low can stand where four cells meet, and a diagonal step then goes by way of a side cell. */
    private void goRoundCorner(List<Vec3> waypoints, Stop from, Stop to) {
        int di = grid.i(to.node()) - grid.i(from.node());
        int dj = grid.j(to.node()) - grid.j(from.node());
        if (Math.abs(di) == 1
                && Math.abs(dj) == 1
                && grid.isFreeAcross(from.node(), di, 0)
                && !staysOnGround.test(from.point(), to.point())) {
            addIfApart(waypoints, grid.center(grid.across(from.node(), di, 0)));
        }
    }

    /**
     * Even between a point and its own cell's centre, the direct line can clip a corner that two axis-aligned segments
     * miss. Returns the bend between those segments if one is needed.
     */
    private Optional<Stop> dogleg(Stop exact, Stop center) {
        BiPredicate<Vec3, Vec3> clear = (from, to) -> keepsClear(center.node(), from, to, List.of(exact))
                || keepsClear(center.node(), from, to, List.of(center));
        return clear.test(exact.point(), center.point())
                ? Optional.empty()
                : Stream.of(
                                exact.point().with(0, center.point().x()),
                                exact.point().with(2, center.point().z()))
                        .filter(bend -> clear.test(exact.point(), bend) && clear.test(bend, center.point()))
                        .findFirst()
                        .map(bend -> new Stop(bend, center.node()));
    }

    private boolean isShortcut(List<Stop> replaced) {
        Stop from = replaced.get(0);
        Stop to = replaced.get(replaced.size() - 1);
        return LineWalk.follow(
                        grid,
                        from.node(),
                        from.point(),
                        to.point(),
                        (node, share) -> keepsClear(node, from.point(), to.point(), replaced))
                == to.node();
    }

    /** Whether a line keeps far enough from the covered cells around one floor. */
    private boolean keepsClear(int node, Vec3 from, Vec3 to, List<Stop> replaced) {
        GridRules rules = grid.rules;
        if (grid.clearance(node) >= radius + 1.4 * rules.cellSize()) {
            return true;
        }
        int span = (int) Math.ceil(radius / rules.cellSize());
        for (int dj = -span; dj <= span; dj++) {
            for (int di = -span; di <= span; di++) {
                if (!grid.isFreeAcross(node, di, dj)) {
                    Vec3 covered = rules.center(grid.i(node) + di, grid.j(node) + dj, 0);
                    double gap = gap(from, to, covered) + 1e-9;
                    if (gap < radius
                            && IntStream.range(0, replaced.size())
                                    .noneMatch(i -> gap(
                                                    replaced.get(Math.max(0, i - 1))
                                                            .point(),
                                                    replaced.get(i).point(),
                                                    covered)
                                            <= gap)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** The XZ distance between a cell and a segment that does not run through it. */
    private double gap(Vec3 from, Vec3 to, Vec3 cell) {
        double half = grid.rules.cellSize() / 2;
        double least = Double.POSITIVE_INFINITY;
        for (Vec3 end : List.of(from, to)) {
            least = Math.min(
                    least,
                    Vec3.length(
                            Math.max(0, Math.abs(end.x() - cell.x()) - half),
                            0,
                            Math.max(0, Math.abs(end.z() - cell.z()) - half)));
        }
        for (int index = 0; index < 4; index++) {
            Vec3 corner = cell.plus(index < 2 ? -half : half, 0, index % 2 == 0 ? -half : half);
            least = Math.min(
                    least, corner.nearestOnSegment(from.withY(0), to.withY(0)).distance(corner));
        }
        return least;
    }

    private void addLeg(List<Vec3> waypoints, Stop from, Stop to) {
        if (!grid.rules.isFlat()) {
            List<Crossing> crossings =
                    LineWalk.of(grid, from.node(), from.point(), to.point()).orElse(List.of());
            List<Vec3> profile = crossings.stream()
                    .skip(1)
                    .limit(Math.max(0, crossings.size() - 2))
                    .map(crossing -> onFloor(crossing.node(), from.point().lerp(to.point(), crossing.share())))
                    .toList();
            addBends(waypoints, from.point(), profile, to.point());
        }
        addIfApart(waypoints, to.point());
    }

    private Vec3 onFloor(int node, Vec3 place) {
        return place.withY(grid.height(node) + grid.slope(node).dot(place.minus(grid.center(node))));
    }

    /** Douglas-Peucker on height: keeps the point furthest above or below the line, and recurses on each side. */
    private static void addBends(List<Vec3> waypoints, Vec3 from, List<Vec3> between, Vec3 to) {
        ToDoubleFunction<Vec3> departure = point -> Math.abs(point.y()
                - from.lerp(to, from.planDistance(point) / from.planDistance(to))
                        .y());
        between.stream()
                .max(Comparator.comparingDouble(departure))
                .filter(bend -> departure.applyAsDouble(bend) > HEIGHT_TOLERANCE)
                .ifPresent(bend -> {
                    int index = between.indexOf(bend);
                    addBends(waypoints, from, between.subList(0, index), bend);
                    addIfApart(waypoints, bend);
                    addBends(waypoints, bend, between.subList(index + 1, between.size()), to);
                });
    }

    private static void addIfApart(List<Vec3> waypoints, Vec3 point) {
        if (waypoints.get(waypoints.size() - 1).planDistance(point) > 1e-9) {
            waypoints.add(point);
        }
    }
}
