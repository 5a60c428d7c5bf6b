package dev.sightline.ui.tools;

import dev.sightline.edit.TransformEdits;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.overlay.Wireframes;
import dev.sightline.text.Numbers;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.tools.Gesture.Change;
import dev.sightline.ui.viewport.OrbitCamera;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The move, rotate and scale tools' handles on the selection. */
final class TransformHandles {
    private static final List<GizmoColour> AXIS_COLOURS =
            List.of(GizmoColour.HANDLE_X, GizmoColour.HANDLE_Y, GizmoColour.HANDLE_Z);
    private static final List<String> AXIS_NAMES = List.of("X", "Y", "Z");
    private static final double ROTATION_SNAP = 15;
    private static final double SCALE_SNAP = 0.25;

    private final Document document;
    private final List<String> ids;

    private final Vec3 origin;
    private final Basis axes;
    private final Vec3 viewDirection;
    private final double armLength;
    private final boolean editsStart;

    /** {@code editsStart} says that they change where an agent starts while a later tick is shown, which they then announce. */
    TransformHandles(
            Document document, List<String> ids, OrbitCamera camera, Vec3 origin, Basis axes, boolean editsStart) {
        this.editsStart = editsStart;
        this.document = document;
        this.ids = ids;
        this.origin = origin;
        this.axes = axes;
        viewDirection = origin.minus(camera.eye()).normalised();
        armLength = Handle.ARM_PIXELS * camera.metresPerPixel(origin);
    }

    private Vec3 pointOnAxis(int axis, double fraction) {
        return origin.plusScaled(axes.axis(axis), fraction * armLength);
    }

    private double viewAlignment(int axis) {
        return Math.abs(viewDirection.dot(axes.axis(axis)));
    }

    private IntStream usableAxes() {
        return IntStream.range(0, 3).filter(axis -> viewAlignment(axis) < Handle.END_ON_COSINE);
    }

    private TransformEdits transformEdits() {
        return new TransformEdits(document.scene(), ids);
    }

    private String hintTo(String verb) {
        return "Drag to " + verb + (editsStart ? " its start, on tick 0," : "");
    }

    private Gesture transformGesture(String label, Function<PointerRay, Optional<Change>> changes) {
        return editsStart
                ? Gesture.named(
                        label + " start",
                        "Changing its start, on tick 0. The run is played again from there  ·  " + Gesture.USUAL_HINT,
                        changes.andThen(change ->
                                change.map(each -> new Change(each.edit(), label + " start by " + each.readout()))))
                : Gesture.named(label, changes);
    }

    List<Handle> moveHandles() {
        return Stream.concat(
                        usableAxes().mapToObj(this::arrow),
                        Stream.of(planeHandle()).filter(level -> viewAlignment(1) > 0.15))
                .toList();
    }

    private Handle arrow(int axis) {
        Vec3 direction = axes.axis(axis);

        // The vertical arrow passes through a guard's body, where a drag should move it in XZ, so less is pickable.
        return new PolylineHandle(
                List.of(
                        pointOnAxis(axis, 0.2),
                        pointOnAxis(axis, direction.y() > 0.9 ? 0.7 : 0.3),
                        pointOnAxis(axis, 0.98)),
                AXIS_COLOURS.get(axis),
                HandleLayer.Decoration.ARROW,
                hintTo("move") + " along " + AXIS_NAMES.get(axis),
                start -> start.alongLine(origin, direction)
                        .map(from -> moveGesture(pointer -> pointer.alongLine(origin, direction)
                                .map(now -> direction.times(pointer.snap(now - from))))));
    }

    private Handle planeHandle() {
        List<Vec3> corners = Stream.of(
                        new Vec3(1, 0, 1), new Vec3(2, 0, 1), new Vec3(2, 0, 2), new Vec3(1, 0, 2), new Vec3(1, 0, 1))
                .map(corner -> origin.plusScaled(axes.toWorld(corner), 0.2 * armLength))
                .toList();
        return new PolylineHandle(
                corners,
                GizmoColour.HANDLE_Y,
                HandleLayer.Decoration.FILLED,
                hintTo("move") + " along X and Z",
                start -> start.onPlane(origin, axes.up()).map(from -> planeDrag(from, axes)));
    }

    /** A drag that keeps the grabbed point under the pointer, within the basis's XZ plane through that point. */
    Gesture planeDrag(Vec3 grabbed, Basis plane) {
        return moveGesture(pointer -> pointer.onPlane(grabbed, plane.up())
                .map(now -> plane.toLocal(now.minus(grabbed)))
                .map(offset -> plane.toWorld(new Vec3(pointer.snap(offset.x()), 0, pointer.snap(offset.z())))));
    }

