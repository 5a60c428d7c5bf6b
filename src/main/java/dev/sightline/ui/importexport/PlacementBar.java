package dev.sightline.ui.importexport;

import atlantafx.base.theme.Styles;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.unity.ProjectPrefabs.Prefab;
import dev.sightline.io.unity.scripts.MappedFields;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.PlacedPrefab;
import dev.sightline.text.Numbers;
import dev.sightline.ui.controls.ChoiceBoxes;
import dev.sightline.ui.controls.Controls;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Offers to place the prefab of a player that the game spawns. It is hidden where there is none to offer. */
final class PlacementBar extends VBox {
    private final MappingChoices choices;
    private final List<Prefab> candidates;
    private final BooleanProperty valid = new SimpleBooleanProperty(true);
    private final StringProperty shownPosition = new SimpleStringProperty("x, y, z");

    PlacementBar(MappingChoices choices, List<Prefab> candidates) {
        super(6);
        this.choices = choices;
        this.candidates = candidates;
        setId("placement");
        setMinHeight(USE_PREF_SIZE);
        managedProperty().bind(visibleProperty());
        rebuild();
    }

    /** Whether the position is empty or is three numbers. */
    ReadOnlyBooleanProperty validProperty() {
        return valid;
    }

    /** Shows where an import put the prefab, for as long as no position is typed. */
    void show(ImportResult imported) {
        imported.links().ids.forEach((object, id) -> {
            if (object.transform().isPlaced() && object.parent().isEmpty()) {
                imported.scene()
                        .entity(id)
                        .ifPresent(root ->
                                shownPosition.set(root.get(Entity.POSITION).describe()));
            }
        });
    }

    private void rebuild() {
        Optional<PlacedPrefab> placed = choices.confirmed().getIfSet(ImportMapping.PLACE);
        valid.set(true);
        setVisible(placed.isPresent() || !candidates.isEmpty());
        getStyleClass().setAll("banner", placed.isPresent() ? "mapped" : "guess");
        if (placed.isPresent()) {
            showPlaced(placed.get());
        } else if (!candidates.isEmpty()) {
            showOffer();
        }
    }

    private void showOffer() {
        ComboBox<Prefab> box = ImportExportDialog.withId("prefab", ChoiceBoxes.of(candidates, Prefab::path));
        box.getSelectionModel().selectFirst();
        box.setMaxWidth(Double.MAX_VALUE);
        box.setPrefWidth(0);
        getChildren()
                .setAll(
                        ImportExportDialog.text("The guards have nobody to look for. The game may spawn this prefab:"),
                        ImportExportDialog.row(
                                ImportExportDialog.growing(box),
                                button(
                                        "place",
                                        "Place it",
                                        () -> Optional.of(
                                                PlacedPrefab.of(box.getValue().path())))));
    }

    private void showPlaced(PlacedPrefab placed) {
        TextField position = ImportExportDialog.withId(
                "place-at",
                new TextField(placed.getIfSet(PlacedPrefab.POSITION)
                        .map(at -> Numbers.exact(at.x()) + ", " + Numbers.exact(at.y()) + ", " + Numbers.exact(at.z()))
                        .orElse("")));
        position.promptTextProperty().bind(shownPosition);
        position.setPrefColumnCount(12);
        position.setTooltip(Controls.tooltip(PlacedPrefab.POSITION.tooltip()));
        position.textProperty().addListener((property, before, text) -> {
            Optional<Vec3> point = MappedFields.parseVector(text)
                    .filter(typed ->
                            PlacedPrefab.POSITION.type().validate(typed).isEmpty());
            valid.set(point.isPresent() || text.isBlank());
            position.pseudoClassStateChanged(Styles.STATE_DANGER, !valid.get());
            if (valid.get()) {
                choices.place(Optional.of(point.map(at -> placed.with(PlacedPrefab.POSITION, at))
                        .orElse(placed.without(PlacedPrefab.POSITION))));
            }
        });
        String path = placed.get(PlacedPrefab.PREFAB);
        getChildren()
                .setAll(ImportExportDialog.row(
                        ImportExportDialog.text(path.substring(path.lastIndexOf('/') + 1) + " is placed at"),
                        position,
                        Controls.spacer(),
                        button("unplace", "Take out", Optional::empty)));
    }

    private Button button(String id, String label, Supplier<Optional<PlacedPrefab>> choice) {
        Button button = ImportExportDialog.withId(id, new Button(label));
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> {
            choices.place(choice.get());
            rebuild();
        });
        return button;
    }
}
