package dev.sightline.nav;

import dev.sightline.geometry.Vec3;
import dev.sightline.nav.PathResult.Failure;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.world.DoorExplanation;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Puts a path, or the lack of one, into a sentence. Making one for a failed path takes a search. Immutable. */
public final class PathExplanation {
    /** A gap that fits less than this fraction of an agent's radius is a chink, and probably not the way that was meant. */
    private static final double CHINK = 1 / 3.0;

    /** The first later tick on which the goal can be reached, and the path then. */
    record Opening(long tick, PathResult path) {}

    private final PathResult path;
    private final Level level;
    private final Optional<Opening> opening;
    private final Optional<Bottleneck> bottleneck;
    private final Optional<Barrier> barrier;

    /** Explains a path without regard to later ticks. {@link GridTimeline#explain} also looks at those. */
    public PathExplanation(PathResult path, Level level) {
        this(path, level, Optional.empty(), Optional.empty());
    }

    PathExplanation(PathResult path, Level level, Optional<Pathfinder> pathfinder, Optional<Opening> opening) {
        this.path = path;
        this.level = level;
        this.opening = opening;
        bottleneck = path.findBottleneck();
        boolean hasBarrier = path.failure().equals(Optional.of(Failure.UNREACHABLE))
                || bottleneck
                        .filter(gap -> opening.isPresent()
                                || gap.largestRadius() < CHINK * path.agent().radius())
                        .isPresent();
        Optional<Barrier> door = pathfinder.flatMap(finder -> DoorBarrierFinder.find(path, finder, level));
        barrier = door.isEmpty() && hasBarrier && !isOutOfReach()
                ? BarrierFinder.find(
                        path,
                        opening.map(Opening::path),
                        () -> pathfinder
                                .map(finder -> finder.grid(path.agent().onColliders()))
                                .orElse(path.grid()))
                : door;
    }

    public PathResult path() {
        return path;
    }

    public Optional<Bottleneck> bottleneck() {
        return bottleneck;
    }

    public Optional<Barrier> barrier() {
        return barrier;
    }

    /** The first later tick on which the way is open, if the path failed and there is one. */
    public Optional<Long> opensAt() {
        return opening.map(Opening::tick);
    }

    public String sentence() {
        return cause()
                + opensAt().map(tick -> " The way opens on tick " + tick + ".").orElse("");
    }

    private String cause() {
        if (path.nodes().isEmpty()) {
            return "Unreachable: nowhere that it can get to has room for a radius of "
                    + metres(path.agent().radius()) + " and a height of "
                    + metres(path.agent().height()) + ".";
        }
        return path.failure()
                .map(failure -> switch (failure) {
                    case GOAL_OUTSIDE_GRID ->
                        "Off the grid: the goal lies outside it. Enlarge the grid, or fit it to the level.";
                    case GOAL_BLOCKED ->
                        "Goal blocked: " + barrier.map(this::describe).orElseGet(this::whatCoversTheGoal) + ".";
                    case TOO_WIDE ->
                        bottleneck
                                        .map(this::tooWide)
                                        .orElse("Too wide: only a thinner agent fits at the end of a link on the way.")
                                + barrier.map(found -> " Otherwise, " + describe(found) + ".")
                                        .orElse("");
                    case UNREACHABLE -> unreachable();
                })
                .orElseGet(this::found);
    }

    private String found() {
        List<String> links = IntStream.range(1, path.nodes().size())
                .mapToObj(index -> Optional.ofNullable(path.agentGrid()
                        .extraEdges()
                        .linkFrom(path.nodes().get(index - 1), path.nodes().get(index))))
                .flatMap(Optional::stream)
                .map(edge -> level.name(edge.link().entity()))
                .toList();
        double snapped = path.goal()
                .endAt(path.nodes().get(path.nodes().size() - 1))
                .map(end -> end.place().distanceXZ(path.destination().position()))
                .orElse(0.0);
        return "Found: " + metres(path.cost()) + " over "
                + Phrases.count(path.nodes().size(), "cell")
                + (links.isEmpty() ? "" : ", by way of " + Phrases.list(links))
                + (path.destination() instanceof Destination.AtCollider solid
                        ? ", to within reach of " + level.name(solid.body().entity())
                        : "")
                + (snapped < 0.005 ? "" : ", to the nearest place that fits, " + metres(snapped) + " from the goal")
                + ".";
    }

    private static String metres(double length) {
        return Numbers.rounded(length, 2) + " m";
    }

    private String whatCoversTheGoal() {
        Vec3 goal = path.destination().position();
        int cover = path.grid().coverAt(goal);
        if (cover != Grid.NONE) {
            return "its cell is covered by " + level.name(cover);
        }
        SpanField field = path.grid().spans;
        long span = field == null ? SpanField.NONE : field.nearest(goal);
        if (field == null || span == SpanField.NONE) {
            return path.grid().rules.isNavMesh() ? "the navmesh does not reach it" : "its cell has no floor";
        }
        Span floor = field.get(span);
        return floor.kind() == Span.Kind.STEEP
                ? describe(new Barrier(Barrier.Kind.SLOPE, goal, floor.entity(), floor.degrees()))
                : "there is no room to stand there, on " + nameOf(floor.entity());
    }

