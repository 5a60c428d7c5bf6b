package dev.sightline.analysis.tune;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Range;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;

/** A number of a sensor whose value can be searched for, to pass checks or to flip a verdict. */
public enum TunableField {
    DISTANCE("a distance"),
    FOV("a FOV"),
    ANGLE("an angle"),
    ASPECT("an aspect"),
    HALF_HEIGHT("a half height"),
    TRIGGER_SIZE("a trigger size"),
    NEAR_RADIUS("an all-round radius"),
    RAY_LENGTH("a ray length"),
    RAY_EXTRA("a ray extra"),
    RAY_RADIUS("a sphere radius"),
    RAY_COUNT("a ray count"),
    MIN_VISIBLE("a min visible"),
    DARK_SIGHT("a dark sight"),
    REVEAL_WITHIN("a reveal distance"),
    INTERVAL("an interval");

    private final String noun;

    TunableField(String noun) {
        this.noun = noun;
    }

    /** The sensor's field that holds the number, if it is a real number and is not kept in a collider. */
    private Optional<Field<Sensor, Double>> realField() {
        return switch (this) {
            case DISTANCE -> Optional.of(Sensor.DISTANCE);
            case FOV -> Optional.of(Sensor.FOV);
            case ANGLE -> Optional.of(Sensor.ANGLE);
            case ASPECT -> Optional.of(Sensor.ASPECT);
            case HALF_HEIGHT -> Optional.of(Sensor.HALF_HEIGHT);
            case NEAR_RADIUS -> Optional.of(Sensor.NEAR_RADIUS);
            case RAY_LENGTH -> Optional.of(Sensor.RAY_LENGTH);
            case RAY_EXTRA -> Optional.of(Sensor.RAY_EXTRA);
            case RAY_RADIUS -> Optional.of(Sensor.RAY_RADIUS);
            case MIN_VISIBLE -> Optional.of(Sensor.MIN_VISIBLE);
            case DARK_SIGHT -> Optional.of(Sensor.DARK_SIGHT);
            case REVEAL_WITHIN -> Optional.of(Sensor.REVEAL_WITHIN);
            case INTERVAL -> Optional.of(Sensor.INTERVAL);
            case TRIGGER_SIZE, RAY_COUNT -> Optional.empty();
        };
    }

    /** The name on the command line, which is the field's key in a scene file if it has one. */
    public String key() {
        return ValueType.Choice.keyword(this);
    }

    public String label() {
        return realField().map(Field::label).orElse(Phrases.words(this));
    }

    /** Finds the number in a level. It is empty if the number has no effect on the sensor. */
    public Optional<TunedValue> valueIn(Level level, int observer, Sensor sensor) {
        if ((this == DARK_SIGHT && !level.lighting().hasDarkness())
                || (this == REVEAL_WITHIN && !level.lighting().hasHidingPlaces())) {
            return Optional.empty();
        }
        if (this == TRIGGER_SIZE) {
            return TriggerSize.onlyOf(level, observer, sensor)
                    .map(size -> new TunedValue(
                            level,
                            size.entity(),
                            size.metres(level.entity(size.entity())),
                            (trigger, metres) -> size.resized(trigger, level.pose(size.entity()), metres)));
        }
        return this == RAY_COUNT
                ? inSensor(level, observer, sensor, Sensor.RAY_COUNT, Math::round)
                : inSensor(level, observer, sensor, realField().orElseThrow(), value -> value);
    }

    private static <N extends Number> Optional<TunedValue> inSensor(
            Level level, int observer, Sensor sensor, Field<Sensor, N> field, DoubleFunction<N> convert) {
        return sensor.find(field)
                .filter(current -> field.appliesTo(sensor))
                .map(current -> new TunedValue(
                        level,
                        observer,
                        current.doubleValue(),
                        (entity, value) -> entity.with(
                                Entity.SENSORS,
                                entity.sensors().stream()
                                        .map(own -> own.id().equals(sensor.id())
                                                ? own.with(field, convert.apply(value))
                                                : own)
                                        .toList())));
    }

    /** Returns the numbers that have an effect on a sensor, starting with those that set its range. */
    public static List<TunableField> applicableTo(Level level, int observer, Sensor sensor) {
        return Arrays.stream(values())
                .filter(tunable -> tunable.valueIn(level, observer, sensor).isPresent())
                .sorted(Comparator.comparing(tunable -> tunable != DISTANCE && tunable != TRIGGER_SIZE))
                .toList();
    }

    /** Whether the number is 0, and that means that the rule has no such part. */
    boolean isSwitchedOffIn(Sensor sensor) {
        return (this == NEAR_RADIUS || this == RAY_EXTRA || this == RAY_RADIUS)
                && sensor.get(realField().orElseThrow()) == 0;
    }

    /** Whether the number limits how far away a target can be, so that a search must go as far as the target. */
    boolean isReach() {
        return List.of(DISTANCE, TRIGGER_SIZE, HALF_HEIGHT, NEAR_RADIUS, RAY_LENGTH, REVEAL_WITHIN)
                .contains(this);
    }

    /** Whether a result can change back and forth from each value to the next, so that every one must be tried. */
    boolean isErratic() {
        return this == INTERVAL || this == RAY_COUNT;
    }

    /** The allowed values, with a slider over the ones to search. */
    Range range() {
        return switch (this) {
            case TRIGGER_SIZE -> TriggerSize.RANGE;
            case RAY_COUNT -> ((ValueType.Int) Sensor.RAY_COUNT.type()).range().slider(64);
            case RAY_LENGTH -> fieldRange().slider(40);
            case RAY_EXTRA -> fieldRange().slider(5);
            default -> fieldRange();
        };
    }

    private Range fieldRange() {
        return ((ValueType.Real) realField().orElseThrow().type()).range();
    }

    /** Returns the smallest change that is tried, in the field's unit. An interval only matters in whole ticks. */
    double step(double tickRate) {
        return switch (this) {
            case FOV, ANGLE -> 0.1;
            case INTERVAL -> Math.ceil(0.01 * tickRate) / tickRate;
            case RAY_COUNT -> 1;
            default -> 0.01;
        };
    }

    /** Formats a value with its unit, such as "11.4 m". */
    public String format(double value) {
        String unit = range().unit();
        return Numbers.rounded(value, 3) + (unit.isEmpty() || unit.equals("°") ? unit : " " + unit);
    }

    /** Returns "from a distance of 11.4 m" or the like for a value above the current one, and otherwise "up to ...". */
    public String describeThreshold(double value, double current) {
        return (this == RAY_COUNT ? "with " : value > current ? "from " : "up to ") + noun + " of " + format(value);
    }
}
