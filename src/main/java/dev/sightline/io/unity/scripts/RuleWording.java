package dev.sightline.io.unity.scripts;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Says a sight rule in a sentence, and each of its parts in a few words. It takes a sensor of any method. */
public final class RuleWording {
    private final SensorReading rule;
    private final Sensor sensor;
    private final RuleNouns nouns;

    RuleWording(SensorReading rule, ScriptInstance script) {
        this.rule = rule;
        nouns = new RuleNouns(rule, script.owner(), script.scene().layerNames());
        sensor = rule.sensor();
    }

    /** Such as "Sees the tag Player within 12 m and 55° to each side, if a ray from its pivot hits it first." */
    public String sentence() {
        boolean limited = sensor.is(Sensor.VolumeType.FRUSTUM) || sensor.get(Sensor.ANGLE) < 360;
        boolean byDistance = !sensor.isRule()
                || !Set.of(Sensor.RangeMode.TRIGGER, Sensor.RangeMode.NONE).contains(sensor.get(Sensor.RANGE));
        String where = !limited
                ? range() + (byDistance && !isRay(Sensor.RayMode.AHEAD) ? " in any direction" : "")
                : range() + (byDistance ? " and " : " and within ") + angle();
        boolean near = sensor.isRule() && sensor.get(Sensor.NEAR_RADIUS) > 0;
        boolean nearInRay = near && (sensor.get(Sensor.NEAR_NEEDS_RAY) || isRay(Sensor.RayMode.NONE));
        List<String> unknown = rule.parts().stream()
                .filter(part -> part.certainty() == RulePart.Certainty.UNKNOWN)
                .map(part -> RuleKeys.noun(part.kind()))
                .distinct()
                .toList();
        return (sensor.get(Sensor.ENABLED) ? "Sees " : "Is switched off, but would see ") + target() + " " + where
                + heightLimit()
                + (nearInRay ? ", or within " + metres(Sensor.NEAR_RADIUS) + " all round" : "")
                + ", " + test()
                + (near && !nearInRay ? ", and always within " + metres(Sensor.NEAR_RADIUS) : "") + "."
                + (unknown.isEmpty()
                        ? ""
                        : " " + Phrases.capitalised(Phrases.list(unknown)) + (unknown.size() == 1 ? " is" : " are")
                                + " unknown.");
    }

    /** The value of one part. It is empty for a part that no setting holds. */
    public String valueOf(RulePart.Kind kind) {
        return Phrases.capitalised(
                switch (kind) {
                    case TARGET -> target();
                    case RANGE -> range() + measuredBetween(Sensor.RANGE_FROM, Sensor.RANGE_TO);
                    case ANGLE -> angle() + measuredBetween(Sensor.ANGLE_FROM, Sensor.ANGLE_TO) + heightLimit();
                    case ALL_ROUND ->
                        sensor.get(Sensor.NEAR_RADIUS) == 0
                                ? "none"
                                : metres(Sensor.NEAR_RADIUS)
                                        + (sensor.get(Sensor.NEAR_NEEDS_RAY)
                                                ? ", if the ray is clear"
                                                : ", through walls");
                    case EYE -> nouns.eye();
                    case AIM -> nouns.aim();
                    case RAY -> sensor.isRule() ? ray() + rayLength() : Phrases.words(sensor.method());
                    case BLOCKERS -> blockers();
                    case ENABLED -> sensor.get(Sensor.ENABLED) ? "on" : "off";
                    case INTERVAL ->
                        sensor.get(Sensor.INTERVAL) == 0
                                ? "every frame"
                                : "every " + seconds(sensor.get(Sensor.INTERVAL));
                    case TIMER -> timer();
                    case MEMORY ->
                        rule.awareness()
                                .map(awareness -> "forgets after " + seconds(awareness.get(Awareness.MEMORY)))
                                .orElse("none");
                    case PURPOSE, PATROL, HEARING, FOOTSTEPS, ALARM, CONDITION -> "";
                });
    }

