package dev.sightline.io.unity.importing;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.merge.PropertyPaths;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.scripts.ScriptInstance;
import dev.sightline.io.unity.scripts.UnityFieldLinks;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Builds the sensor for one instance of a vision script. The sensor is attached to the eye's entity and owned by the
 * body's.
 */
final class UnitySensorBuilder {
    private final MappedScript mapped;
    private final ScriptMapping entry;
    private final ScriptInstance instance;
    private final UnityLayers layers;
    private final GameObject eye;
    private final String eyeId;
    private Sensor sensor;

    UnitySensorBuilder(MappedScript mapped, String name, UnityLayers layers) {
        this.mapped = mapped;
        this.layers = layers;
        entry = mapped.entry();
        instance = mapped.instance();
        eye = findEye(mapped);
        eyeId = mapped.idOf(eye);
        List<Sensor> others =
                requireNonNull(mapped.builder().entities.get(eyeId)).sensors();
        sensor = Sensor.of(Phrases.uniqueName(
                name, id -> others.stream().anyMatch(other -> other.id().equals(id))));
    }

    private static GameObject findEye(MappedScript mapped) {
        ScriptInstance instance = mapped.instance();
        Optional<String> name = mapped.entry().getIfSet(ScriptMapping.EYE);
        Optional<GameObject> eye = name.flatMap(wanted -> instance.objects(wanted).stream()
                .findFirst()
                .or(() -> Optional.ofNullable(instance.descendants().get(wanted)))
                .or(() -> instance.body().subtree().stream()
                        .filter(child -> child.name().equalsIgnoreCase(wanted))
                        .findFirst()));
        if (name.isPresent() && eye.isEmpty()) {
            mapped.addNote("has no eye " + Phrases.quote(name.get()) + ", so it looks from the object itself");
        }
        return eye.orElse(instance.owner());
    }

    void add() {
        sensor = SceneBuilder.withUnlessDefault(
                        sensor, Sensor.ENABLED, instance.component().flag("m_Enabled", true))
                .with(Sensor.SHAPE, entry.get(ScriptMapping.SHAPE))
                .with(Sensor.METHOD, entry.get(ScriptMapping.METHOD));
        link(Sensor.ENABLED, instance.locate("m_Enabled"), UnityFieldLinks.Encoding.FLAG, 1);
        sensor = eye.equals(instance.body()) ? sensor : sensor.with(Sensor.OWNER, mapped.idOf(instance.body()));
        readVolume();
        readEye();
        readTargets();
        readNumber(Sensor.INTERVAL, ScriptMapping.INTERVAL, 1);
        readNumber(Sensor.LOSE_DISTANCE, ScriptMapping.LOSE_DISTANCE, 1);
        readNumber(Sensor.SWEEP, ScriptMapping.SWEEP, 1);
        mapped.number(ScriptMapping.MAX_CANDIDATES)
                .ifPresent(size ->
                        sensor = sensor.with(Sensor.MAX_CANDIDATES, (long) Math.max(0, Math.min(1e9, size))));
        link(Sensor.MAX_CANDIDATES, mapped.locate(ScriptMapping.MAX_CANDIDATES), UnityFieldLinks.Encoding.NUMBER, 1);
        mapped.builder()
                .update(
                        eyeId,
                        entity -> entity.with(
                                Entity.SENSORS,
                                Stream.concat(entity.sensors().stream(), Stream.of(sensor))
                                        .toList()));
        mapped.markGuardMovable(eye);
        if (!eye.selfAndAncestors().allMatch(GameObject::isActive)) {
            mapped.addNote("is on an inactive object, so it sees nothing until you make that active");
        }
    }

    private void readVolume() {
        boolean frustum = sensor.is(Sensor.VolumeType.FRUSTUM);
        sensor = frustum
                ? sensor.with(Sensor.ASPECT_MODE, entry.get(ScriptMapping.ASPECT_MODE))
                : sensor.with(Sensor.ANGLE, 360.0);
        readNumber(
                frustum ? Sensor.FOV : Sensor.ANGLE, ScriptMapping.ANGLE, entry.get(ScriptMapping.HALF_ANGLE) ? 2 : 1);
        readNumber(Sensor.ASPECT, ScriptMapping.ASPECT, 1);
        readNumber(Sensor.HALF_HEIGHT, ScriptMapping.HALF_HEIGHT, 1);
        if (sensor.conflict().isPresent()) {
            sensor = sensor.with(Sensor.ASPECT, Numbers.round(179 / sensor.get(Sensor.FOV), 4));
            mapped.addNote(
                    "would be 180° wide or more, so its aspect came in as " + Numbers.exact(sensor.get(Sensor.ASPECT)));
        }
        if (!entry.get(ScriptMapping.RANGE_FROM_TRIGGER)) {
            readNumber(Sensor.DISTANCE, ScriptMapping.DISTANCE, 1);
            return;
        }
        instance.sphereTrigger()
                .ifPresentOrElse(
                        trigger -> {
                            PropertyLocation radius = new PropertyLocation(trigger.getValue(), "m_Radius");
                            double scale = trigger.getKey().pose().scale().maxComponent();
                            sensor = sensor.with(
                                    Sensor.DISTANCE,
                                    mapped.clamp(
                                            Sensor.DISTANCE,
                                            Numbers.round(radius.number().orElse(0.5) * scale, 6)));
                            link(Sensor.DISTANCE, Optional.of(radius), UnityFieldLinks.Encoding.NUMBER, scale);
                        },
                        () -> mapped.addNote("has no sphere trigger to give its range"));
    }

