package dev.sightline.ui.analysis;

import atlantafx.base.theme.Styles;
import dev.sightline.analysis.compare.CheckChange;
import dev.sightline.analysis.compare.Comparison;
import dev.sightline.analysis.compare.DetectionChange;
import dev.sightline.analysis.compare.SceneChange;
import dev.sightline.analysis.coverage.Measure;
import dev.sightline.scene.Scene;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Lists what a comparison found, with a heading for each kind of result. Whatever has not changed is only counted. */
final class ComparisonView extends GridPane {
    private static final int MAX_LISTED = 40;

    private final Workspace workspace;
    private final VBox changes;
    private final VBox heatMap;
    private final VBox route;
    private final VBox detections;
    private final VBox checks;
    private final VBox setup;

    ComparisonView(Workspace workspace) {
        this.workspace = workspace;
        setId("compare-results");
        ColumnConstraints text = new ColumnConstraints(0, 0, Double.MAX_VALUE);
        text.setHgrow(Priority.ALWAYS);
        getColumnConstraints().addAll(new ColumnConstraints(), text);
        heatMap = addSection("Heat map");
        route = addSection("Safest route");
        changes = addSection("Changed values");
        detections = addSection("First detections");
        checks = addSection("Checks");
        setup = addSection("Judged with");
    }

    private VBox addSection(String title) {
        Label heading = AbstractAnalysisPane.caption(title);
        VBox lines = new VBox();
        setValignment(heading, VPos.TOP);
        addRow(getRowCount(), heading, lines);
        return lines;
    }

    private Stream<VBox> simulatedSections() {
        return Stream.of(heatMap, route, detections, checks, setup);
    }

    void clear() {
        changes.getChildren().clear();
        simulatedSections().forEach(section -> section.getChildren().clear());
    }

    /** Dims the results of the simulation until newer ones come. */
    void setStale(boolean stale) {
        simulatedSections().forEach(section -> section.setOpacity(stale ? 0.45 : 1));
    }

    void showChanges(List<SceneChange> all) {
        changes.getChildren().setAll(all.isEmpty() ? List.of(muted("None.")) : listed(all, this::lineFor));
    }

    void showHeatMap(Comparison comparison, Measure measure) {
        heatMap.getChildren()
                .setAll(line(comparison
                        .whyNoAlert()
                        .filter(reason -> measure == Measure.ALERT)
                        .orElseGet(() -> comparison.coverage().describe(change -> change.sentence(measure)))));
        if (!comparison.after().level().scene().has(Scene.GRID)) {
            heatMap.getChildren()
                    .add(AbstractAnalysisPane.link(
                            "Fit grid to level", () -> AbstractAnalysisPane.fitGridToLevel(workspace)));
        }
    }

    void show(Comparison comparison) {
        setStale(false);
        route.getChildren()
                .setAll(line(comparison.routeSentence()
                        + (comparison.after().setup().goal().isPresent()
                                ? ""
                                : " To choose a goal, switch on the crosshair and click the floor.")));
        detections
                .getChildren()
                .setAll(comparison
                        .detections()
                        .value()
                        .map(this::detectionLines)
                        .orElseGet(() -> List.of(line(comparison.detections().reason()))));
        List<CheckChange> changed = comparison.checks().stream()
                .filter(check -> check.status() != CheckChange.Status.HOLDS)
                .toList();
        checks.getChildren().setAll(listed(changed, ComparisonView::lineFor));
        int holding = comparison.checks().size() - changed.size();
        if (holding > 0 || changed.isEmpty()) {
            checks.getChildren()
                    .add(muted(holding == 0 ? "None." : "Holding in both: " + Phrases.count(holding, "check") + "."));
        }
        setup.getChildren()
                .setAll(muted(String.join(
                        " ",
                        Stream.concat(comparison.after().setup().sources().stream(), comparison.notes().stream())
                                .toList())));
    }

    private List<Node> detectionLines(List<DetectionChange> all) {
        List<DetectionChange> changed =
                all.stream().filter(DetectionChange::isChanged).toList();
        List<Node> lines = listed(changed, this::lineFor);
        if (all.isEmpty()) {
            lines.add(muted("Nobody notices anyone in either scene."));
        } else if (changed.size() < all.size()) {
            lines.add(muted(
                    "On the same tick in both: " + Phrases.count(all.size() - changed.size(), "detection") + "."));
        }
        return lines;
    }

    private Node lineFor(SceneChange change) {
        boolean canSelect = change.subject() == SceneChange.Subject.ENTITY
                && !(change.kind() == SceneChange.Kind.REMOVED && change.path().isEmpty());
        return canSelect
                ? wrapped(AbstractAnalysisPane.link(change.sentence(), () -> {
                    if (workspace.document().scene().entity(change.id()).isPresent()) {
                        workspace.select(change.id());
                    }
                }))
                : line(change.sentence());
    }

    /** A click goes to the earlier of the two ticks, where a flip shows the difference. */
    private Node lineFor(DetectionChange detection) {
        int tick = Stream.concat(detection.before().stream(), detection.after().stream())
                .min(Integer::compare)
                .orElseThrow();
        return wrapped(AbstractAnalysisPane.link(
                detection.label() + ": " + detection.what(),
                () -> workspace.playback().pauseAt(tick)));
    }

    private static Node lineFor(CheckChange check) {
        Label line = line(check.status().label() + ": " + check.id() + ". " + check.explanation());
        if (check.status() == CheckChange.Status.BROKEN) {
            line.getStyleClass().add(Styles.DANGER);
        } else if (check.isWeakened() || check.mayBeBroken()) {
            line.getStyleClass().add(Styles.WARNING);
        }
        return line;
    }

    private static <T> List<Node> listed(List<T> items, Function<T, Node> lineFor) {
        List<Node> lines = new ArrayList<>();
        items.stream().limit(MAX_LISTED).map(lineFor).forEach(lines::add);
        if (items.size() > MAX_LISTED) {
            lines.add(muted("And " + (items.size() - MAX_LISTED) + " more."));
        }
        return lines;
    }

    private static Label line(String text) {
        return wrapped(new Label(text));
    }

    private static Label muted(String text) {
        return wrapped(Controls.styledLabel(text, Styles.TEXT_MUTED));
    }

    private static <T extends Labeled> T wrapped(T line) {
        line.setWrapText(true);
        line.setMnemonicParsing(false);
        line.setMinHeight(USE_PREF_SIZE);
        return line;
    }
}
