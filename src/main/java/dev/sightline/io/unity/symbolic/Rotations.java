package dev.sightline.io.unity.symbolic;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import java.util.List;
import java.util.Optional;

/** Applies quaternions to symbolic vectors. */
final class Rotations {
    private Rotations() {}

    static boolean isRotation(Value value) {
        return value instanceof Value.Rotation
                || value instanceof Value.AxisAngle
                || value instanceof Value.RotationProduct;
    }

    static Value apply(Value rotation, Vector vector) {
        if (rotation instanceof Value.RotationProduct product) {
            if (product.outer() instanceof Value.Rotation outer
                    && outer.eulerAngles().equals(Vector.ZERO)
                    && product.inner() instanceof Value.Rotation inner
                    && inner.frame().isEmpty()) {
                return apply(new Value.Rotation(outer.frame(), inner.eulerAngles()), vector);
            }
            Value turned = apply(product.inner(), vector);
            return turned instanceof Vector inner ? apply(product.outer(), inner) : turned;
        }
        if (rotation instanceof Value.AxisAngle turn) {
            return aboutAxis(turn, vector);
        }
        return rotation instanceof Value.Rotation euler ? byEuler(euler, vector) : Paths.unknownFrom(List.of(vector));
    }

    private static Value byEuler(Value.Rotation rotation, Vector vector) {
        Vector angles = rotation.eulerAngles();
        if (rotation.frame().isEmpty()) {
            Value turned = vector;
            for (int axis : new int[] {2, 0, 1}) {
                turned = turned instanceof Vector before && !angles.get(axis).isZero()
                        ? aboutAxis(new Value.AxisAngle(Vector.of(Vec3.ZERO.with(axis, 1)), angles.get(axis)), before)
                        : turned;
            }
            return turned;
        }
        GameObject frame = rotation.frame().get();
        if (!angles.equals(Vector.ZERO)
                && angles.isKnown()
                && vector.isKnown()
                && vector.constant().withY(0).equals(vector.constant())
                && vector.constant().x() == 0) {
            return Vector.of(new VectorSymbol.Facing(frame, angles)).times(vector.z());
        }
        Value local = byEuler(new Value.Rotation(Optional.empty(), angles), vector);
        return local instanceof Vector turned ? toWorld(frame, turned, false) : local;
    }

    /** A vector in an object's axes, as a vector in the world. */
    static Value toWorld(GameObject frame, Vector local, boolean scaled) {
        if (local.soleSymbol().orElse(null) instanceof VectorSymbol.Yawed yawed
                && yawed.vector().isKnown()) {
            // A turn to the right is one to the left in a mirror.
            boolean reversed =
                    scaled && frame.pose().signs().x() != frame.pose().signs().z();
            return toWorld(frame, yawed.vector(), scaled) instanceof Vector base
                    ? Vector.of(new VectorSymbol.Yawed(
                                    base, reversed ? yawed.angle().times(-1) : yawed.angle()))
                            .times(requireNonNull(local.symbols().get(yawed)))
                    : Paths.unknownFrom(List.of(local));
        }
        if (!local.isKnown()) {
            return Paths.unknownFrom(List.of(local));
        }
        Vector world = Vector.ZERO;
        for (int axis = 0; axis < 3; axis++) {
            Amount factor = local.get(axis).constant();
            world = world.plus(
                    Vector.of(new VectorSymbol.Axis(frame, axis, scaled)).times(factor));
        }
        return world;
    }

    private static Value aboutAxis(Value.AxisAngle turn, Vector vector) {
        Optional<Vec3> axis = turn.axis().asSaved().map(Vec3::normalised);
        if (axis.isPresent() && Math.abs(axis.get().y()) > 0.9999) {
            return yawed(vector, turn.angle().times(Amount.integer(axis.get().y() > 0 ? 1 : -1)));
        }
        Optional<Vec3> before = vector.asSaved();
        if (axis.isEmpty() || before.isEmpty() || !turn.angle().isKnown()) {
            return Paths.unknownFrom(List.of(vector));
        }
        // Rodrigues' formula, on the vectors as they are saved. The result is tied to the object's axes again.
        double angle = turn.angle().constant().value();
        Vec3 after = before.get()
                .times(Degrees.cos(angle))
                .plusScaled(axis.get().cross(before.get()), Degrees.sin(angle))
                .plusScaled(axis.get(), axis.get().dot(before.get()) * (1 - Degrees.cos(angle)));
        Optional<GameObject> frame = vector.frame().or(() -> turn.axis().frame());
        Vec3 local =
                frame.map(object -> object.pose().rotation().toLocal(after)).orElse(after);
        Vector result = Vector.ofEach(index -> Scalar.of(turn.angle().constant().map(x -> local.get(index))));
        return frame.map(object -> toWorld(object, result, false)).orElse(result);
    }

    /** Turns a vector about the world's up axis, by an angle that may include an object's own yaw. */
    static Value yawed(Vector vector, Scalar degrees) {
        if (degrees.isKnown()) {
            return Vector.of(new VectorSymbol.Yawed(vector, degrees.constant()));
        }
        if (degrees.terms().size() == 1
                && degrees.terms().keySet().iterator().next() instanceof Quantity.Yaw yaw
                && Math.abs(degrees.coefficient(yaw).value() - 1) < 1e-6
                && vector.isKnown()
                && vector.constant().equals(Vec3.FORWARD)) {
            return yawed(
                    Vector.of(new VectorSymbol.Axis(yaw.object(), 2, false))
                            .flattened()
                            .normalised(),
                    Scalar.of(degrees.constant()));
        }
        return Paths.unknownFrom(List.of(vector));
    }
}
