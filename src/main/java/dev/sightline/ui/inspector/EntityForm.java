package dev.sightline.ui.inspector;

import dev.sightline.edit.PartRef;
import dev.sightline.edit.RouteEdits;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Waypoint;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Tool;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntConsumer;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Builds the inspector's sections for the selected entities, showing only the components that all of them have. */
final class EntityForm {
    private static final int MAX_LISTED = 40;

    private final Form form;
    private final PartRef<Entity> ref;
    private final List<Entity> entities;
    private final Entity first;

    EntityForm(Form form, PartRef<Entity> ref) {
        this.form = form;
        this.ref = ref;
        entities = ref.allIn(form.scene());
        first = entities.get(0);
    }

    private boolean allHave(Field<Entity, ?> field) {
        return entities.stream().allMatch(entity -> entity.has(field));
    }

    /** {@code showSensor} is told the index of the sensor that the designer chooses among the guard's. */
    void build(GuardParts guard, IntConsumer showSensor) {
        TransformForm transform = new TransformForm(form, ref);
        addHeading();
        AdviceBox.addTo(form, entities.stream().map(Entity::id).toList());
        transform.addPresentPlace();
        StealthForm stealth = new StealthForm(form, ref);
        Optional<SensorForm> sensor = guard.shownSensor().map(slot -> new SensorForm(form, guard, slot));
        if (sensor.isPresent()) {
            form.setForGuard();
            sensor.get().addMainSection(showSensor);
            AwarenessForm.build(form, guard, sensor);
            stealth.addSenses(guard);
            sensor.get().addDetailsSection();
            stealth.addProps();
            transform.addSection();
        } else {
            stealth.addProps();
            transform.addSection();
            AwarenessForm.build(form, guard, sensor);
            stealth.addSenses(guard);
        }
        BehaviourForm.build(form, ref);
        if (allHave(Entity.COLLIDER)) {
            addCollider();
        }
        if (allHave(Entity.AGENT)) {
            addAgent();
            addRoute();
        }
        new NavigationForm(form, ref).build();
        if (allHave(Entity.COLLIDER)
                || allHave(Entity.NAV_LINK)
                || allHave(Entity.NAV_OBSTACLE)
                || allHave(Entity.LIGHT)
                || first.isTimed()) {
            form.summarise(
                    form.beginSecondarySection("timing", "Timing", MaterialDesignC.CLOCK_OUTLINE),
                    ref,
                    entity -> EntitySummaries.timing(entity, form.scene().get(Scene.TICK_RATE)));
            form.addFields(ref, List.of(Entity.APPEAR_AT, Entity.VANISH_AT));
        }
        form.beginUntitledSection();
        form.add(new StackPane(new ComponentMenu(form, ref, guard)));
    }

    /** Puts whether it is active, its name and its layer on one line. */
    private void addHeading() {
        form.beginUntitledSection();
        if (entities.size() > 1) {
            form.addRemark(entities.size() + " selected. A dash means that they differ.");
        }
        FieldRow row = new FieldRow(Entity.NAME.label(), Entity.NAME.tooltip()).withoutLabel();
        FieldRows.addTo(row, form.binding(ref, Entity.ACTIVE));
        FieldRows.addTo(row, form.binding(ref, Entity.NAME));
        row.add(Controls.styledLabel(Entity.LAYER.label(), "inline-label"));
        FieldRows.addTo(row, form.binding(ref, Entity.LAYER));
        form.add(row);
    }

    private Button toolButton(Ikon icon, String tooltip, Tool tool) {
        return Controls.icon(
                icon, tooltip, () -> form.workspace().toolProperty().set(tool));
    }

    private void addCollider() {
        Section section = form.beginSecondarySection(
                "collider",
                "Collider",
                MaterialDesignC.CUBE_OUTLINE,
                toolButton(MaterialDesignV.VECTOR_SQUARE, "Drag its faces in the viewport  (T)", Tool.COLLIDER),
                form.removeButton("collider", ref, current -> current.without(Entity.COLLIDER)));
        form.summarise(section, ref.child(Entity.COLLIDER), EntitySummaries::collider);
        form.addFields(ref.child(Entity.COLLIDER), Collider.SCHEMA.fields());
        if (entities.size() == 1) {
            addSightPoints();
        }
    }

