package dev.sightline.ui.panels;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.sightline.analysis.Problem;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.model.Workspace;
import java.util.Optional;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Lists what is probably not as the designer meant. Choosing a row selects its cause. */
public final class ProblemsPanel extends ListView<Problem> {

    public ProblemsPanel(Workspace workspace) {
        setId("problems");
        getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, Styles.DENSE);
        setPlaceholder(new EmptyState(MaterialDesignC.CHECK_CIRCLE_OUTLINE, "No problems found."));
        setCellFactory(list -> new ProblemCell(workspace));
        workspace.pictureProperty().addListener((property, before, now) -> {
            if (!now.problems().equals(getItems())) {
                getItems().setAll(now.problems());
            }
        });
    }

    private static final class ProblemCell extends ListCell<Problem> {
        private final FontIcon icon = new FontIcon(MaterialDesignA.ALERT_OUTLINE);

        ProblemCell(Workspace workspace) {
            getStyleClass().add("problem");
            setPrefWidth(0);
            setWrapText(true);
            setOnMouseClicked(event ->
                    Optional.ofNullable(getItem()).flatMap(Problem::entity).ifPresent(workspace::select));
        }

        @Override
        protected void updateItem(@Nullable Problem problem, boolean empty) {
            super.updateItem(problem, empty);
            setText(problem == null ? null : problem.message());
            setGraphic(problem == null ? null : icon);
        }
    }
}
