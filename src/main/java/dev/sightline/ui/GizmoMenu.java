package dev.sightline.ui;

import atlantafx.base.theme.Styles;
import dev.sightline.overlay.Gizmo;
import dev.sightline.overlay.Ink;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.model.ViewSettings;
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
        for (Gizmo gizmo : Gizmo.values()) {
            CheckBox shown = new CheckBox(gizmo.label());
            shown.setTooltip(Buttons.tip(gizmo.tooltip()));
            shown.setSelected(view.gizmosProperty().get().contains(gizmo));
            shown.setOnAction(event -> view.show(gizmo, shown.isSelected()));
            grid.addRow(
                    grid.getRowCount(),
                    shown,
                    new HBox(
                            2,
                            Arrays.stream(Ink.values())
                                    .filter(ink -> ink.gizmo() == gizmo)
                                    .map(this::picker)
                                    .toArray(Node[]::new)));
        }
        Slider offset = new Slider(0, 80, 0);
        offset.getStyleClass().add(Styles.SMALL);
        offset.setPrefWidth(110);
        offset.valueProperty().bindBidirectional(view.labelOffsetProperty());
        grid.addRow(grid.getRowCount(), new Label("Label offset"), offset);
        grid.add(Buttons.text("Reset colours", MaterialDesignR.RESTORE, view::resetColours), 1, grid.getRowCount());
        CustomMenuItem item = new CustomMenuItem(grid, false);
        item.getStyleClass().add("panel-item");
        getItems().add(item);
    }

    private ColorPicker picker(Ink ink) {
        ColorPicker picker = new ColorPicker(view.palette().of(ink));
        picker.getStyleClass().addAll(ColorPicker.STYLE_CLASS_BUTTON, "swatch");
        picker.setTooltip(Buttons.tip(ink.label()));
        picker.valueProperty().addListener((property, before, now) -> {
            if (!now.equals(view.palette().of(ink))) {
                view.recolour(ink, now);
            }
        });
        view.paletteProperty().addListener((property, before, now) -> picker.setValue(now.of(ink)));
        return picker;
    }
}
