package dev.sightline.analysis.encounter;

import dev.sightline.analysis.bulk.AnalysisException;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A value, or the reason why there is none.
 *
 * @param reason whole sentences for the user, or empty if there is a value
 */
public record Outcome<T>(Optional<T> value, String reason) {
    public static <T> Outcome<T> of(T value) {
        return new Outcome<>(Optional.of(value), "");
    }

    public static <T> Outcome<T> missing(String reason) {
        return new Outcome<>(Optional.empty(), reason);
    }

    /** Runs an analysis. If it refuses with an {@link AnalysisException}, that gives the reason. */
    public static <T> Outcome<T> attempt(Supplier<T> analysis) {
        try {
            return of(analysis.get());
        } catch (AnalysisException refusal) {
            return missing(refusal.getMessage());
        }
    }

    public boolean isPresent() {
        return value.isPresent();
    }

    /** Returns the value, or throws the reason as an {@link AnalysisException}, which {@link #attempt} catches. */
    public T require() {
        return value.orElseThrow(() -> new AnalysisException(reason));
    }

    public <U> Outcome<U> map(Function<T, U> change) {
        return new Outcome<>(value.map(change), reason);
    }

    /** Words the value, or else gives the reason. */
    public String describe(Function<T, String> wording) {
        return value.map(wording).orElse(reason);
    }
}
