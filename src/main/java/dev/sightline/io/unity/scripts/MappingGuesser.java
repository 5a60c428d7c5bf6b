package dev.sightline.io.unity.scripts;

import dev.sightline.io.unity.scripts.ScriptField.Kind;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Field;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Guesses which fields of a script hold which sensor and patrol settings, by keyword matching. Each field's name is
 * split into words and compared with lists of keywords, and the first field of a suitable kind wins.
 */
final class MappingGuesser {
    private static final String SIGHT_WORDS = "view|viewing|vision|sight|see|fov|visibility|cone";
    private static final String DETECTION_WORDS =
            "detect|detection|perception|perceive|sensor|sense|scan|spot|look|awareness";
    private static final String DISTANCE_WORDS = "range|radius|distance|dist|length|far";
    private static final String UNRELATED_WORDS =
            "attack|hear|hearing|sound|noise|audio|chase|chasing|alert|min|minimum|stop|stopping|edge|cutaway|lose|lost|wander|patrol|zoom|run|running|sprint|walking|adjust|rate|speed|step|threshold|multiplier|peripheral|close|near|resolution|swept|sweep|ground|lod";
    private static final String TARGET_WORDS = "target|targets|player|players|perceptible|detectable";
    private static final String BLOCKER_WORDS =
            "obstacle|obstacles|obstruction|block|blocking|blockable|wall|walls|occlusion|occluder|environment|imperceptible";
    private static final String PLAYER_TAG = "Player";

    private final ScriptClass script;
    private ScriptMapping entry;

    MappingGuesser(ScriptClass script) {
        this.script = script;
        entry = ScriptMapping.of(script.name());
    }

    ScriptMapping mapSector() {
        entry = entry.with(ScriptMapping.SHAPE, Sensor.VolumeType.SECTOR)
                .with(ScriptMapping.METHOD, Sensor.Method.CLOSEST_POINT);
        Map.of(
                        ScriptMapping.ANGLE,
                        "m_ViewAngle",
                        ScriptMapping.DISTANCE,
                        "m_MaxDistance",
                        ScriptMapping.TARGET_MASK,
                        "m_TargetMask",
                        ScriptMapping.BLOCK_MASK,
                        "m_BlockableMask",
                        ScriptMapping.HALF_HEIGHT,
                        "m_Deviation",
                        ScriptMapping.MAX_CANDIDATES,
                        "m_MemorySize",
                        ScriptMapping.INTERVAL,
                        "m_Interval",
                        ScriptMapping.EYE_OFFSET,
                        "m_EyeOffset",
                        ScriptMapping.EYE_ROTATION,
                        "m_BodyRotationOffset")
                .forEach((key, name) -> setIfAbsent(key, script.field(name)));
        setIfAbsent(ScriptMapping.ENABLED, script.field("m_CanSee"));
        setIfAbsent(ScriptMapping.TRIGGER_INTERACTION, script.field("m_QueryTriggerInteraction"));
        return entry;
    }

    /** An overlap sphere finds the targets. The angle and the ray both go from the guard's pivot to the target's. */
    ScriptMapping mapCone() {
        entry = entry.with(ScriptMapping.SHAPE, Sensor.VolumeType.CONE)
                .with(ScriptMapping.METHOD, Sensor.Method.RULE)
                .withSetting(Sensor.RANGE, Sensor.RangeMode.SURFACE);
        setIfAbsent(ScriptMapping.DISTANCE, script.field("viewRadius"));
        setIfAbsent(ScriptMapping.ANGLE, script.field("viewAngle"));
        setIfAbsent(ScriptMapping.TARGET_MASK, script.field("targetMask"));
        setIfAbsent(ScriptMapping.BLOCK_MASK, script.field("obstacleMask"));
        entry = entry.has(ScriptMapping.BLOCK_MASK)
                ? entry.withSetting(Sensor.CLEAR_WHEN, Sensor.ClearWhen.NOTHING_HIT)
                : entry;
        guessTargetsAndBlockers();
        return entry;
    }

    ScriptMapping guessFrustum() {
        entry = guessVision()
                .with(ScriptMapping.SHAPE, Sensor.VolumeType.FRUSTUM)
                .with(ScriptMapping.METHOD, Sensor.Method.FOUR_CORNERS)
                .with(ScriptMapping.ASPECT_MODE, Sensor.AspectMode.ANGLE);
        setIfAbsent(ScriptMapping.ASPECT, firstField(Kind.NUMBER, field -> hasWord(field, "aspect|ratio")));
        // Such a script is a sensor even if no field seems to hold its range.
        return entry.makesSensor()
                ? entry
                : entry.with(ScriptMapping.DISTANCE, Numbers.exact(Sensor.of("").get(Sensor.DISTANCE)));
    }

