package dev.sightline.vision;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import org.joml.Vector3d;

/**
 * The angular limit of a volume, as a 2D wedge about +Z. Its coordinates are the radial distance from that axis and the
 * axial distance along it. The half angle is in degrees.
 */
public record AngleLimit(double halfAngle, double sin, double cos, double sinJustInside, double cosJustInside) {
    static AngleLimit of(double fullAngle) {
        double half = fullAngle / 2;
        return new AngleLimit(
                half,
                Degrees.sin(half),
                Degrees.cos(half),
                Degrees.sin(half * Volume.JUST_INSIDE),
                Degrees.cos(half * Volume.JUST_INSIDE));
    }

    /** The signed distance to the wedge's edge. */
    double signedDistance(double radial, double axial) {
        if (radial * sin + axial * cos >= 0) {
            return radial * cos - axial * sin;
        }
        double fromApex = Vec3.length(radial, 0, axial);
        return cos < 0 ? -fromApex : fromApex;
    }

    /** The half width of the wedge cut off at a radius. */
    double halfWidth(double radius) {
        return cos > 0 ? radius * sin : radius;
    }

    /** How far the wedge, cut off at a radius, reaches behind its apex, as a negative z or 0. */
    double minZ(double radius) {
        return Math.min(0, radius * cos);
    }

    /** Moves a point into the wedge and the radius, keeping the side that it lies on. */
    Vector3d pullInside(Vector3d point, double radius) {
        double radial = Vec3.length(point.x, point.y, 0);
        if (signedDistance(radial, point.z) > 0) {
            double along = Math.max(1e-6, radial * sin + point.z * cos);
            double sideX = radial == 0 ? 1 : point.x / radial;
            double sideY = radial == 0 ? 0 : point.y / radial;
            point.set(sideX * sinJustInside * along, sideY * sinJustInside * along, cosJustInside * along);
        }
        double length = Vec3.length(point.x, point.y, point.z);
        return length > radius
                ? point.set(point.x / length * radius, point.y / length * radius, point.z / length * radius)
                : point;
    }
}
