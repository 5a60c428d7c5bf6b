package dev.sightline.io.unity.scripts;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.scripts.MappedFields.Value;
import dev.sightline.io.unity.scripts.RulePart.Certainty;
import dev.sightline.io.unity.scripts.RulePart.Kind;
import dev.sightline.io.unity.scripts.UnityFieldLinks.Encoding;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Field;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Applies the keys of a mapping's entry to one sight rule. */
final class SensorCorrector {
    private static final int USE_GLOBAL = 0;
    private static final int COLLIDE = 2;

    private final MappedFields fields;
    private final ScriptMapping entry;
    private final ScriptInstance instance;
    private final SensorReading start;
    private final Map<Field<Sensor, ?>, List<GameObject>> objects;
    private final Map<Field<Sensor, ?>, List<UnityObject>> colliders;
    private final Map<Field<Sensor, List<String>>, Integer> masks;
    private final Map<Field<?, ?>, ValueSource> sources;
    private final List<RulePart> faults = new ArrayList<>();
    private GameObject observer;
    private Sensor sensor;
    private Optional<Awareness> awareness;
    private Optional<TargetQuery> target;

    SensorCorrector(MappedFields fields, SensorReading start) {
        this.fields = fields;
        this.start = start;
        entry = fields.entry();
        instance = fields.instance();
        objects = new HashMap<>(start.objects());
        colliders = new HashMap<>(start.colliders());
        masks = new HashMap<>(start.masks());
        sources = new HashMap<>(start.sources());
        observer = start.observer();
        sensor = start.sensor();
        awareness = start.awareness();
        target = start.target();
    }

    SensorReading apply() {
        moveEye();
        // The shape and the method come before the numbers in a sensor, so the angle finds the field that applies.
        for (Field<Sensor, ?> setting : Sensor.SCHEMA.fields()) {
            ScriptMapping.keyFor(setting).filter(entry::has).ifPresent(key -> correct(setting, key));
        }
        correctRange();
        correctTargets();
        correctAwareness();
        fields.number(ScriptMapping.TRIGGER_INTERACTION, 1).ifPresent(setting -> {
            int choice = setting.value().intValue();
            sensor = sensor.with(
                    Sensor.TRIGGERS,
                    choice == USE_GLOBAL ? instance.scene().physics().hitTriggers() : choice == COLLIDE);
            sources.remove(Sensor.TRIGGERS);
        });
        return new SensorReading(
                observer,
                sensor,
                objects,
                colliders,
                masks,
                sources,
                awareness,
                target,
                CorrectedParts.of(start.parts(), faults, entry, sensor),
                start.runtime()
                        .retaining(setting -> Objects.equals(
                                sources.get(setting), start.sources().get(setting))));
    }

    @SuppressWarnings("unchecked") // A key has its setting's type, or else it is text, and each branch checks the type.
    private <T> void correct(Field<Sensor, T> setting, Field<ScriptMapping, ?> key) {
        ValueType<T> type = setting.type();
        Field<ScriptMapping, String> text = (Field<ScriptMapping, String>) key;
        if (!(key.type() instanceof ValueType.Text)) {
            sensor = sensor.with(setting, entry.get((Field<ScriptMapping, T>) key));
            sources.remove(setting);
        } else if (setting.equals(Sensor.ENABLED)) {
            correctSwitch();
        } else if (setting.equals(Sensor.ANGLE)) {
            set(
                    sensor.is(Sensor.VolumeType.FRUSTUM) ? Sensor.FOV : Sensor.ANGLE,
                    text,
                    fields.number(text, entry.get(ScriptMapping.HALF_ANGLE) ? 2 : 1));
        } else if (type instanceof ValueType.Real) {
            set((Field<Sensor, Double>) setting, text, fields.number(text, 1));
        } else if (type instanceof ValueType.Int) {
            set(
                    (Field<Sensor, Long>) setting,
                    text,
                    fields.number(text, 1)
                            .map(number -> new Value<>(number.value().longValue(), number.source())));
        } else if (type instanceof ValueType.Vector3) {
            Encoding ofOneNumber = setting.equals(Sensor.EYE_ROTATION) ? Encoding.YAW : Encoding.HEIGHT;
            set((Field<Sensor, Vec3>) setting, text, fields.vector(text, ofOneNumber));
        } else if (ScriptField.kindsFor(key).contains(ScriptField.Kind.MASK)) {
            Optional<Value<Integer>> mask = fields.mask(text);
            mask.ifPresent(bits -> masks.put((Field<Sensor, List<String>>) setting, bits.value()));
            setSource(setting, text, mask);
        } else {
            correctObjects(setting, text);
        }
    }

