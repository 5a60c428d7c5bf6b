package dev.sightline.ui.files;

import dev.sightline.io.FileStamp;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.scene.MeshCache;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Scene;
import dev.sightline.ui.controls.Dialogs;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.DocumentSession;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.tasks.FileTasks;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Asks where things go, and writes the scene there without overwriting anything unasked. */
final class SaveWorkflow {
    static final Dialogs.FileKind SCENES = new Dialogs.FileKind("Sightline scenes", List.of("json"));

    private final Document document;
    private final Dialogs dialogs;
    private final FileTasks tasks;
    private final OutputWorkflow outputs;
    private final RecentFiles recent;
    private final Supplier<FileWatch> currentWatch;

    SaveWorkflow(
            Workspace workspace,
            Dialogs dialogs,
            FileTasks tasks,
            OutputWorkflow outputs,
            RecentFiles recent,
            Supplier<FileWatch> currentWatch) {

        this.dialogs = dialogs;
        this.tasks = tasks;
        this.outputs = outputs;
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

    Optional<Path> chooseOutput(String title, String extension, String kindLabel) {
        return outputs.choose(title, folder(), stem(), extension, kindLabel);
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
        return outputs.choose(title, folder, stem, SceneFile.EXTENSION, SCENES.label());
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
        OutputWorkflow.Inputs inputs = outputs.inputs();
        tasks.write(
                "Saving " + file.getFileName(),
                "The scene was not saved",
                progress -> {
                    OutputFile declared = inputs.guard().output(file, FileType.SCENE);
                    if (!overwriteChanges && watch.isChanged(file)) {
                        return Optional.<OutputFile>empty();
                    }
                    // Only what the editor itself has read or written is replaced without a backup.
                    OutputFile output =
                            overwriteChanges || watch.stampOf(file).isEmpty() ? declared.withBackup() : declared;
                    MeshCache meshes = loaded.withMeshesFor(scene, file);
                    SceneFile.save(session.source().level().updated(scene, meshes.loaded()), meshes.folder(), output);
                    watch.expect(file, FileStamp.of(file));
                    return Optional.of(output);
                },
                written -> {
                    if (written.isPresent()) {
                        recent.add(file);
                        outputs.announce(
                                "Saved " + file.getFileName(),
                                written.get().backup().stream().toList());
                        if (session.isOpen()) {
                            document.markSaved(scene, file);
                            then.run();
                        }
                    } else if (!session.isOpen()) {
                        dialogs.showError("The scene was not saved", file.getFileName() + " has changed on disk.");
                    } else if (dialogs.confirm(
                            file.getFileName() + " has changed on disk",
                            "Overwriting replaces those changes with your version, and keeps them in a backup beside it. To leave the file as it is, cancel and use Save as.",
                            "Overwrite")) {
                        write(file, true, then);
                    }
                });
    }
}
