package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import java.util.List;
import org.joml.Vector3d;

/** The points within a distance of the eye and within an angle of +Z. */
public record Cone(double distance, AngleLimit wedge) implements Volume {

    @Override
    public double offAxis(Vec3 point) {
        return Degrees.atan2(Vec3.length(point.x(), point.y(), 0), point.z());
    }

    @Override
    public double depth(double x, double y, double z) {
        return Vec3.length(x, y, z);
    }

    @Override
    public Aabb overlapBox() {
        double half = wedge.halfWidth(distance);
        return new Aabb(-half, -half, wedge.minZ(distance), half, half, distance);
    }

    @Override
    public double signedDistance(double x, double y, double z) {
        return Math.max(Vec3.length(x, y, z) - distance, wedge.signedDistance(Vec3.length(x, y, 0), z));
    }

    /** Beyond both limits, the nearest point is on the rim. */
    @Override
    public double clearance(double x, double y, double z) {
        double radial = Vec3.length(x, y, 0);
        double pastRim = radial * wedge.sin() + z * wedge.cos() - distance;
        double pastSide = wedge.signedDistance(radial, z);
        return pastRim > 0 && pastSide > 0 ? Vec3.length(pastRim, pastSide, 0) : signedDistance(x, y, z);
    }

    @Override
    public boolean contains(double x, double y, double z) {
        return wedge.halfAngle() > 0 && Volume.super.contains(x, y, z);
    }

    @Override
    public Vector3d pullInside(Vector3d point) {
        return wedge.pullInside(point, distance);
    }

    @Override
    public List<Margin> margins(Vec3 point) {
        return Margin.exceeded(
                new Margin(Margin.Limit.AROUND, offAxis(point) - wedge.halfAngle()),
                new Margin(Margin.Limit.DISTANCE, point.length() - distance));
    }
}
