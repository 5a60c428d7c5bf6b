package dev.sightline.ui.exchange;

import dev.sightline.io.Skipped;
import dev.sightline.io.importing.Import;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.model.Dialogs;
import dev.sightline.ui.model.FileCommands;
import dev.sightline.ui.model.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import javafx.scene.control.MenuItem;
import javafx.stage.Stage;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** The File menu's commands for other programs' files. */
public final class Exchange {
    private static final Dialogs.FileKind LEVELS = new Dialogs.FileKind("Levels", List.of("obj", "map"));

    private final FileCommands files;
    private final Dialogs dialogs;

    public Exchange(Stage owner, Workspace workspace, FileCommands files, Dialogs dialogs) {
        this.files = files;
        this.dialogs = dialogs;
    }

    public List<MenuItem> menuItems() {
        return List.of(Action.of(
                        "Import level…",
                        () -> dialogs.chooseFile("Import level", files.recent().latestFolder(), LEVELS)
                                .ifPresent(this::importFrom))
                .icon(MaterialDesignI.IMPORT)
                .menuItem());
    }

    /** Also for any file but a scene that is dropped on the window. */
    public void importFrom(Path level) {
        files.afterSettlingChanges(() -> files.destination(
                        "Save the imported scene as", Optional.of(SceneFile.folderOf(level)), SceneFile.stemOf(level))
                .ifPresent(file -> {
                    List<Skipped> skipped = new CopyOnWriteArrayList<>();
                    files.replace(
                            "Importing " + level.getFileName(),
                            "The level could not be imported",
                            progress -> {
                                skipped.addAll(Import.convert(level, file).skipped());
                                return SceneFile.open(file);
                            },
                            Optional.of(file),
                            () -> {
                                if (!skipped.isEmpty()) {
                                    dialogs.inform(
                                            "Some of the level was left out",
                                            skipped.stream()
                                                    .map(item -> item.item() + ": " + item.reason())
                                                    .collect(Collectors.joining("\n")));
                                }
                            });
                }));
    }
}
