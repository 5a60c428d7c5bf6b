package dev.sightline.ui.tools;

import dev.sightline.edit.Transforms;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Ink;
import dev.sightline.overlay.Wires;
import dev.sightline.text.Numbers;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.tools.Gesture.Change;
import dev.sightline.ui.viewport.Lens;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The move, rotate and scale tools' handles on the selection. */
final class TransformHandles {
    private static final List<Ink> INKS = List.of(Ink.HANDLE_X, Ink.HANDLE_Y, Ink.HANDLE_Z);
    private static final List<String> NAMES = List.of("X", "Y", "Z");
    private static final double TURN_SNAP = 15;
    private static final double SCALE_SNAP = 0.25;

    private final Document document;
    private final List<String> ids;

    private final Vec3 origin;
    private final Basis axes;
    private final Vec3 sight;
    private final double arm;

    TransformHandles(Document document, List<String> ids, Lens lens, Vec3 origin, Basis axes) {
        this.document = document;
        this.ids = ids;
        this.origin = origin;
        this.axes = axes;
        sight = origin.minus(lens.eye()).unit();
        arm = Handle.ARM_PIXELS * lens.metresPerPixel(origin);
    }

    private Vec3 along(int axis, double share) {
        return origin.along(axes.axis(axis), share * arm);
    }

    private double endOn(int axis) {
        return Math.abs(sight.dot(axes.axis(axis)));
    }

    private IntStream usableAxes() {
        return IntStream.range(0, 3).filter(axis -> endOn(axis) < Handle.END_ON);
    }

    private Transforms transforms() {
        return new Transforms(document.scene(), ids);
    }

    List<Handle> move() {
        return Stream.concat(
                        usableAxes().mapToObj(this::arrow), Stream.of(square()).filter(level -> endOn(1) > 0.15))
                .toList();
    }

    private Handle arrow(int axis) {
        Vec3 direction = axes.axis(axis);

        // The vertical arrow passes through a guard's body, where a drag should move it in XZ, so less is pickable.
        return new Stroke(
                List.of(along(axis, 0.2), along(axis, direction.y() > 0.9 ? 0.7 : 0.3), along(axis, 0.98)),
                INKS.get(axis),
                HandleLayer.Finish.ARROW,
                "Drag to move along " + NAMES.get(axis),
                start -> start.alongLine(origin, direction)
                        .map(from -> moving(pointer -> pointer.alongLine(origin, direction)
                                .map(now -> direction.times(pointer.tidy(now - from))))));
    }

    private Handle square() {
        List<Vec3> corners = Stream.of(
                        new Vec3(1, 0, 1), new Vec3(2, 0, 1), new Vec3(2, 0, 2), new Vec3(1, 0, 2), new Vec3(1, 0, 1))
                .map(corner -> origin.along(axes.toWorld(corner), 0.2 * arm))
                .toList();
        return new Stroke(
                corners,
                Ink.HANDLE_Y,
                HandleLayer.Finish.FILLED,
                "Drag to move along X and Z",
                start -> start.onPlane(origin, axes.up()).map(from -> sliding(from, axes)));
    }

    /** A drag that keeps the grabbed point under the pointer, within the basis's XZ plane through that point. */
    Gesture sliding(Vec3 grabbed, Basis plane) {
        return moving(pointer -> pointer.onPlane(grabbed, plane.up())
                .map(now -> plane.toLocal(now.minus(grabbed)))
                .map(offset -> plane.toWorld(new Vec3(pointer.tidy(offset.x()), 0, pointer.tidy(offset.z())))));
    }

    private Gesture moving(Function<Pointer, Optional<Vec3>> offsets) {
        Transforms transforms = transforms();
        return Gesture.named(
                "Move",
                pointer -> offsets.apply(pointer)
                        .map(offset -> new Change(
                                scene -> transforms.move(scene, offset), Numbers.rounded(offset.length(), 2) + " m")));
    }

    List<Handle> rotate() {
        return IntStream.range(0, 3).mapToObj(this::ring).toList();
    }

