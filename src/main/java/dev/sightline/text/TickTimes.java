package dev.sightline.text;

import java.util.Locale;

/** Words a tick together with its time in seconds. */
public record TickTimes(double tickRate) {
    /** Such as "1.50 s", with enough decimals to tell one tick from the next. */
    public String seconds(int tick) {
        int decimals = Math.max(2, (int) Math.ceil(Math.log10(tickRate)));
        return String.format(Locale.ROOT, "%." + decimals + "f s", tick / tickRate);
    }

    /** Such as "1.50 s (tick 75)". */
    public String at(int tick) {
        return seconds(tick) + " (tick " + tick + ")";
    }

    /** Such as "1.50 s to 2.00 s (ticks 75 to 100)". */
    public String between(int from, int to) {
        return seconds(from) + " to " + seconds(to) + " (ticks " + from + " to " + to + ")";
    }
}
