package dev.sightline.ui.timeline;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.sightline.sim.Event;
import dev.sightline.sim.Timed;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.controls.Choices;
import dev.sightline.ui.model.Picture;
import dev.sightline.ui.model.Workspace;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The events, filtered by entity and by type. Clicking one goes to its tick. */
final class EventList extends VBox {
    private static final String ALL = "";
    private static final List<String> TYPES = List.of(
            ALL, "sighted", "lost", "awareness", "behaviour", "arrived", "pathFailed", "replanned", "disagreed");

    private final Workspace workspace;
    private final ComboBox<String> entity;
    private final ComboBox<String> type = Choices.of(
            TYPES,
            name -> name.isEmpty() ? "All types" : Phrases.capitalised(name.replace("pathFailed", "path failed")));
    private final ListView<Event> list = new ListView<>();
    private List<Event> listed = List.of();
    private int shownTick = -1;

    EventList(Workspace workspace) {
        this.workspace = workspace;
        entity = Choices.of(
                List.of(ALL),
                id -> id.isEmpty() ? "Everyone" : workspace.picture().level().nameOf(id));
        entity.setId("event-entity");
        type.setId("event-type");
        for (ComboBox<String> filter : List.of(entity, type)) {
            filter.setValue(ALL);
            filter.setFocusTraversable(false);
            filter.setPrefWidth(100);
            filter.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(filter, Priority.ALWAYS);
            filter.valueProperty().addListener((property, before, now) -> refilter());
        }
        entity.setOnShowing(event -> workspace.picture().events().stream()
                .flatMap(each -> each.entities().stream())
                .distinct()
                .filter(id -> !entity.getItems().contains(id))
                .toList()
                .forEach(entity.getItems()::add));
        list.setId("events");
        list.getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, "event-list");
        list.setFixedCellSize(21);
        list.setPlaceholder(Buttons.styled("No such event yet.", Styles.TEXT_MUTED));
        list.setCellFactory(view -> new EventCell());
        setVgrow(list, Priority.ALWAYS);
        HBox filters = new HBox(4, entity, type);
        filters.setPadding(new Insets(4));
        getChildren().addAll(filters, list);
        setMinWidth(200);
        workspace.pictureProperty().addListener((property, before, now) -> update(now));
        workspace.document().sourceProperty().addListener((property, before, now) -> {
            entity.getItems().setAll(ALL);
            entity.setValue(ALL);
        });
    }

    private void refilter() {
        String id = Objects.requireNonNullElse(entity.getValue(), ALL);
        String kind = type.getValue();
        workspace
                .eventFilterProperty()
                .set(event -> (id.isEmpty() || event.entities().contains(id))
                        && (kind.isEmpty() || event.type().equals(kind)));
        listed = List.of();
        update(workspace.picture());
    }

    private void update(Picture picture) {
        if (!workspace.playback().timelineOpenProperty().get()) {
            return;
        }
        boolean changed = !listed.equals(picture.events());
        if (changed) {
            listed = picture.events();
            list.getItems()
                    .setAll(listed.stream()
                            .filter(workspace.eventFilterProperty().get())
                            .toList());
        }
        if (changed || picture.frame().tick() != shownTick) {
            shownTick = picture.frame().tick();
            int latest = Timed.countUpTo(list.getItems(), Event::tick, shownTick) - 1;
            if (latest != list.getSelectionModel().getSelectedIndex()) {
                list.getSelectionModel().clearAndSelect(latest);
                if (!list.isHover()) {
                    list.scrollTo(Math.max(0, latest - 1));
                }
            }
        }
    }

    private final class EventCell extends ListCell<Event> {
        private final Label tick = Buttons.styled("", "event-tick");
        private final Tooltip whole = Buttons.tip("");

        EventCell() {
            setPrefWidth(0);
            setOnMouseClicked(click -> Optional.ofNullable(getItem()).ifPresent(event -> {
                workspace.playback().pauseAt(event.tick());
                workspace.select(event.entities().get(0));
            }));
        }

        @Override
        protected void updateItem(@Nullable Event event, boolean empty) {
            super.updateItem(event, empty);
            setText(event == null ? null : event.describe(workspace.picture().level()::nameOf));
            tick.setText(event == null ? "" : String.valueOf(event.tick()));
            setGraphic(tick);
            whole.setText(getText());
            setTooltip(event == null ? null : whole);
        }
    }
}