    /** Whether a range or an angle is named for sight itself. Lights and cameras have cones and fields of view too. */
    boolean namesSight() {
        return Stream.concat(distanceField().stream(), angleField().stream())
                .anyMatch(field -> hasWord(field, "view|viewing|vision|sight|see"));
    }

    boolean looksLikeVision() {
        boolean nameSuggestsVision = Pattern.compile("(?i)vision|sight|fov|fieldofview|percep|detect|sens[eo]")
                .matcher(script.name())
                .find();
        boolean sightAngle = angleField()
                .filter(field -> nameSuggestsVision || hasWord(field, SIGHT_WORDS + "|" + DETECTION_WORDS))
                .isPresent();
        boolean sightRange = distanceField()
                .filter(field -> nameSuggestsVision || hasWord(field, SIGHT_WORDS + "|" + DETECTION_WORDS))
                .isPresent();
        boolean hasMask = firstField(Kind.MASK, field -> true).isPresent();
        return (sightAngle && (distanceField().isPresent() || hasTrigger()))
                || (sightRange
                        && (hasMask
                                || angleField().isPresent()
                                || distanceField()
                                        .filter(field -> hasWord(field, SIGHT_WORDS))
                                        .isPresent()));
    }

    ScriptMapping guessVision() {
        entry = entry.with(ScriptMapping.SHAPE, Sensor.VolumeType.CONE)
                .with(ScriptMapping.METHOD, Sensor.Method.POINTS);
        setIfAbsent(ScriptMapping.DISTANCE, distanceField());
        setIfAbsent(ScriptMapping.ANGLE, angleField());
        entry = distanceField().isEmpty() && hasTrigger() ? entry.with(ScriptMapping.RANGE_FROM_TRIGGER, true) : entry;
        entry = angleField().filter(field -> hasWord(field, "half")).isPresent()
                ? entry.with(ScriptMapping.HALF_ANGLE, true)
                : entry;
        ScriptInstance instance = script.instances().get(0);
        for (String eyeWords : List.of("eye|eyes|lens|origin", "camera|cam", "head")) {
            setIfAbsent(
                    ScriptMapping.EYE,
                    firstField(
                            Kind.OBJECT,
                            field -> hasWord(field, eyeWords)
                                    && !hasWord(field, "audio|sound|light")
                                    && instance.objects(field.path()).stream()
                                            .anyMatch(child ->
                                                    child.selfAndAncestors().anyMatch(instance.body()::equals))));
        }
        setIfAbsent(
                ScriptMapping.EYE_OFFSET,
                script.fields().stream()
                        .filter(field -> field.is(Kind.NUMBER, Kind.VECTOR)
                                && hasWord(field, "eye|eyes")
                                && hasWord(field, "offset|height|position|level"))
                        .findFirst());
        setIfAbsent(
                ScriptMapping.INTERVAL,
                firstField(
                        Kind.NUMBER,
                        field -> hasWord(field, "interval|delay|cooldown")
                                && (hasWord(field, SIGHT_WORDS + "|" + DETECTION_WORDS + "|check")
                                        || !field.words().contains(" "))));
        setIfAbsent(
                ScriptMapping.LOSE_DISTANCE,
                firstField(Kind.NUMBER, field -> hasWord(field, "lose") && hasWord(field, DISTANCE_WORDS)));
        guessTargetsAndBlockers();
        return entry;
    }

    private void guessTargetsAndBlockers() {
        setIfAbsent(ScriptMapping.BLOCK_MASK, firstField(Kind.MASK, field -> hasWord(field, BLOCKER_WORDS)));
        setIfAbsent(
                ScriptMapping.TARGET_MASK,
                firstField(Kind.MASK, field -> hasWord(field, TARGET_WORDS) && !isUsed(field)));
        if (!entry.has(ScriptMapping.TARGET_MASK)) {
            setIfAbsent(
                    ScriptMapping.TARGET,
                    script.fields().stream()
                            .filter(field -> field.is(Kind.OBJECT, Kind.OBJECTS)
                                    && hasWord(field, TARGET_WORDS)
                                    && !field.sample().isEmpty())
                            .findFirst());
        }
        if (!hasTarget()) {
            setIfAbsent(ScriptMapping.TARGET_TAG, firstField(Kind.TEXT, field -> hasWord(field, "tag|tags")));
        }
        if (!hasTarget() && script.tags().contains(PLAYER_TAG)) {
            entry = entry.with(ScriptMapping.TARGET_TAG, PLAYER_TAG);
        }
        // A remaining mask is taken to be the one that the script casts its ray against.
        setIfAbsent(
                hasTarget() ? ScriptMapping.BLOCK_MASK : ScriptMapping.TARGET_MASK,
                firstField(Kind.MASK, field -> !isUsed(field) && !hasWord(field, "ground|floor|hear|hearing|attack")));
    }

