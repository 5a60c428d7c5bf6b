package dev.sightline.ui.inspector;

import dev.sightline.edit.AlarmEdits;
import dev.sightline.edit.BehaviourTemplate;
import dev.sightline.edit.EntityTemplate;
import dev.sightline.edit.PartRef;
import dev.sightline.edit.SpawnPoint;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Door;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Hearing;
import dev.sightline.scene.NavLink;
import dev.sightline.scene.NavObstacle;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SharedTrees;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Action;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.scene.control.MenuButton;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The menu that adds a component, such as a sensor, a collider or a behaviour tree, to the selected entities. */
final class ComponentMenu extends MenuButton {
    private final Form form;
    private final PartRef<Entity> ref;

    ComponentMenu(Form form, PartRef<Entity> ref, GuardParts guard) {
        super("Add component", new FontIcon(MaterialDesignP.PLUS));
        this.form = form;
        this.ref = ref;
        setId("add-component");
        addItem("Sensor", "Add sensor", this::withSensor);
        addItemIfMissing(Entity.COLLIDER, Collider.of(Collider.Type.BOX));
        addItemIfMissing(Entity.AGENT, Agent.SCHEMA.blank());
        addItemIfMissing(Entity.AWARENESS, Awareness.SCHEMA.blank());
        addItemIfMissing(Entity.HEARING, Hearing.SCHEMA.blank());
        addAlarm(guard);
        addProps();
        addItemIfMissing(Entity.NAV_LINK, NavLink.SCHEMA.blank());
        addItemIfMissing(Entity.NAV_OBSTACLE, NavObstacle.SCHEMA.blank());
        for (BehaviourTemplate template : BehaviourTemplate.values()) {
            addItem("Behaviour: " + ValueType.Choice.keyword(template), "Behaviour", template::applyTo);
        }
    }

    /** An alarm hands on what a guard sees, so it goes on the entity that keeps the meters of its sensor. */
    private void addAlarm(GuardParts guard) {
        PartRef<Entity> callers = PartRef.entities(guard.brains().isEmpty() ? guard.roots() : guard.brains());
        Predicate<Entity> isSilent =
                entity -> SharedTrees.alarmRadiiOf(form.scene(), entity).isEmpty();
        if (guard.shownSensor().isPresent()
                && callers.allIn(form.scene()).stream().anyMatch(isSilent)) {
            getItems()
                    .add(Action.of(
                                    "Alarm",
                                    form.editAction(
                                            "Add alarm",
                                            callers,
                                            entity -> isSilent.test(entity) ? AlarmEdits.withAlarm(entity) : entity))
                            .menuItem());
        }
    }

    private void addProps() {
        if (ref.allIn(form.scene()).stream()
                .anyMatch(entity -> entity.get(Entity.NOISES).isEmpty())) {
            addItem(
                    "Noise",
                    "Add noise",
                    entity -> entity.get(Entity.NOISES).isEmpty()
                            ? entity.with(
                                    Entity.NOISES,
                                    List.of(EntityTemplate.noiseAfter(
                                            form.scene(),
                                            form.workspace().playback().tick(),
                                            unit())))
                            : entity);
        }
        addItemIfMissing(Entity.LIGHT, "Light", () -> EntityTemplate.LAMP.light(unit()));
        addItemIfMissing(Entity.CONCEALS, "Hiding place", () -> Entity.Conceals.ALWAYS);
        addItemIfMissing(Entity.DOOR, Door.SCHEMA.blank());
    }

    private double unit() {
        return SpawnPoint.unitIn(form.workspace().snapshot().frame());
    }

    private Entity withSensor(Entity entity) {
        String id = Phrases.uniqueName(
                "eyes",
                candidate ->
                        entity.sensors().stream().anyMatch(sensor -> sensor.id().equals(candidate)));
        return entity.with(
                Entity.SENSORS,
                Form.with(
                        entity.sensors(),
                        EntityTemplate.guardSensor(form.scene()).with(Sensor.ID, id)));
    }

    private <T> void addItemIfMissing(Field<Entity, T> field, T initial) {
        addItemIfMissing(field, field.label(), () -> initial);
    }

    private <T> void addItemIfMissing(Field<Entity, T> field, String label, Supplier<T> initial) {
        if (!ref.allIn(form.scene()).stream().allMatch(entity -> entity.has(field))) {
            addItem(
                    label,
                    "Add " + label.toLowerCase(Locale.ROOT),
                    entity -> entity.has(field) ? entity : entity.with(field, initial.get()));
        }
    }

    private void addItem(String text, String undoLabel, UnaryOperator<Entity> change) {
        getItems().add(Action.of(text, form.editAction(undoLabel, ref, change)).menuItem());
    }
}
