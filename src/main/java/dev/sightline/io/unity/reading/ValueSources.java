package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.scripts.SourceLine;
import dev.sightline.io.unity.scripts.UnityFieldLinks;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Origin;
import dev.sightline.text.Numbers;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Traces a number back to the one field or constant that gives it. */
final class ValueSources {
    private ValueSources() {}

    static SourceLine line(SyntaxNode node) {
        return new SourceLine(node.file().name(), node.lineNumber(), node.line());
    }

    /** The origins whose change would change the number. An offset that is added and taken away again is not one. */
    static List<Origin> originsOf(Amount amount) {
        return amount.origins().stream()
                .filter(origin -> Stream.of(0.37, -0.37, 1.0)
                        .anyMatch(step ->
                                Math.abs(amount.valueWith(origin, origin.value() + step) - amount.value()) > 1e-9))
                .toList();
    }

    /** The code is what is shown for a number that is written out in it. */
    static ValueSource of(Amount amount, UnityFieldLinks.Encoding encoding, SyntaxNode code) {
        List<Origin> origins = originsOf(amount);
        List<Origin> saved =
                origins.stream().filter(origin -> origin.location().isPresent()).toList();
        if (saved.size() != 1) {
            return new ValueSource.InCode(line(
                    origins.size() == 1
                            ? origins.get(0).node()
                            : origins.isEmpty() ? amount.literal().orElse(code) : code));
        }
        Origin origin = saved.get(0);
        return new ValueSource.Stored(
                origin.location().orElseThrow(),
                encoding,
                wanted -> solve(amount, origin, wanted),
                origin.wholeNumber());
    }

    static ValueSource ofMask(Amount mask, SyntaxNode code) {
        if (mask.origins().size() != 1) {
            return new ValueSource.InCode(
                    line(mask.origins().isEmpty() ? mask.literal().orElse(code) : code));
        }
        Origin origin = mask.origins().iterator().next();
        int stored = (int) (long) origin.value();
        IntPredicate alwaysXor = flip -> IntStream.of(0, -1, stored)
                .allMatch(bits -> (int) (long) mask.valueWith(origin, bits) == (bits ^ flip));
        return origin.location().isPresent() && (alwaysXor.test(0) || alwaysXor.test(-1))
                ? new ValueSource.Stored(
                        origin.location().get(),
                        alwaysXor.test(0) ? UnityFieldLinks.Encoding.MASK : UnityFieldLinks.Encoding.INVERTED_MASK,
                        bits -> bits,
                        true)
                : new ValueSource.InCode(line(origin.location().isPresent() ? code : origin.node()));
    }

    /** The source of a vector: a saved vector that is used as it is, or one number for its height. */
    static ValueSource ofVector(List<Amount> coordinates, SyntaxNode code, UnityFieldLinks.Encoding onlyY) {
        List<List<Origin>> origins =
                coordinates.stream().map(ValueSources::originsOf).toList();
        if (origins.get(0).isEmpty()
                && origins.get(2).isEmpty()
                && coordinates.get(0).value() == 0
                && coordinates.get(2).value() == 0) {
            return of(coordinates.get(1), onlyY, code);
        }
        Set<PropertyLocation> vectors = new HashSet<>();
        for (int axis = 0; axis < 3; axis++) {
            Optional<PropertyLocation> location = origins.get(axis).size() == 1
                            && origins.get(axis).get(0).value()
                                    == coordinates.get(axis).value()
                    ? origins.get(axis).get(0).location()
                    : Optional.empty();
            if (location.isEmpty() || !location.get().path().endsWith("." + "xyz".charAt(axis))) {
                return new ValueSource.InCode(line(code));
            }
            vectors.add(new PropertyLocation(
                    location.get().object(), location.get().path().replaceFirst("\\..$", "")));
        }
        return vectors.size() == 1
                ? new ValueSource.Stored(
                        vectors.iterator().next(), UnityFieldLinks.Encoding.VECTOR, number -> number, false)
                : new ValueSource.InCode(line(code));
    }

    /**
     * The value of the origin that gives the wanted number, or NaN. It widens an interval round the present value until
     * the number is crossed, and then bisects.
     */
    static double solve(Amount amount, Origin origin, double wanted) {
        DoubleUnaryOperator error = x -> amount.valueWith(origin, x) - wanted;
        double start = origin.value();
        if (Math.abs(error.applyAsDouble(start)) < 1e-9) {
            return start;
        }
        boolean startsAbove = error.applyAsDouble(start) > 0;
        // A formula with a square has a second solution below 0, so the search stays above until it must not.
        for (boolean mayChangeSign : new boolean[] {false, true}) {
            for (double step = 1e-3; step < 1e12; step *= 1.5) {
                for (double end : new double[] {
                    start + step, mayChangeSign || start < 0 ? start - step : Math.max(1e-12, start - step)
                }) {
                    double atEnd = error.applyAsDouble(end);
                    if (Math.abs(atEnd) < 1e-11 || (startsAbove ? atEnd < 0 : atEnd > 0)) {
                        return bisect(
                                x -> startsAbove ? error.applyAsDouble(x) > 1e-12 : error.applyAsDouble(x) < -1e-12,
                                start,
                                end);
                    }
                }
            }
        }
        return Double.NaN;
    }

    private static double bisect(DoublePredicate isShort, double from, double to) {
        double near = from;
        double far = to;
        for (int i = 0; i < 100; i++) {
            double middle = (near + far) / 2;
            if (isShort.test(middle)) {
                near = middle;
            } else {
                far = middle;
            }
        }
        return Numbers.round(far, 8);
    }
}
