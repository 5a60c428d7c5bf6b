package dev.sightline.ui.importexport;

import dev.sightline.io.unity.writeback.WriteBack;
import dev.sightline.io.unity.writeback.WriteBackEdit;
import dev.sightline.ui.controls.Controls;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Shows what writing back would change, line by line, and lets the designer choose where each edit goes. */
final class WriteBackDialog {
    private record Result(WriteBack.Plan plan, List<String> diff) {}

    private final WriteBack writeBack;
    private final ImportExportDialog frame;
    private final Set<WriteBackEdit> toPrefab = new HashSet<>();
    private final ListView<WriteBackEdit> edits;
    private final ListView<String> diff = ImportExportDialog.withId("diff", new ListView<>());
    private final SkippedItemsList skipped = new SkippedItemsList("Every edit can return.");
    private final RadioButton copy = ImportExportDialog.withId("copy", new RadioButton("Write a copy"));
    private final RadioButton replace =
            ImportExportDialog.withId("replace", new RadioButton("Replace the game’s files, and keep backups"));
    private final ObjectProperty<WriteBack.Plan> plan =
            new SimpleObjectProperty<>(new WriteBack.Plan(Map.of(), List.of(), List.of()));

    WriteBackDialog(Stage owner, WriteBack writeBack) {
        this.writeBack = writeBack;
        frame = new ImportExportDialog(
                owner,
                "write-back-dialog",
                "Write back to " + writeBack.levelFile().getFileName(),
                "Write");
        edits = ImportExportDialog.withId(
                "edits", new ListView<>(FXCollections.observableArrayList(writeBack.edits())));
    }

    /** {@code onAccept} receives the plan, and whether to replace the game's files rather than write a copy. */
    void show(BiConsumer<WriteBack.Plan, Boolean> onAccept) {
        edits.getStyleClass().add("remarks");
        edits.setCellFactory(view -> new EditCell(plan.get()));
        edits.setPlaceholder(ImportExportDialog.text("Nothing has been edited that Unity has a field for.", "muted"));
        diff.getStyleClass().add("lines");
        diff.setCellFactory(view -> new DiffCell());
        diff.setPlaceholder(ImportExportDialog.text("No line changes.", "muted"));
        Stream.of(edits, diff, skipped).forEach(list -> list.setPrefSize(0, 0));
        skipped.setMinHeight(110);
        new ToggleGroup().getToggles().addAll(copy, replace);
        copy.setSelected(true);
        List<Path> changed = writeBack.changedSinceImport();
        replace.setDisable(!changed.isEmpty());
        Label warning = ImportExportDialog.text(
                changed.isEmpty()
                        ? ""
                        : changed.get(0).getFileName() + " has changed since the import. Import again first.",
                "warning");
        frame.okButton()
                .textProperty()
                .bind(Bindings.when(replace.selectedProperty()).then("Replace").otherwise("Write copy…"));
        frame.okButton()
                .disableProperty()
                .bind(frame.background
                        .busyProperty()
                        .or(frame.background.statusProperty().isNotEmpty())
                        .or(Bindings.createBooleanBinding(
                                () -> plan.get().patches().isEmpty(), plan)));
        if (writeBack.edits().stream().anyMatch(writeBack::hasChoice)) {
            frame.addButton("All on instances", () -> chooseAll(List.of()));
            frame.addButton("All in prefabs", () -> chooseAll(writeBack.edits()))
                    .setId("all-in-prefabs");
        }
        HBox columns = new HBox(16, column("Your edits", edits), column("The lines that change", diff));
        HBox modeRow = ImportExportDialog.row(copy, replace, warning);
        modeRow.setSpacing(18);
        frame.background.onFailure(failure -> diff.getItems().setAll(failure));
        frame.show(
                new VBox(
                        8,
                        ImportExportDialog.growing(columns),
                        ImportExportDialog.text("Cannot return", "heading"),
                        skipped,
                        modeRow),
                1080,
                600,
                () -> onAccept.accept(plan.get(), replace.isSelected()));
        update();
    }

    private static VBox column(String heading, Node list) {
        return ImportExportDialog.growing(
                new VBox(8, ImportExportDialog.text(heading, "heading"), ImportExportDialog.growing(list)));
    }

    private void chooseAll(List<WriteBackEdit> inPrefabs) {
        toPrefab.clear();
        toPrefab.addAll(inPrefabs);
        update();
    }

    private void update() {
        Set<WriteBackEdit> chosen = Set.copyOf(toPrefab);
        frame.background.compute(
                progress -> {
                    WriteBack.Plan next = writeBack.plan(chosen::contains);
                    return new Result(
                            next,
                            next.patches().stream()
                                    .flatMap(patch -> patch.diff().stream())
                                    .toList());
                },
                result -> {
                    plan.set(result.plan());
                    diff.getItems().setAll(result.diff());
                    skipped.show(result.plan().unwritable(), List.of());
                    // Refreshing a list may leave a cell as it was, so the cells are made anew.
                    edits.setCellFactory(view -> new EditCell(result.plan()));
                });
    }

    private final class EditCell extends ListCell<WriteBackEdit> {
        private final WriteBack.Plan shown;

        EditCell(WriteBack.Plan shown) {
            this.shown = shown;
        }

        @Override
        protected void updateItem(@Nullable WriteBackEdit edit, boolean empty) {
            super.updateItem(edit, empty);
            setPrefWidth(0);
            if (edit == null || empty) {
                setGraphic(null);
                return;
            }
            VBox description = new VBox(
                    2,
                    Controls.styledLabel(edit.subject(), "strong"),
                    new Label(edit.before() + "  →  " + edit.after()),
                    Controls.styledLabel(shown.destinations().getOrDefault(edit, "Not written"), "muted"));
            writeBack.sideEffect(edit).ifPresent(effect -> {
                Label label = Controls.styledLabel(effect, "warning");
                label.setTooltip(Controls.tooltip(effect));
                description.getChildren().add(label);
            });
            description.setMinWidth(0);
            HBox row = ImportExportDialog.row(ImportExportDialog.growing(description));
            if (writeBack.hasChoice(edit)) {
                CheckBox prefab = new CheckBox(edit.canApplyToPrefab() ? "In the prefab" : "In the asset");
                prefab.setMinWidth(USE_PREF_SIZE);
                prefab.setSelected(toPrefab.contains(edit));
                prefab.setOnAction(event -> {
                    if (prefab.isSelected()) {
                        toPrefab.add(edit);
                    } else {
                        toPrefab.remove(edit);
                    }
                    update();
                });
                row.getChildren().add(prefab);
            }
            setGraphic(row);
        }
    }

    private static final class DiffCell extends ListCell<String> {
        @Override
        protected void updateItem(@Nullable String line, boolean empty) {
            super.updateItem(line, empty);
            setText(empty ? null : line);
            pseudoClassStateChanged(PseudoClass.getPseudoClass("added"), line != null && line.startsWith("+ "));
            pseudoClassStateChanged(PseudoClass.getPseudoClass("removed"), line != null && line.startsWith("- "));
        }
    }
}
