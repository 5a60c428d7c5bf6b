package dev.sightline.ui.inspector;

import atlantafx.base.theme.Styles;
import dev.sightline.scene.Entity;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.ChoiceBoxes;
import dev.sightline.ui.model.FieldBinding;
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
    private final FieldBinding<?, List<String>> binding;
    private final FieldRow row;
    private final TextField search = new TextField();
    private final ListView<Entity> list = new ListView<>();

    EntityChecklist(FieldRow row, FieldBinding<?, List<String>> binding) {
        this.row = row;
        this.binding = binding;
        setMnemonicParsing(false);
        search.setPromptText("Search");
        search.textProperty().addListener((property, before, now) -> populate());
        list.setPrefSize(220, 220);
        list.getStyleClass().add(Styles.DENSE);
        list.setCellFactory(CheckBoxListCell.forListView(this::checkedProperty, ChoiceBoxes.converter(Entity::name)));
        CustomMenuItem item = new CustomMenuItem(new VBox(6, search, list), false);
        item.getStyleClass().add("panel-item");
        getItems().add(item);
        setOnShowing(event -> populate());
        row.onRefresh(() -> setText(
                binding.isMixed() ? "Mixed" : binding.value().map(this::names).orElse("Any on the mask")));
    }

    private String names(List<String> ids) {
        return ids.isEmpty()
                ? "Nobody"
                : Phrases.list(ids.stream()
                        .map(id -> binding.document()
                                .scene()
                                .entity(id)
                                .map(Entity::name)
                                .orElse(id))
                        .toList());
    }

    private List<String> checkedIds() {
        return binding.value().orElse(List.of());
    }

    /** Lists the matches: ticked entities first, then agents, since a target is seldom a wall. */
    private void populate() {
        String query = search.getText().toLowerCase(Locale.ROOT);
        List<String> checkedIds = checkedIds();
        list.getItems()
                .setAll(binding.document().scene().entities().stream()
                        .filter(entity -> entity.name().toLowerCase(Locale.ROOT).contains(query))
                        .sorted(Comparator.comparing((Entity entity) -> !checkedIds.contains(entity.id()))
                                .thenComparing(entity -> !entity.has(Entity.AGENT)))
                        .toList());
    }

    private BooleanProperty checkedProperty(Entity entity) {
        BooleanProperty checked = new SimpleBooleanProperty(checkedIds().contains(entity.id()));
        checked.addListener((property, was, on) -> {
            List<String> ids = Stream.concat(
                            checkedIds().stream().filter(id -> !id.equals(entity.id())),
                            on ? Stream.of(entity.id()) : Stream.empty())
                    .toList();
            row.tryEdit(ids.isEmpty() ? binding::clear : () -> binding.set(ids));
        });
        return checked;
    }
}
