package dev.sightline.io.unity.text;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/**
 * One value of a Unity object. It occupies the file's text from offset {@code start} up to, but not including,
 * {@code end}. In a binary file both are the offset of its first byte.
 */
public record Property(String text, Optional<Reference> reference, int start, int end) {
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?+\\d++)?+|-?Infinity|NaN");

    /** A synthetic value, which has no position in a file. */
    public static Property of(String text) {
        return new Property(text, Optional.empty(), -1, -1);
    }

    public static Property of(Reference reference) {
        return new Property("", Optional.of(reference), -1, -1);
    }

    public boolean isInFile() {
        return start >= 0;
    }

    public OptionalDouble number() {
        return text.length() < 100 && NUMBER.matcher(text).matches()
                ? OptionalDouble.of(Double.parseDouble(text))
                : OptionalDouble.empty();
    }

    public Reference referenceOrNone() {
        return reference.orElse(Reference.NONE);
    }
}
