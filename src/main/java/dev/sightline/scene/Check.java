package dev.sightline.scene;

import dev.sightline.scene.ValueType.Meaning;
import java.util.Optional;

/** Something that the designer meant to stay true of the scene. */
public final class Check extends Part<Check> {
    public enum Type {
        SEES,
        HIDDEN,
        REACHABLE
    }

    public static final Schema<Check> SCHEMA = new Schema<>("check", Check::new);
    public static final Field<Check, String> ID =
            SCHEMA.text("id", "Id", Meaning.PLAIN).required().tip("Unique among the checks.");
    public static final Field<Check, Type> TYPE =
            SCHEMA.choice("type", "Type", Type.class).required().tip("What must hold.");
    public static final Field<Check, String> OBSERVER = SCHEMA.text("observer", "Observer", Meaning.LOOSE_ENTITY)
            .when(Check::isAboutSight)
            .tip("Whose sensors count. Left empty, all do.");
    public static final Field<Check, String> AGENT = SCHEMA.text("agent", "Agent", Meaning.LOOSE_ENTITY)
            .required()
            .when(c -> !c.isAboutSight())
            .tip("Who must get there.");
    public static final Field<Check, String> TARGET =
            SCHEMA.text("target", "Target", Meaning.LOOSE_ENTITY).required().tip("Who is seen, hidden or reached.");
    public static final Field<Check, Long> FROM = SCHEMA.whole("from", "From", Range.TICK)
            .orElse(0L)
            .when(Check::isAboutSight)
            .tip("The first tick of the range.");
    public static final Field<Check, Long> TO = SCHEMA.whole("to", "To", Range.TICK)
            .when(Check::isAboutSight)
            .tip("The last tick of the range. Left empty, the same as the first.");
    public static final Field<Check, Double> MAX_COST = SCHEMA.real("maxCost", "Max cost", Range.from(0, 1e12, "m"))
            .when(c -> !c.isAboutSight())
            .tip("The longest path that passes.");

    private Check(Values values) {
        super(values);
    }

    @Override
    public Schema<Check> schema() {
        return SCHEMA;
    }

    public boolean isAboutSight() {
        return !has(TYPE) || get(TYPE) != Type.REACHABLE;
    }

    @Override
    public Optional<Conflict> conflict() {
        return written(TO)
                .filter(to -> to < get(FROM))
                .map(to ->
                        new Conflict(TO, "\"to\" is " + to + ", but must be at least \"from\", which is " + get(FROM)));
    }
}
