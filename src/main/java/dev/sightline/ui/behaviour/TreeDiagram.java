package dev.sightline.ui.behaviour;

import dev.sightline.edit.NodeRef;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.sim.BrainState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Draws a tree as chips. A selector's children are stacked in priority order, and any other node's lie side by side. */
final class TreeDiagram extends ScrollPane {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    /** A point beyond the end of a row belongs to that row, and not to a longer one beside it. */
    private static final double VERTICAL_WEIGHT = 200;

    private final VBox sheet = new VBox(2);
    private final List<NodeChip> chips = new ArrayList<>();
    private Optional<ShownNode> tree = Optional.empty();
    private Optional<NodeRef> chosen = Optional.empty();
    private Optional<NodeChip> followed = Optional.empty();

    TreeDiagram() {
        sheet.getStyleClass().add("tree-sheet");
        setContent(sheet);
        setFitToWidth(true);
    }

    void show(TreeSelection.State state) {
        if (!tree.equals(state.tree())) {
            tree = state.tree();
            chips.clear();
            HBox heading = new HBox(4);
            sheet.getChildren().setAll(heading);
            tree.ifPresent(root -> layOutTop(root, Optional.empty(), heading));
        }
        Optional<NodeRef> before = chosen;
        chosen = state.chosen().map(ShownNode::ref);
        chips.forEach(chip -> chip.pseudoClassStateChanged(CHOSEN, isChosen(chip)));
        if (!chosen.equals(before)) {
            chosenChip().ifPresent(this::reveal);
        }
    }

    private boolean isChosen(NodeChip chip) {
        return chosen.equals(Optional.of(chip.shown().ref()));
    }

    Optional<NodeChip> chosenChip() {
        return chips.stream().filter(this::isChosen).findFirst();
    }

    /** A shared tree's name and a selector at the root go above the branches, which then have the whole width. */
    private void layOutTop(ShownNode node, Optional<NodeChip> parent, HBox heading) {
        if (!node.isSubtree() && !node.node().is(BehaviourNode.Type.SELECTOR)) {
            sheet.getChildren().add(layOut(node, parent, true));
            return;
        }
        NodeChip chip = new NodeChip(node, parent);
        chips.add(chip);
        heading.getChildren().add(chip.block());
        if (node.isSubtree()) {
            node.children().forEach(root -> layOutTop(root, Optional.of(chip), heading));
            return;
        }
        VBox branches = new VBox(2);
        branches.getStyleClass().addAll("branches", node.ref().isShared() ? "shared-nodes" : "node-children");
        node.children().forEach(child -> branches.getChildren().add(layOut(child, Optional.of(chip), true)));
        sheet.getChildren().add(branches);
    }

    /** Only the outermost sequence of a row wraps. One inside it stays on a line, between two borders. */
    private Node layOut(ShownNode node, Optional<NodeChip> parent, boolean mayWrap) {
        NodeChip chip = new NodeChip(node, parent);
        chips.add(chip);
        if (!node.children().isEmpty()) {
            boolean wraps = mayWrap && node.node().is(BehaviourNode.Type.SEQUENCE);
            Pane children = chip.stacksChildren() ? new VBox(2) : wraps ? wrappingRow() : new HBox(4);
            children.getStyleClass().add(node.isSubtree() ? "shared-nodes" : mayWrap ? "node-children" : "node-group");
            for (ShownNode child : node.children()) {
                Node block = layOut(child, Optional.of(chip), mayWrap && !wraps);
                HBox.setHgrow(block, Priority.ALWAYS);
                children.getChildren().add(block);
            }
            HBox.setHgrow(children, Priority.ALWAYS);
            chip.block().getChildren().add(children);
        }
        return chip.block();
    }

    private static FlowPane wrappingRow() {
        FlowPane row = new FlowPane(Orientation.HORIZONTAL, 4, 2);
        row.setRowValignment(VPos.TOP);
        return row;
    }

    /** The states are those of the expanded tree, which has every node but the {@code subtree} nodes. */
    void showStatuses(Optional<BrainState> state, Awareness settings) {
        List<NodeChip> expanded =
                chips.stream().filter(chip -> !chip.shown().isSubtree()).toList();
        Optional<BrainState> fitting = state.filter(own -> own.nodes().size() == expanded.size());
        for (int i = 0; i < expanded.size(); i++) {
            NodeChip chip = expanded.get(i);
            chip.showStatus(
                    fitting.isPresent() ? fitting.get().nodes().get(i).status() : BrainState.Status.IDLE,
                    fitting.isPresent() && fitting.get().isHeld(i, chip.shown().node(), settings));
        }
    }

    /** Scrolls to the node that is running, whenever that is another than before. */
    void followRunningNode() {
        Optional<NodeChip> now = chips.stream()
                .filter(chip -> chip.isRunning() && chip.shown().children().isEmpty())
                .findFirst();
        if (!now.equals(followed)) {
            followed = now;
            now.ifPresent(this::reveal);
        }
    }

    /** A node's bounds in the coordinates of this pane. */
    Bounds boundsOf(Node node) {
        return sceneToLocal(node.localToScene(node.getLayoutBounds()));
    }

    Optional<NodeChip> chipAt(Point2D point) {
        return nearestChip(point).filter(chip -> boundsOf(chip).contains(point));
    }

    Optional<NodeChip> nearestChip(Point2D point) {
        return chips.stream().min(Comparator.comparingDouble(chip -> distance(boundsOf(chip), point)));
    }

    /** The nearest chip in the row above or below the chosen one. */
    Optional<NodeChip> chipInNextRow(boolean below) {
        return chosenChip()
                .map(this::boundsOf)
                .flatMap(from -> chips.stream()
                        .filter(chip -> below
                                ? boundsOf(chip).getCenterY() > from.getMaxY()
                                : boundsOf(chip).getCenterY() < from.getMinY())
                        .min(Comparator.comparingDouble(
                                chip -> distance(boundsOf(chip), new Point2D(from.getMinX(), from.getCenterY())))));
    }

    private static double distance(Bounds bounds, Point2D point) {
        double x = Math.max(0, Math.max(bounds.getMinX() - point.getX(), point.getX() - bounds.getMaxX()));
        double y = Math.max(0, Math.max(bounds.getMinY() - point.getY(), point.getY() - bounds.getMaxY()) - 1);
        return x + VERTICAL_WEIGHT * y;
    }

    void scrollBy(double pixels) {
        double hidden = sheet.getHeight() - getViewportBounds().getHeight();
        if (hidden > 0) {
            setVvalue(Math.max(0, Math.min(1, getVvalue() + pixels / hidden)));
        }
    }

    private void reveal(NodeChip chip) {
        if (chip.parentChip().isEmpty()) {
            setVvalue(0);
            return;
        }
        applyCss();
        layout();
        Bounds bounds = boundsOf(chip);
        scrollBy(Math.min(0, bounds.getMinY())
                + Math.max(0, bounds.getMaxY() - getViewportBounds().getHeight()));
    }
}
