package dev.sightline.scene;

import java.util.List;
import java.util.Optional;

/** One change to a sensor in a recording: the tick on which it happened, and the values that it replaced. */
public final class EarlierSettings extends Part<EarlierSettings> {
    public static final Schema<EarlierSettings> SCHEMA = new Schema<>("earlier settings", EarlierSettings::new);
    public static final Field<EarlierSettings, Long> UNTIL = SCHEMA.integer("until", "Until", Range.TICK)
            .required()
            .tooltip("The first tick on which these values no longer hold.");
    public static final Field<EarlierSettings, Sensor> SETTINGS = SCHEMA.part("settings", "Settings", Sensor.SCHEMA)
            .required()
            .tooltip("The values that were replaced. Every other one is as it was after the change.");

    private EarlierSettings(FieldValues values) {
        super(values);
    }

    /** The change from one sensor to another. It is empty if they are the same. */
    public static Optional<EarlierSettings> between(Sensor before, Sensor after, int tick) {
        Sensor replaced = Sensor.of(before.id());
        for (Field<Sensor, ?> field : Sensor.SCHEMA.fields()) {
            if (!before.find(field).equals(after.find(field))) {
                replaced = copied(before, replaced, field);
            }
        }
        // A method is valid only with its shape, so some values cannot be saved without the rest.
        EarlierSettings change = SCHEMA.blank()
                .with(UNTIL, (long) tick)
                .with(SETTINGS, replaced.conflict().isEmpty() ? replaced : before);
        return Optional.of(change).filter(each -> !each.fields().isEmpty());
    }

    private static <T> Sensor copied(Sensor from, Sensor to, Field<Sensor, T> field) {
        return from.find(field).map(value -> to.with(field, value)).orElse(to);
    }

    @Override
    public Schema<EarlierSettings> schema() {
        return SCHEMA;
    }

    public int until() {
        return Math.toIntExact(get(UNTIL));
    }

    public Sensor settings() {
        return get(SETTINGS);
    }

    /** The settings that changed. */
    public List<Field<Sensor, ?>> fields() {
        return Sensor.SCHEMA.fields().stream()
                .filter(field -> settings().has(field) && !field.equals(Sensor.ID))
                .toList();
    }

    /** The sensor before this change. If an edit has made the old values invalid, it is the sensor as given. */
    public Sensor appliedTo(Sensor after) {
        Sensor before = after;
        for (Field<Sensor, ?> field : fields()) {
            before = copied(settings(), before, field);
        }
        return before.conflict().isEmpty() ? before : after;
    }
}
