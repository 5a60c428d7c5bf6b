package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.csharp.TypeName;
import dev.sightline.io.unity.scripts.TargetQuery;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Arithmetic, logic and conversions on symbolic values. */
final class Operators {
    private static final Set<String> COMPARISONS = Set.of("==", "!=", "<", "<=", ">", ">=");

    private final Execution run;

    Operators(Execution run) {
        this.run = run;
    }

    /** The value as a condition. An object is true if it is not null, as in Unity. */
    Value.Bool truth(Value value) {
        Value result = run.paths.map(value, chosen -> {
            if (chosen instanceof Value.Unknown unknown) {
                return run.test(new Atom.Opaque(unknown));
            }
            if (chosen instanceof Deferred deferred) {
                return exists(deferred);
            }
            return chosen instanceof Value.Bool ? chosen : Value.Bool.of(!chosen.equals(Value.NULL));
        });
        return result instanceof Value.Bool bool ? bool : Value.Bool.of(false);
    }

    private Value.Bool exists(Deferred deferred) {
        if (!deferred.isFoundObject()) {
            return run.test(new Atom.Matches(deferred));
        }
        // What the scene lacks may be spawned later.
        return run.test(
                deferred.query() instanceof Query.Search search
                        ? new Atom.State(
                                search,
                                !search.doubt().isEmpty() && search.target().kind() != TargetQuery.Kind.REFERENCE,
                                Set.of(),
                                false)
                        : new Atom.Finds(deferred.query()));
    }

    /** Converts a value as storing it in a variable of this type would. */
    Value convert(Value value, TypeName type) {
        if (type.is("bool")) {
            return truth(value);
        }
        return !type.isNumber()
                ? value
                : run.paths.map(value, chosen -> {
                    if (!(chosen instanceof Scalar scalar)
                            || !scalar.isKnown()
                            || scalar.constant().isInteger() == type.isInteger()) {
                        return chosen;
                    }
                    Amount amount = scalar.constant();
                    return Scalar.of(
                            type.isInteger()
                                    ? amount.map(x -> (double) (long) x).asInteger(true)
                                    : amount.asInteger(false));
                });
    }

    Scalar scalar(Value value) {
        Value plain = forPlayer(value);
        return plain instanceof Scalar scalar ? scalar : Scalar.of(new Quantity.Opaque(unknown(plain)));
    }

    Vector vector(Value value) {
        Value plain = forPlayer(value);
        return plain instanceof Vector vector ? vector : Vector.of(new VectorSymbol.Opaque(unknown(plain)));
    }

    private static Value.Unknown unknown(Value value) {
        return value instanceof Value.Unknown unknown ? unknown : Paths.unknownFrom(List.of(value));
    }

    /** A number or a point that belongs to whatever a query finds, such as its height, is taken from the scene's player. */
    private Value forPlayer(Value value) {
        return value instanceof Deferred deferred
                ? run.index.colliders().stream()
                        .filter(collider -> run.index.isPlayer(collider.object()))
                        .findFirst()
                        .map(collider -> run.resolve(deferred, collider))
                        .orElse(value)
                : value;
    }

    Value binary(String operator, Value left, Value right) {
        return run.paths.mapAll(List.of(left, right), chosen -> plain(operator, chosen.get(0), chosen.get(1)));
    }

    private Value plain(String operator, Value a, Value b) {
        if (isGeometry(a) || isGeometry(b)) {
            return a instanceof Deferred || b instanceof Deferred
                    ? arithmetic(operator, forPlayer(a), forPlayer(b))
                    : arithmetic(operator, a, b);
        }
        if (operator.equals("!=")) {
            return run.paths.not(truth(plain("==", a, b)));
        }
        if (operator.equals("==") && (a.equals(Value.NULL) || b.equals(Value.NULL))) {
            return run.paths.not(truth(a.equals(Value.NULL) ? b : a));
        }
        if (a instanceof Value.Bool || b instanceof Value.Bool) {
            return logic(operator, truth(a).formula(), truth(b).formula());
        }
        if (a instanceof Deferred || b instanceof Deferred) {
            return deferred(operator, a, b);
        }
        if (a instanceof Value.Text left && b instanceof Value.Text right && operator.equals("+")) {
            return new Value.Text(left.text() + right.text());
        }
        boolean known = Stream.of(a, b).noneMatch(value -> value instanceof Scalar || value instanceof Value.Unknown);
        return known && operator.equals("==") ? Value.Bool.of(a.equals(b)) : arithmetic(operator, a, b);
    }

    private static boolean isGeometry(Value value) {
        return value instanceof Vector || (value instanceof Scalar scalar && !scalar.isKnown());
    }

