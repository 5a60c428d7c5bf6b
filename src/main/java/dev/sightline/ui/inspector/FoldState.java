package dev.sightline.ui.inspector;

import dev.sightline.ui.settings.Preferences;
import java.util.Locale;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Whether a section or a fold is open. It is kept in the preferences, so it holds for every selection and every start. */
record FoldState(Preferences preferences, String id, boolean openAtFirst) {
    /** The id for a title, such as {@code path-obstacle}. */
    static String idOf(String title) {
        return title.toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    /** Shows the body while it is open, lets a click on the header toggle it, and returns the chevron for the header. */
    FontIcon control(Node header, Node body) {
        String key = "inspector.open." + id;
        body.managedProperty().bind(body.visibleProperty());
        body.setVisible(preferences.flag(key, openAtFirst));
        header.setOnMouseClicked(event -> {
            body.setVisible(!body.isVisible());
            preferences.put(key, String.valueOf(body.isVisible()));
        });
        FontIcon chevron = new FontIcon(MaterialDesignC.CHEVRON_DOWN);
        chevron.rotateProperty()
                .bind(Bindings.when(body.visibleProperty()).then(0).otherwise(-90));
        return chevron;
    }
}
