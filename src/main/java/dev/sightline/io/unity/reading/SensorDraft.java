package dev.sightline.io.unity.reading;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.scripts.RuntimeFields;
import dev.sightline.io.unity.scripts.SensorReading;
import dev.sightline.io.unity.scripts.TargetQuery;
import dev.sightline.io.unity.scripts.UnityFieldLinks;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Vector;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Collects the settings of one sensor, with their sources and the parts that explain them. */
final class SensorDraft {
    final Map<Field<Sensor, ?>, List<GameObject>> objects = new LinkedHashMap<>();
    final Map<Field<Sensor, ?>, List<UnityObject>> colliders = new LinkedHashMap<>();
    final Map<Field<Sensor, List<String>>, Integer> masks = new LinkedHashMap<>();
    final Map<Field<?, ?>, ValueSource> sources = new LinkedHashMap<>();
    /** The formulas of the settings that are numbers or masks. */
    final Map<Field<Sensor, ?>, Amount> amounts = new LinkedHashMap<>();

    private final List<RulePart> parts = new ArrayList<>();
    Sensor sensor = Sensor.SCHEMA
            .blank()
            .with(Sensor.METHOD, Sensor.Method.RULE)
            .with(Sensor.SHAPE, Sensor.VolumeType.CONE)
            .with(Sensor.ANGLE, 360.0);
    GameObject observer;
    Optional<Awareness> awareness = Optional.empty();
    Optional<TargetQuery> target = Optional.empty();

    SensorDraft(GameObject observer) {
        this.observer = observer;
    }

    /** Sets a field, or leaves it out if the value is its default, so that the scene file stays short. */
    <T> void set(Field<Sensor, T> field, T value) {
        sensor = field.defaultValue().equals(Optional.of(value)) ? sensor.without(field) : sensor.with(field, value);
    }

    void number(Field<Sensor, Double> field, Amount amount, SyntaxNode code) {
        sensor = sensor.with(field, Numbers.round(amount.value(), 6));
        amounts.put(field, amount);
        sources.put(field, ValueSources.of(amount, UnityFieldLinks.Encoding.NUMBER, code));
    }

    void vector(Field<Sensor, Vec3> field, List<Amount> coordinates, SyntaxNode code) {
        set(
                field,
                rounded(new Vec3(
                        coordinates.get(0).value(),
                        coordinates.get(1).value(),
                        coordinates.get(2).value())));
        sources.put(
                field,
                ValueSources.ofVector(
                        coordinates,
                        code,
                        field.equals(Sensor.EYE_ROTATION)
                                ? UnityFieldLinks.Encoding.YAW
                                : UnityFieldLinks.Encoding.HEIGHT));
    }

    void vector(Field<Sensor, Vec3> field, Vec3 value, SyntaxNode code) {
        vector(field, List.of(Amount.of(value.x()), Amount.of(value.y()), Amount.of(value.z())), code);
    }

    void vector(Field<Sensor, Vec3> field, Vector value, SyntaxNode code) {
        if (value.isKnown()) {
            vector(
                    field,
                    List.of(
                            value.x().constant(),
                            value.y().constant(),
                            value.z().constant()),
                    code);
        } else {
            vector(field, value.asSaved().orElse(value.constant()), code);
        }
    }

    private static Vec3 rounded(Vec3 vector) {
        return new Vec3(Numbers.round(vector.x(), 5), Numbers.round(vector.y(), 5), Numbers.round(vector.z(), 5));
    }

    void mask(Field<Sensor, List<String>> field, Amount bits, SyntaxNode code) {
        masks.put(field, bits.bits());
        amounts.put(field, bits);
        sources.put(field, ValueSources.ofMask(bits, code));
    }

    /** Notes a part as read, or as guessed if there is a remark. */
    void part(RulePart.Kind kind, SyntaxNode code, String remark) {
        add(new RulePart(
                kind,
                remark.isEmpty() ? RulePart.Certainty.READ : RulePart.Certainty.GUESSED,
                Optional.of(ValueSources.line(code)),
                remark));
    }

    void read(RulePart.Kind kind, SyntaxNode code) {
        part(kind, code, "");
    }

    void unknown(RulePart.Kind kind, SyntaxNode code, String remark) {
        add(new RulePart(kind, RulePart.Certainty.UNKNOWN, Optional.of(ValueSources.line(code)), remark));
    }

    /** Each kind of part stands once, with its least certain finding. There can be many conditions. */
    private void add(RulePart part) {
        Predicate<RulePart> same = other -> other.kind() == part.kind()
                && (part.kind() != RulePart.Kind.CONDITION || other.line().equals(part.line()));
        if (parts.stream().filter(same).allMatch(other -> other.certainty().compareTo(part.certainty()) < 0)) {
            parts.removeIf(same);
            parts.add(part);
        }
    }

    /** Takes in another draft's targets, if nothing else tells the two apart. */
    boolean merge(SensorDraft other) {
        List<Field<Sensor, ?>> ofTargets = List.of(Sensor.TARGETS, Sensor.AIM_ENTITIES);
        boolean same = sensor.equals(other.sensor)
                && observer.equals(other.observer)
                && masks.equals(other.masks)
                && Objects.equals(colliders.get(Sensor.TRIGGER_VOLUMES), other.colliders.get(Sensor.TRIGGER_VOLUMES))
                && Stream.of(Sensor.EYE_ENTITY, Sensor.PIVOT_ENTITY)
                        .allMatch(field -> Objects.equals(objects.get(field), other.objects.get(field)))
                && (Collections.disjoint(
                                objects.getOrDefault(Sensor.TARGETS, List.of()),
                                other.objects.getOrDefault(Sensor.TARGETS, List.of()))
                        || Objects.equals(objects.get(Sensor.AIM_ENTITIES), other.objects.get(Sensor.AIM_ENTITIES)));
        if (same) {
            other.objects.forEach((field, more) -> {
                if (ofTargets.contains(field)) {
                    objects.merge(
                            field,
                            more,
                            (a, b) -> Stream.concat(a.stream(), b.stream())
                                    .distinct()
                                    .toList());
                }
            });
            colliders.computeIfPresent(
                    Sensor.EXCLUDED_COLLIDERS,
                    (field, own) -> own.stream()
                            .filter(other.colliders.getOrDefault(field, List.of())::contains)
                            .toList());
            other.parts.forEach(this::add);
        }
        return same;
    }

    SensorReading build(RuntimeFields runtime) {
        return new SensorReading(
                observer,
                sensor,
                objects,
                colliders,
                masks,
                sources,
                awareness,
                target,
                parts.stream().sorted(Comparator.comparing(RulePart::kind)).toList(),
                runtime);
    }
}
