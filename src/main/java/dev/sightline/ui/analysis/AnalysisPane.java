package dev.sightline.ui.analysis;

import atlantafx.base.theme.Styles;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Sketch;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.model.Findings;
import dev.sightline.ui.model.LiveWork;
import dev.sightline.ui.model.Picture;
import dev.sightline.ui.model.Probe;
import dev.sightline.ui.model.Workspace;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/**
 * The base class of the panes in the Analyse tab. While a pane is open, it draws an overlay in the viewport and
 * receives clicks on the floor. It builds a query whenever the scene, the tick, the selection or a control changes, and
 * reruns its analysis in the background if that query differs from the last.
 *
 * @param <Q> the query, which holds everything that the result depends on and is compared with {@code equals}
 */
abstract class AnalysisPane<Q> extends VBox {
    final Workspace workspace;
    final LiveWork work;
    final Answer answer;
    private final Probe probe;
    private final ToggleButton picking = new ToggleButton("", new FontIcon(MaterialDesignC.CROSSHAIRS_GPS));
    private Optional<Q> asked = Optional.empty();
    private boolean open;

    AnalysisPane(String name, String hint, LiveWork.Pace pace, Workspace workspace) {
        this.workspace = workspace;
        work = new LiveWork(pace);
        answer = new Answer(name + "-answer", workspace.view());
        probe = new Probe(hint, this::floorClicked);
        answer.opacityProperty()
                .bind(Bindings.when(work.busyProperty()).then(0.65).otherwise(1));
        setId(name);
        getStyleClass().add("analysis-pane");
        picking.getStyleClass().add("tool");
        picking.setFocusTraversable(false);
        picking.setTooltip(Buttons.tip(hint + ". Switch this off to select things again."));
        picking.setAccessibleText(hint);
        picking.setOnAction(
                event -> workspace.probeProperty().set(Optional.of(probe).filter(own -> picking.isSelected())));
        workspace
                .probeProperty()
                .addListener((property, before, now) -> picking.setSelected(now.equals(Optional.of(probe))));
        workspace.pictureProperty().addListener((property, before, now) -> {
            if (!now.request().source().equals(before.request().source())) {
                forget();
                blank();
            }
            if (!now.request().equals(before.request())) {
                follow();
            }
        });
        workspace.view().gizmosProperty().addListener((property, before, now) -> redraw());
        work.troubleProperty().addListener((property, before, now) -> {
            if (!now.isEmpty()) {
                blank();
                answer.warn(now);
            }
        });
    }

    /**
     * Updates the controls from a snapshot, and returns the query that they describe. If there is none, it shows the
     * reason in the answer label.
     */
    abstract Optional<Q> question(Picture picture);

    abstract void ask(Q question);

    abstract void floorClicked(Vec3 point);

    /** Discards the results. */
    abstract void clear();

    /** Discards the user's choices, when another scene is opened. */
    abstract void forget();

    abstract Findings findings();

    boolean isBusy() {
        return work.busyProperty().get();
    }

    final void setOpen(boolean shown) {
        open = shown;
        if (open) {
            workspace.probeProperty().set(Optional.of(probe));
            follow();
        } else {
            asked = Optional.empty();
            work.stop();
            clear();
            workspace.probeProperty().set(workspace.probeProperty().get().filter(other -> !other.equals(probe)));
            workspace.view().findingsProperty().set(Findings.NONE);
        }
    }

    final void follow() {
        if (!open) {
            return;
        }
        Optional<Q> question = question(workspace.picture());
        if (question.isEmpty()) {
            work.stop();
            blank();
        } else if (!question.equals(asked)) {
            if (asked.isEmpty() || !work.troubleProperty().get().isEmpty()) {
                answer.note("Working it out…");
            }
            ask(question.get());
        }
        asked = question;
    }

    private void blank() {
        clear();
        redraw();
    }

    final void redraw() {
        if (open) {
            workspace.view().findingsProperty().set(findings());
        }
    }

    final Sketch newSketch() {
        return new Sketch(workspace.view().gizmosProperty().get());
    }

    /** Creates the row of controls, preceded by the toggle for picking on the floor. */
    final HBox controls(Node... controls) {
        HBox row = new HBox(picking);
        row.getChildren().addAll(controls);
        row.getStyleClass().add("analysis-controls");
        return row;
    }

    /** Creates a link that pauses playback on a tick. */
    final Hyperlink jump(String text, int tick) {
        return link(text, () -> workspace.playback().pauseAt(tick));
    }

    static Hyperlink link(String text, Runnable effect) {
        Hyperlink link = new Hyperlink(text);
        link.setMnemonicParsing(false);
        link.setFocusTraversable(false);
        link.setOnAction(event -> effect.run());
        return link;
    }

    static Label caption(String text) {
        Label label = Buttons.styled(text, Styles.TEXT_MUTED);
        label.setMinWidth(USE_PREF_SIZE);
        return label;
    }

    final CheckBox option(String id, String label, String tooltip) {
        CheckBox box = new CheckBox(label);
        box.setId(id);
        box.setTooltip(Buttons.tip(tooltip));
        box.setFocusTraversable(false);
        box.setOnAction(event -> follow());
        return box;
    }
}
