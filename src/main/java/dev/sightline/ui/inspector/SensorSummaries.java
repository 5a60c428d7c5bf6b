package dev.sightline.ui.inspector;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.vision.Volume;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Says each part of a sensor in a few words, for the header of its fold.
 *
 * @param sensor the sensor or guard type that is being edited
 * @param own the guard's own sensor, which names the guard's own entities
 */
record SensorSummaries(Scene scene, Sensor sensor, Sensor own) {

    static String volume(Sensor sensor) {
        return join(
                Phrases.words(sensor.get(Sensor.SHAPE)),
                Numbers.degrees(Volume.of(sensor).horizontalAngle()),
                Sensor.DISTANCE.appliesTo(sensor) ? metres(sensor.get(Sensor.DISTANCE)) : "");
    }

    String limits() {
        String limits = join(
                Sensor.MIN_VISIBLE.appliesTo(sensor) && sensor.get(Sensor.MIN_VISIBLE) > 0
                        ? "needs " + Numbers.percent(sensor.get(Sensor.MIN_VISIBLE)) + " visible"
                        : "",
                Sensor.REQUIRE_INSIDE.appliesTo(sensor) && sensor.get(Sensor.REQUIRE_INSIDE) ? "wholly inside" : "",
                sensor.find(Sensor.LOSE_DISTANCE)
                        .map(distance -> "lost at " + metres(distance))
                        .orElse(""),
                Sensor.ASPECT_MODE.appliesTo(sensor) && sensor.get(Sensor.ASPECT_MODE) == Sensor.AspectMode.ANGLE
                        ? "aspect scales the angle"
                        : "",
                Sensor.MAX_CANDIDATES.appliesTo(sensor) && sensor.get(Sensor.MAX_CANDIDATES) > 0
                        ? "a buffer of " + Phrases.count(sensor.get(Sensor.MAX_CANDIDATES), "collider")
                        : "",
                sensor.get(Sensor.TRIGGERS) ? "triggers count" : "");
        return limits.isEmpty() ? "any glimpse counts" : limits;
    }

    String range() {
        String from = origin(Sensor.RANGE_FROM);
        String between = from + " to " + (sensor.get(Sensor.RANGE_TO) == Sensor.Endpoint.AIM ? "aim point" : "pivot");
        boolean hasTrigger =
                !own.getIfSet(Sensor.TRIGGER_VOLUMES).orElse(List.of()).isEmpty();
        String limit = switch (sensor.get(Sensor.RANGE)) {
            case POINT -> between;
            case FLAT -> between + ", flat";
            case SURFACE -> from + " to the target’s surface";
            case RAY -> needsHit() ? "the ray’s length" : "no limit: the ray need not hit";
            case TRIGGER -> hasTrigger ? "touching the trigger" : "a trigger, but none is chosen";
            case NONE -> hasTrigger ? "touching the trigger" : "no limit";
        };
        boolean measures =
                !List.of(Sensor.RangeMode.TRIGGER, Sensor.RangeMode.NONE).contains(sensor.get(Sensor.RANGE));
        return join(
                limit,
                measures && hasTrigger ? "in the trigger" : "",
                sensor.find(Sensor.HALF_HEIGHT)
                        .map(height -> metres(height) + " up or down")
                        .orElse(""));
    }

    String angle() {
        String kind = switch (sensor.get(Sensor.SHAPE)) {
            case CONE -> "in 3D";
            case SECTOR -> "flat";
            case FRUSTUM -> "a frustum";
        };
        return join(
                Sensor.ANGLE_FROM.appliesTo(sensor)
                        ? kind + ", at the " + origin(Sensor.ANGLE_FROM)
                        : sensor.get(Sensor.RAY) == Sensor.RayMode.FAN ? "the fan’s spread" : "no limit",
                sensor.get(Sensor.NEAR_RADIUS) > 0 ? metres(sensor.get(Sensor.NEAR_RADIUS)) + " all round" : "");
    }

    String eye() {
        Optional<String> pivot = own.getIfSet(Sensor.PIVOT_ENTITY)
                .filter(id -> Sensor.PIVOT_ENTITY.appliesTo(sensor))
                .map(id -> "pivot on " + name(id));
        if (!Sensor.EYE_OFFSET.appliesTo(sensor)) {
            return pivot.orElse(Sensor.PIVOT_ENTITY.appliesTo(sensor) ? "only the pivot is used" : "not used");
        }
        Optional<String> on =
                own.getIfSet(Sensor.EYE_ENTITY).filter(id -> sensor.isRule()).map(this::name);
        Vec3 offset = sensor.get(Sensor.EYE_OFFSET);
        return join(
                offset.equals(Vec3.ZERO)
                        ? on.map(name -> "on " + name).orElse("at its own position")
                        : offsetFrom(offset, on.orElse("its own position")),
                sensor.get(Sensor.EYE_ROTATION).equals(Vec3.ZERO) ? "" : turn(sensor.get(Sensor.EYE_ROTATION)),
                pivot.orElse(""));
    }

