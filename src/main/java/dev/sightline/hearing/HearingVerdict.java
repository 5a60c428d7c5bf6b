package dev.sightline.hearing;

import dev.sightline.geometry.Vec3;
import java.util.List;
import java.util.Optional;

/**
 * Whether one listener hears one noise, with the evidence.
 *
 * @param radius the noise's radius times the listener's sensitivity
 * @param walls those on the straight line, from the noise to the ear. They are not looked for beyond the radius.
 * @param muffledRadius what those walls leave of the radius
 * @param walk the way round the walls, if they stop the noise and there is one that is not much longer than the radius
 */
public record HearingVerdict(
        int listener,
        Vec3 ear,
        Noise noise,
        Reason reason,
        double radius,
        List<Wall> walls,
        double muffledRadius,
        Optional<Walk> walk) {
    public enum Reason {
        TOO_FAR,
        MUFFLED,
        HEARD,
        HEARD_ROUND_CORNERS
    }

    /** A collider that the noise passes through, and where it enters it. */
    public record Wall(int entity, Vec3 point) {}

    /** A line on the floor, from under the noise to under the ear. */
    public record Walk(List<Vec3> points, double length) {}

    public boolean heard() {
        return reason == Reason.HEARD || reason == Reason.HEARD_ROUND_CORNERS;
    }

    public double distance() {
        return ear.distance(noise.position());
    }
}
