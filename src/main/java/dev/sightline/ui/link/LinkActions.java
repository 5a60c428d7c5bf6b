package dev.sightline.ui.link;

import dev.sightline.io.link.LinkStatus;
import dev.sightline.ui.addon.InstallAddOnDialog;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.model.Workspace;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.stage.Window;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The Game menu's actions. */
public final class LinkActions {
    public final Action connect;
    public final Action goLive;
    final Action disconnect;
    final Action pause;
    final Action step;
    final Action installAddOn;

    public LinkActions(Window owner, Workspace workspace, LinkSession link) {
        ObservableValue<Boolean> hasNoGame = link.statusProperty()
                .map(status -> status.filter(LinkActions::hasGame).isEmpty());
        connect = Action.of("Connect to a game…", link::connect)
                .icon(MaterialDesignL.LAN_CONNECT)
                .disabledWhen(link.statusProperty().map(status -> link.port().isPresent()));
        disconnect = Action.of("Disconnect", link::disconnect)
                .icon(MaterialDesignL.LAN_DISCONNECT)
                .disabledWhen(link.statusProperty().map(Optional::isEmpty));
        pause = Action.of("Pause or resume the game", link::togglePause)
                .icon(MaterialDesignP.PAUSE)
                .disabledWhen(hasNoGame);
        step = Action.of("Step the game", link::step)
                .icon(MaterialDesignS.STEP_FORWARD)
                .disabledWhen(hasNoGame);
        goLive = Action.of("Go live", workspace.playback()::goLive)
                .icon(MaterialDesignS.SKIP_FORWARD)
                .key(KeyCode.END, KeyCombination.SHORTCUT_DOWN)
                .disabledWhen(workspace
                        .document()
                        .liveProperty()
                        .not()
                        .or(workspace.playback().followingProperty()));
        installAddOn = Action.of("Install the add-on…", () -> InstallAddOnDialog.show(owner, workspace))
                .icon(MaterialDesignP.PUZZLE_OUTLINE);
    }

    static boolean hasGame(LinkStatus status) {
        return switch (status.state()) {
            case CONNECTED, PAUSED, SILENT -> true;
            case WAITING, QUIT, FAILED -> false;
        };
    }

    public List<MenuItem> menuItems() {
        return List.of(
                connect.menuItem(),
                disconnect.menuItem(),
                new SeparatorMenuItem(),
                pause.menuItem(),
                step.menuItem(),
                goLive.menuItem(),
                new SeparatorMenuItem(),
                installAddOn.menuItem());
    }
}
