package dev.sightline.analysis.coverage;

/** What a heat map shows of each floor. */
public enum Measure {
    /** The fraction of ticks on which some sensor would see the target. */
    EXPOSURE("exposure", "Exposure"),
    /** The least time in which the target takes a guard from calm to alert. */
    ALERT("alert", "Time to alert"),
    /** The longest time for which no sensor would see the target. */
    SAFE_WINDOW("safe", "Longest safe window");

    private final String keyword;
    private final String label;

    Measure(String keyword, String label) {
        this.keyword = keyword;
        this.label = label;
    }

    /** Its name on the command line. */
    public String keyword() {
        return keyword;
    }

    public String label() {
        return label;
    }
}
