package dev.sightline.ui.inspector;

import dev.sightline.edit.AlarmEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ScheduledNoise;
import dev.sightline.scene.SharedTrees;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.controls.StealthIcons;
import dev.sightline.ui.model.Document;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Builds the inspector's sections for hearing, alarms, noises, lamps, hiding places and doors. */
final class StealthForm {
    private static final int MAX_NOISES = 40;

    private final Form form;
    private final PartRef<Entity> ref;
    private final List<Entity> entities;

    StealthForm(Form form, PartRef<Entity> ref) {
        this.form = form;
        this.ref = ref;
        entities = ref.allIn(form.scene());
    }

    /** Adds the sections of a guard's other senses. An imported guard may keep them on its root or on its head. */
    void addSenses(GuardParts guard) {
        holders(guard, entity -> entity.has(Entity.HEARING)).ifPresent(this::addHearing);
        holders(guard, entity -> !SharedTrees.alarmRadiiOf(form.scene(), entity).isEmpty())
                .ifPresent(this::addAlarm);
    }

    private Optional<PartRef<Entity>> holders(GuardParts guard, Predicate<Entity> holds) {
        return Stream.concat(
                        Stream.of(ref, PartRef.entities(guard.brains()), PartRef.entities(guard.roots())),
                        guard.shownSensor().map(GuardParts.SensorSlot::observersRef).stream())
                .filter(each -> !each.allIn(form.scene()).isEmpty()
                        && each.allIn(form.scene()).stream().allMatch(holds))
                .findFirst();
    }

    /** Adds the sections that make the entities noises, lamps, hiding places or doors. */
    void addProps() {
        if (entities.stream().noneMatch(entity -> entity.get(Entity.NOISES).isEmpty())) {
            addNoises();
        }
        if (allHave(Entity.LIGHT)) {
            addComponent("light", ref, Entity.LIGHT, StealthIcons.LAMP, StealthSummaries::light);
        }
        if (allHave(Entity.CONCEALS)) {
            addHidingPlace();
        }
        if (allHave(Entity.DOOR)) {
            addComponent("door", ref, Entity.DOOR, StealthIcons.DOOR, StealthSummaries::door);
        }
    }

    private boolean allHave(Field<Entity, ?> field) {
        return entities.stream().allMatch(entity -> entity.has(field));
    }

    private void addHearing(PartRef<Entity> listeners) {
        addComponent("hearing", listeners, Entity.HEARING, StealthIcons.HEARING, StealthSummaries::hearing);
    }

    private <C extends Part<C>> void addComponent(
            String id, PartRef<Entity> owners, Field<Entity, C> field, Ikon icon, Function<C, String> summary) {
        PartRef<C> component = owners.child(field);
        Section section = form.beginSecondarySection(
                id, field.label(), icon, form.removeButton(id, owners, entity -> entity.without(field)));
        form.summarise(section, component, summary);
        form.addFields(
                component,
                component.firstIn(form.scene()).orElseThrow().schema().fields());
    }

    private void addAlarm(PartRef<Entity> callers) {
        Button remove = form.removeButton("alarm", callers, AlarmEdits::withoutAlarm);
        // An alarm elsewhere in a tree is removed as its other nodes are.
        remove.setVisible(callers.allIn(form.scene()).stream()
                .allMatch(caller -> AlarmEdits.treeBehindAlarm(caller).isPresent()));
        Section section = form.beginSecondarySection("alarm", "Alarm", StealthIcons.ALARM, remove);
        form.summarise(
                section, callers, caller -> StealthSummaries.alarm(SharedTrees.alarmRadiiOf(form.scene(), caller)));
        Supplier<List<Double>> radii = () -> callers.allIn(form.scene()).stream()
                .flatMap(caller -> SharedTrees.alarmRadiiOf(form.scene(), caller).stream())
                .distinct()
                .toList();
        Document document = form.workspace().document();
        FieldRow row = new FieldRow("Radius", "How far its alarm carries. It is the radius of its Raise alarm nodes.");
        FieldRows.addNumber(
                row,
                "alarmRadius",
                new NumberFieldBinding(
                        document,
                        "Alarm radius",
                        Range.LENGTH.slider(40),
                        false,
                        () -> radii.get().stream().findFirst(),
                        () -> radii.get().size() > 1,
                        radius -> document.preview(scene -> AlarmEdits.changeRadii(scene, callers, old -> radius)),
                        Optional.empty()),
                new SimpleObjectProperty<>(Optional.empty()));
        form.add(row);
        List<String> shared = callers.allIn(form.scene()).stream()
                .flatMap(caller -> AlarmEdits.sharedTreesOf(form.scene(), caller).stream())
                .distinct()
                .map(Phrases::quote)
                .toList();
        if (!shared.isEmpty()) {
            form.addRemark("This changes it for all who share " + Phrases.list(shared) + ".");
        }
    }

    private void addNoises() {
        Button add = Controls.icon(
                MaterialDesignP.PLUS,
                "Add a noise on the tick that is shown",
                form.editAction(
                        "Add noise",
                        ref,
                        entity -> entity.with(Entity.NOISES, Form.with(entity.get(Entity.NOISES), nextNoise(entity)))));
        add.setId("add-noise");
        Section section = form.beginSecondarySection(
                "noises",
                Entity.NOISES.label(),
                StealthIcons.NOISE,
                add,
                form.removeButton("noises", ref, entity -> entity.without(Entity.NOISES)));
        form.summarise(
                section,
                ref,
                entity -> StealthSummaries.noises(
                        entity.get(Entity.NOISES), form.scene().get(Scene.TICK_RATE)));
        int count = entities.stream()
                .mapToInt(entity -> entity.get(Entity.NOISES).size())
                .min()
                .orElse(0);
        for (int i = 0; i < Math.min(MAX_NOISES, count); i++) {
            int index = i;
            if (count > 1) {
                form.addSubheading(
                        "Noise " + (index + 1),
                        form.removeButton(
                                "noise",
                                ref,
                                entity -> entity.with(Entity.NOISES, Form.without(entity.get(Entity.NOISES), index))));
            }
            form.addFields(ref.item(Entity.NOISES, index), ScheduledNoise.SCHEMA.fields());
        }
        if (count > MAX_NOISES) {
            form.addSubheading((count - MAX_NOISES) + " more are in the scene file");
        }
    }

    /** A noise on the shown tick, as loud as the entity's last. */
    private ScheduledNoise nextNoise(Entity entity) {
        List<ScheduledNoise> noises = entity.get(Entity.NOISES);
        return noises.get(noises.size() - 1)
                .with(ScheduledNoise.TICK, (long) form.workspace().playback().tick());
    }

    private void addHidingPlace() {
        Section section = form.beginSecondarySection(
                "hiding-place",
                "Hiding place",
                StealthIcons.of(entities.get(0).get(Entity.CONCEALS)),
                form.removeButton("hiding place", ref, entity -> entity.without(Entity.CONCEALS)));
        form.summarise(section, ref, StealthSummaries::hidingPlace);
        form.addFields(ref, List.of(Entity.CONCEALS));
    }
}
