package dev.sightline.ui.exchange;

import atlantafx.base.theme.Styles;
import dev.sightline.io.scripts.Script;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.exchange.MappingChoices.Standing;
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

/** Lists a Unity scene's scripts, and lets the designer map the chosen one and confirm a guess. */
final class ScriptPanel extends VBox {
    private static final double ROW_HEIGHT = 26;
    private static final int MOST_ROWS = 4;

    private final MappingChoices choices;
    private final ListView<Script> list;
    private final HBox banner = TaskDialog.row();
    private final ScrollPane form = new ScrollPane();

    ScriptPanel(MappingChoices choices) {
        super(8);
        this.choices = choices;
        list = TaskDialog.named("scripts", new ListView<>(FXCollections.observableArrayList(choices.scripts())));
        list.setCellFactory(view -> new Cell());
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPrefHeight(ROW_HEIGHT * Math.min(MOST_ROWS, choices.scripts().size()) + 2);
        list.setMinHeight(USE_PREF_SIZE);
        banner.setId("standing");
        banner.setMinHeight(USE_PREF_SIZE);
        form.setFitToWidth(true);
        getChildren().add(TaskDialog.text("Scripts", "heading"));
        if (choices.scripts().isEmpty()) {
            getChildren()
                    .add(TaskDialog.text(
                            "No script of this scene has a field to map. Add sensors to the guards once the level is in.",
                            "muted"));
            return;
        }
        getChildren().addAll(list, banner, TaskDialog.growing(form));
        selectedProperty().addListener((property, before, now) -> showForm());
        choices.onChange(() -> {
            list.refresh();
            selected().ifPresent(this::showStanding);
        });
        list.getSelectionModel().selectFirst();
    }

    ReadOnlyObjectProperty<Script> selectedProperty() {
        return list.getSelectionModel().selectedItemProperty();
    }

    Optional<Script> selected() {
        return Optional.ofNullable(selectedProperty().get());
    }

    private void showForm() {
        selected().ifPresent(script -> {
            form.setContent(new ScriptForm(script, choices.entry(script), entry -> choices.edit(script, entry)));
            showStanding(script);
        });
    }

    private void showStanding(Script script) {
        Standing standing = choices.standing(script);
        banner.getStyleClass().setAll("banner", style(standing));
        Label words = TaskDialog.growing(TaskDialog.text(
                switch (standing) {
                    case GUESS -> "A guess from the fields’ names. Check it in the picture.";
                    case MAPPED ->
                        "Makes " + (choices.entry(script).makesSensor() ? "a sensor" : "an agent") + " on "
                                + Phrases.count(script.uses().size(), "object") + ".";
                    case UNUSED -> "Not used. Choose a distance or an angle to make a sensor of it, or a patrol.";
                }));
        words.setMaxWidth(Double.MAX_VALUE);
        banner.getChildren().setAll(words);
        if (standing == Standing.GUESS) {
            addButton("confirm", "Confirm", () -> choices.confirm(script))
                    .getStyleClass()
                    .add(Styles.ACCENT);
        }
        if (standing != Standing.UNUSED) {
            addButton("leave-out", "Leave out", () -> choices.leaveOut(script));
        } else if (choices.canGuess(script)) {
            addButton("guess", "Guess", () -> choices.guessAgain(script));
        }
    }

    private Button addButton(String id, String label, Runnable effect) {
        Button button = TaskDialog.named(id, new Button(label));
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> {
            effect.run();
            showForm();
        });
        banner.getChildren().add(button);
        return button;
    }

    private static String style(Standing standing) {
        return standing.name().toLowerCase(Locale.ROOT);
    }

    private final class Cell extends ListCell<Script> {
        @Override
        protected void updateItem(@Nullable Script script, boolean empty) {
            super.updateItem(script, empty);
            setPrefWidth(0);
            if (script == null || empty) {
                setGraphic(null);
                return;
            }
            Standing standing = choices.standing(script);
            Label name = new Label(script.name());
            Label where = Buttons.styled(
                    script.uses().size() == 1
                            ? script.uses().get(0).owner().name()
                            : Phrases.count(script.uses().size(), "object"),
                    "muted");
            Label badge = Buttons.styled(
                    standing == Standing.UNUSED ? "" : Phrases.words(standing), "badge", style(standing));
            badge.setMinWidth(USE_PREF_SIZE);
            setGraphic(TaskDialog.row(name, where, Buttons.spring(), badge));
        }
    }
}
