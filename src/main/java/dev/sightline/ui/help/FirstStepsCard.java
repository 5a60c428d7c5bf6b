package dev.sightline.ui.help;

import atlantafx.base.theme.Styles;
import dev.sightline.scene.ValueType;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.settings.Preferences;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/**
 * The card under the outliner that lists the {@link FirstStep}s and ticks each off as it is done. While a step is next,
 * the window's root has a style class by which the stylesheet outlines that step's control.
 */
public final class FirstStepsCard extends VBox {
    private static final String DISMISSED = "firstSteps.dismissed";

    private final Workspace workspace;
    private final Preferences preferences;
    private final Runnable openCourtyard;
    private final Runnable openTutorial;
    private final Set<FirstStep> done = EnumSet.noneOf(FirstStep.class);
    private boolean inCourtyard;

    public FirstStepsCard(Workspace workspace, Preferences preferences, Runnable openCourtyard, Runnable openTutorial) {
        this.workspace = workspace;
        this.preferences = preferences;
        this.openCourtyard = openCourtyard;
        this.openTutorial = openTutorial;
        setId("first-steps");
        setVisible(false);
        setMinHeight(USE_PREF_SIZE);
        managedProperty().bind(visibleProperty());
        Arrays.stream(FirstStep.values())
                .filter(step -> preferences.flag(keyOf(step), false))
                .forEach(done::add);
        workspace.snapshotProperty().addListener((property, before, now) -> update());
    }

    private static String keyOf(FirstStep step) {
        return "firstSteps." + step;
    }

    /** Shows the card, unless it has been closed or all its steps are done. */
    public void showUnlessDismissed() {
        setVisible(!preferences.flag(DISMISSED, false) && next().isPresent());
        inCourtyard = FirstStep.appliesTo(workspace.document().scene());
        rebuild();
    }

    /** Shows the card with no step done. */
    public void startAgain() {
        preferences.remove(DISMISSED);
        done.forEach(step -> preferences.remove(keyOf(step)));
        done.clear();
        showUnlessDismissed();
    }

    private void dismiss() {
        preferences.put(DISMISSED, "true");
        setVisible(false);
        rebuild();
        workspace.noticeProperty().set("Help → First steps brings them back.");
    }

    private Optional<FirstStep> next() {
        return Arrays.stream(FirstStep.values())
                .filter(step -> !done.contains(step))
                .findFirst();
    }

    private void update() {
        if (!isVisible()) {
            return;
        }
        boolean changed =
                inCourtyard != FirstStep.appliesTo(workspace.document().scene());
        inCourtyard ^= changed;
        for (FirstStep step : FirstStep.values()) {
            if (inCourtyard && !done.contains(step) && step.isHappeningIn(workspace)) {
                done.add(step);
                preferences.put(keyOf(step), "true");
                changed = true;
            }
        }
        if (changed) {
            rebuild();
        }
    }

    private void rebuild() {
        Button close =
                Controls.icon(MaterialDesignC.CLOSE, "Close. Help → First steps brings this back.", this::dismiss);
        close.setId("close-first-steps");
        HBox header = new HBox(
                Controls.styledLabel(next().isPresent() ? "Three things to try" : "All three done", Styles.TEXT_BOLD),
                Controls.spacer(),
                close);
        header.setAlignment(Pos.CENTER_LEFT);
        getChildren().setAll(header);
        if (inCourtyard || next().isEmpty()) {
            Arrays.stream(FirstStep.values()).map(this::row).forEach(getChildren()::add);
        } else {
            getChildren()
                    .addAll(
                            hint("New here? They take a minute, in a small sample."),
                            link("Open the courtyard", openCourtyard));
        }
        if (next().isEmpty()) {
            getChildren().add(link("Next: the tutorial", openTutorial));
        }
        List<String> rootStyles = getScene().getRoot().getStyleClass();
        rootStyles.removeIf(style -> style.startsWith("first-step-"));
        next().filter(step -> isVisible() && inCourtyard)
                .ifPresent(step -> rootStyles.add("first-step-" + ValueType.Choice.keyword(step)));
    }

    private VBox row(FirstStep step) {
        Label number = done.contains(step)
                ? new Label("", new FontIcon(MaterialDesignC.CHECK_BOLD))
                : new Label(String.valueOf(List.of(FirstStep.values()).indexOf(step) + 1));
        number.getStyleClass().add("step-number");
        VBox row = new VBox(new Label(step.title, number));
        row.getStyleClass().add("step");
        if (done.contains(step)) {
            row.getStyleClass().add("done");
        } else if (next().equals(Optional.of(step))) {
            row.getStyleClass().add("next");
            row.getChildren().add(hint(step.hint));
        }
        return row;
    }

    private static Label hint(String text) {
        Label hint = Controls.styledLabel(text, "hint");
        hint.setWrapText(true);
        hint.setMinHeight(USE_PREF_SIZE);
        return hint;
    }

    private static Hyperlink link(String text, Runnable action) {
        Hyperlink link = new Hyperlink(text);
        link.setFocusTraversable(false);
        link.setOnAction(event -> action.run());
        return link;
    }
}
