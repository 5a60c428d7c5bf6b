package dev.sightline.scene;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.ValueType.TextKind;
import java.util.Arrays;
import java.util.Optional;

/** An assertion about the scene that the designer wants to stay true, such as that a guard sees a target. */
public final class Check extends Part<Check> {
    public enum Type {
        SEES,
        HIDDEN,
        HEARS,
        UNHEARD,
        ALERTED,
        UNALERTED,
        LIT,
        DARK,
        EXPOSED,
        CONCEALED,
        OPEN,
        SHUT,
        REACHABLE,
        UNSEEN_ROUTE,
        NO_UNSEEN_ROUTE;

        /** Whether one tick of the range is enough to pass. The opposite of such a type must hold on every tick. */
        public boolean needsOneTick() {
            return this == SEES || this == HEARS || this == ALERTED || this == LIT || this == EXPOSED || this == OPEN;
        }
    }

    /** What a route must keep clear of. */
    public enum Avoid {
        SIGHT,
        SUSPICION
    }

    private static final double DEFAULT_SNEAK_SECONDS = 30;

    public static final Range MARGIN_RANGE = Range.from(0, 3600, "s");

    public static final Schema<Check> SCHEMA = new Schema<>("check", Check::new);
    public static final Field<Check, String> ID =
            SCHEMA.text("id", "Id", TextKind.PLAIN).required().tooltip("Unique among the checks.");
    public static final Field<Check, Type> TYPE = SCHEMA.choice("type", "Type", Type.class)
            .required()
            .since(2, Type.HEARS)
            .since(2, Type.UNHEARD)
            .since(2, Type.ALERTED)
            .since(2, Type.UNALERTED)
            .since(2, Type.LIT)
            .since(2, Type.DARK)
            .since(2, Type.EXPOSED)
            .since(2, Type.CONCEALED)
            .since(2, Type.OPEN)
            .since(2, Type.SHUT)
            .tooltip("What must hold.");
    public static final Field<Check, String> OBSERVER = SCHEMA.text("observer", "Observer", TextKind.LOOSE_ENTITY)
            .when(c -> c.isSightCheck() || c.isAny(Type.HEARS, Type.UNHEARD, Type.ALERTED, Type.UNALERTED))
            .tooltip("Who sees, hears or is alerted. Left empty, anyone counts.");
    public static final Field<Check, String> SENSOR = SCHEMA.text("sensor", "Sensor", TextKind.PLAIN)
            .when(Check::isSightCheck)
            .tooltip("The id of the one sensor that counts. Left empty, all of the observer's do.");
    public static final Field<Check, String> AGENT = SCHEMA.text("agent", "Agent", TextKind.LOOSE_ENTITY)
            .required()
            .when(c -> !c.isRangeCheck())
            .tooltip("Who must get there.");
    public static final Field<Check, String> TARGET = SCHEMA.text("target", "Target", TextKind.LOOSE_ENTITY)
            .required()
            .when(c -> !(c.isSneakCheck() && c.has(Check.GOAL)))
            .tooltip("Who is seen, heard, reported, lit, concealed or reached, or the door.");
    public static final Field<Check, Vec3> GOAL = SCHEMA.vector3("goal", "Goal", Range.COORDINATE)
            .when(Check::isSneakCheck)
            .tooltip("A point to sneak to, instead of a target.");
    public static final Field<Check, Long> FROM = SCHEMA.integer("from", "From", Range.TICK)
            .orElse(0L)
            .when(Check::isRangeCheck)
            .tooltip("The first tick of the range.");
    public static final Field<Check, Long> TO = SCHEMA.integer("to", "To", Range.TICK)
            .when(c -> !c.is(Type.REACHABLE))
            .tooltip("The last tick. Left empty, the same as the first, or for a route that of 30 s.");
    public static final Field<Check, Boolean> CROUCH = SCHEMA.flag("crouch", "May crouch")
            .orElse(false)
            .when(Check::isSneakCheck)
            .tooltip("Whether the route may be crouched where that helps.");
    public static final Field<Check, Avoid> AVOID = SCHEMA.choice("avoid", "Avoid", Avoid.class)
            .orElse(Avoid.SIGHT)
            .since(2)
            .when(Check::isSneakCheck)
            .tooltip("Whether the route may not be seen at all, or may be glimpsed while nobody grows suspicious.");
    public static final Field<Check, Double> MARGIN = SCHEMA.real("margin", "Margin", MARGIN_RANGE)
            .orElse(0.0)
            .since(2)
            .when(Check::isSneakCheck)
            .tooltip("How long each place on the route must be safe before and after the agent is there.");
    public static final Field<Check, Boolean> SAFEST = SCHEMA.flag("safest", "Safest")
            .orElse(false)
            .since(2)
            .when(Check::isSneakCheck)
            .tooltip("Whether the check shows the route with the largest margin, and not the earliest.");
    public static final Field<Check, Double> MAX_COST = SCHEMA.real("maxCost", "Max cost", Range.from(0, 1e12, "m"))
            .when(c -> c.is(Type.REACHABLE))
            .tooltip("The longest path that passes.");
    public static final Field<Check, Double> LIGHT = SCHEMA.real(
                    "light", "Light", Range.above(0, 1, "").shownAs("×"))
            .orElse(0.5)
            .since(2)
            .when(c -> c.isAny(Type.LIT, Type.DARK))
            .tooltip("The least light that counts as lit.");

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

    private boolean isAny(Type... types) {
        return Arrays.stream(types).anyMatch(this::is);
    }

    /** Whether it is decided by playing a range of ticks, and not by a search. */
    public boolean isRangeCheck() {
        return !is(Type.REACHABLE) && !isSneakCheck();
    }

    public boolean isSightCheck() {
        return !has(TYPE) || isAny(Type.SEES, Type.HIDDEN);
    }

    public boolean isDoorCheck() {
        return isAny(Type.OPEN, Type.SHUT);
    }

    public boolean isSneakCheck() {
        return is(Type.UNSEEN_ROUTE) || is(Type.NO_UNSEEN_ROUTE);
    }

    /** The last tick that must be simulated to evaluate the check. */
    public int lastTick(double tickRate) {
        return is(Type.REACHABLE)
                ? 0
                : getIfSet(TO)
                        .orElse(isRangeCheck() ? get(FROM) : Math.round(DEFAULT_SNEAK_SECONDS * tickRate))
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
