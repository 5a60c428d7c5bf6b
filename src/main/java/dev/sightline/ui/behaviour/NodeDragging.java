package dev.sightline.ui.behaviour;

import dev.sightline.edit.BehaviourEdits;
import dev.sightline.edit.EditException;
import dev.sightline.edit.NodeRef;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.ui.controls.DragGesture;
import dev.sightline.ui.controls.DropLine;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.scene.input.MouseEvent;

/**
 * Reorders and reparents nodes by drag and drop. Dropping beside a chip puts the node there, and dropping on the middle
 * of a chip that has room puts the node inside it.
 */
final class NodeDragging extends DragGesture {
    private static final String HINT =
            "Drop between two nodes, or on a selector, a sequence or an empty decorator to put it inside.";

    private final TreeDiagram diagram;
    private final DropLine line;
    private final TreeSelection selection;
    private final NodeCommands commands;
    private Optional<NodeRef> dragged = Optional.empty();

    NodeDragging(TreeDiagram diagram, DropLine line, TreeSelection selection, NodeCommands commands) {
        super(diagram, line, selection.workspace().noticeProperty());
        this.diagram = diagram;
        this.line = line;
        this.selection = selection;
        this.commands = commands;
    }

    @Override
    protected boolean picksUp(MouseEvent press) {
        dragged = diagram.chipAt(pointer()).map(chip -> chip.shown().ref());
        return dragged.isPresent();
    }

    @Override
    protected void scrollBy(double pixels) {
        diagram.scrollBy(pixels);
    }

    @Override
    protected Optional<Runnable> aim() {
        return diagram.nearestChip(pointer()).flatMap(chip -> isInside(chip) ? aimInside(chip) : aimBeside(chip));
    }

    /** The space after a chip that holds nothing yet counts as inside it. */
    private boolean isInside(NodeChip chip) {
        Bounds bounds = diagram.boundsOf(chip);
        double along = fractionAlong(chip, bounds);
        boolean isAfterEmpty = chip.shown().children().isEmpty() && pointer().getX() > bounds.getMaxX();
        return BehaviourEdits.hasRoom(chip.shown().node())
                && (chip.shown().ref().isRoot()
                        || isAfterEmpty
                        || (bounds.contains(pointer()) && Math.min(along, 1 - along) >= GAP_FRACTION));
    }

    /** How far the pointer is across these bounds, in the direction in which the chip's siblings lie. */
    private double fractionAlong(NodeChip chip, Bounds bounds) {
        return chip.parentChip().filter(NodeChip::stacksChildren).isPresent()
                ? (pointer().getY() - bounds.getMinY()) / bounds.getHeight()
                : (pointer().getX() - bounds.getMinX()) / bounds.getWidth();
    }

    private Optional<Runnable> aimInside(NodeChip chip) {
        Optional<Runnable> drop = moveTo(
                chip.shown().ref(), BehaviourEdits.indexForNew(chip.shown().node()));
        drop.ifPresent(possible -> highlight(chip));
        return drop;
    }

    /** A decorator's child can have no sibling, so the gap is then beside the decorator. */
    private Optional<Runnable> aimBeside(NodeChip chip) {
        return chip.parentChip().flatMap(parent -> {
            if (!parent.shown().node().get(BehaviourNode.TYPE).isComposite()) {
                return aimBeside(parent);
            }
            Bounds block = diagram.boundsOf(chip.block());
            boolean isAfter = fractionAlong(chip, parent.stacksChildren() ? diagram.boundsOf(chip) : block) > 0.5;
            Optional<Runnable> drop =
                    moveTo(parent.shown().ref(), chip.shown().ref().index() + (isAfter ? 1 : 0));
            if (drop.isPresent() && parent.stacksChildren()) {
                double y = isAfter ? block.getMaxY() + 1 : block.getMinY() - 1;
                line.showHorizontal(
                        block.getMinX(), Math.max(1, Math.min(diagram.getHeight() - 1, y)), block.getWidth());
            } else if (drop.isPresent()) {
                line.showVertical(
                        isAfter ? block.getMaxX() + 2 : block.getMinX() - 2,
                        block.getMinY(),
                        diagram.boundsOf(chip).getHeight());
            }
            return drop;
        });
    }

    /** Tries the move, so that a drop that would be refused shows no target and says why. */
    private Optional<Runnable> moveTo(NodeRef parent, int index) {
        NodeRef node = dragged.orElseThrow();
        try {
            BehaviourEdits.move(selection.scene(), node, parent, index);
        } catch (EditException refusal) {
            selection.workspace().noticeProperty().set(refusal.getMessage());
            return Optional.empty();
        }
        selection.workspace().noticeProperty().set(HINT);
        return Optional.of(() -> commands.move(node, parent, index));
    }
}
