package dev.sightline.engine;

/**
 * Says how far a live recording reaches. Two of its scenes with an equal {@code history} must agree on every tick up to
 * the smaller {@code lastTick}, and keep their entities' indices. The engine then goes on from what it has played.
 */
public record RecordedTicks(Object history, int lastTick) {
    boolean continues(RecordedTicks earlier) {
        return history.equals(earlier.history) && lastTick >= earlier.lastTick;
    }
}
