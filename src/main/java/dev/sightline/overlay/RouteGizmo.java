package dev.sightline.overlay;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Waypoint;
import dev.sightline.sim.AgentState;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Draws an agent's waypoints, and the path that it is on. */
final class RouteGizmo {
    private static final Vec3 LIFT = new Vec3(0, 0.04, 0);

    private RouteGizmo() {}

    /** If the route follows the grid, {@link GridOverlay} draws the paths between the waypoints. */
    static void draw(Sketch sketch, Frame frame, int agent, Route route, boolean chosen) {
        Level level = frame.level();
        Pen pen = Ink.ROUTE.pen().faded(chosen ? 1 : 0.6);
        List<Vec3> points = new ArrayList<>(List.of(level.pose(agent).position()));
        for (Waypoint waypoint : route.waypoints()) {
            Destination.of(frame.world(), waypoint).ifPresent(destination -> {
                Vec3 point = destination instanceof Destination.Solid solid
                        ? solid.place().withY(solid.body().bounds().minY())
                        : destination.place();
                points.add(point);
                sketch.path(Wires.circle(point.plus(LIFT), 0.18), pen);
                waypoint.written(Waypoint.LOOK)
                        .ifPresent(look ->
                                sketch.line(point.plus(LIFT), point.plus(LIFT).along(Degrees.heading(look), 0.7), pen));
            });
        }
        if (route.get(Route.MODE) == Route.Mode.LOOP && points.size() > 1) {
            points.add(points.get(1));
        }
        if (route.get(Route.STRAIGHT) || !level.scene().has(Scene.GRID)) {
            sketch.path(LIFT.added(points), pen.wide(chosen ? 1.5 : 1).dashes());
        }
        frame.stateOf(agent)
                .flatMap(AgentState::trip)
                .ifPresent(trip -> sketch.path(
                        LIFT.added(Stream.concat(Stream.of(trip.feet()), trip.ahead().stream())
                                .toList()),
                        Ink.ROUTE_AHEAD.pen().faded(chosen ? 1 : 0.6)));
    }
}
