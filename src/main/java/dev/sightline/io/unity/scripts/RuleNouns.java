package dev.sightline.io.unity.scripts;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Names the points, objects and layers of a sight rule.
 *
 * @param guard the object with the script, whose position is called "its pivot"
 * @param layerNames by Unity's layer number
 */
record RuleNouns(SensorReading rule, GameObject guard, List<String> layerNames) {
    String origin(Field<Sensor, Sensor.Origin> field) {
        return rule.sensor().get(field) == Sensor.Origin.EYE ? eye() : positionOf(Sensor.PIVOT_ENTITY);
    }

    String eye() {
        return offsetFrom(rule.sensor().get(Sensor.EYE_OFFSET), positionOf(Sensor.EYE_ENTITY));
    }

    private String positionOf(Field<Sensor, String> field) {
        GameObject object = rule.objects().getOrDefault(field, List.of()).stream()
                .findFirst()
                .orElse(rule.observer());
        return object.equals(guard) ? "its pivot" : Phrases.quote(object.name());
    }

    String aim() {
        String named = namesIn(Sensor.AIM_ENTITIES);
        return offsetFrom(
                rule.sensor().get(Sensor.AIM_OFFSET),
                switch (rule.sensor().get(Sensor.AIM)) {
                    case PIVOT -> "the target's pivot";
                    case TRANSFORM -> named.isEmpty() ? "a transform of the target" : "the target's " + named;
                    case BOUNDS_CENTER -> "the target's centre";
                    case NEAREST_POINT -> "the target's nearest point";
                });
    }

    private static String offsetFrom(Vec3 offset, String point) {
        if (offset.x() != 0 || offset.z() != 0) {
            return offset.describe() + " off " + point;
        }
        return offset.y() == 0
                ? point
                : metres(Math.abs(offset.y())) + (offset.y() > 0 ? " above " : " below ") + point;
    }

    /** A mask with most of its bits set was made by leaving layers out, so it is said in that way. */
    String layers(int mask) {
        boolean inverted = Integer.bitCount(mask) > Integer.SIZE / 2;
        List<String> names = IntStream.range(0, Integer.SIZE)
                .filter(bit -> (mask >> bit & 1) == (inverted ? 0 : 1))
                .mapToObj(bit -> layerNames.get(bit).isBlank() ? String.valueOf(bit) : layerNames.get(bit))
                .toList();
        if (inverted) {
            return names.isEmpty() ? "any layer" : "any layer but " + Phrases.list(names);
        }
        return names.isEmpty() ? "no layer" : (names.size() == 1 ? "the layer " : "the layers ") + Phrases.list(names);
    }

    String namesIn(Field<Sensor, ?> field) {
        return Phrases.list(rule.objects().getOrDefault(field, List.of()).stream()
                .map(object -> Phrases.quote(object.name()))
                .distinct()
                .toList());
    }

    static String metres(double value) {
        return Numbers.rounded(value, 2) + " m";
    }
}
