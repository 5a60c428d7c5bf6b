package dev.sightline.analysis.sneak;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * When the agent would be noticed at one probe. A range of ticks includes both its ends, and may begin before tick 0, when
 * nobody is there to notice.
 */
final class ProbeHistory {
    static final int NEVER = Integer.MAX_VALUE;

    /** Measuring how much of a target is visible takes hundreds of rays, so one estimate serves for this many ticks. */
    static final int TICKS_PER_GAIN = Byte.SIZE;

    /** The gain of a glimpse that is too slight to measure. It still keeps the meter from draining. */
    private static final float SLIGHTEST_GAIN = 1e-6f;

    private static final int BLOCK_TICKS = ProbeCache.BLOCK_TICKS;

    /**
     * A run of ticks on which a blocker bars the probe.
     *
     * @param tick one of them, within the range that was asked about
     * @param lastTick the run lasts at least until this tick
     */
    record Conflict(int blocker, int tick, int lastTick) {}

    private final ProbeCache.Group group;
    private final int probe;

    ProbeHistory(ProbeCache.Group group, int probe) {
        this.group = group;
        this.probe = probe;
    }

    /** The bits of a block's ticks that lie in a range, which must overlap the block. */
    private static long maskOf(int block, int from, int to) {
        int first = block * BLOCK_TICKS;
        return (-1L << Math.max(0, from - first)) & (-1L >>> Math.max(0, first + BLOCK_TICKS - 1 - to));
    }

    /** Returns the first tick of a range on which an agent that stood here would be barred or glimpsed, or {@link #NEVER}. */
    int firstWatched(int from, int to) {
        for (int block = Math.max(0, from) / BLOCK_TICKS; from <= to && block * BLOCK_TICKS <= to; block++) {
            long ticks = 0;
            for (ProbeCache.Notice notice = group.noticesOf(probe, block, false);
                    notice != null;
                    notice = notice.next) {
                ticks |= notice.ticks & maskOf(block, from, to);
            }
            if (ticks != 0) {
                return block * BLOCK_TICKS + Long.numberOfTrailingZeros(ticks);
            }
        }
        return NEVER;
    }

    /** Returns the latest conflict in a range, if there is one. Listeners count only if the agent {@code steps}. */
    @Nullable
    Conflict lastConflict(int from, int to, boolean steps) {
        for (int block = to / BLOCK_TICKS; block >= Math.max(0, from) / BLOCK_TICKS; block--) {
            Conflict latest = latestOf(group.noticesOf(probe, block, false), null, block, from, to);
            latest = steps ? latestOf(group.noticesOf(probe, block, true), latest, block, from, to) : latest;
            if (latest != null) {
                return latest;
            }
        }
        return null;
    }

    private static @Nullable Conflict latestOf(
            ProbeCache.@Nullable Notice first, @Nullable Conflict known, int block, int from, int to) {
        Conflict latest = known;
        for (ProbeCache.Notice notice = first; notice != null; notice = notice.next) {
            long ticks = notice.gains == null ? notice.ticks & maskOf(block, from, to) : 0;
            int bit = BLOCK_TICKS - 1 - Long.numberOfLeadingZeros(ticks);
            int tick = block * BLOCK_TICKS + bit;
            if (ticks != 0 && (latest == null || tick > latest.tick() || isTieWonBy(notice, tick, latest))) {
                latest = new Conflict(
                        notice.blocker, tick, tick + Long.numberOfTrailingZeros(~(notice.ticks >>> bit)) - 1);
            }
        }
        return latest;
    }

    /** As elsewhere, a tie goes to the first blocker, so a guard is named for what it sees and not for its body. */
    private static boolean isTieWonBy(ProbeCache.Notice notice, int tick, Conflict latest) {
        return tick == latest.tick() && notice.blocker < latest.blocker();
    }

    /** Estimates the highest gain in a range of each sensor that glimpses the probe in it. */
    List<Suspicion.Gain> highestGains(int from, int to) {
        List<Suspicion.Gain> highest = List.of();
        for (int block = Math.max(0, from) / BLOCK_TICKS; block * BLOCK_TICKS <= to; block++) {
            for (ProbeCache.Notice notice = group.noticesOf(probe, block, false);
                    notice != null;
                    notice = notice.next) {
                double rate = highestGain(notice, block, notice.ticks & maskOf(block, from, to));
                if (rate > 0) {
                    highest = Suspicion.Gain.highest(highest, List.of(gainOf(notice, rate)));
                }
            }
        }
        return highest;
    }

    /** Each byte of the block's ticks is measured once, midway through its ticks in view. */
    private double highestGain(ProbeCache.Notice notice, int block, long ticks) {
        float[] gains = notice.gains;
        float highest = 0;
        for (int part = 0; gains != null && part < gains.length; part++) {
            long mask = 0xFFL << (part * TICKS_PER_GAIN);
            if ((ticks & mask) == 0) {
                continue;
            }
            if (gains[part] == 0) {
                long seen = notice.ticks & mask;
                for (int skipped = Long.bitCount(seen) / 2; skipped > 0; skipped--) {
                    seen &= seen - 1;
                }
                int tick = block * BLOCK_TICKS + Long.numberOfTrailingZeros(seen);
                gains[part] = Math.max(SLIGHTEST_GAIN, (float) group.gainOf(probe, notice.blocker, tick, false));
            }
            highest = Math.max(highest, gains[part]);
        }
        return highest;
    }

    /** Measures the gains of one tick as the simulation does. */
    List<Suspicion.Gain> exactGains(int tick) {
        List<Suspicion.Gain> gains = new ArrayList<>();
        int block = tick / BLOCK_TICKS;
        for (ProbeCache.Notice notice = group.noticesOf(probe, block, false); notice != null; notice = notice.next) {
            if (notice.gains != null && (notice.ticks & maskOf(block, tick, tick)) != 0) {
                gains.add(gainOf(notice, Math.max(SLIGHTEST_GAIN, group.gainOf(probe, notice.blocker, tick, true))));
            }
        }
        return gains;
    }

    private Suspicion.Gain gainOf(ProbeCache.Notice notice, double rate) {
        return new Suspicion.Gain(notice.blocker, group.feedOf(notice.blocker), rate);
    }
}
