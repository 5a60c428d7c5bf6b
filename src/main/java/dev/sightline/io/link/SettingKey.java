package dev.sightline.io.link;

import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;

/** Names one setting of one sensor, by the ids of its entity and of the sensor. */
public record SettingKey(String entity, String sensor, Field<Sensor, ?> field) {}
