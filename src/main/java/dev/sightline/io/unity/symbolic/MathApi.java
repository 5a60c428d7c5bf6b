package dev.sightline.io.unity.symbolic;

import dev.sightline.geometry.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Models Mathf, LayerMask and Unity's constants. */
record MathApi(Execution run) {
    private static final Map<String, Vec3> DIRECTIONS = Map.of(
            "zero", Vec3.ZERO,
            "one", Vec3.ONE,
            "up", Vec3.UP,
            "down", Vec3.UP.times(-1),
            "right", Vec3.RIGHT,
            "left", Vec3.RIGHT.times(-1),
            "forward", Vec3.FORWARD,
            "back", Vec3.FORWARD.times(-1));

    static Optional<Value> constant(String type, String name) {
        if (type.startsWith("Vector") && DIRECTIONS.containsKey(name)) {
            return Optional.of(Vector.of(DIRECTIONS.get(name)));
        }
        if (type.equals("HumanBodyBones")) {
            return HumanBones.valueOf(name);
        }
        return Optional.ofNullable(
                switch (type + "." + name) {
                    case "Mathf.Deg2Rad" -> Scalar.of(Math.PI / 180);
                    case "Mathf.Rad2Deg" -> Scalar.of(180 / Math.PI);
                    case "Mathf.PI", "Math.PI" -> Scalar.of(Math.PI);
                    case "Mathf.Epsilon", "float.Epsilon" -> Scalar.of(Float.MIN_VALUE);
                    case "Mathf.Infinity", "float.PositiveInfinity", "float.MaxValue" ->
                        Scalar.of(Double.POSITIVE_INFINITY);
                    case "Mathf.NegativeInfinity", "float.NegativeInfinity", "float.MinValue" ->
                        Scalar.of(Double.NEGATIVE_INFINITY);
                    case "int.MaxValue" -> Scalar.of(Amount.integer(Integer.MAX_VALUE));
                    case "Physics.AllLayers" -> Scalar.of(Amount.integer(-1));
                    case "Physics.DefaultRaycastLayers" -> Scalar.of(PhysicsApi.DEFAULT_LAYERS);
                    case "Physics.IgnoreRaycastLayer" -> Scalar.of(Amount.integer(~PhysicsApi.DEFAULT_LAYERS.bits()));
                    case "QueryTriggerInteraction.UseGlobal" -> Scalar.ZERO;
                    case "QueryTriggerInteraction.Ignore" -> Scalar.of(Amount.ONE);
                    case "QueryTriggerInteraction.Collide" -> Scalar.of(Amount.integer(2));
                    case "Time.deltaTime", "Time.fixedDeltaTime", "Time.unscaledDeltaTime" ->
                        Scalar.of(Quantity.Clock.DELTA_TIME);
                    case "Time.time", "Time.fixedTime", "Time.timeSinceLevelLoad", "Time.realtimeSinceStartup" ->
                        Scalar.of(Quantity.Clock.TIME);
                    case "Quaternion.identity" -> new Value.Rotation(Optional.empty(), Vector.ZERO);
                    default -> null;
                });
    }

    Optional<Value> call(Call call) {
        if (call.name().equals("GetMask") || call.name().equals("NameToLayer")) {
            return layers(call);
        }
        List<Scalar> arguments =
                call.values().stream().map(run.operators::scalar).toList();
        if (arguments.isEmpty()) {
            return Optional.empty();
        }
        return arguments.stream().allMatch(Scalar::isKnown)
                ? known(call.name(), arguments.stream().map(Scalar::constant).toList())
                        .map(Scalar::of)
                : Optional.ofNullable(symbolic(call.name(), arguments));
    }

    private Optional<Value> layers(Call call) {
        List<Value> names = call.get(0) instanceof ListValue list ? list.values() : call.values();
        if (!names.stream().allMatch(Value.Text.class::isInstance) || names.isEmpty()) {
            return Optional.empty();
        }
        IntStream layers =
                names.stream().mapToInt(name -> run.index.scene().layerNames().indexOf(((Value.Text) name).text()));
        int result = call.name().equals("NameToLayer")
                ? layers.findFirst().orElse(-1)
                : layers.filter(layer -> layer >= 0).map(layer -> 1 << layer).reduce(0, (a, b) -> a | b);
        return Optional.of(Scalar.of(Amount.of(new Origin("", result, call.node(), Optional.empty(), true))));
    }

