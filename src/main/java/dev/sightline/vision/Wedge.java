package dev.sightline.vision;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;

/** An angle about +Z, in the half plane of a distance from that axis and a distance along it. */
public record Wedge(double halfAngle, double sin, double cos) {

    static Wedge of(double fullAngle) {
        return new Wedge(fullAngle / 2, Degrees.sin(fullAngle / 2), Degrees.cos(fullAngle / 2));
    }

    /** The signed distance to the wedge's edge. */
    double gap(double aside, double ahead) {
        if (aside * sin + ahead * cos >= 0) {
            return aside * cos - ahead * sin;
        }
        double fromApex = Vec3.length(aside, 0, ahead);
        return cos < 0 ? -fromApex : fromApex;
    }

    /** The half width of the wedge cut off at a radius. */
    double halfWidth(double radius) {
        return cos > 0 ? radius * sin : radius;
    }

    /** How far the wedge, cut off at a radius, reaches behind its apex, as a negative z or 0. */
    double back(double radius) {
        return Math.min(0, radius * cos);
    }

    /** Moves a point into the wedge and the radius, keeping the side that it lies on. */
    Vec3 pullInside(Vec3 point, double radius) {
        Vec3 across = new Vec3(point.x(), point.y(), 0);
        Vec3 inside = point;
        if (gap(across.length(), point.z()) > 0) {
            double along = Math.max(1e-6, across.length() * sin + point.z() * cos);
            Vec3 side = across.length() == 0 ? Vec3.RIGHT : across.unit();
            double angle = halfAngle * Volume.JUST_INSIDE;
            inside = side.times(Degrees.sin(angle))
                    .plus(0, 0, Degrees.cos(angle))
                    .times(along);
        }
        return inside.length() > radius ? inside.unit().times(radius) : inside;
    }
}
