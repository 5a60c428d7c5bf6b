package dev.sightline.io.importing;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.merge.Leaves;
import dev.sightline.io.scripts.ScriptUse;
import dev.sightline.io.scripts.Slot;
import dev.sightline.io.unity.GameObject;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SourceScript;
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
final class UnitySensor {
    private final MappedUse mapped;
    private final SourceScript entry;
    private final ScriptUse use;
    private final UnityLayers layers;
    private final GameObject eye;
    private final String carrier;
    private Sensor sensor;

    UnitySensor(MappedUse mapped, String name, UnityLayers layers) {
        this.mapped = mapped;
        this.layers = layers;
        entry = mapped.entry();
        use = mapped.use();
        eye = findEye(mapped);
        carrier = mapped.idOf(eye);
        List<Sensor> others =
                requireNonNull(mapped.draft().entities.get(carrier)).sensors();
        sensor = Sensor.of(Phrases.unused(
                name, id -> others.stream().anyMatch(other -> other.id().equals(id))));
    }

    private static GameObject findEye(MappedUse mapped) {
        ScriptUse use = mapped.use();
        Optional<String> name = mapped.entry().written(SourceScript.EYE);
        Optional<GameObject> eye = name.flatMap(wanted -> use.objects(wanted).stream()
                .findFirst()
                .or(() -> Optional.ofNullable(use.descendants().get(wanted)))
                .or(() -> use.body().family().stream()
                        .filter(child -> child.name().equalsIgnoreCase(wanted))
                        .findFirst()));
        if (name.isPresent() && eye.isEmpty()) {
            mapped.note("has no eye " + Phrases.quote(name.get()) + ", so it looks from the object itself");
        }
        return eye.orElse(use.owner());
    }

    void add() {
        sensor = Draft.set(sensor, Sensor.ENABLED, use.component().flag("m_Enabled", true))
                .with(Sensor.SHAPE, entry.get(SourceScript.SHAPE))
                .with(Sensor.METHOD, entry.get(SourceScript.METHOD));
        link(Sensor.ENABLED, use.slot("m_Enabled"), Links.Form.FLAG, 1);
        sensor = eye.equals(use.body()) ? sensor : sensor.with(Sensor.OWNER, mapped.idOf(use.body()));
        readVolume();
        readEye();
        readTargets();
        readNumber(Sensor.INTERVAL, SourceScript.INTERVAL, 1);
        readNumber(Sensor.LOSE_DISTANCE, SourceScript.LOSE_DISTANCE, 1);
        readNumber(Sensor.SWEEP, SourceScript.SWEEP, 1);
        mapped.number(SourceScript.MAX_CANDIDATES)
                .ifPresent(size ->
                        sensor = sensor.with(Sensor.MAX_CANDIDATES, (long) Math.max(0, Math.min(1e9, size))));
        link(Sensor.MAX_CANDIDATES, mapped.slot(SourceScript.MAX_CANDIDATES), Links.Form.NUMBER, 1);
        mapped.draft()
                .update(
                        carrier,
                        entity -> entity.with(
                                Entity.SENSORS,
                                Stream.concat(entity.sensors().stream(), Stream.of(sensor))
                                        .toList()));
        mapped.markGuard(eye);
        if (!eye.lineage().allMatch(GameObject::isActive)) {
            mapped.note("is on an inactive object, so it sees nothing until you make that active");
        }
    }

