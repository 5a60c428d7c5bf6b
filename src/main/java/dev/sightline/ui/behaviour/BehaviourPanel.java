package dev.sightline.ui.behaviour;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.sightline.edit.BehaviourTemplate;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ValueType;
import dev.sightline.sim.BrainState;
import dev.sightline.sim.MeterExplanation;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.controls.DropLine;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.inspector.NodeForm;
import dev.sightline.ui.model.Workspace;
import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Edits the selected guard's behaviour tree, and shows each node's status on the current tick. */
public final class BehaviourPanel extends StackPane {
    private final Workspace workspace;
    private final TreeSelection selection;
    private final TreeMenus trees;
    private final NodeDetails details;
    private final NodeKeys keys;
    private final TreeDiagram diagram = new TreeDiagram();
    private final PopupMenu popup = new PopupMenu(diagram);
    private final BorderPane editor = new BorderPane();
    private final EmptyState empty = new EmptyState(MaterialDesignF.FILE_TREE_OUTLINE, "");
    private final FlowPane starters = new FlowPane(6, 6);
    private final Label summary = Controls.styledLabel("", Styles.TEXT_MUTED);
    private final Button treeButton;

    public BehaviourPanel(Workspace workspace) {
        this.workspace = workspace;
        setId("behaviour-panel");
        getStylesheets()
                .add(requireNonNull(BehaviourPanel.class.getResource("behaviour.css"))
                        .toExternalForm());
        selection = new TreeSelection(workspace);
        NodeForm form = new NodeForm(workspace, diagram::requestFocus);
        NodeCommands commands = new NodeCommands(selection);
        trees = new TreeMenus(selection, form::editName);
        NodeMenus menus = new NodeMenus(selection, commands, trees);
        details = new NodeDetails(selection, form, trees);
        keys = new NodeKeys(this, selection, diagram, commands, menus, popup, form::editName);
        treeButton = popup.button(
                "ready-tree",
                "",
                MaterialDesignC.CHEVRON_DOWN,
                "Gives the selected guards an empty, a ready-made or a shared tree.",
                trees::choiceItems);

        DropLine line = new DropLine();
        new NodeDragging(diagram, line, selection, commands);
        installMouse(menus, form);
        BorderPane side = new BorderPane(details, toolbar(commands, menus), null, null, null);
        side.getStyleClass().add("node-side");
        editor.setCenter(new StackPane(diagram, line));
        editor.setRight(side);
        starters.setAlignment(Pos.CENTER);
        empty.getChildren().add(starters);
        getChildren().addAll(editor, empty);

        selection.stateProperty().addListener((property, before, now) -> show());
        sceneProperty().addListener((property, before, now) -> {
            update();
            // Whoever has just opened the tab means the tree by Delete, and not the guard.
            if (now != null) {
                Platform.runLater(diagram::requestFocus);
            }
        });
        workspace.document().sceneProperty().addListener((property, before, now) -> {
            if (!workspace.document().isChangedByGame()) {
                update();
            }
        });
        workspace.selectionProperty().addListener((property, before, now) -> update());
        workspace.snapshotProperty().addListener((property, before, now) -> {
            if (now.level().equals(before.level()) || workspace.hasOnlyGrown(before, now)) {
                showStatuses();
            } else {
                update();
            }
        });
    }

    /** The controls that go in the row of tabs. */
    public Node controls() {
        treeButton.setContentDisplay(ContentDisplay.RIGHT);
        treeButton.setMinWidth(60);
        treeButton.setMaxWidth(150);
        Button share = popup.button(
                "share-tree",
                "Share",
                MaterialDesignL.LINK_VARIANT,
                "Lets several guards run one tree, so that it is edited once for all of them.",
                trees::shareItems);
        return new HBox(6, summary, treeButton, share);
    }

    /** Takes a key that is meant for the tree, before the window's shortcuts can apply it to the entity. */
    public boolean handleKey(KeyEvent event) {
        return getScene() != null && isFocusWithin() && keys.handle(event);
    }

