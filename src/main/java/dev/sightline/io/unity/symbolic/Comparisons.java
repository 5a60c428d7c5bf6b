package dev.sightline.io.unity.symbolic;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Turns a comparison of two numbers into an atom. It moves everything to one side, and solves for the one quantity that is
 * not known, so that {@code angle * 2 < fov} and {@code dot > cos(fov / 2)} become the same test.
 */
final class Comparisons {
    private final Execution run;
    private boolean usesFirstValues;

    Comparisons(Execution run) {
        this.run = run;
    }

    /** Evaluates a loop's condition, in which a field counts as a constant so that the loop can be unrolled. */
    int withFirstValues(Supplier<Integer> condition) {
        boolean before = usesFirstValues;
        usesFirstValues = true;
        try {
            return condition.get();
        } finally {
            usesFirstValues = before;
        }
    }

    Value.Bool compare(String operator, Scalar a, Scalar b) {
        return switch (operator) {
            case "<" -> less(a, b);
            case ">" -> less(b, a);
            case "<=" -> run.paths.not(less(b, a));
            case ">=" -> run.paths.not(less(a, b));
            case "!=" -> run.paths.not(compare("==", a, b));
            default -> a.isTime() && b.isTime() ? state("==", a, b, a.firstValue() == b.firstValue()) : opaque(a, b);
        };
    }

    private Value.Bool state(String operator, Scalar a, Scalar b, boolean initially) {
        Set<Slot> fields = new LinkedHashSet<>(a.constant().fields());
        fields.addAll(b.constant().fields());
        boolean timed = !a.isKnown() || !b.isKnown();
        if (!timed && (fields.isEmpty() || usesFirstValues)) {
            return Value.Bool.of(initially);
        }
        if (operator.equals("<")) {
            run.record(run.trace.comparisons, new Trace.Comparison(a, b, run.site()));
        }
        return run.test(new Atom.State(List.of(operator, a, b), initially, fields, timed));
    }

    private Value.Bool opaque(Scalar a, Scalar b) {
        return run.test(new Atom.Opaque(Paths.unknownFrom(List.of(a, b))));
    }

    private Value.Bool less(Scalar a, Scalar b) {
        if (a.isTime() && b.isTime()) {
            return state("<", a, b, a.firstValue() < b.firstValue());
        }
        Scalar difference = a.minus(b);
        if (difference.terms().size() == 1
                && difference.terms().keySet().iterator().next() instanceof Quantity.Yaw yaw) {
            // Such a test only wraps an angle into a range, so either answer gives the same direction.
            return Value.Bool.of(difference.constant().value()
                            + difference.coefficient(yaw).value()
                                    * yaw.object().pose().rotation().euler().y()
                    < 0);
        }
        if (Math.abs(difference.constant().value()) > 1e30) {
            return Value.Bool.of(difference.constant().value() < 0);
        }
        List<Quantity> measured = difference.terms().keySet().stream()
                .filter(quantity -> quantity.isSpatial() && !(quantity instanceof Quantity.Opaque))
                .sorted(Comparator.comparing(quantity -> quantity instanceof Quantity.Length))
                .toList();
        if (measured.isEmpty()) {
            return opaque(a, b);
        }
        Quantity quantity = measured.get(0);
        Amount factor = difference.coefficient(quantity);
        Scalar bound = difference.minus(Scalar.of(quantity).times(factor)).times(factor.map(x -> -1 / x));
        return below(quantity, bound)
                .map(test -> factor.value() > 0 ? test : run.paths.not(test))
                .orElseGet(() -> opaque(a, b));
    }

    private Optional<Value.Bool> below(Quantity quantity, Scalar bound) {
        if (quantity instanceof Quantity.HitDistance hit) {
            return Optional.of(run.test(new Atom.Finds(hit.cast().withLength(bound))));
        }
        if (quantity instanceof Quantity.Dot dot) {
            return cosineBelow(dot, bound);
        }
        if (bound.isSpatial()) {
            return Optional.empty();
        }
        Optional<Amount> limit = bound.known();
        if (quantity instanceof Quantity.Length length) {
            return Optional.of(run.test(new Atom.Range(length.vector(), limit)));
        }
        if (quantity instanceof Quantity.SquaredLength squared) {
            return Optional.of(run.test(new Atom.Range(
                    squared.vector(), limit.map(amount -> amount.map(x -> Math.sqrt(Math.max(0, x)))))));
        }
        if (quantity instanceof Quantity.Angle angle) {
            return angleBelow(angle, limit);
        }
        if (quantity instanceof Quantity.Absolute absolute && limit.isPresent() && isHeight(absolute.scalar())) {
            return Optional.of(run.test(new Atom.Height(absolute.scalar(), limit.get())));
        }
        return quantity instanceof Quantity.Viewport viewport
                ? limit.flatMap(edge -> viewportBelow(viewport, edge))
                : Optional.empty();
    }

    private static boolean isHeight(Scalar scalar) {
        return scalar.terms().keySet().stream()
                .allMatch(term -> term instanceof Quantity.Coordinate coordinate && coordinate.axis() == 1);
    }

    /** A signed angle is tested against both edges of a view, and each test stands for the pair. */
    private Optional<Value.Bool> angleBelow(Quantity.Angle angle, Optional<Amount> limit) {
        double degrees = limit.map(Amount::value).orElse(1.0);
        if (degrees < 0) {
            return Optional.of(
                    angle.signed()
                            ? run.paths.not(run.test(
                                    new Atom.Angle(angle.a(), angle.b(), limit.map(amount -> amount.times(-1)))))
                            : Value.Bool.of(false));
        }
        return degrees == 0 && angle.signed()
                ? Optional.empty()
                : Optional.of(run.test(new Atom.Angle(angle.a(), angle.b(), limit)));
    }

    private Optional<Value.Bool> cosineBelow(Quantity.Dot dot, Scalar bound) {
        Optional<Amount> cosine;
        if (bound.soleQuantity().orElse(null) instanceof Quantity.Length length
                && Stream.of(dot.a(), dot.b()).anyMatch(length.vector()::isSameAs)) {
            cosine = Optional.of(bound.coefficient(length));
        } else if (!bound.isSpatial()
                && ((dot.a().isUnit() && dot.b().isUnit())
                        || bound.known().filter(amount -> amount.value() == 0).isPresent())) {
            cosine = bound.known();
        } else {
            return Optional.empty();
        }
        return Optional.of(run.paths.not(run.test(new Atom.Angle(
                dot.a().direction(),
                dot.b().direction(),
                cosine.map(amount ->
                        amount.map(x -> Math.toDegrees(StrictMath.acos(Math.max(-1, Math.min(1, x))))))))));
    }

    /** Each edge of the viewport stands for all of them. */
    private Optional<Value.Bool> viewportBelow(Quantity.Viewport viewport, Amount edge) {
        boolean farEdge = edge.value() == 1 && viewport.axis() < 2;
        if (edge.value() != 0 && !farEdge) {
            return Optional.empty();
        }
        Value.Bool inside = run.test(new Atom.InView(viewport.camera(), viewport.point(), false));
        return Optional.of(farEdge ? inside : run.paths.not(inside));
    }
}
