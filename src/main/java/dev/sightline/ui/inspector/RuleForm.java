package dev.sightline.ui.inspector;

import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Phrases;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Lays out a sensor whose method is a rule. The numbers and masks that designers tune stay in view, and each part of
 * the rule has a fold. A row shows only while its field has an effect.
 */
final class RuleForm {
    private final Form form;
    private final SensorForm sensorForm;
    private final Set<Field<Sensor, ?>> placed = new HashSet<>(List.of(Sensor.ID, Sensor.PRESET));

    RuleForm(Form form, SensorForm sensorForm) {
        this.form = form;
        this.sensorForm = sensorForm;
    }

    void build() {
        add(Sensor.METHOD);
        add(Sensor.TRIGGER_VOLUMES, "Trigger", this::usesTriggers);
        form.add(new TriggerSizeRow(form.workspace(), sensorForm).row());
        addAll(List.of(Sensor.DISTANCE, Sensor.ANGLE, Sensor.FOV, Sensor.ASPECT));
        sensorForm.addTrueWidth().showWhile(() -> sensorForm.applies(Sensor.FOV));
        addAll(List.of(Sensor.TARGET_MASK, Sensor.TARGETS, Sensor.BLOCK_MASK, Sensor.ENABLED));
        addFold("Range", "How near the target must be.", RuleSummaries::range, () -> {
            add(Sensor.RANGE, "Limited by");
            add(Sensor.RANGE_FROM, "From");
            add(Sensor.RANGE_TO, "To");
            add(Sensor.TRIGGER_VOLUMES, "Also touches", () -> !usesTriggers());
            addAll(List.of(Sensor.HALF_HEIGHT, Sensor.LOSE_DISTANCE, Sensor.MAX_CANDIDATES));
        });
        addFold("Angle", "How far to the side the target may be.", RuleSummaries::angle, () -> {
            add(Sensor.SHAPE);
            add(Sensor.ASPECT_MODE);
            add(Sensor.ANGLE_FROM, "Taken at");
            add(Sensor.ANGLE_TO, "To");
            add(Sensor.NEAR_RADIUS);
            add(Sensor.NEAR_NEEDS_RAY, "Needs ray");
        });
        addFold("Eye", "Where the guard looks from.", RuleSummaries::eye, () -> {
            add(Sensor.EYE_ENTITY);
            add(Sensor.EYE_OFFSET, "Offset");
            add(Sensor.EYE_SPACE, "The offset");
            add(Sensor.EYE_ROTATION, "Rotation");
            addAll(List.of(Sensor.PIVOT_ENTITY, Sensor.OWNER));
        });
        addFold("Aim", "The point of the target that the guard looks at.", RuleSummaries::aim, () -> {
            add(Sensor.AIM);
            add(Sensor.AIM_ENTITIES, "Of");
            add(Sensor.AIM_OFFSET, "Offset");
        });
        addFold("Ray", "The ray that tests the line of sight.", RuleSummaries::ray, () -> {
            add(Sensor.RAY, "Goes");
            add(Sensor.RAY_COUNT);
            add(Sensor.RAY_FROM, "From");
            add(Sensor.RAY_END, "Ends");
            add(Sensor.RAY_LENGTH, "Length");
            add(Sensor.RAY_EXTRA, "Extra length");
            add(Sensor.RAY_RADIUS, "Radius");
        });
        addFold("Blockers", "What stops the ray.", RuleSummaries::blockers, () -> {
            add(Sensor.CLEAR_WHEN, "Must hit");
            add(Sensor.TRIGGERS, "Triggers");
            add(Sensor.BACK_FACES, "Back faces");
            add(Sensor.OWN_COLLIDERS, "Own body");
            add(Sensor.EXCLUDED_COLLIDERS, "Not target");
        });
        // Whatever has no place yet goes here, so that a new field appears automatically.
        addFold(
                "Looks",
                "How often the guard looks, and how its view sweeps.",
                RuleSummaries::looks,
                () -> addAll(Sensor.SCHEMA.fields().stream()
                        .filter(field -> !placed.contains(field) && !SensorForm.AWARENESS_GAIN.contains(field))
                        .toList()));
        if (sensorForm.mayFillAMeter()) {
            addFold(
                    "Meter",
                    "How it fills the awareness meter.",
                    RuleSummaries::meter,
                    () -> addAll(SensorForm.AWARENESS_GAIN));
        }
    }

    /** Whether a trigger is part of the range, and so belongs beside the distance. */
    private boolean usesTriggers() {
        return sensorForm.own().stream()
                .anyMatch(sensor -> !sensor.getIfSet(Sensor.TRIGGER_VOLUMES)
                                .orElse(List.of())
                                .isEmpty()
                        || sensor.get(Sensor.RANGE) == Sensor.RangeMode.TRIGGER);
    }

    private void addFold(String title, String tooltip, Function<RuleSummaries, String> summary, Runnable content) {
        form.addFold(title, tooltip, () -> summarise(summary), content);
    }

    private String summarise(Function<RuleSummaries, String> summary) {
        List<Sensor> own = sensorForm.own();
        List<Sensor> edited = sensorForm.edited();
        if (!edited.stream().allMatch(Sensor::isRule)) {
            return FieldRow.MIXED;
        }
        List<String> texts = IntStream.range(0, edited.isEmpty() ? 0 : own.size())
                .mapToObj(i -> new RuleSummaries(form.scene(), edited.get(Math.min(i, edited.size() - 1)), own.get(i)))
                .map(summary)
                .distinct()
                .limit(2)
                .toList();
        return texts.size() == 1 ? Phrases.capitalised(texts.get(0)) : FieldRow.MIXED;
    }

    private boolean hasEffect(Field<Sensor, ?> field) {
        return sensorForm.applies(field)
                && sensorForm.edited().stream()
                        .noneMatch(sensor -> (field.equals(Sensor.TARGET_MASK) && sensor.has(Sensor.TARGETS))
                                || (field.equals(Sensor.SWEEP_PERIOD) && sensor.get(Sensor.SWEEP) == 0));
    }

    private void addAll(List<? extends Field<Sensor, ?>> fields) {
        fields.forEach(this::add);
    }

    private void add(Field<Sensor, ?> field) {
        add(field, field.label());
    }

    /** Adds a row under a shorter label, which its fold's title completes. */
    private void add(Field<Sensor, ?> field, String label) {
        add(field, label, () -> true);
    }

    private void add(Field<Sensor, ?> field, String label, BooleanSupplier wanted) {
        FieldRow row = sensorForm.row(field);
        row.label().setText(label);
        row.showWhile(() -> hasEffect(field) && wanted.getAsBoolean());
        form.add(row);
        placed.add(field);
    }
}
