package dev.sightline.vision;

/** The stage that decided a verdict, in the order in which the stages apply. */
public enum Reason {
    DISABLED,
    NOT_IN_TARGET_MASK,
    BUFFER_FULL,
    OUTSIDE_VOLUME,
    CONCEALED,
    TOO_DARK,
    RAY_MISSED,
    BLOCKED,
    TOO_LITTLE_VISIBLE,
    SEEN;

    /** Whether a hiding place or darkness hides the target. */
    public boolean isCover() {
        return this == CONCEALED || this == TOO_DARK;
    }
}
