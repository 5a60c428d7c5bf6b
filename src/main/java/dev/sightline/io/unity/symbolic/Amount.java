package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.csharp.SyntaxNode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A number that is known at the start of the game. It keeps the formula that gave it, so that a new value can be traced
 * back to the field that it came from.
 */
public final class Amount {
    public static final Amount ZERO = integer(0);
    public static final Amount ONE = integer(1);

    /** A longer formula is of no use for tracing, and a loop could make it take exponential time. */
    private static final int MAX_FORMULA_SIZE = 2000;

    /** A field that a script reads anew in each frame, with its value once the game has started. */
    public record Input(Slot field, double value) {}

    /** Works the number out again with another value for one {@link Origin} or one {@link Input}. */
    private interface Formula {
        double with(Object changed, double value);
    }

    private final double value;
    private final boolean isInteger;
    private final Set<Origin> origins;
    private final Set<Slot> fields;
    private final Formula formula;
    private final int size;
    /** The literal that it was worked out from. It is not a part of the number's identity. */
    private @Nullable SyntaxNode literal;
    /** These are not a part of the number's identity either. */
    private Set<Input> inputs = Set.of();

    private Amount(double value, boolean isInteger, Set<Origin> origins, Set<Slot> fields, Formula formula, int size) {
        this.value = value == 0 ? 0 : value;
        this.isInteger = isInteger;
        this.origins = origins;
        this.fields = fields;
        this.formula = size > MAX_FORMULA_SIZE ? (changed, other) -> value : formula;
        this.size = size > MAX_FORMULA_SIZE ? 1 : size;
    }

    public static Amount of(double value) {
        return new Amount(value, false, Set.of(), Set.of(), (changed, other) -> value, 1);
    }

    static Amount integer(long value) {
        return new Amount((double) value, true, Set.of(), Set.of(), (changed, other) -> (double) value, 1);
    }

    public static Amount of(Origin origin) {
        return new Amount(
                origin.value(),
                origin.wholeNumber(),
                Set.of(origin),
                Set.of(),
                (changed, other) -> changed.equals(origin) ? other : origin.value(),
                1);
    }

    public double value() {
        return value;
    }

    public int bits() {
        return (int) (long) value;
    }

    boolean isInteger() {
        return isInteger;
    }

    public Set<Origin> origins() {
        return origins;
    }

    /** The fields through which the number has passed. The game may change any of them as it runs. */
    public Set<Slot> fields() {
        return fields;
    }

    /** Whether the number is written out in the code, with no name. */
    boolean isLiteral() {
        return origins.isEmpty() && fields.isEmpty();
    }

    public double valueWith(Origin changed, double other) {
        return formula.with(changed, other);
    }

    /**
     * The fields that the number follows while the game runs. A saved field that a script copies as it starts is an
     * origin, but only the copy is an input.
     */
    public Set<Input> inputs() {
        return inputs;
    }

    public double valueWith(Input changed, double other) {
        return formula.with(changed, other);
    }

    /** The number of one of its origins alone. It keeps the input that holds that number, if there is just one. */
    public Amount narrowedTo(Origin origin) {
        List<Input> holding =
                inputs.stream().filter(input -> input.value == origin.value()).toList();
        return holding.size() == 1 ? of(origin).settledIn(holding.get(0).field) : of(origin);
    }

    /** The names of its origins and fields. */
    public String names() {
        return Stream.concat(origins.stream().map(Origin::name), fields.stream().map(Slot::name))
                .collect(Collectors.joining(" "));
    }

    Amount heldIn(Slot field) {
        return new Amount(value, isInteger, origins, union(fields, Set.of(field)), formula, size)
                .at(literal)
                .reading(inputs);
    }

    /** The number as a field holds it once the game has started. That field is then its only input. */
    Amount settledIn(Slot field) {
        Input input = new Input(field, value);
        return new Amount(
                        value,
                        isInteger,
                        origins,
                        union(fields, Set.of(field)),
                        (changed, other) -> changed.equals(input) ? other : formula.with(changed, other),
                        size)
                .at(literal)
                .reading(Set.of(input));
    }

    Amount asInteger(boolean integer) {
        return new Amount(value, integer, origins, fields, formula, size)
                .at(literal)
                .reading(inputs);
    }

    public Amount map(DoubleUnaryOperator function) {
        return new Amount(
                        function.applyAsDouble(value),
                        false,
                        origins,
                        fields,
                        (changed, other) -> function.applyAsDouble(formula.with(changed, other)),
                        size + 1)
                .at(literal)
                .reading(inputs);
    }

    public Amount combine(Amount right, DoubleBinaryOperator function) {
        return new Amount(
                        function.applyAsDouble(value, right.value),
                        isInteger && right.isInteger,
                        union(origins, right.origins),
                        union(fields, right.fields),
                        (changed, other) -> function.applyAsDouble(
                                formula.with(changed, other), right.formula.with(changed, other)),
                        size + right.size + 1)
                .at(literal != null && value != 0 ? literal : right.literal)
                .reading(union(inputs, right.inputs));
    }

    /** The same number, as it is written at a place in the code. */
    Amount writtenAt(SyntaxNode code) {
        return new Amount(value, isInteger, origins, fields, formula, size)
                .at(code)
                .reading(inputs);
    }

    private Amount at(@Nullable SyntaxNode code) {
        literal = code;
        return this;
    }

    private Amount reading(Set<Input> read) {
        inputs = read;
        return this;
    }

    /** Where the number is written out, unless it is 0, which mostly stands for nothing having been written. */
    public Optional<SyntaxNode> literal() {
        return Optional.ofNullable(value == 0 ? null : literal);
    }

    public Amount plus(Amount other) {
        return combine(other, Double::sum);
    }

    public Amount times(Amount other) {
        boolean zero = (value == 0 && isLiteral()) || (other.value == 0 && other.isLiteral());
        return zero ? ZERO.asInteger(isInteger && other.isInteger) : combine(other, (a, b) -> a * b);
    }

    public Amount times(double factor) {
        return times(of(factor));
    }

    private static <T> Set<T> union(Set<T> a, Set<T> b) {
        if (a.containsAll(b) || b.containsAll(a)) {
            return a.size() >= b.size() ? a : b;
        }
        Set<T> both = new LinkedHashSet<>(a);
        both.addAll(b);
        return both;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Amount amount
                && Double.compare(value, amount.value) == 0
                && origins.equals(amount.origins)
                && fields.equals(amount.fields);
    }

    @Override
    public int hashCode() {
        return Double.hashCode(value);
    }

    @Override
    public String toString() {
        return Double.toString(value);
    }
}
