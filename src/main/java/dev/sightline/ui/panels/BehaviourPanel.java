package dev.sightline.ui.panels;

import atlantafx.base.theme.Styles;
import dev.sightline.edit.BehaviourTemplate;
import dev.sightline.edit.PartRef;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ValueType;
import dev.sightline.sim.BrainState;
import dev.sightline.sim.MeterExplanation;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.ChoiceBoxes;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.model.Workspace;
import dev.sightline.vision.ResolvedSensor;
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
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Shows the selected entity's behaviour tree, one branch per row, with each node's status on the current tick. */
public final class BehaviourPanel extends ScrollPane {
    private static final String NO_TREE = "No behaviour";
    private static final String CUSTOM_TREE = "Its own tree";

    private record Chip(Label label, BehaviourNode node, String text) {}

    private final Workspace workspace;
    private final ComboBox<String> templateBox = ChoiceBoxes.of(
            Stream.concat(
                            Stream.of(NO_TREE),
                            Arrays.stream(BehaviourTemplate.values()).map(Phrases::words))
                    .toList(),
            name -> name);
    private final Label summary = Controls.styledLabel("", Styles.TEXT_MUTED);
    private final List<Chip> chips = new ArrayList<>();
    private List<Object> shownKey = List.of();
    private boolean updating;

    public BehaviourPanel(Workspace workspace) {
        this.workspace = workspace;
        setId("behaviour");
        setFitToWidth(true);
        templateBox.setId("ready-tree");
        templateBox.setPrefWidth(130);
        templateBox.setFocusTraversable(false);
        templateBox.setTooltip(
                Controls.tooltip("Gives the selected entity a ready-made tree. Tune its nodes in the inspector."));
        templateBox.valueProperty().addListener((property, before, now) -> {
            if (!updating && now != null) {
                shownEntity(workspace.snapshot())
                        .ifPresent(entity ->
                                applyTemplate(workspace.snapshot().level().id(entity), now));
            }
        });
        workspace.snapshotProperty().subscribe(this::show);
    }

    /** The controls that go in the row of tabs. */
    public Node controls() {
        return new HBox(10, summary, templateBox);
    }

    private void applyTemplate(String id, String choice) {
        Optional<BehaviourTemplate> chosen = Arrays.stream(BehaviourTemplate.values())
                .filter(template -> Phrases.words(template).equals(choice))
                .findFirst();
        workspace.tryEdit(
                "Behaviour",
                scene -> PartRef.entity(id)
                        .update(
                                scene,
                                entity -> chosen.map(template -> template.applyTo(entity))
                                        .orElse(entity.without(Entity.BEHAVIOUR))));
    }

    /** The selected entity or, if that only carries a sensor for a guard, that guard. */
    private static Optional<Integer> shownEntity(EngineSnapshot snapshot) {
        Level level = snapshot.level();
        return snapshot.request().selection().entitiesIn(level).stream()
                .findFirst()
                .map(selected -> level.entity(selected).sensors().stream()
                        .map(sensor ->
                                ResolvedSensor.of(level, selected, sensor).brainEntityIn(level))
                        .filter(brain -> brain >= 0 && !level.entity(selected).has(Entity.AGENT))
                        .findFirst()
                        .orElse(selected));
    }

    private void show(EngineSnapshot snapshot) {
        Optional<Integer> entity = shownEntity(snapshot);
        Optional<BehaviourNode> tree =
                entity.flatMap(index -> snapshot.level().entity(index).getIfSet(Entity.BEHAVIOUR));
        if (!shownKey.equals(List.of(entity, tree))) {
            shownKey = List.of(entity, tree);
            rebuild(entity.isPresent(), tree, snapshot.level());
        }
        Optional<BrainState> brainState = entity.flatMap(snapshot.frame()::brainStateOf);
        Awareness settings = entity.flatMap(
                        index -> snapshot.level().entity(index).getIfSet(Entity.AWARENESS))
                .orElse(Awareness.SCHEMA.blank());
        summary.setText(brainState
                .map(state -> state.highestMeter()
                        .map(meter -> MeterExplanation.reading(meter, settings) + ", "
                                + ValueType.Choice.keyword(meter.alertLevel(settings)))
                        .orElse("0%, calm"))
                .map(reading -> "awareness " + reading)
                .orElse(""));
        List<BrainState.NodeState> states = brainState.map(BrainState::nodes).orElse(List.of());
        for (int i = 0; i < chips.size(); i++) {
            Chip chip = chips.get(i);
            showStatus(
                    chip,
                    i < states.size() ? states.get(i).status() : BrainState.Status.IDLE,
                    brainState.isPresent() && brainState.get().isHeld(i, chip.node(), settings));
        }
    }