    private void addSightPoints() {
        form.addSubheading(
                "Sight points",
                Controls.icon(
                        MaterialDesignP.PLUS,
                        Entity.SIGHT_POINTS.tooltip(),
                        form.editAction(
                                "Add sight point",
                                ref,
                                current -> current.with(
                                        Entity.SIGHT_POINTS,
                                        Form.with(
                                                current.get(Entity.SIGHT_POINTS),
                                                current.get(Entity.COLLIDER).get(Collider.CENTER))))));
        for (int i = 0; i < Math.min(MAX_LISTED, first.get(Entity.SIGHT_POINTS).size()); i++) {
            int index = i;
            FieldRow row = FieldRows.forPoint(form.binding(ref, Entity.SIGHT_POINTS), index);
            row.add(form.removeButton(
                    "sight point",
                    ref,
                    current ->
                            current.with(Entity.SIGHT_POINTS, Form.without(current.get(Entity.SIGHT_POINTS), index))));
            form.add(row);
        }
    }

    private void addAgent() {
        PartRef<Agent> agent = ref.child(Entity.AGENT);
        Section section = form.beginSecondarySection(
                "agent",
                "Agent",
                MaterialDesignW.WALK,
                form.removeButton("agent", ref, current -> current.without(Entity.AGENT)));
        form.summarise(section, agent, EntitySummaries::agent);
        form.addFields(agent, List.of(Agent.SPEED, Agent.FOOTSTEPS));
        form.addFieldsExcept(
                agent,
                Agent.SCHEMA,
                List.of(
                        Agent.SPEED,
                        Agent.FOOTSTEPS,
                        Agent.ROUTE,
                        Agent.RECORDING,
                        Agent.LOG,
                        Agent.HEIGHT,
                        Agent.BASE_OFFSET,
                        Agent.TYPE,
                        Agent.RUN_SPEED,
                        Agent.THROW_DISTANCE,
                        Agent.STONE_NOISE));
        form.addFold(
                "Run, throw",
                "How it runs and throws stones while you play it yourself.",
                () -> form.summaryOf(agent, StealthSummaries::playing),
                () -> form.addFields(agent, List.of(Agent.RUN_SPEED, Agent.THROW_DISTANCE, Agent.STONE_NOISE)));
        form.addFold(
                "Navigation",
                "Its height, its base offset and its agent type, which most agents can leave empty.",
                () -> form.summaryOf(agent, EntitySummaries::navigation),
                () -> form.addFields(agent, List.of(Agent.HEIGHT, Agent.BASE_OFFSET, Agent.TYPE)));
    }

    private void addRoute() {
        PartRef<Agent> agent = ref.child(Entity.AGENT);
        Section section = form.beginSecondarySection(
                "route",
                "Route",
                MaterialDesignM.MAP_MARKER_PATH,
                toolButton(
                        MaterialDesignM.MAP_MARKER_PLUS_OUTLINE,
                        "Click its waypoints in the viewport  (N)",
                        Tool.WAYPOINTS));
        form.summarise(section, agent, EntitySummaries::route);
        for (Field<Agent, ?> playbackField : List.of(Agent.RECORDING, Agent.LOG)) {
            if (first.get(Entity.AGENT).has(playbackField)) {
                form.addSubheading(
                        playbackField.label() + ", played instead of its route",
                        form.removeButton(
                                playbackField.label().toLowerCase(Locale.ROOT),
                                agent,
                                current -> current.without(playbackField)));
            }
        }
        form.addFieldsExcept(agent.child(Agent.ROUTE), Route.SCHEMA, List.of(Route.WAYPOINTS));
        if (entities.size() == 1) {
            addWaypoints();
        }
    }

    private void addWaypoints() {
        int count = RouteEdits.waypointsOf(first).size();
        for (int i = 0; i < Math.min(MAX_LISTED, count); i++) {
            int index = i;
            PartRef<Waypoint> waypoint = RouteEdits.waypoint(first.id(), index);
            form.addFold(
                    "Waypoint " + (index + 1),
                    "A waypoint of the route.",
                    () -> form.summaryOf(waypoint, each -> EntitySummaries.waypoint(each, form.scene())),
                    () -> form.addFields(waypoint, Waypoint.SCHEMA.fields()),
                    form.removeButton("waypoint", ref, current -> RouteEdits.remove(current, index)));
        }
        if (count > MAX_LISTED) {
            form.addSubheading((count - MAX_LISTED) + " more: click them in the viewport");
        }
        form.add(Controls.text(
                "Add waypoint", MaterialDesignP.PLUS, form.editAction("Add waypoint", ref, RouteEdits::append)));
    }
}
