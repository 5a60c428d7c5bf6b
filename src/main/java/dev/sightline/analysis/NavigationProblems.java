package dev.sightline.analysis;

import dev.sightline.analysis.Problem.Code;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Footprints;
import dev.sightline.nav.Grid;
import dev.sightline.nav.Navigation;
import dev.sightline.nav.PathExplanation;
import dev.sightline.nav.Pathfinder;
import dev.sightline.nav.Traveller;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Route;
import dev.sightline.text.Numbers;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds what keeps agents from walking as the designer meant. */
final class NavigationProblems {
    /** Explaining a failure takes a full search, so failures beyond this many are reported without a reason. */
    private static final int MOST_EXPLAINED = 20;

    private NavigationProblems() {}

    static List<Problem> in(Level level, Navigation navigation) {
        List<Problem> found = new ArrayList<>();
        Pathfinder paths = navigation.on(0);
        for (Body body : Footprints.roundedAway(paths.grid())) {
            found.add(
                    Problem.about(
                            level.entity(body.entity()),
                            Code.EMPTY_FOOTPRINT,
                            level.name(body.entity())
                                    + " covers no cell: the bounds rule rounds it away, so agents walk through it. Thicken or move it, or use the shape rule."));
        }
        level.activeEntities()
                .filter(entity -> level.entity(entity)
                                .written(Entity.AGENT)
                                .filter(agent -> agent.get(Agent.SPEED) > 0)
                                .isPresent()
                        && level.entity(entity)
                                .route()
                                .filter(route -> route.get(Route.STRAIGHT))
                                .isEmpty())
                .forEach(agent -> blockedStart(level, agent, paths).ifPresent(found::add));
        List<RouteLeg> closed = new ArrayList<>(RouteLeg.allIn(level));
        // A waypoint that is reachable in any epoch, such as after a door opens, is not a problem.
        for (long era : navigation.eras()) {
            closed.removeIf(leg -> leg.isOpenOn(navigation.on(era)));
        }
        for (int i = 0; i < closed.size(); i++) {
            RouteLeg leg = closed.get(i);
            String why = i < MOST_EXPLAINED
                    ? " "
                            + new PathExplanation(paths.find(leg.traveller(), leg.start(), leg.destination()), level)
                                    .sentence()
                    : "";
            found.add(Problem.about(
                    level.entity(leg.agent()),
                    Code.UNREACHABLE_WAYPOINT,
                    level.name(leg.agent()) + " cannot reach waypoint " + (leg.waypoint() + 1) + "." + why));
        }
        return found;
    }

    private static Optional<Problem> blockedStart(Level level, int agent, Pathfinder paths) {
        Grid grid = paths.grid();
        Vec3 position = level.pose(agent).position();
        double radius = Traveller.of(level, agent).radius();
        int own = grid.floorAt(position);
        int start = paths.passage(radius).startFor(position);
        if (start != Grid.NONE && start == own) {
            return Optional.empty();
        }
        String why = own == Grid.NONE || paths.passage(radius).canStand(own)
                ? "the grid has no floor there"
                : grid.isFree(own)
                        ? "there is room for a radius of " + Numbers.rounded(grid.clearance(own), 2) + " m, and it has "
                                + Numbers.rounded(radius, 2) + " m"
                        : "its cell is covered by " + level.name(grid.coveredBy(own));
        String instead = start == Grid.NONE
                ? "It fits nowhere on the grid."
                : "Its paths start " + Numbers.metres(grid.center(start).planDistance(position)) + " away, at cell ("
                        + grid.i(start) + ", " + grid.j(start) + ").";
        return Optional.of(Problem.about(
                level.entity(agent),
                Code.START_BLOCKED,
                level.name(agent) + " cannot stand where it is: " + why + ". " + instead));
    }
}
