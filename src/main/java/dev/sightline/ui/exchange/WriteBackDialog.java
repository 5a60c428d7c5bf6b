package dev.sightline.ui.exchange;

import dev.sightline.io.writeback.Edit;
import dev.sightline.io.writeback.WriteBack;
import dev.sightline.ui.controls.Buttons;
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
    private record Shown(WriteBack.Plan plan, List<String> diff) {}

    private final WriteBack back;
    private final TaskDialog frame;
    private final Set<Edit> toPrefab = new HashSet<>();
    private final ListView<Edit> edits;
    private final ListView<String> diff = TaskDialog.named("diff", new ListView<>());
    private final Remarks lost = new Remarks("Every edit can return.");
    private final RadioButton copy = TaskDialog.named("copy", new RadioButton("Write a copy"));
    private final RadioButton replace =
            TaskDialog.named("replace", new RadioButton("Replace the game’s files, and keep backups"));
    private final ObjectProperty<WriteBack.Plan> plan =
            new SimpleObjectProperty<>(new WriteBack.Plan(Map.of(), List.of(), List.of()));

    WriteBackDialog(Stage owner, WriteBack back) {
        this.back = back;
        frame = new TaskDialog(
                owner, "write-back-dialog", "Write back to " + back.levelFile().getFileName(), "Write");
        edits = TaskDialog.named("edits", new ListView<>(FXCollections.observableArrayList(back.edits())));
    }

    /** {@code onAccept} receives the plan, and whether to replace the game's files rather than write a copy. */
    void show(BiConsumer<WriteBack.Plan, Boolean> then) {
        edits.getStyleClass().add("remarks");
        edits.setCellFactory(view -> new EditCell());
        edits.setPlaceholder(TaskDialog.text("Nothing has been edited that Unity has a field for.", "muted"));
        diff.getStyleClass().add("lines");
        diff.setCellFactory(view -> new DiffCell());
        diff.setPlaceholder(TaskDialog.text("No line changes.", "muted"));
        Stream.of(edits, diff, lost).forEach(list -> list.setPrefSize(0, 0));
        lost.setMinHeight(110);
        new ToggleGroup().getToggles().addAll(copy, replace);
        copy.setSelected(true);
        List<Path> changed = back.changedSinceImport();
        replace.setDisable(!changed.isEmpty());
        Label why = TaskDialog.text(
                changed.isEmpty()
                        ? ""
                        : changed.get(0).getFileName() + " has changed since the import. Import again first.",
                "warning");
        frame.goButton()
                .textProperty()
                .bind(Bindings.when(replace.selectedProperty()).then("Replace").otherwise("Write copy…"));
        frame.goButton()
                .disableProperty()
                .bind(frame.background
                        .busyProperty()
                        .or(Bindings.createBooleanBinding(
                                () -> plan.get().files().isEmpty(), plan)));
        if (back.edits().stream().anyMatch(back::hasChoice)) {
            frame.addButton("All on instances", () -> chooseAll(List.of()));
            frame.addButton("All in prefabs", () -> chooseAll(back.edits())).setId("all-in-prefabs");
        }
        HBox columns = new HBox(16, column("Your edits", edits), column("The lines that change", diff));
        HBox ways = TaskDialog.row(copy, replace, why);
        ways.setSpacing(18);
        frame.show(
                new VBox(8, TaskDialog.growing(columns), TaskDialog.text("Cannot return", "heading"), lost, ways),
                1080,
                600,
                () -> then.accept(plan.get(), replace.isSelected()));
        update();
    }

    private static VBox column(String heading, Node list) {
        return TaskDialog.growing(new VBox(8, TaskDialog.text(heading, "heading"), TaskDialog.growing(list)));
    }

    private void chooseAll(List<Edit> inPrefabs) {
        toPrefab.clear();
        toPrefab.addAll(inPrefabs);
        update();
    }

    private void update() {
        Set<Edit> chosen = Set.copyOf(toPrefab);
        frame.background.run(
                progress -> {
                    WriteBack.Plan next = back.plan(chosen::contains);
                    return new Shown(
                            next,
                            next.files().stream()
                                    .flatMap(change -> change.diff().stream())
                                    .toList());
                },
                shown -> {
                    plan.set(shown.plan());
                    diff.getItems().setAll(shown.diff());
                    lost.show(shown.plan().lost(), List.of());
                    edits.refresh();
                },
                failure -> diff.getItems().setAll(failure));
    }

    private final class EditCell extends ListCell<Edit> {
        @Override
        protected void updateItem(@Nullable Edit edit, boolean empty) {
            super.updateItem(edit, empty);
            setPrefWidth(0);
            if (edit == null || empty) {
                setGraphic(null);
                return;
            }
            VBox words = new VBox(
                    2,
                    Buttons.styled(edit.subject(), "strong"),
                    new Label(edit.before() + "  →  " + edit.after()),
                    Buttons.styled(plan.get().places().getOrDefault(edit, "Not written"), "muted"));
            words.setMinWidth(0);
            HBox row = TaskDialog.row(TaskDialog.growing(words));
            if (back.hasChoice(edit)) {
                CheckBox prefab = new CheckBox(edit.canGoToPrefab() ? "In the prefab" : "In the asset");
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
