package dev.sightline.ui.model;

import dev.sightline.edit.EditHistory;
import dev.sightline.edit.UndoHistory;
import dev.sightline.engine.RecordedTicks;
import dev.sightline.io.scene.MeshCache;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Scene;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Everything that belongs to one opened scene. Opening another scene replaces the whole session, so nothing of the old one
 * can reach the new. Work that finishes later keeps the session in which it began, and asks {@link #isOpen} before it edits.
 */
public final class DocumentSession {
    final SceneFile source;
    EditHistory history;
    MeshCache meshes;
    Scene saved;
    Optional<Path> file;
    boolean hasComments;
    Optional<InputRecorder.Recording> recording = Optional.empty();
    boolean open = true;

    /** Whether a game is still adding to the scene. */
    boolean live;

    /** Lets the engine extend its run. It outlasts the link, until the recording is first edited. */
    Optional<Supplier<RecordedTicks>> recorded = Optional.empty();

    /** The scene as it was when the link ended. */
    Optional<Scene> recordedScene = Optional.empty();

    private final Set<Path> logs = new LinkedHashSet<>();

    private final Optional<String> sample;

    DocumentSession(SceneFile source, Optional<Path> file, Optional<String> sample) {
        this.sample = sample;
        this.source = source;
        this.file = file;
        saved = source.level().scene();
        history = new UndoHistory(saved);
        meshes = source.meshes();
        hasComments = source.hadComments();
    }

    /** Returns the scene as it was opened, before any edit. */
    public SceneFile source() {
        return source;
    }

    /** Returns the name of the sample that was opened, if it was one. */
    public Optional<String> sample() {
        return sample;
    }

    /** Returns the meshes as they were read when the scene was opened or last reloaded. */
    public MeshCache meshes() {
        return meshes;
    }

    /** Returns the game logs that have been read for this scene. */
    public List<Path> logs() {
        return List.copyOf(logs);
    }

    public void addLog(Path log) {
        logs.add(log);
    }

    public boolean isOpen() {
        return open;
    }
}
