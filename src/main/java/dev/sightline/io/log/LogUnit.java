package dev.sightline.io.log;

import java.util.Optional;
import java.util.stream.Stream;

/** A unit that a heading of a game log may name. */
enum LogUnit {
    SECONDS(Quantity.TIME, 1, "s|secs?|seconds?"),
    MILLISECONDS(Quantity.TIME, 1e3, "ms|msecs?|millis|milliseconds?"),
    MICROSECONDS(Quantity.TIME, 1e6, "us|usecs?|micros|microseconds?"),
    NANOSECONDS(Quantity.TIME, 1e9, "ns|nanos|nanoseconds?"),
    METRES(Quantity.LENGTH, 1, "m|met(re|er)s?"),
    CENTIMETRES(Quantity.LENGTH, 100, "cm|centimet(re|er)s?"),
    MILLIMETRES(Quantity.LENGTH, 1000, "mm|millimet(re|er)s?"),
    DEGREES(Quantity.ANGLE, 1, "deg|degs|degrees?"),
    RADIANS(Quantity.ANGLE, Math.PI / 180, "rad|rads|radians?");

    enum Quantity {
        TIME,
        LENGTH,
        ANGLE,
        NONE
    }

    /** How many of this unit make a second, a metre or a degree. */
    final double perStandard;

    private final Quantity quantity;
    /** A regular expression whose first alternative is its symbol. */
    private final String spellings;

    LogUnit(Quantity quantity, double perStandard, String spellings) {
        this.quantity = quantity;
        this.perStandard = perStandard;
        this.spellings = spellings;
    }

    static Optional<LogUnit> named(String word, Quantity quantity) {
        return allOf(quantity)
                .filter(unit -> word.matches("(in)?(" + unit.spellings + ")"))
                .findFirst();
    }

    static Stream<LogUnit> allOf(Quantity quantity) {
        return Stream.of(values()).filter(unit -> unit.quantity == quantity);
    }

    String symbol() {
        return spellings.substring(0, spellings.indexOf('|'));
    }
}
