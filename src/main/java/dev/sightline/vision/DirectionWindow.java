package dev.sightline.vision;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import org.joml.Vector3d;

/**
 * Samples ray directions by solid angle, from a spherical patch that covers a shape's oriented bounding box as seen
 * from the eye, however near or far it is. Not thread-safe.
 *
 * <p>About any pole, the azimuth φ and z = cos θ are an equal-area parametrisation of the sphere. With one of the box's
 * axes as the pole, the box spans a simple range of each, and the axis with the smallest patch fits it closely however
 * long or flat it is. Azimuths are stored as t = tan(φ/2), which needs no trigonometry but gives each sample a weight
 * of 2/(1 + t²).
 */
final class DirectionWindow {
    private Vec3 pole = Vec3.UP;
    private final Vector3d toward = new Vector3d();
    private final Vector3d aside = new Vector3d();
    private double lowHeight;
    private double heightSpan;
    private double lowTurn;
    private double turnSpan;
    /** Whether the pole passes through the box. The patch then spans every azimuth, and is sampled as two halves. */
    private boolean encircles;

    /** Fits the patch to a shape's oriented bounding box. */
    void fit(Vec3 eye, Shape box) {
        double smallest = Double.POSITIVE_INFINITY;
        int best = 0;
        for (int axis = 0; axis < 3; axis++) {
            fit(eye, box, axis);
            double middle = lowTurn + turnSpan / 2;
            double area = measure() / (1 + middle * middle + turnSpan * turnSpan / 16);
            if (area < smallest) {
                smallest = area;
                best = axis;
            }
        }
        if (best != 2) {
            fit(eye, box, best);
        }
    }

    private static double eyeOn(int axis, Vec3 eye, Shape box) {
        Vec3 center = box.hullCenter();
        return box.hullAxes().axis(axis).dot(eye.x() - center.x(), eye.y() - center.y(), eye.z() - center.z());
    }

    private static void mix(Vec3 first, double firstShare, Vec3 second, double secondShare, Vector3d out) {
        out.set(
                first.x() * firstShare + second.x() * secondShare,
                first.y() * firstShare + second.y() * secondShare,
                first.z() * firstShare + second.z() * secondShare);
    }

    private void fit(Vec3 eye, Shape box, int axis) {
        int first = (axis + 1) % 3;
        int second = (axis + 2) % 3;
        double u = -eyeOn(first, eye, box);
        double v = -eyeOn(second, eye, box);
        double halfU = box.hullHalf(first);
        double halfV = box.hullHalf(second);
        double nearU = Math.copySign(Math.max(0, Math.abs(u) - halfU), u);
        double nearV = Math.copySign(Math.max(0, Math.abs(v) - halfV), v);
        double near = Vec3.length(nearU, nearV, 0);
        double far = Vec3.length(Math.abs(u) + halfU, Math.abs(v) + halfV, 0);
        double along = -eyeOn(axis, eye, box);
        double low = along - box.hullHalf(axis);
        double high = along + box.hullHalf(axis);
        lowHeight = height(low, low < 0 ? near : far);
        heightSpan = height(high, high > 0 ? near : far) - lowHeight;
        encircles = near < Shape.SKIN;
        double towardU = encircles ? 1 : nearU / near;
        double towardV = encircles ? 0 : nearV / near;
        double least = encircles ? -1 : 1;
        double most = -least;
        for (int corner = 0; corner < 4 && !encircles; corner++) {
            double cornerU = u + ((corner & 1) == 0 ? -halfU : halfU);
            double cornerV = v + ((corner & 2) == 0 ? -halfV : halfV);
            double turn = (towardU * cornerV - towardV * cornerU)
                    / (Vec3.length(cornerU, cornerV, 0) + towardU * cornerU + towardV * cornerV);
            least = Math.min(least, turn);
            most = Math.max(most, turn);
        }
        lowTurn = least;
        turnSpan = most - least;
        Basis axes = box.hullAxes();
        pole = axes.axis(axis);
        mix(axes.axis(first), towardU, axes.axis(second), towardV, toward);
        mix(axes.axis(first), -towardV, axes.axis(second), towardU, aside);
    }

    private static double height(double along, double across) {
        return along == 0 ? 0 : along / Vec3.length(along, across, 0);
    }

    /** The patch's solid angle is this times the mean of the weights that {@link #aim} returns. */
    double measure() {
        return heightSpan * turnSpan * (encircles ? 4 : 2);
    }

    /** Points the ray along one sample, and returns that sample's weight. */
    double aim(Ray ray, Vec3 eye, int sample) {
        double share = SamplePoints.u(sample);
        double side = 1;
        if (encircles) {
            side = share < 0.5 ? 1 : -1;
            share = share < 0.5 ? 2 * share : 2 * share - 1;
        }
        double turn = lowTurn + share * turnSpan;
        double weight = 1 / (1 + turn * turn);
        double z = lowHeight + SamplePoints.v(sample) * heightSpan;
        double ring = side * weight * Math.sqrt(Math.max(0, (1 - z) * (1 + z)));
        double ahead = (1 - turn * turn) * ring;
        double across = 2 * turn * ring;
        ray.set(
                eye.x(),
                eye.y(),
                eye.z(),
                pole.x() * z + toward.x() * ahead + aside.x() * across,
                pole.y() * z + toward.y() * ahead + aside.y() * across,
                pole.z() * z + toward.z() * ahead + aside.z() * across);
        return weight;
    }
}
