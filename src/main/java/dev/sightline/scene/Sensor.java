package dev.sightline.scene;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.ValueType.TextKind;
import dev.sightline.text.Numbers;
import java.util.List;
import java.util.Optional;

/** A vision sensor's settings. Its volume defines where it can see, and its method defines how visibility is tested. */
public final class Sensor extends Part<Sensor> {
    public enum VolumeType {
        FRUSTUM,
        SECTOR,
        CONE
    }

    public enum AspectMode {
        CAMERA,
        ANGLE
    }

    public enum Method {
        PRECISE,
        POINTS,
        FOUR_CORNERS,
        CLOSEST_POINT,
        RULE;

        /** The one shape that the method works with, if it is tied to one. */
        public Optional<VolumeType> requiredShape() {
            return switch (this) {
                case FOUR_CORNERS -> Optional.of(VolumeType.FRUSTUM);
                case CLOSEST_POINT -> Optional.of(VolumeType.SECTOR);
                case PRECISE, POINTS, RULE -> Optional.empty();
            };
        }

        public boolean supports(VolumeType shape) {
            return requiredShape().orElse(shape) == shape;
        }

        /** Whether it measures the visible fraction of the target, as opposed to only seen or hidden. */
        public boolean measuresFraction() {
            return this == PRECISE || this == POINTS;
        }
    }

    /** How a rule measures its range. */
    public enum RangeMode {
        /** The distance between two points. */
        POINT,
        /** The same, in XZ only. */
        FLAT,
        /** The distance to the nearest of the target's colliders, as an overlap sphere has it. */
        SURFACE,
        /** Only the length of the ray limits the range. */
        RAY,
        /** Only touching one of the trigger volumes limits the range. */
        TRIGGER,
        NONE
    }

    /** The point of the guard at which a part of a rule starts. */
    public enum Origin {
        EYE,
        PIVOT
    }

    /** The point of the target at which a part of a rule ends. */
    public enum Endpoint {
        AIM,
        PIVOT
    }

    /** The axes in which the eye offset is given. */
    public enum OffsetSpace {
        /** It turns and scales with the entity. */
        LOCAL,
        /** It turns with the entity, but does not scale. */
        UNSCALED,
        WORLD
    }

    public enum Aim {
        PIVOT,
        TRANSFORM,
        BOUNDS_CENTER,
        NEAREST_POINT
    }

    public enum RayMode {
        /** Toward the aim point. */
        AIMED,
        /** Parallel to the line from the guard's pivot to the target's. */
        PARALLEL,
        /** Toward the aim point in XZ, at the height at which it starts. */
        LEVEL,
        AHEAD,
        /** Several rays, spread evenly from edge to edge of the angle. */
        FAN,
        NONE
    }

    public enum RayEnd {
        AIM,
        DISTANCE,
        FIXED,
        UNLIMITED
    }

    /** What a ray must do for the target to be seen. */
    public enum ClearWhen {
        /** It hits nothing on the block mask, not even the target. */
        NOTHING_HIT,
        /** Its first hit on the block mask is the target, which must therefore be on that mask. */
        TARGET_FIRST,
        /** It hits nothing on the block mask, or its first hit is the target. */
        TARGET_OR_NOTHING,
        /** It hits the target, whatever its layer, before anything else on the block mask. */
        BEFORE_BLOCKERS
    }

