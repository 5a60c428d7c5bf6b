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
    static void draw(DrawList drawList, Frame frame, int agent, Route route, boolean isSelected) {
        Level level = frame.level();
        LineStyle lineStyle = GizmoColour.ROUTE.lineStyle().withOpacity(isSelected ? 1 : 0.6);
        List<Vec3> points = new ArrayList<>(List.of(level.pose(agent).position()));
        for (Waypoint waypoint : route.waypoints()) {
            Destination.of(frame.world(), waypoint).ifPresent(destination -> {
                Vec3 point = destination instanceof Destination.AtCollider solid
                        ? solid.position().withY(solid.body().bounds().minY())
                        : destination.position();
                points.add(point);
                drawList.addWaypoint(point);
                drawList.addPolyline(Wireframes.circle(point.plus(LIFT), 0.18), lineStyle);
                waypoint.getIfSet(Waypoint.LOOK)
                        .ifPresent(yaw -> drawList.addLine(
                                point.plus(LIFT), point.plus(LIFT).plusScaled(Degrees.heading(yaw), 0.7), lineStyle));
            });
        }
        if (route.get(Route.MODE) == Route.Mode.LOOP && points.size() > 1) {
            points.add(points.get(1));
        }
        if (route.get(Route.STRAIGHT) || !level.scene().has(Scene.GRID)) {
            drawList.addPolyline(
                    LIFT.addToEach(points),
                    lineStyle.withWidth(isSelected ? 1.5 : 1).withDashes());
        }
        frame.stateOf(agent)
                .flatMap(AgentState::activePath)
                .ifPresent(activePath -> drawList.addPolyline(
                        LIFT.addToEach(
                                Stream.concat(Stream.of(activePath.feet()), activePath.remainingPositions().stream())
                                        .toList()),
                        GizmoColour.ROUTE_AHEAD.lineStyle().withOpacity(isSelected ? 1 : 0.6)));
    }
}
