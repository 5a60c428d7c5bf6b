package dev.sightline.ui.inspector;

import dev.sightline.edit.PartRef;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Entity;
import dev.sightline.ui.controls.Controls;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Lays out the awareness of the selected guards, with the gain of the sensor that is shown. */
final class AwarenessForm {
    private AwarenessForm() {}

    static void build(Form form, GuardParts guard, Optional<SensorForm> sensorForm) {
        PartRef<Entity> brains = PartRef.entities(guard.brains());
        List<Entity> entities = brains.allIn(form.scene());
        if (entities.isEmpty() && sensorForm.isEmpty()) {
            return;
        }
        boolean hasSettings = !entities.isEmpty() && entities.stream().allMatch(entity -> entity.has(Entity.AWARENESS));
        PartRef<Entity> keepers = entities.isEmpty() ? PartRef.entities(guard.roots()) : brains;
        Section section = form.beginSection(
                "Awareness",
                MaterialDesignG.GAUGE,
                hasSettings
                        ? form.removeButton("awareness", brains, current -> current.without(Entity.AWARENESS))
                        : addButton(form, keepers));
        form.summarise(section, keepers, EntitySummaries::awareness);
        if (!entities.isEmpty()) {
            sensorForm.ifPresent(SensorForm::addGainRow);
        }
        if (hasSettings) {
            form.addFields(brains.child(Entity.AWARENESS), Awareness.SCHEMA.fields());
        } else if (!entities.isEmpty()) {
            form.addRemark("Its behaviour uses the default thresholds. Click + to set them.");
        } else if (keepers.allIn(form.scene()).stream().anyMatch(Entity::hasBrain)) {
            form.addRemark("Only some of them have a meter. Click + to give the others one.");
        } else {
            form.addRemark("None, so a sighting counts at once. Click + for a meter.");
        }
    }

    private static Button addButton(Form form, PartRef<Entity> keepers) {
        Button add = Controls.icon(
                MaterialDesignP.PLUS,
                "Add awareness",
                form.editAction(
                        "Add awareness",
                        keepers,
                        entity -> entity.has(Entity.AWARENESS)
                                ? entity
                                : entity.with(Entity.AWARENESS, Awareness.SCHEMA.blank())));
        add.setId("add-awareness");
        return add;
    }
}
