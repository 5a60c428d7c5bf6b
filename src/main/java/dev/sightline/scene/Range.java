package dev.sightline.scene;

import dev.sightline.text.Numbers;

/**
 * The interval of numbers that a field allows, and their unit.
 *
 * @param sliderMax the upper end of a slider over the usual values, or NaN for a field without a slider
 * @param unit the unit of the numbers in a file, which is empty for a fraction or a count
 * @param display the unit in which the inspector shows them
 */
public record Range(
        double min,
        boolean minAllowed,
        double max,
        boolean maxAllowed,
        String unit,
        double sliderMax,
        DisplayUnit display) {
    /** A unit's symbol, and how many of it make 1 in a file. */
    public record DisplayUnit(String symbol, double factor) {}

    /** No coordinate or length in the world may exceed this many metres. */
    public static final double WORLD_LIMIT = 100_000;

    public static final Range COORDINATE = from(-WORLD_LIMIT, WORLD_LIMIT, "m");
    public static final Range LENGTH = above(0, WORLD_LIMIT, "m");
    public static final Range ANGLE = from(-1e9, 1e9, "°");
    public static final Range SECONDS = from(0, 1e9, "s");
    public static final Range TICK = from(0, 1e9, "").shownAs("ticks");

    public static Range from(double min, double max, String unit) {
        return new Range(min, true, max, true, unit, Double.NaN, new DisplayUnit(unit, 1));
    }

    public static Range above(double min, double max, String unit) {
        return new Range(min, false, max, true, unit, Double.NaN, new DisplayUnit(unit, 1));
    }

    /** The same range in an entity's local units, under a scale as small as a millionth. */
    Range local() {
        return new Range(1e6 * min, minAllowed, 1e6 * max, maxAllowed, unit, sliderMax, display);
    }

    public Range belowMax() {
        return new Range(min, minAllowed, max, false, unit, sliderMax, display);
    }

    public Range slider(double upTo) {
        return new Range(min, minAllowed, max, maxAllowed, unit, upTo, display);
    }

    /** Names what a count or a ratio is of. */
    Range shownAs(String symbol) {
        return new Range(min, minAllowed, max, maxAllowed, unit, sliderMax, new DisplayUnit(symbol, 1));
    }

    /** Shows a fraction, or a fraction each second, as a percentage. */
    Range shownAsPercent() {
        return new Range(min, minAllowed, max, maxAllowed, unit, sliderMax, new DisplayUnit("%" + unit, 100));
    }

    /** The same interval in its display unit. */
    public Range displayed() {
        double factor = display.factor();
        return new Range(
                factor * min,
                minAllowed,
                factor * max,
                maxAllowed,
                display.symbol(),
                factor * sliderMax,
                new DisplayUnit(display.symbol(), 1));
    }

    public boolean hasSlider() {
        return !Double.isNaN(sliderMax);
    }

    public boolean allows(double value) {
        return (minAllowed ? value >= min : value > min) && (maxAllowed ? value <= max : value < max);
    }

    /** The nearest allowed value, keeping {@code step} away from an end that is not allowed itself. */
    public double clamp(double value, double step) {
        return Math.max(minAllowed ? min : min + step, Math.min(maxAllowed ? max : max - step, value));
    }

    /** The range in words, such as "above 0 and below 180°". */
    public String describe() {
        String low = (minAllowed ? "at least " : "above ") + Numbers.exact(min);
        String high = (maxAllowed ? "at most " : "below ") + Numbers.exact(max);
        String suffix = unit.isEmpty() || unit.startsWith("°") ? unit : " " + unit;
        return low + " and " + high + suffix + (max == WORLD_LIMIT && unit.equals("m") ? " (100 km)" : "");
    }
}
