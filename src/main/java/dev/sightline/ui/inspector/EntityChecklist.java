package dev.sightline.ui.inspector;

import atlantafx.base.theme.Styles;
import dev.sightline.scene.Entity;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.ChoiceBoxes;
import dev.sightline.ui.model.FieldBinding;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
    private final ListView<String> list = new ListView<>();
    private Map<String, String> labels = Map.of();

    EntityChecklist(FieldRow row, FieldBinding<?, List<String>> binding) {
        this.row = row;
        this.binding = binding;
        setMnemonicParsing(false);
        search.setPromptText("Search");
        search.textProperty().addListener((property, before, now) -> populate());
        list.setPrefSize(220, 220);
        list.getStyleClass().add(Styles.DENSE);
        list.setCellFactory(CheckBoxListCell.forListView(
                this::checkedProperty, ChoiceBoxes.converter(id -> labels.getOrDefault(id, id))));
        CustomMenuItem item = new CustomMenuItem(new VBox(6, search, list), false);
        item.getStyleClass().add("panel-item");
        getItems().add(item);
        setOnShowing(event -> {
            labels = new EntityChoices(binding).labelsById();
            populate();
        });
        row.onRefresh(() -> setText(
                binding.isMixed()
                        ? "Mixed"
                        : binding.value().map(this::names).orElse(EntityChoices.whenAbsent(binding.field()))));
    }

    private String names(List<String> ids) {
        return ids.isEmpty()
                ? EntityChoices.whenEmpty(binding.field())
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

    /** Lists the matches, ticked entities first. One that is missing from the scene is listed so it can be unticked. */
    private void populate() {
        String query = search.getText().toLowerCase(Locale.ROOT);
        list.getItems()
                .setAll(Stream.concat(checkedIds().stream(), labels.keySet().stream())
                        .distinct()
                        .filter(id -> labels.getOrDefault(id, id)
                                .toLowerCase(Locale.ROOT)
                                .contains(query))
                        .toList());
    }

    private BooleanProperty checkedProperty(String entity) {
        BooleanProperty checked = new SimpleBooleanProperty(checkedIds().contains(entity));
        checked.addListener((property, was, on) -> {
            List<String> ids = Stream.concat(
                            checkedIds().stream().filter(id -> !id.equals(entity)),
                            on ? Stream.of(entity) : Stream.empty())
                    .toList();
            row.tryEdit(ids.isEmpty() ? binding::clear : () -> binding.set(ids));
        });
        return checked;
    }
}
