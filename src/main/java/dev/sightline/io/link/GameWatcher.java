package dev.sightline.io.link;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A watcher as the game last declared it.
 *
 * @param settings a sensor, with the game's ids and masks in place of names
 * @param properties the settings that may be changed
 * @param delay how many ticks old its verdicts may be
 */
record GameWatcher(
        int id,
        GameEntity entity,
        String name,
        Message settings,
        Map<Field<Sensor, ?>, GameProperty> properties,
        long delay) {

    static GameWatcher read(Message message, GameEntity entity) throws LinkException {
        Message settings = message.object("settings");
        settings.get(Sensor.TARGETS.key());
        Message declared = message.object("properties");
        Map<Field<Sensor, ?>, GameProperty> properties = new HashMap<>();
        for (String key : declared.json().keySet()) {
            Message property = declared.object(key);
            Optional<Field<Sensor, ?>> field = Sensor.SCHEMA.find(key).filter(SensorTranslator::canBeSent);
            if (field.isEmpty()) {
                throw message.error(
                        "properties",
                        "has " + Message.excerpt(key) + ", which is not a number, a flag or a mask of a sensor");
            }
            properties.put(field.get(), new GameProperty(property.text("name", key), worded(property.get("value"))));
        }
        return new GameWatcher(
                message.id("id"),
                entity,
                message.text("name", "eyes"),
                settings,
                properties,
                message.has("delay") ? message.whole("delay", 0, 1_000_000) : 1);
    }

    private static String worded(JsonElement value) {
        return value instanceof JsonPrimitive number && number.isNumber() && Double.isFinite(number.getAsDouble())
                ? Numbers.rounded(number.getAsDouble(), 5)
                : Phrases.shortened(value.toString(), 100);
    }
}
