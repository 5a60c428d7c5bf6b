package dev.sightline.io.unity.link;

import com.google.gson.JsonObject;
import dev.sightline.scene.ValueType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * How a field of the game gives a setting: {@code scale * curve(field) + offset}. The reading's own formula is a lambda,
 * which cannot be written to a file, so each curve is fitted to two samples of it and then checked against the others.
 */
record Conversion(Curve curve, double scale, double offset) {
    private static final int MIN_SAMPLES = 4;
    private static final double TOLERANCE = 1e-4;

    enum Curve {
        LINEAR,
        /** For a squared distance. */
        SQRT,
        /** For a cosine. It gives degrees. */
        ACOS,
        SQUARE,
        RECIPROCAL;

        double apply(double x) {
            return switch (this) {
                case LINEAR -> x;
                case SQRT -> Math.sqrt(x);
                case ACOS -> Math.toDegrees(StrictMath.acos(x));
                case SQUARE -> x * x;
                case RECIPROCAL -> 1 / x;
            };
        }
    }

    record Sample(double field, double setting) {}

    /** Empty if no curve passes through all the samples, or if they are too few to tell. */
    static Optional<Conversion> fit(List<Sample> given) {
        List<Sample> samples = given.stream()
                .distinct()
                .sorted(Comparator.comparingDouble(Sample::field))
                .toList();
        return samples.size() < MIN_SAMPLES
                ? Optional.empty()
                : Arrays.stream(Curve.values())
                        .flatMap(curve -> through(curve, samples.get(0), samples.get(samples.size() - 1)).stream())
                        .filter(conversion -> samples.stream().allMatch(conversion::passesThrough))
                        .findFirst();
    }

    private static Optional<Conversion> through(Curve curve, Sample a, Sample b) {
        double scale = (b.setting - a.setting) / (curve.apply(b.field) - curve.apply(a.field));
        double offset = a.setting - scale * curve.apply(a.field);
        return Double.isFinite(scale) && Double.isFinite(offset) && scale != 0
                ? Optional.of(new Conversion(curve, rounded(scale), Math.abs(offset) < 1e-5 ? 0 : rounded(offset)))
                : Optional.empty();
    }

    private static double rounded(double number) {
        return BigDecimal.valueOf(number).round(new MathContext(6)).doubleValue();
    }

    private boolean passesThrough(Sample sample) {
        return Math.abs(scale * curve.apply(sample.field) + offset - sample.setting)
                <= TOLERANCE * Math.max(1, Math.abs(sample.setting));
    }

    JsonObject toJson() {
        JsonObject json = new JsonObject();
        json.addProperty("curve", ValueType.Choice.keyword(curve));
        json.addProperty("scale", scale);
        json.addProperty("offset", offset);
        return json;
    }
}
