package dev.sightline.scene;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Maps the fields of one Unity script to a sensor, a patrol, hearing and an alarm, or corrects what was read from its
 * C#. Each string entry either names a field or is a constant.
 */
public final class ScriptMapping extends Part<ScriptMapping> {
    public static final Schema<ScriptMapping> SCHEMA = new Schema<>("script mapping", ScriptMapping::new);

    public static final Field<ScriptMapping, String> SCRIPT = textField("script", "Script")
            .required()
            .tooltip("The script's name or its guid. An entry with nothing else leaves the script out.");
    public static final Field<ScriptMapping, Boolean> READ = SCHEMA.flag("read", "Read")
            .since(2)
            .orElse(false)
            .tooltip("Start from what the script's C# says. The other keys then correct that.");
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

    public static final Field<ScriptMapping, String> ENABLED = textField("enabled", "Enabled")
            .since(2)
            .tooltip("The field that switches sight on, or 1 for on and 0 for off.");
    public static final Field<ScriptMapping, String> TRIGGER_INTERACTION = textField(
                    "triggerInteraction", "Trigger setting")
            .since(2)
            .tooltip("The QueryTriggerInteraction field that says whether triggers count.");
    public static final Field<ScriptMapping, String> TIMER = textField("timer", "Timer")
            .since(2)
            .tooltip("The field with the seconds for which a target must be seen before the guard is alert.");
    public static final Field<ScriptMapping, String> MEMORY = textField("memory", "Memory")
            .since(2)
            .tooltip("The field with the seconds after which a lost target is forgotten.");

    public static final Field<ScriptMapping, String> HEARING = textField("hearing", "Hearing")
            .since(2)
            .tooltip("The field with how far away it hears a walking player, or 0 if it hears nothing.");
    public static final Field<ScriptMapping, String> HEARING_BLOCK_MASK = textField("hearingBlockMask", "Stopped by")
            .since(2)
            .tooltip("The field with the layers that stop sound. With Nothing, it hears through walls.");
    public static final Field<ScriptMapping, String> FOOTSTEPS = textField("footsteps", "Footsteps")
            .since(2)
            .tooltip("For the player's script: the field with how far its walking is heard, or 0 for none.");
    public static final Field<ScriptMapping, String> ALARM_RADIUS = textField("alarmRadius", "Alarm radius")
            .since(2)
            .tooltip("The field with how far it calls other guards when it sees its target, or 0 for no alarm.");

    // Every other setting of a sensor has a key of the same name, so a new setting can be mapped as soon as it exists.
    static {
        Set<Field<Sensor, ?>> setOtherwise = Set.of(Sensor.ID, Sensor.PRESET, Sensor.OWNER, Sensor.FOV, Sensor.TARGETS);
        for (Field<Sensor, ?> setting : Sensor.SCHEMA.fields()) {
            if (!setOtherwise.contains(setting) && SCHEMA.find(setting.key()).isEmpty()) {
                boolean keyword =
                        setting.type() instanceof ValueType.Flag || setting.type() instanceof ValueType.Choice;
                ValueType<?> type = keyword ? setting.type() : new ValueType.Text(ValueType.TextKind.PLAIN);
                SCHEMA.field(setting.key(), setting.label(), type)
                        .since(Math.max(2, setting.version()))
                        .tooltip(setting.tooltip());
            }
        }
    }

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

    /** The entry that takes a script as its C# has it. */
    public static ScriptMapping reading(String script) {
        return of(script).with(READ, true);
    }

    /** The key that sets a sensor's setting, where the two have the same name. */
    public static Optional<Field<ScriptMapping, ?>> keyFor(Field<Sensor, ?> setting) {
        return SCHEMA.find(setting.key());
    }

    /** Sets one of the sensor's choices or flags. */
    @SuppressWarnings("unchecked") // Such a key has the type of its setting.
    public <T> ScriptMapping withSetting(Field<Sensor, T> setting, T value) {
        return with((Field<ScriptMapping, T>) keyFor(setting).orElseThrow(), value);
    }

    public boolean isRead() {
        return get(READ);
    }

    public String script() {
        return get(SCRIPT);
    }

    /** Whether the keys describe a sensor by themselves, with no help from the script's C#. */
    public boolean makesSensor() {
        return has(ANGLE) || givesRange();
    }

    public boolean givesRange() {
        return has(DISTANCE)
                || get(RANGE_FROM_TRIGGER)
                || has(keyFor(Sensor.TRIGGER_VOLUMES).orElseThrow());
    }

    public boolean makesAnything() {
        return isRead()
                || makesSensor()
                || has(PATROL)
                || has(SPEED)
                || has(HEARING)
                || has(FOOTSTEPS)
                || has(ALARM_RADIUS);
    }

    @Override
    public Optional<ValidationError> conflict() {
        if (isRead() && !(has(SHAPE) && has(METHOD))) {
            return Optional.empty();
        }
        return Sensor.of(script())
                .with(Sensor.SHAPE, get(SHAPE))
                .with(Sensor.METHOD, get(METHOD))
                .conflict()
                .map(conflict -> new ValidationError(METHOD, conflict.message()));
    }
}