    private void rebuild(boolean anySelected, Optional<BehaviourNode> tree, Level level) {
        chips.clear();
        updating = true;
        templateBox.setDisable(!anySelected);
        templateBox.setValue(tree.map(root -> Arrays.stream(BehaviourTemplate.values())
                        .filter(template -> template.matchesStructure(root))
                        .map(Phrases::words)
                        .findFirst()
                        .orElse(CUSTOM_TREE))
                .orElse(NO_TREE));
        updating = false;
        setContent(tree.map(root -> layOut(root, level))
                .orElseGet(() -> new EmptyState(
                        MaterialDesignF.FILE_TREE_OUTLINE,
                        anySelected
                                ? "It has no behaviour, so it only follows its route. Pick a tree at the right of the tabs."
                                : "Select a guard to see what it is deciding.")));
    }

    /** Stacks a selector's children vertically, in priority order, and lays out a sequence's side by side. */
    private Node layOut(BehaviourNode node, Level level) {
        Label chip = new Label(
                node.getIfSet(BehaviourNode.NAME)
                        .map(name -> node.children().isEmpty() ? name + ": " + describe(node, level) : name)
                        .orElse(describe(node, level)),
                new FontIcon());
        chip.getStyleClass().add("node-chip");
        chip.setMinWidth(USE_PREF_SIZE);
        chip.setTooltip(Controls.tooltip(node.typeLabel()));
        chips.add(new Chip(chip, node, chip.getText()));
        if (node.children().isEmpty()) {
            return chip;
        }
        Pane children = node.is(BehaviourNode.Type.SELECTOR) ? new VBox(2) : new FlowPane(4, 2);
        children.getStyleClass().add("node-children");
        node.children().forEach(child -> children.getChildren().add(layOut(child, level)));
        HBox.setHgrow(children, Priority.ALWAYS);
        chip.getStyleClass().add("composite");
        return new HBox(6, chip, children);
    }

    private static String describe(BehaviourNode node, Level level) {
        return switch (node.get(BehaviourNode.TYPE)) {
            case AWARENESS ->
                "Awareness ≥ "
                        + node.getIfSet(BehaviourNode.AT_LEAST)
                                .map(Numbers::percent)
                                .orElse(ValueType.Choice.keyword(node.get(BehaviourNode.LEVEL)));
            case SET_COLOUR -> "Show " + ValueType.Choice.keyword(node.get(BehaviourNode.LEVEL));
            case WAIT, WANDER -> node.typeLabel() + " " + Numbers.brief(node.get(BehaviourNode.SECONDS)) + " s";
            case GO_TO, LOOK_AT ->
                node.typeLabel() + " "
                        + node.getIfSet(BehaviourNode.ENTITY).map(level::nameOf).orElse("target");
            default -> node.typeLabel();
        };
    }

    private static void showStatus(Chip chip, BrainState.Status status, boolean isHeld) {
        Label label = chip.label();
        label.setText(chip.text() + (isHeld ? ": no longer, but held briefly" : ""));
        for (BrainState.Status each : BrainState.Status.values()) {
            label.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass(ValueType.Choice.keyword(each)), each == status && !isHeld);
        }
        ((FontIcon) label.getGraphic())
                .setIconCode(
                        switch (status) {
                            case IDLE -> MaterialDesignC.CIRCLE_SMALL;
                            case RUNNING -> MaterialDesignP.PLAY;
                            case SUCCEEDED -> isHeld ? MaterialDesignT.TIMER_SAND : MaterialDesignC.CHECK;
                            case FAILED -> MaterialDesignC.CLOSE;
                        });
    }
}
