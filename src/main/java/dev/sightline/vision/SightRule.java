package dev.sightline.vision;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Hierarchy;
import dev.sightline.scene.Range;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.Sensor.Aim;
import dev.sightline.scene.Sensor.ClearWhen;
import dev.sightline.scene.Sensor.Endpoint;
import dev.sightline.scene.Sensor.OffsetSpace;
import dev.sightline.scene.Sensor.Origin;
import dev.sightline.scene.Sensor.RangeMode;
import dev.sightline.scene.Sensor.RayEnd;
import dev.sightline.scene.Sensor.RayMode;
import java.util.List;
import java.util.stream.IntStream;

/** The settings of a sensor with the {@code rule} method, read in advance so that a scan looks no field up. Immutable. */
public final class SightRule implements MethodTraits {
    /** A length in metres that stands for no limit. No two points of a level are so far apart. */
    static final double UNLIMITED = 4 * Range.WORLD_LIMIT;

    final RuleEntities entities;
    final OffsetSpace eyeSpace;
    final Aim aim;
    final Vec3 aimOffset;

    final RangeMode range;
    final Origin rangeFrom;
    final Endpoint rangeTo;
    final double distance;
    final double halfHeight;
    final boolean needsTrigger;
    final double nearRadius;
    final boolean nearNeedsRay;

    final Volume volume;
    final boolean testsAngle;
    final Origin angleFrom;
    final Endpoint angleTo;

    final RayMode ray;
    final Origin rayFrom;
    final RayEnd rayEnd;
    final double rayRadius;
    final ClearWhen clearWhen;
    final boolean backFaces;
    final boolean ownColliders;

    /** For each ray, the direction that +Z has after the ray's turn about the world's up axis. */
    final List<Vec3> rayTurns;

    private final double rayExtra;
    private final double fixedRayLength;

    SightRule(Sensor sensor, Volume volume, RuleEntities entities) {
        this.entities = entities;
        this.volume = volume;
        eyeSpace = sensor.get(Sensor.EYE_SPACE);
        aim = sensor.get(Sensor.AIM);
        aimOffset = sensor.get(Sensor.AIM_OFFSET);
        range = sensor.get(Sensor.RANGE);
        rangeFrom = sensor.get(Sensor.RANGE_FROM);
        rangeTo = sensor.get(Sensor.RANGE_TO);
        distance = sensor.get(Sensor.DISTANCE);
        halfHeight = sensor.getIfSet(Sensor.HALF_HEIGHT).orElse(UNLIMITED);
        needsTrigger = range == RangeMode.TRIGGER
                || !sensor.getIfSet(Sensor.TRIGGER_VOLUMES).orElse(List.of()).isEmpty();
        nearRadius = sensor.get(Sensor.NEAR_RADIUS);
        nearNeedsRay = sensor.get(Sensor.NEAR_NEEDS_RAY);
        testsAngle = Sensor.ANGLE_FROM.appliesTo(sensor);
        angleFrom = sensor.get(Sensor.ANGLE_FROM);
        angleTo = sensor.get(Sensor.ANGLE_TO);
        ray = sensor.get(Sensor.RAY);
        rayFrom = sensor.get(Sensor.RAY_FROM);
        rayEnd = range == RangeMode.RAY ? RayEnd.DISTANCE : sensor.get(Sensor.RAY_END);
        rayExtra = sensor.get(Sensor.RAY_EXTRA);
        fixedRayLength = sensor.get(Sensor.RAY_LENGTH);
        rayRadius = ray == RayMode.NONE ? 0 : sensor.get(Sensor.RAY_RADIUS);
        clearWhen = sensor.get(Sensor.CLEAR_WHEN);
        backFaces = sensor.get(Sensor.BACK_FACES);
        ownColliders = sensor.get(Sensor.OWN_COLLIDERS);
        int count = ray == RayMode.FAN ? Math.toIntExact(sensor.get(Sensor.RAY_COUNT)) : 1;
        rayTurns = IntStream.range(0, count)
                .mapToObj(i -> Degrees.heading(count == 1 ? 0 : volume.horizontalAngle() * (i / (count - 1.0) - 0.5)))
                .toList();
    }

    /** Whether the range is a distance that is measured to the target. */
    public boolean measuresRange() {
        return range == RangeMode.POINT || range == RangeMode.FLAT || range == RangeMode.SURFACE;
    }

    /** Whether the angle is tested on the target. A fan's is not, and nor is one of 360°. */
    public boolean testsAngle() {
        return testsAngle;
    }

    /** Whether the target must touch one of {@link SensorView#triggerVolumes()}. */
    public boolean needsTrigger() {
        return needsTrigger;
    }

    /** Whether a ray must hit the target, as opposed to only finding nothing in its way. */
    public boolean needsHit() {
        return castsRay() && (clearWhen == ClearWhen.TARGET_FIRST || clearWhen == ClearWhen.BEFORE_BLOCKERS);
    }

    boolean castsRay() {
        return ray != RayMode.NONE;
    }

    /** The length of a ray whose aim point is this many metres away. */
    public double rayLength(double toAim) {
        return switch (rayEnd) {
            case AIM -> Math.max(0, toAim + rayExtra);
            case DISTANCE -> Math.max(0, distance + rayExtra);
            case FIXED -> fixedRayLength;
            case UNLIMITED -> UNLIMITED;
        };
    }

    /** How far along the ray the target must be hit, if darkness shortens the distance to this range. */
    double hitLimitAt(double shortened) {
        return rayEnd == RayEnd.DISTANCE && needsHit() ? shortened + rayExtra : Double.POSITIVE_INFINITY;
    }

    /** Whether the ray ends exactly at the aim point, which often lies on a surface. */
    boolean endsAtAim() {
        return rayEnd == RayEnd.AIM && rayExtra == 0;
    }

    /** The directions of the rays that do not depend on the target: a fan's, or the one straight ahead. */
    public List<Vec3> fixedDirections(Vec3 facing) {
        return ray != RayMode.AHEAD && ray != RayMode.FAN
                ? List.of()
                : rayTurns.stream()
                        .map(turn -> new Vec3(turnedX(facing, turn), facing.y(), turnedZ(facing, turn)))
                        .toList();
    }

    static double turnedX(Vec3 facing, Vec3 turn) {
        return facing.x() * turn.z() + facing.z() * turn.x();
    }

    static double turnedZ(Vec3 facing, Vec3 turn) {
        return facing.z() * turn.z() - facing.x() * turn.x();
    }

    /** The first of the aim entities that is the target or a descendant of it, or else the target. */
    int aimEntityOf(int target, Hierarchy hierarchy) {
        List<Integer> listed = entities.aim();
        for (int i = 0; i < listed.size(); i++) {
            if (hierarchy.isInSubtree(listed.get(i), target)) {
                return listed.get(i);
            }
        }
        return target;
    }

    boolean excludes(int entity) {
        List<Integer> excluded = entities.excluded();
        for (int i = 0; i < excluded.size(); i++) {
            if (excluded.get(i) == entity) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Reach reachOf(SensorView view) {
        return new RuleReach(view, this);
    }

    @Override
    public Sensor preciseReference(SensorView view) {
        return RuleReference.of(view, this);
    }

    @Override
    public boolean isExact() {
        return false;
    }

    @Override
    public boolean sharesRaysAmongTargets() {
        return false;
    }

    @Override
    public boolean usesPivots() {
        return true;
    }

    @Override
    public List<Integer> aimEntities() {
        return entities.aim();
    }
}