    private String target() {
        if (!rule.objects().containsKey(Sensor.TARGETS) && !rule.colliders().containsKey(Sensor.TARGETS)) {
            int mask = rule.masks().getOrDefault(Sensor.TARGET_MASK, 0);
            return mask == 0 ? "nobody" : nouns.layers(mask);
        }
        String found = nouns.namesIn(Sensor.TARGETS);
        return rule.target()
                .map(query -> switch (query.kind()) {
                    case TAG -> "the tag " + query.value();
                    case NAME -> "the object named " + Phrases.quote(query.value());
                    case COMPONENT -> "whatever has the component " + query.value();
                    case REFERENCE ->
                        found.isEmpty() ? "whatever " + Phrases.quote(query.value()) + " refers to" : found;
                    case MASK -> found;
                })
                .or(() -> Optional.of(found))
                .filter(words -> !words.isEmpty())
                .orElse("nobody");
    }

    private String range() {
        String within = "within " + metres(Sensor.DISTANCE);
        if (!sensor.isRule()) {
            return within;
        }
        boolean alsoTrigger = !rule.colliders()
                        .getOrDefault(Sensor.TRIGGER_VOLUMES, List.of())
                        .isEmpty()
                || !nouns.namesIn(Sensor.TRIGGER_VOLUMES).isEmpty();
        String touching = "touching its trigger";
        String first = alsoTrigger ? touching + ", " : "";
        return switch (sensor.get(Sensor.RANGE)) {
            case POINT -> first + within;
            case RAY ->
                first + "within " + RuleNouns.metres(sensor.get(Sensor.DISTANCE) + sensor.get(Sensor.RAY_EXTRA));
            case FLAT -> first + within + " horizontally";
            case SURFACE -> first + "with any part " + within;
            case TRIGGER -> touching;
            case NONE -> alsoTrigger ? touching : "at any distance";
        };
    }

    private String angle() {
        if (sensor.is(Sensor.VolumeType.FRUSTUM)) {
            return "a frustum " + Numbers.degrees(sensor.get(Sensor.FOV)) + " high with an aspect of "
                    + Numbers.rounded(sensor.get(Sensor.ASPECT), 2);
        }
        boolean flat = sensor.is(Sensor.VolumeType.SECTOR) && !isRay(Sensor.RayMode.FAN);
        return sensor.get(Sensor.ANGLE) >= 360
                ? "any direction"
                : Numbers.rounded(sensor.get(Sensor.ANGLE) / 2, 2) + "° to "
                        + (flat ? "the left or right" : "each side");
    }

    private String heightLimit() {
        boolean limited = sensor.isRule() ? sensor.has(Sensor.HALF_HEIGHT) : sensor.is(Sensor.VolumeType.SECTOR);
        return limited ? ", up to " + metres(Sensor.HALF_HEIGHT) + " above or below" : "";
    }

    private String measuredBetween(Field<Sensor, Sensor.Origin> from, Field<Sensor, Sensor.Endpoint> to) {
        String end = sensor.get(to) == Sensor.Endpoint.AIM ? nouns.aim() : "the target's pivot";
        return !from.appliesTo(sensor)
                ? ""
                : ", from " + nouns.origin(from) + (to.appliesTo(sensor) ? " to " + end : "");
    }

    private String test() {
        String from = " from " + nouns.eye();
        return switch (sensor.method()) {
            case PRECISE -> "if any of it shows" + from;
            case POINTS -> "if a ray" + from + " reaches one of its sight points";
            case FOUR_CORNERS -> "if a ray" + from + " reaches a corner of its bounds";
            case CLOSEST_POINT -> "if a level ray" + from + " hits it first";
            case RULE -> nothingBlocks() ? "even through walls" : "if " + ray() + " " + outcome();
        };
    }

