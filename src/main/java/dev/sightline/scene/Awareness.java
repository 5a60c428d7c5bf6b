package dev.sightline.scene;

import dev.sightline.text.Numbers;
import java.util.Optional;

/**
 * The settings of an entity's awareness meters. Each target has a meter from 0 to 1, which fills while the target is
 * seen and drains while it is not.
 */
public final class Awareness extends Part<Awareness> {
    private static final Range FRACTION = Range.above(0, 1, "").slider(1).shownAsPercent();

    public static final Schema<Awareness> SCHEMA = new Schema<>("awareness", Awareness::new);
    public static final Field<Awareness, Double> SUSPICIOUS_AT = SCHEMA.real("suspiciousAt", "Suspicious at", FRACTION)
            .orElse(0.3)
            .tooltip("From here the observer is suspicious, and remembers where it saw the target.");
    public static final Field<Awareness, Double> ALERT_AT =
            SCHEMA.real("alertAt", "Alert at", FRACTION).orElse(0.8).tooltip("From here the observer is alert.");
    public static final Field<Awareness, Double> DRAIN = SCHEMA.real(
                    "drain", "Drain", Range.from(0, 1e6, "/s").slider(2).shownAsPercent())
            .orElse(0.2)
            .tooltip("How much of the meter empties each second while nothing is seen.");
    public static final Field<Awareness, Double> MEMORY = SCHEMA.real("memory", "Memory", Range.SECONDS.slider(60))
            .orElse(15.0)
            .tooltip("How long after losing sight the last known position is forgotten.");

    private Awareness(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<Awareness> schema() {
        return SCHEMA;
    }

    @Override
    public Optional<ValidationError> conflict() {
        return get(SUSPICIOUS_AT) <= get(ALERT_AT)
                ? Optional.empty()
                : Optional.of(new ValidationError(
                        SUSPICIOUS_AT,
                        "\"suspiciousAt\" is " + Numbers.exact(get(SUSPICIOUS_AT))
                                + ", but must be at most \"alertAt\", which is " + Numbers.exact(get(ALERT_AT))));
    }
}
