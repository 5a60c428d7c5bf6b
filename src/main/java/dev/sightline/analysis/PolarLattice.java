package dev.sightline.analysis;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Points on the plan around an eye, on spokes and rings, because shadows run along spokes. A cell is {@link #STEPS}
 * lattice steps on each side, so that points inside it have whole coordinates too.
 */
final class PolarLattice {
    static final int STEPS = 32;

    private static final int MOST_RINGS = 160;
    private static final int MOST_SPOKES = 360;

    private final Vec3 center;
    private final double ringGap;
    private final int rings;
    private final List<Vec3> spokes;

    /** {@code extraYaws} are bearings that must have a spoke of their own. */
    PolarLattice(Vec3 center, double radius, double spacing, double firstYaw, DoubleStream extraYaws) {
        this.center = center.withY(0);
        rings = (int) Math.max(6, Math.min(MOST_RINGS, Math.ceil(radius / spacing)));
        ringGap = radius / rings;
        int even = (int) Math.max(24, Math.min(MOST_SPOKES, Math.ceil(2 * Math.PI * radius * 0.8 / spacing)));
        DoubleStream turns = DoubleStream.concat(
                IntStream.rangeClosed(0, even).mapToDouble(i -> 360.0 * i / even),
                extraYaws.map(yaw -> Degrees.wrap(yaw - firstYaw)));
        spokes = turns.sorted()
                .distinct()
                .mapToObj(turn -> Degrees.heading(firstYaw + turn))
                .toList();
    }

    int wedges() {
        return spokes.size() - 1;
    }

    double ringGap() {
        return ringGap;
    }

    int rings() {
        return rings;
    }

    /** Between two spokes a ring is straight, so that split cells meet their whole neighbours without a crack. */
    Vec3 point(int around, int out) {
        int spoke = Math.min(wedges() - 1, around / STEPS);
        Vec3 direction = spokes.get(spoke).lerp(spokes.get(spoke + 1), (double) (around - spoke * STEPS) / STEPS);
        return center.along(direction, ringGap * out / STEPS);
    }
}