    private Node toolbar(NodeCommands commands, NodeMenus menus) {
        HBox bar = new HBox(
                popup.button(
                        "add-node",
                        "Add",
                        MaterialDesignP.PLUS,
                        "Adds a node inside the chosen one, or next to it  (A)",
                        menus::addItems),
                popup.button(
                        "wrap-node",
                        "Wrap",
                        MaterialDesignG.GROUP,
                        "Puts the chosen node inside a new one  (W)",
                        menus::wrapItems),
                commands.unwrap.button("unwrap-node"),
                Controls.spacer(),
                commands.earlier.button("node-earlier"),
                commands.later.button("node-later"),
                commands.duplicate.button("duplicate-node"),
                commands.remove.button("remove-node"));
        bar.getStyleClass().add("node-toolbar");
        return bar;
    }

    private void installMouse(NodeMenus menus, NodeForm form) {
        // Wherever the panel is pressed, the keys are then the tree's. A box or a slider takes the focus after this.
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            popup.hide();
            if (!form.isFocusWithin() || !form.isHover()) {
                diagram.requestFocus();
            }
        });
        diagram.addEventFilter(
                MouseEvent.MOUSE_PRESSED,
                event -> diagram.chipAt(new Point2D(event.getX(), event.getY()))
                        .ifPresent(chip -> selection.choose(chip.shown().ref())));
        diagram.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2
                    && diagram.chipAt(new Point2D(event.getX(), event.getY())).isPresent()) {
                form.editName();
            }
        });
        diagram.setOnContextMenuRequested(
                event -> popup.showAt(event.getScreenX(), event.getScreenY(), menus.contextItems()));
    }

    /** Does nothing while another tab is open. */
    private void update() {
        if (getScene() != null) {
            selection.update();
            show();
        }
    }

    private void show() {
        TreeSelection.State state = selection.state();
        // The editor stays under the placeholder, so that it keeps the keys when the last node is removed.
        empty.setVisible(state.tree().isEmpty());
        editor.getRight().setVisible(state.tree().isPresent());
        treeButton.setDisable(state.guards().isEmpty());
        treeButton.setText(TreeMenus.nameOf(state.tree()));
        diagram.show(state);
        state.chosen()
                .ifPresentOrElse(
                        details::show, () -> showStarters(!state.guards().isEmpty()));
        showStatuses();
    }

    private void showStarters(boolean anySelected) {
        empty.setText(
                anySelected
                        ? "It has no behaviour, so it only follows its route. Give it a tree:"
                        : "Select a guard to see and edit what it is deciding.");
        starters.getChildren().clear();
        if (anySelected) {
            addStarter("Empty tree", MaterialDesignP.PLUS, trees::startEmpty).setId("empty-tree");
            for (BehaviourTemplate template : BehaviourTemplate.values()) {
                addStarter(
                        Phrases.words(template) + " tree",
                        MaterialDesignF.FILE_TREE_OUTLINE,
                        () -> trees.startFrom(template));
            }
            Scene scene = selection.scene();
            scene.get(Scene.TREES)
                    .forEach(tree -> addStarter(
                            NodeWording.sharedLabel(tree.id(), scene),
                            MaterialDesignL.LINK_VARIANT,
                            () -> trees.assign(tree.id())));
        }
    }

    private Button addStarter(String text, Ikon icon, Runnable handler) {
        Button button = Controls.text(text, icon, handler);
        button.setMnemonicParsing(false);
        starters.getChildren().add(button);
        return button;
    }

    private void showStatuses() {
        if (getScene() == null) {
            return;
        }
        EngineSnapshot snapshot = workspace.snapshot();
        Optional<Integer> entity = selection.state().guards().stream()
                .findFirst()
                .map(snapshot.level()::indexOf)
                .filter(index -> index >= 0);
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
        diagram.showStatuses(brainState, settings);
        if (workspace.playback().playingProperty().get() && !isHover()) {
            diagram.followRunningNode();
        }
    }
}
