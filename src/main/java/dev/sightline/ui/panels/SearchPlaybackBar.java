package dev.sightline.ui.panels;

import atlantafx.base.controls.ProgressSliderSkin;
import atlantafx.base.theme.Styles;
import dev.sightline.engine.PathQuery;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.FrameClock;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The playback controls that step, scrub and play a path search, forwards and backwards. */
final class SearchPlaybackBar extends HBox {
    /** A search of any size plays in about this many seconds, but never slower than the minimum step rate. */
    private static final double PLAY_SECONDS = 8;

    private static final double MIN_STEPS_PER_SECOND = 12;

    private final ObjectProperty<PathQuery> query;
    private final Slider slider = new Slider(0, 1, 1);
    private final Label position = Controls.styledLabel("", Styles.TEXT_MUTED);
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private int stepCount;
    private double playhead;
    private boolean updating;

    SearchPlaybackBar(ObjectProperty<PathQuery> query) {
        super(3);
        this.query = query;
        setAlignment(Pos.CENTER_LEFT);
        Button play = button("search-play", MaterialDesignP.PLAY, "Play or pause the search", this::togglePlay);
        playing.addListener((property, was, now) ->
                play.setGraphic(new FontIcon(now ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY)));
        new FrameClock(this::advance).whileTrue(playing);
        slider.setId("search-slider");
        slider.getStyleClass().add(Styles.SMALL);
        slider.setSkin(new ProgressSliderSkin(slider));
        slider.setBlockIncrement(1);
        slider.valueProperty().addListener((property, before, now) -> {
            if (!updating) {
                stopAt(Math.round(now.floatValue()));
            }
        });
        setHgrow(slider, Priority.ALWAYS);
        setMargin(slider, new Insets(0, 8, 0, 8));
        position.setId("search-step");
        position.setMinWidth(130);
        getChildren()
                .addAll(
                        button("search-start", MaterialDesignS.SKIP_BACKWARD, "Before the first step", () -> stopAt(0)),
                        button("search-back", MaterialDesignS.STEP_BACKWARD, "One step back", () -> stopAt(step() - 1)),
                        play,
                        button(
                                "search-forward",
                                MaterialDesignS.STEP_FORWARD,
                                "One step forward",
                                () -> stopAt(step() + 1)),
                        button(
                                "search-end",
                                MaterialDesignS.SKIP_FORWARD,
                                "The finished search",
                                () -> stopAt(stepCount)),
                        slider,
                        position);
        query.addListener((property, before, now) -> refresh());
    }

    private static Button button(String id, Ikon icon, String tooltip, Runnable handler) {
        Button button = Controls.icon(icon, tooltip, handler);
        button.setId(id);
        return button;
    }

    void setStepCount(int count) {
        stepCount = count;
        setDisable(count == 0);
        refresh();
    }

    private int step() {
        return Math.min(stepCount, query.get().step());
    }

    private void refresh() {
        updating = true;
        slider.setMax(Math.max(1, stepCount));
        if (!slider.isValueChanging()) {
            slider.setValue(step());
        }
        position.setText(stepCount == 0 ? "" : "step " + step() + " of " + stepCount);
        updating = false;
    }

    private void stopAt(int step) {
        playing.set(false);
        show(step);
    }

    /** The last step is stored as "the whole search", so that it stays the last when an edit changes the search. */
    private void show(int step) {
        query.set(query.get().withStep(step >= stepCount ? PathQuery.WHOLE : Math.max(0, step)));
    }

    private void togglePlay() {
        playhead = step() == stepCount ? 0 : step();
        playing.set(!playing.get());
    }

    private void advance(double seconds) {
        playhead += seconds * Math.max(MIN_STEPS_PER_SECOND, stepCount / PLAY_SECONDS);
        show((int) playhead);
        playing.set(playhead < stepCount);
    }
}
