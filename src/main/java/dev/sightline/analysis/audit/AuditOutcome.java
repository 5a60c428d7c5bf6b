package dev.sightline.analysis.audit;

/** How the verdict of the game's method compares with that of the precise reference. */
public enum AuditOutcome {
    BOTH_HIDDEN,
    BOTH_SEEN,
    /** The game's check misses a target that is visible. */
    MISSED,
    /** The game's check sees a target that is hidden. */
    FALSELY_SEEN;

    static AuditOutcome of(boolean game, boolean truth) {
        return game ? (truth ? BOTH_SEEN : FALSELY_SEEN) : (truth ? MISSED : BOTH_HIDDEN);
    }

    /** The outcome once a disagreement that only darkness or a hiding place causes is settled in the game's favour. */
    AuditOutcome excused() {
        return of(gameSees(), gameSees());
    }

    public boolean isWrong() {
        return this == MISSED || this == FALSELY_SEEN;
    }

    boolean gameSees() {
        return this == BOTH_SEEN || this == FALSELY_SEEN;
    }
}
