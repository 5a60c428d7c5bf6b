package dev.sightline.ui.model;

import dev.sightline.analysis.encounter.EncounterRequest;
import dev.sightline.engine.Engine;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.engine.SnapshotRequest;
import dev.sightline.engine.TimelineRequest;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Scene;
import dev.sightline.task.Failure;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;

/**
 * Holds the pinned scene, what it is compared on, and whether the viewport is flipped to it. The pinned scene has an
 * engine of its own, and its snapshots never become the workspace's. So no panel, tool or file sees anything but the
 * document, and any edit flips the viewport back.
 */
public final class ComparisonState {
    private final Workspace workspace;
    private final ReadOnlyObjectWrapper<Optional<PinnedScene>> pinned = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ObjectProperty<EncounterRequest> request = new SimpleObjectProperty<>(EncounterRequest.FROM_SCENE);
    private final ReadOnlyBooleanWrapper flipped = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<Optional<EngineSnapshot>> snapshot =
            new ReadOnlyObjectWrapper<>(Optional.empty());
    private Optional<Engine> engine = Optional.empty();

    ComparisonState(Workspace workspace) {
        this.workspace = workspace;
        Document document = workspace.document();
        document.sceneProperty().addListener((property, before, now) -> {
            if (flipped.get() && !document.isChangedByGame()) {
                flipBack();
                workspace.noticeProperty().set("The edit was made in your scene, so the viewport flipped back.");
            }
        });
        document.onReplaced(() -> {
            flipBack();
            // The property still has the old scene's file. Importing a level again opens the same file anew.
            if (document.file().isEmpty()
                    || !document.file().equals(document.fileProperty().get())) {
                pinned().ifPresent(scene -> workspace
                        .noticeProperty()
                        .set("The baseline “" + scene.name() + "” was unpinned, because another scene was opened."));
                unpin();
                request.set(EncounterRequest.FROM_SCENE);
            }
        });
        workspace.snapshotProperty().addListener((property, before, now) -> {
            if (!now.request().equals(before.request())) {
                requestSnapshot();
            }
        });
    }

    public Optional<PinnedScene> pinned() {
        return pinned.get();
    }

    public ReadOnlyObjectProperty<Optional<PinnedScene>> pinnedProperty() {
        return pinned.getReadOnlyProperty();
    }

    /** The designer's choice of target, goal and ticks, for the comparison and for a report. */
    public ObjectProperty<EncounterRequest> requestProperty() {
        return request;
    }

    public void pin(PinnedScene scene) {
        flipBack();
        close();
        pinned.set(Optional.of(scene));
    }

    public void rename(String name) {
        pinned.set(pinned().map(scene -> scene.named(name)));
    }

    public void unpin() {
        flipBack();
        close();
        pinned.set(Optional.empty());
    }

    /** Whether the designer has asked to see the pinned scene. Its snapshot may still be on its way. */
    public ReadOnlyBooleanProperty flippedProperty() {
        return flipped.getReadOnlyProperty();
    }

    /** The pinned scene's snapshot, for as long as the viewport shows it. */
    public ReadOnlyObjectProperty<Optional<EngineSnapshot>> snapshotProperty() {
        return snapshot.getReadOnlyProperty();
    }

    /** Shows the pinned scene in the viewport, or the document again. */
    public void flip() {
        if (flipped.get()) {
            flipBack();
        } else if (pinned().isPresent()) {
            flipped.set(true);
            requestSnapshot();
        }
    }

    public void flipBack() {
        flipped.set(false);
        snapshot.set(Optional.empty());
    }

    /** Whether the viewport has all that it will get of the pinned scene. */
    boolean isSettled() {
        return !flipped.get()
                || snapshot.get()
                        .filter(shown -> shown.isFinal() && shown.request().equals(snapshotRequest()))
                        .isPresent();
    }

    private SnapshotRequest snapshotRequest() {
        SceneFile source = pinned().orElseThrow().source();
        Scene scene = source.level().scene();
        EngineSnapshot own = workspace.snapshot();
        return new SnapshotRequest(
                source,
                source.meshes(),
                scene,
                TimelineRequest.at(own.frame().tick(), scene),
                own.request().selection(),
                own.request().gizmos(),
                own.request().path());
    }

    private void requestSnapshot() {
        if (flipped.get()) {
            engine = engine.or(() -> Optional.of(new Engine(
                    built -> Platform.runLater(() -> show(built)), failure -> Platform.runLater(() -> fail(failure)))));
            engine.orElseThrow().submit(snapshotRequest());
        }
    }

    private void show(EngineSnapshot built) {
        if (flipped.get()
                && built.request().source().equals(pinned().orElseThrow().source())) {
            snapshot.set(Optional.of(built));
        }
    }

    private void fail(Failure failure) {
        flipBack();
        workspace.noticeProperty().set("The baseline could not be shown. " + failure.message());
    }

    void close() {
        engine.ifPresent(Engine::close);
        engine = Optional.empty();
    }
}
