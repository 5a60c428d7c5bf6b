package dev.sightline.task;

/**
 * Why a command or a task failed, in words for the user.
 *
 * @param expected false for a bug in Sightline, whose stack trace belongs in the error log
 */
public record Failure(String message, boolean expected) {
    /**
     * Describes anything that work has thrown. This is the only place that handles running out of memory: by the time
     * the error arrives here, the work's stack has unwound and its memory can be collected.
     */
    public static Failure of(Throwable thrown) {
        if (thrown instanceof UserError) {
            return new Failure(String.valueOf(thrown.getMessage()), true);
        }
        if (thrown instanceof OutOfMemoryError) {
            return new Failure(
                    "It does not fit in the " + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB of memory that Java was given. Start Java with a larger -Xmx.",
                    true);
        }
        return new Failure("An unexpected error stopped it: " + thrown, false);
    }
}
