package dev.sightline.ui.tools;

import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.edit.RouteEdits;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Numbers;
import dev.sightline.ui.model.ToolSettings;
import dev.sightline.ui.tools.Gesture.Change;
import dev.sightline.ui.viewport.OrbitCamera;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;

/** The handles that move the selected entity's waypoints, and set the selected waypoint's look direction. */
final class RouteHandles {
    private static final double LOOK_PIXELS = 42;
    private static final int MAX_WITH_HANDLES = 500;

    private final Entity agent;
    private final ObjectProperty<Optional<Integer>> selectedWaypoint;

    RouteHandles(Entity agent, ToolSettings toolSettings) {
        this.agent = agent;
        selectedWaypoint = toolSettings.waypointProperty();
    }

    List<Handle> handles(OrbitCamera camera) {
        List<Handle> handles = new ArrayList<>();
        int index = 0;
        for (Waypoint waypoint : RouteEdits.waypointsOf(agent)) {
            if (!waypoint.has(Waypoint.ENTITY) && index < MAX_WITH_HANDLES) {
                handles.add(positionHandle(waypoint, index));
                if (selectedWaypoint.get().equals(Optional.of(index))) {
                    handles.add(lookHandle(waypoint, index, camera));
                }
            }
            index++;
        }
        return handles;
    }

    /** Labels each waypoint with its number and its wait. */
    void addLabels(DrawList drawList) {
        int number = 1;
        for (Waypoint waypoint : RouteEdits.waypointsOf(agent)) {
            double wait = waypoint.get(Waypoint.WAIT);
            if (!waypoint.has(Waypoint.ENTITY)) {
                drawList.addLabel(
                        waypoint.get(Waypoint.POSITION),
                        number + (wait > 0 ? ": wait " + Numbers.brief(wait) + " s" : ""),
                        ColourRole.NEUTRAL,
                        4);
            }
            number++;
        }
    }

    private Handle positionHandle(Waypoint waypoint, int index) {
        PartRef<Waypoint> ref = RouteEdits.waypoint(agent.id(), index);
        return new PointHandle(
                waypoint.get(Waypoint.POSITION),
                selectedWaypoint.get().equals(Optional.of(index)) ? GizmoColour.SELECTION : GizmoColour.ROUTE,
                "Waypoint " + (index + 1),
                "Drag to move it  ·  Click to set its wait and look",
                start -> {
                    selectedWaypoint.set(Optional.of(index));
                    return Optional.of(Gesture.named(
                            "Move waypoint",
                            pointer -> pointer.snappedFloor()
                                    .map(at -> new Change(
                                            scene -> FieldEdits.set(scene, ref, Waypoint.POSITION, at),
                                            at.describe()))));
                });
    }

    private Handle lookHandle(Waypoint waypoint, int index, OrbitCamera camera) {
        Vec3 at = waypoint.get(Waypoint.POSITION);
        // Without a look direction, the agent keeps the heading that it arrives with.
        Vec3 from = Optional.of(index)
                .filter(later -> later > 0)
                .flatMap(later -> RouteEdits.waypointsOf(agent).get(later - 1).getIfSet(Waypoint.POSITION))
                .orElse(agent.get(Entity.POSITION));
        Vec3 tip = at.plusScaled(
                Degrees.heading(waypoint.getIfSet(Waypoint.LOOK).orElse(Degrees.yawOf(at.minus(from)))),
                LOOK_PIXELS * camera.metresPerPixel(at));
        return new PolylineHandle(
                List.of(at.lerp(tip, 0.3), tip),
                GizmoColour.HANDLE_SENSOR,
                HandleLayer.Decoration.ARROW,
                "Drag to set where it looks while it waits here",
                start -> Optional.of(Gesture.named(
                        "Look",
                        pointer -> pointer.atHeight(at.y())
                                .map(toward -> Degrees.wrap(pointer.rounded(Degrees.yawOf(toward.minus(at)), 1, 15)))
                                .map(yaw -> new Change(
                                        scene -> RouteEdits.waypoint(agent.id(), index)
                                                .update(scene, before -> withLook(before, yaw)),
                                        "Look " + Numbers.exact(yaw) + "°")))));
    }

    /** Sets the look direction. It has no effect without a wait, so a wait of one second is added if there is none. */
    private static Waypoint withLook(Waypoint waypoint, double yaw) {
        return (waypoint.get(Waypoint.WAIT) > 0 ? waypoint : waypoint.with(Waypoint.WAIT, 1.0))
                .with(Waypoint.LOOK, yaw);
    }
}
