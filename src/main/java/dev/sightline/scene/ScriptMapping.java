package dev.sightline.scene;

import java.util.List;
import java.util.Optional;

/**
 * Maps the fields of one Unity script to a sensor and a patrol. Each string entry either names a field of the script
 * or is a constant number.
 */
public final class ScriptMapping extends Part<ScriptMapping> {
    public static final Schema<ScriptMapping> SCHEMA = new Schema<>("script mapping", ScriptMapping::new);

    public static final Field<ScriptMapping, String> SCRIPT = textField("script", "Script")
            .required()
            .tooltip("The script's name or its guid. An entry with nothing else leaves the script out.");
    public static final Field<ScriptMapping, Sensor.VolumeType> SHAPE = SCHEMA.choice(
                    "shape", "Shape", Sensor.VolumeType.class)
            .orElse(Sensor.VolumeType.CONE)
            .tooltip("The volume that the script tests.");
    public static final Field<ScriptMapping, Sensor.Method> METHOD = SCHEMA.choice(
                    "method", "Method", Sensor.Method.class)
            .orElse(Sensor.Method.POINTS)
            .since(2, Sensor.Method.RULE)
            .tooltip("How the script decides sight. Most cast one ray, which is Points.");
    public static final Field<ScriptMapping, String> DISTANCE = textField("distance", "Distance")
            .when(script -> !script.get(ScriptMapping.RANGE_FROM_TRIGGER))
            .tooltip("The field with how far it sees.");
    public static final Field<ScriptMapping, Boolean> RANGE_FROM_TRIGGER = SCHEMA.flag(
                    "rangeFromTrigger", "Range from trigger")
            .orElse(false)
            .tooltip("A sphere trigger on the object, or on a child, gives the distance.");
    public static final Field<ScriptMapping, String> ANGLE = textField("angle", "Angle")
            .tooltip("The field with the view angle; for a frustum, the vertical one. Left empty, it sees all round.");
    public static final Field<ScriptMapping, Boolean> HALF_ANGLE = SCHEMA.flag("halfAngle", "Half angle")
            .orElse(false)
            .when(script -> script.has(ANGLE))
            .tooltip("The field runs from the middle to one edge, and not from edge to edge.");
    public static final Field<ScriptMapping, String> ASPECT = textField("aspect", "Aspect")
            .when(script -> script.get(SHAPE) == Sensor.VolumeType.FRUSTUM)
            .tooltip("The field with width over height.");
    public static final Field<ScriptMapping, Sensor.AspectMode> ASPECT_MODE = SCHEMA.choice(
                    "aspectMode", "Aspect mode", Sensor.AspectMode.class)
            .orElse(Sensor.AspectMode.CAMERA)
            .when(script -> script.get(SHAPE) == Sensor.VolumeType.FRUSTUM)
            .tooltip("Whether the aspect multiplies the far face's width, or the angle.");
    public static final Field<ScriptMapping, String> HALF_HEIGHT = textField("halfHeight", "Half height")
            .when(script -> script.get(SHAPE) == Sensor.VolumeType.SECTOR)
            .tooltip("The field with how far it reaches above and below the eye.");
    public static final Field<ScriptMapping, String> EYE = textField("eye", "Eye")
            .tooltip("A field that refers to the eye, or the name or path of a child. Left empty, the object itself.");
    public static final Field<ScriptMapping, String> TARGET =
            textField("target", "Target").tooltip("A field that refers to whom it looks for, or a list of them.");
    public static final Field<ScriptMapping, String> TARGET_TAG = textField("targetTag", "Target tag")
            .tooltip("The tag of whom it looks for, or a field with one or more tags.");
    public static final Field<ScriptMapping, String> TARGET_MASK =
            textField("targetMask", "Target mask").tooltip("The field with the layers that it looks for.");
    public static final Field<ScriptMapping, String> BLOCK_MASK = textField("blockMask", "Block mask")
            .tooltip("The field with the layers that block its view. Left empty, all do.");
    public static final Field<ScriptMapping, String> PATROL = textField("patrol", "Patrol")
            .tooltip("An array of transforms or positions, or a reference to an object whose children are the points.");
    public static final Field<ScriptMapping, Route.Mode> PATROL_MODE = SCHEMA.choice(
                    "patrolMode", "Patrol mode", Route.Mode.class)
            .orElse(Route.Mode.LOOP)
            .when(script -> script.has(PATROL))
            .tooltip("What follows the last point.");
    public static final Field<ScriptMapping, String> SPEED = textField("speed", "Speed")
            .tooltip("The field with the walking speed, for a script that sets its NavMeshAgent's or has none.");
    public static final Field<ScriptMapping, String> WAIT = textField("wait", "Wait")
            .when(script -> script.has(PATROL))
            .tooltip("The field with the seconds to stand at each point.");
    public static final Field<ScriptMapping, String> EYE_OFFSET = textField("eyeOffset", "Eye offset")
            .tooltip("The field with the eye's local position, or with its height.");
    public static final Field<ScriptMapping, String> EYE_ROTATION = textField("eyeRotation", "Eye rotation")
            .tooltip("The field that turns the view: three angles, a quaternion or a yaw.");
    public static final Field<ScriptMapping, String> INTERVAL =
            textField("interval", "Interval").tooltip("The field with the seconds between looks.");
    public static final Field<ScriptMapping, String> MAX_CANDIDATES =
            textField("maxCandidates", "Buffer size").tooltip("The field with the size of the overlap buffer.");
    public static final Field<ScriptMapping, String> LOSE_DISTANCE =
            textField("loseDistance", "Lose at").tooltip("The field with the distance at which a seen target is lost.");
    public static final Field<ScriptMapping, String> SWEEP =
            textField("sweep", "Sweep").tooltip("The field with the full angle through which the view swings.");

    private ScriptMapping(FieldValues values) {
        super(values);
    }

    private static Field.Builder<ScriptMapping, String> textField(String key, String label) {
        return SCHEMA.text(key, label, ValueType.TextKind.PLAIN);
    }

    public static ScriptMapping of(String script) {
        return SCHEMA.blank().with(SCRIPT, script);
    }

    @Override
    public Schema<ScriptMapping> schema() {
        return SCHEMA;
    }

    /** The entries that name a field of the script. */
    @SuppressWarnings("unchecked") // A field of words holds a String.
    public static List<Field<ScriptMapping, String>> fieldEntries() {
        return SCHEMA.fields().stream()
                .filter(field -> field.type() instanceof ValueType.Text && !field.equals(SCRIPT))
                .map(field -> (Field<ScriptMapping, String>) field)
                .toList();
    }

    public String script() {
        return get(SCRIPT);
    }

    public boolean makesSensor() {
        return has(DISTANCE) || has(ANGLE) || get(RANGE_FROM_TRIGGER);
    }

    public boolean makesAnything() {
        return makesSensor() || has(PATROL) || has(SPEED);
    }

    @Override
    public Optional<ValidationError> conflict() {
        return Sensor.of(script())
                .with(Sensor.SHAPE, get(SHAPE))
                .with(Sensor.METHOD, get(METHOD))
                .conflict()
                .map(conflict -> new ValidationError(METHOD, conflict.message()));
    }
}
