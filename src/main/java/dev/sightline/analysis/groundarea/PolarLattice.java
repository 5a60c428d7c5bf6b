package dev.sightline.analysis.groundarea;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A polar grid of sample points in the XZ plane, centred on an eye. It is polar because shadows run along its spokes. A
 * point has an angular and a radial coordinate. A cell is {@link #STEPS} lattice steps on each side, so that
 * points inside it have integer coordinates too.
 */
final class PolarLattice {
    static final int STEPS = 32;

    private static final int MAX_RINGS = 160;
    private static final int MAX_SPOKES = 360;

    private final Vec3 center;
    private final double ringSpacing;
    private final int ringCount;
    private final List<Vec3> spokes;

    /**
     * Creates a lattice. Lengths are in metres and yaws in degrees.
     *
     * @param extraYaws directions that must have a spoke of their own, besides the evenly spaced ones
     */
    PolarLattice(Vec3 center, double radius, double spacing, double firstYaw, DoubleStream extraYaws) {
        this.center = center.withY(0);
        ringCount = (int) Math.max(6, Math.min(MAX_RINGS, Math.ceil(radius / spacing)));
        ringSpacing = radius / ringCount;
        int evenSpokes = (int) Math.max(24, Math.min(MAX_SPOKES, Math.ceil(2 * Math.PI * radius * 0.8 / spacing)));
        DoubleStream angles = DoubleStream.concat(
                IntStream.rangeClosed(0, evenSpokes).mapToDouble(i -> 360.0 * i / evenSpokes),
                extraYaws.map(yaw -> Degrees.wrap(yaw - firstYaw)));
        spokes = angles.sorted()
                .distinct()
                .mapToObj(angle -> Degrees.heading(firstYaw + angle))
                .toList();
    }

    boolean hasSamePointsAs(PolarLattice other) {
        return center.equals(other.center)
                && ringSpacing == other.ringSpacing
                && ringCount == other.ringCount
                && spokes.equals(other.spokes);
    }

    int wedgeCount() {
        return spokes.size() - 1;
    }

    double ringSpacing() {
        return ringSpacing;
    }

    int ringCount() {
        return ringCount;
    }

    /**
     * Returns the point at lattice coordinates. A ring runs straight between two spokes, so that subdivided cells meet
     * their undivided neighbours without a crack.
     */
    Vec3 point(int angular, int radial) {
        int spoke = Math.min(wedgeCount() - 1, angular / STEPS);
        Vec3 direction = spokes.get(spoke).lerp(spokes.get(spoke + 1), (double) (angular - spoke * STEPS) / STEPS);
        return center.plusScaled(direction, ringSpacing * radial / STEPS);
    }
}
