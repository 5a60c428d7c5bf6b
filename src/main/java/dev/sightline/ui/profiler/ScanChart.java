package dev.sightline.ui.profiler;

import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** A bar chart of the number of scans on each upcoming tick. Its full height means that every sensor scans at once. */
final class ScanChart extends Pane {
    private static final double CAPTION_HEIGHT = 16;

    private final Pane bars = new Pane();
    private final Label caption = new Label();
    private final Label firstTickLabel = new Label();
    private final Label lastTickLabel = new Label();
    private final Tooltip tooltip = Controls.tooltip("");
    private Profile profile = Profile.NONE;

    ScanChart() {
        setId("look-chart");
        bars.getStyleClass().add("look-bars");
        getChildren().addAll(bars, caption, firstTickLabel, lastTickLabel);
        setMinSize(0, 0);
        Tooltip.install(bars, tooltip);
        bars.setOnMouseMoved(event -> updateTooltip(
                (int) (event.getX() / bars.getWidth() * profile.ticks().size())));
    }

    private void updateTooltip(int index) {
        if (index >= 0 && index < profile.ticks().size()) {
            Profile.TickLoad load = profile.ticks().get(index);
            tooltip.setText("Tick " + load.tick() + ": " + Phrases.count(load.scans(), "look") + ", "
                    + Profile.formatTime(load.microseconds()));
        }
    }

    void show(Profile next) {
        profile = next;
        List<Profile.TickLoad> ticks = next.ticks();
        bars.getChildren()
                .remove(
                        Math.min(ticks.size(), bars.getChildren().size()),
                        bars.getChildren().size());
        while (bars.getChildren().size() < ticks.size()) {
            Region bar = new Region();
            bar.getStyleClass().add("cost-bar");
            bar.setManaged(false);
            bars.getChildren().add(bar);
        }
        caption.setText(
                "Looks on each tick, out of " + Phrases.count(next.sensors().size(), "sensor"));
        firstTickLabel.setText(ticks.isEmpty() ? "" : "tick " + ticks.get(0).tick());
        lastTickLabel.setText(
                ticks.isEmpty() ? "" : Long.toString(ticks.get(ticks.size() - 1).tick()));
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        double height = Math.max(0, getHeight() - 2 * CAPTION_HEIGHT);
        bars.resizeRelocate(0, CAPTION_HEIGHT, getWidth(), height);
        firstTickLabel.relocate(0, CAPTION_HEIGHT + height + 1);
        lastTickLabel.relocate(getWidth() - lastTickLabel.getWidth(), CAPTION_HEIGHT + height + 1);
        double step = getWidth() / Math.max(1, profile.ticks().size());
        for (int i = 0; i < profile.ticks().size(); i++) {
            double barHeight = Math.ceil(height
                    * profile.ticks().get(i).scans()
                    / Math.max(1, profile.sensors().size()));
            double left = Math.rint(i * step);
            bars.getChildren()
                    .get(i)
                    .resizeRelocate(
                            left,
                            height - barHeight,
                            Math.max(1, Math.rint((i + 1) * step) - left - (step >= 3 ? 1 : 0)),
                            barHeight);
        }
    }
}
