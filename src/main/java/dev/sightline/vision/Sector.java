package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import java.util.List;
import org.joml.Vector3d;

/** A sector of a cylinder that is centred on the eye and runs along the sensor's Y axis. */
public record Sector(double distance, AngleLimit wedge, double halfHeight) implements Volume {

    @Override
    public double depth(double x, double y, double z) {
        return Vec3.length(x, 0, z);
    }

    @Override
    public Aabb overlapBox() {
        double half = wedge.halfWidth(distance);
        return new Aabb(-half, -halfHeight, wedge.minZ(distance), half, halfHeight, distance);
    }

    @Override
    public double signedDistance(double x, double y, double z) {
        return Math.max(
                Math.abs(y) - halfHeight,
                Math.max(Vec3.length(x, 0, z) - distance, wedge.signedDistance(Math.abs(x), z)));
    }

    @Override
    public Vector3d pullInside(Vector3d point) {
        double height = halfHeight * JUST_INSIDE;
        double y = Math.max(-height, Math.min(height, point.y));
        point.y = 0;
        wedge.pullInside(point, distance).y = y;
        return point;
    }

    @Override
    public List<Margin> margins(Vec3 point) {
        return Margin.exceeded(
                Margin.sideways(point, wedge.halfAngle()),
                new Margin(Margin.Limit.DISTANCE, point.withY(0).length() - distance),
                new Margin(point.y() > 0 ? Margin.Limit.TOP : Margin.Limit.BOTTOM, Math.abs(point.y()) - halfHeight));
    }
}
