package dev.sightline.ui.link;

import atlantafx.base.theme.Styles;
import dev.sightline.io.link.LinkStatus;
import dev.sightline.io.link.Recording;
import dev.sightline.replay.Breakpoint;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ValueType;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The bar beneath the toolbar that shows the state of the live link, with the controls that fit that state. */
public final class LinkBar extends HBox {
    private static final String WHAT_TO_DO = "Run your Godot or Unity game, with Sightline’s add-on installed in it.";

    private final Workspace workspace;
    private final LinkSession link;
    private final Label state = Controls.styledLabel("", "link-state");
    private final Label message = new Label();
    private final Button showOffered;
    private final Button pause;
    private final Button step;
    private final Button goLive;
    private final Button install;
    private final Button disconnect;
    private final PortField port;
    private final CheckBox breakpoint = new CheckBox("Pause on a disagreement");
    private final Hyperlink edits = new Hyperlink();

    public LinkBar(Workspace workspace, LinkSession link, LinkActions actions, Runnable showEdits) {
        this.workspace = workspace;
        this.link = link;
        setId("link-bar");
        state.setId("link-state");
        state.setMinWidth(USE_PREF_SIZE);
        message.setId("link-message");
        Tooltip fullText = Controls.tooltip("");
        fullText.setWrapText(true);
        fullText.setMaxWidth(600);
        fullText.textProperty().bind(message.textProperty());
        message.setTooltip(fullText);
        showOffered = Controls.text("Show the new recording", MaterialDesignE.EYE_OUTLINE, link::showOffered);
        showOffered.setId("link-show");
        showOffered.getStyleClass().add(Styles.ACCENT);
        pause = button("link-pause", "", actions.pause);
        step = button("link-step", "Step", actions.step);
        goLive = button("link-go-live", "Go live", actions.goLive);
        install = button("link-install", actions.installAddOn.label(), actions.installAddOn);
        disconnect = button("link-disconnect", "", actions.disconnect);
        port = new PortField(link, workspace.noticeProperty()::set);
        edits.setId("link-edits");
        edits.setFocusTraversable(false);
        edits.setMinWidth(USE_PREF_SIZE);
        edits.setOnAction(event -> showEdits.run());
        bindBreakpoint(workspace.playback().breakpointsProperty());
        getChildren()
                .addAll(
                        state,
                        message,
                        Controls.spacer(),
                        showOffered,
                        edits,
                        breakpoint,
                        port,
                        install,
                        pause,
                        step,
                        goLive,
                        disconnect);
        getChildren().forEach(child -> child.managedProperty().bind(child.visibleProperty()));
        managedProperty().bind(visibleProperty());
        for (ObservableValue<?> input : List.of(
                link.statusProperty(),
                link.offeredProperty(),
                workspace.document().sceneProperty(),
                workspace.document().liveProperty(),
                workspace.playback().followingProperty())) {
            input.addListener((property, before, now) -> update());
        }
        update();
    }

    private static Button button(String id, String text, Action action) {
        Button button = Controls.text(text, action.icon().orElseThrow(), action::run);
        button.setId(id);
        button.setTooltip(Controls.tooltip(action.tooltip()));
        button.disableProperty().bind(action.disabled());
        return button;
    }

    private void bindBreakpoint(ObjectProperty<Set<Breakpoint>> breakpoints) {
        Breakpoint.Kind kind = Breakpoint.Kind.GAME_DISAGREES;
        breakpoint.setId("link-break");
        breakpoint.setFocusTraversable(false);
        breakpoint.setMinWidth(USE_PREF_SIZE);
        breakpoint.setTooltip(
                Controls.tooltip(
                        "A breakpoint that pauses the game and the view when the game’s verdict and Sightline’s begin to differ."));
        breakpoint.setOnAction(event -> breakpoints.set(Stream.concat(
                        breakpoints.get().stream().filter(other -> other.kind() != kind),
                        Stream.of(new Breakpoint(kind, Set.of())).filter(own -> breakpoint.isSelected()))
                .collect(Collectors.toUnmodifiableSet())));
        breakpoints.subscribe(now -> breakpoint.setSelected(now.stream().anyMatch(each -> each.kind() == kind)));
    }

    private void update() {
        setVisible(link.statusProperty().get().isPresent());
        link.statusProperty().get().ifPresent(this::show);
    }

    private void show(LinkStatus status) {
        boolean hasGame = LinkActions.hasGame(status);
        boolean isLive = workspace.document().isLive();
        boolean isPaused = status.state() == LinkStatus.State.PAUSED;
        for (LinkStatus.State each : LinkStatus.State.values()) {
            pseudoClassStateChanged(PseudoClass.getPseudoClass(ValueType.Choice.keyword(each)), each == status.state());
        }
        state.setText(
                switch (status.state()) {
                    case WAITING -> "Waiting for a game";
                    case CONNECTED -> isLive ? "Live" : "Connected";
                    case PAUSED -> "Game paused";
                    case SILENT -> "Not responding";
                    case QUIT -> "Game quit";
                    case FAILED -> "Link failed";
                });
        message.setText(messageFor(status));
        pause.setText(isPaused ? "Resume game" : "Pause game");
        ((FontIcon) pause.getGraphic()).setIconCode(isPaused ? MaterialDesignP.PLAY : MaterialDesignP.PAUSE);
        disconnect.setText(hasGame ? "Disconnect" : link.port().isPresent() ? "Stop listening" : "Close");
        edits.setText(LinkWording.counts(workspace.document().scene()));
        edits.setVisible(
                !edits.getText().isEmpty() && link.offeredProperty().get().isEmpty());
        showOffered.setVisible(link.offeredProperty().get().isPresent());
        List.of(pause, step).forEach(button -> button.setVisible(hasGame));
        List.of(goLive, breakpoint).forEach(control -> control.setVisible(isLive));
        install.setVisible(status.state() == LinkStatus.State.WAITING);
        port.setVisible(
                status.state() == LinkStatus.State.WAITING || link.port().isEmpty());
    }

    private String messageFor(LinkStatus status) {
        if (status.state() == LinkStatus.State.WAITING) {
            return status.message().isEmpty() ? WHAT_TO_DO : status.message();
        }
        if (status.state() != LinkStatus.State.CONNECTED && status.state() != LinkStatus.State.PAUSED) {
            return status.message()
                    + (LinkActions.hasGame(status)
                                    || !workspace.document().scene().has(Scene.LINK)
                            ? ""
                            : " The recording is kept.");
        }
        Optional<Recording> offered = link.offeredProperty().get();
        if (offered.isPresent()) {
            return "Recording " + LinkWording.summary(offered.get().scene())
                    + ". What is on screen stays, because it is not saved.";
        }
        return workspace.document().isLive()
                ? LinkWording.summary(workspace.document().scene())
                        + (workspace.playback().followingProperty().get() ? "" : ". You are looking at the past.")
                : status.message() + " It has sent no level yet.";
    }
}
