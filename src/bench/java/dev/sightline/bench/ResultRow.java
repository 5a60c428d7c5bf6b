package dev.sightline.bench;

import dev.sightline.text.Numbers;

/** One row of the table of benchmark results. */
public record ResultRow(
        String work, String ours, String peer, String result, String aim, boolean aimMet, String notes) {
    /** A row that compares two times, in microseconds. The aim is the speed-up to reach, or 0 for none. */
    public static ResultRow speedup(String work, double ours, double peer, double aim, String notes) {
        return new ResultRow(
                work,
                formatTime(ours),
                formatTime(peer),
                formatRatio(peer / ours),
                aim == 0 ? "" : Numbers.exact(aim) + "×",
                peer / ours >= aim,
                notes);
    }

    /** A row that compares a time with one for less work. The aim is the greatest ratio allowed. */
    public static ResultRow atMost(String work, double larger, double smaller, double aim) {
        return new ResultRow(
                work,
                formatTime(larger),
                formatTime(smaller),
                formatRatio(larger / smaller),
                "at most " + Numbers.exact(aim) + "×",
                larger / smaller <= aim,
                "");
    }

    public static String formatTime(double microseconds) {
        return microseconds < 1
                ? formatNumber(microseconds * 1e3) + " ns"
                : microseconds < 1e3 ? formatNumber(microseconds) + " µs" : formatNumber(microseconds / 1e3) + " ms";
    }

    public static String formatRatio(double ratio) {
        return (ratio < 2 ? Numbers.rounded(ratio, 2) : formatNumber(ratio)) + "×";
    }

    public static String formatNumber(double value) {
        return Numbers.rounded(value, value < 1 ? 2 : value < 100 ? 1 : 0);
    }

    public static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalStateException(message);
        }
    }

    String markdown() {
        return "| " + String.join(" | ", work, ours, peer, result, aim + (aimMet ? "" : " (short)"), notes) + " |";
    }
}
