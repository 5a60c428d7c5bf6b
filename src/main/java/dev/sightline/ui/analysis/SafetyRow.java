package dev.sightline.ui.analysis;

import dev.sightline.analysis.sneak.Safety;
import dev.sightline.scene.Check;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Workspace;
import java.util.List;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The Sneak pane's folded row for how safe a route must be. While it is folded, the earliest unseen route is sought. */
final class SafetyRow extends HBox {
    private final ToggleButton toggle = new ToggleButton("Safety", new FontIcon(MaterialDesignS.SHIELD_OUTLINE));
    private final CheckBox safest = new CheckBox("Safest route");
    private final SecondsBox margin;
    private final OptionPicker<Check.Avoid> avoid;

    SafetyRow(Workspace workspace, Runnable onChange) {
        margin = new SecondsBox("sneak-margin", "0", Check.MARGIN_RANGE, workspace, onChange);
        margin.setTooltip(Controls.tooltip(
                "Each place on the route must be safe for this long before and after the agent is there."));
        safest.setId("sneak-safest");
        safest.setFocusTraversable(false);
        safest.setTooltip(Controls.tooltip("Find the route with the largest margin, and mark its tightest moment."));
        safest.setOnAction(event -> onChange.run());
        avoid = new OptionPicker<>(
                "sneak-avoid",
                option -> option == Check.Avoid.SIGHT ? "Never seen" : "Never makes anyone suspicious",
                option -> option,
                onChange);
        avoid.setOptions(List.of(Check.Avoid.values()));
        avoid.box().setPrefWidth(250);
        toggle.setId("sneak-safety");
        toggle.setFocusTraversable(false);
        toggle.setMinWidth(USE_PREF_SIZE);
        toggle.setTooltip(
                Controls.tooltip("Ask for a route that a person can play: with time to spare, or the safest."));
        toggle.setOnAction(event -> onChange.run());
        visibleProperty().bind(toggle.selectedProperty());
        managedProperty().bind(visibleProperty());
        getStyleClass().add("analysis-controls");
        getChildren().addAll(safest, AbstractAnalysisPane.caption("Margin"), margin, avoid.box());
    }

    /** The button that unfolds the row. */
    ToggleButton toggle() {
        return toggle;
    }

    void chooseSafest() {
        toggle.setSelected(true);
        safest.setSelected(true);
    }

    Safety safety() {
        return toggle.isSelected()
                ? new Safety(avoid.value().orElseThrow(), margin.seconds().orElse(0.0), safest.isSelected())
                : Safety.EARLIEST;
    }
}
