package dev.sightline.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Small pieces of English that messages share. */
public final class Phrases {
    private static final int MAX_QUOTE_LENGTH = 80;

    private Phrases() {}

    public static String quote(String text) {
        int end = text.codePoints()
                .limit(MAX_QUOTE_LENGTH)
                .map(Character::charCount)
                .sum();
        return '"' + (end < text.length() ? text.substring(0, end) + "…" : text) + '"';
    }

    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** "A", "A and B", "A, B and C", or "A, B, C and 4 more". */
    public static String list(List<String> items) {
        int size = items.size();
        if (size <= 1) {
            return String.join("", items);
        }
        if (size > 4) {
            return String.join(", ", items.subList(0, 3)) + " and " + (size - 3) + " more";
        }
        return String.join(", ", items.subList(0, size - 1)) + " and " + items.get(size - 1);
    }

    /** The name itself, or else the first of "name 2", "name 3" and so on that is not taken. */
    public static String uniqueName(String name, Predicate<String> taken) {
        String candidate = name;
        for (int number = 2; taken.test(candidate); number++) {
            candidate = name + " " + number;
        }
        return candidate;
    }

    /** {@code FOUR_CORNERS} is "Four corners". */
    public static String words(Enum<?> option) {
        return capitalised(option.name().toLowerCase(Locale.ROOT).replace('_', ' '));
    }

    public static String capitalised(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** The known word with the least Levenshtein distance from the given one, ignoring case. */
    public static Optional<String> nearest(String word, Collection<String> known) {
        String typed =
                word.substring(0, Math.min(word.length(), MAX_QUOTE_LENGTH)).toLowerCase(Locale.ROOT);
        return known.stream().min(Comparator.comparingInt(name -> editDistance(typed, name.toLowerCase(Locale.ROOT))));
    }

    private static int editDistance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replace = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }

    /** Leaves out the middle of a text that is too long, because like-named things differ at the end. */
    public static String shortened(String text, int maxLetters) {
        int letters = text.codePointCount(0, text.length());
        int tail = maxLetters / 3;
        return letters <= maxLetters
                ? text
                : text.substring(0, text.offsetByCodePoints(0, maxLetters - tail - 1)) + "…"
                        + text.substring(text.offsetByCodePoints(0, letters - tail));
    }
}
