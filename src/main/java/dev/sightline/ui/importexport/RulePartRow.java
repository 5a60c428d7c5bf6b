package dev.sightline.ui.importexport;

import atlantafx.base.theme.Styles;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.scripts.ScriptSummary;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** One part of a script's rule: its value, how sure it is, the line that it came from, and a fold that corrects it. */
final class RulePartRow extends VBox {
    /** Enough for two lines of code. The tooltip has the whole line. */
    private static final double SOURCE_HEIGHT = 32;

    private final VBox findings = new VBox(2);
    private final FontIcon chevron = new FontIcon(MaterialDesignC.CHEVRON_RIGHT);
    private final Supplier<CorrectionForm> newForm;
    private Optional<CorrectionForm> form = Optional.empty();
    private List<Sensor> sensors = List.of();

    /** A row that cannot be corrected never asks for its form. */
    RulePartRow(String id, String title, boolean correctable, Supplier<CorrectionForm> newForm) {
        super(6);
        this.newForm = newForm;
        setId("part-" + id);
        getStyleClass().add("rule-part");
        managedProperty().bind(visibleProperty());
        Button toggle = ImportExportDialog.withId("correct-" + id, new Button(title, chevron));
        toggle.getStyleClass().addAll(Styles.FLAT, "part-name");
        chevron.setVisible(correctable);
        toggle.setFocusTraversable(correctable);
        toggle.setMouseTransparent(!correctable);
        toggle.setTooltip(Controls.tooltip("Correct this part"));
        toggle.setOnAction(event -> setOpen(!isOpen()));
        findings.setMinWidth(0);
        getChildren().add(new HBox(4, toggle, ImportExportDialog.growing(findings)));
    }

    boolean isOpen() {
        return form.isPresent();
    }

    void setOpen(boolean open) {
        form.ifPresent(getChildren()::remove);
        form = open ? Optional.of(newForm.get()) : Optional.empty();
        form.ifPresent(shown -> {
            shown.refresh(sensors);
            getChildren().add(shown);
        });
        chevron.setRotate(open ? 90 : 0);
    }

    /**
     * Shows what was found for the part.
     *
     * @param mappedMark the mark for a value that the mapping gives
     * @param fallback the value to show if nothing was found
     * @param keys the keys that the mapping sets for the part, with their values
     */
    void show(List<ScriptSummary.Row> rows, String mappedMark, String fallback, String keys, List<Sensor> made) {
        sensors = made;
        findings.getChildren()
                .setAll(rows.stream().map(row -> finding(row, mappedMark)).toList());
        if (rows.isEmpty()) {
            findings.getChildren().add(ImportExportDialog.text(fallback, "muted"));
        }
        if (!keys.isEmpty()) {
            findings.getChildren().add(ImportExportDialog.text(keys, "muted", "source"));
        }
        form.ifPresent(shown -> shown.refresh(sensors));
    }

    private static Node finding(ScriptSummary.Row row, String mappedMark) {
        RulePart part = row.part();
        String mark = part.certainty() == RulePart.Certainty.CORRECTED ? mappedMark : Phrases.words(part.certainty());
        Label badge = Controls.styledLabel(mark, "badge", mark.toLowerCase(Locale.ROOT));
        badge.setMinWidth(USE_PREF_SIZE);
        Label value = ImportExportDialog.text(row.value().isEmpty() ? part.remark() : row.value(), "value");
        value.setMaxWidth(Double.MAX_VALUE);
        VBox lines = new VBox(1, new HBox(8, ImportExportDialog.growing(value), badge));
        if (!row.value().isEmpty() && !part.remark().isEmpty()) {
            lines.getChildren().add(ImportExportDialog.text(part.remark(), "warning", "remark"));
        }
        part.line().ifPresent(line -> {
            Label source =
                    ImportExportDialog.text(line.label() + "  " + line.text().strip(), "muted", "source");
            source.setMinHeight(USE_COMPUTED_SIZE);
            source.setMaxHeight(SOURCE_HEIGHT);
            source.setTooltip(Controls.tooltip(
                    line.file() + ", line " + line.number() + "\n" + line.text().strip()));
            lines.getChildren().add(source);
        });
        return lines;
    }
}
