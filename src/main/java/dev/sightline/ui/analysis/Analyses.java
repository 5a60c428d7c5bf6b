package dev.sightline.ui.analysis;

import dev.sightline.ui.model.Dialogs;
import dev.sightline.ui.model.FileCommands;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.panels.BottomTabs;
import java.util.List;
import javafx.scene.control.MenuItem;

/** Joins the analyses to the window: their tabs, and the Analyse menu. */
public final class Analyses {
    public Analyses(Workspace workspace, FileCommands files, Dialogs dialogs, BottomTabs tabs) {}

    public List<MenuItem> menuItems() {
        return List.of();
    }
}
