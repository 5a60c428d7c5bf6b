package dev.sightline.ui.behaviour;

import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.ValueType;
import dev.sightline.sim.BrainState;
import dev.sightline.ui.controls.Controls;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The label that stands for one node in the diagram, and shows its status. */
final class NodeChip extends Label {
    private final ShownNode shown;
    private final Optional<NodeChip> parentChip;
    private final FontIcon icon = new FontIcon();
    private final HBox block = new HBox(4, this);
    private boolean isRunning;

    NodeChip(ShownNode shown, Optional<NodeChip> parentChip) {
        super(shown.label());
        this.shown = shown;
        this.parentChip = parentChip;
        setGraphic(icon);
        setMnemonicParsing(false);
        setMinWidth(USE_PREF_SIZE);
        getStyleClass().add("node-chip");
        if (BehaviourNode.CHILDREN.appliesTo(shown.node())) {
            getStyleClass().add("composite");
        }
        setTooltip(Controls.tooltip(NodeWording.explanation(shown.node())));
        showStatus(BrainState.Status.IDLE, false);
        if (shown.isSubtree()) {
            getStyleClass().add("shared");
            icon.setIconCode(MaterialDesignL.LINK_VARIANT);
        }
    }

    ShownNode shown() {
        return shown;
    }

    Optional<NodeChip> parentChip() {
        return parentChip;
    }

    /** Holds this chip, and beside it those of the node's descendants. */
    HBox block() {
        return block;
    }

    /** Whether the node's children are stacked, as a selector's are. */
    boolean stacksChildren() {
        return shown.node().is(BehaviourNode.Type.SELECTOR);
    }

    boolean isRunning() {
        return isRunning;
    }

    void showStatus(BrainState.Status status, boolean isHeld) {
        isRunning = status == BrainState.Status.RUNNING;
        setText(shown.label() + (isHeld ? ": no longer, but held briefly" : ""));
        for (BrainState.Status each : BrainState.Status.values()) {
            pseudoClassStateChanged(
                    PseudoClass.getPseudoClass(ValueType.Choice.keyword(each)), each == status && !isHeld);
        }
        icon.setIconCode(iconOf(status, isHeld));
    }

    private static Ikon iconOf(BrainState.Status status, boolean isHeld) {
        return switch (status) {
            case IDLE -> MaterialDesignC.CIRCLE_SMALL;
            case RUNNING -> MaterialDesignP.PLAY;
            case SUCCEEDED -> isHeld ? MaterialDesignT.TIMER_SAND : MaterialDesignC.CHECK;
            case FAILED -> MaterialDesignC.CLOSE;
        };
    }
}
