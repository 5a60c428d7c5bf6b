package dev.sightline.ui.tools;

import dev.sightline.edit.PartRef;
import dev.sightline.edit.RouteEdits;
import dev.sightline.engine.PathQuery;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridRules;
import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.overlay.GridDebugData;
import dev.sightline.overlay.Wireframes;
import dev.sightline.scene.Entity;
import dev.sightline.ui.model.FloorClickHandler;
import dev.sightline.ui.model.Tool;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.ObjectProperty;

/** Handles clicks in the viewport for the current tool, and describes the grid cell under the pointer. */
final class ToolClickHandler {
    private final Workspace workspace;

    ToolClickHandler(Workspace workspace) {
        this.workspace = workspace;
    }

    /** The nearest of an entity and its ancestors that has a sensor or an agent, or -1 if none has. */
    static int actorOf(Level level, int entity) {
        int actor = entity;
        while (actor >= 0
                && level.entity(actor).sensors().isEmpty()
                && !level.entity(actor).has(Entity.AGENT)) {
            actor = level.hierarchy().parentOf(actor);
        }
        return actor;
    }

    /** {@code toggling} is whether Shift or Ctrl is held. */
    void click(PointerRay pointer, OptionalInt picked, boolean toggling) {
        Optional<FloorClickHandler> clickHandler =
                workspace.floorClickHandlerProperty().get();
        Tool tool = workspace.toolProperty().get();
        boolean onActor = picked.isPresent() && actorOf(pointer.snapshot().level(), picked.getAsInt()) >= 0;
        if (clickHandler.isPresent()) {
            pointer.floorPoint(body -> true).ifPresent(clickHandler.get().onFloorClick());
        } else if (tool == Tool.PATH_GOAL && pointer.snapshot().grid().isPresent()) {
            setPathGoal(pointer, picked, pointer.shiftDown());
        } else if (tool == Tool.WAYPOINTS && !onActor) {
            pointer.snappedFloor().ifPresent(this::addWaypoint);
        } else {
            select(picked, toggling);
        }
    }

    /** Inserts a waypoint after the selected one, or at the end of the route if none is selected. */
    private void addWaypoint(Vec3 at) {
        List<Entity> agents = workspace.document().scene().entities(workspace.selectedIds());
        if (agents.size() != 1
                || (agents.get(0).sensors().isEmpty() && !agents.get(0).has(Entity.AGENT))) {
            workspace
                    .noticeProperty()
                    .set("First click the guard or player who is to walk. Anything else needs an Agent component.");
            return;
        }
        ObjectProperty<Optional<Integer>> selectedWaypoint =
                workspace.toolSettings().waypointProperty();
        int index = selectedWaypoint
                .get()
                .map(before -> before + 1)
                .orElse(RouteEdits.waypointsOf(agents.get(0)).size());
        if (workspace.tryEdit(
                "Add waypoint",
                scene -> PartRef.entities(workspace.selectedIds())
                        .update(scene, agent -> RouteEdits.insert(agent, index, at)))) {
            selectedWaypoint.set(Optional.of(index));
        }
    }

    /** A click on part of a guard selects the guard, and a second click the part. */
    private void select(OptionalInt picked, boolean toggling) {
        Level level = workspace.snapshot().level();
        List<String> ids = new ArrayList<>(toggling ? workspace.selectedIds() : List.of());
        picked.ifPresent(entity -> {
            int actor = actorOf(level, entity);
            String id = level.id(
                    actor >= 0 && (toggling || !workspace.selectedIds().equals(List.of(level.id(actor))))
                            ? actor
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
    private void setPathGoal(PointerRay pointer, OptionalInt picked, boolean asTarget) {
        Level level = pointer.snapshot().level();
        int actor = picked.isPresent() ? actorOf(level, picked.getAsInt()) : -1;
        if (actor >= 0 && level.entity(actor).has(Entity.AGENT) && !asTarget) {
            workspace.select(level.id(actor));
            return;
        }
        Optional<Vec3> floor = pointer.floorPoint(body -> true);
        double stepHeight = pointer.snapshot()
                .grid()
                .map(view -> view.grid().rules().stepHeight())
                .orElse(0.0);
        boolean isGround = picked.isEmpty()
                || (actor < 0
                        && pointer.raycast(body -> !body.trigger())
                                .flatMap(hit -> floor.map(at -> hit.point().y() - at.y() <= stepHeight))
                                .orElse(true));
        Optional<PathQuery.GoalRef> newGoal = isGround
                ? floor.map(PathQuery.AtPoint::new)
                : Optional.of(new PathQuery.AtEntity(level.id(picked.getAsInt())));
        newGoal.ifPresent(goal ->
                workspace.pathProperty().set(workspace.pathProperty().get().withGoal(newGoal)));
    }

    /** Outlines the cell under the pointer and says what it is. */
    static void describeCell(PointerRay pointer, DrawList drawList) {
        GridDebugData view = pointer.snapshot().grid().orElse(null);
        Level level = pointer.snapshot().level();
        Optional<Vec3> floor = pointer.floorPoint(body -> true);
        Vec3 at = pointer.raycast(body -> !body.trigger() && !level.isAgentDriven(body.entity()))
                .map(hit -> hit.point().plusScaled(pointer.direction(), 0.01))
                .filter(point -> floor.isEmpty() || point.y() > floor.get().y())
                .or(() -> floor)
                .orElse(null);
        if (view == null || at == null) {
            return;
        }
        GridRules rules = view.grid().rules();
        int i = rules.column(at.x());
        int j = rules.row(at.z());
        if (rules.allCells().contains(i, j)) {
            int node = view.grid().floorAt(at.withY(floor.orElse(at).y()));
            Vec3 center =
                    node == Grid.NONE ? rules.center(i, j, at.y()) : view.grid().center(node);
            Wireframes.edges(Aabb.around(center, new Vec3(rules.cellSize() / 2, 0, rules.cellSize() / 2))
                            .asBox())
                    .forEach(edge -> drawList.addLine(
                            edge.from(),
                            edge.to(),
                            GizmoColour.SELECTION.lineStyle().onTop()));
            drawList.addLabel(
                    at.plusScaled(
                            pointer.camera().axes().up(), 16 * pointer.camera().metresPerPixel(at)),
                    view.describe(i, j, node, level),
                    ColourRole.SELECTED,
                    20);
        }
    }
}
