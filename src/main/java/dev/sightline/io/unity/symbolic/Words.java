package dev.sightline.io.unity.symbolic;

import java.util.Locale;
import java.util.regex.Pattern;

/** Looks for words in the names that programmers and designers give. */
public final class Words {
    private static final Pattern BOUNDARY = Pattern.compile("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[^A-Za-z]+");

    private final Pattern pattern;

    /** The alternatives are a regular expression for one or more whole words in lower case. */
    public Words(String alternatives) {
        pattern = Pattern.compile("\\b(" + alternatives + ")\\b");
    }

    /** Whether one of the words is in a name such as {@code m_ViewAngle}, or anywhere in a line of code. */
    public boolean areIn(String text) {
        return !text.isEmpty() && pattern.matcher(split(text)).find();
    }

    public String removedFrom(String text) {
        return pattern.matcher(split(text)).replaceAll("");
    }

    private static String split(String text) {
        return BOUNDARY.matcher(text).replaceAll(" ").toLowerCase(Locale.ROOT);
    }
}
