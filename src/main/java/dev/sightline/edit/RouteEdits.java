package dev.sightline.edit;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Range;
import dev.sightline.scene.Route;
import dev.sightline.scene.Waypoint;
import java.util.List;

/** Adds and removes an entity's waypoints. */
public final class RouteEdits {
    private RouteEdits() {}

    public static Place<Waypoint> waypoint(String walker, int index) {
        return Place.entity(walker).child(Entity.AGENT).child(Agent.ROUTE).item(Route.WAYPOINTS, index);
    }

    public static List<Waypoint> waypointsOf(Entity walker) {
        return walker.route().map(Route::waypoints).orElse(List.of());
    }

    /** Inserts a waypoint, first giving the entity an agent and a route if it has none. */
    public static Entity insert(Entity walker, int index, Vec3 position) {
        List<Waypoint> stops = waypointsOf(walker);
        return withWaypoints(
                walker,
                Place.shared(stops)
                        .plus(
                                Math.min(index, stops.size()),
                                Edits.with(Waypoint.at(Vec3.ZERO), Waypoint.POSITION, position)));
    }

    /** Appends a waypoint 4 m along Z from the last one, or from the entity if no waypoint has a position. */
    public static Entity append(Entity walker) {
        Vec3 last = waypointsOf(walker).stream()
                .flatMap(stop -> stop.written(Waypoint.POSITION).stream())
                .reduce(walker.get(Entity.POSITION), (earlier, later) -> later);
        return insert(walker, Integer.MAX_VALUE, last.plus(0, 0, last.z() + 4 > Range.WORLD_LIMIT ? -4 : 4));
    }

    public static Entity remove(Entity walker, int index) {
        List<Waypoint> stops = waypointsOf(walker);
        return index < stops.size() ? withWaypoints(walker, Place.shared(stops).minus(index)) : walker;
    }

    private static Entity withWaypoints(Entity walker, List<Waypoint> stops) {
        Route route = walker.route().orElse(Route.SCHEMA.blank()).with(Route.WAYPOINTS, stops);
        return walker.with(
                Entity.AGENT,
                walker.written(Entity.AGENT).orElse(Agent.SCHEMA.blank()).with(Agent.ROUTE, route));
    }
}