    private static String turn(Vec3 rotation) {
        return rotation.y() == 0 && rotation.z() == 0
                ? "looks " + Numbers.degrees(Math.abs(rotation.x())) + (rotation.x() > 0 ? " down" : " up")
                : "turned " + rotation.describe() + "°";
    }

    String aim() {
        Optional<String> parts = sensor.getIfSet(Sensor.AIM_ENTITIES)
                .filter(ids -> !ids.isEmpty())
                .map(ids -> Phrases.list(
                        ids.stream().limit(5).map(this::name).distinct().toList()));
        String of = parts.map(names -> " of " + names).orElse("");
        String point = switch (sensor.get(Sensor.AIM)) {
            case PIVOT -> "the target’s pivot";
            case TRANSFORM -> parts.orElse("a transform, but none is chosen");
            case BOUNDS_CENTER -> parts.isEmpty() ? "the target’s centre" : "the centre" + of;
            case NEAREST_POINT -> "the nearest point" + of;
        };
        Vec3 offset = sensor.get(Sensor.AIM_OFFSET);
        return offset.equals(Vec3.ZERO) ? point : offsetFrom(offset, point);
    }

    String ray() {
        Sensor.RayMode mode = sensor.get(Sensor.RAY);
        if (mode == Sensor.RayMode.NONE) {
            return "none: walls do not matter";
        }
        String from = "from the " + origin(Sensor.RAY_FROM);
        String path = switch (mode) {
            case LEVEL -> "level, " + from;
            case PARALLEL -> "parallel, " + from;
            case AHEAD -> "ahead, " + from;
            case FAN -> "a fan of " + sensor.get(Sensor.RAY_COUNT) + ", " + from;
            case AIMED, NONE -> origin(Sensor.RAY_FROM) + " to aim point";
        };
        boolean isEndless = Sensor.RAY_END.appliesTo(sensor) && sensor.get(Sensor.RAY_END) == Sensor.RayEnd.UNLIMITED;
        return join(
                path,
                Sensor.RAY_LENGTH.appliesTo(sensor) ? metres(sensor.get(Sensor.RAY_LENGTH)) + " long" : "",
                isEndless ? "endless" : "",
                sensor.get(Sensor.RAY_RADIUS) > 0 ? "a sphere of radius " + metres(sensor.get(Sensor.RAY_RADIUS)) : "");
    }

    String blockers() {
        if (!Sensor.CLEAR_WHEN.appliesTo(sensor)
                || (sensor.get(Sensor.BLOCK_MASK).isEmpty() && !needsHit())) {
            return "nothing blocks";
        }
        return join(
                switch (sensor.get(Sensor.CLEAR_WHEN)) {
                    case NOTHING_HIT -> "must hit nothing";
                    case TARGET_FIRST -> "must hit the target first";
                    case TARGET_OR_NOTHING -> "may hit only the target";
                    case BEFORE_BLOCKERS -> "must hit the target, on any layer";
                },
                sensor.get(Sensor.TRIGGERS) ? "triggers count" : "");
    }

    String looks() {
        double interval = sensor.get(Sensor.INTERVAL);
        return join(
                interval == 0 ? "every tick" : "every " + Numbers.rounded(interval, 3) + " s",
                sensor.get(Sensor.SWEEP) > 0 ? "sweeps " + Numbers.degrees(sensor.get(Sensor.SWEEP)) : "");
    }

    String meter() {
        return join(
                Sensor.GAIN_FAR.appliesTo(sensor)
                        ? "gain " + Numbers.rounded(sensor.get(Sensor.GAIN_FAR), 2) + "× far away"
                        : "",
                Numbers.rounded(sensor.get(Sensor.GAIN_EDGE), 2) + "× at the edge");
    }

    private boolean needsHit() {
        Sensor.ClearWhen clearWhen = sensor.get(Sensor.CLEAR_WHEN);
        return clearWhen == Sensor.ClearWhen.TARGET_FIRST || clearWhen == Sensor.ClearWhen.BEFORE_BLOCKERS;
    }

    private String origin(Field<Sensor, Sensor.Origin> field) {
        return sensor.get(field) == Sensor.Origin.EYE ? "eye" : "pivot";
    }

    private String name(String id) {
        return scene.entity(id).map(Entity::name).orElse(id + " (missing)");
    }

    private static String offsetFrom(Vec3 offset, String point) {
        return offset.x() == 0 && offset.z() == 0
                ? metres(Math.abs(offset.y())) + (offset.y() > 0 ? " above " : " below ") + point
                : offset.describe() + " m from " + point;
    }

    private static String metres(double value) {
        return Numbers.rounded(value, 2) + " m";
    }

    private static String join(String... phrases) {
        return Stream.of(phrases).filter(phrase -> !phrase.isEmpty()).collect(Collectors.joining(", "));
    }
}
