package dev.sightline.ui.shell;

import atlantafx.base.theme.Styles;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.overlay.GizmoType;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.settings.ViewSettings;
import java.util.Arrays;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The toolbar's Gizmos menu, which shows or hides each type of gizmo and sets its colours. */
final class GizmoMenu extends MenuButton {
    private final ViewSettings view;

    GizmoMenu(ViewSettings view) {
        super("Gizmos", new FontIcon(MaterialDesignV.VECTOR_POLYGON));
        this.view = view;
        setId("gizmos");
        GridPane grid = new GridPane(14, 4);
        for (GizmoType type : GizmoType.values()) {
            CheckBox checkBox = new CheckBox(type.label());
            checkBox.setTooltip(Controls.tooltip(type.tooltip()));
            checkBox.setSelected(view.gizmosProperty().get().contains(type));
            checkBox.setOnAction(event -> view.show(type, checkBox.isSelected()));
            grid.addRow(
                    grid.getRowCount(),
                    checkBox,
                    new HBox(
                            2,
                            Arrays.stream(GizmoColour.values())
                                    .filter(colour -> colour.gizmoType() == type)
                                    .map(this::colourPicker)
                                    .toArray(Node[]::new)));
        }
        Slider offset = new Slider(0, 80, 0);
        offset.getStyleClass().add(Styles.SMALL);
        offset.setPrefWidth(110);
        offset.valueProperty().bindBidirectional(view.labelOffsetProperty());
        grid.addRow(grid.getRowCount(), new Label("Label offset"), offset);
        grid.add(Controls.text("Reset colours", MaterialDesignR.RESTORE, view::resetColours), 1, grid.getRowCount());
        CustomMenuItem item = new CustomMenuItem(grid, false);
        item.getStyleClass().add("panel-item");
        getItems().add(item);
    }

    private ColorPicker colourPicker(GizmoColour colour) {
        ColorPicker picker = new ColorPicker(view.palette().of(colour));
        picker.getStyleClass().addAll(ColorPicker.STYLE_CLASS_BUTTON, "swatch");
        picker.setTooltip(Controls.tooltip(colour.label()));
        picker.valueProperty().addListener((property, before, now) -> {
            if (!now.equals(view.palette().of(colour))) {
                view.recolour(colour, now);
            }
        });
        view.paletteProperty().addListener((property, before, now) -> picker.setValue(now.of(colour)));
        return picker;
    }
}
