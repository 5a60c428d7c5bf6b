package dev.sightline.io.link;

import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.PackedLog;
import dev.sightline.sim.GameLogPlayback;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes one mover's log, and thins it by dead reckoning. While a pose is within the tolerance of where the last two exact
 * ones lead, the last entry is moved on along that line instead of another being added. Poses are kept in fixed point, so
 * the moved entry lies exactly on the line, and no tick that has been played is changed.
 */
final class PoseTrack {
    /** The steps of the fixed point in a metre, and then in a degree. */
    private static final double[] STEPS = {1e5, 1e5, 1e5, 1e4, 1e4, 1e4};

    private static final long FULL_TURN = 3_600_000;

    /** Playback turns the short way round, so one entry must be less than half a turn from the one before. */
    private static final long MAX_TURN = FULL_TURN / 3;

    private final PackedLog.Builder log = new PackedLog.Builder();
    private final double tickRate;
    final int firstTick;
    private int lastTick;
    private long[] last;
    private boolean lastIsExact = true;
    private long @Nullable [] velocity;
    private int ticksOnLine;

    PoseTrack(double tickRate, int tick, RigidPose pose) {
        this.tickRate = tickRate;
        firstTick = tick;
        lastTick = tick;
        last = fixed(pose);
        write(false);
    }

    /** Records the pose on a later tick. Until the tick before, the mover stood still. */
    void move(int tick, RigidPose pose, boolean mustBeExact) {
        long[] next = fixed(pose);
        if (Arrays.equals(next, last)) {
            return;
        }
        if (tick > lastTick + 1) {
            lastTick = tick - 1;
            velocity = null;
            write(false);
        }
        lastTick = tick;
        long[] step = velocity;
        if (step != null) {
            long[] before = last;
            long[] predicted =
                    IntStream.range(0, 6).mapToLong(i -> before[i] + step[i]).toArray();
            long[] error = difference(predicted, next);
            if (IntStream.range(0, 6)
                    .allMatch(i -> (double) Math.abs(error[i]) <= (mustBeExact ? 0 : tolerance(i))
                            && (i < 3 || Math.abs(step[i]) * (ticksOnLine + 1) < MAX_TURN))) {
                last = wrapped(predicted);
                lastIsExact = Arrays.equals(last, next);
                ticksOnLine++;
                write(true);
                return;
            }
        }
        velocity = lastIsExact ? difference(last, next) : null;
        ticksOnLine = 1;
        last = next;
        lastIsExact = true;
        write(false);
    }

    private static double tolerance(int component) {
        return STEPS[component] * (component < 3 ? RigidPose.POSITION_TOLERANCE : RigidPose.ANGLE_TOLERANCE);
    }

    private static long[] fixed(RigidPose pose) {
        Vec3 angles = pose.angles();
        return wrapped(IntStream.range(0, 6)
                .mapToLong(i -> Math.round(STEPS[i] * (i < 3 ? pose.position().get(i) : angles.get(i - 3))))
                .toArray());
    }

    private static long[] wrapped(long[] pose) {
        return IntStream.range(0, 6)
                .mapToLong(i -> i < 3 ? pose[i] : Math.floorMod(pose[i], FULL_TURN))
                .toArray();
    }

    private static long[] difference(long[] from, long[] to) {
        return IntStream.range(0, 6)
                .mapToLong(i -> i < 3
                        ? to[i] - from[i]
                        : Math.floorMod(to[i] - from[i] + FULL_TURN / 2, FULL_TURN) - FULL_TURN / 2)
                .toArray();
    }

    private void write(boolean replacesLast) {
        double time = Math.rint(lastTick / tickRate * 1e6) / 1e6;
        if (replacesLast) {
            log.replaceLast(time, vector(0), vector(3));
        } else {
            log.add(time, vector(0), vector(3));
        }
    }

    private Vec3 vector(int start) {
        double steps = STEPS[start];
        return new Vec3(
                (double) last[start] / steps, (double) last[start + 1] / steps, (double) last[start + 2] / steps);
    }

    int size() {
        return log.size();
    }

    /** Whether the last entry has a pitch or a roll, which take room in the file. */
    boolean isTilted() {
        return last[3] != 0 || last[5] != 0;
    }

    PackedLog log() {
        return log.build();
    }

    RigidPose poseOn(int tick) {
        Pose pose = GameLogPlayback.poseAt(log(), tick / tickRate, Pose.ORIGIN);
        return new RigidPose(pose.position(), pose.rotation());
    }
}
