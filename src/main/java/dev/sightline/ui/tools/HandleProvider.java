package dev.sightline.ui.tools;

import dev.sightline.engine.EngineSnapshot;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Selection;
import dev.sightline.ui.model.Tool;
import dev.sightline.ui.model.ToolSettings;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.viewport.OrbitCamera;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** Decides which handles the selection has with the current tool. */
final class HandleProvider {
    private static final int MAX_WITH_HANDLES = 6;
    private static final double AT_START_METRES = 0.01;

    private final Workspace workspace;
    private final ToolSettings toolSettings;
    private final EngineSnapshot snapshot;
    private final OrbitCamera camera;
    private final Tool tool;
    private final List<Integer> selected;

    HandleProvider(Workspace workspace, OrbitCamera camera) {
        this.workspace = workspace;
        this.camera = camera;
        toolSettings = workspace.toolSettings();
        snapshot = workspace.snapshot();
        tool = workspace.toolProperty().get();
        Selection selection = snapshot.request().selection();
        selected = selection.entitiesIn(snapshot.level()).stream()
                .filter(entity -> selection.isVisible(snapshot.level(), entity)
                        && !Selection.isInSubtreeOf(
                                toolSettings.lockedProperty().get(), snapshot.level(), entity))
                .toList();
    }

    List<Handle> all() {
        List<Handle> handles = new ArrayList<>();
        if (workspace.document().isLive()) {
            // The game owns everything but its sensors' settings.
            if (tool.selects() && selected.size() <= MAX_WITH_HANDLES) {
                addTuningHandles(handles);
            }
            return handles;
        }
        routeHandles().ifPresent(route -> handles.addAll(route.handles(camera)));
        if (tool.selects() || tool == Tool.PATH_GOAL) {
            selected.stream()
                    .limit(MAX_WITH_HANDLES)
                    .forEach(entity -> handles.addAll(LinkHandles.create(
                            snapshot.level().entity(entity), snapshot.level().pose(entity))));
        }
        if (tool == Tool.COLLIDER) {
            selected.stream()
                    .limit(MAX_WITH_HANDLES)
                    .forEach(entity -> handles.addAll(ColliderHandles.create(
                            snapshot.level().entity(entity), snapshot.world().pose(entity), camera)));
        } else if (tool.selects() && selected.size() <= MAX_WITH_HANDLES) {
            addTuningHandles(handles);
        }
        // The transform handles go first in the list, so that point handles are drawn over them.
        transformHandles()
                .ifPresent(transform -> handles.addAll(
                        0,
                        tool == Tool.ROTATE
                                ? transform.rotateHandles()
                                : tool == Tool.SCALE ? transform.scaleHandles() : transform.moveHandles()));
        return handles;
    }

    private void addTuningHandles(List<Handle> handles) {
        List<SensorHandles> sensors = snapshot.frame().scans().stream()
                .filter(scan -> isSelected(scan.observer())
                        && scan.view().resolvedSensor().isEnabled())
                .limit(MAX_WITH_HANDLES)
                .map(scan -> new SensorHandles(scan.view(), toolSettings))
                .toList();
        for (SensorHandles sensor : sensors) {
            handles.addAll(sensor.handles(camera));
            if (sensor.usesEye() && (tool == Tool.SELECT || sensor.hasRoomForEye(camera))) {
                handles.add(sensor.eyeHandle());
            }
        }
        StealthHandles stealth = new StealthHandles(snapshot.world(), camera, handles);
        selected.forEach(stealth::avoidArrowsOf);
        sensors.forEach(stealth::addFor);
        selected.forEach(stealth::addFor);
        handles.addAll(stealth.handles());
    }

    private boolean isSelected(int entity) {
        return selected.stream()
                .anyMatch(ancestor -> snapshot.level().hierarchy().isInSubtree(entity, ancestor));
    }

    Optional<RouteHandles> routeHandles() {
        return selected.size() == 1 && (tool.selects() || tool == Tool.WAYPOINTS)
                ? Optional.of(new RouteHandles(snapshot.level().entity(selected.get(0)), toolSettings))
                : Optional.empty();
    }

