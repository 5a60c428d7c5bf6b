package dev.sightline.ui.importexport;

import atlantafx.base.theme.Styles;
import dev.sightline.io.unity.scripts.KeyOptions;
import dev.sightline.io.unity.scripts.MappingProposal;
import dev.sightline.io.unity.scripts.ScriptClass;
import dev.sightline.io.unity.scripts.ScriptSummary;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.importexport.MappingChoices.Status;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Lists a Unity scene's scripts, shows the chosen one's rule, and lets the designer correct it and confirm a guess. */
final class ScriptPanel extends VBox {
    private static final double ROW_HEIGHT = 26;
    private static final int MAX_ROWS = 4;

    private final MappingChoices choices;
    private final ListView<ScriptClass> list;
    private final HBox banner = ImportExportDialog.row();
    private final ScrollPane form = new ScrollPane();
    private Optional<RuleView> rule = Optional.empty();

    ScriptPanel(MappingChoices choices) {
        super(8);
        this.choices = choices;
        getStyleClass().add("scripts");
        list = ImportExportDialog.withId(
                "scripts", new ListView<>(FXCollections.observableArrayList(choices.scripts())));
        list.setCellFactory(view -> new ScriptCell());
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPrefHeight(ROW_HEIGHT * Math.min(MAX_ROWS, choices.scripts().size()) + 2);
        list.setMinHeight(USE_PREF_SIZE);
        banner.setId("standing");
        banner.setMinHeight(USE_PREF_SIZE);
        form.setFitToWidth(true);
        getChildren().add(ImportExportDialog.text("Scripts", "heading"));
        if (choices.scripts().isEmpty()) {
            getChildren()
                    .add(ImportExportDialog.text(
                            "No script of this scene has a field to map. Add sensors to the guards once the level is in.",
                            "muted"));
            return;
        }
        getChildren().addAll(list, banner, ImportExportDialog.growing(form));
        selectedProperty().addListener((property, before, now) -> {
            rule = Optional.empty();
            form.setContent(null);
            selected().ifPresent(this::showStatus);
        });
        choices.onChange(() -> {
            list.refresh();
            selected().ifPresent(this::showStatus);
        });
        list.getSelectionModel().selectFirst();
    }

    ReadOnlyObjectProperty<ScriptClass> selectedProperty() {
        return list.getSelectionModel().selectedItemProperty();
    }

    Optional<ScriptClass> selected() {
        return Optional.ofNullable(selectedProperty().get());
    }

    /**
     * Shows what a script makes, unless another has been chosen meanwhile. The summary is empty if the script's entry
     * is wrong.
     */
    void show(ScriptClass script, Optional<ScriptSummary> summary, KeyOptions options) {
        if (selected().filter(chosen -> chosen.name().equals(script.name())).isEmpty()) {
            return;
        }
        RuleView view = rule.orElseGet(() -> new RuleView(script, options, choices));
        rule = Optional.of(view);
        summary.ifPresentOrElse(view::show, view::refresh);
        form.setContent(view);
    }

    private void showStatus(ScriptClass script) {
        Status status = choices.status(script);
        banner.getStyleClass().setAll("banner", styleClassOf(status));
        Label message = ImportExportDialog.growing(ImportExportDialog.text(describe(script, status)));
        message.setMaxWidth(Double.MAX_VALUE);
        banner.getChildren().setAll(message);
        if (status == Status.GUESS) {
            addButton("confirm", "Confirm", () -> choices.confirm(script))
                    .getStyleClass()
                    .add(Styles.ACCENT);
        }
        ScriptMapping entry = choices.entry(script).with(ScriptMapping.SCRIPT, script.name());
        choices.proposal(script)
                .map(MappingProposal::entry)
                .filter(proposed -> proposed.isRead() ? !proposed.equals(entry) : status == Status.UNUSED)
                .ifPresent(proposed -> addButton(
                        "guess",
                        !proposed.isRead() ? "Guess" : entry.isRead() ? "Reset" : "Read its C#",
                        () -> choices.useProposal(script)));
        if (status != Status.UNUSED) {
            addButton("leave-out", "Leave out", () -> choices.leaveOut(script));
        }
    }

    private String describe(ScriptClass script, Status status) {
        return switch (status) {
            case GUESS ->
                choices.entry(script).isRead()
                        ? "It may decide sight, but that is a guess."
                        : "A guess from the fields’ names. Check it in the picture.";
            case READ -> script.wasRead() ? "Read from its C#." : "Its C# is missing or cannot be read.";
            case MAPPED ->
                (choices.sees(script) ? "Makes a sensor" : Phrases.capitalised(choices.role(script))) + " on "
                        + Phrases.count(script.instances().size(), "object") + ", from its fields.";
            case UNUSED ->
                choices.proposal(script).isPresent()
                        ? "Left out."
                        : (script.wasRead() ? "No sight, hearing or patrol was found in its C#." : "Not used.")
                                + " Give it a range or an angle to make a sensor of it.";
        };
    }

    private Button addButton(String id, String label, Runnable handler) {
        Button button = ImportExportDialog.withId(id, new Button(label));
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> handler.run());
        banner.getChildren().add(button);
        return button;
    }

    private static String styleClassOf(Status status) {
        return status.name().toLowerCase(Locale.ROOT);
    }

    private final class ScriptCell extends ListCell<ScriptClass> {
        @Override
        protected void updateItem(@Nullable ScriptClass script, boolean empty) {
            super.updateItem(script, empty);
            setPrefWidth(0);
            if (script == null || empty) {
                setGraphic(null);
                return;
            }
            Status status = choices.status(script);
            Label name = new Label(script.name());
            Label usage = Controls.styledLabel(
                    script.instances().size() == 1
                            ? script.instances().get(0).owner().name()
                            : Phrases.count(script.instances().size(), "object"),
                    "muted");
            name.setMnemonicParsing(false);
            usage.setMnemonicParsing(false);
            Label role = Controls.styledLabel(status == Status.UNUSED ? "" : choices.role(script), "muted");
            role.setMinWidth(USE_PREF_SIZE);
            Label badge = Controls.styledLabel(
                    status == Status.UNUSED ? "" : Phrases.words(status), "badge", styleClassOf(status));
            badge.setMinWidth(USE_PREF_SIZE);
            setGraphic(ImportExportDialog.row(name, usage, Controls.spacer(), role, badge));
        }
    }
}
