package dev.sightline.ui.model;

import dev.sightline.edit.EntityTemplate;
import dev.sightline.edit.UndoHistory;
import dev.sightline.io.scene.MeshCache;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;

/** The open scene: its edits, its file, and whether it has been saved. */
public final class Document {
    private final ReadOnlyObjectWrapper<Scene> scene = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<SceneFile> source = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper title = new ReadOnlyStringWrapper("");
    private final ReadOnlyBooleanWrapper dirty = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<Optional<String>> undoLabel = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<String>> redoLabel = new ReadOnlyObjectWrapper<>(Optional.empty());
    private UndoHistory history = new UndoHistory(EntityTemplate.emptyScene());
    private Scene saved = history.scene();
    private Optional<Path> file = Optional.empty();
    private boolean hasComments;

    public Document() {
        open(blank(), Optional.empty());
    }

    public static SceneFile blank() {
        return new SceneFile(
                Level.of(EntityTemplate.emptyScene(), Map.of()),
                Optional.empty(),
                MeshCache.empty(Path.of("").toAbsolutePath()),
                false);
    }

    /** Replaces the document. A sample or a new scene has no file. */
    public void open(SceneFile opened, Optional<Path> path) {
        saved = opened.level().scene();
        history = new UndoHistory(saved);
        file = path;
        hasComments = opened.hadComments();
        source.set(opened);
        publish();
    }

    /** Opens work that never reached its file. */
    public void recover(SceneFile opened, Optional<Path> path) {
        open(opened, path);
        saved = Scene.SCHEMA.blank();
        publish();
    }

    /** Takes on what the file holds now as one more edit, so that Undo brings back what was here. */
    public void reload(Scene onDisk, boolean withComments) {
        saved = onDisk;
        hasComments = withComments;
        apply("Reload", before -> onDisk);
    }

    /** What the scene's paths are relative to, which is not the file's folder after Save as. */
    public Path meshFolder() {
        return source.get().meshes().folder();
    }

    public void markSaved(Scene written, Path path) {
        saved = written;
        file = Optional.of(path);
        hasComments = false;
        publish();
    }

    /** One undo step; an {@link EditException} leaves the scene as it was. */
    public void apply(String label, UnaryOperator<Scene> edit) {
        preview(edit);
        commit(label);
    }

    /** Shows an edit that a gesture has not finished yet. */
    public void preview(UnaryOperator<Scene> edit) {
        history.preview(edit);
        publish();
    }

    public void commit(String label) {
        history.commit(label);
        publish();
    }

    public void cancelPreview() {
        history.cancel();
        publish();
    }

    public void undo() {
        history.undo();
        publish();
    }

    public void redo() {
        history.redo();
        publish();
    }

    private void publish() {
        Scene now = history.scene();
        scene.set(now);
        dirty.set(!now.equals(saved));
        undoLabel.set(history.undoLabel());
        redoLabel.set(history.redoLabel());
        title.set(file.map(path -> String.valueOf(path.getFileName()))
                .or(() -> now.getIfSet(Scene.NAME))
                .orElse("Untitled"));
    }

    public Scene scene() {
        return history.scene();
    }

    Scene baseline() {
        return history.baseline();
    }

    public ReadOnlyObjectProperty<Scene> sceneProperty() {
        return scene.getReadOnlyProperty();
    }

    /** What was opened, before any edit. It changes only when another document takes this one's place. */
    public ReadOnlyObjectProperty<SceneFile> sourceProperty() {
        return source.getReadOnlyProperty();
    }

    public Optional<Path> file() {
        return file;
    }

    /** Whether saving over the file would drop comments from it. */
    public boolean hasComments() {
        return hasComments;
    }

    public ReadOnlyStringProperty titleProperty() {
        return title.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty dirtyProperty() {
        return dirty.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Optional<String>> undoLabelProperty() {
        return undoLabel.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Optional<String>> redoLabelProperty() {
        return redoLabel.getReadOnlyProperty();
    }
}
