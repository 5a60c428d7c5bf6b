package dev.sightline.io.unity.symbolic;

import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;

/** Models Vector3, Vector2, Quaternion, Ray, Plane, Bounds and GeometryUtility. */
record VectorApi(Execution run) {
    /**
     * A vector of the world whose coordinates a script has taken along an object's axes.
     *
     * @param factors what each coordinate was then multiplied by, which is negative along a mirrored axis
     */
    record LocalFrame(GameObject object, Vector vector, Vec3 factors) {
        Vec3 signs() {
            return Pose.signsOf(factors);
        }

        /** The world's direction for a local one. */
        Vector toWorld(Vec3 local) {
            return (Vector) Rotations.toWorld(object, Vector.of(local.times(signs())), false);
        }

        /** A length in the world, raised to a power, in local units. The forward axis stands for all three. */
        Scalar inLocalUnits(Scalar length, int power) {
            double factor = Math.abs(factors.z());
            return Math.abs(factor - 1) < 1e-6 ? length : length.times(Amount.of(StrictMath.pow(factor, power)));
        }
    }

    /** Recognises the result of InverseTransformPoint or InverseTransformDirection, perhaps flattened. */
    static Optional<LocalFrame> localFrame(Vector local) {
        return local.x().soleQuantity().orElse(null) instanceof Quantity.Dot right
                        && local.z().soleQuantity().orElse(null) instanceof Quantity.Dot forward
                        && right.b().equals(forward.b())
                        && forward.a().soleSymbol().orElse(null) instanceof VectorSymbol.Axis axis
                        && axis.index() == 2
                ? Optional.of(new LocalFrame(
                        axis.object(),
                        local.isFlat() ? forward.b().flattened() : forward.b(),
                        new Vec3(factorOf(local.x()), factorOf(local.y()), factorOf(local.z()))))
                : Optional.empty();
    }

    private static double factorOf(Scalar coordinate) {
        return coordinate
                .soleQuantity()
                .map(dot -> coordinate.coefficient(dot).value())
                .orElse(1.0);
    }

    Value get(Value value, String name) {
        Value result = null;
        if (value instanceof Vector vector) {
            Optional<LocalFrame> frame = localFrame(vector);
            result = switch (name) {
                case "x", "y", "z" -> vector.get("xyz".indexOf(name));
                case "magnitude" ->
                    frame.map(local -> local.inLocalUnits(local.vector().length(), 1))
                            .orElseGet(vector::length);
                case "sqrMagnitude" ->
                    frame.map(local -> local.inLocalUnits(squared(local.vector()), 2))
                            .orElseGet(() -> squared(vector));
                case "normalized" -> frame.isPresent() ? normalisedLocal(vector) : vector.normalised();
                case "Value" -> vector;
                default -> null;
            };
        } else if (value instanceof Value.Ray ray) {
            result = name.equals("origin") ? ray.origin() : ray.direction();
        } else if (value instanceof Value.Plane plane && name.equals("normal")) {
            result = plane.normalAsSaved().map(Vector::of).orElse(null);
        } else if (value instanceof Value.Bounds bounds) {
            IntFunction<Vector> point = side -> Vector.of(new VectorSymbol.BoundsPoint(bounds.source(), side));
            result = switch (name) {
                case "min" -> point.apply(-1);
                case "center" -> point.apply(0);
                case "max" -> point.apply(1);
                case "extents" -> point.apply(1).minus(point.apply(0));
                case "size" -> point.apply(1).minus(point.apply(-1));
                default -> null;
            };
        }
        return result != null ? result : Paths.unknownFrom(List.of(value));
    }

    private static Vector normalisedLocal(Vector local) {
        LocalFrame frame = localFrame(local).orElseThrow();
        Vector unit = toLocal(frame.object(), frame.vector().normalised(), frame.signs());
        return local.isFlat() ? unit.flattened() : unit;
    }

    /** A vector's coordinates along the axes of an object's rotation, each divided by a scale. */
    static Vector toLocal(GameObject object, Vector world, Vec3 scale) {
        return Vector.ofEach(axis -> {
            Scalar along = Scalar.of(new Quantity.Dot(Vector.of(new VectorSymbol.Axis(object, axis, false)), world));
            return scale.get(axis) == 0 || Math.abs(scale.get(axis) - 1) < 1e-6
                    ? along
                    : along.times(Amount.of(1 / scale.get(axis)));
        });
    }

    private static Scalar squared(Vector vector) {
        return vector.length()
                .known()
                .map(length -> Scalar.of(length.times(length)))
                .orElseGet(() -> Scalar.of(new Quantity.SquaredLength(vector)));
    }

    Value construct(Call call) {
        IntFunction<Scalar> number = index -> index < call.size() ? run.operators.scalar(call.get(index)) : Scalar.ZERO;
        return switch (call.name()) {
            case "Vector3" -> heading(Vector.ofEach(number));
            // Two numbers that are not known are nearly always the X and the Z of a vector.
            case "Vector2" ->
                number.apply(1).isKnown()
                        ? Vector.ofEach(number)
                        : new Vector(number.apply(0), Scalar.ZERO, number.apply(1));
            case "Ray" -> new Value.Ray(vector(call, 0), vector(call, 1).normalised());
            case "Plane" ->
                call.size() == 3
                        ? new Value.Plane(vector(call, 0), vector(call, 1), vector(call, 2))
                        : Paths.unknownFrom(call.values());
            case "LayerMask" -> Scalar.ZERO;
            case "WaitForSeconds", "WaitForSecondsRealtime" -> call.get(0);
            default -> Paths.unknownFrom(call.values());
        };
    }

