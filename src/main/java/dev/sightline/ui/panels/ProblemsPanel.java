package dev.sightline.ui.panels;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.sightline.analysis.problems.Problem;
import dev.sightline.analysis.problems.ProblemGroup;
import dev.sightline.analysis.problems.SightProblems;
import dev.sightline.io.merge.ImportNotes;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.model.Workspace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/**
 * Lists likely mistakes in the scene, and the notes of its import. Clicking a row selects the entities at fault, and a
 * double click frames them.
 */
public final class ProblemsPanel extends ListView<ProblemsPanel.Row> {
    private static final double INDENT = 22;

    /** A group of problems at its depth in the list. */
    public record Row(ProblemGroup group, int depth, boolean unfolded) {}

    private final Workspace workspace;
    private final CheckBox showDismissed = new CheckBox();
    private final ReadOnlyIntegerWrapper count = new ReadOnlyIntegerWrapper();
    private final Set<String> unfolded = new HashSet<>();
    private List<Problem> problems = List.of();
    private List<ProblemGroup> groups = List.of();

    public ProblemsPanel(Workspace workspace, Runnable frameSelection) {
        this.workspace = workspace;
        setId("problems");
        getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, Styles.DENSE);
        setCellFactory(list -> new ProblemCell(frameSelection));
        showDismissed.setId("show-dismissed");
        showDismissed.selectedProperty().addListener((property, before, now) -> showRows());
        workspace.onFirstSnapshot(() -> {
            unfolded.clear();
            showDismissed.setSelected(false);
            showRows();
        });
        workspace.snapshotProperty().addListener((property, before, now) -> {
            List<Problem> latest = SightProblems.addedTo(now.problems(), now.frame());
            if (!latest.equals(problems)) {
                show(latest);
            }
        });
        show(problems);
    }

    public Node controls() {
        HBox controls = new HBox(showDismissed);
        controls.setAlignment(Pos.CENTER_LEFT);
        return controls;
    }

    /** How many rows, before any is unfolded, are problems and neither information nor dismissed. */
    public ReadOnlyIntegerProperty countProperty() {
        return count.getReadOnlyProperty();
    }

    private void show(List<Problem> latest) {
        problems = latest;
        groups = ProblemGroup.fold(latest);
        count.set((int) groups.stream().filter(group -> group.first().counts()).count());
        long dismissed =
                groups.stream().filter(group -> group.first().isDismissed()).count();
        showDismissed.setText("Show dismissed (" + dismissed + ")");
        showDismissed.setVisible(dismissed > 0);
        setPlaceholder(new EmptyState(
                MaterialDesignC.CHECK_CIRCLE_OUTLINE,
                dismissed > 0 ? "No problems but those that you dismissed." : "No problems found."));
        showRows();
    }

    private void showRows() {
        List<Row> rows = new ArrayList<>();
        groups.stream()
                .filter(group -> showDismissed.isSelected() || !group.first().isDismissed())
                .forEach(group -> addRows(group, 0, rows));
        getItems().setAll(rows);
    }

    private void addRows(ProblemGroup group, int depth, List<Row> rows) {
        boolean open = unfolded.contains(group.key());
        rows.add(new Row(group, depth, open));
        if (open) {
            group.members().forEach(member -> addRows(member, depth + 1, rows));
        }
    }

    private void toggleFolded(Row row) {
        if (!unfolded.remove(row.group().key())) {
            unfolded.add(row.group().key());
        }
        showRows();
    }

    private void toggleDismissed(Row row) {
        boolean dismiss = !row.group().first().isDismissed();
        workspace.tryEdit(
                dismiss ? "Dismiss problem" : "Restore problem",
                scene -> ImportNotes.withDismissed(scene, row.group().notes(), dismiss));
    }

    private final class ProblemCell extends ListCell<Row> {
        private final FontIcon icon = new FontIcon();
        private final FontIcon arrow = new FontIcon();
        private final Label message = new Label();
        private final Button unfold = new Button("", arrow);
        private final Button dismiss = new Button();
        private final HBox content = new HBox(unfold, icon, message, dismiss);

        ProblemCell(Runnable frameSelection) {
            getStyleClass().add("problem");
            setPrefWidth(0);
            message.setWrapText(true);
            message.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(message, Priority.ALWAYS);
            content.getStyleClass().add("content");
            unfold.getStyleClass().addAll(Styles.FLAT, "unfold");
            unfold.setTooltip(Controls.tooltip("Show or hide each of them"));
            unfold.setOnAction(event -> row().ifPresent(ProblemsPanel.this::toggleFolded));
            dismiss.getStyleClass().addAll(Styles.FLAT, Styles.SMALL, "dismiss");
            dismiss.setMinWidth(USE_PREF_SIZE);
            dismiss.setOnAction(event -> row().ifPresent(ProblemsPanel.this::toggleDismissed));
            setOnMouseClicked(event -> row().ifPresent(row -> {
                // A scene-wide problem is fixed in the scene's settings, which show when nothing is selected.
                workspace.select(row.group().entities());
                if (event.getClickCount() == 2) {
                    frameSelection.run();
                }
            }));
        }

        private Optional<Row> row() {
            return Optional.ofNullable(getItem());
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(row == null ? null : content);
            setAccessibleText(row == null ? null : row.group().message());
            if (row != null) {
                Problem first = row.group().first();
                content.setPadding(new Insets(0, 0, 0, INDENT * row.depth()));
                message.setText(row.group().message());
                unfold.setVisible(!row.group().members().isEmpty());
                arrow.setIconCode(row.unfolded() ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT);
                icon.setIconCode(
                        first.code() == Problem.Code.INFORMATION
                                ? MaterialDesignI.INFORMATION_OUTLINE
                                : MaterialDesignA.ALERT_OUTLINE);
                dismiss.setText(first.isDismissed() ? "Restore" : "Dismiss");
                dismiss.setVisible(first.note().isPresent());
                dismiss.setManaged(first.note().isPresent());
                pseudoClassStateChanged(PseudoClass.getPseudoClass("muted"), !first.counts());
            }
        }

        /** A cell gives its graphic the size that it prefers, so the text would not wrap without these two. */
        @Override
        protected double computePrefHeight(double width) {
            double insets = snappedLeftInset() + snappedRightInset();
            return isEmpty()
                    ? super.computePrefHeight(width)
                    : content.prefHeight(width < 0 ? width : width - insets) + snappedTopInset() + snappedBottomInset();
        }

        @Override
        protected void layoutChildren() {
            super.layoutChildren();
            content.resizeRelocate(
                    snappedLeftInset(),
                    snappedTopInset(),
                    getWidth() - snappedLeftInset() - snappedRightInset(),
                    getHeight() - snappedTopInset() - snappedBottomInset());
        }
    }
}
