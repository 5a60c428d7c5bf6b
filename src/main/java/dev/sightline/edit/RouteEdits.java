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

    public static PartRef<Waypoint> waypoint(String entityId, int index) {
        return PartRef.entity(entityId).child(Entity.AGENT).child(Agent.ROUTE).item(Route.WAYPOINTS, index);
    }

    public static List<Waypoint> waypointsOf(Entity entity) {
        return entity.route().map(Route::waypoints).orElse(List.of());
    }

    /** Inserts a waypoint, first giving the entity an agent and a route if it has none. */
    public static Entity insert(Entity entity, int index, Vec3 position) {
        List<Waypoint> waypoints = waypointsOf(entity);
        return withWaypoints(
                entity,
                PartRef.persistent(waypoints)
                        .plus(
                                Math.min(index, waypoints.size()),
                                FieldEdits.with(Waypoint.at(Vec3.ZERO), Waypoint.POSITION, position)));
    }

    /** Appends a waypoint 4 m along Z from the last one, or from the entity if no waypoint has a position. */
    public static Entity append(Entity entity) {
        Vec3 last = waypointsOf(entity).stream()
                .flatMap(waypoint -> waypoint.getIfSet(Waypoint.POSITION).stream())
                .reduce(entity.get(Entity.POSITION), (earlier, later) -> later);
        return insert(entity, Integer.MAX_VALUE, last.plus(0, 0, last.z() + 4 > Range.WORLD_LIMIT ? -4 : 4));
    }

    public static Entity remove(Entity entity, int index) {
        List<Waypoint> waypoints = waypointsOf(entity);
        return index < waypoints.size()
                ? withWaypoints(entity, PartRef.persistent(waypoints).minus(index))
                : entity;
    }

    private static Entity withWaypoints(Entity entity, List<Waypoint> waypoints) {
        Route route = entity.route().orElse(Route.SCHEMA.blank()).with(Route.WAYPOINTS, waypoints);
        return entity.with(
                Entity.AGENT,
                entity.getIfSet(Entity.AGENT).orElse(Agent.SCHEMA.blank()).with(Agent.ROUTE, route));
    }
}
