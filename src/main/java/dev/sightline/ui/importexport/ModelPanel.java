package dev.sightline.ui.importexport;

import atlantafx.base.theme.Styles;
import dev.sightline.scene.ImportLayerRule;
import dev.sightline.scene.ImportMapping;
import dev.sightline.text.Numbers;
import dev.sightline.ui.controls.ChoiceBoxes;
import dev.sightline.ui.controls.Controls;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The choices for a level that is a model file: its unit, its up axis, and layers by name. */
final class ModelPanel extends VBox {
    private record Unit(String label, double metres) {}

    private static final List<Unit> UNITS = List.of(
            new Unit("Metres", 1),
            new Unit("Centimetres", 0.01),
            new Unit("Millimetres", 0.001),
            new Unit("Inches", 0.0254),
            new Unit("Feet", 0.3048));

    private record RuleRow(TextField name, TextField layer) {}

    private final MappingChoices choices;
    private final List<RuleRow> rules = new ArrayList<>();
    private final VBox ruleRows = new VBox(4);
    private final BooleanProperty valid = new SimpleBooleanProperty(true);

    ModelPanel(MappingChoices choices) {
        super(6);
        this.choices = choices;
        ImportMapping mapping = choices.confirmed();
        ComboBox<ImportMapping.UpAxis> up = ImportExportDialog.withId(
                "up",
                ChoiceBoxes.of(
                        List.of(ImportMapping.UpAxis.values()),
                        axis -> axis == ImportMapping.UpAxis.Y
                                ? "Y, as glTF and FBX come in"
                                : "Z, as in CAD and some OBJ files"));
        up.setValue(mapping.get(ImportMapping.UP));
        up.valueProperty().addListener((property, before, now) -> choices.set(ImportMapping.UP, now));
        mapping.get(ImportMapping.LAYERS)
                .forEach(rule -> addRule(rule.get(ImportLayerRule.NAME), rule.get(ImportLayerRule.LAYER)));
        ScrollPane scroller = new ScrollPane(new VBox(
                6,
                ruleRows,
                ImportExportDialog.withId(
                        "add-rule",
                        Controls.text(
                                "Add rule",
                                MaterialDesignP.PLUS,
                                () -> addRule("", "").requestFocus()))));
        scroller.setFitToWidth(true);
        getChildren().add(ImportExportDialog.text("Size", "heading"));
        addScale(mapping.get(ImportMapping.SCALE));
        getChildren()
                .addAll(
                        ImportExportDialog.field(ImportMapping.UP.label(), up, ImportMapping.UP.tooltip()),
                        ImportExportDialog.text(ImportMapping.LAYERS.label(), "heading", "later"),
                        ImportExportDialog.text(
                                "The first rule that matches an object’s name gives it and its children a layer. * stands for any text. The rest go on Wall.",
                                "muted"),
                        ImportExportDialog.growing(scroller));
    }

    /** Whether the typed scale is valid. */
    ReadOnlyBooleanProperty validProperty() {
        return valid;
    }

    private void addScale(double initialScale) {
        TextField scale = ImportExportDialog.withId("scale", new TextField(Numbers.exact(initialScale)));
        ComboBox<Unit> unit = ImportExportDialog.withId("unit", ChoiceBoxes.of(UNITS, Unit::label));
        Label error = ImportExportDialog.text(
                "The scale " + ImportMapping.SCALE.type().validate(0.0).orElseThrow() + ".", "fault");
        error.visibleProperty().bind(valid.not());
        error.managedProperty().bind(valid.not());
        DoubleConsumer showUnit = metres -> unit.setValue(UNITS.stream()
                .filter(known -> known.metres() == metres)
                .findFirst()
                .orElse(new Unit("Other", metres)));
        showUnit.accept(initialScale);
        unit.valueProperty().addListener((property, before, now) -> {
            if (now != null && Numbers.parse(scale.getText()).orElse(0) != now.metres()) {
                scale.setText(Numbers.exact(now.metres()));
            }
        });
        scale.textProperty().addListener((property, before, now) -> {
            double metres = Numbers.parse(now).orElse(0);
            valid.set(ImportMapping.SCALE.type().validate(metres).isEmpty());
            scale.pseudoClassStateChanged(Styles.STATE_DANGER, !valid.get());
            if (valid.get()) {
                showUnit.accept(metres);
                choices.set(ImportMapping.SCALE, metres);
            }
        });
        getChildren()
                .addAll(
                        ImportExportDialog.field("Unit", unit, "What one unit of the file is."),
                        ImportExportDialog.field(ImportMapping.SCALE.label(), scale, ImportMapping.SCALE.tooltip()),
                        error);
    }

    private TextField addRule(String name, String layer) {
        RuleRow rule = new RuleRow(ImportExportDialog.growing(new TextField(name)), new TextField(layer));
        rule.name().setPromptText("*floor*");
        rule.name().getStyleClass().add("rule-name");
        rule.layer().setPromptText("Ground");
        rule.layer().getStyleClass().add("rule-layer");
        rule.layer().setPrefWidth(110);
        HBox row = ImportExportDialog.row(rule.name(), new FontIcon(MaterialDesignA.ARROW_RIGHT), rule.layer());
        row.getChildren().add(Controls.icon(MaterialDesignC.CLOSE, "Remove this rule", () -> {
            rules.remove(rule);
            ruleRows.getChildren().remove(row);
            publishRules();
        }));
        Stream.of(rule.name(), rule.layer())
                .forEach(box -> box.textProperty().addListener((property, before, now) -> publishRules()));
        rules.add(rule);
        ruleRows.getChildren().add(row);
        return rule.name();
    }

    private void publishRules() {
        choices.set(
                ImportMapping.LAYERS,
                rules.stream()
                        .map(row -> ImportLayerRule.of(
                                row.name().getText().strip(),
                                row.layer().getText().strip()))
                        .filter(rule -> !rule.get(ImportLayerRule.NAME).isEmpty()
                                && rule.conflict().isEmpty())
                        .toList());
    }
}
