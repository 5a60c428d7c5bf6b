package dev.sightline.ui.link;

import atlantafx.base.theme.Styles;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.panels.BottomTabs;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** Lists the edits that were made in a linked game, so that they can be kept, and what could not be recorded as it is. */
public final class RecordingPanel extends ScrollPane {
    private record Content(List<String> edits, List<String> whatIfs, List<String> notes) {}

    private final Workspace workspace;
    private final VBox lines = new VBox();
    private final Button copy = Controls.text("Copy edits", MaterialDesignC.CONTENT_COPY, this::copyEdits);
    private Optional<Content> shown = Optional.empty();

    /** Adds the panel's tab, which is there only while the scene is a recording, and returns what opens it. */
    public static Runnable addTo(BottomTabs tabs, Workspace workspace) {
        RecordingPanel panel = new RecordingPanel(workspace);
        ToggleButton tab = tabs.addBeforeLast("Game", MaterialDesignL.LAN_CONNECT, panel, new HBox(panel.copy));
        tab.managedProperty().bind(tab.visibleProperty());
        tab.selectedProperty().addListener((property, was, open) -> panel.update());
        workspace.snapshotProperty().subscribe(snapshot -> {
            Optional<LinkSource> source = snapshot.level().scene().getIfSet(Scene.LINK);
            int edits = source.map(each -> each.get(LinkSource.EDITS).size()).orElse(0);
            tab.setVisible(source.isPresent());
            tab.setText(edits == 0 ? "Game" : "Game (" + edits + ")");
            if (tab.isSelected() && source.isEmpty()) {
                workspace.playback().timelineOpenProperty().set(true);
            } else if (tab.isSelected()) {
                panel.update();
            }
        });
        return () -> tab.setSelected(true);
    }

    private RecordingPanel(Workspace workspace) {
        this.workspace = workspace;
        setId("recording");
        setFitToWidth(true);
        setFocusTraversable(false);
        lines.setId("recording-lines");
        setContent(lines);
        copy.setId("copy-edits");
    }

    private void update() {
        Optional<Content> now =
                workspace.snapshot().level().scene().getIfSet(Scene.LINK).map(this::contentOf);
        if (!now.equals(shown)) {
            shown = now;
            now.ifPresent(this::show);
        }
    }

    private Content contentOf(LinkSource source) {
        return new Content(
                source.get(LinkSource.EDITS).stream()
                        .map(edit -> LinkWording.edit(edit, workspace::nameOf))
                        .toList(),
                LinkWording.notes(source, true),
                LinkWording.notes(source, false));
    }

    private void show(Content content) {
        lines.getChildren().clear();
        copy.setDisable(content.edits().isEmpty());
        addGroup(
                "Edits to keep",
                "The game forgets these when it stops, so enter them in your project.",
                content.edits());
        if (content.edits().isEmpty()) {
            addGroup("Edits to keep", "None. What you change in the running game is listed here.");
        }
        addGroup("What-ifs", "The game never had these values, so they can cause disagreements.", content.whatIfs());
        addGroup("Notes", "How the recording differs from the game.", content.notes());
    }

    private void addGroup(String title, String remark, List<String> items) {
        if (!items.isEmpty()) {
            addGroup(title, remark);
            for (String item : items) {
                Label line = Controls.styledLabel(item, "item");
                line.setWrapText(true);
                line.setMinHeight(USE_PREF_SIZE);
                lines.getChildren().add(line);
            }
        }
    }

    private void addGroup(String title, String remark) {
        lines.getChildren()
                .add(new HBox(
                        8,
                        Controls.styledLabel(title, Styles.TEXT_BOLD),
                        Controls.styledLabel(remark, Styles.TEXT_MUTED)));
    }

    private void copyEdits() {
        List<String> edits = shown.map(Content::edits).orElse(List.of());
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, String.join("\n", edits) + "\n"));
        workspace.noticeProperty().set("Copied " + Phrases.count(edits.size(), "edit") + ".");
    }
}
