package dev.sightline.ui.shell;

import dev.sightline.ui.files.FileCommands;
import dev.sightline.ui.importexport.ImportExportCommands;
import java.io.File;
import java.nio.file.Path;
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
            Optional<Path> file =
                    event.getDragboard().getFiles().stream().findFirst().map(File::toPath);
            event.setDropCompleted(file.isPresent());
            // Deferred, because a dialog opened inside the drop handler would block the drag's source.
            file.ifPresent(dropped -> Platform.runLater(() -> open(dropped)));
        });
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
