package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import java.util.List;
import org.joml.Vector3d;

/**
 * The region that a sensor can see, in its own frame: the eye is at the origin, looking along +Z. Every volume includes
 * its boundary, and is star-shaped about the eye: it contains the segment from the eye to any of its points.
 */
public sealed interface Volume permits Frustum, Sector, Cone {
    /** {@link #pullInside} scales limits by this factor, so that rounding cannot leave the point outside. */
    double JUST_INSIDE = 1 - 1e-7;

    static Volume of(Sensor sensor) {
        double distance = sensor.get(Sensor.DISTANCE);
        return switch (sensor.get(Sensor.SHAPE)) {
            case FRUSTUM ->
                Frustum.of(distance, sensor.get(Sensor.FOV), sensor.get(Sensor.ASPECT), sensor.get(Sensor.ASPECT_MODE));
            case SECTOR ->
                new Sector(distance, AngleLimit.of(sensor.get(Sensor.ANGLE)), sensor.get(Sensor.HALF_HEIGHT));
            case CONE -> new Cone(distance, AngleLimit.of(sensor.get(Sensor.ANGLE)));
        };
    }

    double distance();

    /** Its limit to the sides. */
    AngleLimit wedge();

    /** The true full width, in degrees. */
    default double horizontalAngle() {
        return 2 * wedge().halfAngle();
    }

    /** The angle in degrees from +Z to a point, measured as {@link #wedge} is. */
    default double offAxis(Vec3 point) {
        return Degrees.atan2(Math.abs(point.x()), point.z());
    }

    /** How far away a point is, measured as {@link #distance} is. */
    double depth(double x, double y, double z);

    /** The smallest box in the sensor's frame that holds the volume. */
    Aabb overlapBox();

    /**
     * A conservative signed distance in metres. It is at most 0 inside. Outside it is positive, and never more than the
     * true distance to the volume. It changes no faster than the point moves (it is 1-Lipschitz).
     */
    double signedDistance(double x, double y, double z);

    /** Like {@link #signedDistance}, but it may take longer to come nearer to the true distance. */
    default double clearance(double x, double y, double z) {
        return signedDistance(x, y, z);
    }

    default boolean contains(double x, double y, double z) {
        return signedDistance(x, y, z) <= 10 * Shape.SKIN;
    }

    /** A point of the volume near the given one. */
    default Vec3 pullInside(Vec3 point) {
        return Vec3.of(pullInside(point.mutable()));
    }

    /** The same, in place. */
    Vector3d pullInside(Vector3d point);

    /** Each limit that the point exceeds, and by how much. */
    List<Margin> margins(Vec3 point);
}
