package dev.sightline.io.scripts;

import dev.sightline.io.scripts.ScriptField.Kind;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SourceScript;
import dev.sightline.text.Numbers;
import java.util.Arrays;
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
final class Guesser {
    private static final String SIGHT = "view|viewing|vision|sight|see|fov|visibility|cone";
    private static final String NOTICE = "detect|detection|perception|perceive|sensor|sense|scan|spot|look|awareness";
    private static final String LENGTH = "range|radius|distance|dist|length|far";
    private static final String OTHER_PURPOSE =
            "attack|hear|hearing|sound|noise|audio|chase|chasing|alert|min|minimum|stop|stopping|edge|cutaway|lose|lost|wander|patrol|zoom|run|running|sprint|walking|adjust|rate|speed|step|threshold|multiplier|peripheral|close|near|resolution|swept|sweep|ground|lod";
    private static final String TARGET = "target|targets|player|players|perceptible|detectable";
    private static final String BLOCK =
            "obstacle|obstacles|obstruction|block|blocking|blockable|wall|walls|occlusion|occluder|environment|imperceptible";
    private static final String PLAYER_TAG = "Player";

    private final Script script;
    private SourceScript entry;

    Guesser(Script script) {
        this.script = script;
        entry = SourceScript.of(script.name());
    }

    boolean hasAll(String... names) {
        return Arrays.stream(names)
                .allMatch(name -> script.field(name)
                        .filter(field -> field.is(Kind.NUMBER, Kind.MASK))
                        .isPresent());
    }

    SourceScript sector() {
        entry = entry.with(SourceScript.SHAPE, Sensor.Form.SECTOR)
                .with(SourceScript.METHOD, Sensor.Method.CLOSEST_POINT);
        Map.of(
                        SourceScript.ANGLE,
                        "m_ViewAngle",
                        SourceScript.DISTANCE,
                        "m_MaxDistance",
                        SourceScript.TARGET_MASK,
                        "m_TargetMask",
                        SourceScript.BLOCK_MASK,
                        "m_BlockableMask",
                        SourceScript.HALF_HEIGHT,
                        "m_Deviation",
                        SourceScript.MAX_CANDIDATES,
                        "m_MemorySize",
                        SourceScript.INTERVAL,
                        "m_Interval",
                        SourceScript.EYE_OFFSET,
                        "m_EyeOffset",
                        SourceScript.EYE_ROTATION,
                        "m_BodyRotationOffset")
                .forEach((key, name) -> set(key, script.field(name)));
        return entry;
    }

    SourceScript cone() {
        entry = entry.with(SourceScript.SHAPE, Sensor.Form.CONE).with(SourceScript.METHOD, Sensor.Method.POINTS);
        set(SourceScript.DISTANCE, script.field("viewRadius"));
        set(SourceScript.ANGLE, script.field("viewAngle"));
        set(SourceScript.TARGET_MASK, script.field("targetMask"));
        set(SourceScript.BLOCK_MASK, script.field("obstacleMask"));
        guessTargetsAndBlockers();
        return entry;
    }

    SourceScript frustum() {
        entry = anyVision()
                .with(SourceScript.SHAPE, Sensor.Form.FRUSTUM)
                .with(SourceScript.METHOD, Sensor.Method.FOUR_CORNERS)
                .with(SourceScript.ASPECT_MODE, Sensor.AspectMode.ANGLE);
        set(SourceScript.ASPECT, first(Kind.NUMBER, field -> says(field, "aspect|ratio")));
        // Such a script is a sensor even if no field seems to hold its range.
        return entry.makesSensor()
                ? entry
                : entry.with(SourceScript.DISTANCE, Numbers.exact(Sensor.of("").get(Sensor.DISTANCE)));
    }

    boolean seemsToSee() {
        boolean named = Pattern.compile("(?i)vision|sight|fov|fieldofview|percep|detect|sens[eo]")
                .matcher(script.name())
                .find();
        boolean sightAngle = angle().filter(field -> named || says(field, SIGHT + "|" + NOTICE))
                .isPresent();
        boolean sightRange = distance()
                .filter(field -> named || says(field, SIGHT + "|" + NOTICE))
                .isPresent();
        boolean hasMask = first(Kind.MASK, field -> true).isPresent();
        return (sightAngle && (distance().isPresent() || hasTrigger()))
                || (sightRange
                        && (hasMask
                                || angle().isPresent()
                                || distance()
                                        .filter(field -> says(field, SIGHT))
                                        .isPresent()));
    }

    SourceScript anyVision() {
        entry = entry.with(SourceScript.SHAPE, Sensor.Form.CONE).with(SourceScript.METHOD, Sensor.Method.POINTS);
        set(SourceScript.DISTANCE, distance());
        set(SourceScript.ANGLE, angle());
        entry = distance().isEmpty() && hasTrigger() ? entry.with(SourceScript.RANGE_FROM_TRIGGER, true) : entry;
        entry = angle().filter(field -> says(field, "half")).isPresent()
                ? entry.with(SourceScript.HALF_ANGLE, true)
                : entry;
        ScriptUse use = script.uses().get(0);
        for (String eye : List.of("eye|eyes|lens|origin", "camera|cam", "head")) {
            set(
                    SourceScript.EYE,
                    first(
                            Kind.OBJECT,
                            field -> says(field, eye)
                                    && !says(field, "audio|sound|light")
                                    && use.objects(field.path()).stream()
                                            .anyMatch(child -> child.lineage().anyMatch(use.body()::equals))));
        }
        set(
                SourceScript.EYE_OFFSET,
                script.fields().stream()
                        .filter(field -> field.is(Kind.NUMBER, Kind.VECTOR)
                                && says(field, "eye|eyes")
                                && says(field, "offset|height|position|level"))
                        .findFirst());
        set(
                SourceScript.INTERVAL,
                first(
                        Kind.NUMBER,
                        field -> says(field, "interval|delay|cooldown")
                                && (says(field, SIGHT + "|" + NOTICE + "|check")
                                        || !field.words().contains(" "))));
        set(SourceScript.LOSE_DISTANCE, first(Kind.NUMBER, field -> says(field, "lose") && says(field, LENGTH)));
        guessTargetsAndBlockers();
        return entry;
    }

