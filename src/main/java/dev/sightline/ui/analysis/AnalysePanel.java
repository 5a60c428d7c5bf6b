package dev.sightline.ui.analysis;

import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.panels.WorkStatus;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** The Analyse tab: a list of analyses on the left, and the selected one's pane beside it. */
final class AnalysePanel extends BorderPane {
    private final VBox choices = new VBox();
    private final ScrollPane scroll = new ScrollPane();
    private final HBox status = new HBox();
    private final ToggleGroup group = new ToggleGroup();
    private Optional<AnalysisPane<?>> chosen = Optional.empty();
    private boolean open;

    AnalysePanel() {
        choices.getStyleClass().add("analysis-choices");
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setLeft(choices);
        setCenter(scroll);
    }

    /** The selected analysis's progress bar, which goes in the row of tabs. */
    Node controls() {
        return status;
    }

    ToggleButton add(String title, Ikon icon, String tooltip, AnalysisPane<?> pane) {
        ToggleButton choice = new ToggleButton(title, new FontIcon(icon)) {
            @Override
            public void fire() {
                setSelected(true);
            }
        };
        choice.setId("analyse-" + title.toLowerCase(Locale.ROOT));
        choice.getStyleClass().setAll("analysis-choice");
        choice.setTooltip(Buttons.tip(tooltip));
        choice.setFocusTraversable(false);
        choice.setToggleGroup(group);
        WorkStatus progress = new WorkStatus(pane.work);
        choice.selectedProperty().addListener((property, was, selected) -> {
            if (selected) {
                chosen.ifPresent(before -> before.setOpen(false));
                chosen = Optional.of(pane);
                scroll.setContent(pane);
                status.getChildren().setAll(progress);
                pane.setOpen(open);
            }
        });
        choices.getChildren().add(choice);
        choice.setSelected(chosen.isEmpty());
        return choice;
    }

    void setOpen(boolean shown) {
        open = shown;
        chosen.ifPresent(pane -> pane.setOpen(shown));
    }

    boolean isBusy() {
        return chosen.filter(AnalysisPane::isBusy).isPresent();
    }
}
