package dev.sightline.analysis.problems;

import dev.sightline.analysis.problems.Problem.Code;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Access;
import dev.sightline.nav.AgentGrid;
import dev.sightline.nav.FootprintRasteriser;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridTimeline;
import dev.sightline.nav.NavAgent;
import dev.sightline.nav.PathResult;
import dev.sightline.nav.Pathfinder;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Route;
import dev.sightline.text.Numbers;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds what keeps agents from walking as the designer meant. */
final class NavigationProblems {
    /** Explaining a failure takes a full search, so failures beyond this many are reported without a reason. */
    private static final int MAX_EXPLAINED = 20;

    /** On an exact grid, an agent that must move no more than this many metres before it fits is not reported. */
    private static final double MAX_UNNOTICED_SHIFT = 0.25;

    private NavigationProblems() {}

    static List<Problem> find(Level level, GridTimeline navigation) {
        List<Problem> found = new ArrayList<>();
        Pathfinder pathfinder = navigation.pathfinderAt(0);
        boolean rounds = navigation.rules().footprint() == GridSettings.FootprintRule.BOUNDS;
        for (Body body : rounds ? FootprintRasteriser.roundedAway(pathfinder.grid()) : List.<Body>of()) {
            found.add(
                    Problem.about(
                            level.entity(body.entity()),
                            Code.EMPTY_FOOTPRINT,
                            level.name(body.entity())
                                    + " covers no cell: the bounds rule rounds it away, so agents walk through it. Thicken or move it, or use the shape rule."));
        }
        level.activeEntities()
                .filter(entity -> level.entity(entity)
                                .getIfSet(Entity.AGENT)
                                .filter(agent -> agent.get(Agent.SPEED) > 0)
                                .isPresent()
                        && level.entity(entity)
                                .route()
                                .filter(route -> route.get(Route.STRAIGHT))
                                .isEmpty())
                .forEach(agent -> blockedStart(level, agent, pathfinder).ifPresent(found::add));
        List<RouteLeg> legs = RouteLeg.allIn(level);
        List<RouteLeg> unreachable = unreachableOf(legs, navigation);
        unreachable.addAll(unreachableOf(legsAfterOneWayLinks(level, legs, unreachable, pathfinder), navigation));
        for (int i = 0; i < unreachable.size(); i++) {
            RouteLeg leg = unreachable.get(i);
            String reason = i < MAX_EXPLAINED
                    ? " " + navigation.explain(leg.findOn(pathfinder), 0).sentence()
                    : "";
            found.add(Problem.about(
                    level.entity(leg.agent()),
                    Code.UNREACHABLE_WAYPOINT,
                    level.name(leg.agent()) + " cannot reach waypoint " + (leg.waypoint() + 1) + "." + reason));
        }
        found.addAll(LinkProblems.find(level, navigation));
        found.addAll(NavMeshProblems.find(level, navigation));
        return found;
    }

    /** A waypoint that is reachable in any epoch, such as after a barricade vanishes, is not a problem. */
    private static List<RouteLeg> unreachableOf(List<RouteLeg> legs, GridTimeline navigation) {
        List<RouteLeg> unreachable = new ArrayList<>(legs);
        for (long epoch : navigation.epochs()) {
            unreachable.removeIf(leg -> leg.isReachableOn(navigation.pathfinderAt(epoch)));
        }
        return unreachable;
    }

    /** After a one-way link there may be no way back, so each waypoint is also tried from the one before it. */
    private static List<RouteLeg> legsAfterOneWayLinks(
            Level level, List<RouteLeg> legs, List<RouteLeg> unreachable, Pathfinder pathfinder) {
        Map<Integer, List<RouteLeg>> byAgent = legs.stream()
                .filter(leg -> pathfinder.linksFor(leg.navAgent()).stream().anyMatch(link -> !link.bothWays())
                        && !unreachable.contains(leg))
                .collect(Collectors.groupingBy(RouteLeg::agent, TreeMap::new, Collectors.toCollection(ArrayList::new)));
        Map<RouteLeg, RouteLeg> onward = new LinkedHashMap<>();
        byAgent.forEach((agent, stops) -> {
            if (level.entity(agent).route().orElseThrow().get(Route.MODE) != Route.Mode.ONCE) {
                stops.add(stops.get(0));
            }
            Vec3 feet = stops.get(0).start();
            for (RouteLeg stop : stops) {
                PathResult path = stop.from(feet).findOn(pathfinder);
                if (path.isFound()) {
                    feet = path.waypoints().get(path.waypoints().size() - 1);
                } else {
                    onward.put(stop, stop.from(feet));
                }
            }
        });
        return List.copyOf(onward.values());
    }

    private static Optional<Problem> blockedStart(Level level, int agent, Pathfinder pathfinder) {
        NavAgent navAgent = NavAgent.of(level, agent);
        AgentGrid agentGrid = pathfinder.agentGrid(navAgent);
        Grid grid = agentGrid.grid();
        Vec3 feet = navAgent.feetAt(level.pose(agent).position());
        Access start = agentGrid.start(feet).orElse(null);
        if (start != null && start.place().distanceXZ(feet) <= (grid.rules().isExact() ? MAX_UNNOTICED_SHIFT : 1e-9)) {
            return Optional.empty();
        }
        int cover = grid.coverAt(feet);
        double room = grid.clearanceAt(feet);
        String reason = cover != Grid.NONE
                ? "its cell is covered by " + level.name(cover)
                : room > 0 && room < navAgent.radius()
                        ? "there is room for a radius of " + Numbers.rounded(room, 2) + " m, and it has "
                                + Numbers.rounded(navAgent.radius(), 2) + " m"
                        : grid.rules().isNavMesh() ? "it is off the navmesh" : "the grid has no floor there";
        String fallback = start == null
                ? "It fits nowhere that it can get to."
                : "Its paths start " + Numbers.metres(start.place().distanceXZ(feet)) + " away, at cell ("
                        + agentGrid.i(start.node()) + ", " + agentGrid.j(start.node()) + ").";
        return Optional.of(Problem.about(
                level.entity(agent),
                Code.START_BLOCKED,
                level.name(agent) + " cannot stand where it is: " + reason + ". " + fallback));
    }
}