    private String tooWide(Bottleneck gap) {
        List<String> sides = gap.sides().stream()
                .map(side -> side.entity() != Grid.NONE
                        ? level.name(side.entity())
                        : !side.onGrid()
                                ? "the edge of the grid"
                                : path.grid().rules.isNavMesh() ? "the edge of the navmesh" : "the edge of the floor")
                .distinct()
                .toList();
        String location = sides.size() == 2
                ? "the gap between " + Phrases.list(sides)
                : gap.sides().size() == 1
                        ? "the room beside " + sides.get(0)
                        : gap.sides().get(0).entity() == Grid.NONE
                                ? "the narrowest part of "
                                        + (path.grid().rules.isNavMesh() ? "the navmesh" : "the floor")
                                : "a gap in " + sides.get(0);
        boolean roundsAlike =
                metres(gap.largestRadius()).equals(metres(path.agent().radius()));
        return "Too wide: " + location + " fits a radius of " + (roundsAlike ? "just under " : "")
                + metres(gap.largestRadius()) + ", and this agent has "
                + metres(path.agent().radius()) + "."
                + doubtAbout(gap);
    }

    /** The agent's centre must fall on a column, which a gap that only just fits may not allow. */
    private String doubtAbout(Bottleneck gap) {
        List<Bottleneck.Side> sides = gap.sides();
        double width = sides.size() == 2 && sides.stream().allMatch(side -> side.entity() != Grid.NONE)
                ? sides.get(0).point().distanceXZ(sides.get(1).point())
                : 0;
        return path.grid().rules.isExact() && width >= 2 * path.agent().radius()
                ? " The gap itself is " + metres(width)
                        + " wide, which is too close a fit for cells of this size: try smaller ones."
                : "";
    }

    private boolean isOutOfReach() {
        return path.goal().nodes().isEmpty() && path.destination() instanceof Destination.AtCollider;
    }

    private String unreachable() {
        if (barrier.isEmpty() && isOutOfReach() && path.destination() instanceof Destination.AtCollider solid) {
            String name = level.name(solid.body().entity());
            return path.agent().arrival() == Agent.ArrivalRule.CLEAR
                    ? "Unreachable: no free cell has a clear line to " + name + " within the reach of "
                            + metres(path.agent().reach()) + "."
                    : "Unreachable: no free cell is near enough to " + name + ".";
        }
        double remaining = path.goal()
                .distanceXZ()
                .applyAsDouble(
                        path.agentGrid().position(path.nodes().get(path.nodes().size() - 1)));
        String cause = barrier.map(this::describe).orElse("no way leads there, for an agent of any width");
        boolean isDoor =
                barrier.filter(found -> found.kind() == Barrier.Kind.DOOR).isPresent();
        return "Unreachable: " + (path.grid().rules.isNavMesh() && !isDoor ? "the navmesh has no way there, and " : "")
                + cause
                + "."
                + (remaining < path.grid().rules.cellSize() ? "" : " The path ends " + metres(remaining) + " short.");
    }

    private String nameOf(int entity) {
        return entity == Grid.NONE ? "the floor" : level.name(entity);
    }

    private String describe(Barrier found) {
        GridRules rules = GridRules.of(level.scene(), level.scene().get(Scene.GRID), 0);
        String name = nameOf(found.entity());
        String size = metres(Math.abs(found.measure()));
        return switch (found.kind()) {
            case WALL -> name + " is in the way";
            case STEP ->
                (found.measure() > 0 ? "the step up onto " : "the drop from ") + name + " is " + size
                        + ", and the step height is " + metres(rules.stepHeight());
            case SLOPE ->
                name + " slopes by " + Numbers.degrees(found.measure()) + ", and the steepest floor is "
                        + Numbers.degrees(rules.maxSlope());
            case LOW_CEILING ->
                "there is " + size + " of room under " + name + ", and this agent needs "
                        + metres(path.agent().height());
            case NO_FLOOR ->
                (path.grid().rules.isNavMesh() ? "it" : "the floor")
                        + (found.measure() == 0
                                ? " ends before the goal"
                                : " has a gap of about " + Numbers.rounded(found.measure(), 1) + " m");
            case OTHER_STOREY ->
                "the goal's floor is " + size + (found.measure() > 0 ? " above, on " : " below, under ") + name
                        + ", and no stairs, ramp or link lead there";
            case ONE_WAY_LINK -> name + " leads only the other way";
            case DOOR ->
                name + " is a door that does not open for this agent's layer (it opens for "
                        + DoorExplanation.layersOf(level, found.entity()) + ")";
        };
    }

    /** A few words for a marker at the barrier. */
    public String label(Barrier found) {
        String size = metres(Math.abs(found.measure()));
        return switch (found.kind()) {
                    case WALL -> nameOf(found.entity()) + " is in the way";
                    case STEP -> (found.measure() > 0 ? "step of " : "drop of ") + size;
                    case SLOPE -> "slope of " + Numbers.degrees(found.measure());
                    case LOW_CEILING ->
                        size + " high, needs " + metres(path.agent().height());
                    case NO_FLOOR -> path.grid().rules.isNavMesh() ? "no navmesh" : "no floor";
                    case OTHER_STOREY -> found.measure() > 0 ? "no way up" : "no way down";
                    case ONE_WAY_LINK -> "one way only";
                    case DOOR -> nameOf(found.entity()) + " does not open for it";
                }
                + opensAt().map(tick -> ", until tick " + tick).orElse("");
    }
}
