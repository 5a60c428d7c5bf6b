package dev.sightline.scene;

import java.util.List;
import java.util.Optional;

/** Consecutive ticks on each of which a linked game gave the same verdicts for one sensor. */
public final class VerdictRun extends Part<VerdictRun> {
    public static final Schema<VerdictRun> SCHEMA = new Schema<>("run of verdicts", VerdictRun::new);
    public static final Field<VerdictRun, Long> FROM =
            SCHEMA.integer("from", "From", Range.TICK).required().tooltip("The first tick.");
    public static final Field<VerdictRun, Long> TO =
            SCHEMA.integer("to", "To", Range.TICK).tooltip("The last tick. Left empty, it is the first.");
    public static final Field<VerdictRun, List<String>> SEES =
            SCHEMA.field("sees", "Sees", GameLogEntry.IDS).orElse(List.of()).tooltip("Whom the game said that it saw.");
    public static final Field<VerdictRun, List<String>> MISSES = SCHEMA.field("misses", "Misses", GameLogEntry.IDS)
            .orElse(List.of())
            .tooltip("Whom the game said that it did not see.");
    public static final Field<VerdictRun, Long> DELAY = SCHEMA.integer("delay", "Delay", Range.TICK)
            .orElse(1L)
            .tooltip("How many ticks old these verdicts may be.");

    private VerdictRun(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<VerdictRun> schema() {
        return SCHEMA;
    }

    public int from() {
        return Math.toIntExact(get(FROM));
    }

    public int to() {
        return Math.toIntExact(get(has(TO) ? TO : FROM));
    }

    /** Whether the game saw a target. It is empty if the game said nothing about it. */
    public Optional<Boolean> verdictOn(String target) {
        return get(SEES).contains(target)
                ? Optional.of(true)
                : Optional.of(false).filter(unseen -> get(MISSES).contains(target));
    }

    @Override
    public Optional<ValidationError> conflict() {
        return to() < from()
                ? Optional.of(new ValidationError(TO, "\"to\" must not be before \"from\""))
                : Optional.empty();
    }
}
