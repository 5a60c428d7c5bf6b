package dev.sightline.bench;

import dev.sightline.text.Numbers;

/** One row of the table of benchmark results. */
public record ResultRow(
        String work, String ours, String peer, String result, String aim, boolean aimMet, String notes) {
    /** A row that compares two times, in microseconds. The aim is the speed-up to reach, or 0 for none. */
    static ResultRow speedup(String work, double ours, double peer, double aim, String notes) {
        return new ResultRow(
                work,
                formatTime(ours),
                formatTime(peer),
                formatRatio(peer / ours),
                aim == 0 ? "" : formatRatio(aim),
                peer / ours >= aim,
                notes);
    }

    public static String formatTime(double microseconds) {
        return microseconds < 1
                ? formatNumber(microseconds * 1e3) + " ns"
                : microseconds < 1e3 ? formatNumber(microseconds) + " µs" : formatNumber(microseconds / 1e3) + " ms";
    }

    public static String formatRatio(double ratio) {
        return formatNumber(ratio) + "×";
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