    public static final Schema<Sensor> SCHEMA = new Schema<>("sensor", Sensor::new);
    public static final Field<Sensor, String> ID =
            SCHEMA.text("id", "Id", TextKind.PLAIN).required().tooltip("Unique on its entity.");
    public static final Field<Sensor, String> PRESET = SCHEMA.text("preset", "Guard type", TextKind.PRESET)
            .tooltip("Shared settings. Whatever this sensor does not set itself comes from there.");
    public static final Field<Sensor, Boolean> ENABLED =
            SCHEMA.flag("enabled", "Enabled").orElse(true).tooltip("A disabled sensor sees nothing.");
    public static final Field<Sensor, VolumeType> SHAPE = SCHEMA.choice("shape", "Shape", VolumeType.class)
            .orElse(VolumeType.FRUSTUM)
            .tooltip("Where it can see: a camera's frustum, a flat sector or a round cone.");
    public static final Field<Sensor, Method> METHOD = SCHEMA.choice("method", "Method", Method.class)
            .orElse(Method.PRECISE)
            .since(2, Method.RULE)
            .tooltip("Precise is the geometric truth; the others are cheap checks that games ship, flaws included.");
    public static final Field<Sensor, Double> FOV = SCHEMA.real(
                    "fov", "FOV", Range.above(0, 180, "°").belowMax().slider(179))
            .orElse(60.0)
            .when(s -> s.is(VolumeType.FRUSTUM))
            .tooltip("The vertical field of view, as on a Unity camera.");
    public static final Field<Sensor, Double> ASPECT = SCHEMA.real(
                    "aspect", "Aspect", Range.above(0, 1e6, "").slider(4).shownAs(": 1"))
            .orElse(1.7778)
            .when(s -> s.is(VolumeType.FRUSTUM))
            .tooltip("Width over height.");
    public static final Field<Sensor, AspectMode> ASPECT_MODE = SCHEMA.choice(
                    "aspectMode", "Aspect mode", AspectMode.class)
            .orElse(AspectMode.CAMERA)
            .when(s -> s.is(VolumeType.FRUSTUM))
            .tooltip(
                    "Camera multiplies the far face's width by the aspect; Angle multiplies the angle, as some games do.");
    public static final Field<Sensor, Double> ANGLE = SCHEMA.real(
                    "angle", "Angle", Range.from(0, 360, "°").slider(360))
            .orElse(90.0)
            .when(s -> !s.is(VolumeType.FRUSTUM))
            .tooltip("The full angle, from edge to edge.");
    public static final Field<Sensor, Double> HALF_HEIGHT = SCHEMA.real(
                    "halfHeight", "Half height", Range.LENGTH.slider(5))
            .orElse(2.0)
            .optionalWhen(Sensor::isRule)
            .when(s -> s.is(VolumeType.SECTOR) || s.isRule())
            .tooltip("How far it sees above and below the eye. A rule that leaves it empty has no such limit.");
    public static final Field<Sensor, Double> DISTANCE = SCHEMA.real("distance", "Distance", Range.LENGTH.slider(40))
            .orElse(10.0)
            .when(RuleUsage::usesDistance)
            .tooltip("How far it sees. The entity's scale does not change it.");
    public static final Field<Sensor, Vec3> EYE_OFFSET = SCHEMA.vector3("eyeOffset", "Eye offset", Range.COORDINATE)
            .orElse(Vec3.ZERO)
            .when(s -> !s.isRule() || RuleUsage.usesEye(s))
            .tooltip("Where the eye is, as a local point of the entity.");
    public static final Field<Sensor, Vec3> EYE_ROTATION = SCHEMA.vector3("eyeRotation", "Eye rotation", Range.ANGLE)
            .orElse(Vec3.ZERO)
            .tooltip("Turns the view from the entity's forward; positive X looks down.");
    public static final Field<Sensor, Double> MIN_VISIBLE = SCHEMA.real(
                    "minVisible", "Min visible", Range.from(0, 1, "").slider(1).shownAsPercent())
            .orElse(0.0)
            .when(s -> s.method().measuresFraction())
            .tooltip("The least share of a target that counts as seen. At 0, any glimpse does.");
    public static final Field<Sensor, Boolean> REQUIRE_INSIDE = SCHEMA.flag("requireInside", "Require inside")
            .orElse(false)
            .when(s -> s.method() == Method.FOUR_CORNERS)
            .tooltip("The target's bounds must be wholly inside the frustum.");
    public static final Field<Sensor, Long> MAX_CANDIDATES = SCHEMA.integer(
                    "maxCandidates", "Buffer size", Range.from(0, 1e9, "").shownAs("colliders"))
            .orElse(0L)
            .when(s -> s.method() != Method.FOUR_CORNERS)
            .tooltip("The size of the game's overlap buffer; targets beyond it are dropped. 0 is no limit.");
    public static final Field<Sensor, Double> INTERVAL = SCHEMA.real("interval", "Interval", Range.SECONDS.slider(2))
            .orElse(0.0)
            .tooltip("Seconds between looks. 0 looks on every tick.");
    public static final Field<Sensor, Double> PHASE = SCHEMA.real("phase", "Phase", Range.SECONDS)
            .tooltip("Seconds before the first look. Left empty, sensors are staggered.");
    public static final Field<Sensor, Double> LOSE_DISTANCE = SCHEMA.real("loseDistance", "Lose at", Range.LENGTH)
            .when(RuleUsage::usesDistance)
            .tooltip("A longer distance for a target that is seen already, so that the edge does not flicker.");
    public static final Field<Sensor, Double> SWEEP = SCHEMA.real(
                    "sweep", "Sweep", Range.from(0, 360, "°").slider(180))
            .orElse(0.0)
            .tooltip("The full angle through which the view swings from side to side.");
    public static final Field<Sensor, Double> SWEEP_PERIOD = SCHEMA.real(
                    "sweepPeriod", "Sweep period", Range.above(0, 1e9, "s").slider(20))
            .orElse(6.0)
            .tooltip("Seconds for a swing to the right, to the left and back.");
    public static final Field<Sensor, Double> GAIN = SCHEMA.real(
                    "gain", "Gain", Range.from(0, 1e6, "/s").slider(5).shownAsPercent())
            .orElse(1.5)
            .tooltip(
                    "How much of the awareness meter a target fills each second when it is whole, near and straight ahead.");
    public static final Field<Sensor, Double> GAIN_FAR = SCHEMA.real(
                    "gainFar", "Gain far", Range.from(0, 1, "×").slider(1))
            .orElse(0.3)
            .when(RuleUsage::fadesWithDistance)
            .tooltip("The share of the gain that is left at the full distance.");
    public static final Field<Sensor, Double> GAIN_EDGE = SCHEMA.real(
                    "gainEdge", "Gain at edge", Range.from(0, 1, "×").slider(1))
            .orElse(0.5)
            .tooltip("The share of the gain that is left at the side of the view.");
    public static final Field<Sensor, Double> FALLOFF = SCHEMA.real(
                    "falloff", "Falloff", Range.above(0, 100, "").slider(4).shownAs("exp."))
            .orElse(1.0)
            .tooltip("The curve toward both: 1 is even, more keeps the gain high for longer, less drops it sooner.");
    public static final Field<Sensor, Double> DARK_SIGHT = SCHEMA.real(
                    "darkSight", "Dark sight", Range.from(0, 1, "×").slider(1))
            .orElse(1.0)
            .since(2)
            .when(RuleUsage::isLimitedByDistance)
            .tooltip("The fraction of the distance that is left in full darkness. At 1, light does not matter.");
    public static final Field<Sensor, Double> REVEAL_WITHIN = SCHEMA.real(
                    "revealWithin",
                    "Reveal within",
                    Range.from(0, Range.WORLD_LIMIT, "m").slider(6))
            .orElse(1.5)
            .since(2)
            .tooltip("A hiding place does not conceal a target that is this near to the eye.");
    public static final Field<Sensor, String> OWNER = SCHEMA.text("owner", "Owner", TextKind.ENTITY)
            .tooltip("That entity and its descendants are never seen and never block.");
    public static final Field<Sensor, Boolean> TRIGGERS = SCHEMA.flag("triggers", "Hit triggers")
            .orElse(false)
            .tooltip("Whether trigger colliders count, as targets and as blockers.");
    public static final Field<Sensor, List<String>> TARGETS = SCHEMA.field(
                    "targets", "Only targets", ValueType.ListOf.of(new ValueType.Text(TextKind.LOOSE_ENTITY)))
            .tooltip("Entities to look for instead of layers, each with its descendants as one body.");
    public static final Field<Sensor, List<String>> TARGET_MASK = SCHEMA.mask("targetMask", "Sees")
            .orElse(List.of())
            .tooltip("The layers that it looks for, unless it has a list of targets.");
    public static final Field<Sensor, List<String>> BLOCK_MASK = SCHEMA.mask("blockMask", "Blocked by")
            .orElse(List.of(Scene.EVERY_LAYER))
            .when(s -> !s.isRule() || RuleUsage.castsRay(s))
            .tooltip("The layers that it cannot see through.");
    public static final Field<Sensor, RangeMode> RANGE = SCHEMA.choice("range", "Range", RangeMode.class)
            .orElse(RangeMode.POINT)
            .when(Sensor::isRule)
            .since(2)
            .tooltip("How the distance is measured.");
    public static final Field<Sensor, Origin> RANGE_FROM = SCHEMA.choice("rangeFrom", "Range from", Origin.class)
            .orElse(Origin.EYE)
            .since(2)
            .when(RuleUsage::usesRangeOrigin)
            .tooltip("The point of the guard from which the range is measured.");
    public static final Field<Sensor, Endpoint> RANGE_TO = SCHEMA.choice("rangeTo", "Range to", Endpoint.class)
            .orElse(Endpoint.AIM)
            .since(2)
            .when(RuleUsage::usesRangePoint)
            .tooltip("The point of the target to which the range is measured.");
    public static final Field<Sensor, List<String>> TRIGGER_VOLUMES = entities("triggerVolumes", "Trigger volumes")
            .when(Sensor::isRule)
            .since(2)
            .tooltip("Entities with a collider. The target must touch one of them.");
    public static final Field<Sensor, Origin> ANGLE_FROM = SCHEMA.choice("angleFrom", "Angle from", Origin.class)
            .orElse(Origin.EYE)
            .since(2)
            .when(RuleUsage::testsAngle)
            .tooltip("The point of the guard at which the angle is taken.");
    public static final Field<Sensor, Endpoint> ANGLE_TO = SCHEMA.choice("angleTo", "Angle to", Endpoint.class)
            .orElse(Endpoint.AIM)
            .since(2)
            .when(RuleUsage::testsAngle)
            .tooltip("The point of the target that must be within the angle.");
    public static final Field<Sensor, Double> NEAR_RADIUS = SCHEMA.real(
                    "nearRadius",
                    "All round",
                    Range.from(0, Range.WORLD_LIMIT, "m").slider(10))
            .orElse(0.0)
            .when(Sensor::isRule)
            .since(2)
            .tooltip("Within this distance the target is noticed at any angle.");
    public static final Field<Sensor, Boolean> NEAR_NEEDS_RAY = SCHEMA.flag("nearNeedsRay", "All round needs the ray")
            .orElse(false)
            .since(2)
            .when(s -> RuleUsage.castsRay(s) && RuleUsage.hasNearRadius(s))
            .tooltip("Whether the ray must be clear within that distance too. Otherwise walls do not matter there.");
    public static final Field<Sensor, String> EYE_ENTITY = SCHEMA.text("eyeEntity", "Eye on", TextKind.LOOSE_ENTITY)
            .since(2)
            .when(RuleUsage::usesEye)
            .tooltip("The entity from which the eye offset is measured. Left empty, the sensor's own.");
    public static final Field<Sensor, OffsetSpace> EYE_SPACE = SCHEMA.choice(
                    "eyeSpace", "Offset axes", OffsetSpace.class)
            .orElse(OffsetSpace.LOCAL)
            .since(2)
            .when(s -> RuleUsage.usesEye(s) && !s.get(EYE_OFFSET).equals(Vec3.ZERO))
            .tooltip("Whether the eye offset turns and scales with the entity, only turns, or does neither.");
    public static final Field<Sensor, String> PIVOT_ENTITY = SCHEMA.text("pivotEntity", "Pivot", TextKind.LOOSE_ENTITY)
            .since(2)
            .when(RuleUsage::usesPivot)
            .tooltip("The entity whose position is the guard's pivot. Left empty, the sensor's own.");
    public static final Field<Sensor, Aim> AIM = SCHEMA.choice("aim", "Aim at", Aim.class)
            .orElse(Aim.PIVOT)
            .since(2)
            .when(RuleUsage::usesAim)
            .tooltip("The point of the target that the guard looks at.");
    public static final Field<Sensor, List<String>> AIM_ENTITIES = entities("aimEntities", "Aim transforms")
            .since(2)
            .when(s -> RuleUsage.usesAim(s) && s.get(AIM) != Aim.PIVOT)
            .tooltip("The first of these within a target gives its aim point, or the collider for that point.");
    public static final Field<Sensor, Vec3> AIM_OFFSET = SCHEMA.vector3("aimOffset", "Aim offset", Range.COORDINATE)
            .orElse(Vec3.ZERO)
            .since(2)
            .when(RuleUsage::usesAim)
            .tooltip("Added to the aim point, in the world's axes. No scale changes it.");
    public static final Field<Sensor, RayMode> RAY = SCHEMA.choice("ray", "Ray", RayMode.class)
            .orElse(RayMode.AIMED)
            .when(Sensor::isRule)
            .since(2)
            .tooltip("Where the ray points.");
    public static final Field<Sensor, Origin> RAY_FROM = SCHEMA.choice("rayFrom", "Ray from", Origin.class)
            .orElse(Origin.EYE)
            .since(2)
            .when(RuleUsage::castsRay)
            .tooltip("The point of the guard at which the ray starts.");
    public static final Field<Sensor, RayEnd> RAY_END = SCHEMA.choice("rayEnd", "Ray ends at", RayEnd.class)
            .orElse(RayEnd.AIM)
            .since(2)
            .when(s -> RuleUsage.castsRay(s) && s.get(RANGE) != RangeMode.RAY)
            .tooltip("How long the ray is: to the aim point, as long as the distance, a fixed length, or endless.");
    public static final Field<Sensor, Double> RAY_LENGTH = SCHEMA.real("rayLength", "Ray length", Range.LENGTH)
            .orElse(10.0)
            .since(2)
            .when(s -> RuleUsage.rayEndsAt(s, RayEnd.FIXED))
            .tooltip("The length of a ray that does not follow the distance.");
    public static final Field<Sensor, Double> RAY_EXTRA = SCHEMA.real("rayExtra", "Ray extra", Range.COORDINATE)
            .orElse(0.0)
            .since(2)
            .when(s -> RuleUsage.rayEndsAt(s, RayEnd.AIM) || RuleUsage.rayEndsAt(s, RayEnd.DISTANCE))
            .tooltip("Added to the length of a ray that ends at the aim point or the distance. It may be negative.");
    public static final Field<Sensor, Double> RAY_RADIUS = SCHEMA.real(
                    "rayRadius",
                    "Sphere radius",
                    Range.from(0, Range.WORLD_LIMIT, "m").slider(3))
            .orElse(0.0)
            .since(2)
            .when(RuleUsage::castsRay)
            .tooltip("Above 0, a sphere of this radius is swept along the ray.");
    public static final Field<Sensor, Long> RAY_COUNT = SCHEMA.integer(
                    "rayCount", "Rays", Range.from(1, 4096, "").shownAs("rays"))
            .orElse(11L)
            .since(2)
            .when(s -> s.isRule() && s.get(RAY) == RayMode.FAN)
            .tooltip("How many rays the fan has.");
    public static final Field<Sensor, ClearWhen> CLEAR_WHEN = SCHEMA.choice("clearWhen", "Clear when", ClearWhen.class)
            .orElse(ClearWhen.TARGET_OR_NOTHING)
            .since(2)
            .when(RuleUsage::castsRay)
            .tooltip("What the ray must do for the target to be seen.");
    public static final Field<Sensor, Boolean> BACK_FACES = SCHEMA.flag("backFaces", "Hit back faces")
            .orElse(true)
            .since(2)
            .when(RuleUsage::castsRay)
            .tooltip("Whether a mesh blocks a ray from behind. In Unity it usually does not.");
    public static final Field<Sensor, Boolean> OWN_COLLIDERS = SCHEMA.flag("ownColliders", "Own colliders block")
            .orElse(false)
            .since(2)
            .when(RuleUsage::castsRay)
            .tooltip("Whether the guard's own colliders stop its ray, except those that the ray starts in.");
    public static final Field<Sensor, List<String>> EXCLUDED_COLLIDERS = entities("excludedColliders", "Not the target")
            .when(Sensor::isRule)
            .since(2)
            .tooltip("Colliders within a target that the game does not take for it. They block like any others.");