    private Value logic(String operator, int a, int b) {
        Bdd bdd = run.paths.bdd();
        return switch (operator) {
            case "&" -> new Value.Bool(bdd.and(a, b));
            case "|" -> new Value.Bool(bdd.or(a, b));
            case "==" -> new Value.Bool(bdd.ifThenElse(a, b, bdd.not(b)));
            case "^" -> new Value.Bool(bdd.ifThenElse(a, bdd.not(b), b));
            default -> new Value.Unknown(false);
        };
    }

    private Value deferred(String operator, Value a, Value b) {
        if (a instanceof Deferred left && b instanceof Deferred right) {
            return left.with(right, operator, (x, y) -> binary(operator, x, y));
        }
        boolean first = a instanceof Deferred;
        Deferred deferred = (Deferred) (first ? a : b);
        Value other = first ? b : a;
        // A test for a layer is kept in its positive form: the mask has the bit.
        if (operator.equals("==")
                && other.equals(Scalar.ZERO)
                && deferred.identity()
                        .filter(query -> query.kind() == TargetQuery.Kind.MASK)
                        .isPresent()) {
            return run.paths.not(truth(deferred.then("has bit", found -> binary("!=", found, other))));
        }
        Deferred result = deferred.then(
                List.of(operator, first, other),
                found -> first ? binary(operator, found, other) : binary(operator, other, found));
        if (other instanceof Value.Text text && (deferred.endsWith("tag") || deferred.endsWith("name"))) {
            return result.identifying(new TargetQuery(
                    deferred.endsWith("tag") ? TargetQuery.Kind.TAG : TargetQuery.Kind.NAME,
                    text.text(),
                    Optional.empty()));
        }
        if (deferred.endsWith("layer")) {
            return result.identifying(new TargetQuery(TargetQuery.Kind.MASK, "", Optional.empty()));
        }
        return SceneApi.objectOf(other)
                .map(run.trace.lookups::get)
                .map(lookup -> result.identifying(lookup.target()))
                .orElse(result);
    }

    private Value arithmetic(String operator, Value a, Value b) {
        if (Rotations.isRotation(a) && operator.equals("*")) {
            return b instanceof Vector vector ? Rotations.apply(a, vector) : new Value.RotationProduct(a, b);
        }
        if (a instanceof Vector || b instanceof Vector) {
            return vectors(operator, a, b);
        }
        if (!(a instanceof Scalar) && !(b instanceof Scalar)) {
            return Paths.unknownFrom(List.of(a, b));
        }
        Scalar left = scalar(a);
        Scalar right = scalar(b);
        if (COMPARISONS.contains(operator)) {
            return run.comparisons.compare(operator, left, right);
        }
        if (operator.equals("+") || operator.equals("-")) {
            return operator.equals("+") ? left.plus(right) : left.minus(right);
        }
        if (operator.equals("*") && (left.isKnown() || right.isKnown())) {
            return left.isKnown() ? right.times(left.constant()) : left.times(right.constant());
        }
        if (left.isKnown() && right.isKnown()) {
            return Scalar.of(known(operator, left.constant(), right.constant()));
        }
        return operator.equals("/") && right.isKnown() && right.constant().value() != 0
                ? left.times(right.constant().map(x -> 1 / x))
                : Paths.unknownFrom(List.of(a, b));
    }

    private static Amount known(String operator, Amount a, Amount b) {
        boolean whole = a.isInteger() && b.isInteger();
        return a.combine(
                b,
                switch (operator) {
                    case "/" -> (x, y) -> whole && y != 0 ? (double) (long) (x / y) : x / y;
                    case "%" -> (x, y) -> x % y;
                    case "&" -> (x, y) -> bits(x) & bits(y);
                    case "|" -> (x, y) -> bits(x) | bits(y);
                    case "^" -> (x, y) -> bits(x) ^ bits(y);
                    case "<<" -> (x, y) -> bits(x) << bits(y);
                    default -> (x, y) -> bits(x) >> bits(y);
                });
    }

    private static int bits(double value) {
        return (int) (long) value;
    }

    private Value vectors(String operator, Value a, Value b) {
        return switch (operator) {
            case "+" -> vector(a).plus(vector(b));
            case "-" -> vector(a).minus(vector(b));
            case "*" -> {
                if (a instanceof Value.Unknown && !(b instanceof Vector known && known.isKnown())) {
                    // The unknown may be a rotation as well as a number.
                    yield Paths.unknownFrom(List.of(a, b));
                }
                yield a instanceof Vector vector
                        ? vector.times(scalar(b))
                        : vector(b).times(scalar(a));
            }
            case "/" -> {
                Scalar divisor = scalar(b);
                if (divisor.isKnown()) {
                    yield vector(a).times(divisor.constant().map(x -> 1 / x));
                }
                yield vector(a).hasLength(divisor) ? vector(a).normalised() : Paths.unknownFrom(List.of(a, b));
            }
            default -> new Value.Unknown(false);
        };
    }
}
