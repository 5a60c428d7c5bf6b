package dev.sightline.ui.tools;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Focus;
import dev.sightline.ui.model.Handling;
import dev.sightline.ui.model.Picture;
import dev.sightline.ui.model.Tool;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.viewport.Lens;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Decides which handles the selection has with the current tool. */
final class Handles {
    private static final int MOST_WITH_KNOBS = 6;

    private final Workspace workspace;
    private final Handling handling;
    private final Picture picture;
    private final Lens lens;
    private final Tool tool;
    private final List<Integer> selected;

    Handles(Workspace workspace, Lens lens) {
        this.workspace = workspace;
        this.lens = lens;
        handling = workspace.handling();
        picture = workspace.picture();
        tool = workspace.toolProperty().get();
        Focus focus = picture.request().focus();
        selected = focus.entitiesIn(picture.level()).stream()
                .filter(entity -> focus.shows(picture.level(), entity)
                        && !Focus.isUnder(handling.lockedProperty().get(), picture.level(), entity))
                .toList();
    }

    List<Handle> all() {
        List<Handle> handles = new ArrayList<>();
        route().ifPresent(route -> handles.addAll(route.knobs(lens)));
        if (tool == Tool.COLLIDER) {
            selected.stream()
                    .limit(MOST_WITH_KNOBS)
                    .forEach(entity -> handles.addAll(ColliderHandles.on(
                            picture.level().entity(entity), picture.world().pose(entity), lens)));
        } else if (tool.selects() && selected.size() <= MOST_WITH_KNOBS) {
            picture.frame().looks().stream()
                    .filter(look ->
                            isSelected(look.observer()) && look.view().watcher().isEnabled())
                    .limit(MOST_WITH_KNOBS)
                    .map(look -> new SensorHandles(look.view(), handling))
                    .forEach(sensor -> {
                        handles.addAll(sensor.knobs(lens));
                        if (tool == Tool.SELECT || sensor.hasRoomForEye(lens)) {
                            handles.add(sensor.eye());
                        }
                    });
        }
        // The transform handles go first in the list, so that point handles are drawn over them.
        transform()
                .ifPresent(transform -> handles.addAll(
                        0,
                        tool == Tool.ROTATE
                                ? transform.rotate()
                                : tool == Tool.SCALE ? transform.scale() : transform.move()));
        return handles;
    }

    private boolean isSelected(int entity) {
        return selected.stream().anyMatch(chosen -> picture.level().hierarchy().isWithin(entity, chosen));
    }

    Optional<RouteHandles> route() {
        return selected.size() == 1 && (tool.selects() || tool == Tool.WAYPOINTS)
                ? Optional.of(new RouteHandles(picture.level().entity(selected.get(0)), handling))
                : Optional.empty();
    }

    /** The move, rotate or scale handles. The path goal tool has them on obstacles, to show how the path changes. */
    private Optional<TransformHandles> transform() {
        boolean wanted = switch (tool) {
            case MOVE, ROTATE, SCALE -> true;
            case PATH_GOAL -> selected.stream().noneMatch(picture.level()::isWalking);
            default -> false;
        };
        if (!wanted || selected.isEmpty()) {
            return Optional.empty();
        }
        World world = picture.world();
        Vec3 origin = Aabb.of(selected.stream()
                        .map(entity -> world.pose(entity).position())
                        .toList())
                .center();
        Basis axes = tool == Tool.SCALE || handling.localAxesProperty().get()
                ? world.pose(selected.get(0)).rotation()
                : Basis.WORLD;
        return Optional.of(new TransformHandles(
                workspace.document(), selected.stream().map(picture.level()::id).toList(), lens, origin, axes));
    }

    /** Starts dragging the selection in the XZ plane, if the move or path goal tool is pressed on one of its bodies. */
    Optional<Gesture> grabBody(Pointer pointer) {
        // Large bodies are excluded: a floor is under the pointer nearly everywhere, and a drag there should still
        // start a marquee.
        return pointer.hit(body -> !body.trigger() || isSelected(body.entity()))
                .filter(hit -> (tool == Tool.MOVE || tool == Tool.PATH_GOAL)
                        && isSelected(hit.body().entity())
                        && hit.body().bounds().size().largest() < 0.6 * lens.distance())
                .flatMap(hit -> transform().map(transform -> transform.sliding(hit.point(), Basis.WORLD)));
    }
}
