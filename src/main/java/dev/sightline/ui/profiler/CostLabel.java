package dev.sightline.ui.profiler;

import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.ui.model.Workspace;
import javafx.scene.control.Label;

/** What a tick costs, for the status bar. */
public final class CostLabel extends Label {
    public CostLabel(Workspace workspace) {
        setMinWidth(USE_PREF_SIZE);
        textProperty()
                .bind(workspace
                        .pictureProperty()
                        .map(picture -> Phrases.count(picture.frame().looks().size(), "sensor") + "  ·  "
                                + Phrases.count(Math.round(picture.cost().rays()), "ray") + "  ·  "
                                + Numbers.rounded(picture.cost().milliseconds(), 2) + " ms a tick"));
    }
}
