package dev.sightline.ui.model;

import dev.sightline.edit.EditHistory;
import dev.sightline.edit.EntityTemplate;
import dev.sightline.engine.RecordedTicks;
import dev.sightline.io.scene.MeshCache;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;

/** Edits the open scene, and shows the state of its {@link DocumentSession} as properties that outlive the session. */
public final class Document {
    private final ReadOnlyObjectWrapper<Scene> scene = new ReadOnlyObjectWrapper<>();

    private final ReadOnlyStringWrapper title = new ReadOnlyStringWrapper("");
    private final ReadOnlyBooleanWrapper dirty = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<Optional<String>> undoLabel = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<String>> redoLabel = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<MeshCache> meshes = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Optional<Path>> file = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyBooleanWrapper live = new ReadOnlyBooleanWrapper();
    private final List<Runnable> replacementListeners = new ArrayList<>();
    private final List<Consumer<Scene>> reloadListeners = new ArrayList<>();
    private DocumentSession session = new DocumentSession(blank(), Optional.empty(), Optional.empty());

    private boolean changedByGame;

    public Document() {
        publish();
    }

    public static SceneFile blank() {
        return new SceneFile(
                Level.of(EntityTemplate.emptyScene(), Map.of()),
                Optional.empty(),
                MeshCache.empty(Path.of("").toAbsolutePath()),
                false);
    }

    /** Replaces the document. A new scene has no file. */
    public void open(SceneFile opened, Optional<Path> path) {
        open(opened, path, Optional.empty());
    }

    /** Replaces the document. A sample has a name instead of a file. */
    public void open(SceneFile opened, Optional<Path> path, Optional<String> sample) {
        replace(new DocumentSession(opened, path, sample));
    }

    /** Replaces the document with a recording that a game is still adding to, and whose edits the history handles. */
    public void openLive(SceneFile first, EditHistory history, Supplier<RecordedTicks> recorded) {
        DocumentSession next = new DocumentSession(first, Optional.empty(), Optional.empty());
        next.history = history;
        next.saved = Scene.SCHEMA.blank();
        next.live = true;
        next.recorded = Optional.of(recorded);
        replace(next);
    }

    /** Shows the frames that the live history has been given. */
    public void showRecorded(MeshCache recordedMeshes) {
        session.meshes = recordedMeshes;
        changedByGame = true;
        publish();
        changedByGame = false;
    }

    /** Makes a live recording an ordinary document. */
    public void endLive(EditHistory history) {
        session.history = history;
        session.live = false;
        session.recordedScene = Optional.of(history.scene());
        publish();
    }

    /** Whether a game is adding to the scene, and so owns everything in it but its sensors' settings. */
    public boolean isLive() {
        return session.live;
    }

    public ReadOnlyBooleanProperty liveProperty() {
        return live.getReadOnlyProperty();
    }

    /** Tells a listener of the scene that the change is a game's frames, which come many times a second, and no edit. */
    public boolean isChangedByGame() {
        return changedByGame;
    }

    private void replace(DocumentSession next) {
        session.open = false;
        session = next;
        replacementListeners.forEach(Runnable::run);
        publish();
    }

    /** Opens work that never reached its file. */
    public void recover(SceneFile opened, Optional<Path> path) {
        open(opened, path);
        session.saved = Scene.SCHEMA.blank();
        publish();
    }

    /** Applies what the file holds now as one more edit, so that Undo brings back the scene from before. */
    public void reload(SceneFile reopened) {
        Scene onDisk = reopened.level().scene();
        session.saved = onDisk;
        session.meshes = reopened.meshes();
        session.hasComments = reopened.hadComments();
        reloadListeners.forEach(listener -> listener.accept(onDisk));
        apply("Reload", before -> onDisk);
    }

    /** Returns the folder that the scene's paths are relative to. After Save as, it is not the file's folder. */
    public Path meshFolder() {
        return session.meshes.folder();
    }

    public void markSaved(Scene written, Path path) {
        session.saved = written;
        session.file = Optional.of(path);
        session.hasComments = false;
        publish();
    }

    /** Makes an edit as one undo step. An {@link EditException} leaves the scene as it was. */
    public void apply(String label, UnaryOperator<Scene> edit) {
        preview(edit);
        commit(label);
    }

    /** Shows an edit that a gesture has not finished yet. */
    public void preview(UnaryOperator<Scene> edit) {
        session.history.preview(edit);
        publish();
    }

    public void commit(String label) {
        session.history.commit(label);
        publish();
    }

    public void cancelPreview() {
        session.history.cancel();
        publish();
    }

    public void undo() {
        session.history.undo();
        publish();
    }

    public void redo() {
        session.history.redo();
        publish();
    }

    private void publish() {
        Scene now = session.history.scene();
        if (!session.live && session.recordedScene.filter(now::equals).isEmpty()) {
            session.recordedScene = Optional.empty();
            session.recorded = Optional.empty();
        }
        scene.set(now);
        live.set(session.live);
        dirty.set(!now.equals(session.saved));
        meshes.set(session.meshes);
        file.set(session.file);
        undoLabel.set(session.history.undoLabel());
        redoLabel.set(session.history.redoLabel());
        title.set(session.file
                .map(path -> String.valueOf(path.getFileName()))
                .or(() -> now.getIfSet(Scene.NAME))
                .orElse("Untitled"));
    }

    public Scene scene() {
        return session.history.scene();
    }

    Scene baseline() {
        return session.history.baseline();
    }

    public ReadOnlyObjectProperty<Scene> sceneProperty() {
        return scene.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<MeshCache> meshesProperty() {
        return meshes.getReadOnlyProperty();
    }

    public DocumentSession session() {
        return session;
    }

    /**
     * Calls the listener whenever another scene takes this one's place, before the properties change. A view that draws
     * from snapshots should use {@link Workspace#onFirstSnapshot} instead.
     */
    public void onReplaced(Runnable listener) {
        replacementListeners.add(listener);
    }

    /** Calls the listener with what the file holds, just before a reload makes that the scene. */
    public void onReload(Consumer<Scene> listener) {
        reloadListeners.add(listener);
    }

    public Optional<Path> file() {
        return session.file;
    }

    public ReadOnlyObjectProperty<Optional<Path>> fileProperty() {
        return file.getReadOnlyProperty();
    }

    /** Whether saving over the file would drop comments from it. */
    public boolean hasComments() {
        return session.hasComments;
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
