package dev.sightline.ui.shell;

import dev.sightline.io.FileType;
import dev.sightline.ui.files.FileCommands;
import dev.sightline.ui.importexport.ImportExportCommands;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;

/** Opens a scene, replays a log or imports a level that is dropped on the window. */
public final class FileDrop {
    private final FileCommands files;
    private final ImportExportCommands importExport;

    public FileDrop(FileCommands files, ImportExportCommands importExport) {
        this.files = files;
        this.importExport = importExport;
    }

    public void installOn(Node root) {
        root.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        root.setOnDragDropped(event -> {
            List<Path> dropped =
                    event.getDragboard().getFiles().stream().map(File::toPath).toList();
            event.setDropCompleted(!dropped.isEmpty());
            // Deferred, because a dialog opened inside the drop handler would block the drag's source.
            Platform.runLater(() -> open(dropped));
        });
    }

    /** Unity scenes that are dropped together are one level. Of any other files, the first is opened. */
    public void open(List<Path> dropped) {
        if (dropped.size() > 1
                && dropped.stream().allMatch(file -> FileType.ofName(file).equals(Optional.of(FileType.UNITY_SCENE)))) {
            importExport.importTogether(dropped);
        } else {
            dropped.stream().findFirst().ifPresent(this::open);
        }
    }

    public void open(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        if (name.endsWith(".json")) {
            files.open(file);
        } else if (name.endsWith(".csv") || name.endsWith(".tsv")) {
            files.gameLogImporter().load(file);
        } else {
            importExport.importFrom(file);
        }
    }
}
