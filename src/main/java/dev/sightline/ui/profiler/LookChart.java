package dev.sightline.ui.profiler;

import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Buttons;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** A bar chart of the number of scans on each upcoming tick. Its full height means that every sensor scans at once. */
final class LookChart extends Pane {
    private static final double CAPTION_HEIGHT = 16;

    private final Pane bars = new Pane();
    private final Label ceiling = new Label();
    private final Label first = new Label();
    private final Label last = new Label();
    private final Tooltip detail = Buttons.tip("");
    private Profile profile = Profile.NONE;

    LookChart() {
        setId("look-chart");
        bars.getStyleClass().add("look-bars");
        getChildren().addAll(bars, ceiling, first, last);
        setMinSize(0, 0);
        Tooltip.install(bars, detail);
        bars.setOnMouseMoved(event ->
                describe((int) (event.getX() / bars.getWidth() * profile.ticks().size())));
    }

    private void describe(int index) {
        if (index >= 0 && index < profile.ticks().size()) {
            Profile.TickLoad load = profile.ticks().get(index);
            detail.setText("Tick " + load.tick() + ": " + Phrases.count(load.looks(), "look") + ", "
                    + Profile.time(load.microseconds()));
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
        ceiling.setText(
                "Looks on each tick, out of " + Phrases.count(next.sensors().size(), "sensor"));
        first.setText(ticks.isEmpty() ? "" : "tick " + ticks.get(0).tick());
        last.setText(
                ticks.isEmpty() ? "" : Long.toString(ticks.get(ticks.size() - 1).tick()));
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        double height = Math.max(0, getHeight() - 2 * CAPTION_HEIGHT);
        bars.resizeRelocate(0, CAPTION_HEIGHT, getWidth(), height);
        first.relocate(0, CAPTION_HEIGHT + height + 1);
        last.relocate(getWidth() - last.getWidth(), CAPTION_HEIGHT + height + 1);
        double step = getWidth() / Math.max(1, profile.ticks().size());
        for (int i = 0; i < profile.ticks().size(); i++) {
            double tall = Math.ceil(height
                    * profile.ticks().get(i).looks()
                    / Math.max(1, profile.sensors().size()));
            double left = Math.rint(i * step);
            bars.getChildren()
                    .get(i)
                    .resizeRelocate(
                            left,
                            height - tall,
                            Math.max(1, Math.rint((i + 1) * step) - left - (step >= 3 ? 1 : 0)),
                            tall);
        }
    }
}
