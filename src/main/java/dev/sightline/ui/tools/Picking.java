package dev.sightline.ui.tools;

import dev.sightline.edit.Place;
import dev.sightline.edit.RouteEdits;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridRules;
import dev.sightline.overlay.GridView;
import dev.sightline.overlay.Ink;
import dev.sightline.overlay.Sketch;
import dev.sightline.overlay.Tone;
import dev.sightline.overlay.Wires;
import dev.sightline.scene.Entity;
import dev.sightline.ui.model.PathQuery;
import dev.sightline.ui.model.Probe;
import dev.sightline.ui.model.Tool;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.ObjectProperty;

/** Handles clicks in the viewport for the current tool, and describes the grid cell under the pointer. */
final class Picking {
    private final Workspace workspace;

    Picking(Workspace workspace) {
        this.workspace = workspace;
    }

    /** The nearest of an entity and its ancestors that has a sensor or an agent, or -1 if none has. */
    static int wholeOf(Level level, int entity) {
        int whole = entity;
        while (whole >= 0
                && level.entity(whole).sensors().isEmpty()
                && !level.entity(whole).has(Entity.AGENT)) {
            whole = level.hierarchy().parentOf(whole);
        }
        return whole;
    }

    /** {@code toggling} is whether Shift or Ctrl is held. */
    void click(Pointer pointer, OptionalInt picked, boolean toggling) {
        Optional<Probe> probe = workspace.probeProperty().get();
        Tool tool = workspace.toolProperty().get();
        boolean onWalker = picked.isPresent() && wholeOf(pointer.picture().level(), picked.getAsInt()) >= 0;
        if (probe.isPresent()) {
            pointer.floor(body -> true).ifPresent(probe.get().onFloorClick());
        } else if (tool == Tool.PATH_GOAL && pointer.picture().grid().isPresent()) {
            aim(pointer, picked, pointer.shifted());
        } else if (tool == Tool.WAYPOINTS && !onWalker) {
            pointer.tidyFloor().ifPresent(this::addWaypoint);
        } else {
            select(picked, toggling);
        }
    }

    /** Inserts a waypoint after the selected one, or at the end of the route if none is selected. */
    private void addWaypoint(Vec3 at) {
        List<Entity> walkers = workspace.document().scene().entities(workspace.selection());
        if (walkers.size() != 1
                || (walkers.get(0).sensors().isEmpty() && !walkers.get(0).has(Entity.AGENT))) {
            workspace
                    .noticeProperty()
                    .set("First click the guard or player who is to walk. Anything else needs an Agent component.");
            return;
        }
        ObjectProperty<Optional<Integer>> chosen = workspace.handling().waypointProperty();
        int index = chosen.get()
                .map(before -> before + 1)
                .orElse(RouteEdits.waypointsOf(walkers.get(0)).size());
        if (workspace.tryEdit(
                "Add waypoint",
                scene -> Place.entities(workspace.selection())
                        .update(scene, walker -> RouteEdits.insert(walker, index, at)))) {
            chosen.set(Optional.of(index));
        }
    }

    /** A click on part of a guard selects the guard, and a second click the part. */
    private void select(OptionalInt picked, boolean toggling) {
        Level level = workspace.picture().level();
        List<String> ids = new ArrayList<>(toggling ? workspace.selection() : List.of());
        picked.ifPresent(entity -> {
            int whole = wholeOf(level, entity);
            String id = level.id(
                    whole >= 0 && (toggling || !workspace.selection().equals(List.of(level.id(whole))))
                            ? whole
                            : entity);
            if (!ids.remove(id)) {
                ids.add(id);
            }
        });
        workspace.select(ids);
    }

    /**
     * Handles a click of the path goal tool. A clicked agent becomes the one whose path is planned, unless
     * {@code asTarget} is set. Any other object, or the ground, becomes the goal.
     */
    private void aim(Pointer pointer, OptionalInt picked, boolean asTarget) {
        Level level = pointer.picture().level();
        int whole = picked.isPresent() ? wholeOf(level, picked.getAsInt()) : -1;
        if (whole >= 0 && level.entity(whole).has(Entity.AGENT) && !asTarget) {
            workspace.select(level.id(whole));
            return;
        }
        Optional<Vec3> floor = pointer.floor(body -> true);
        double step = pointer.picture()
                .grid()
                .map(view -> view.grid().rules().stepHeight())
                .orElse(0.0);
        boolean isGround = picked.isEmpty()
                || (whole < 0
                        && pointer.hit(body -> !body.trigger())
                                .flatMap(hit -> floor.map(at -> hit.point().y() - at.y() <= step))
                                .orElse(true));
        Optional<PathQuery.Aim> aim = isGround
                ? floor.map(PathQuery.AtPoint::new)
                : Optional.of(new PathQuery.AtEntity(level.id(picked.getAsInt())));
        aim.ifPresent(goal ->
                workspace.pathProperty().set(workspace.pathProperty().get().toward(aim)));
    }

    /** Outlines the cell under the pointer and says what it is. */
    static void describeCell(Pointer pointer, Sketch sketch) {
        GridView view = pointer.picture().grid().orElse(null);
        Level level = pointer.picture().level();
        Optional<Vec3> floor = pointer.floor(body -> true);
        Vec3 at = pointer.hit(body -> !body.trigger() && !level.isWalking(body.entity()))
                .map(hit -> hit.point().along(pointer.direction(), 0.01))
                .filter(point -> floor.isEmpty() || point.y() > floor.get().y())
                .or(() -> floor)
                .orElse(null);
        if (view == null || at == null) {
            return;
        }
        GridRules rules = view.grid().rules();
        int i = rules.column(at.x());
        int j = rules.row(at.z());
        if (rules.all().contains(i, j)) {
            int node = view.grid().floorAt(at.withY(floor.orElse(at).y()));
            Vec3 center =
                    node == Grid.NONE ? rules.center(i, j, at.y()) : view.grid().center(node);
            Wires.edges(Aabb.around(center, new Vec3(rules.cellSize() / 2, 0, rules.cellSize() / 2))
                            .asBox())
                    .forEach(edge -> sketch.line(
                            edge.from(), edge.to(), Ink.SELECTION.pen().onTop()));
            sketch.note(
                    at.along(pointer.lens().axes().up(), 16 * pointer.lens().metresPerPixel(at)),
                    view.describe(i, j, node, level),
                    Tone.SELECTED,
                    20);
        }
    }
}