    /** The move, rotate or scale handles. The path goal tool has them on obstacles, to show how the path changes. */
    private Optional<TransformHandles> transformHandles() {
        boolean toolTransforms = switch (tool) {
            case MOVE, ROTATE, SCALE -> true;
            case PATH_GOAL -> selected.stream().noneMatch(snapshot.level()::isAgentDriven);
            default -> false;
        };
        if (!toolTransforms || selected.isEmpty()) {
            return Optional.empty();
        }
        IntFunction<Pose> poseOf = editsStart() ? snapshot.level()::pose : snapshot.world()::pose;
        Vec3 origin = Aabb.of(selected.stream()
                        .map(entity -> poseOf.apply(entity).position())
                        .toList())
                .center();
        Basis axes = tool == Tool.SCALE || toolSettings.localAxesProperty().get()
                ? poseOf.apply(selected.get(0)).rotation()
                : Basis.WORLD;
        return Optional.of(new TransformHandles(
                workspace.document(),
                selected.stream().map(snapshot.level()::id).toList(),
                camera,
                origin,
                axes,
                editsStart()));
    }

    /** Whether the handles would move or turn the start of an agent, while a later tick is shown. */
    boolean editsStart() {
        return snapshot.frame().tick() > 0
                && !workspace.document().isLive()
                && (tool == Tool.MOVE || tool == Tool.ROTATE)
                && selected.stream().anyMatch(snapshot.level()::isAgentDriven);
    }

    /** Where the selected agents start, if that is what the handles change. */
    List<StartMarker> startMarkers() {
        return selected.stream()
                .filter(entity -> snapshot.level().isAgentDriven(entity) && editsStart())
                .limit(MAX_WITH_HANDLES)
                .map(agent -> new StartMarker(
                        snapshot.level().pose(agent),
                        snapshot.world().pose(agent).position()))
                .toList();
    }

    /**
     * Starts dragging the selection in the XZ plane, if the move or path goal tool is pressed on one of its bodies or
     * markers.
     */
    Optional<Gesture> beginBodyDrag(PointerRay pointer) {
        return tool == Tool.MOVE || tool == Tool.PATH_GOAL
                ? beginMarkerDrag(pointer).or(() -> beginColliderDrag(pointer))
                : Optional.empty();
    }

    /** A lamp or a noise has only its marker to be held by. */
    private Optional<Gesture> beginMarkerDrag(PointerRay pointer) {
        return pointer.pickMarker()
                .filter(marker -> selected.contains(marker.entity())
                        && snapshot.level().body(marker.entity()).isEmpty()
                        && !snapshot.level().isAgentDriven(marker.entity()))
                .flatMap(marker -> pointer.atHeight(marker.position().y()))
                .flatMap(held -> transformHandles().map(transform -> transform.planeDrag(held, Basis.WORLD)));
    }

    private Optional<Gesture> beginColliderDrag(PointerRay pointer) {
        // Large bodies are excluded: a floor is under the pointer nearly everywhere, and a drag there should still
        // start a marquee.
        return pointer.raycast(body -> !body.trigger() || isSelected(body.entity()))
                .filter(hit -> isSelected(hit.body().entity())
                        && hit.body().bounds().size().maxComponent() < 0.6 * camera.distance())
                .flatMap(hit -> transformHandles()
                        .map(transform -> hasLeftItsStart(hit.body().entity())
                                ? refusedDrag()
                                : transform.planeDrag(hit.point(), Basis.WORLD)));
    }

    private boolean hasLeftItsStart(int body) {
        return editsStart()
                && selected.stream()
                        .filter(entity -> snapshot.level().hierarchy().isInSubtree(body, entity))
                        .map(entity -> snapshot.world()
                                .pose(entity)
                                .position()
                                .minus(snapshot.level().pose(entity).position()))
                        .anyMatch(walked -> walked.withY(0).length() > AT_START_METRES);
    }

    /** A body that has walked would not follow the pointer if its start moved, so the drag only says what to do. */
    private Gesture refusedDrag() {
        Gesture.Change advice = new Gesture.Change(scene -> scene, "It walked here. Drag its start.");
        return Gesture.named("Move", StatusHints.forStart(snapshot.frame().tick()), pointer -> Optional.of(advice));
    }
}
