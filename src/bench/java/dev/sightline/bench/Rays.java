package dev.sightline.bench;

import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import physx.common.PxVec3;
import physx.physics.PxQueryFilterData;
import physx.physics.PxQueryFlagEnum;

/** A batch of rays, converted beforehand for both Sightline and PhysX so that the conversion is not timed. */
public final class Rays {
    /** A hit counts as grazing if it appears or disappears when the ray moves by this many metres. */
    static final double GRAZE_TOLERANCE = 0.001;

    private static final int STRIDE = 7;

    /** One ray; its direction is of unit length. */
    public record Segment(Vec3 from, Vec3 direction, double length) {}

    private final List<Segment> segments;
    private final double[] packed;
    private final PxVec3[] origins;
    private final PxVec3[] directions;
    private final float[] lengths;
    private final Ray ray = new Ray().anyHit(true);
    private final Raycaster raycaster = new Raycaster();
    private final PxQueryFilterData anyHit;
    private final int mask;

    Rays(List<Segment> segments, int mask) {
        this.segments = segments;
        this.mask = mask;
        anyHit = PhysXWorld.filter(mask, PxQueryFlagEnum.eSTATIC, PxQueryFlagEnum.eANY_HIT);
        packed = segments.stream()
                .flatMapToDouble(segment -> DoubleStream.of(
                        segment.from().x(),
                        segment.from().y(),
                        segment.from().z(),
                        segment.direction().x(),
                        segment.direction().y(),
                        segment.direction().z(),
                        segment.length()))
                .toArray();
        origins = new PxVec3[segments.size()];
        directions = new PxVec3[segments.size()];
        lengths = new float[segments.size()];
        for (int i = 0; i < segments.size(); i++) {
            Segment segment = segments.get(i);
            origins[i] = i > 0 && segment.from().equals(segments.get(i - 1).from())
                    ? origins[i - 1]
                    : PhysX.vector(segment.from());
            directions[i] = PhysX.vector(segment.direction());
            lengths[i] = (float) segment.length();
        }
    }

    int count() {
        return lengths.length;
    }

    private boolean isBlocked(int index, World world) {
        int offset = STRIDE * index;
        ray.set(
                packed[offset],
                packed[offset + 1],
                packed[offset + 2],
                packed[offset + 3],
                packed[offset + 4],
                packed[offset + 5]);
        return raycaster.cast(world, ray, packed[offset + 6], mask, body -> true) != Ray.MISS;
    }

    int countBlocked(World world) {
        int blocked = 0;
        for (int i = 0; i < lengths.length; i++) {
            blocked += isBlocked(i, world) ? 1 : 0;
        }
        return blocked;
    }

    int countBlocked(PhysXWorld physX) {
        int blocked = 0;
        for (int i = 0; i < lengths.length; i++) {
            blocked += physX.hitsAny(origins[i], directions[i], lengths[i], anyHit) ? 1 : 0;
        }
        return blocked;
    }

    /** Throws unless both sides agree on every non-grazing ray. Returns the number of grazing rays that differ. */
    int requireAgreement(World world, PhysXWorld physX) {
        int grazing = 0;
        for (int i = 0; i < lengths.length; i++) {
            boolean theirs = physX.hitsAny(origins[i], directions[i], lengths[i], anyHit);
            if (theirs != isBlocked(i, world)) {
                ResultRow.require(
                        nudged(segments.get(i)).anyMatch(near -> theirs == (cast(world, near, mask) != Ray.MISS)),
                        "PhysX disagrees on " + segments.get(i));
                grazing++;
            }
        }
        return grazing;
    }

    static double cast(World world, Segment segment, int mask) {
        return new Raycaster()
                .cast(world, new Ray().set(segment.from(), segment.direction()), segment.length(), mask, body -> true);
    }

    /** Copies of the ray, each offset by the grazing tolerance in one of 26 directions. */
    static Stream<Segment> nudged(Segment segment) {
        return IntStream.range(0, 27).filter(neighbour -> neighbour != 13).mapToObj(neighbour -> {
            int across = neighbour % 3 - 1;
            int up = neighbour / 3 % 3 - 1;
            int ahead = neighbour / 9 - 1;
            return new Segment(
                    segment.from().plusScaled(new Vec3(across, up, ahead).normalised(), GRAZE_TOLERANCE),
                    segment.direction(),
                    segment.length());
        });
    }
}
