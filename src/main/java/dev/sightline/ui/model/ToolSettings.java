package dev.sightline.ui.model;

import dev.sightline.edit.PartRef;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The options of the viewport's tools. None of it is part of the scene, and none of it changes an answer. */
public final class ToolSettings {
    private final BooleanProperty localAxes = new SimpleBooleanProperty();
    private final BooleanProperty snapping = new SimpleBooleanProperty();
    private final BooleanProperty editsPreset = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<Integer>> waypoint = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Set<String>> hidden = new SimpleObjectProperty<>(Set.of());
    private final ObjectProperty<Set<String>> locked = new SimpleObjectProperty<>(Set.of());

    public BooleanProperty localAxesProperty() {
        return localAxes;
    }

    /** Whether drags snap even without Ctrl. */
    public BooleanProperty snappingProperty() {
        return snapping;
    }

    /** Whether tuning a sensor that has a guard type changes the type, and not just that guard. */
    public BooleanProperty editsPresetProperty() {
        return editsPreset;
    }

    /** The index of the chosen waypoint on the selected entity's route. */
    public ObjectProperty<Optional<Integer>> waypointProperty() {
        return waypoint;
    }

    /** Ids of entities that are not drawn, with their descendants. */
    public ObjectProperty<Set<String>> hiddenProperty() {
        return hidden;
    }

    /** Ids of entities that the viewport neither selects nor moves, with their descendants. */
    public ObjectProperty<Set<String>> lockedProperty() {
        return locked;
    }

    /** Adds the ids, or takes them out if all are in already. */
    public static void toggle(ObjectProperty<Set<String>> marked, Collection<String> ids) {
        Set<String> next = new HashSet<>(marked.get());
        if (!next.addAll(ids)) {
            ids.forEach(next::remove);
        }
        marked.set(Set.copyOf(next));
    }

    /** Returns what an edit of these sensors changes: the sensors themselves, or the first one's preset. */
    public PartRef<Sensor> editTarget(PartRef<Sensor> own, Sensor first) {
        return first.getIfSet(Sensor.PRESET)
                .filter(name -> editsPreset.get())
                .map(PartRef::preset)
                .orElse(own);
    }

    /** Forgets removed entities, so that a new one with the same id is neither hidden nor locked. */
    void retainEntitiesIn(Scene scene) {
        for (ObjectProperty<Set<String>> marked : List.of(hidden, locked)) {
            List<Entity> remaining = scene.entities(marked.get());
            if (remaining.size() < marked.get().size()) {
                marked.set(remaining.stream().map(Entity::id).collect(Collectors.toUnmodifiableSet()));
            }
        }
    }

    void reset() {
        hidden.set(Set.of());
        locked.set(Set.of());
    }
}
