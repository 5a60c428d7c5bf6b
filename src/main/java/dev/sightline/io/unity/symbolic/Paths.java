package dev.sightline.io.unity.symbolic;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * The path condition of an execution, and the values that differ from path to path. There is one store for all paths: a
 * write under a condition leaves a choice between the new value and the old one.
 */
public final class Paths {
    private static final int MAX_ALTERNATIVES = 8;

    private static final int MAX_STATE_TESTS = 20;

    private final Bdd bdd = new Bdd();
    private final Map<Atom, Integer> variables = new HashMap<>();
    private final List<Atom> atoms = new ArrayList<>();
    private final List<Map<Routine, Trace.Site>> sites = new ArrayList<>();
    /** The condition under which the present statement is reached. */
    int condition = Bdd.TRUE;

    public Bdd bdd() {
        return bdd;
    }

    public Atom atom(int variable) {
        return atoms.get(variable);
    }

    /** Where the test was first made. */
    public Trace.Site site(int variable) {
        return sites.get(variable).values().iterator().next();
    }

    /** Where the test was first made in a routine, or else anywhere. */
    public Trace.Site site(int variable, Routine routine) {
        return sites.get(variable).getOrDefault(routine, site(variable));
    }

    public int variableOf(Atom atom) {
        return requireNonNull(variables.get(atom));
    }

    public List<Atom> atoms() {
        return atoms;
    }

    Value.Bool test(Atom atom, Trace.Site site) {
        int variable = variables.computeIfAbsent(atom, key -> {
            atoms.add(atom);
            sites.add(new LinkedHashMap<>());
            return atoms.size() - 1;
        });
        sites.get(variable).putIfAbsent(site.routine(), site);
        return new Value.Bool(bdd.variable(variable));
    }

    Value.Bool not(Value.Bool value) {
        return new Value.Bool(bdd.not(value.formula()));
    }

    /**
     * Whether a formula depends on so much state that it is far downstream of any test of sight. Such a formula is not
     * worth following, and would make every later one larger.
     */
    public boolean isTangled(int formula) {
        return formula > Bdd.TRUE
                && bdd.support(formula).stream()
                                .filter(variable ->
                                        atom(variable) instanceof Atom.State || atom(variable) instanceof Atom.Opaque)
                                .count()
                        > MAX_STATE_TESTS;
    }

    /** The formula with every field as it is at the start of the game. */
    public int initially(int formula) {
        return bdd.restrict(
                formula,
                variable ->
                        atom(variable) instanceof Atom.State state ? Optional.of(state.initially()) : Optional.empty());
    }

    /** The alternative that holds at the start of the game. */
    public Value initially(Value value) {
        return alternatives(value).stream()
                .filter(alternative -> initially(alternative.condition()) != Bdd.FALSE)
                .findFirst()
                .map(Value.Alternative::value)
                .orElse(Value.NULL);
    }

    /** Evaluates something on the paths on which a further condition holds. */
    <T> T under(int further, Supplier<T> body) {
        int before = condition;
        condition = bdd.and(before, further);
        try {
            return body.get();
        } finally {
            condition = before;
        }
    }

    static List<Value.Alternative> alternatives(Value value) {
        return value instanceof Value.Choice choice
                ? choice.alternatives()
                : List.of(new Value.Alternative(Bdd.TRUE, value));
    }

    /** Applies a function to each alternative of a value that the present paths allow. */
    Value map(Value value, UnaryOperator<Value> function) {
        if (!(value instanceof Value.Choice choice)) {
            return function.apply(value);
        }
        List<Value.Alternative> results = new ArrayList<>();
        for (Value.Alternative alternative : choice.alternatives()) {
            if (bdd.and(condition, alternative.condition()) != Bdd.FALSE) {
                results.add(new Value.Alternative(
                        alternative.condition(),
                        under(alternative.condition(), () -> function.apply(alternative.value()))));
            }
        }
        return merge(results);
    }

    /** Applies a function to each combination of alternatives. */
    Value mapAll(List<Value> values, Function<List<Value>, Value> function) {
        for (int i = 0; i < values.size(); i++) {
            if (values.get(i) instanceof Value.Choice) {
                int index = i;
                return map(values.get(i), chosen -> {
                    List<Value> narrowed = new ArrayList<>(values);
                    narrowed.set(index, chosen);
                    return mapAll(narrowed, function);
                });
            }
        }
        return function.apply(values);
    }

    Value read(Slot slot) {
        return map(slot.value, value -> value);
    }

    void write(Slot slot, Value value) {
        slot.value = bdd.implies(slot.scope, condition) ? value : choose(condition, value, slot.value);
    }

    Value choose(int test, Value then, Value otherwise) {
        return merge(List.of(new Value.Alternative(test, then), new Value.Alternative(bdd.not(test), otherwise)));
    }

    /** Joins equal alternatives, and all bools into one formula. Beyond a limit, the last become one unknown. */
    Value merge(List<Value.Alternative> alternatives) {
        List<Value.Alternative> merged = new ArrayList<>();
        for (Value.Alternative outer : alternatives) {
            for (Value.Alternative inner : alternatives(outer.value())) {
                int both = bdd.and(outer.condition(), inner.condition());
                if (both != Bdd.FALSE) {
                    add(merged, new Value.Alternative(both, inner.value()));
                }
            }
        }
        return merged.isEmpty()
                ? new Value.Unknown(false)
                : merged.size() == 1 ? merged.get(0).value() : new Value.Choice(merged);
    }

    private void add(List<Value.Alternative> merged, Value.Alternative next) {
        for (int i = 0; i < merged.size(); i++) {
            Value known = merged.get(i).value();
            Value joined = null;
            if (known instanceof Value.Bool a && next.value() instanceof Value.Bool b) {
                joined = new Value.Bool(bdd.ifThenElse(next.condition(), b.formula(), a.formula()));
            } else if (known.equals(next.value())) {
                joined = known;
            } else if (i == MAX_ALTERNATIVES - 1
                    || (known instanceof Value.Unknown && next.value() instanceof Value.Unknown)) {
                joined = unknownFrom(List.of(known, next.value()));
            }
            if (joined != null) {
                merged.set(i, new Value.Alternative(bdd.or(merged.get(i).condition(), next.condition()), joined));
                return;
            }
        }
        merged.add(next);
    }

    /** The result of an operation that is not understood. */
    static Value.Unknown unknownFrom(List<? extends Value> operands) {
        return new Value.Unknown(operands.stream().anyMatch(Paths::isSpatial), Anchors.of(operands));
    }

    private static boolean isSpatial(Value value) {
        return (value instanceof Value.Unknown unknown && unknown.isSpatial())
                || (value instanceof Scalar scalar && scalar.isSpatial())
                || (value instanceof Vector vector && vector.isSpatial())
                || value instanceof Value.Bounds
                || value instanceof Value.Ray
                || (value instanceof Value.Choice choice
                        && choice.alternatives().stream().anyMatch(alternative -> isSpatial(alternative.value())));
    }
}
