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
        CLOSEST_POINT;

        /** The one shape that the method works with, if it is tied to one. */
        public Optional<VolumeType> requiredShape() {
            return switch (this) {
                case FOUR_CORNERS -> Optional.of(VolumeType.FRUSTUM);
                case CLOSEST_POINT -> Optional.of(VolumeType.SECTOR);
                case PRECISE, POINTS -> Optional.empty();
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
            .tooltip("Precise is the geometric truth; the others are cheap checks that games ship, flaws included.");
    public static final Field<Sensor, Double> FOV = SCHEMA.real(
                    "fov", "FOV", Range.above(0, 180, "°").belowMax().slider(179))
            .orElse(60.0)
            .when(s -> s.is(VolumeType.FRUSTUM))
            .tooltip("The vertical field of view, as on a Unity camera.");
    public static final Field<Sensor, Double> ASPECT = SCHEMA.real(
                    "aspect", "Aspect", Range.above(0, 1e6, "").slider(4))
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
            .when(s -> s.is(VolumeType.SECTOR))
            .tooltip("How far the sector reaches above and below the eye.");
    public static final Field<Sensor, Double> DISTANCE = SCHEMA.real("distance", "Distance", Range.LENGTH.slider(40))
            .orElse(10.0)
            .tooltip("How far it sees. The entity's scale does not change it.");
    public static final Field<Sensor, Vec3> EYE_OFFSET = SCHEMA.vector3("eyeOffset", "Eye offset", Range.COORDINATE)
            .orElse(Vec3.ZERO)
            .tooltip("Where the eye is, as a local point of the entity.");
    public static final Field<Sensor, Vec3> EYE_ROTATION = SCHEMA.vector3("eyeRotation", "Eye rotation", Range.ANGLE)
            .orElse(Vec3.ZERO)
            .tooltip("Turns the view from the entity's forward; positive X looks down.");
    public static final Field<Sensor, Double> MIN_VISIBLE = SCHEMA.real(
                    "minVisible", "Min visible", Range.from(0, 1, "").slider(1))
            .orElse(0.0)
            .when(s -> s.method().measuresFraction())
            .tooltip("The least share of a target that counts as seen. At 0, any glimpse does.");
    public static final Field<Sensor, Boolean> REQUIRE_INSIDE = SCHEMA.flag("requireInside", "Require inside")
            .orElse(false)
            .when(s -> s.method() == Method.FOUR_CORNERS)
            .tooltip("The target's bounds must be wholly inside the frustum.");
    public static final Field<Sensor, Long> MAX_CANDIDATES = SCHEMA.integer(
                    "maxCandidates", "Buffer size", Range.from(0, 1e9, ""))
            .orElse(0L)
            .when(s -> s.method() != Method.FOUR_CORNERS)
            .tooltip("The size of the game's overlap buffer; targets beyond it are dropped. 0 is no limit.");
    public static final Field<Sensor, Double> INTERVAL = SCHEMA.real("interval", "Interval", Range.SECONDS.slider(2))
            .orElse(0.0)
            .tooltip("Seconds between looks. 0 looks on every tick.");
    public static final Field<Sensor, Double> PHASE = SCHEMA.real("phase", "Phase", Range.SECONDS)
            .tooltip("Seconds before the first look. Left empty, sensors are staggered.");
    public static final Field<Sensor, Double> LOSE_DISTANCE = SCHEMA.real("loseDistance", "Lose at", Range.LENGTH)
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
                    "gain", "Gain", Range.from(0, 1e6, "/s").slider(5))
            .orElse(1.5)
            .tooltip(
                    "How much of the awareness meter a target fills each second when it is whole, near and straight ahead.");
    public static final Field<Sensor, Double> GAIN_FAR = SCHEMA.real(
                    "gainFar", "Gain far", Range.from(0, 1, "×").slider(1))
            .orElse(0.3)
            .tooltip("The share of the gain that is left at the full distance.");
    public static final Field<Sensor, Double> GAIN_EDGE = SCHEMA.real(
                    "gainEdge", "Gain at edge", Range.from(0, 1, "×").slider(1))
            .orElse(0.5)
            .tooltip("The share of the gain that is left at the side of the view.");
    public static final Field<Sensor, Double> FALLOFF = SCHEMA.real(
                    "falloff", "Falloff", Range.above(0, 100, "").slider(4))
            .orElse(1.0)
            .tooltip("The curve toward both: 1 is even, more keeps the gain high for longer, less drops it sooner.");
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
            .tooltip("The layers that it cannot see through.");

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
        return Optional.empty();
    }
}
