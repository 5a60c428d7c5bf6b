package dev.sightline.ui.timeline;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.overlay.EventColours;
import dev.sightline.scene.Scene;
import dev.sightline.scene.TimeBinarySearch;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.ChoiceBoxes;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;

/** The events, filtered by entity and by type. Clicking one goes to its tick. */
final class EventList extends VBox {
    private static final int MAX_NAME_LETTERS = 18;
    private static final String ALL = "";
    private static final List<String> TYPES = List.of(
            ALL, "sighted", "lost", "awareness", "behaviour", "arrived", "pathFailed", "replanned", "disagreed");

    private final Workspace workspace;
    private final ComboBox<String> entityFilter;
    private final ComboBox<String> typeFilter = ChoiceBoxes.of(
            TYPES,
            name -> name.isEmpty() ? "All types" : Phrases.capitalised(name.replace("pathFailed", "path failed")));
    private final ListView<SimulationEvent> list = new ListView<>();
    private List<SimulationEvent> allEvents = List.of();
    private int shownTick = -1;
    private Scene shownScene = Scene.SCHEMA.blank();

    EventList(Workspace workspace) {
        this.workspace = workspace;
        entityFilter = ChoiceBoxes.of(List.of(ALL), id -> id.isEmpty() ? "Everyone" : workspace.nameOf(id));
        entityFilter.setId("event-entity");
        typeFilter.setId("event-type");
        for (ComboBox<String> filter : List.of(entityFilter, typeFilter)) {
            filter.setValue(ALL);
            filter.setFocusTraversable(false);
            filter.setPrefWidth(100);
            filter.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(filter, Priority.ALWAYS);
            filter.valueProperty().addListener((property, before, now) -> refilter());
        }
        entityFilter.setOnShowing(event -> workspace.snapshot().events().stream()
                .flatMap(each -> each.entities().stream())
                .map(workspace::guardIdOf)
                .distinct()
                .filter(id -> !entityFilter.getItems().contains(id))
                .toList()
                .forEach(entityFilter.getItems()::add));
        // The types of noise, light, hiding and doors are listed once they have occurred.
        typeFilter.setOnShowing(event -> workspace.snapshot().events().stream()
                .map(SimulationEvent::type)
                .distinct()
                .filter(type -> !typeFilter.getItems().contains(type))
                .sorted()
                .toList()
                .forEach(typeFilter.getItems()::add));
        list.setId("events");
        list.getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, "event-list");
        list.setFixedCellSize(19);
        list.setPlaceholder(Controls.styledLabel("No such event yet.", Styles.TEXT_MUTED));
        list.setCellFactory(view -> new EventCell());
        setVgrow(list, Priority.ALWAYS);
        HBox filters = new HBox(4, entityFilter, typeFilter);
        filters.setPadding(new Insets(4));
        getChildren().addAll(filters, list);
        setMinSize(200, 0);
        workspace.view().paletteProperty().addListener((property, before, now) -> list.refresh());
        workspace.snapshotProperty().addListener((property, before, now) -> update(now));
        workspace.document().onReplaced(() -> {
            entityFilter.getItems().setAll(ALL);
            entityFilter.setValue(ALL);
            if (!TYPES.contains(typeFilter.getValue())) {
                typeFilter.setValue(ALL);
            }
            typeFilter.getItems().retainAll(TYPES);
        });
    }

    private void refilter() {
        String id = Objects.requireNonNullElse(entityFilter.getValue(), ALL);
        String kind = typeFilter.getValue();
        workspace
                .eventFilterProperty()
                .set(event -> (id.isEmpty()
                                || event.entities().stream()
                                        .map(workspace::guardIdOf)
                                        .anyMatch(id::equals))
                        && (kind.isEmpty() || event.type().equals(kind)));
        allEvents = List.of();
        update(workspace.snapshot());
    }

    private void update(EngineSnapshot snapshot) {
        if (!workspace.playback().timelineOpenProperty().get()) {
            return;
        }
        if (!workspace.document().isLive() && !snapshot.level().scene().equals(shownScene)) {
            // An edit can change names and times while the events stay equal.
            shownScene = snapshot.level().scene();
            list.refresh();
        }
        boolean changed = !allEvents.equals(snapshot.events());
        if (changed) {
            // Appending leaves the list scrolled as it is.
            int kept = allEvents.size();
            boolean isAppended = kept > 0
                    && kept < snapshot.events().size()
                    && snapshot.events().subList(0, kept).equals(allEvents);
            allEvents = snapshot.events();
            List<SimulationEvent> listed = allEvents.subList(isAppended ? kept : 0, allEvents.size()).stream()
                    .filter(workspace.eventFilterProperty().get())
                    .toList();
            if (isAppended) {
                list.getItems().addAll(listed);
            } else {
                list.getItems().setAll(listed);
            }
        }
        if (changed || snapshot.frame().tick() != shownTick) {
            shownTick = snapshot.frame().tick();
            int latest = TimeBinarySearch.countUpTo(list.getItems(), SimulationEvent::tick, shownTick) - 1;
            if (latest != list.getSelectionModel().getSelectedIndex()) {
                list.getSelectionModel().clearAndSelect(latest);
                if (!list.isHover()) {
                    list.scrollTo(Math.max(0, latest - 1));
                }
            }
        }
    }

    /** Shortens long names, and leaves out the name of a guard's only sensor, so that what happened stays in view. */
    private String brief(SimulationEvent event) {
        UnaryOperator<String> nameOf = id -> Phrases.shortened(workspace.nameOf(id), MAX_NAME_LETTERS);
        if (event instanceof SimulationEvent.LogMismatch mismatch
                && mismatch.sensor().isPresent()) {
            return "Only " + (mismatch.gameSees() ? "in the game: " : "here: ") + nameOf.apply(mismatch.observer())
                    + " sees " + nameOf.apply(mismatch.target());
        }
        if (event instanceof SimulationEvent.MismatchEnded ended) {
            return "Agreed again: " + nameOf.apply(ended.observer()) + " → " + nameOf.apply(ended.target());
        }
        Level level = workspace.snapshot().level();
        return event instanceof SimulationEvent.SightChanged sight
                        && level.indexOf(sight.observer()) >= 0
                        && level.entity(level.indexOf(sight.observer()))
                                        .sensors()
                                        .size()
                                == 1
                ? nameOf.apply(sight.observer()) + " " + sight.type() + " " + nameOf.apply(sight.target())
                : event.describe(nameOf);
    }

    private final class EventCell extends ListCell<SimulationEvent> {
        private final Label seconds = Controls.styledLabel("", "event-seconds");
        private final Label tick = Controls.styledLabel("", "event-tick");
        private final Circle dot = new Circle(3);
        private final HBox time = new HBox(5, seconds, tick, dot);
        private final Tooltip fullText = Controls.tooltip("");

        EventCell() {
            setPrefWidth(0);
            time.setAlignment(Pos.CENTER_LEFT);
            setOnMouseClicked(click -> Optional.ofNullable(getItem()).ifPresent(event -> {
                workspace.playback().pauseAt(event.tick());
                workspace.select(workspace.guardIdOf(event.entities().get(0)));
            }));
        }

        @Override
        protected void updateItem(@Nullable SimulationEvent event, boolean empty) {
            super.updateItem(event, empty);
            setText(event == null ? null : brief(event));
            setGraphic(event == null ? null : time);
            setTooltip(event == null ? null : fullText);
            if (event != null) {
                seconds.setText(workspace.times().seconds(event.tick()));
                tick.setText("· " + event.tick());
                dot.setFill(workspace.view().palette().of(EventColours.of(event)));
                fullText.setText(workspace.times().at(event.tick()) + "\n" + event.describe(workspace::nameOf));
            }
        }
    }
}