    private void readEye() {
        readVector(Sensor.EYE_OFFSET, ScriptMapping.EYE_OFFSET, UnityFieldLinks.Encoding.HEIGHT);
        readVector(Sensor.EYE_ROTATION, ScriptMapping.EYE_ROTATION, UnityFieldLinks.Encoding.YAW);
    }

    private void readVector(
            Field<Sensor, Vec3> field, Field<ScriptMapping, String> key, UnityFieldLinks.Encoding scalarEncoding) {
        Optional<PropertyLocation> location = mapped.locate(key);
        UnityFieldLinks.Encoding encoding =
                location.filter(found -> found.child(".w").exists()).isPresent()
                        ? UnityFieldLinks.Encoding.QUATERNION
                        : location.filter(found -> found.child(".x").exists()).isPresent()
                                ? UnityFieldLinks.Encoding.VECTOR
                                : scalarEncoding;
        Vec3 value = switch (encoding) {
            case QUATERNION -> location.orElseThrow().eulerAngles();
            case VECTOR -> location.orElseThrow().vector();
            default -> new Vec3(0, mapped.number(key).orElse(0), 0);
        };
        if (field.type().validate(value).isPresent()) {
            mapped.addNote("has an " + field.key() + " that is out of range, and was left out");
        } else {
            sensor = SceneBuilder.withUnlessDefault(sensor, field, value);
            link(field, location, encoding, 1);
        }
    }

    private void readTargets() {
        Map.of(ScriptMapping.TARGET_MASK, Sensor.TARGET_MASK, ScriptMapping.BLOCK_MASK, Sensor.BLOCK_MASK)
                .forEach((key, field) -> {
                    mapped.number(key).ifPresent(bits -> sensor = sensor.with(field, layers.mask((int) (long) bits)));
                    link(field, mapped.locate(key), UnityFieldLinks.Encoding.MASK, 1);
                });
        if (entry.has(ScriptMapping.TARGET) || entry.has(ScriptMapping.TARGET_TAG)) {
            List<String> tags = mapped.locate(ScriptMapping.TARGET_TAG)
                    .map(location -> location.items().stream()
                            .map(item -> item.object().text(item.path()))
                            .toList())
                    .orElse(entry.getIfSet(ScriptMapping.TARGET_TAG).stream().toList());
            Set<GameObject> targets = new LinkedHashSet<>(
                    entry.getIfSet(ScriptMapping.TARGET).map(instance::objects).orElse(List.of()));
            tags.forEach(tag -> targets.addAll(instance.scene().tagged(tag)));
            // A target includes its whole subtree, so a tagged descendant is not a second target.
            sensor = sensor.with(
                    Sensor.TARGETS,
                    targets.stream()
                            .filter(target -> target.selfAndAncestors().skip(1).noneMatch(targets::contains))
                            .map(mapped::idOf)
                            .toList());
        }
        if (sensor.getIfSet(Sensor.TARGETS)
                .orElse(sensor.get(Sensor.TARGET_MASK))
                .isEmpty()) {
            mapped.addNote("looks for nobody: its target or target mask is empty");
        }
    }

    private void readNumber(Field<Sensor, Double> field, Field<ScriptMapping, String> key, double factor) {
        mapped.number(key).ifPresent(value -> sensor = sensor.with(field, mapped.clamp(field, factor * value)));
        link(field, mapped.locate(key), UnityFieldLinks.Encoding.NUMBER, factor);
    }

    private void link(
            Field<Sensor, ?> field,
            Optional<PropertyLocation> location,
            UnityFieldLinks.Encoding encoding,
            double factor) {
        mapped.link(
                eyeId,
                Entity.SENSORS.key() + "/" + PropertyPaths.segment(sensor, 0) + "/" + field.key(),
                location,
                encoding,
                factor);
    }
}
