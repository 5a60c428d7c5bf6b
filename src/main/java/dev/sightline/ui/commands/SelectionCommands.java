package dev.sightline.ui.commands;

import dev.sightline.edit.ClipboardEdits;
import dev.sightline.edit.EntityEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.edit.RouteEdits;
import dev.sightline.edit.TransformEdits;
import dev.sightline.io.scene.SceneReader;
import dev.sightline.io.scene.SceneText;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.DocumentSession;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.tasks.FileTasks;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** What the Edit menu does to the selected entities. */
public final class SelectionCommands {
    private final Workspace workspace;
    private final Document document;
    private final FileTasks tasks;

    public SelectionCommands(Workspace workspace, FileTasks tasks) {
        this.workspace = workspace;
        this.tasks = tasks;
        document = workspace.document();
    }

    public void selectAll() {
        workspace.select(document.scene().entities().stream()
                .filter(entity -> !entity.has(Entity.PARENT))
                .map(Entity::id)
                .toList());
    }

    public void duplicate() {
        addAndSelect("Duplicate", scene -> EntityEdits.duplicate(scene, workspace.selectedIds()));
    }

    private void addAndSelect(String label, UnaryOperator<Scene> edit) {
        Scene before = document.scene();
        if (workspace.tryEdit(label, edit)) {
            workspace.select(EntityEdits.addedRoots(before, document.scene()));
        }
    }

    /** Deletes the chosen waypoint if there is one, and else the entities. */
    public void delete() {
        ObjectProperty<Optional<Integer>> waypoint = workspace.toolSettings().waypointProperty();
        waypoint.get()
                .ifPresentOrElse(
                        index -> {
                            waypoint.set(Optional.empty());
                            workspace.tryEdit(
                                    "Remove waypoint",
                                    scene -> PartRef.entities(workspace.selectedIds())
                                            .update(scene, agent -> RouteEdits.remove(agent, index)));
                        },
                        () -> workspace.tryEdit("Delete", scene -> EntityEdits.remove(scene, workspace.selectedIds())));
    }

    public void reparent(List<String> ids, Optional<String> parent) {
        workspace.tryEdit("Change parent", scene -> new TransformEdits(scene, ids).reparent(scene, parent));
    }

    public void copy() {
        copy(() -> {});
    }

    public void cut() {
        List<String> ids = workspace.selectedIds();
        DocumentSession session = document.session();
        copy(() -> {
            if (session.isOpen()) {
                workspace.tryEdit("Cut", scene -> EntityEdits.remove(scene, ids));
            }
        });
    }

    /** Copies as the text of a scene, so that it can also be pasted into another Sightline window. */
    private void copy(Runnable then) {
        Scene scene = document.scene();
        List<String> ids = workspace.selectedIds();
        Path folder = document.meshFolder();
        tasks.write(
                "Copying",
                "Nothing was copied",
                progress -> SceneText.of(ClipboardEdits.copy(scene, ids), folder),
                text -> {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
                    workspace
                            .noticeProperty()
                            .set("Copied "
                                    + (ids.size() == 1
                                            ? scene.entity(ids.get(0))
                                                    .orElseThrow()
                                                    .name()
                                            : ids.size() + " entities"));
                    then.run();
                });
    }

    public void paste() {
        // A copy that is still being written is ahead in the queue, and must reach the clipboard first.
        tasks.afterOthers(() -> {
            Path folder = document.meshFolder();
            String text =
                    Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
            if (text.contains(SceneReader.FORMAT)) {
                tasks.read(
                        "Pasting",
                        "Nothing was pasted",
                        progress -> SceneText.read("The clipboard", text, folder),
                        copied -> addAndSelect("Paste", scene -> ClipboardEdits.paste(scene, copied)));
            } else {
                workspace.noticeProperty().set("The clipboard holds no entities. Select some and copy them first.");
            }
        });
    }
}
