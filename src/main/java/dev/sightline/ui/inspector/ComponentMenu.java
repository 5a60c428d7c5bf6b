package dev.sightline.ui.inspector;

import dev.sightline.edit.Place;
import dev.sightline.edit.Prefab;
import dev.sightline.edit.ReadyTree;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Action;
import java.util.function.UnaryOperator;
import javafx.scene.control.MenuButton;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The menu that adds a sensor, collider, agent, awareness meter or behaviour tree to the selected entities. */
final class ComponentMenu extends MenuButton {
    private final Form form;
    private final Place<Entity> place;

    ComponentMenu(Form form, Place<Entity> place) {
        super("Add component", new FontIcon(MaterialDesignP.PLUS));
        this.form = form;
        this.place = place;
        setId("add-component");
        offer("Sensor", "Add sensor", this::withSensor);
        offerIfLacking(Entity.COLLIDER, Collider.of(Collider.Type.BOX));
        offerIfLacking(Entity.AGENT, Agent.SCHEMA.blank());
        offerIfLacking(Entity.AWARENESS, Awareness.SCHEMA.blank());
        for (ReadyTree tree : ReadyTree.values()) {
            offer("Behaviour: " + ValueType.Choice.keyword(tree), "Behaviour", tree::giveTo);
        }
    }

    private Entity withSensor(Entity entity) {
        String id = Phrases.unused(
                "eyes",
                wanted ->
                        entity.sensors().stream().anyMatch(sensor -> sensor.id().equals(wanted)));
        return entity.with(
                Entity.SENSORS,
                Form.with(entity.sensors(), Prefab.eyes(form.scene()).with(Sensor.ID, id)));
    }

    private <T> void offerIfLacking(Field<Entity, T> field, T fresh) {
        if (!place.allIn(form.scene()).stream().allMatch(entity -> entity.has(field))) {
            offer(
                    field.label(),
                    "Add " + field.key(),
                    entity -> entity.has(field) ? entity : entity.with(field, fresh));
        }
    }

    private void offer(String text, String step, UnaryOperator<Entity> change) {
        getItems().add(Action.of(text, form.edit(step, place, change)).menuItem());
    }
}