    private void guessTargetsAndBlockers() {
        set(SourceScript.BLOCK_MASK, first(Kind.MASK, field -> says(field, BLOCK)));
        set(SourceScript.TARGET_MASK, first(Kind.MASK, field -> says(field, TARGET) && !isUsed(field)));
        if (!entry.has(SourceScript.TARGET_MASK)) {
            set(
                    SourceScript.TARGET,
                    script.fields().stream()
                            .filter(field -> field.is(Kind.OBJECT, Kind.OBJECTS)
                                    && says(field, TARGET)
                                    && !field.sample().isEmpty())
                            .findFirst());
        }
        if (!hasTarget()) {
            set(SourceScript.TARGET_TAG, first(Kind.TEXT, field -> says(field, "tag|tags")));
        }
        if (!hasTarget() && script.tags().contains(PLAYER_TAG)) {
            entry = entry.with(SourceScript.TARGET_TAG, PLAYER_TAG);
        }
        // A remaining mask is taken to be the one that the script casts its ray against.
        set(
                hasTarget() ? SourceScript.BLOCK_MASK : SourceScript.TARGET_MASK,
                first(Kind.MASK, field -> !isUsed(field) && !says(field, "ground|floor|hear|hearing|attack")));
    }

    private boolean hasTarget() {
        return entry.has(SourceScript.TARGET)
                || entry.has(SourceScript.TARGET_TAG)
                || entry.has(SourceScript.TARGET_MASK);
    }

    private boolean isUsed(ScriptField field) {
        return Stream.of(SourceScript.TARGET_MASK, SourceScript.BLOCK_MASK)
                .anyMatch(key -> entry.written(key).equals(Optional.of(field.path())));
    }

    /**
     * Adds a patrol to the mapping if the script sees or its object can move. This rules out a manager that only lists
     * the waypoints of other objects.
     */
    SourceScript withPatrol(SourceScript vision) {
        entry = vision;
        ScriptUse use = script.uses().get(0);
        if (vision.makesSensor()
                || !use.body().equals(use.owner())
                || IntStream.of(ClassIds.NAV_MESH_AGENT, ClassIds.CHARACTER_CONTROLLER, ClassIds.RIGIDBODY)
                        .anyMatch(mover -> !use.owner().components(mover).isEmpty())) {
            set(
                    SourceScript.PATROL,
                    script.fields().stream()
                            .filter(field -> !field.sample().isEmpty()
                                    && (field.is(Kind.OBJECTS, Kind.POINTS)
                                            ? says(field, "patrol|waypoints?|way points|route|path|points|nodes")
                                                    && !says(field, "spawn|cover|fire|sight|target")
                                            : field.is(Kind.OBJECT) && says(field, "patrol|waypoints|route|path")))
                            .findFirst());
        }
        if (entry.has(SourceScript.PATROL)) {
            set(
                    SourceScript.SPEED,
                    first(
                            Kind.NUMBER,
                            field -> field.words()
                                    .matches("(walk|walking|patrol)( speed)?|((move|movement|normal) )?speed")));
            set(
                    SourceScript.WAIT,
                    first(Kind.NUMBER, field -> says(field, "wait|waiting|pause|idle") && !says(field, "max|timer")));
        }
        return entry;
    }

    private Optional<ScriptField> distance() {
        return best(field -> says(field, LENGTH), "(max )?(" + LENGTH + ")");
    }

    private Optional<ScriptField> angle() {
        return best(field -> says(field, "angle|fov|degrees"), "((max|half|vertical) )?angle");
    }

    /**
     * Prefers a field named with a sight word, then one with a detection word, and then one with a plain name such as
     * "range".
     */
    private Optional<ScriptField> best(Predicate<ScriptField> measures, String plainName) {
        Predicate<ScriptField> fits = measures.and(
                field -> !says(field, OTHER_PURPOSE) && !field.path().startsWith("m_Lens."));
        return first(Kind.NUMBER, fits.and(field -> says(field, SIGHT)))
                .or(() -> first(Kind.NUMBER, fits.and(field -> says(field, NOTICE))))
                .or(() -> first(Kind.NUMBER, fits.and(field -> field.words().matches(plainName))));
    }

    private boolean hasTrigger() {
        return script.uses().get(0).sphereTrigger().isPresent();
    }

    private Optional<ScriptField> first(Kind kind, Predicate<ScriptField> test) {
        return script.fields().stream()
                .filter(field -> field.is(kind))
                .filter(test)
                .findFirst();
    }

    private static boolean says(ScriptField field, String words) {
        return Pattern.compile("\\b(" + words + ")\\b").matcher(field.words()).find();
    }

    /** Maps a key to a field of a suitable kind, unless the key is already mapped. */
    private void set(Field<SourceScript, String> key, Optional<ScriptField> field) {
        if (!entry.has(key)
                && field.isPresent()
                && ScriptField.kindsFor(key).contains(field.get().kind())) {
            entry = entry.with(key, field.get().path());
        }
    }
}