    private boolean hasTarget() {
        return entry.has(ScriptMapping.TARGET)
                || entry.has(ScriptMapping.TARGET_TAG)
                || entry.has(ScriptMapping.TARGET_MASK);
    }

    private boolean isUsed(ScriptField field) {
        return Stream.of(ScriptMapping.TARGET_MASK, ScriptMapping.BLOCK_MASK)
                .anyMatch(key -> entry.getIfSet(key).equals(Optional.of(field.path())));
    }

    /**
     * Adds a patrol to the mapping if the script sees or its object can move. This rules out a manager that only lists
     * the waypoints of other objects.
     */
    ScriptMapping withPatrol(ScriptMapping vision) {
        entry = vision;
        ScriptInstance instance = script.instances().get(0);
        if (vision.makesSensor()
                || !instance.body().equals(instance.owner())
                || IntStream.of(ClassIds.NAV_MESH_AGENT, ClassIds.CHARACTER_CONTROLLER, ClassIds.RIGIDBODY)
                        .anyMatch(
                                classId -> !instance.owner().components(classId).isEmpty())) {
            setIfAbsent(
                    ScriptMapping.PATROL,
                    script.fields().stream()
                            .filter(field -> !field.sample().isEmpty()
                                    && (field.is(Kind.OBJECTS, Kind.POINTS)
                                            ? hasWord(field, "patrol|waypoints?|way points|route|path|points|nodes")
                                                    && !hasWord(field, "spawn|cover|fire|sight|target")
                                            : field.is(Kind.OBJECT) && hasWord(field, "patrol|waypoints|route|path")))
                            .findFirst());
        }
        if (entry.has(ScriptMapping.PATROL)) {
            setIfAbsent(
                    ScriptMapping.SPEED,
                    firstField(
                            Kind.NUMBER,
                            field -> field.words()
                                    .matches("(walk|walking|patrol)( speed)?|((move|movement|normal) )?speed")));
            setIfAbsent(
                    ScriptMapping.WAIT,
                    firstField(
                            Kind.NUMBER,
                            field -> hasWord(field, "wait|waiting|pause|idle") && !hasWord(field, "max|timer")));
        }
        return entry;
    }

    private Optional<ScriptField> distanceField() {
        return bestNumberField(field -> hasWord(field, DISTANCE_WORDS), "(max )?(" + DISTANCE_WORDS + ")");
    }

    private Optional<ScriptField> angleField() {
        return bestNumberField(field -> hasWord(field, "angle|fov|degrees"), "((max|half|vertical) )?angle");
    }

    /**
     * Prefers a field named with a sight word, then one with a detection word, and then one with a plain name such as
     * "range".
     */
    private Optional<ScriptField> bestNumberField(Predicate<ScriptField> isQuantity, String plainName) {
        Predicate<ScriptField> fits = isQuantity.and(
                field -> !hasWord(field, UNRELATED_WORDS) && !field.path().startsWith("m_Lens."));
        return firstField(Kind.NUMBER, fits.and(field -> hasWord(field, SIGHT_WORDS)))
                .or(() -> firstField(Kind.NUMBER, fits.and(field -> hasWord(field, DETECTION_WORDS))))
                .or(() ->
                        firstField(Kind.NUMBER, fits.and(field -> field.words().matches(plainName))));
    }

    private boolean hasTrigger() {
        return script.instances().get(0).sphereTrigger().isPresent();
    }

    private Optional<ScriptField> firstField(Kind kind, Predicate<ScriptField> test) {
        return script.fields().stream()
                .filter(field -> field.is(kind))
                .filter(test)
                .findFirst();
    }

    private static boolean hasWord(ScriptField field, String words) {
        return Pattern.compile("\\b(" + words + ")\\b").matcher(field.words()).find();
    }

    /** Maps a key to a field of a suitable kind, unless the key is already mapped. */
    private void setIfAbsent(Field<ScriptMapping, String> key, Optional<ScriptField> field) {
        if (!entry.has(key)
                && field.isPresent()
                && ScriptField.kindsFor(key).contains(field.get().kind())) {
            entry = entry.with(key, field.get().path());
        }
    }
}
