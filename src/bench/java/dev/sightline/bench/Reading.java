package dev.sightline.bench;

import dev.sightline.text.Numbers;

/** One row of the table of benchmark results. */
public record Reading(
        String work, String ours, String peer, String result, String reach, boolean reached, String notes) {
    /** A row that compares two times, in microseconds. The aim is the speed-up to reach, or 0 for none. */
    static Reading faster(String work, double ours, double peer, double reach, String notes) {
        return new Reading(
                work,
                time(ours),
                time(peer),
                times(peer / ours),
                reach == 0 ? "" : times(reach),
                peer / ours >= reach,
                notes);
    }

    public static String time(double microseconds) {
        return microseconds < 1
                ? digits(microseconds * 1e3) + " ns"
                : microseconds < 1e3 ? digits(microseconds) + " µs" : digits(microseconds / 1e3) + " ms";
    }

    public static String times(double ratio) {
        return digits(ratio) + "×";
    }

    public static String digits(double value) {
        return Numbers.rounded(value, value < 1 ? 2 : value < 100 ? 1 : 0);
    }

    public static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalStateException(otherwise);
        }
    }

    String markdown() {
        return "| " + String.join(" | ", work, ours, peer, result, reach + (reached ? "" : " (short)"), notes) + " |";
    }
}
