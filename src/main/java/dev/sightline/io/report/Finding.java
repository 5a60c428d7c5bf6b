package dev.sightline.io.report;

/**
 * What one section of a report comes to, for the summary at its top.
 *
 * @param word the result in a word or two
 */
record Finding(Html.Tone tone, String word, String sentence) {
    static Finding notRun(String reason) {
        return new Finding(Html.Tone.WARNING, "Not run", reason);
    }
}
