package dev.sightline.ui.compare;

import dev.sightline.io.FileException;
import dev.sightline.io.scene.MeshCache;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Scene;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.controls.Dialogs;
import dev.sightline.ui.files.FileCommands;
import dev.sightline.ui.model.ComparisonState;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.PinnedScene;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The commands that pin and unpin the baseline, and that flip the viewport to it. */
public final class PinCommands {
    private static final Dialogs.FileKind SCENES = new Dialogs.FileKind("Sightline scenes", List.of("json"));

    public final Action pin;
    public final Action chooseFile;
    public final Action unpin;
    public final Action flip;

    private final Workspace workspace;
    private final ComparisonState state;
    private final FileCommands files;
    private final Dialogs dialogs;
    private final Runnable showPane;

    /** {@code showPane} opens the Compare pane. */
    public PinCommands(Workspace workspace, FileCommands files, Dialogs dialogs, Runnable showPane) {
        this.workspace = workspace;
        this.files = files;
        this.dialogs = dialogs;
        this.showPane = showPane;
        state = workspace.comparison();
        ObservableValue<Boolean> nothingPinned = state.pinnedProperty().map(Optional::isEmpty);
        pin = Action.of("Pin this scene as the baseline", this::pinOpenScene).icon(MaterialDesignP.PIN);
        chooseFile = Action.of("Compare with a file…", this::chooseFile).icon(MaterialDesignF.FILE_COMPARE);
        unpin = Action.of("Unpin the baseline", state::unpin)
                .icon(MaterialDesignP.PIN_OFF_OUTLINE)
                .disabledWhen(nothingPinned);
        flip = Action.of("Flip to the baseline and back", this::flip)
                .icon(MaterialDesignS.SWAP_HORIZONTAL)
                .key(KeyCode.V);
    }

    private void flip() {
        if (state.pinned().isPresent()) {
            state.flip();
        } else {
            showPane.run();
            workspace.noticeProperty().set("There is no baseline to flip to. Pin one first.");
        }
    }

    private void pinOpenScene() {
        Document document = workspace.document();
        Scene scene = document.scene();
        Level drawn = workspace.snapshot().level();
        MeshCache meshes = document.session().meshes();
        String name = "As at " + LocalTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.MINUTES);
        files.tasks()
                .read(
                        "Pinning the baseline",
                        "The scene could not be pinned",
                        progress -> new PinnedScene(name, derived(drawn, scene, meshes, name), Optional.empty()),
                        this::show);
    }

    private void chooseFile() {
        Optional<Path> folder =
                workspace.document().file().map(SceneFile::folderOf).or(files.recent()::latestFolder);
        dialogs.chooseFile("Choose the baseline", folder, SCENES).ifPresent(this::pinFile);
    }

    private void pinFile(Path file) {
        Level drawn = workspace.snapshot().level();
        MeshCache meshes = workspace.document().session().meshes();
        String name = SceneFile.stemOf(file);
        files.tasks()
                .read(
                        "Opening " + file.getFileName(),
                        "The baseline could not be opened",
                        progress -> {
                            SceneFile opened = SceneFile.open(file);
                            // Only in the same folder does a path name the same mesh.
                            return opened.meshes().folder().equals(meshes.folder())
                                    ? derived(drawn, opened.level().scene(), meshes, name)
                                    : opened;
                        },
                        opened -> show(new PinnedScene(name, opened, Optional.of(file))));
    }

    /**
     * Places a scene by updating the level that is on screen, which may be an edit behind. The two then share their
     * bodies, so that a flip need not build the scenery again.
     */
    private static SceneFile derived(Level drawn, Scene scene, MeshCache meshes, String name) throws FileException {
        MeshCache loaded = meshes.withMeshesFor(scene, name);
        Level level = drawn.updated(scene, loaded.loaded());
        return new SceneFile(level, GridTimeline.of(level), loaded, false);
    }

    private void show(PinnedScene scene) {
        state.pin(scene);
        showPane.run();
    }
}
