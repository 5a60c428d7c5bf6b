package dev.sightline.task;

/** Long work tells how far it is, and learns in the same call whether it is still wanted. Any thread may report. */
@FunctionalInterface
public interface Progress {
    Progress NONE = fraction -> {};

    /**
     * Tells how far the work is.
     *
     * @param fraction from 0 to 1
     * @throws java.util.concurrent.CancellationException once the work is no longer wanted
     */
    void report(double fraction);

    /** For one stage of the work, which takes it from one share to another. */
    default Progress stage(double from, double to) {
        return fraction -> report(from + fraction * (to - from));
    }
}
