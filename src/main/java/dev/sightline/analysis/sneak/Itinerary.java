package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.SensorName;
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

/** A route in stops: where it turns, changes its gait or waits. The first is where the agent stands on tick 0. */
public record Itinerary(List<Stop> stops, boolean waitsCrouched, double tickRate) {
    /** Short of this many decimals of a second, a wait could put an arrival on the next tick. */
    private static final int WAIT_DECIMALS = 12;

    /** Metres. The heights on a level floor of a mesh differ by about a tenth of this. */
    private static final double STRAIGHT_ENOUGH = 1e-5;

    /**
     * One place on it. Times are in ticks.
     *
     * @param crouched whether it gets here crouched
     * @param waitsFor the sensor that makes it wait here, if one does
     */
    public record Stop(
            Vec3 position, double arrival, double departure, boolean crouched, Optional<SensorName> waitsFor) {
        public boolean waits() {
            return departure > arrival;
        }

        /** The first tick on which it has got here. */
        public int tick() {
            return (int) Math.ceil(arrival);
        }
    }

    static Itinerary to(Arrival end, Mission mission, Ways ways, List<SensorName> sensors) {
        List<Arrival> trail = end.trail();
        List<Stop> stops = new ArrayList<>();
        for (int i = 0; i < trail.size(); i++) {
            Arrival here = trail.get(i);
            Arrival next = i + 1 < trail.size() ? trail.get(i + 1) : null;
            boolean waits = next != null && next.departure() > here.time();
            Stop stop = new Stop(
                    ways.place(here.spot()),
                    here.time(),
                    next == null ? here.time() : next.departure(),
                    here.crouched(),
                    Optional.ofNullable(next)
                            .filter(onward -> waits && onward.heldUpBy() >= 0)
                            .map(onward -> sensors.get(onward.heldUpBy())));
            if (isPassedThrough(stops, stop)) {
                stops.remove(stops.size() - 1);
            }
            stops.add(stop);
        }
        return new Itinerary(List.copyOf(stops), mission.mayCrouch(), mission.tickRate());
    }

    /** Whether the latest stop is only a point on the straight way to the next, or the very same place. */
    private static boolean isPassedThrough(List<Stop> stops, Stop next) {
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
                                < STRAIGHT_ENOUGH);
    }

    public Stop last() {
        return stops.get(stops.size() - 1);
    }

    /** The first tick on which it is at its last stop. */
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

    List<SensorName> waitsFor() {
        return stops.stream()
                .flatMap(stop -> stop.waitsFor().stream())
                .distinct()
                .toList();
    }

    /** The route that makes an agent walk it. */
    public Route route() {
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

    /** The agent on this route, without the recording, log or behaviour that would take it off it. */
    public Entity givenTo(Entity agent) {
        return agent.without(Entity.BEHAVIOUR)
                .with(
                        Entity.AGENT,
                        agent.get(Entity.AGENT)
                                .without(Agent.RECORDING)
                                .without(Agent.LOG)
                                .with(Agent.ROUTE, route()));
    }
}