    /** Recognises a direction that is made from the sine and the cosine of a yaw. */
    private static Value heading(Vector vector) {
        if (vector.x().soleQuantity().orElse(null) instanceof Quantity.Trigonometric x
                && vector.z()
                        .soleQuantity()
                        .filter(new Quantity.Trigonometric(!x.sine(), x.angle())::equals)
                        .isPresent()
                && vector.isFlat()) {
            Scalar degrees = x.angle().times(Amount.of(180 / Math.PI));
            return Rotations.yawed(
                    Vector.of(Vec3.FORWARD), x.sine() ? degrees : Scalar.of(90).minus(degrees));
        }
        return vector;
    }

    private Vector vector(Call call, int index) {
        return run.operators.vector(call.get(index));
    }

    Optional<Value> call(String type, Call call) {
        if (type.equals("Quaternion")) {
            return Optional.ofNullable(
                    switch (call.name()) {
                        case "Euler" ->
                            new Value.Rotation(
                                    Optional.empty(),
                                    call.size() == 1
                                            ? vector(call, 0)
                                            : Vector.ofEach(axis -> run.operators.scalar(call.get(axis))));
                        case "AngleAxis" -> new Value.AxisAngle(vector(call, 1), run.operators.scalar(call.get(0)));
                        default -> null;
                    });
        }
        if (type.equals("GeometryUtility")) {
            return frustum(call);
        }
        Vector a = vector(call, 0);
        Vector b = vector(call, 1);
        return Optional.ofNullable(
                switch (call.name()) {
                    case "Distance" -> a.minus(b).length();
                    case "Magnitude" -> a.length();
                    case "SqrMagnitude" -> squared(a);
                    case "Normalize" -> a.normalised();
                    case "Angle", "SignedAngle" ->
                        inOneSpace(
                                a,
                                b,
                                (x, y) -> new Quantity.Angle(
                                        x.direction(),
                                        y.direction(),
                                        call.name().equals("SignedAngle")));
                    case "Dot" -> a.isSameAs(b) ? squared(a) : inOneSpace(a, b, Quantity.Dot::new);
                    case "Scale" -> a.isKnown() ? scale(b, a) : b.isKnown() ? scale(a, b) : null;
                    case "ProjectOnPlane" ->
                        b.asSaved()
                                        .filter(normal ->
                                                Math.abs(normal.normalised().y()) > 0.9999)
                                        .isPresent()
                                ? a.flattened()
                                : null;
                    case "Lerp" ->
                        call.get(2) instanceof Scalar fraction && fraction.isKnown()
                                ? a.plus(b.minus(a).times(fraction))
                                : null;
                    case "MoveTowards" -> new Value.Step(b, run.operators.scalar(call.get(2)));
                    default -> null;
                });
    }

    private static Vector scale(Vector vector, Vector factors) {
        return Vector.ofEach(axis -> vector.get(axis).times(factors.get(axis).constant()));
    }

    /** Measures two vectors in the world, also where the script has one in an object's axes and the other as a constant. */
    private static Scalar inOneSpace(Vector a, Vector b, BiFunction<Vector, Vector, Quantity> measure) {
        Vector fixed = a.isKnown() ? a : b;
        return Scalar.of(localFrame(a.isKnown() ? b : a)
                .filter(local -> fixed.isKnown())
                .map(local -> measure.apply(local.toWorld(fixed.constant()), local.vector()))
                .orElseGet(() -> measure.apply(a, b)));
    }

    private Optional<Value> frustum(Call call) {
        if (call.name().equals("CalculateFrustumPlanes") && call.get(0) instanceof Value.Component camera) {
            Value planes = new Value.CameraPlanes(camera);
            if (call.get(1) instanceof ListValue buffer) {
                buffer.elements.clear();
                buffer.add(Bdd.TRUE, planes);
            }
            return Optional.of(planes);
        }
        Value planes = call.get(0) instanceof ListValue list && list.elements.size() == 1
                ? list.values().get(0)
                : call.get(0);
        return planes instanceof Value.CameraPlanes view && call.get(1) instanceof Value.Bounds bounds
                ? Optional.of(run.test(new Atom.InView(
                        view.camera(), Vector.of(new VectorSymbol.BoundsPoint(bounds.source(), 0)), true)))
                : Optional.of(Paths.unknownFrom(call.values()));
    }

    Optional<Value> call(Value receiver, Call call) {
        if (receiver instanceof Value.Ray ray && call.name().equals("GetPoint")) {
            return Optional.of(ray.origin().plus(ray.direction().times(run.operators.scalar(call.get(0)))));
        }
        if (receiver instanceof Value.Plane plane && call.name().equals("GetSide")) {
            return Optional.of(run.test(new Atom.InsidePlane(plane, vector(call, 0))));
        }
        return receiver instanceof Value.Bounds bounds && call.name().equals("ClosestPoint")
                ? Optional.of(Vector.of(new VectorSymbol.NearestPoint(bounds.source(), vector(call, 0))))
                : Optional.empty();
    }
}
