package dev.sightline.ui.link;

import dev.sightline.edit.EditException;
import dev.sightline.io.link.SettingKey;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Finds the sensor settings that an edit changes, and refuses an edit that changes anything else. */
final class SettingDiff {
    static final String REFUSAL = "The game owns this level, so only its sensors’ settings can be changed."
            + " Disconnect to edit the recording.";

    /** A value is empty where the setting has none. */
    record Change(Optional<Object> before, Optional<Object> after) {}

    private SettingDiff() {}

    /** @throws EditException if the scenes differ in more than the settings of their sensors */
    static Map<SettingKey, Change> between(Scene before, Scene after) {
        require(before.without(Scene.ENTITIES).equals(after.without(Scene.ENTITIES))
                && before.entities().size() == after.entities().size());
        Map<SettingKey, Change> changes = new LinkedHashMap<>();
        Iterator<Entity> edited = after.entities().iterator();
        for (Entity old : before.entities()) {
            Entity now = edited.next();
            if (!old.equals(now)) {
                require(old.without(Entity.SENSORS).equals(now.without(Entity.SENSORS))
                        && old.sensors().size() == now.sensors().size());
                for (int i = 0; i < old.sensors().size(); i++) {
                    addChanges(old.id(), old.sensors().get(i), now.sensors().get(i), changes);
                }
            }
        }
        return changes;
    }

    private static void addChanges(String entity, Sensor old, Sensor now, Map<SettingKey, Change> changes) {
        require(old.id().equals(now.id()) && !now.has(Sensor.PRESET));
        for (Field<Sensor, ?> field : Sensor.SCHEMA.fields()) {
            Change change = new Change(valueOf(old, field), valueOf(now, field));
            if (!old.getIfSet(field).equals(now.getIfSet(field))
                    && !change.before().equals(change.after())) {
                changes.put(new SettingKey(entity, old.id(), field), change);
            }
        }
    }

    private static void require(boolean onlySettingsDiffer) {
        if (!onlySettingsDiffer) {
            throw new EditException(REFUSAL);
        }
    }

    /** The setting's value, or else its default. It is empty if the sensor has gone, too. */
    static Optional<Object> valueIn(Scene scene, SettingKey key) {
        return scene.entity(key.entity()).stream()
                .flatMap(entity -> entity.sensors().stream())
                .filter(sensor -> sensor.id().equals(key.sensor()))
                .findFirst()
                .flatMap(sensor -> valueOf(sensor, key.field()));
    }

    private static Optional<Object> valueOf(Sensor sensor, Field<Sensor, ?> field) {
        return sensor.find(field).map(Object.class::cast);
    }
}
