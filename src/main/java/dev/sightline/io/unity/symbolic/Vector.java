package dev.sightline.io.unity.symbolic;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * A Vector3, as three linear forms. Offsets, differences and flattening are then plain arithmetic, however the script
 * spells them.
 */
public record Vector(Scalar x, Scalar y, Scalar z) implements Value {
    public static final Vector ZERO = of(Vec3.ZERO);

    /** A point's offset in an object's local space. */
    public static Vector local(GameObject object, Vec3 offset) {
        return (Vector) Rotations.toWorld(object, of(offset), true);
    }

    public static Vector of(Vec3 constant) {
        return new Vector(Scalar.of(constant.x()), Scalar.of(constant.y()), Scalar.of(constant.z()));
    }

    public static Vector of(VectorSymbol symbol) {
        return ofEach(axis -> Scalar.of(new Quantity.Coordinate(symbol, axis)));
    }

    static Vector ofEach(IntFunction<Scalar> coordinate) {
        return new Vector(coordinate.apply(0), coordinate.apply(1), coordinate.apply(2));
    }

    public Scalar get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public Vector with(int axis, Scalar coordinate) {
        return ofEach(other -> other == axis ? coordinate : get(other));
    }

    public Vector plus(Vector other) {
        return ofEach(axis -> get(axis).plus(other.get(axis)));
    }

    public Vector minus(Vector other) {
        return ofEach(axis -> get(axis).minus(other.get(axis)));
    }

    public Vector times(Amount factor) {
        return ofEach(axis -> get(axis).times(factor));
    }

    public Vector flattened() {
        return with(1, Scalar.ZERO);
    }

    public Vec3 constant() {
        return new Vec3(x.constant().value(), y.constant().value(), z.constant().value());
    }

    public boolean isKnown() {
        return x.isKnown() && y.isKnown() && z.isKnown();
    }

    /** Whether it has no height, though its X and Z are not known. */
    public boolean isFlat() {
        return !isKnown() && y.isKnown() && y.constant().value() == 0;
    }

    boolean isSpatial() {
        return x.isSpatial() || y.isSpatial() || z.isSpatial();
    }

    /** Each symbol with its factor in X. */
    public Map<VectorSymbol, Amount> symbols() {
        Map<VectorSymbol, Amount> symbols = new LinkedHashMap<>();
        x.terms().forEach((quantity, factor) -> {
            if (quantity instanceof Quantity.Coordinate coordinate && coordinate.axis() == 0) {
                symbols.put(coordinate.symbol(), factor);
            }
        });
        return symbols;
    }

    /** Whether it is a constant plus multiples of its symbols, or the same flattened, and nothing else. */
    public boolean isRegular() {
        Vector rest = this;
        for (Map.Entry<VectorSymbol, Amount> term : symbols().entrySet()) {
            Vector whole = of(term.getKey()).times(term.getValue());
            rest = rest.minus(y.isKnown() ? whole.flattened() : whole);
        }
        return rest.isKnown();
    }

    /** The symbol, if the vector is a positive multiple of one, perhaps flattened. */
    public Optional<VectorSymbol> soleSymbol() {
        Map<VectorSymbol, Amount> symbols = symbols();
        return symbols.size() == 1 && constant().length() == 0 && isRegular()
                ? symbols.keySet().stream()
                        .filter(symbol -> requireNonNull(symbols.get(symbol)).value() > 0)
                        .findFirst()
                : Optional.empty();
    }

    /** A vector that points the same way, with every normalisation and scaling taken off. */
    public Vector direction() {
        VectorSymbol symbol = soleSymbol().orElse(null);
        Vector inner = symbol instanceof VectorSymbol.Unit unit
                ? unit.vector()
                : symbol instanceof VectorSymbol.Multiple multiple ? multiple.vector() : null;
        if (inner != null) {
            return (isFlat() ? inner.flattened() : inner).direction();
        }
        if (symbol != null && !(symbol instanceof VectorSymbol.Anchored)) {
            return isFlat() ? of(symbol).flattened() : of(symbol);
        }
        Vector negated = times(Amount.integer(-1));
        return symbols().size() == 1 && negated.soleSymbol().orElse(null) instanceof VectorSymbol.Unit
                ? negated.direction().times(Amount.integer(-1))
                : this;
    }

    /** Whether its length is 1, or would be if it had not been flattened. */
    boolean isUnit() {
        Map<VectorSymbol, Amount> symbols = symbols();
        if (symbols.isEmpty()) {
            return isKnown() && Math.abs(constant().length() - 1) < 1e-6;
        }
        double squares = symbols.values().stream()
                .mapToDouble(factor -> factor.value() * factor.value())
                .sum();
        return constant().length() == 0
                && Math.abs(squares - 1) < 1e-6
                && symbols.keySet().stream()
                        .allMatch(symbol -> symbol instanceof VectorSymbol.Unit
                                || symbol instanceof VectorSymbol.Facing
                                || symbol instanceof VectorSymbol.Axis
                                || (symbol instanceof VectorSymbol.Yawed yawed
                                        && yawed.vector().isUnit()));
    }