    private void readVolume() {
        boolean frustum = sensor.is(Sensor.Form.FRUSTUM);
        sensor = frustum
                ? sensor.with(Sensor.ASPECT_MODE, entry.get(SourceScript.ASPECT_MODE))
                : sensor.with(Sensor.ANGLE, 360.0);
        readNumber(frustum ? Sensor.FOV : Sensor.ANGLE, SourceScript.ANGLE, entry.get(SourceScript.HALF_ANGLE) ? 2 : 1);
        readNumber(Sensor.ASPECT, SourceScript.ASPECT, 1);
        readNumber(Sensor.HALF_HEIGHT, SourceScript.HALF_HEIGHT, 1);
        if (sensor.conflict().isPresent()) {
            sensor = sensor.with(Sensor.ASPECT, Numbers.round(179 / sensor.get(Sensor.FOV), 4));
            mapped.note(
                    "would be 180° wide or more, so its aspect came in as " + Numbers.exact(sensor.get(Sensor.ASPECT)));
        }
        if (!entry.get(SourceScript.RANGE_FROM_TRIGGER)) {
            readNumber(Sensor.DISTANCE, SourceScript.DISTANCE, 1);
            return;
        }
        use.sphereTrigger()
                .ifPresentOrElse(
                        trigger -> {
                            Slot radius = new Slot(trigger.getValue(), "m_Radius");
                            double scale = trigger.getKey().pose().scale().largest();
                            sensor = sensor.with(
                                    Sensor.DISTANCE,
                                    mapped.within(
                                            Sensor.DISTANCE,
                                            Numbers.round(radius.number().orElse(0.5) * scale, 6)));
                            link(Sensor.DISTANCE, Optional.of(radius), Links.Form.NUMBER, scale);
                        },
                        () -> mapped.note("has no sphere trigger to give its range"));
    }

    private void readEye() {
        readVector(Sensor.EYE_OFFSET, SourceScript.EYE_OFFSET, Links.Form.HEIGHT);
        readVector(Sensor.EYE_ROTATION, SourceScript.EYE_ROTATION, Links.Form.YAW);
    }

    private void readVector(Field<Sensor, Vec3> field, Field<SourceScript, String> key, Links.Form asNumber) {
        Optional<Slot> slot = mapped.slot(key);
        Links.Form form = slot.filter(found -> found.inner(".w").exists()).isPresent()
                ? Links.Form.QUATERNION
                : slot.filter(found -> found.inner(".x").exists()).isPresent() ? Links.Form.VECTOR : asNumber;
        Vec3 value = switch (form) {
            case QUATERNION -> slot.orElseThrow().anglesOfQuaternion();
            case VECTOR -> slot.orElseThrow().vector();
            default -> new Vec3(0, mapped.number(key).orElse(0), 0);
        };
        if (field.type().fault(value).isPresent()) {
            mapped.note("has an " + field.key() + " that is out of range, and was left out");
        } else {
            sensor = Draft.set(sensor, field, value);
            link(field, slot, form, 1);
        }
    }

    private void readTargets() {
        Map.of(SourceScript.TARGET_MASK, Sensor.TARGET_MASK, SourceScript.BLOCK_MASK, Sensor.BLOCK_MASK)
                .forEach((key, field) -> {
                    mapped.number(key).ifPresent(bits -> sensor = sensor.with(field, layers.mask((int) (long) bits)));
                    link(field, mapped.slot(key), Links.Form.MASK, 1);
                });
        if (entry.has(SourceScript.TARGET) || entry.has(SourceScript.TARGET_TAG)) {
            List<String> tags = mapped.slot(SourceScript.TARGET_TAG)
                    .map(slot -> slot.items().stream()
                            .map(item -> item.object().text(item.path()))
                            .toList())
                    .orElse(entry.written(SourceScript.TARGET_TAG).stream().toList());
            Set<GameObject> targets = new LinkedHashSet<>(
                    entry.written(SourceScript.TARGET).map(use::objects).orElse(List.of()));
            tags.forEach(tag -> targets.addAll(use.scene().tagged(tag)));
            // A target includes its whole subtree, so a tagged descendant is not a second target.
            sensor = sensor.with(
                    Sensor.TARGETS,
                    targets.stream()
                            .filter(target -> target.lineage().skip(1).noneMatch(targets::contains))
                            .map(mapped::idOf)
                            .toList());
        }
        if (sensor.written(Sensor.TARGETS)
                .orElse(sensor.get(Sensor.TARGET_MASK))
                .isEmpty()) {
            mapped.note("looks for nobody: its target or target mask is empty");
        }
    }

    private void readNumber(Field<Sensor, Double> field, Field<SourceScript, String> key, double factor) {
        mapped.number(key).ifPresent(value -> sensor = sensor.with(field, mapped.within(field, factor * value)));
        link(field, mapped.slot(key), Links.Form.NUMBER, factor);
    }

    private void link(Field<Sensor, ?> field, Optional<Slot> slot, Links.Form form, double factor) {
        mapped.link(
                carrier, Entity.SENSORS.key() + "/" + Leaves.step(sensor, 0) + "/" + field.key(), slot, form, factor);
    }
}
