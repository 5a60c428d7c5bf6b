package dev.sightline.ui.inspector;

import dev.sightline.edit.Place;
import dev.sightline.edit.RouteEdits;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Route;
import dev.sightline.scene.Waypoint;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.model.Tool;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Builds the inspector's sections for the selected entities, showing only the components that all of them have. */
final class EntityForm {
    private static final int MOST_LISTED = 40;

    private final Form form;
    private final Place<Entity> place;
    private final List<Entity> entities;
    private final Entity first;

    EntityForm(Form form, Place<Entity> place) {
        this.form = form;
        this.place = place;
        entities = place.allIn(form.scene());
        first = entities.get(0);
    }

    private boolean allHave(Field<Entity, ?> field) {
        return entities.stream().allMatch(entity -> entity.has(field));
    }

    void build() {
        form.plainSection();
        if (entities.size() > 1) {
            form.subheading(entities.size() + " selected. A dash means that they differ.");
        }
        form.fields(place, List.of(Entity.NAME, Entity.LAYER, Entity.ACTIVE));
        form.section("Transform", MaterialDesignA.AXIS_ARROW);
        form.fields(place, List.of(Entity.POSITION, Entity.ROTATION, Entity.SCALE));
        int sensors = entities.stream()
                .mapToInt(entity -> entity.sensors().size())
                .min()
                .orElse(0);
        for (int i = 0; i < Math.min(MOST_LISTED, sensors); i++) {
            new SensorForm(form, place, i).build();
        }
        MindForm.build(form, place);
        if (allHave(Entity.COLLIDER)) {
            collider();
        }
        if (allHave(Entity.AGENT)) {
            agent();
        }
        if (allHave(Entity.COLLIDER) || first.isTimed()) {
            form.section("Timing", MaterialDesignC.CLOCK_OUTLINE);
            form.fields(place, List.of(Entity.APPEAR_AT, Entity.VANISH_AT));
        }
        form.plainSection();
        form.add(new StackPane(new ComponentMenu(form, place)));
    }

    private Button toolButton(Ikon icon, String tooltip, Tool tool) {
        return Buttons.icon(icon, tooltip, () -> form.workspace().toolProperty().set(tool));
    }

    private void collider() {
        form.section(
                "Collider",
                MaterialDesignC.CUBE_OUTLINE,
                toolButton(MaterialDesignV.VECTOR_SQUARE, "Drag its faces in the viewport  (T)", Tool.COLLIDER),
                form.removeButton("collider", place, own -> own.without(Entity.COLLIDER)));
        form.fields(place.child(Entity.COLLIDER), Collider.SCHEMA.fields());
        if (entities.size() == 1) {
            sightPoints();
        }
    }

    private void sightPoints() {
        form.subheading(
                "Sight points",
                Buttons.icon(
                        MaterialDesignP.PLUS,
                        Entity.SIGHT_POINTS.tooltip(),
                        form.edit(
                                "Add sight point",
                                place,
                                own -> own.with(
                                        Entity.SIGHT_POINTS,
                                        Form.with(
                                                own.get(Entity.SIGHT_POINTS),
                                                own.get(Entity.COLLIDER).get(Collider.CENTER))))));
        for (int i = 0; i < Math.min(MOST_LISTED, first.get(Entity.SIGHT_POINTS).size()); i++) {
            int index = i;
            FieldRow row = FieldRows.point(form.setting(place, Entity.SIGHT_POINTS), index);
            row.add(form.removeButton(
                    "sight point",
                    place,
                    own -> own.with(Entity.SIGHT_POINTS, Form.without(own.get(Entity.SIGHT_POINTS), index))));
            form.add(row);
        }
    }

    private void agent() {
        Place<Agent> agent = place.child(Entity.AGENT);
        form.section(
                "Agent",
                MaterialDesignW.WALK,
                toolButton(
                        MaterialDesignM.MAP_MARKER_PLUS_OUTLINE,
                        "Click its waypoints in the viewport  (N)",
                        Tool.WAYPOINTS),
                form.removeButton("agent", place, own -> own.without(Entity.AGENT)));
        form.fieldsExcept(agent, Agent.SCHEMA, List.of(Agent.ROUTE, Agent.RECORDING, Agent.LOG));
        for (Field<Agent, ?> played : List.of(Agent.RECORDING, Agent.LOG)) {
            if (first.get(Entity.AGENT).has(played)) {
                form.subheading(
                        played.label() + ", played instead of its route",
                        form.removeButton(played.label().toLowerCase(Locale.ROOT), agent, own -> own.without(played)));
            }
        }
        form.fieldsExcept(agent.child(Agent.ROUTE), Route.SCHEMA, List.of(Route.WAYPOINTS));
        if (entities.size() == 1) {
            waypoints();
        }
    }

    private void waypoints() {
        int count = RouteEdits.waypointsOf(first).size();
        for (int i = 0; i < Math.min(MOST_LISTED, count); i++) {
            int index = i;
            form.subheading(
                    "Waypoint " + (index + 1),
                    form.removeButton("waypoint", place, own -> RouteEdits.remove(own, index)));
            form.fields(RouteEdits.waypoint(first.id(), index), Waypoint.SCHEMA.fields());
        }
        if (count > MOST_LISTED) {
            form.subheading((count - MOST_LISTED) + " more: click them in the viewport");
        }
        form.add(Buttons.text(
                "Add waypoint", MaterialDesignP.PLUS, form.edit("Add waypoint", place, RouteEdits::append)));
    }
}