    private String ray() {
        double radius = sensor.get(Sensor.RAY_RADIUS);
        String noun = radius > 0 ? "a sphere of radius " + metres(Sensor.RAY_RADIUS) + " swept" : "a ray";
        String from = " from " + nouns.origin(Sensor.RAY_FROM);
        boolean atPivot = sensor.get(Sensor.AIM) == Sensor.Aim.PIVOT
                && sensor.get(Sensor.AIM_OFFSET).equals(Vec3.ZERO);
        return switch (sensor.get(Sensor.RAY)) {
            case AIMED -> noun + from + (atPivot ? "" : " to " + nouns.aim());
            case LEVEL -> noun + from + ", level toward " + nouns.aim() + ",";
            case PARALLEL -> noun + from + ", parallel to the line between the pivots,";
            case AHEAD -> noun + " straight ahead" + from;
            case FAN ->
                "one of " + Phrases.count(sensor.get(Sensor.RAY_COUNT), radius > 0 ? "sphere" : "ray") + " fanned out"
                        + from;
            case NONE -> "no ray";
        };
    }

    private String rayLength() {
        String gap = isRay(Sensor.RayMode.PARALLEL) || isRay(Sensor.RayMode.LEVEL) ? " " : ", ";
        if (isRay(Sensor.RayMode.NONE)) {
            return "";
        }
        double extra = sensor.get(Sensor.RAY_EXTRA);
        return gap
                + switch (sensor.get(Sensor.RANGE) == Sensor.RangeMode.RAY
                        ? Sensor.RayEnd.DISTANCE
                        : sensor.get(Sensor.RAY_END)) {
                    case AIM ->
                        "ending "
                                + (extra == 0
                                        ? "at"
                                        : RuleNouns.metres(Math.abs(extra)) + (extra > 0 ? " past" : " short of"))
                                + " the target";
                    case DISTANCE -> RuleNouns.metres(sensor.get(Sensor.DISTANCE) + extra) + " long";
                    case FIXED -> metres(Sensor.RAY_LENGTH) + " long";
                    case UNLIMITED -> "with no end";
                };
    }

    private String outcome() {
        return switch (sensor.get(Sensor.CLEAR_WHEN)) {
            case NOTHING_HIT -> "hits nothing on " + blockingLayers();
            case TARGET_FIRST -> "hits it first";
            case TARGET_OR_NOTHING -> "hits nothing else first";
            case BEFORE_BLOCKERS -> "hits it before " + blockingLayers();
        };
    }

    /** Whether there is no ray, or one that nothing can stop and that need not hit the target. */
    private boolean nothingBlocks() {
        return isRay(Sensor.RayMode.NONE)
                || (sensor.isRule()
                        && rule.masks().getOrDefault(Sensor.BLOCK_MASK, -1) == 0
                        && Set.of(Sensor.ClearWhen.NOTHING_HIT, Sensor.ClearWhen.TARGET_OR_NOTHING)
                                .contains(sensor.get(Sensor.CLEAR_WHEN)));
    }

    private String blockers() {
        if (nothingBlocks()) {
            return "nothing";
        }
        int mask = rule.masks().getOrDefault(Sensor.BLOCK_MASK, -1);
        return (mask == -1 ? "every layer" : nouns.layers(mask).replaceFirst("^any layer", "every layer"))
                + (sensor.get(Sensor.TRIGGERS) ? ", triggers too" : ", but no triggers")
                + (sensor.isRule() && sensor.get(Sensor.BACK_FACES) ? ", from either side" : "");
    }

    private String blockingLayers() {
        return nouns.layers(rule.masks().getOrDefault(Sensor.BLOCK_MASK, -1));
    }

    private String timer() {
        double gain = sensor.get(Sensor.GAIN);
        return rule.awareness()
                .map(awareness ->
                        gain == 0 ? "never alert" : "alert after " + seconds(awareness.get(Awareness.ALERT_AT) / gain))
                .orElse("none");
    }

    private boolean isRay(Sensor.RayMode mode) {
        return sensor.isRule() && sensor.get(Sensor.RAY) == mode;
    }

    private String metres(Field<Sensor, Double> field) {
        return RuleNouns.metres(sensor.get(field));
    }

    private static String seconds(double value) {
        return Numbers.rounded(value, 3) + " s";
    }
}