    private <T> void set(Field<Sensor, T> setting, Field<ScriptMapping, String> key, Optional<Value<T>> given) {
        given.ifPresent(value -> sensor = sensor.with(setting, value.value()));
        setSource(setting, key, given);
    }

    private <T> void setSource(Field<?, ?> setting, Field<ScriptMapping, String> key, Optional<Value<T>> given) {
        given.ifPresentOrElse(value -> sources.put(setting, value.source()), () -> addFault(key));
    }

    /** Another instance has the field or the object, or else the entry would have been refused. */
    private void addFault(Field<ScriptMapping, String> key) {
        addFault(
                Arrays.stream(Kind.values())
                        .filter(kind -> RuleKeys.keysOf(kind).contains(key))
                        .findFirst()
                        .orElse(Kind.CONDITION),
                "The mapping's \"" + key.key() + "\" is " + Phrases.quote(entry.get(key))
                        + ", which gives no value on this object.");
    }

    private void addFault(Kind kind, String remark) {
        faults.add(new RulePart(kind, Certainty.UNKNOWN, Optional.empty(), remark));
    }

    /** A field switches sight on only while its script is enabled too. A constant decides it outright. */
    private void correctSwitch() {
        Optional<PropertyLocation> field = fields.locate(ScriptMapping.ENABLED);
        boolean running = field.isEmpty() || instance.component().flag("m_Enabled", true);
        set(
                Sensor.ENABLED,
                ScriptMapping.ENABLED,
                fields.number(ScriptMapping.ENABLED, 1)
                        .map(number -> new Value<>(
                                running && number.value() != 0,
                                fields.source(
                                        running ? field : instance.locate("m_Enabled"),
                                        Encoding.FLAG,
                                        value -> value))));
    }

    private void correctObjects(Field<Sensor, ?> setting, Field<ScriptMapping, String> key) {
        List<GameObject> named = fields.objects(key);
        if (named.isEmpty() && !entry.get(key).isEmpty()) {
            addFault(key);
            return;
        }
        objects.remove(setting);
        colliders.remove(setting);
        if (setting.equals(Sensor.TRIGGER_VOLUMES) || setting.equals(Sensor.EXCLUDED_COLLIDERS)) {
            colliders.put(
                    setting,
                    named.stream()
                            .flatMap(object -> collidersOf(object, setting.equals(Sensor.TRIGGER_VOLUMES)))
                            .toList());
        } else {
            objects.put(setting, named);
        }
    }

    private static Stream<UnityObject> collidersOf(GameObject object, boolean preferTriggers) {
        List<UnityObject> all = object.components().stream()
                .filter(component -> ClassIds.isCollider(component.classId()))
                .toList();
        Predicate<UnityObject> isTrigger = collider -> collider.flag("m_IsTrigger", false);
        return preferTriggers && all.stream().anyMatch(isTrigger) ? all.stream().filter(isTrigger) : all.stream();
    }

    private void moveEye() {
        if (!entry.has(ScriptMapping.EYE)) {
            return;
        }
        Optional<GameObject> eye = fields.objects(ScriptMapping.EYE).stream().findFirst();
        if (eye.isEmpty()) {
            addFault(
                    Kind.EYE,
                    "It has no eye " + Phrases.quote(entry.get(ScriptMapping.EYE))
                            + ", so it looks from the object itself.");
            return;
        }
        if (sensor.isRule() && !eye.get().equals(observer)) {
            objects.putIfAbsent(Sensor.PIVOT_ENTITY, List.of(observer));
        }
        objects.remove(Sensor.EYE_ENTITY);
        observer = eye.get();
    }

