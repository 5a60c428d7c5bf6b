package dev.sightline;

/**
 * Sizes the endurance tests. They run in a short form by default, and in full under {@code scripts/test --long}, which
 * sets the system property {@code sightline.long}.
 */
public final class LongRun {
    private LongRun() {}

    public static int count(int byDefault, int inFull) {
        return Boolean.getBoolean("sightline.long") ? inFull : byDefault;
    }
}
