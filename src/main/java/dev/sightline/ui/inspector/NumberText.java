package dev.sightline.ui.inspector;

import dev.sightline.edit.EditException;
import dev.sightline.scene.Range;
import dev.sightline.text.Numbers;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Converts between a field's number and the text of its box, which is in the field's display unit. A tick is also shown
 * in seconds, and can be typed in them.
 *
 * @param label the field's name, for errors
 * @param whole whether the number is an integer
 */
record NumberText(String label, Range range, boolean whole, double tickRate) {
    private static final Pattern SECONDS = Pattern.compile("(.*?)\\s*(s|secs?|seconds?)", Pattern.CASE_INSENSITIVE);

    private boolean isTick() {
        return range.equals(Range.TICK);
    }

    /** The decimals are those of the number in the file, so a percentage has two fewer. */
    String format(double value, int decimals) {
        double factor = range.display().factor();
        return Numbers.rounded(value * factor, decimals - (int) Math.round(Math.log10(factor)));
    }

    /** The unit to show beside a value, or beside an empty box. */
    String unitFor(Optional<Double> value) {
        return range.display().symbol()
                + (isTick()
                        ? value.map(tick -> " = " + Numbers.seconds(tick / tickRate))
                                .orElse(" or s")
                        : "");
    }

    /** The number that was typed, with or without its unit, whether or not the field allows it. */
    OptionalDouble parse(String typed) {
        String text = typed.strip();
        Matcher seconds = SECONDS.matcher(text);
        if (isTick() && seconds.matches() && Numbers.parse(seconds.group(1)).isPresent()) {
            double ticks = Numbers.parse(seconds.group(1)).getAsDouble() * tickRate;
            // Halves round up, even those that floating point puts just below. A negative time stays out of range.
            return OptionalDouble.of(ticks < 0 ? -1 : Math.floor(ticks + 0.5 + 1e-9));
        }
        String symbol =
                isTick() ? "ticks?" : Pattern.quote(range.display().symbol().replace(" ", ""));
        OptionalDouble number = Numbers.parse(text.replaceFirst(":\\s+1$", ":1").replaceFirst(symbol + "$", ""));
        double factor = range.display().factor();
        return number.isEmpty() || factor == 1
                ? number
                : OptionalDouble.of(Numbers.round(number.getAsDouble() / factor, 12));
    }

    /**
     * The number that was typed.
     *
     * @throws EditException if it is none that the field allows
     */
    double read(String typed) {
        OptionalDouble number = parse(typed);
        if (number.isEmpty() || (whole && number.getAsDouble() % 1 != 0) || !range.allows(number.getAsDouble())) {
            throw new EditException(label + " must be a " + (whole ? "whole number " : "number ")
                    + range.displayed().describe() + (isTick() ? ", or a time such as 2.5 s." : "."));
        }
        return number.getAsDouble();
    }
}
