package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.nav.Navigation;
import dev.sightline.nav.PathExplanation;
import dev.sightline.nav.PathResult;
import dev.sightline.nav.Pathfinder;
import dev.sightline.nav.Reach;
import dev.sightline.sim.Event.Replanned.Cause;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Moves one agent along its path for one tick. It replans only if its target has moved or the grid has changed. */
final class PathWalk {
    private final Walker walker;
    private final Navigation navigation;
    private final Pathfinder paths;
    private final TickContext now;

    PathWalk(Walker walker, Navigation navigation, TickContext now) {
        this.walker = walker;
        this.navigation = navigation;
        this.now = now;
        paths = navigation.on(now.tick());
    }

    /**
     * Moves the agent and returns the rest of its path, or empty on arrival. {@code waypoint} is -1 for a move that the
     * behaviour tree asked for.
     */
    Optional<Trip> advance(Stride stride, Optional<Trip> begun, Destination destination, int waypoint) {
        Vec3 feet = begun.map(Trip::feet).orElse(stride.position.plus(0, -walker.lift(), 0));
        if (destination instanceof Destination.Solid solid
                && Reach.holds(paths.grid(), walker.traveller(), solid, feet)) {
            return Optional.empty();
        }
        Optional<Cause> cause = begun.flatMap(trip -> whyPlanAgain(trip, destination));
        // A chase replans constantly as its target moves, so that is not reported.
        cause.filter(why -> waypoint >= 0 || why == Cause.WAY_CHANGED)
                .ifPresent(why -> now.events().accept(new Event.Replanned(now.tick(), walker.id(), why)));
        Trip trip = begun.isEmpty() || cause.isPresent() ? plan(feet, destination, waypoint, begun) : begun.get();
        List<Vec3> ahead = trip.ahead();
        stride.position = feet;
        while (!ahead.isEmpty() && stride.moveToward(ahead.get(0), stride.position.planDistance(ahead.get(0)))) {
            ahead = List.copyOf(ahead.subList(1, ahead.size()));
        }
        Trip left = new Trip(ahead, stride.position, trip.complete(), trip.plannedFor(), navigation.eraOf(now.tick()));
        stride.position = paths.onGround(stride.position).plus(0, walker.lift(), 0);
        return ahead.isEmpty() && trip.complete() && trip.plannedFor().equals(destination.place())
                ? Optional.empty()
                : Optional.of(left);
    }

    private Optional<Cause> whyPlanAgain(Trip trip, Destination destination) {
        double moved = trip.plannedFor().distance(destination.place());
        if (moved
                > (trip.ahead().isEmpty() && trip.complete()
                        ? 0
                        : paths.grid().rules().cellSize())) {
            return Optional.of(Cause.TARGET_MOVED);
        }
        if (trip.era() == navigation.eraOf(now.tick())) {
            return Optional.empty();
        }
        List<Vec3> way =
                Stream.concat(Stream.of(trip.feet()), trip.ahead().stream()).toList();
        return !trip.complete()
                        || paths.cuts(
                                way,
                                walker.traveller().radius(),
                                navigation.on(trip.era()).grid())
                ? Optional.of(Cause.WAY_CHANGED)
                : Optional.empty();
    }

    private Trip plan(Vec3 feet, Destination destination, int waypoint, Optional<Trip> earlier) {
        PathResult path = paths.find(walker.traveller(), feet, destination);
        if (earlier.map(Trip::complete).orElse(true)) {
            path.failure()
                    .ifPresent(reason -> now.events()
                            .accept(new Event.PathFailed(
                                    now.tick(),
                                    walker.id(),
                                    waypoint,
                                    reason,
                                    new PathExplanation(path, now.level()).sentence())));
        }
        return new Trip(
                path.waypoints().stream().skip(1).toList(),
                feet,
                path.isFound(),
                destination.place(),
                navigation.eraOf(now.tick()));
    }
}
