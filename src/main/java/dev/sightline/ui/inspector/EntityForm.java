package dev.sightline.ui.inspector;

import dev.sightline.edit.Place;
import dev.sightline.edit.Prefab;
import dev.sightline.edit.ReadyTree;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Range;
import dev.sightline.scene.Route;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.vision.Volume;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Lays out the sections for one entity. */
final class EntityForm {
    /** What a designer tunes most stands first, so that it is in view without scrolling. */
    private static final List<Field<Sensor, ?>> VOLUME = List.of(
            Sensor.SHAPE, Sensor.METHOD, Sensor.FOV, Sensor.ASPECT, Sensor.ANGLE, Sensor.HALF_HEIGHT, Sensor.DISTANCE);

    private static final List<Field<Sensor, ?>> MASKS = List.of(Sensor.TARGET_MASK, Sensor.TARGETS, Sensor.BLOCK_MASK);
    private static final List<Field<Sensor, ?>> NOTICING =
            List.of(Sensor.GAIN, Sensor.GAIN_FAR, Sensor.GAIN_EDGE, Sensor.FALLOFF);
    private static final int MOST_LISTED = 40;

    private final Form form;
    private final Entity entity;
    private final Place<Entity> place;

    EntityForm(Form form, Entity entity) {
        this.form = form;
        this.entity = entity;
        place = Place.entity(entity.id());
    }

    void build() {
        form.plainSection();
        form.fields(place, List.of(Entity.NAME, Entity.LAYER, Entity.ACTIVE));
        form.section("Transform", MaterialDesignA.AXIS_ARROW);
        form.fields(place, List.of(Entity.POSITION, Entity.ROTATION, Entity.SCALE));
        for (int i = 0; i < entity.sensors().size(); i++) {
            sensor(i);
        }
        MindForm.build(form, entity);
        if (entity.has(Entity.COLLIDER)) {
            collider();
        }
        if (entity.has(Entity.AGENT)) {
            agent();
        }
        if (entity.has(Entity.COLLIDER) || entity.isTimed()) {
            form.section("Timing", MaterialDesignC.CLOCK_OUTLINE);
            form.fields(place, List.of(Entity.APPEAR_AT, Entity.VANISH_AT));
        }
        addComponentButton();
    }

    private void sensor(int index) {
        Place<Sensor> sensor = place.item(Entity.SENSORS, index);
        form.section(
                "Sensor “" + entity.sensors().get(index).id() + "”",
                MaterialDesignE.EYE_OUTLINE,
                form.removeButton(
                        "sensor", place, own -> own.with(Entity.SENSORS, Form.without(own.sensors(), index))));
        form.fields(sensor, VOLUME);
        form.readout(
                "true-angle",
                "True width",
                "The horizontal angle that these settings really give, and the width of the view at its far end.",
                () -> sensor.in(form.scene())
                        .map(Volume::of)
                        .map(volume -> Numbers.rounded(volume.horizontalAngle(), 2) + "°  ·  "
                                + Numbers.metres(volume.overlapBox().size().x()) + " across")
                        .orElse(""));
        form.fields(sensor, MASKS);
        form.fieldsExcept(
                sensor,
                Sensor.SCHEMA,
                Stream.of(VOLUME, MASKS, NOTICING, List.<Field<Sensor, ?>>of(Sensor.ID))
                        .flatMap(List::stream)
                        .toList());
        if (entity.hasMind()
                || entity.has(Entity.PARENT)
                || entity.sensors().get(index).has(Sensor.OWNER)) {
            form.subheading("How it fills the awareness meter");
            form.fields(sensor, NOTICING);
        }
    }

