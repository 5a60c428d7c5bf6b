package dev.sightline.ui.inspector;

import atlantafx.base.theme.Styles;
import dev.sightline.scene.Entity;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Choices;
import dev.sightline.ui.model.Setting;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.CheckBoxListCell;
import javafx.scene.layout.VBox;

/** Edits a list of entity ids through a searchable checklist. Unticking the last entity clears the field. */
final class EntityChecklist extends MenuButton {
    private final Setting<?, List<String>> setting;
    private final FieldRow row;
    private final TextField search = new TextField();
    private final ListView<Entity> list = new ListView<>();

    EntityChecklist(FieldRow row, Setting<?, List<String>> setting) {
        this.row = row;
        this.setting = setting;
        setMnemonicParsing(false);
        search.setPromptText("Search");
        search.textProperty().addListener((property, before, now) -> fill());
        list.setPrefSize(220, 220);
        list.getStyleClass().add(Styles.DENSE);
        list.setCellFactory(CheckBoxListCell.forListView(this::tick, Choices.converter(Entity::name)));
        CustomMenuItem item = new CustomMenuItem(new VBox(6, search, list), false);
        item.getStyleClass().add("panel-item");
        getItems().add(item);
        setOnShowing(event -> fill());
        row.onRefresh(() -> setText(
                setting.isMixed() ? "Mixed" : setting.value().map(this::names).orElse("Any on the mask")));
    }

    private String names(List<String> ids) {
        return ids.isEmpty()
                ? "Nobody"
                : Phrases.list(ids.stream()
                        .map(id -> setting.document()
                                .scene()
                                .entity(id)
                                .map(Entity::name)
                                .orElse(id))
                        .toList());
    }

    private List<String> chosen() {
        return setting.value().orElse(List.of());
    }

    /** Lists the matches: ticked entities first, then agents, since a target is seldom a wall. */
    private void fill() {
        String wanted = search.getText().toLowerCase(Locale.ROOT);
        List<String> chosen = chosen();
        list.getItems()
                .setAll(setting.document().scene().entities().stream()
                        .filter(entity -> entity.name().toLowerCase(Locale.ROOT).contains(wanted))
                        .sorted(Comparator.comparing((Entity entity) -> !chosen.contains(entity.id()))
                                .thenComparing(entity -> !entity.has(Entity.AGENT)))
                        .toList());
    }

    private BooleanProperty tick(Entity entity) {
        BooleanProperty ticked = new SimpleBooleanProperty(chosen().contains(entity.id()));
        ticked.addListener((property, was, on) -> {
            List<String> ids = Stream.concat(
                            chosen().stream().filter(id -> !id.equals(entity.id())),
                            on ? Stream.of(entity.id()) : Stream.empty())
                    .toList();
            row.attempt(ids.isEmpty() ? setting::clear : () -> setting.set(ids));
        });
        return ticked;
    }
}
