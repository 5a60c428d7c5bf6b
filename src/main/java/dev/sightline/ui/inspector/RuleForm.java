package dev.sightline.ui.inspector;

import dev.sightline.scene.Sensor;
import java.util.List;

/** Lays out what only a sensor whose method is a rule has: the rows of its trigger, and a fold for each of its parts. */
final class RuleForm {
    private final SensorRows rows;

    RuleForm(SensorRows rows) {
        this.rows = rows;
    }

    void addTriggerRows(Form form) {
        rows.add(Sensor.TRIGGER_VOLUMES, "Trigger", this::usesTriggers);
        form.add(new TriggerSizeRow(form.workspace(), rows).row());
    }

    void addFolds() {
        rows.addFold("Range", "How near the target must be.", SensorSummaries::range, () -> {
            rows.add(Sensor.RANGE, "Limited by");
            rows.add(Sensor.RANGE_FROM, "From");
            rows.add(Sensor.RANGE_TO, "To");
            rows.add(Sensor.TRIGGER_VOLUMES, "Also touches", () -> !usesTriggers());
            rows.addAll(List.of(Sensor.HALF_HEIGHT, Sensor.LOSE_DISTANCE, Sensor.MAX_CANDIDATES));
        });
        rows.addFold("Angle", "How far to the side the target may be.", SensorSummaries::angle, () -> {
            rows.add(Sensor.ASPECT_MODE);
            rows.add(Sensor.ANGLE_FROM, "Taken at");
            rows.add(Sensor.ANGLE_TO, "To");
            rows.add(Sensor.NEAR_RADIUS);
            rows.add(Sensor.NEAR_NEEDS_RAY, "Needs ray");
        });
        rows.addFold("Eye", "Where the guard looks from.", SensorSummaries::eye, () -> {
            rows.add(Sensor.EYE_ENTITY);
            rows.add(Sensor.EYE_OFFSET, "Offset");
            rows.add(Sensor.EYE_SPACE, "The offset");
            rows.add(Sensor.EYE_ROTATION, "Rotation");
            rows.addAll(List.of(Sensor.PIVOT_ENTITY, Sensor.OWNER));
        });
        rows.addFold("Aim", "The point of the target that the guard looks at.", SensorSummaries::aim, () -> {
            rows.add(Sensor.AIM);
            rows.add(Sensor.AIM_ENTITIES, "Of");
            rows.add(Sensor.AIM_OFFSET, "Offset");
        });
        rows.addFold("Ray", "The ray that tests the line of sight.", SensorSummaries::ray, () -> {
            rows.add(Sensor.RAY, "Goes");
            rows.add(Sensor.RAY_COUNT);
            rows.add(Sensor.RAY_FROM, "From");
            rows.add(Sensor.RAY_END, "Ends");
            rows.add(Sensor.RAY_LENGTH, "Length");
            rows.add(Sensor.RAY_EXTRA, "Extra length");
            rows.add(Sensor.RAY_RADIUS, "Radius");
        });
        rows.addFold("Blockers", "What stops the ray.", SensorSummaries::blockers, () -> {
            rows.add(Sensor.CLEAR_WHEN, "Must hit");
            rows.add(Sensor.TRIGGERS, "Triggers");
            rows.add(Sensor.BACK_FACES, "Back faces");
            rows.add(Sensor.OWN_COLLIDERS, "Own body");
            rows.add(Sensor.EXCLUDED_COLLIDERS, "Not target");
        });
    }

    /** Whether a trigger is part of the range, and so belongs beside the distance. */
    private boolean usesTriggers() {
        return rows.own().stream()
                .anyMatch(sensor -> !sensor.getIfSet(Sensor.TRIGGER_VOLUMES)
                                .orElse(List.of())
                                .isEmpty()
                        || sensor.get(Sensor.RANGE) == Sensor.RangeMode.TRIGGER);
    }
}
