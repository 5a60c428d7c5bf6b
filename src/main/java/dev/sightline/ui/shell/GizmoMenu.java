package dev.sightline.ui.shell;

import atlantafx.base.theme.Styles;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.overlay.GizmoType;
import dev.sightline.scene.ValueType;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.settings.ViewSettings;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/**
 * The toolbar's Gizmos menu, which shows or hides each type of gizmo. The dots beside a type open its colours, each
 * with its name.
 */
final class GizmoMenu extends MenuButton {
    private final ViewSettings view;
    private final ToggleGroup openType = new ToggleGroup();
    private final StackPane colourLists = new StackPane();

    GizmoMenu(ViewSettings view) {
        super("Gizmos", new FontIcon(MaterialDesignV.VECTOR_POLYGON));
        this.view = view;
        setId("gizmos");
        GridPane types = new GridPane(10, 0);
        for (GizmoType type : GizmoType.values()) {
            addRow(types, type);
        }
        openType.selectedToggleProperty().addListener((property, before, now) -> {
            if (now == null) {
                openType.selectToggle(before);
            }
        });
        Slider offset = new Slider(0, 80, 0);
        offset.getStyleClass().add(Styles.SMALL);
        offset.setPrefWidth(110);
        offset.valueProperty().bindBidirectional(view.labelOffsetProperty());
        VBox.setVgrow(colourLists, Priority.ALWAYS);
        VBox side = new VBox(
                8,
                colourLists,
                new HBox(10, new Label("Label offset"), offset),
                Controls.text("Reset colours", MaterialDesignR.RESTORE, view::resetColours));
        side.getStyleClass().add("colour-names");
        HBox panel = new HBox(6, types, side);
        panel.getStylesheets()
                .add(Objects.requireNonNull(GizmoMenu.class.getResource("gizmo-menu.css"))
                        .toExternalForm());
        CustomMenuItem item = new CustomMenuItem(panel, false);
        item.getStyleClass().add("panel-item");
        getItems().add(item);
    }

    private void addRow(GridPane types, GizmoType type) {
        CheckBox checkBox = new CheckBox(type.label());
        checkBox.setTooltip(Controls.tooltip(type.tooltip()));
        checkBox.setSelected(view.gizmosProperty().get().contains(type));
        checkBox.setOnAction(event -> view.show(type, checkBox.isSelected()));
        checkBox.setMinHeight(20);
        types.addRow(types.getRowCount(), checkBox);
        List<GizmoColour> colours = Arrays.stream(GizmoColour.values())
                .filter(colour -> colour.gizmoType() == type)
                .toList();
        if (colours.isEmpty()) {
            return;
        }
        ToggleButton dots =
                new ToggleButton("", new HBox(3, colours.stream().map(this::dot).toArray(Node[]::new)));
        dots.setId("colours-" + ValueType.Choice.keyword(type));
        dots.getStyleClass().add("colour-dots");
        dots.setTooltip(Controls.tooltip("Show these colours and their names"));
        dots.setToggleGroup(openType);
        dots.setSelected(type == GizmoType.VOLUME);
        types.add(dots, 1, types.getRowCount() - 1);
        VBox list = new VBox(4, Controls.styledLabel(type.label(), Styles.TEXT_BOLD));
        for (GizmoColour colour : colours) {
            Label row = new Label(colour.label(), colourPicker(colour));
            row.setGraphicTextGap(8);
            list.getChildren().add(row);
        }
        list.visibleProperty().bind(dots.selectedProperty());
        colourLists.getChildren().add(list);
    }

    private Circle dot(GizmoColour colour) {
        Circle dot = new Circle(4);
        dot.fillProperty().bind(view.paletteProperty().map(palette -> palette.of(colour)));
        return dot;
    }

    private ColorPicker colourPicker(GizmoColour colour) {
        ColorPicker picker = new ColorPicker(view.palette().of(colour));
        picker.getStyleClass().addAll(ColorPicker.STYLE_CLASS_BUTTON, "swatch");
        picker.valueProperty().addListener((property, before, now) -> {
            if (!now.equals(view.palette().of(colour))) {
                view.recolour(colour, now);
            }
        });
        view.paletteProperty().addListener((property, before, now) -> picker.setValue(now.of(colour)));
        return picker;
    }
}
