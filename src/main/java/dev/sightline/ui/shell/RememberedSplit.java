package dev.sightline.ui.shell;

import dev.sightline.ui.settings.Preferences;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/**
 * A split pane with a side panel. The panel keeps its size in pixels when the window is resized, and that size is
 * stored in the preferences for the next start.
 */
public final class RememberedSplit extends SplitPane {
    private final boolean firstIsPanel;
    private double panelSize;
    private double lastLayoutLength;

    public RememberedSplit(
            Preferences preferences,
            String key,
            Orientation orientation,
            Region first,
            Region second,
            boolean firstIsPanel,
            double defaultSize) {
        super(first, second);
        this.firstIsPanel = firstIsPanel;
        panelSize = preferences.number(key, defaultSize, 60, 3000);
        setOrientation(orientation);
        setResizableWithParent(firstIsPanel ? first : second, false);
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (event.getTarget() instanceof Node node
                    && (equals(node.getParent())
                            || (node.getParent() != null
                                    && equals(node.getParent().getParent())
                                    && node.getParent().getStyleClass().contains("split-pane-divider")))) {
                double position = getDividerPositions()[0];
                panelSize = length() * (firstIsPanel ? position : 1 - position);
                preferences.put(key, panelSize);
            }
        });
    }

    private double length() {
        return getOrientation() == Orientation.HORIZONTAL ? getWidth() : getHeight();
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (length() != lastLayoutLength && length() > 0) {
            lastLayoutLength = length();
            double fraction = Math.min(0.6, panelSize / length());
            setDividerPosition(0, firstIsPanel ? fraction : 1 - fraction);
            super.layoutChildren();
        }
    }
}