    private void correctRange() {
        boolean modeIsGiven = entry.has(ScriptMapping.keyFor(Sensor.RANGE).orElseThrow());
        if (!modeIsGiven
                && (entry.has(ScriptMapping.DISTANCE) || entry.get(ScriptMapping.RANGE_FROM_TRIGGER))
                && sensor.get(Sensor.RANGE) == Sensor.RangeMode.NONE) {
            sensor = sensor.with(Sensor.RANGE, Sensor.RangeMode.POINT);
        }
        if (!entry.get(ScriptMapping.RANGE_FROM_TRIGGER)) {
            return;
        }
        instance.sphereTrigger()
                .ifPresentOrElse(
                        trigger -> {
                            PropertyLocation radius = new PropertyLocation(trigger.getValue(), "m_Radius");
                            double scale = trigger.getKey().pose().scale().maxComponent();
                            sensor = sensor.with(
                                    Sensor.DISTANCE,
                                    Numbers.round(radius.number().orElse(0.5) * scale, 6));
                            sources.put(Sensor.DISTANCE, ValueSource.Stored.scaled(radius, Encoding.NUMBER, scale));
                        },
                        () -> addFault(Kind.RANGE, "It has no sphere trigger to give its range."));
    }

    private void correctTargets() {
        if (entry.has(ScriptMapping.TARGET_MASK)) {
            objects.remove(Sensor.TARGETS);
            colliders.remove(Sensor.TARGETS);
            target = Optional.of(new TargetQuery(TargetQuery.Kind.MASK, "", Optional.empty()));
        }
        if (!entry.has(ScriptMapping.TARGET) && !entry.has(ScriptMapping.TARGET_TAG)) {
            return;
        }
        List<String> tags = fields.locate(ScriptMapping.TARGET_TAG)
                .map(location -> location.items().stream()
                        .map(item -> item.object().text(item.path()))
                        .toList())
                .orElse(entry.getIfSet(ScriptMapping.TARGET_TAG).stream().toList());
        Set<GameObject> found = new LinkedHashSet<>(fields.objects(ScriptMapping.TARGET));
        tags.forEach(tag -> found.addAll(instance.scene().tagged(tag)));
        colliders.remove(Sensor.TARGETS);
        // A target includes its whole subtree, so a tagged descendant is not a second target.
        objects.put(
                Sensor.TARGETS,
                found.stream()
                        .filter(object -> object.selfAndAncestors().skip(1).noneMatch(found::contains))
                        .toList());
        target = entry.getIfSet(ScriptMapping.TARGET)
                .map(field -> new TargetQuery(TargetQuery.Kind.REFERENCE, field, Optional.empty()))
                .or(() -> tags.stream()
                        .findFirst()
                        .map(tag ->
                                new TargetQuery(TargetQuery.Kind.TAG, String.join(" or ", tags), Optional.empty())));
    }

    private void correctAwareness() {
        if (entry.has(ScriptMapping.MEMORY)) {
            Optional<Value<Double>> memory = fields.number(ScriptMapping.MEMORY, 1);
            memory.ifPresent(seconds -> awareness =
                    Optional.of(awareness.orElse(Awareness.SCHEMA.blank()).with(Awareness.MEMORY, seconds.value())));
            setSource(Awareness.MEMORY, ScriptMapping.MEMORY, memory);
        }
        if (entry.has(ScriptMapping.TIMER)) {
            // A timer is a meter that fills evenly, wherever the target stands, and reaches the alert in that time.
            awareness = awareness.or(() -> Optional.of(Awareness.SCHEMA.blank().with(Awareness.ALERT_AT, 1.0)));
            double alertAt = awareness.orElseThrow().get(Awareness.ALERT_AT);
            sensor = sensor.with(Sensor.GAIN_FAR, 1.0).with(Sensor.GAIN_EDGE, 1.0);
            ValueSource source =
                    fields.source(fields.locate(ScriptMapping.TIMER), Encoding.NUMBER, gain -> alertAt / gain);
            set(
                    Sensor.GAIN,
                    ScriptMapping.TIMER,
                    fields.number(ScriptMapping.TIMER, 1)
                            .map(seconds -> new Value<>(alertAt / Math.max(seconds.value(), 1e-6), source)));
        }
    }
}
