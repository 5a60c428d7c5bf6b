package dev.sightline.ui.shading;

import dev.sightline.geometry.Vec3;
import java.util.List;

/**
 * A face with the light at each of its samples. It is immutable and compared by identity, which a bake keeps for as long
 * as the light stays the same.
 */
public final class LitFace {
    /** The value of a sample that is off the face's polygons. Any other is the light, as a fraction of 255. */
    static final byte ABSENT = 0;

    private static final int TOLERANCE = 2;

    private final Face face;
    final byte[] samples;
    private final int darkest;
    private final int brightest;

    /** Takes ownership of the samples, which are in rows. */
    LitFace(Face face, byte[] samples) {
        this.face = face;
        this.samples = samples;
        int low = 255;
        int high = 0;
        for (byte sample : samples) {
            if (sample != ABSENT) {
                low = Math.min(low, sample & 0xff);
                high = Math.max(high, sample & 0xff);
            }
        }
        darkest = low;
        brightest = high;
    }

    public Face face() {
        return face;
    }

    /** Whether the light is so even that the face needs no lightmap. */
    public boolean isUniform() {
        return brightest - darkest <= TOLERANCE;
    }

    /** The light on a uniform face. */
    public double uniformLight() {
        return brightest == 0 ? LightModel.unoccluded(face.normal()) : brightest / 255.0;
    }

    /** The light on a capsule where it has this normal, blended from its six faces as an ambient cube. */
    public static double onCapsule(List<LitFace> cube, Vec3 normal) {
        double light = 0;
        for (int axis = 0; axis < 3; axis++) {
            double part = normal.get(axis);
            light += part * part * cube.get(2 * axis + (part < 0 ? 0 : 1)).uniformLight();
        }
        return light;
    }

    /** The light at every sample, blurred to hide the steps between rays, and spread to the absent samples. */
    float[] filtered() {
        float[] light = new float[samples.length];
        for (int i = 0; i < light.length; i++) {
            light[i] = (samples[i] & 0xff) / 255f;
        }
        light = filter(filter(light, 1, face.columns), face.columns, face.rows);
        for (int i = 0; i < light.length; i++) {
            light[i] = light[i] > 0 ? light[i] : (darkest + brightest) / 510f;
        }
        return light;
    }

    /** A sample at an edge is left as it is, because a one-sided blur would show as a seam between two floor tiles. */
    private static float[] filter(float[] light, int stride, int length) {
        float[] result = new float[light.length];
        for (int i = 0; i < light.length; i++) {
            int position = i / stride % length;
            float before = position > 0 ? light[i - stride] : 0;
            float after = position + 1 < length ? light[i + stride] : 0;
            result[i] = light[i] == 0
                    ? Math.max(before, after)
                    : before > 0 && after > 0 ? (before + 2 * light[i] + after) / 4 : light[i];
        }
        return result;
    }
}
