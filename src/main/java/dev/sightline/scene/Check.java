package dev.sightline.scene;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.ValueType.TextKind;
import java.util.Optional;

/** An assertion about the scene that the designer wants to stay true, such as that a guard sees a target. */
public final class Check extends Part<Check> {
    public enum Type {
        SEES,
        HIDDEN,
        REACHABLE,
        UNSEEN_ROUTE,
        NO_UNSEEN_ROUTE
    }

    private static final double DEFAULT_SNEAK_SECONDS = 30;

    public static final Schema<Check> SCHEMA = new Schema<>("check", Check::new);
    public static final Field<Check, String> ID =
            SCHEMA.text("id", "Id", TextKind.PLAIN).required().tooltip("Unique among the checks.");
    public static final Field<Check, Type> TYPE =
            SCHEMA.choice("type", "Type", Type.class).required().tooltip("What must hold.");
    public static final Field<Check, String> OBSERVER = SCHEMA.text("observer", "Observer", TextKind.LOOSE_ENTITY)
            .when(Check::isSightCheck)
            .tooltip("Whose sensors count. Left empty, all do.");
    public static final Field<Check, String> SENSOR = SCHEMA.text("sensor", "Sensor", TextKind.PLAIN)
            .when(Check::isSightCheck)
            .tooltip("The id of the one sensor that counts. Left empty, all of the observer's do.");
    public static final Field<Check, String> AGENT = SCHEMA.text("agent", "Agent", TextKind.LOOSE_ENTITY)
            .required()
            .when(c -> !c.isSightCheck())
            .tooltip("Who must get there.");
    public static final Field<Check, String> TARGET = SCHEMA.text("target", "Target", TextKind.LOOSE_ENTITY)
            .required()
            .when(c -> !(c.isSneakCheck() && c.has(Check.GOAL)))
            .tooltip("Who is seen, hidden or reached.");
    public static final Field<Check, Vec3> GOAL = SCHEMA.vector3("goal", "Goal", Range.COORDINATE)
            .when(Check::isSneakCheck)
            .tooltip("A point to sneak to, instead of a target.");
    public static final Field<Check, Long> FROM = SCHEMA.integer("from", "From", Range.TICK)
            .orElse(0L)
            .when(Check::isSightCheck)
            .tooltip("The first tick of the range.");
    public static final Field<Check, Long> TO = SCHEMA.integer("to", "To", Range.TICK)
            .when(c -> !c.is(Type.REACHABLE))
            .tooltip("The last tick. Left empty, the same as the first, or for a route that of 30 s.");
    public static final Field<Check, Boolean> CROUCH = SCHEMA.flag("crouch", "May crouch")
            .orElse(false)
            .when(Check::isSneakCheck)
            .tooltip("Whether the route may be crouched where that helps.");
    public static final Field<Check, Double> MAX_COST = SCHEMA.real("maxCost", "Max cost", Range.from(0, 1e12, "m"))
            .when(c -> c.is(Type.REACHABLE))
            .tooltip("The longest path that passes.");

    private Check(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<Check> schema() {
        return SCHEMA;
    }

    public static Check of(String id, Type type) {
        return SCHEMA.blank().with(ID, id).with(TYPE, type);
    }

    public String id() {
        return get(ID);
    }

    public boolean is(Type type) {
        return has(TYPE) && get(TYPE) == type;
    }

    public boolean isSightCheck() {
        return !is(Type.REACHABLE) && !isSneakCheck();
    }

    public boolean isSneakCheck() {
        return is(Type.UNSEEN_ROUTE) || is(Type.NO_UNSEEN_ROUTE);
    }

    /** The last tick that must be simulated to evaluate the check. */
    public int lastTick(double tickRate) {
        return is(Type.REACHABLE)
                ? 0
                : getIfSet(TO)
                        .orElse(isSightCheck() ? get(FROM) : Math.round(DEFAULT_SNEAK_SECONDS * tickRate))
                        .intValue();
    }

    @Override
    public Optional<ValidationError> conflict() {
        return getIfSet(TO)
                .filter(to -> to < get(FROM))
                .map(to -> new ValidationError(
                        TO, "\"to\" is " + to + ", but must be at least \"from\", which is " + get(FROM)));
    }
}
