package dev.sightline.vision;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.RayPacket;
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
final class SolidAngleSampler {
    private static final int[] AXIS_ORDER = {0, 2, 1};
    private final Vector3d pole = new Vector3d();
    private final Vector3d tangent = new Vector3d();
    private final Vector3d bitangent = new Vector3d();
    private double minCosTheta;
    private double cosThetaSpan;
    private double minAzimuth;
    private double azimuthSpan;
    /** Whether the pole passes through the box. The patch then spans every azimuth, and is sampled as two halves. */
    private boolean surroundsPole;

    // The components of a packet's directions along the pole, the tangent and the bitangent.
    private final double[] zs = new double[RayPacket.CAPACITY];
    private final double[] aheads = new double[RayPacket.CAPACITY];
    private final double[] acrosses = new double[RayPacket.CAPACITY];

    /** Fits the patch to a shape's oriented bounding box. */
    void fit(Vec3 eye, Shape shape) {
        double smallest = Double.POSITIVE_INFINITY;
        int best = 0;
        // A character's up axis nearly always wins, so it is tried last and need not be fitted again.
        for (int axis : AXIS_ORDER) {
            fit(eye, shape, axis);
            double middle = minAzimuth + azimuthSpan / 2;
            double area = solidAngleScale() / (1 + middle * middle + azimuthSpan * azimuthSpan / 16);
            if (area < smallest || (area == smallest && axis < best)) {
                smallest = area;
                best = axis;
            }
        }
        if (best != 1) {
            fit(eye, shape, best);
        }
    }

    private static double eyeCoordinate(int axis, Vec3 eye, Shape shape) {
        Vec3 center = shape.obbCenter();
        return shape.obbAxes().axis(axis).dot(eye.x() - center.x(), eye.y() - center.y(), eye.z() - center.z());
    }

    private static void weightedSum(Vec3 first, double firstWeight, Vec3 second, double secondWeight, Vector3d out) {
        out.set(
                first.x() * firstWeight + second.x() * secondWeight,
                first.y() * firstWeight + second.y() * secondWeight,
                first.z() * firstWeight + second.z() * secondWeight);
    }

    private void fit(Vec3 eye, Shape shape, int axis) {
        int first = (axis + 1) % 3;
        int second = (axis + 2) % 3;
        double u = -eyeCoordinate(first, eye, shape);
        double v = -eyeCoordinate(second, eye, shape);
        double halfU = shape.obbHalfExtent(first);
        double halfV = shape.obbHalfExtent(second);
        double nearU = Math.copySign(Math.max(0, Math.abs(u) - halfU), u);
        double nearV = Math.copySign(Math.max(0, Math.abs(v) - halfV), v);
        double near = Vec3.length(nearU, nearV, 0);
        double far = Vec3.length(Math.abs(u) + halfU, Math.abs(v) + halfV, 0);
        double along = -eyeCoordinate(axis, eye, shape);
        double low = along - shape.obbHalfExtent(axis);
        double high = along + shape.obbHalfExtent(axis);
        minCosTheta = cosTheta(low, low < 0 ? near : far);
        cosThetaSpan = cosTheta(high, high > 0 ? near : far) - minCosTheta;
        surroundsPole = near < Shape.SKIN;
        double towardU = surroundsPole ? 1 : nearU / near;
        double towardV = surroundsPole ? 0 : nearV / near;
        double min = surroundsPole ? -1 : 1;
        double max = -min;
        for (int corner = 0; corner < 4 && !surroundsPole; corner++) {
            double cornerU = u + ((corner & 1) == 0 ? -halfU : halfU);
            double cornerV = v + ((corner & 2) == 0 ? -halfV : halfV);
            double azimuth = (towardU * cornerV - towardV * cornerU)
                    / (Vec3.length(cornerU, cornerV, 0) + towardU * cornerU + towardV * cornerV);
            min = Math.min(min, azimuth);
            max = Math.max(max, azimuth);
        }
        minAzimuth = min;
        azimuthSpan = max - min;
        Basis axes = shape.obbAxes();
        pole.set(axes.axis(axis).x(), axes.axis(axis).y(), axes.axis(axis).z());
        weightedSum(axes.axis(first), towardU, axes.axis(second), towardV, tangent);
        weightedSum(axes.axis(first), -towardV, axes.axis(second), towardU, bitangent);
    }

    private static double cosTheta(double along, double across) {
        return along == 0 ? 0 : along / Vec3.length(along, across, 0);
    }

    /** The patch's solid angle is this times the mean of the weights that {@link #aim} returns. */
    double solidAngleScale() {
        return cosThetaSpan * azimuthSpan * (surroundsPole ? 4 : 2);
    }

    /** Points the ray along one sample, and returns that sample's weight. */
    double aim(Ray ray, Vec3 eye, int sample) {
        double fraction = SamplePoints.u(sample);
        double side = 1;
        if (surroundsPole) {
            side = fraction < 0.5 ? 1 : -1;
            fraction = fraction < 0.5 ? 2 * fraction : 2 * fraction - 1;
        }
        double azimuth = minAzimuth + fraction * azimuthSpan;
        double weight = 1 / (1 + azimuth * azimuth);
        double z = minCosTheta + SamplePoints.v(sample) * cosThetaSpan;
        double radialScale = side * weight * Math.sqrt(Math.max(0, (1 - z) * (1 + z)));
        double ahead = (1 - azimuth * azimuth) * radialScale;
        double across = 2 * azimuth * radialScale;
        ray.set(
                eye.x(),
                eye.y(),
                eye.z(),
                pole.x * z + tangent.x() * ahead + bitangent.x() * across,
                pole.y * z + tangent.y() * ahead + bitangent.y() * across,
                pole.z * z + tangent.z() * ahead + bitangent.z() * across);
        return weight;
    }

    /** Does the same for consecutive samples, and writes their weights. */
    void aim(RayPacket packet, Vec3 eye, int firstSample, int count, double[] weights) {
        SamplePoints.copy(firstSample, count, aheads, zs);
        for (int i = 0; surroundsPole && i < count; i++) {
            aheads[i] = aheads[i] < 0.5 ? 2 * aheads[i] : 2 * aheads[i] - 1;
        }
        toDirections(count, weights);
        for (int i = 0; surroundsPole && i < count; i++) {
            double side = SamplePoints.u(firstSample + i) < 0.5 ? 1 : -1;
            aheads[i] *= side;
            acrosses[i] *= side;
        }
        packet.set(eye, count, pole, zs, tangent, aheads, bitangent, acrosses);
    }

    /** Turns points of the unit square into directions, in place. The JIT vectorises the loop only if it reads no field. */
    private void toDirections(int count, double[] weights) {
        double[] ahead = aheads;
        double[] across = acrosses;
        double[] along = zs;
        double firstAzimuth = minAzimuth;
        double azimuths = azimuthSpan;
        double firstCosine = minCosTheta;
        double cosines = cosThetaSpan;
        for (int i = 0; i < count; i++) {
            double azimuth = firstAzimuth + ahead[i] * azimuths;
            double weight = 1 / (1 + azimuth * azimuth);
            double z = firstCosine + along[i] * cosines;
            double radialScale = weight * Math.sqrt(Math.max(0, (1 - z) * (1 + z)));
            weights[i] = weight;
            along[i] = z;
            ahead[i] = (1 - azimuth * azimuth) * radialScale;
            across[i] = 2 * azimuth * radialScale;
        }
    }
}
