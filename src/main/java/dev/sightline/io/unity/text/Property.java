package dev.sightline.io.unity.text;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** One value of an object, and the characters of its file from {@code start} up to {@code end} that hold it. */
public record Property(String text, Optional<Reference> reference, int start, int end) {
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?+\\d++)?+|-?Infinity|NaN");

    /** A value that no file holds. */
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

    public Reference pointer() {
        return reference.orElse(Reference.NONE);
    }
}
