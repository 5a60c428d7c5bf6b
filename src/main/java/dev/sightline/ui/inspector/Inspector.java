package dev.sightline.ui.inspector;

import dev.sightline.edit.Place;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Behaviour;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Part;
import dev.sightline.scene.Parts;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.ui.model.Workspace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.control.ScrollPane;

/** Edits the selected entities, or the scene while nothing is selected. */
public final class Inspector extends ScrollPane {
    private final Workspace workspace;
    private final Set<String> folded = new HashSet<>();
    private Form form;
    private List<Object> layout = List.of();
    private Place<Entity> selected = Place.entities(List.of());

    public Inspector(Workspace workspace) {
        this.workspace = workspace;
        form = new Form(workspace, folded);
        setId("inspector");
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setMinWidth(290);
        workspace.document().sceneProperty().addListener((property, before, now) -> update());
        workspace.handling().tunesTypeProperty().addListener((property, before, now) -> update());
        workspace.focusProperty().addListener((property, before, now) -> {
            if (!before.selected().equals(now.selected())) {
                setVvalue(0);
                selected = Place.entities(now.selected());
            }
            update();
        });
        update();
    }

    /**
     * Refreshes the form. It is rebuilt only when the layout key, a summary of the controls that are needed, changes.
     * Otherwise a slider would be replaced in the middle of its own drag.
     */
    private void update() {
        Scene scene = workspace.document().scene();
        List<Entity> entities = selected.allIn(scene);
        List<Object> needed = new ArrayList<>(List.of(
                workspace.selection(),
                entities.isEmpty() ? scene.layers().size() : scene.layers(),
                scene.entities().size(),
                workspace.handling().tunesTypeProperty().get(),
                scene.has(Scene.GRID)));
        scene.get(Scene.PRESETS).forEach(preset -> describe(preset, needed));
        scene.written(Scene.GRID).ifPresent(grid -> describe(grid, needed));
        entities.forEach(entity -> Parts.forEach(withoutLongLists(entity), part -> describe(part, needed)));
        if (!needed.equals(layout)) {
            layout = needed;
            form = new Form(workspace, folded);
            if (entities.isEmpty()) {
                new SceneForm(form).build();
            } else {
                new EntityForm(form, selected).build();
            }
            setContent(form);
        }
        form.refresh();
    }

    /** Empties the agent's recording and log, which can be very long and whose items have no rows. */
    private static Entity withoutLongLists(Entity entity) {
        return entity.written(Entity.AGENT)
                .map(agent -> {
                    Agent brief = agent.has(Agent.RECORDING) ? agent.with(Agent.RECORDING, List.of()) : agent;
                    return entity.with(Entity.AGENT, agent.has(Agent.LOG) ? brief.with(Agent.LOG, List.of()) : brief);
                })
                .orElse(entity);
    }

    private static <P extends Part<P>> void describe(Part<P> part, List<Object> layout) {
        P typed = new ValueType.Nested<>(part.schema()).cast(part);
        part.schema().fields().stream().filter(field -> field.appliesTo(typed)).forEach(layout::add);
        if (part instanceof Entity entity) {
            layout.add(entity.get(Entity.SIGHT_POINTS).size());
        } else if (part instanceof Sensor sensor) {
            layout.add(List.of(sensor.id(), sensor.written(Sensor.PRESET)));
        } else if (part instanceof Agent agent) {
            layout.add(List.of(agent.has(Agent.RECORDING), agent.has(Agent.LOG)));
        } else if (part instanceof Behaviour node) {
            layout.add(List.of(node.kind(), node.written(Behaviour.NAME)));
        }
    }
}