    private static Optional<Amount> known(String name, List<Amount> arguments) {
        Amount a = arguments.get(0);
        Amount b = arguments.get(Math.min(1, arguments.size() - 1));
        Amount c = arguments.get(arguments.size() - 1);
        return Optional.ofNullable(
                switch (name) {
                    case "Abs" -> a.map(Math::abs).asInteger(a.isInteger());
                    case "Sin" -> a.map(StrictMath::sin);
                    case "Cos" -> a.map(StrictMath::cos);
                    case "Tan" -> a.map(StrictMath::tan);
                    case "Acos" -> a.map(StrictMath::acos);
                    case "Asin" -> a.map(StrictMath::asin);
                    case "Atan" -> a.map(StrictMath::atan);
                    case "Atan2" -> a.combine(b, StrictMath::atan2).asInteger(false);
                    case "Sqrt" -> a.map(Math::sqrt);
                    case "Pow" -> a.combine(b, StrictMath::pow).asInteger(false);
                    case "Round", "RoundToInt" -> a.map(Math::rint).asInteger(name.endsWith("Int"));
                    case "Floor", "FloorToInt" -> a.map(Math::floor).asInteger(name.endsWith("Int"));
                    case "Ceil", "CeilToInt" -> a.map(Math::ceil).asInteger(name.endsWith("Int"));
                    case "Min" -> a.combine(b, Math::min).combine(c, Math::min);
                    case "Max" -> a.combine(b, Math::max).combine(c, Math::max);
                    case "Clamp" -> a.combine(b, Math::max).combine(c, Math::min);
                    case "Clamp01" -> a.map(x -> Math.max(0, Math.min(1, x)));
                    case "Lerp" -> a.plus(b.plus(a.times(-1)).times(c.map(x -> Math.max(0, Math.min(1, x)))));
                    default -> null;
                });
    }

    private static @Nullable Value symbolic(String name, List<Scalar> arguments) {
        Scalar a = arguments.get(0);
        Scalar last = arguments.get(arguments.size() - 1);
        Quantity sole = a.soleQuantity().orElse(null);
        return switch (name) {
            case "Abs" -> {
                if (sole instanceof Quantity.Angle angle) {
                    yield Scalar.of(new Quantity.Angle(angle.a(), angle.b(), false))
                            .times(a.coefficient(angle).map(Math::abs));
                }
                yield sole instanceof Quantity.Length ? a : Scalar.of(new Quantity.Absolute(a));
            }
            case "Sqrt" ->
                sole instanceof Quantity.SquaredLength squared
                        ? squared.vector().length()
                        : null;
            case "Sin", "Cos" -> Scalar.of(new Quantity.Trigonometric(name.equals("Sin"), a));
            case "Acos" ->
                sole instanceof Quantity.Dot dot && dot.a().isUnit() && dot.b().isUnit()
                        ? radians(
                                new Quantity.Angle(dot.a().direction(), dot.b().direction(), false))
                        : null;
            case "Atan2" ->
                VectorApi.localFrame(new Vector(a, Scalar.ZERO, last))
                        .map(local -> radians(
                                new Quantity.Angle(local.toWorld(Vec3.FORWARD).flattened(), local.vector(), true)))
                        .orElseGet(() -> bearing(a, last));
            case "DeltaAngle" -> deltaAngle(last.minus(a));
            // These keep a timer or a cosine within bounds, which changes neither its rate nor its meaning.
            case "Clamp", "Clamp01" -> a.isTime() || sole instanceof Quantity.Dot ? a : null;
            case "Min", "Max" -> a.isTime() && last.isTime() ? a.isKnown() ? last : a : null;
            case "MoveTowards" ->
                a.isTime() && last.isTime() && arguments.size() == 3
                        ? arguments.get(1).firstValue() > 0 ? a.plus(last) : a.minus(last)
                        : null;
            default -> null;
        };
    }

    /** Atan2 of a vector's X and Z is its yaw, and of its Z and X a right angle less its yaw. */
    private static @Nullable Scalar bearing(Scalar first, Scalar second) {
        for (boolean swapped : new boolean[] {false, true}) {
            Vector flat = (swapped ? new Vector(second, Scalar.ZERO, first) : new Vector(first, Scalar.ZERO, second));
            if (!flat.symbols().isEmpty() && flat.isRegular()) {
                Scalar yaw = radians(
                        flat.direction().soleSymbol().orElse(null) instanceof VectorSymbol.Axis axis
                                        && axis.index() == 2
                                ? new Quantity.Yaw(axis.object())
                                : new Quantity.Bearing(flat.direction()));
                return swapped ? Scalar.of(Math.PI / 2).minus(yaw) : yaw;
            }
        }
        return null;
    }

    /** The difference between an object's yaw and the bearing of a vector is the flat angle between the two. */
    private static @Nullable Scalar deltaAngle(Scalar difference) {
        List<Quantity> terms = difference.terms().keySet().stream()
                .sorted(Comparator.comparing(Quantity::isSpatial))
                .toList();
        return terms.size() == 2
                        && terms.get(0) instanceof Quantity.Yaw yaw
                        && terms.get(1) instanceof Quantity.Bearing bearing
                        && Math.abs(difference.constant().value()) < 1e-3
                        && Math.abs(difference.coefficient(yaw).value()
                                        + difference.coefficient(bearing).value())
                                < 1e-6
                ? Scalar.of(new Quantity.Angle(
                        Vector.of(new VectorSymbol.Axis(yaw.object(), 2, false)).flattened(), bearing.vector(), true))
                : null;
    }

    private static Scalar radians(Quantity angle) {
        return Scalar.of(angle).times(Amount.of(Math.PI / 180));
    }
}
