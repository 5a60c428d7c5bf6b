package dev.sightline.vision;

import dev.sightline.geometry.Ray;
import dev.sightline.geometry.RayPacket;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;

/**
 * Consecutive samples toward one collider of a target, cast at the target as one packet. Reusable, and not thread-safe.
 */
final class SampleBlock {
    final RayPacket rays = new RayPacket();
    final double[] weights = new double[RayPacket.CAPACITY];

    /** How far along each ray the collider is. It is meaningful only for the rays in {@link #firstHits}. */
    final double[] distances = new double[RayPacket.CAPACITY];

    /** The rays that hit this collider before any other of the target, in rising order. */
    final int[] firstHits = new int[RayPacket.CAPACITY];

    int firstHitCount;

    private final double[] otherDistances = new double[RayPacket.CAPACITY];
    private final Ray ray = Ray.forSight();

    /** Casts {@code count} samples at the collider that the sampler is fitted to, and returns how many hit it. */
    int cast(SolidAngleSampler sampler, Vec3 eye, int firstSample, int count, Candidate target, int collider) {
        sampler.aim(rays, eye, firstSample, count, weights);
        rays.cast(target.shape(collider), ray, distances);
        int hits = 0;
        for (int i = 0; i < count; i++) {
            firstHits[hits] = i;
            hits += RayPacket.isHit(distances[i]) ? 1 : 0;
        }
        firstHitCount = hits;
        for (int other = 0; other < target.bodyCount() && firstHitCount > 0; other++) {
            if (other != collider) {
                dropHitsBehind(target.shape(other), other < collider);
            }
        }
        return hits;
    }

    private void dropHitsBehind(Shape other, boolean winsTies) {
        rays.cast(other, ray, otherDistances);
        int kept = 0;
        for (int hit = 0; hit < firstHitCount; hit++) {
            int i = firstHits[hit];
            boolean isBehind = RayPacket.isHit(otherDistances[i])
                    && (otherDistances[i] < distances[i] || (otherDistances[i] == distances[i] && winsTies));
            if (!isBehind) {
                firstHits[kept++] = i;
            }
        }
        firstHitCount = kept;
    }
}
