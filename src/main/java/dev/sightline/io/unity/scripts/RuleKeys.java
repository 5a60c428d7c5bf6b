package dev.sightline.io.unity.scripts;

import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import dev.sightline.scene.Schema;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.scene.Sensor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Which keys of a mapping correct each part of a rule, and which settings of a sensor hold it. */
public final class RuleKeys {
    private RuleKeys() {}

    /** A mapping's key has the name of the sensor's setting, where there is one. The most used key comes first. */
    private static String namesOf(RulePart.Kind kind) {
        return switch (kind) {
            case TARGET -> "target targetTag targetMask targets excludedColliders";
            case RANGE -> "distance range rangeFrom rangeTo triggerVolumes rangeFromTrigger";
            case ANGLE -> "angle halfAngle shape fov aspect aspectMode halfHeight angleFrom angleTo eyeRotation";
            case ALL_ROUND -> "nearRadius nearNeedsRay";
            case EYE -> "eye eyeOffset eyeEntity eyeSpace pivotEntity";
            case AIM -> "aim aimEntities aimOffset";
            case RAY -> "method ray rayFrom rayEnd rayLength rayExtra rayRadius rayCount";
            case BLOCKERS -> "blockMask clearWhen triggers triggerInteraction backFaces ownColliders";
            case ENABLED -> "enabled";
            case INTERVAL -> "interval";
            case TIMER -> "timer gain";
            case MEMORY -> "memory";
            case PATROL -> "patrol patrolMode speed wait";
            case HEARING -> "hearing hearingBlockMask";
            case FOOTSTEPS -> "footsteps";
            case ALARM -> "alarmRadius";
            case PURPOSE, CONDITION -> "";
        };
    }

    public static List<Field<ScriptMapping, ?>> keysOf(RulePart.Kind kind) {
        return fieldsOf(kind, ScriptMapping.SCHEMA);
    }

    /** The keys that belong to no part, such as the sweep. */
    public static List<Field<ScriptMapping, ?>> otherKeys() {
        List<Field<ScriptMapping, ?>> keys = new ArrayList<>(ScriptMapping.SCHEMA.fields());
        keys.removeAll(List.of(ScriptMapping.SCRIPT, ScriptMapping.READ));
        Arrays.stream(RulePart.Kind.values()).map(RuleKeys::keysOf).forEach(keys::removeAll);
        return keys;
    }

    public static List<Field<Sensor, ?>> settingsOf(RulePart.Kind kind) {
        return fieldsOf(kind, Sensor.SCHEMA);
    }

    private static <P extends Part<P>> List<Field<P, ?>> fieldsOf(RulePart.Kind kind, Schema<P> schema) {
        return Arrays.stream(namesOf(kind).split(" "))
                .<Field<P, ?>>flatMap(name -> schema.find(name).stream())
                .toList();
    }

    /** Whether the entry gives the part. "halfAngle" only says how to take "angle", so it corrects nothing alone. */
    public static boolean isGiven(RulePart.Kind kind, ScriptMapping entry) {
        return keysOf(kind).stream().anyMatch(key -> entry.has(key) && !key.equals(ScriptMapping.HALF_ANGLE));
    }

    /** The part's name with its article, such as "the angle". */
    public static String noun(RulePart.Kind kind) {
        return switch (kind) {
            case ALL_ROUND -> "the radius all round";
            case ENABLED -> "the switch";
            case CONDITION -> "a condition";
            default -> "the " + kind.name().toLowerCase(Locale.ROOT);
        };
    }
}
