package dev.sightline.ui.analysis;

import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.panels.TaskStatusBar;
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
    private final VBox paneButtons = new VBox();
    private final ScrollPane scroll = new ScrollPane();
    private final HBox status = new HBox();
    private final ToggleGroup group = new ToggleGroup();
    private Optional<AbstractAnalysisPane<?>> selectedPane = Optional.empty();
    private boolean open;

    AnalysePanel() {
        paneButtons.getStyleClass().add("analysis-choices");
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setLeft(paneButtons);
        setCenter(scroll);
    }

    /** The selected analysis's progress bar, which goes in the row of tabs. */
    Node controls() {
        return status;
    }

    ToggleButton add(String title, Ikon icon, String tooltip, AbstractAnalysisPane<?> pane) {
        ToggleButton button = new ToggleButton(title, new FontIcon(icon)) {
            @Override
            public void fire() {
                setSelected(true);
            }
        };
        button.setId("analyse-" + title.toLowerCase(Locale.ROOT));
        button.getStyleClass().setAll("analysis-choice");
        button.setTooltip(Controls.tooltip(tooltip));
        button.setFocusTraversable(false);
        button.setToggleGroup(group);
        TaskStatusBar progress = new TaskStatusBar(pane.work);
        button.selectedProperty().addListener((property, was, selected) -> {
            if (selected) {
                selectedPane.ifPresent(before -> before.setOpen(false));
                selectedPane = Optional.of(pane);
                scroll.setContent(pane);
                status.getChildren().setAll(progress);
                pane.setOpen(open);
            }
        });
        paneButtons.getChildren().add(button);
        button.setSelected(selectedPane.isEmpty());
        return button;
    }

    void setOpen(boolean shown) {
        open = shown;
        selectedPane.ifPresent(pane -> pane.setOpen(shown));
    }

    boolean isBusy() {
        return selectedPane.filter(AbstractAnalysisPane::isBusy).isPresent();
    }
}
