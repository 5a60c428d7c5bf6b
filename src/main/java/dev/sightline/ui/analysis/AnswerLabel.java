package dev.sightline.ui.analysis;

import dev.sightline.overlay.ColourRole;
import dev.sightline.ui.settings.Palette;
import dev.sightline.ui.settings.ViewSettings;
import javafx.scene.control.Label;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** A label that shows a result as one sentence, after a status icon in a colour from the palette. */
final class AnswerLabel extends Label {
    private final FontIcon statusIcon = new FontIcon();
    private final ViewSettings view;
    private ColourRole role = ColourRole.NEUTRAL;

    AnswerLabel(String id, ViewSettings view) {
        this.view = view;
        setId(id);
        getStyleClass().addAll("toned", "finding");
        setGraphic(statusIcon);
        setWrapText(true);
        setMnemonicParsing(false);
        setMinHeight(USE_PREF_SIZE);
        visibleProperty().bind(textProperty().isNotEmpty());
        managedProperty().bind(visibleProperty());
        view.paletteProperty().addListener((property, before, now) -> applyColour());
    }

    void show(Ikon icon, ColourRole colourRole, String sentence) {
        role = colourRole;
        statusIcon.setIconCode(icon);
        setText(sentence);
        applyColour();
    }

    void showVerdict(boolean good, String sentence) {
        show(
                good ? MaterialDesignC.CHECK_CIRCLE : MaterialDesignC.CLOSE_CIRCLE,
                good ? ColourRole.TARGET : ColourRole.SEES,
                sentence);
    }

    void showInfo(String sentence) {
        show(MaterialDesignI.INFORMATION_OUTLINE, ColourRole.NEUTRAL, sentence);
    }

    void showPrompt(String sentence) {
        show(MaterialDesignC.CURSOR_DEFAULT_CLICK_OUTLINE, ColourRole.NEUTRAL, sentence);
    }

    void showWarning(String sentence) {
        show(MaterialDesignA.ALERT_OUTLINE, ColourRole.SUSPICIOUS, sentence);
    }

    private void applyColour() {
        setStyle("-tone: " + Palette.hex(view.palette().of(role)));
    }
}
