package dev.sightline.ui.files;

import dev.sightline.io.FileStamp;
import dev.sightline.io.scene.MeshCache;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Scene;
import dev.sightline.ui.controls.Dialogs;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.DocumentSession;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.tasks.FileTasks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.image.Image;

/** Asks where things go, and writes the scene there without overwriting anything unasked. */
final class SaveWorkflow {
    static final Dialogs.FileKind SCENES = new Dialogs.FileKind("Sightline scenes", List.of("json"));
    private static final Dialogs.FileKind IMAGES = new Dialogs.FileKind("Pictures", List.of("png"));

    private final Workspace workspace;
    private final Document document;
    private final Dialogs dialogs;
    private final FileTasks tasks;
    private final RecentFiles recent;
    private final Supplier<FileWatch> currentWatch;

    SaveWorkflow(
            Workspace workspace,
            Dialogs dialogs,
            FileTasks tasks,
            RecentFiles recent,
            Supplier<FileWatch> currentWatch) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.tasks = tasks;
        this.recent = recent;
        this.currentWatch = currentWatch;
        document = workspace.document();
    }

    void save(Runnable then) {
        document.file().ifPresentOrElse(file -> write(file, then), () -> saveAs(then));
    }

    void saveAs(Runnable then) {
        destination("Save scene as", folder(), stem()).ifPresent(file -> write(file, then));
    }

    void saveImage(Image image) {
        dialogs.chooseDestination("Save picture as", folder(), stem() + ".png", IMAGES)
                .flatMap(typed -> withExtension(typed, ".png"))
                .ifPresent(file -> tasks.write(
                        "Saving " + file.getFileName(),
                        "The picture was not saved",
                        progress -> {
                            PngFile.write(image, file);
                            return file;
                        },
                        saved -> workspace.noticeProperty().set("Saved " + saved.getFileName())));
    }

    private Optional<Path> folder() {
        return document.file().map(SceneFile::folderOf).or(recent::latestFolder);
    }

    private String stem() {
        return document.file()
                .map(SceneFile::stemOf)
                .orElse(document.titleProperty().get().replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", ""));
    }

    Optional<Path> destination(String title, Optional<Path> folder, String stem) {
        return dialogs.chooseDestination(title, folder, stem + SceneFile.EXTENSION, SCENES)
                .flatMap(typed -> typed.toString().endsWith(".json") && Files.exists(typed)
                        ? Optional.of(typed)
                        : withExtension(typed, SceneFile.EXTENSION));
    }

    /** The chooser asks before replacing only the name that was typed, not the one with the extension added. */
    private Optional<Path> withExtension(Path typed, String extension) {
        String name = String.valueOf(typed.getFileName());
        if (name.toLowerCase(Locale.ROOT).endsWith(extension)) {
            return Optional.of(typed);
        }
        return Optional.of(typed.resolveSibling(name.replaceFirst("\\.json$", "") + extension))
                .filter(full -> !Files.exists(full)
                        || dialogs.confirm(
                                "Replace " + full.getFileName() + "?",
                                "A file of that name exists already.",
                                "Replace"));
    }

    private void write(Path file, Runnable then) {
        if (!document.hasComments()
                || dialogs.confirm(
                        "Saving drops the comments",
                        "The file has comments, which Sightline does not keep. A key that begins with \"x-\" keeps a note.",
                        "Save without comments")) {
            write(file, false, then);
        }
    }

    private void write(Path file, boolean overwriteChanges, Runnable then) {
        Scene scene = document.scene();
        DocumentSession session = document.session();
        MeshCache loaded = session.meshes();
        FileWatch watch = currentWatch.get();
        tasks.write(
                "Saving " + file.getFileName(),
                "The scene was not saved",
                progress -> {
                    if (!overwriteChanges && watch.isChanged(file)) {
                        return false;
                    }
                    MeshCache meshes = loaded.withMeshesFor(scene, file);
                    SceneFile.save(session.source().level().updated(scene, meshes.loaded()), meshes.folder(), file);
                    watch.expect(file, FileStamp.of(file));
                    return true;
                },
                written -> {
                    if (written) {
                        recent.add(file);
                        workspace.noticeProperty().set("Saved " + file.getFileName());
                    }
                    if (written && session.isOpen()) {
                        document.markSaved(scene, file);
                        then.run();
                    } else if (!written && !session.isOpen()) {
                        dialogs.showError("The scene was not saved", file.getFileName() + " has changed on disk.");
                    } else if (!written
                            && dialogs.confirm(
                                    file.getFileName() + " has changed on disk",
                                    "Saving replaces those changes with your version. To keep both, cancel and use Save as.",
                                    "Overwrite")) {
                        write(file, true, then);
                    }
                });
    }
}
