package dev.sightline.io.unity.symbolic;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A number, as a known constant plus known multiples of quantities that are not known. */
public final class Scalar implements Value {
    public static final Scalar ZERO = of(Amount.ZERO);

    private final Amount constant;
    private final Map<Quantity, Amount> terms;
    /** Quantities hold vectors, which hold scalars in turn, so working the hash out each time would be slow. */
    private final int hash;

    public Scalar(Amount constant, Map<Quantity, Amount> terms) {
        this.constant = constant;
        this.terms = terms;
        hash = 31 * constant.hashCode() + terms.hashCode();
    }

    public Amount constant() {
        return constant;
    }

    public Map<Quantity, Amount> terms() {
        return terms;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Scalar scalar
                        && hash == scalar.hash
                        && constant.equals(scalar.constant)
                        && terms.equals(scalar.terms));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    public static Scalar of(Amount constant) {
        return new Scalar(constant, Map.of());
    }

    static Scalar of(double constant) {
        return of(Amount.of(constant));
    }

    static Scalar of(Quantity quantity) {
        return new Scalar(Amount.ZERO, Map.of(quantity, Amount.of(1)));
    }

    public boolean isKnown() {
        return terms.isEmpty();
    }

    boolean isZero() {
        return isKnown() && constant.value() == 0 && constant.isLiteral();
    }

    public Optional<Amount> known() {
        return isKnown() ? Optional.of(constant) : Optional.empty();
    }

    /** The quantity, if the number is a multiple of one and nothing else. */
    Optional<Quantity> soleQuantity() {
        return terms.size() == 1 && constant.value() == 0
                ? terms.keySet().stream().findFirst()
                : Optional.empty();
    }

    public Amount coefficient(Quantity quantity) {
        return terms.getOrDefault(quantity, Amount.ZERO);
    }

    public Scalar plus(Scalar other) {
        Map<Quantity, Amount> sum = new LinkedHashMap<>(terms);
        other.terms.forEach((quantity, factor) -> sum.merge(quantity, factor, (a, b) -> {
            Amount total = a.plus(b);
            return Math.abs(total.value()) < 1e-12 ? null : total;
        }));
        return new Scalar(constant.plus(other.constant), sum);
    }

    public Scalar minus(Scalar other) {
        return plus(other.times(Amount.integer(-1)));
    }

    /** A term whose factor is a setting stays even while that is 0, so that the setting can be traced. */
    public Scalar times(Amount factor) {
        Map<Quantity, Amount> product = new LinkedHashMap<>();
        if (factor.value() != 0 || !factor.isLiteral()) {
            terms.forEach((quantity, own) -> product.put(quantity, own.times(factor)));
        }
        return new Scalar(constant.times(factor), product);
    }

    boolean isSpatial() {
        return terms.keySet().stream().anyMatch(Quantity::isSpatial);
    }

    /** Whether it depends on nothing but the clock. */
    boolean isTime() {
        return terms.keySet().stream().allMatch(Quantity.Clock.class::isInstance);
    }

    /** Its value in the first frame, if it depends on nothing but the clock. */
    double firstValue() {
        return constant.value()
                + 0.02 * terms.values().stream().mapToDouble(Amount::value).sum();
    }
}