    private static Field.Builder<Sensor, List<String>> entities(String key, String label) {
        return SCHEMA.field(key, label, ValueType.ListOf.of(new ValueType.Text(TextKind.LOOSE_ENTITY)));
    }

    /** The fields that only a rule uses. They are declared last. */
    public static List<Field<Sensor, ?>> ruleFields() {
        List<Field<Sensor, ?>> fields = SCHEMA.fields();
        return fields.subList(fields.indexOf(RANGE), fields.size());
    }

    private Sensor(FieldValues values) {
        super(values);
    }

    public static Sensor of(String id) {
        return SCHEMA.blank().with(ID, id);
    }

    @Override
    public Schema<Sensor> schema() {
        return SCHEMA;
    }

    public String id() {
        return get(ID);
    }

    public Method method() {
        return get(METHOD);
    }

    public boolean isRule() {
        return method() == Method.RULE;
    }

    public boolean is(VolumeType shape) {
        return get(SHAPE) == shape;
    }

    @Override
    public Optional<ValidationError> conflict() {
        if (has(PRESET) && !hasBase()) {
            // The sensor is not linked to its preset yet, so its inherited values are unknown.
            return Optional.empty();
        }
        if (!method().supports(get(SHAPE))) {
            return Optional.of(new ValidationError(
                    METHOD,
                    "\"method\" is \"%s\", which needs the \"shape\" \"%s\", not \"%s\""
                            .formatted(
                                    ValueType.Choice.keyword(method()),
                                    ValueType.Choice.keyword(
                                            method().requiredShape().orElseThrow()),
                                    ValueType.Choice.keyword(get(SHAPE)))));
        }
        if (is(VolumeType.FRUSTUM) && get(ASPECT_MODE) == AspectMode.ANGLE && get(FOV) * get(ASPECT) >= 180) {
            return Optional.of(new ValidationError(
                    ASPECT_MODE,
                    "with \"aspectMode\" \"angle\", \"fov\" %s times \"aspect\" %s must stay below 180° (90° to each side)"
                            .formatted(Numbers.exact(get(FOV)), Numbers.exact(get(ASPECT)))));
        }
        if (isRule() && get(RANGE) == RangeMode.RAY && get(RAY) == RayMode.NONE) {
            return Optional.of(
                    new ValidationError(RANGE, "\"range\" is \"ray\", which needs a ray, but \"ray\" is \"none\""));
        }
        return Optional.empty();
    }
}
