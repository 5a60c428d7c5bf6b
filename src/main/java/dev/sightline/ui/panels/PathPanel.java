package dev.sightline.ui.panels;

import atlantafx.base.theme.Styles;
import dev.sightline.nav.Destination;
import dev.sightline.nav.PathExplanation;
import dev.sightline.nav.PathResult;
import dev.sightline.nav.Traveller;
import dev.sightline.overlay.GridView;
import dev.sightline.overlay.Tone;
import dev.sightline.text.Numbers;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.controls.Choices;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.model.Palette;
import dev.sightline.ui.model.PathQuery;
import dev.sightline.ui.model.Picture;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Explains why an agent can or cannot reach a goal, and steps through the path search. */
public final class PathPanel extends StackPane {
    private record Walker(String id, String label) {}

    private final Workspace workspace;
    private final ObjectProperty<PathQuery> query;
    private final ComboBox<Walker> agents = Choices.of(List.of(), Walker::label);
    private final Label goal = new Label();
    private final Button forgetGoal;
    private final Label answer = Buttons.styled("", "toned", "answer");
    private final FontIcon mark = new FontIcon();
    private final SearchTransport transport;
    private final VBox debugger;
    private final EmptyState noGrid = new EmptyState(
            MaterialDesignG.GRID_OFF,
            "This scene has no grid, so agents walk in straight lines. “Fit grid to level” makes one.");
    private final EmptyState noAgent = new EmptyState(
            MaterialDesignW.WALK,
            "Nobody here can walk. Create a guard or a player, or add an Agent to an entity in the inspector.");
    private boolean following;

    public PathPanel(Workspace workspace) {
        this.workspace = workspace;
        query = workspace.pathProperty();
        transport = new SearchTransport(query);
        agents.setId("path-agent");
        agents.setPrefWidth(210);
        agents.setFocusTraversable(false);
        agents.valueProperty().addListener((property, before, now) -> {
            if (!following && now != null) {
                workspace.select(now.id());
            }
        });
        forgetGoal = Buttons.icon(
                MaterialDesignC.CLOSE,
                "Back to the agent's next waypoint",
                () -> query.set(query.get().toward(Optional.empty())));
        answer.setId("path-answer");
        answer.setGraphic(mark);
        answer.setWrapText(true);
        answer.setMinHeight(USE_PREF_SIZE);
        HBox question = new HBox(
                8,
                Buttons.styled("Agent", Styles.TEXT_MUTED),
                agents,
                Buttons.styled("  Goal", Styles.TEXT_MUTED),
                goal,
                forgetGoal);
        question.setAlignment(Pos.CENTER_LEFT);
        debugger = new VBox(question, answer, transport);
        debugger.getStyleClass().add("path-panel");
        workspace.pictureProperty().subscribe(this::show);
    }

    private void show(Picture picture) {
        Node content =
                picture.grid().isEmpty() ? noGrid : picture.frame().agents().isEmpty() ? noAgent : debugger;
        if (!getChildren().contains(content)) {
            getChildren().setAll(content);
        }
        if (picture.request().path().panelOpen()) {
            listAgents(picture);
            Optional<PathResult> path = picture.grid().flatMap(GridView::path);
            transport.setSteps(path.map(PathResult::expanded).orElse(0));
            forgetGoal.setVisible(picture.request().path().aim().isPresent());
            goal.setText(path.map(found -> describe(found.destination(), picture.level())
                            + (forgetGoal.isVisible() ? "" : ", its next waypoint"))
                    .orElse("none yet"));
            explain(path, picture.level());
        }
    }

    private void listAgents(Picture picture) {
        Level level = picture.level();
        Function<Integer, Walker> walker = agent -> new Walker(
                level.id(agent),
                level.name(agent) + "  ·  radius "
                        + Numbers.rounded(Traveller.of(level, agent).radius(), 2) + " m");
        List<Walker> all = picture.frame().agents().stream().map(walker).toList();
        following = true;
        if (!all.equals(agents.getItems())) {
            agents.getItems().setAll(all);
        }
        agents.setValue(
                picture.request().path().agentIn(picture.frame()).map(walker).orElse(null));
        following = false;
    }

    private static String describe(Destination destination, Level level) {
        return destination instanceof Destination.Solid solid
                ? level.name(solid.body().entity())
                : destination.place().describe();
    }

    private void explain(Optional<PathResult> path, Level level) {
        answer.setText(path.map(found -> new PathExplanation(found, level).sentence()
                        + (found.startMoved() && !found.nodes().isEmpty()
                                ? " It cannot stand where it is, so it starts from the nearest cell on which it can."
                                : ""))
                .orElse("Click the ground or an object in the viewport to send the agent there."));
        Tone tone = path.map(found -> found.isFound() ? Tone.TARGET : Tone.SEES).orElse(Tone.NEUTRAL);
        mark.setIconCode(
                tone == Tone.TARGET
                        ? MaterialDesignC.CHECK_CIRCLE
                        : tone == Tone.SEES
                                ? MaterialDesignC.CLOSE_CIRCLE
                                : MaterialDesignC.CURSOR_DEFAULT_CLICK_OUTLINE);
        answer.setStyle("-tone: " + Palette.hex(workspace.view().palette().of(tone)));
    }
}