    Vector normalised() {
        if (isKnown()) {
            return constant().length() == 0
                    ? this
                    : times(Amount.of(1 / constant().length()));
        }
        return isUnit() && !isFlat() ? this : of(new VectorSymbol.Unit(direction()));
    }

    Scalar length() {
        if (isKnown()) {
            Amount squares = x.constant()
                    .map(a -> a * a)
                    .plus(y.constant().map(a -> a * a))
                    .plus(z.constant().map(a -> a * a));
            return Scalar.of(squares.map(Math::sqrt));
        }
        VectorSymbol symbol = soleSymbol().orElse(null);
        if (symbol != null && of(symbol).isUnit()) {
            return Scalar.of(requireNonNull(symbols().get(symbol)));
        }
        return symbol instanceof VectorSymbol.Multiple multiple
                        && multiple.vector().isUnit()
                ? multiple.factor().times(requireNonNull(symbols().get(symbol)))
                : Scalar.of(new Quantity.Length(this));
    }

    Vector times(Scalar factor) {
        if (factor.isKnown()) {
            return times(factor.constant());
        }
        if (isKnown()) {
            return ofEach(axis -> factor.times(get(axis).constant()));
        }
        return isUnit() && direction().hasLength(factor) ? direction() : of(new VectorSymbol.Multiple(this, factor));
    }

    /** Whether a number is this vector's length, from either end. */
    public boolean hasLength(Scalar length) {
        return length.soleQuantity().orElse(null) instanceof Quantity.Length measured
                && length.coefficient(measured).value() == 1
                && (measured.vector().isSameAs(this)
                        || measured.vector().plus(this).isSameAs(ZERO));
    }

    /** Whether the two are equal, wherever their numbers came from. */
    public boolean isSameAs(Vector other) {
        Vector difference = minus(other);
        return difference.isKnown() && difference.constant().length() < 1e-9;
    }

    /** The object to whose axes it is tied. */
    public Optional<GameObject> frame() {
        return symbols().keySet().stream()
                .flatMap(symbol -> frameOf(symbol).stream())
                .findFirst();
    }

    private static Optional<GameObject> frameOf(VectorSymbol symbol) {
        if (symbol instanceof VectorSymbol.Axis axis) {
            return Optional.of(axis.object());
        }
        if (symbol instanceof VectorSymbol.Facing facing) {
            return Optional.of(facing.object());
        }
        if (symbol instanceof VectorSymbol.Yawed yawed) {
            return yawed.vector().frame();
        }
        return symbol instanceof VectorSymbol.Unit unit ? unit.vector().frame() : Optional.empty();
    }

    /** Its value with every object as the scene has it, if it depends on nothing else. */
    public Optional<Vec3> asSaved() {
        double[] result = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            result[axis] = get(axis).constant().value();
            for (Map.Entry<Quantity, Amount> term : get(axis).terms().entrySet()) {
                Optional<Double> value = term.getKey() instanceof Quantity.Coordinate coordinate
                        ? asSaved(coordinate.symbol()).map(vector -> vector.get(coordinate.axis()))
                        : Optional.empty();
                if (value.isEmpty()) {
                    return Optional.empty();
                }
                result[axis] += term.getValue().value() * value.get();
            }
        }
        return Optional.of(new Vec3(result[0], result[1], result[2]));
    }

    private static Optional<Vec3> asSaved(VectorSymbol symbol) {
        if (symbol instanceof VectorSymbol.Position position) {
            return SceneApi.objectOf(position.anchor())
                    .map(object -> object.pose().position());
        }
        if (symbol instanceof VectorSymbol.Axis axis) {
            Pose pose = axis.object().pose();
            return Optional.of(
                    axis.scaled()
                            ? pose.worldOffset(Basis.WORLD.axis(axis.index()))
                            : pose.rotation().axis(axis.index()));
        }
        if (symbol instanceof VectorSymbol.Facing facing) {
            return Optional.of(facing.object()
                    .pose()
                    .rotation()
                    .toWorld(Basis.ofEuler(facing.eulerAngles().constant()).forward()));
        }
        if (symbol instanceof VectorSymbol.Yawed yawed) {
            return yawed.vector().asSaved().map(Basis.ofYaw(yawed.angle().value())::toWorld);
        }
        return symbol instanceof VectorSymbol.Unit unit
                ? unit.vector().asSaved().map(Vec3::normalised)
                : Optional.empty();
    }
}