    private Gesture moveGesture(Function<PointerRay, Optional<Vec3>> offsets) {
        TransformEdits edits = transformEdits();
        return transformGesture(
                "Move",
                pointer -> offsets.apply(pointer)
                        .map(offset -> new Change(
                                scene -> edits.move(scene, offset), Numbers.rounded(offset.length(), 2) + " m")));
    }

    List<Handle> rotateHandles() {
        return IntStream.range(0, 3).mapToObj(this::ring).toList();
    }

    /**
     * A rotation ring. As in Unity, only its near half is drawn, unless it faces the camera. The Y ring is the most
     * used, so it is always drawn whole.
     */
    private Handle ring(int axis) {
        Vec3 normal = axes.axis(axis);
        Vec3 near = viewAlignment(axis) > Handle.END_ON_COSINE
                ? normal.perpendicular()
                : normal.cross(normal.cross(viewDirection)).normalised();
        double sweep = viewAlignment(axis) > Handle.END_ON_COSINE || axis == 1 ? 180 : 90;
        List<Vec3> line =
                Wireframes.arc(origin, near.times(armLength), normal.cross(near).times(armLength), -sweep, sweep);
        return new PolylineHandle(
                line,
                AXIS_COLOURS.get(axis),
                HandleLayer.Decoration.PLAIN,
                hintTo("turn") + " about " + AXIS_NAMES.get(axis),
                start -> {
                    Vec3 grabbed = line.stream()
                            .min(Comparator.comparingDouble(start::pixelsTo))
                            .orElseThrow();
                    Function<PointerRay, Optional<Double>> angleAt = viewAlignment(axis) > 0.3
                            ? pointer -> angleInPlane(pointer, normal)
                            : pointer -> angleAlongTangent(pointer, grabbed, normal);
                    TransformEdits edits = transformEdits();
                    return angleAt.apply(start)
                            .map(from -> transformGesture(
                                    "Rotate",
                                    pointer -> angleAt.apply(pointer)
                                            .map(now ->
                                                    pointer.rounded(Degrees.deltaAngle(from, now), 1, ROTATION_SNAP))
                                            .map(angle -> new Change(
                                                    scene -> edits.rotate(scene, normal, angle),
                                                    Numbers.exact(angle) + "°"))));
                });
    }

    private Optional<Double> angleInPlane(PointerRay pointer, Vec3 normal) {
        return pointer.onPlane(origin, normal)
                .map(at -> Degrees.yawOf(Basis.withUp(normal).toLocal(at.minus(origin))));
    }

    /** The angle for a ring that is seen edge on: the distance dragged along its tangent, divided by its radius. */
    private Optional<Double> angleAlongTangent(PointerRay pointer, Vec3 grabbed, Vec3 normal) {
        return pointer.alongLine(grabbed, viewDirection.cross(normal).normalised())
                .map(metres -> Math.toDegrees(metres / armLength));
    }

    List<Handle> scaleHandles() {
        return Stream.concat(usableAxes().mapToObj(this::axisScaleHandle), Stream.of(uniformScaleHandle()))
                .toList();
    }

    private Handle axisScaleHandle(int axis) {
        Vec3 direction = axes.axis(axis);
        return new PolylineHandle(
                List.of(pointOnAxis(axis, 0.25), pointOnAxis(axis, 1)),
                AXIS_COLOURS.get(axis),
                HandleLayer.Decoration.BLOCK,
                "Drag to scale along " + AXIS_NAMES.get(axis),
                start -> start.alongLine(origin, direction)
                        .map(from -> scaleGesture(
                                Vec3.ZERO.with(axis, 1),
                                pointer -> pointer.alongLine(origin, direction)
                                        .map(now -> 1 + (now - from) / armLength))));
    }

    private Handle uniformScaleHandle() {
        return new PointHandle(
                origin,
                GizmoColour.SELECTION,
                "Scale",
                "Drag right or up to grow along all three axes",
                start -> Optional.of(scaleGesture(
                        Vec3.ONE,
                        pointer -> Optional.of(Math.exp(
                                (pointer.x() - start.x() + start.y() - pointer.y()) / (2 * Handle.ARM_PIXELS))))));
    }

    /** {@code axisMask} has a 1 for each axis that is scaled and a 0 for the others. */
    private Gesture scaleGesture(Vec3 axisMask, Function<PointerRay, Optional<Double>> factors) {
        TransformEdits edits = transformEdits();
        return Gesture.named(
                "Scale",
                pointer -> factors.apply(pointer)
                        .map(raw -> Math.max(
                                pointer.snapping() ? SCALE_SNAP : 0.01, pointer.rounded(raw, 0.01, SCALE_SNAP)))
                        .map(factor -> new Change(
                                scene -> edits.scale(scene, Vec3.ONE.plusScaled(axisMask, factor - 1)),
                                Numbers.exact(factor) + "×")));
    }
}
