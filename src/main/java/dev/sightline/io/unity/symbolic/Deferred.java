package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.scripts.TargetQuery;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of a query, or something that is worked out from it, such as the tag of what a ray hit. It can be resolved
 * later for each object of the scene in turn.
 */
public final class Deferred implements Value {
    /** The steps to a component's own object, and to the object of its Rigidbody. */
    static final String OBJECT = "own object";

    static final String BODY = "object of the body";

    private final Query query;
    private final List<Object> steps;
    private final UnaryOperator<Value> function;
    private final Optional<TargetQuery> identity;
    private final int hash;

    private Deferred(Query query, List<Object> steps, UnaryOperator<Value> function, Optional<TargetQuery> identity) {
        this.query = query;
        this.steps = steps;
        this.function = function;
        this.identity = identity;
        hash = 31 * query.hashCode() + steps.hashCode();
    }

    static Deferred of(Query query, UnaryOperator<Value> function) {
        return new Deferred(
                query,
                List.of(),
                function,
                query instanceof Query.Search search ? Optional.of(search.target()) : Optional.empty());
    }

    /** Adds a step. Two values with the same query and equal steps are equal. */
    Deferred then(Object step, UnaryOperator<Value> next) {
        return new Deferred(
                query,
                Stream.concat(steps.stream(), Stream.of(step)).toList(),
                found -> next.apply(function.apply(found)),
                identity);
    }

    /** Combines two values. Both are resolved for the same object, since the question is whether they can be one. */
    Deferred with(Deferred other, String step, BinaryOperator<Value> combine) {
        return new Deferred(
                other.query instanceof Query.Cast ? other.query : query,
                List.of(this, step, other),
                found -> combine.apply(function.apply(found), other.function.apply(found)),
                identity.or(() -> other.identity));
    }

    Deferred identifying(TargetQuery target) {
        return new Deferred(query, steps, function, Optional.of(target));
    }

    public Query query() {
        return query;
    }

    /** The tag, name or component that it tests for. */
    public Optional<TargetQuery> identity() {
        return identity;
    }

    boolean endsWith(Object step) {
        return !steps.isEmpty() && steps.get(steps.size() - 1).equals(step);
    }

    /** Whether it is the very thing that the query found, or that thing's object. */
    public boolean isFoundObject() {
        return steps.stream().allMatch(step -> step.equals(OBJECT) || step.equals(BODY));
    }

    /** Its value if the query found this collider or object. */
    Value resolve(Value found) {
        return function.apply(found);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Deferred deferred
                        && hash == deferred.hash
                        && steps.equals(deferred.steps)
                        && query.equals(deferred.query));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
