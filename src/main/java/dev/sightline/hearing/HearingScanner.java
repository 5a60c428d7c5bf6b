package dev.sightline.hearing;

import dev.sightline.geometry.Vec3;
import dev.sightline.hearing.HearingVerdict.Reason;
import dev.sightline.hearing.HearingVerdict.Walk;
import dev.sightline.hearing.HearingVerdict.Wall;
import dev.sightline.nav.GridTimeline;
import dev.sightline.world.DoorStates;
import dev.sightline.world.World;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Decides whether a listener hears a noise. Each wall on the straight line cuts the noise's radius by a factor. If that
 * leaves too little, the noise may still come round corners, by a walk that is no longer than the whole radius. It holds
 * scratch space and uses the grid's, so it belongs to the grid's thread.
 */
public final class HearingScanner {
    /** A noise at exactly its radius is heard, despite rounding. */
    private static final double TOLERANCE = 1e-9;

    private final Optional<GridTimeline> gridTimeline;
    private final WallFinder walls = new WallFinder();
    private final WalkFinder walks = new WalkFinder(walls);

    public HearingScanner(Optional<GridTimeline> gridTimeline) {
        this.gridTimeline = gridTimeline;
    }

    /** Whether the noise would be heard if nothing were in the way. If not, {@link #judge} need not be asked. */
    public static boolean isInRange(Listener listener, Vec3 ear, Noise noise) {
        return carries(noise.radius() * listener.sensitivity(), ear.distance(noise.position()));
    }

    private static boolean carries(double radius, double distance) {
        return radius > 0 && distance <= radius + TOLERANCE;
    }

    /** Each set of open doors needs a grid of its own, so those that no walk could get to are left shut. */
    private static Set<Integer> openDoorsWithin(double radius, Vec3 point, World world) {
        DoorStates doors = world.doors();
        return doors.open().stream()
                .filter(door -> doors.collidersOf(door).stream()
                        .anyMatch(body -> body.bounds()
                                        .distanceTo(point.x(), body.bounds().minY(), point.z())
                                <= radius))
                .collect(Collectors.toUnmodifiableSet());
    }

    /**
     * The verdict for an ear at any place. The caller leaves out what the listener does not {@link Listener#listensTo
     * listen to}.
     */
    public HearingVerdict judge(World world, int tick, Listener listener, Vec3 ear, Noise noise) {
        double radius = noise.radius() * listener.sensitivity();
        if (!isInRange(listener, ear, noise)) {
            return new HearingVerdict(
                    listener.entity(), ear, noise, Reason.TOO_FAR, radius, List.of(), radius, Optional.empty());
        }
        List<Wall> crossed = List.copyOf(walls.between(world, noise.position(), ear, listener, noise.source()));
        double muffled = radius * StrictMath.pow(listener.muffle(), crossed.size());
        if (carries(muffled, ear.distance(noise.position()))) {
            return new HearingVerdict(
                    listener.entity(), ear, noise, Reason.HEARD, radius, crossed, muffled, Optional.empty());
        }
        Optional<Walk> walk = gridTimeline.flatMap(grids -> walks.find(
                world,
                grids.pathfinderWithOpen(tick, openDoorsWithin(radius, noise.position(), world)),
                listener,
                ear,
                noise,
                radius));
        boolean comesRound =
                walk.filter(found -> carries(radius, found.length())).isPresent();
        return new HearingVerdict(
                listener.entity(),
                ear,
                noise,
                comesRound ? Reason.HEARD_ROUND_CORNERS : Reason.MUFFLED,
                radius,
                crossed,
                muffled,
                walk);
    }
}
