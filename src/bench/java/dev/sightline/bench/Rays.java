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
    static final double GRAZE = 0.001;

    private static final int NUMBERS = 7;

    /** One ray; its direction is of unit length. */
    public record Line(Vec3 from, Vec3 direction, double length) {}

    private final List<Line> lines;
    private final double[] numbers;
    private final PxVec3[] origins;
    private final PxVec3[] directions;
    private final float[] lengths;
    private final Ray ray = new Ray().anyHitWillDo(true);
    private final Raycaster raycaster = new Raycaster();
    private final PxQueryFilterData anyHit;
    private final int mask;

    Rays(List<Line> lines, int mask) {
        this.lines = lines;
        this.mask = mask;
        anyHit = PhysXWorld.filter(mask, PxQueryFlagEnum.eSTATIC, PxQueryFlagEnum.eANY_HIT);
        numbers = lines.stream()
                .flatMapToDouble(line -> DoubleStream.of(
                        line.from().x(),
                        line.from().y(),
                        line.from().z(),
                        line.direction().x(),
                        line.direction().y(),
                        line.direction().z(),
                        line.length()))
                .toArray();
        origins = new PxVec3[lines.size()];
        directions = new PxVec3[lines.size()];
        lengths = new float[lines.size()];
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            origins[i] =
                    i > 0 && line.from().equals(lines.get(i - 1).from()) ? origins[i - 1] : PhysX.vector(line.from());
            directions[i] = PhysX.vector(line.direction());
            lengths[i] = (float) line.length();
        }
    }

    int count() {
        return lengths.length;
    }

    private boolean isBlocked(int index, World world) {
        int at = NUMBERS * index;
        ray.set(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3], numbers[at + 4], numbers[at + 5]);
        return raycaster.cast(world, ray, numbers[at + 6], mask, body -> true) != Ray.MISS;
    }

    int blockedIn(World world) {
        int blocked = 0;
        for (int i = 0; i < lengths.length; i++) {
            blocked += isBlocked(i, world) ? 1 : 0;
        }
        return blocked;
    }

    int blockedIn(PhysXWorld peer) {
        int blocked = 0;
        for (int i = 0; i < lengths.length; i++) {
            blocked += peer.hitsAny(origins[i], directions[i], lengths[i], anyHit) ? 1 : 0;
        }
        return blocked;
    }

    /** Throws unless both sides agree on every non-grazing ray. Returns the number of grazing rays that differ. */
    int requireAgreement(World world, PhysXWorld peer) {
        int grazing = 0;
        for (int i = 0; i < lengths.length; i++) {
            boolean theirs = peer.hitsAny(origins[i], directions[i], lengths[i], anyHit);
            if (theirs != isBlocked(i, world)) {
                Reading.require(
                        nudged(lines.get(i)).anyMatch(near -> theirs == (cast(world, near, mask) != Ray.MISS)),
                        "PhysX disagrees on " + lines.get(i));
                grazing++;
            }
        }
        return grazing;
    }

    static double cast(World world, Line line, int mask) {
        return new Raycaster()
                .cast(world, new Ray().set(line.from(), line.direction()), line.length(), mask, body -> true);
    }

    /** Copies of the ray, each offset by the grazing tolerance in one of 26 directions. */
    static Stream<Line> nudged(Line line) {
        return IntStream.range(0, 27).filter(way -> way != 13).mapToObj(way -> {
            int across = way % 3 - 1;
            int up = way / 3 % 3 - 1;
            int ahead = way / 9 - 1;
            return new Line(
                    line.from().along(new Vec3(across, up, ahead).unit(), GRAZE), line.direction(), line.length());
        });
    }
}
