package dev.sightline.ui.panels;

import dev.sightline.overlay.DisplayNames;
import dev.sightline.replay.SightingStatus;
import dev.sightline.sim.MeterExplanation;
import dev.sightline.ui.settings.Palette;
import dev.sightline.vision.ExposureExplanation;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Explains one sighting in full beneath the table: why the target is seen or hidden, and why the meter moves. */
final class SightingDetails extends ScrollPane {
    private final Label pair = line("sighting-pair");
    private final Label why = line("sighting-why");
    private final Label game = line("sighting-game");
    private final Label light = line("sighting-light");
    private final Label meter = line("meter-summary");
    private final Label gains = line("meter-gains");
    private final MeterBar bar = new MeterBar();
    private final VBox lines;

    SightingDetails() {
        setId("sighting-details");
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setMinHeight(0);
        setFocusTraversable(false);
        managedProperty().bind(visibleProperty());
        setVisible(false);
        pair.setMinWidth(USE_PREF_SIZE);
        lines = new VBox(new HBox(6, pair, why), game, light, meter, gains);
        lines.getStyleClass().add("lines");
        setContent(lines);
    }

    private static Label line(String id) {
        Label label = new Label();
        label.setId(id);
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        label.visibleProperty().bind(label.textProperty().isNotEmpty());
        label.managedProperty().bind(label.visibleProperty());
        return label;
    }

    /** The height at which all the text shows, at this width. */
    double heightFor(double width) {
        return Math.ceil(lines.prefHeight(width - snappedLeftInset() - snappedRightInset()))
                + snappedTopInset()
                + snappedBottomInset();
    }

    void show(Optional<SightingRow> shown, DisplayNames names, Palette palette) {
        setVisible(shown.isPresent());
        shown.ifPresent(row -> {
            SightingStatus sighting = row.status().get();
            game.setText(
                    row.game().get().map(verdict -> verdict.sentence(sighting)).orElse(""));
            pair.setText(names.name(sighting.scan().observer())
                    + (sighting.countsAsSeen() ? " sees " : " does not see ")
                    + names.name(sighting.target()) + ".");
            why.setText(sighting.why());
            light.setText(sighting.verdict()
                    .filter(verdict -> verdict.view().resolvedSensor().needsLight())
                    .flatMap(verdict -> verdict.exposure()
                            .filter(exposure -> exposure.illumination().ambient() < 1)
                            .map(exposure -> "Light: "
                                    + ExposureExplanation.sourcesOfLight(
                                            exposure.illumination(),
                                            verdict.view().world().level())
                                    + "."))
                    .orElse(""));
            Optional<MeterExplanation> explanation = sighting.meter().map(MeterExplanation::new);
            sighting.meter().ifPresent(forecast -> bar.show(forecast, palette));
            meter.setGraphic(explanation.isPresent() ? bar : null);
            meter.setText(explanation
                    .map(MeterExplanation::summary)
                    .orElse(
                            sighting.countsAsSeen() && row.game().get().isEmpty()
                                    ? "It has no awareness meter, so a sighting counts at once."
                                    : ""));
            gains.setText(
                    String.join("\n", explanation.map(MeterExplanation::gains).orElse(List.of())));
        });
        // A scroll pane keeps its content's changes of size to itself.
        requestLayout();
    }
}
