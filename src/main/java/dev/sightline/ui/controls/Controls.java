package dev.sightline.ui.controls;

import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Factories for buttons, tooltips and labels. The buttons never take keyboard focus, so Space always plays. */
public final class Controls {
    private Controls() {}

    public static Button icon(Ikon icon, String tooltip, Runnable handler) {
        Button button = text("", icon, handler);
        button.getStyleClass().addAll(Styles.FLAT, "tool");
        button.setTooltip(tooltip(tooltip));
        button.setAccessibleText(tooltip);
        return button;
    }

    public static Button text(String label, Ikon icon, Runnable handler) {
        Button button = new Button(label, new FontIcon(icon));
        button.setFocusTraversable(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> handler.run());
        return button;
    }

    /** Highlights the button while a condition is true. */
    public static Button highlightWhen(Button button, ObservableValue<Boolean> highlighted) {
        // Keep a strong reference: an unreferenced binding is garbage-collected and stops firing.
        button.getProperties().put("lit", highlighted);
        highlighted.subscribe(on -> button.pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), on));
        return button;
    }

    public static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setShowDelay(Duration.millis(450));
        tooltip.setShowDuration(Duration.seconds(20));
        return tooltip;
    }

    /** Creates a spacer that pushes whatever follows it in a row to the far end. */
    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    public static Label styledLabel(String text, String... styles) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styles);
        return label;
    }
}
