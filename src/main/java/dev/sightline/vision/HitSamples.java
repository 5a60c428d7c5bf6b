package dev.sightline.vision;

import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The sample rays from one eye that hit one shape, and which of them are known to be blocked. They do not depend on
 * where the sensor points or how far it sees, so they serve every tick on which a guard only turns or sweeps. Reusable,
 * and not thread-safe.
 */
final class HitSamples {
    enum Occlusion {
        UNKNOWN,
        CLEAR,
        BLOCKED
    }

    /** One ray that hits the shape. */
    static final class Hit {
        final Vector3d point = new Vector3d();
        int sample;
        double weight;
        double distance;
        Occlusion occlusion = Occlusion.UNKNOWN;
    }

    double solidAnglePerWeight;
    private Hit[] hits = new Hit[0];
    private int size;
    private @Nullable Vec3 eye;
    private @Nullable Shape shape;
    private @Nullable List<Body> occluders;

    boolean isFor(Vec3 otherEye, Shape otherShape) {
        return otherEye.equals(eye) && otherShape.equals(shape);
    }

    void reset(Vec3 newEye, Shape newShape) {
        eye = newEye;
        shape = newShape;
        size = 0;
    }

    /** Appends a hit, whose point the caller must set. */
    Hit add(int sample, double weight, double distance) {
        if (size == hits.length) {
            hits = Arrays.copyOf(hits, 2 * size + 1);
        }
        if (hits[size] == null) {
            hits[size] = new Hit();
        }
        Hit hit = hits[size++];
        hit.sample = sample;
        hit.weight = weight;
        hit.distance = distance;
        hit.occlusion = Occlusion.UNKNOWN;
        return hit;
    }

    int size() {
        return size;
    }

    Hit get(int index) {
        return hits[index];
    }

    /** Forgets which rays are blocked, unless these are all the possible occluders and are the same as before. */
    void useOccluders(@Nullable List<Body> all) {
        if (all == null || !all.equals(occluders)) {
            for (int i = 0; i < size; i++) {
                hits[i].occlusion = Occlusion.UNKNOWN;
            }
        }
        occluders = all;
    }
}
