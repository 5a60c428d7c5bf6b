package dev.sightline.io.link;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneReader;
import dev.sightline.scene.Field;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.Range;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Turns a watcher's settings into a sensor, by putting the scene's ids and layers in place of the game's numbers. */
record SensorTranslator(GameLevel level, RecordedScene scene, Map<Integer, RecordedEntity> entities) {
    private static final Gson GSON = new Gson();

    /** A recorded sensor looks on every tick, so that there is a verdict of ours for each of the game's. */
    private static final Set<Field<Sensor, ?>> NOT_TAKEN =
            Set.of(Sensor.ID, Sensor.PRESET, Sensor.INTERVAL, Sensor.PHASE);

    /** These name colliders, and one entity of the game may have become several of those. */
    private static final Set<Field<Sensor, ?>> OF_COLLIDERS = Set.of(Sensor.TRIGGER_VOLUMES, Sensor.EXCLUDED_COLLIDERS);

    /** Whether a value of this setting can be sent to a game. */
    static boolean canBeSent(Field<Sensor, ?> field) {
        ValueType<?> type = field.type();
        return !NOT_TAKEN.contains(field)
                && (type instanceof ValueType.Real
                        || type instanceof ValueType.Int
                        || type instanceof ValueType.Flag
                        || isMask(field));
    }

    static boolean isMask(Field<Sensor, ?> field) {
        return field.equals(Sensor.BLOCK_MASK) || field.equals(Sensor.TARGET_MASK);
    }

    /** The game may give verdicts on entities that it did not list, and those are targets too. */
    Sensor translate(GameWatcher watcher, String sensorId, Collection<String> reportedTargets) throws LinkException {
        Message settings = watcher.settings();
        String subject = "The watcher on " + Phrases.quote(watcher.entity().name);
        JsonObject json = new JsonObject();
        json.addProperty(Sensor.ID.key(), sensorId);
        for (String key : settings.json().keySet()) {
            Optional<Field<Sensor, ?>> field = Sensor.SCHEMA.find(key).filter(known -> !NOT_TAKEN.contains(known));
            if (field.isEmpty()) {
                scene.note(ImportNote.of(
                        ImportNote.Kind.LEFT_OUT,
                        subject,
                        "A linked sensor has no setting " + Message.excerpt(key) + "."));
            } else if (settings.has(key)) {
                translate(settings, key, field.get(), subject)
                        .ifPresent(value -> json.add(field.get().key(), value));
            }
        }
        try {
            Sensor sensor = SceneReader.readPart(subject, Sensor.SCHEMA, json.toString());
            return sensor.with(
                    Sensor.TARGETS,
                    Stream.concat(sensor.get(Sensor.TARGETS).stream(), reportedTargets.stream())
                            .distinct()
                            .toList());
        } catch (FileException invalid) {
            throw new LinkException(invalid.getMessage().replace(", line 1:", ":"));
        }
    }

    private Optional<JsonElement> translate(Message settings, String key, Field<Sensor, ?> field, String subject)
            throws LinkException {
        ValueType<?> type = field.type();
        if (isMask(field)) {
            return Optional.of(GSON.toJsonTree(scene.layers().namesIn(settings.mask(key, 0))));
        } else if (type instanceof ValueType.ListOf<?>) {
            List<String> ids = new ArrayList<>();
            for (int id : settings.ids(key)) {
                find(settings, key, id)
                        .ifPresent(entity ->
                                ids.addAll(OF_COLLIDERS.contains(field) ? entity.holderIds : List.of(entity.id)));
            }
            return Optional.of(GSON.toJsonTree(ids));
        } else if (type instanceof ValueType.Text) {
            return find(settings, key, settings.id(key)).map(entity -> new JsonPrimitive(entity.id));
        } else if (type instanceof ValueType.Real real) {
            return Optional.of(new JsonPrimitive(clamped(settings.number(key), real.range(), key, subject)));
        }
        return Optional.of(settings.get(key));
    }

    private Optional<RecordedEntity> find(Message settings, String key, int id) throws LinkException {
        level.find(settings, key, id);
        return Optional.ofNullable(entities.get(id));
    }

    /** A game may well blind a guard with a range of 0, or give it an angle of 400. */
    private double clamped(double value, Range range, String key, String subject) {
        double rounded = Numbers.round(value, 5);
        if (range.allows(rounded)) {
            return rounded;
        }
        scene.note(ImportNote.of(
                ImportNote.Kind.INFORMATION,
                subject,
                "The game gave " + Phrases.quote(key) + " a value that is not " + range.describe()
                        + ". The nearest one that is was recorded."));
        return range.clamp(rounded, 1e-5);
    }
}