    private void collider() {
        form.section(
                "Collider",
                MaterialDesignC.CUBE_OUTLINE,
                form.removeButton("collider", place, own -> own.without(Entity.COLLIDER)));
        form.fields(place.child(Entity.COLLIDER), Collider.SCHEMA.fields());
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
        for (int i = 0;
                i < Math.min(MOST_LISTED, entity.get(Entity.SIGHT_POINTS).size());
                i++) {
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
        Place<Route> route = agent.child(Agent.ROUTE);
        form.section(
                "Agent", MaterialDesignW.WALK, form.removeButton("agent", place, own -> own.without(Entity.AGENT)));
        form.fieldsExcept(agent, Agent.SCHEMA, List.of(Agent.ROUTE, Agent.RECORDING, Agent.LOG));
        for (Field<Agent, ?> played : List.of(Agent.RECORDING, Agent.LOG)) {
            if (entity.get(Entity.AGENT).has(played)) {
                form.subheading(
                        played.label() + ", played instead of its route",
                        form.removeButton(played.label().toLowerCase(Locale.ROOT), agent, own -> own.without(played)));
            }
        }
        form.fieldsExcept(route, Route.SCHEMA, List.of(Route.WAYPOINTS));
        int count = entity.route().map(own -> own.waypoints().size()).orElse(0);
        for (int i = 0; i < Math.min(MOST_LISTED, count); i++) {
            int index = i;
            form.subheading(
                    "Waypoint " + (index + 1),
                    form.removeButton(
                            "waypoint", route, own -> own.with(Route.WAYPOINTS, Form.without(own.waypoints(), index))));
            form.fields(route.item(Route.WAYPOINTS, index), Waypoint.SCHEMA.fields());
        }
        if (count > MOST_LISTED) {
            form.subheading((count - MOST_LISTED) + " more waypoints are not listed");
        }
        form.add(Buttons.text(
                "Add waypoint", MaterialDesignP.PLUS, form.edit("Add waypoint", place, EntityForm::withNextWaypoint)));
    }

    private static Entity withNextWaypoint(Entity walker) {
        Route route = walker.route().orElse(Route.SCHEMA.blank());
        List<Waypoint> stops = route.waypoints();
        Vec3 last = stops.stream()
                .flatMap(stop -> stop.written(Waypoint.POSITION).stream())
                .reduce(walker.get(Entity.POSITION), (earlier, later) -> later);
        Waypoint next = Waypoint.at(last.plus(0, 0, last.z() + 4 > Range.WORLD_LIMIT ? -4 : 4));
        return walker.with(
                Entity.AGENT,
                walker.get(Entity.AGENT).with(Agent.ROUTE, route.with(Route.WAYPOINTS, Form.with(stops, next))));
    }

    private void addComponentButton() {
        MenuButton add = new MenuButton("Add component", new FontIcon(MaterialDesignP.PLUS));
        add.setId("add-component");
        add.getItems()
                .add(Action.of(
                                "Sensor",
                                form.edit(
                                        "Add sensor",
                                        place,
                                        own -> own.with(
                                                Entity.SENSORS,
                                                Form.with(
                                                        own.sensors(),
                                                        Prefab.eyes(form.scene())
                                                                .with(
                                                                        Sensor.ID,
                                                                        Phrases.unused(
                                                                                "eyes",
                                                                                id -> own.sensors().stream()
                                                                                        .anyMatch(sensor -> sensor.id()
                                                                                                .equals(id))))))))
                        .menuItem());
        if (!entity.has(Entity.COLLIDER)) {
            add.getItems()
                    .add(Action.of(
                                    "Collider",
                                    form.edit(
                                            "Add collider",
                                            place,
                                            own -> own.with(Entity.COLLIDER, Collider.of(Collider.Type.BOX))))
                            .menuItem());
        }
        if (!entity.has(Entity.AGENT)) {
            add.getItems()
                    .add(Action.of(
                                    "Agent",
                                    form.edit("Add agent", place, own -> own.with(Entity.AGENT, Agent.SCHEMA.blank())))
                            .menuItem());
        }
        if (!entity.has(Entity.AWARENESS)) {
            add.getItems()
                    .add(Action.of(
                                    "Awareness",
                                    form.edit(
                                            "Add awareness",
                                            place,
                                            own -> own.with(Entity.AWARENESS, Awareness.SCHEMA.blank())))
                            .menuItem());
        }
        for (ReadyTree tree : ReadyTree.values()) {
            add.getItems()
                    .add(Action.of(
                                    "Behaviour: " + ValueType.Choice.keyword(tree),
                                    form.edit("Behaviour", place, tree::giveTo))
                            .menuItem());
        }
        form.plainSection();
        form.add(new StackPane(add));
    }
}
