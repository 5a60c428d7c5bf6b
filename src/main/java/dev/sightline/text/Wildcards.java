package dev.sightline.text;

import java.util.Locale;

/** Matches names against patterns in which a star stands for any text. */
public final class Wildcards {
    private Wildcards() {}

    /** Whether the whole name matches, in any letter case. */
    public static boolean matches(String pattern, String name) {
        String text = name.toLowerCase(Locale.ROOT);
        String[] pieces = pattern.toLowerCase(Locale.ROOT).split("\\*", -1);
        if (pieces.length == 1 || !text.startsWith(pieces[0])) {
            return text.equals(pieces[0]);
        }
        int offset = pieces[0].length();
        for (int i = 1; i < pieces.length - 1; i++) {
            int found = text.indexOf(pieces[i], offset);
            if (found < 0) {
                return false;
            }
            offset = found + pieces[i].length();
        }
        return text.substring(offset).endsWith(pieces[pieces.length - 1]);
    }
}