    /**
     * A rotation ring. As in Unity, only its near half is drawn, unless it faces the camera. The Y ring is the most
     * used, so it is always drawn whole.
     */
    private Handle ring(int axis) {
        Vec3 normal = axes.axis(axis);
        Vec3 near = endOn(axis) > Handle.END_ON
                ? normal.perpendicular()
                : normal.cross(normal.cross(sight)).unit();
        double sweep = endOn(axis) > Handle.END_ON || axis == 1 ? 180 : 90;
        List<Vec3> line = Wires.arc(origin, near.times(arm), normal.cross(near).times(arm), -sweep, sweep);
        return new Stroke(
                line, INKS.get(axis), HandleLayer.Finish.PLAIN, "Drag to turn about " + NAMES.get(axis), start -> {
                    Vec3 grabbed = line.stream()
                            .min(Comparator.comparingDouble(start::pixelsTo))
                            .orElseThrow();
                    Function<Pointer, Optional<Double>> angleAt = endOn(axis) > 0.3
                            ? pointer -> bearing(pointer, normal)
                            : pointer -> pull(pointer, grabbed, normal);
                    Transforms transforms = transforms();
                    return angleAt.apply(start)
                            .map(from -> Gesture.named(
                                    "Rotate",
                                    pointer -> angleAt.apply(pointer)
                                            .map(now -> pointer.rounded(Degrees.shorterTurn(from, now), 1, TURN_SNAP))
                                            .map(turn -> new Change(
                                                    scene -> transforms.turn(scene, normal, turn),
                                                    Numbers.exact(turn) + "°"))));
                });
    }

    private Optional<Double> bearing(Pointer pointer, Vec3 normal) {
        return pointer.onPlane(origin, normal)
                .map(at -> Degrees.yawOf(Basis.withUp(normal).toLocal(at.minus(origin))));
    }

    /** The angle for a ring that is seen edge on: the distance dragged along its tangent, divided by its radius. */
    private Optional<Double> pull(Pointer pointer, Vec3 grabbed, Vec3 normal) {
        return pointer.alongLine(grabbed, sight.cross(normal).unit()).map(metres -> Math.toDegrees(metres / arm));
    }

    List<Handle> scale() {
        return Stream.concat(usableAxes().mapToObj(this::stalk), Stream.of(core()))
                .toList();
    }

    private Handle stalk(int axis) {
        Vec3 direction = axes.axis(axis);
        return new Stroke(
                List.of(along(axis, 0.25), along(axis, 1)),
                INKS.get(axis),
                HandleLayer.Finish.BLOCK,
                "Drag to scale along " + NAMES.get(axis),
                start -> start.alongLine(origin, direction)
                        .map(from -> scaling(
                                Vec3.ZERO.with(axis, 1),
                                pointer -> pointer.alongLine(origin, direction).map(now -> 1 + (now - from) / arm))));
    }

    private Handle core() {
        return new Knob(
                origin,
                Ink.SELECTION,
                "Scale",
                "Drag right or up to grow along all three axes",
                start -> Optional.of(scaling(
                        Vec3.ONE,
                        pointer -> Optional.of(Math.exp(
                                (pointer.x() - start.x() + start.y() - pointer.y()) / (2 * Handle.ARM_PIXELS))))));
    }

    /** {@code axisMask} has a 1 for each axis that is scaled and a 0 for the others. */
    private Gesture scaling(Vec3 along, Function<Pointer, Optional<Double>> factors) {
        Transforms transforms = transforms();
        return Gesture.named(
                "Scale",
                pointer -> factors.apply(pointer)
                        .map(raw -> Math.max(
                                pointer.snapping() ? SCALE_SNAP : 0.01, pointer.rounded(raw, 0.01, SCALE_SNAP)))
                        .map(factor -> new Change(
                                scene -> transforms.scale(scene, Vec3.ONE.along(along, factor - 1)),
                                Numbers.exact(factor) + "×")));
    }
}
