package dev.sightline.ui.tools;

import dev.sightline.edit.Edits;
import dev.sightline.edit.Place;
import dev.sightline.edit.RouteEdits;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Ink;
import dev.sightline.overlay.Sketch;
import dev.sightline.overlay.Tone;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Numbers;
import dev.sightline.ui.model.Handling;
import dev.sightline.ui.tools.Gesture.Change;
import dev.sightline.ui.viewport.Lens;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;

/** The handles that move the selected entity's waypoints, and set the selected waypoint's look direction. */
final class RouteHandles {
    private static final double LOOK_PIXELS = 42;
    private static final int MOST_WITH_KNOBS = 500;

    private final Entity walker;
    private final ObjectProperty<Optional<Integer>> chosen;

    RouteHandles(Entity walker, Handling handling) {
        this.walker = walker;
        chosen = handling.waypointProperty();
    }

    List<Handle> knobs(Lens lens) {
        List<Handle> knobs = new ArrayList<>();
        int index = 0;
        for (Waypoint stop : RouteEdits.waypointsOf(walker)) {
            if (!stop.has(Waypoint.ENTITY) && index < MOST_WITH_KNOBS) {
                knobs.add(position(stop, index));
                if (chosen.get().equals(Optional.of(index))) {
                    knobs.add(look(stop, index, lens));
                }
            }
            index++;
        }
        return knobs;
    }

    /** Labels each waypoint with its number and its wait. */
    void annotate(Sketch sketch) {
        int number = 1;
        for (Waypoint stop : RouteEdits.waypointsOf(walker)) {
            double wait = stop.get(Waypoint.WAIT);
            if (!stop.has(Waypoint.ENTITY)) {
                sketch.note(
                        stop.get(Waypoint.POSITION),
                        number + (wait > 0 ? ": wait " + Numbers.brief(wait) + " s" : ""),
                        Tone.NEUTRAL,
                        4);
            }
            number++;
        }
    }

    private Handle position(Waypoint stop, int index) {
        Place<Waypoint> place = RouteEdits.waypoint(walker.id(), index);
        return new Knob(
                stop.get(Waypoint.POSITION),
                chosen.get().equals(Optional.of(index)) ? Ink.SELECTION : Ink.ROUTE,
                "Waypoint " + (index + 1),
                "Drag to move it  ·  Click to set its wait and look",
                start -> {
                    chosen.set(Optional.of(index));
                    return Optional.of(Gesture.named(
                            "Move waypoint",
                            pointer -> pointer.tidyFloor()
                                    .map(at -> new Change(
                                            scene -> Edits.set(scene, place, Waypoint.POSITION, at), at.describe()))));
                });
    }

    private Handle look(Waypoint stop, int index, Lens lens) {
        Vec3 at = stop.get(Waypoint.POSITION);
        // Without a look direction, the agent keeps the heading that it arrives with.
        Vec3 from = Optional.of(index)
                .filter(later -> later > 0)
                .flatMap(later -> RouteEdits.waypointsOf(walker).get(later - 1).written(Waypoint.POSITION))
                .orElse(walker.get(Entity.POSITION));
        Vec3 tip = at.along(
                Degrees.heading(stop.written(Waypoint.LOOK).orElse(Degrees.yawOf(at.minus(from)))),
                LOOK_PIXELS * lens.metresPerPixel(at));
        return new Stroke(
                List.of(at.lerp(tip, 0.3), tip),
                Ink.HANDLE_SENSOR,
                HandleLayer.Finish.ARROW,
                "Drag to set where it looks while it waits here",
                start -> Optional.of(Gesture.named(
                        "Look",
                        pointer -> pointer.onLevel(at.y())
                                .map(toward -> Degrees.wrap(pointer.rounded(Degrees.yawOf(toward.minus(at)), 1, 15)))
                                .map(yaw -> new Change(
                                        scene -> RouteEdits.waypoint(walker.id(), index)
                                                .update(scene, before -> looking(before, yaw)),
                                        "Look " + Numbers.exact(yaw) + "°")))));
    }

    /** Sets the look direction. It has no effect without a wait, so a wait of one second is added if there is none. */
    private static Waypoint looking(Waypoint stop, double yaw) {
        return (stop.get(Waypoint.WAIT) > 0 ? stop : stop.with(Waypoint.WAIT, 1.0)).with(Waypoint.LOOK, yaw);
    }
}
