package dev.sightline;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Corrupts text at random from a seed, in the ways that a bad merge, a failed copy or a typing mistake would. */
public final class TextCorruption {
    private static final Pattern NUMBER = Pattern.compile("-?\\d[\\d.]*");
    private static final List<String> REPLACEMENTS = List.of(
            "-1",
            "0",
            "2147483647",
            "4294967295",
            "99999999999999999999",
            "1e39",
            "1e999",
            "1e-320",
            "1e-9",
            "99999",
            "NaN",
            "Infinity",
            "null",
            "[]",
            "{}",
            "\"\"",
            "'",
            "*a",
            "3",
            "11",
            "14",
            "200",
            "0.5",
            "");

    private TextCorruption() {}

    public static String corrupt(String original, TestRandom random) {
        String text = original;
        for (int edits = 1 + random.below(2); edits > 0 && !text.isEmpty(); edits--) {
            int at = random.below(text.length());
            int end = Math.min(text.length(), at + 1 + random.below(60));
            Matcher number = NUMBER.matcher(text);
            text = switch (random.below(10)) {
                case 0 -> text.substring(0, at);
                case 1 -> text.substring(0, at) + text.substring(end);
                case 2 -> text.substring(0, end) + text.substring(at);
                case 3 -> text.substring(0, at) + (char) random.below(256) + text.substring(at + 1);
                case 4 ->
                    text.substring(0, at) + text.substring(at).replaceFirst("\n[^\n]*|\"\\w+\": [^,{}\\[\\]]*, ", "");
                default ->
                    number.find(at)
                            ? text.substring(0, number.start())
                                    + random.oneOf(REPLACEMENTS)
                                    + text.substring(number.end())
                            : text;
            };
        }
        return text;
    }
}
