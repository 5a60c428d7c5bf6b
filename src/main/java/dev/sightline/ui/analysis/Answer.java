package dev.sightline.ui.analysis;

import dev.sightline.overlay.Tone;
import dev.sightline.ui.model.Palette;
import dev.sightline.ui.model.ViewSettings;
import javafx.scene.control.Label;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** A label that shows a result as one sentence, after a status icon in a colour from the palette. */
final class Answer extends Label {
    private final FontIcon mark = new FontIcon();
    private final ViewSettings view;
    private Tone tone = Tone.NEUTRAL;

    Answer(String id, ViewSettings view) {
        this.view = view;
        setId(id);
        getStyleClass().addAll("toned", "finding");
        setGraphic(mark);
        setWrapText(true);
        setMnemonicParsing(false);
        setMinHeight(USE_PREF_SIZE);
        visibleProperty().bind(textProperty().isNotEmpty());
        managedProperty().bind(visibleProperty());
        view.paletteProperty().addListener((property, before, now) -> paint());
    }

    void show(Ikon icon, Tone colour, String sentence) {
        tone = colour;
        mark.setIconCode(icon);
        setText(sentence);
        paint();
    }

    void verdict(boolean good, String sentence) {
        show(
                good ? MaterialDesignC.CHECK_CIRCLE : MaterialDesignC.CLOSE_CIRCLE,
                good ? Tone.TARGET : Tone.SEES,
                sentence);
    }

    void note(String sentence) {
        show(MaterialDesignI.INFORMATION_OUTLINE, Tone.NEUTRAL, sentence);
    }

    void invite(String sentence) {
        show(MaterialDesignC.CURSOR_DEFAULT_CLICK_OUTLINE, Tone.NEUTRAL, sentence);
    }

    void warn(String sentence) {
        show(MaterialDesignA.ALERT_OUTLINE, Tone.SUSPICIOUS, sentence);
    }

    private void paint() {
        setStyle("-tone: " + Palette.hex(view.palette().of(tone)));
    }
}
