package dev.sightline.ui.panels;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.sightline.analysis.problems.Problem;
import dev.sightline.analysis.problems.SightProblems;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.model.Workspace;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Lists likely mistakes in the scene. Clicking a row selects the entity at fault, and a double click frames it. */
public final class ProblemsPanel extends ListView<Problem> {

    public ProblemsPanel(Workspace workspace, Runnable frameSelection) {
        setId("problems");
        getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, Styles.DENSE);
        setPlaceholder(new EmptyState(MaterialDesignC.CHECK_CIRCLE_OUTLINE, "No problems found."));
        setCellFactory(list -> new ProblemCell(workspace, frameSelection));
        workspace.snapshotProperty().addListener((property, before, now) -> {
            List<Problem> problems = SightProblems.addedTo(now.problems(), now.frame());
            if (!problems.equals(getItems())) {
                getItems().setAll(problems);
            }
        });
    }

    private static final class ProblemCell extends ListCell<Problem> {
        private final FontIcon icon = new FontIcon(MaterialDesignA.ALERT_OUTLINE);

        ProblemCell(Workspace workspace, Runnable frameSelection) {
            getStyleClass().add("problem");
            setPrefWidth(0);
            setWrapText(true);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(problem -> {
                // A scene-wide problem is fixed in the scene's settings, which show when nothing is selected.
                workspace.select(problem.entity().stream().toList());
                if (event.getClickCount() == 2) {
                    frameSelection.run();
                }
            }));
        }

        @Override
        protected void updateItem(@Nullable Problem problem, boolean empty) {
            super.updateItem(problem, empty);
            setText(problem == null ? null : problem.message());
            setGraphic(problem == null ? null : icon);
        }
    }
}
