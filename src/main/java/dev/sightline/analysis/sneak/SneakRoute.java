package dev.sightline.analysis.sneak;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Route;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A timed route, as the stops at which the agent turns, crouches, stands up or waits. The first stop is its position on
 * tick 0.
 */
public record SneakRoute(List<Stop> stops, boolean waitsCrouched, double tickRate) {
    /** Waits are rounded to this many decimals of a second. With fewer, an arrival could slip to the next tick. */
    private static final int WAIT_DECIMALS = 12;

    /** The tolerance in metres. The heights on a horizontal floor of a mesh differ by about a tenth of this. */
    private static final double COLLINEAR_TOLERANCE = 1e-5;

    /**
     * One stop on the route. Times are in ticks.
     *
     * @param crouched whether the agent arrives crouched
     * @param waitsFor the sensor, listener or body that makes it wait here, if one does
     */
    public record Stop(Vec3 position, double arrival, double departure, boolean crouched, Optional<Blocker> waitsFor) {
        public boolean waits() {
            return departure > arrival;
        }

        /** Returns the first whole tick by which the agent has arrived. */
        public int tick() {
            return (int) Math.ceil(arrival);
        }
    }

    static SneakRoute endingAt(SearchNode end, SneakQuery query, SneakGraph graph, List<Blocker> blockers) {
        List<SearchNode> path = end.path();
        List<Stop> stops = new ArrayList<>();
        for (int i = 0; i < path.size(); i++) {
            SearchNode here = path.get(i);
            SearchNode next = i + 1 < path.size() ? path.get(i + 1) : null;
            boolean waits = next != null && next.departure() > here.time();
            Stop stop = new Stop(
                    graph.position(here.vertex()),
                    here.time(),
                    next == null ? here.time() : next.departure(),
                    here.crouched(),
                    Optional.ofNullable(next)
                            .filter(onward -> waits && onward.delayedBy() >= 0)
                            .map(onward -> blockers.get(onward.delayedBy())));
            double time = here.departure();
            for (Vec3 bend : here.bends()) {
                time += stops.get(stops.size() - 1).position().distance(bend) / query.metresPerTick(here.crouched());
                add(stops, new Stop(bend, time, time, here.crouched(), Optional.empty()));
            }
            add(stops, stop);
        }
        return new SneakRoute(List.copyOf(stops), query.mayCrouch(), query.tickRate());
    }

    private static void add(List<Stop> stops, Stop stop) {
        if (isLastStopRedundant(stops, stop)) {
            stops.remove(stops.size() - 1);
        }
        stops.add(stop);
    }

    /** Whether the last stop can be dropped, because it lies on the straight line to the next or coincides with it. */
    private static boolean isLastStopRedundant(List<Stop> stops, Stop next) {
        if (stops.isEmpty() || stops.get(stops.size() - 1).waits()) {
            return false;
        }
        Stop last = stops.get(stops.size() - 1);
        return last.position().equals(next.position())
                || (stops.size() > 1
                        && last.crouched() == next.crouched()
                        && last.position()
                                        .nearestOnSegment(
                                                stops.get(stops.size() - 2).position(), next.position())
                                        .distance(last.position())
                                < COLLINEAR_TOLERANCE);
    }

    public Stop last() {
        return stops.get(stops.size() - 1);
    }

    /** Returns the first tick on which the agent is at its last stop. */
    public int arrivalTick() {
        return last().tick();
    }

    public double metres() {
        return IntStream.range(1, stops.size())
                .mapToDouble(
                        i -> stops.get(i).position().distance(stops.get(i - 1).position()))
                .sum();
    }

    public double secondsAt(Stop stop) {
        return (stop.departure() - stop.arrival()) / tickRate;
    }

    public double secondsWaited() {
        return stops.stream().mapToDouble(this::secondsAt).sum();
    }

    List<Blocker> waitsFor() {
        return stops.stream()
                .flatMap(stop -> stop.waitsFor().stream())
                .distinct()
                .toList();
    }

    /** Converts it to a scene route that makes an agent walk it with the same timing. */
    public Route toRoute() {
        List<Waypoint> waypoints = new ArrayList<>();
        for (Stop stop : stops) {
            if (!stop.waits() || (stop.crouched() != waitsCrouched && stop.arrival() > 0)) {
                waypoints.add(waypoint(stop, stop.crouched()));
            }
            if (stop.waits()) {
                waypoints.add(waypoint(stop, waitsCrouched)
                        .with(Waypoint.WAIT, Numbers.round(secondsAt(stop), WAIT_DECIMALS)));
            }
        }
        return Route.SCHEMA
                .blank()
                .with(Route.MODE, Route.Mode.ONCE)
                .with(Route.STRAIGHT, true)
                .with(Route.WAYPOINTS, List.copyOf(waypoints));
    }

    private static Waypoint waypoint(Stop stop, boolean crouched) {
        Waypoint waypoint = Waypoint.at(stop.position());
        return crouched ? waypoint.with(Waypoint.CROUCH, true) : waypoint;
    }

    /**
     * Returns a copy of the agent that follows this route, without any recording, log or behaviour to override it, and
     * without scheduled noises.
     */
    public Entity applyTo(Entity agent) {
        return agent.without(Entity.BEHAVIOUR)
                .without(Entity.NOISES)
                .with(
                        Entity.AGENT,
                        agent.get(Entity.AGENT)
                                .without(Agent.RECORDING)
                                .without(Agent.LOG)
                                .with(Agent.ROUTE, toRoute()));
    }
}
