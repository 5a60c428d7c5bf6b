package dev.sightline.nav;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Puts a path, or the lack of one, into a sentence. */
public final class PathExplanation {
    private final PathResult path;
    private final Level level;

    public PathExplanation(PathResult path, Level level) {
        this.path = path;
        this.level = level;
    }

    public String sentence() {
        if (path.nodes().isEmpty()) {
            return "Unreachable: no cell of the grid has room for a radius of "
                    + metres(path.agent().radius()) + ".";
        }
        return path.failure()
                .map(failure -> switch (failure) {
                    case GOAL_OUTSIDE_GRID ->
                        "Off the grid: the goal lies outside it. Enlarge the grid, or fit it to the level.";
                    case GOAL_BLOCKED -> "Goal blocked: " + whatCoversTheGoal() + ".";
                    case TOO_WIDE -> tooWide(path.bottleneck().orElseThrow());
                    case UNREACHABLE -> unreachable();
                })
                .orElseGet(() -> "Found: " + metres(path.cost()) + " over "
                        + Phrases.count(path.nodes().size(), "cell")
                        + (path.destination() instanceof Destination.AtCollider solid
                                ? ", to within reach of "
                                        + level.name(solid.body().entity())
                                : "")
                        + ".");
    }

    private static String metres(double length) {
        return Numbers.rounded(length, 2) + " m";
    }

    private String whatCoversTheGoal() {
        int node = path.grid().floorAt(path.destination().position());
        return node == Grid.NONE
                ? "its cell has no floor"
                : "its cell is covered by " + level.name(path.grid().coveredBy(node));
    }

    private String tooWide(Bottleneck bottleneck) {
        List<String> sides = bottleneck.sides().stream()
                .map(side -> side.entity() != Grid.NONE
                        ? level.name(side.entity())
                        : side.onGrid() ? "the edge of the floor" : "the edge of the grid")
                .distinct()
                .toList();
        String location = sides.size() == 2
                ? "the gap between " + Phrases.list(sides)
                : bottleneck.sides().size() == 2 ? "a gap in " + sides.get(0) : "the room beside " + sides.get(0);
        boolean roundsAlike =
                metres(bottleneck.largestRadius()).equals(metres(path.agent().radius()));
        return "Too wide: " + location + " fits a radius of " + (roundsAlike ? "just under " : "")
                + metres(bottleneck.largestRadius()) + ", and this agent has "
                + metres(path.agent().radius()) + ".";
    }

    private String unreachable() {
        if (path.goal().nodes().isEmpty() && path.destination() instanceof Destination.AtCollider solid) {
            String rule = path.agent().arrival() == Agent.ArrivalRule.CLEAR
                    ? "has a clear line to %s within the reach of "
                            + metres(path.agent().reach())
                    : "is near enough to %s";
            return "Unreachable: no free cell "
                    + rule.formatted(level.name(solid.body().entity())) + ".";
        }
        Vec3 end = path.grid().center(path.nodes().get(path.nodes().size() - 1));
        double remaining = path.goal().distanceXZ().applyAsDouble(end);
        String nearest = remaining < 1e-6
                ? "The path ends above or below it, on another floor."
                : "The path ends " + metres(remaining) + " short"
                        + blockerName().map(name -> ", at " + name).orElse("") + ".";
        return "Unreachable: no way leads there, for an agent of any size. " + nearest;
    }

    /** What covers the first cell on the straight line from the path's end toward the goal. */
    private Optional<String> blockerName() {
        Grid grid = path.grid();
        Vec3 end = grid.center(path.nodes().get(path.nodes().size() - 1));
        Vec3 halfCell =
                path.destination().position().minus(end).withY(0).normalised().times(grid.rules.cellSize() / 2);
        return IntStream.rangeClosed(1, 2 * grid.rules.clearanceRange())
                .map(step -> grid.floorAt(end.plusScaled(halfCell, step)))
                .filter(node -> node != Grid.NONE && !grid.isFree(node))
                .mapToObj(node -> level.name(grid.coveredBy(node)))
                .findFirst();
    }
}
