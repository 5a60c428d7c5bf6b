package dev.sightline.ui.panels;

import atlantafx.base.theme.Styles;
import dev.sightline.edit.Place;
import dev.sightline.edit.ReadyTree;
import dev.sightline.scene.Behaviour;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ValueType;
import dev.sightline.sim.Mind;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.controls.Choices;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.model.Picture;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Shows the selected entity's behaviour tree, one branch per row, with each node's status on the current tick. */
public final class BehaviourPanel extends ScrollPane {
    private static final String NONE = "No behaviour";
    private static final String OWN = "Its own tree";

    private final Workspace workspace;
    private final ComboBox<String> trees = Choices.of(
            Stream.concat(Stream.of(NONE), Arrays.stream(ReadyTree.values()).map(Phrases::words))
                    .toList(),
            name -> name);
    private final Label summary = Buttons.styled("", Styles.TEXT_MUTED);
    private final List<Label> chips = new ArrayList<>();
    private List<Object> shown = List.of();
    private boolean following;

    public BehaviourPanel(Workspace workspace) {
        this.workspace = workspace;
        setId("behaviour");
        setFitToWidth(true);
        trees.setId("ready-tree");
        trees.setPrefWidth(130);
        trees.setFocusTraversable(false);
        trees.setTooltip(Buttons.tip("Gives the selected entity a ready-made tree. Tune its nodes in the inspector."));
        trees.valueProperty().addListener((property, before, now) -> {
            if (!following && now != null) {
                workspace.selected().ifPresent(id -> give(id, now));
            }
        });
        workspace.pictureProperty().subscribe(this::show);
    }

    /** The controls that go in the row of tabs. */
    public Node controls() {
        return new HBox(10, summary, trees);
    }

    private void give(String id, String choice) {
        Optional<ReadyTree> tree = Arrays.stream(ReadyTree.values())
                .filter(ready -> Phrases.words(ready).equals(choice))
                .findFirst();
        workspace.tryEdit(
                "Behaviour",
                scene -> Place.entity(id)
                        .update(
                                scene,
                                entity -> tree.map(ready -> ready.giveTo(entity))
                                        .orElse(entity.without(Entity.BEHAVIOUR))));
    }

    private void show(Picture picture) {
        Optional<Integer> entity =
                picture.request().focus().entitiesIn(picture.level()).stream().findFirst();
        Optional<Behaviour> tree =
                entity.flatMap(index -> picture.level().entity(index).written(Entity.BEHAVIOUR));
        if (!shown.equals(List.of(entity, tree))) {
            shown = List.of(entity, tree);
            rebuild(entity.isPresent(), tree, picture.level());
        }
        Optional<Mind> mind = entity.flatMap(picture.frame()::mindOf);
        summary.setText(
                mind.map(own -> "awareness " + Numbers.percent(own.awareness())).orElse(""));
        List<Mind.NodeState> states = mind.map(Mind::nodes).orElse(List.of());
        for (int i = 0; i < chips.size(); i++) {
            paint(chips.get(i), i < states.size() ? states.get(i).status() : Mind.Status.IDLE);
        }
    }

    private void rebuild(boolean anySelected, Optional<Behaviour> tree, Level level) {
        chips.clear();
        following = true;
        trees.setDisable(!anySelected);
        trees.setValue(tree.map(own -> Arrays.stream(ReadyTree.values())
                        .filter(ready -> ready.isShapeOf(own))
                        .map(Phrases::words)
                        .findFirst()
                        .orElse(OWN))
                .orElse(NONE));
        following = false;
        setContent(tree.map(root -> layOut(root, level))
                .orElseGet(() -> new EmptyState(
                        MaterialDesignF.FILE_TREE_OUTLINE,
                        anySelected
                                ? "It has no behaviour, so it only follows its route. Pick a tree at the right of the tabs."
                                : "Select a guard to see what it is deciding.")));
    }

    /** Stacks a selector's children vertically, in priority order, and lays out a sequence's side by side. */
    private Node layOut(Behaviour node, Level level) {
        Label chip = new Label(
                node.written(Behaviour.NAME)
                        .map(name -> node.children().isEmpty() ? name + ": " + describe(node, level) : name)
                        .orElse(describe(node, level)),
                new FontIcon());
        chip.getStyleClass().add("node-chip");
        chip.setMinWidth(USE_PREF_SIZE);
        chip.setTooltip(Buttons.tip(node.kind()));
        chips.add(chip);
        if (node.children().isEmpty()) {
            return chip;
        }
        Pane children = node.is(Behaviour.Type.SELECTOR) ? new VBox(2) : new FlowPane(4, 2);
        children.getStyleClass().add("node-children");
        node.children().forEach(child -> children.getChildren().add(layOut(child, level)));
        HBox.setHgrow(children, Priority.ALWAYS);
        chip.getStyleClass().add("composite");
        return new HBox(6, chip, children);
    }

    private static String describe(Behaviour node, Level level) {
        return switch (node.get(Behaviour.TYPE)) {
            case AWARENESS ->
                "Awareness ≥ "
                        + node.written(Behaviour.AT_LEAST)
                                .map(Numbers::percent)
                                .orElse(ValueType.Choice.keyword(node.get(Behaviour.LEVEL)));
            case SET_COLOUR -> "Show " + ValueType.Choice.keyword(node.get(Behaviour.LEVEL));
            case WAIT, WANDER -> node.kind() + " " + Numbers.brief(node.get(Behaviour.SECONDS)) + " s";
            case GO_TO, LOOK_AT ->
                node.kind() + " "
                        + node.written(Behaviour.ENTITY).map(level::nameOf).orElse("target");
            default -> node.kind();
        };
    }

    private static void paint(Label chip, Mind.Status status) {
        for (Mind.Status each : Mind.Status.values()) {
            chip.pseudoClassStateChanged(PseudoClass.getPseudoClass(ValueType.Choice.keyword(each)), each == status);
        }
        ((FontIcon) chip.getGraphic())
                .setIconCode(
                        switch (status) {
                            case IDLE -> MaterialDesignC.CIRCLE_SMALL;
                            case RUNNING -> MaterialDesignP.PLAY;
                            case SUCCEEDED -> MaterialDesignC.CHECK;
                            case FAILED -> MaterialDesignC.CLOSE;
                        });
    }
}
