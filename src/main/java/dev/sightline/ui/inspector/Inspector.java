package dev.sightline.ui.inspector;

import static java.util.Objects.requireNonNull;

import dev.sightline.edit.LongLists;
import dev.sightline.edit.PartRef;
import dev.sightline.overlay.Selection;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Part;
import dev.sightline.scene.PartWalker;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.ui.model.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;

/** Edits the selected entities, or the scene while nothing is selected. */
public final class Inspector extends ScrollPane {
    private final Workspace workspace;
    private final IntegerProperty shownSensor = new SimpleIntegerProperty();
    private Form form;
    private GuardParts guardParts = GuardParts.NONE;
    private List<Object> layoutKey = List.of();
    private List<Entity> editedEntities = List.of();
    private List<Object> shownValues = List.of();
    private PartRef<Entity> selected = PartRef.entities(List.of());

    public Inspector(Workspace workspace) {
        this.workspace = workspace;
        form = new Form(workspace);
        setId("inspector");
        getStylesheets()
                .add(requireNonNull(Inspector.class.getResource("inspector.css"))
                        .toExternalForm());
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setMinWidth(290);
        workspace.document().sceneProperty().addListener((property, before, now) -> {
            if (!workspace.document().isChangedByGame()
                    || (!isTyping() && !shownValues().equals(shownValues))) {
                update();
            }
        });
        workspace.document().liveProperty().addListener((property, was, live) -> update());
        workspace.toolSettings().editsPresetProperty().addListener((property, before, now) -> update());
        workspace.selectionProperty().addListener((property, before, now) -> {
            if (!before.selected().equals(now.selected())) {
                setVvalue(0);
                selected = PartRef.entities(now.selected());
            }
            showSensorOf(now);
            update();
        });
        shownSensor.addListener((property, before, now) -> update());
        workspace.snapshotProperty().addListener((property, before, now) -> {
            if (!now.level().equals(before.level()) && !findGuardParts().equals(guardParts)) {
                update();
            }
            form.refreshTick();
        });
        update();
    }

    /** Shows the sensor of a chosen sighting. An entity's own sensors come first among those of its guard. */
    private void showSensorOf(Selection selection) {
        selection
                .pair()
                .ifPresent(pair -> selected.firstIn(workspace.document().scene())
                        .map(observer -> observer.sensors().stream()
                                .map(Sensor::id)
                                .toList()
                                .indexOf(pair.sensor()))
                        .filter(index -> index >= 0)
                        .ifPresent(shownSensor::set));
    }

    /** What the form shows. A game's frames, which would wipe a message from it, seldom change that. */
    private List<Object> shownValues() {
        Scene scene = workspace.document().scene();
        List<String> ids = Stream.concat(workspace.selectedIds().stream(), guardParts.editedIds().stream())
                .toList();
        return List.of(
                scene.layers(),
                scene.entities(ids).stream().map(LongLists::emptied).toList());
    }

    private boolean isTyping() {
        return form.isFocusWithin() && getScene().getFocusOwner() instanceof TextInputControl;
    }

    private GuardParts findGuardParts() {
        Scene scene = workspace.document().scene();
        List<Entity> entities = selected.allIn(scene);
        return entities.isEmpty()
                ? GuardParts.NONE
                : GuardParts.of(scene, entities, workspace.snapshot().level(), workspace.names(), shownSensor.get());
    }

    /**
     * Refreshes the form. It is rebuilt only when the layout key, a summary of the controls that are needed, changes.
     * Otherwise a slider would be replaced in the middle of its own drag.
     */
    private void update() {
        Scene scene = workspace.document().scene();
        List<Entity> entities = selected.allIn(scene);
        guardParts = findGuardParts();
        shownValues = shownValues();
        List<Object> newKey = new ArrayList<>(List.of(
                guardParts,
                workspace.selectedIds(),
                entities.isEmpty() ? scene.layers().size() : scene.layers(),
                // Whatever a game spawns must not replace the controls.
                workspace.document().isLive()
                        ? workspace.document().session()
                        : scene.entities().size(),
                entities.size(),
                workspace.toolSettings().editsPresetProperty().get(),
                scene.has(Scene.GRID)));
        newKey.add(BehaviourForm.layoutKey(scene, entities));
        scene.get(Scene.PRESETS).forEach(preset -> addToLayoutKey(preset, newKey));
        scene.getIfSet(Scene.GRID).ifPresent(grid -> addToLayoutKey(grid, newKey));
        scene.get(Scene.TREES).forEach(tree -> PartWalker.forEach(tree, part -> addToLayoutKey(part, newKey)));
        List<Entity> edited = Stream.concat(entities.stream(), scene.entities(guardParts.editedIds()).stream())
                .toList();
        boolean keepsControls = newKey.equals(layoutKey)
                && edited.size() == editedEntities.size()
                && IntStream.range(0, edited.size())
                        .allMatch(i -> needsSameControls(editedEntities.get(i), edited.get(i)));
        editedEntities = edited;
        if (!keepsControls) {
            layoutKey = newKey;
            form = new Form(workspace);
            if (entities.isEmpty()) {
                new SceneForm(form).build();
            } else {
                new EntityForm(form, selected).build(guardParts, shownSensor::set);
            }
            setContent(form);
        }
        form.refresh();
    }

    /** Thousands of entities may be selected, so one that has at most been moved is not looked into. */
    private static boolean needsSameControls(Entity before, Entity after) {
        return before.isOnlyMovedIn(after) || layoutKeyOf(before).equals(layoutKeyOf(after));
    }

    private static List<Object> layoutKeyOf(Entity entity) {
        List<Object> key = new ArrayList<>();
        PartWalker.forEach(LongLists.emptied(entity), part -> addToLayoutKey(part, key));
        return key;
    }

    private static <P extends Part<P>> void addToLayoutKey(Part<P> part, List<Object> key) {
        P typed = new ValueType.Nested<>(part.schema()).cast(part);
        if (part instanceof Sensor sensor) {
            // A sensor's rows hide themselves, because some of them come and go while a slider is being dragged.
            key.add(sensor.isRule());
        } else {
            part.schema().fields().stream()
                    .filter(field -> field.appliesTo(typed))
                    .forEach(key::add);
        }
        if (part instanceof Entity entity) {
            key.add(List.of(
                    entity.get(Entity.SIGHT_POINTS).size(),
                    entity.getIfSet(Entity.PARENT),
                    entity.has(Entity.CONCEALS)));
        } else if (part instanceof Sensor sensor) {
            key.add(List.of(sensor.id(), sensor.getIfSet(Sensor.PRESET)));
        } else if (part instanceof Agent agent) {
            key.add(List.of(agent.has(Agent.RECORDING), agent.has(Agent.LOG)));
        }
    }
}
