package dev.sightline.task;

/**
 * The one way in which long work reports its progress and is cancelled: it calls {@link #report} now and then, and the call
 * throws once the work is no longer wanted. Any thread may report.
 */
@FunctionalInterface
public interface Progress {
    Progress NONE = fraction -> {};

    /**
     * Reports how much of the work is done.
     *
     * @param fraction from 0 to 1
     * @throws java.util.concurrent.CancellationException once the work is no longer wanted
     */
    void report(double fraction);

    /** Returns the progress of one stage, whose 0 to 1 is the given range of the whole. */
    default Progress stage(double from, double to) {
        return fraction -> report(from + fraction * (to - from));
    }
}
