package dev.sightline.ui.importexport;

import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.importing.ImportTarget;
import dev.sightline.io.importing.LevelFormats;
import dev.sightline.io.level.ImportableLevel;
import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.merge.MergeConflict;
import dev.sightline.io.merge.SceneMerge;
import dev.sightline.io.scene.MappingFile;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.io.unity.ProjectPaths;
import dev.sightline.io.unity.importing.UnityLevel;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.ImportSource;
import dev.sightline.task.Progress;
import dev.sightline.ui.controls.Dialogs;
import dev.sightline.ui.files.FileCommands;
import dev.sightline.ui.files.OutputWorkflow;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.DocumentSession;
import dev.sightline.ui.model.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import javafx.stage.Stage;

/**
 * Imports a level as a new scene, or again into the open one. A failure at any step leaves the open scene as it was.
 */
record ImportWorkflow(Stage owner, Workspace workspace, FileCommands files, Dialogs dialogs) {
    static final Dialogs.FileKind LEVEL_FILES =
            new Dialogs.FileKind("Levels (Unity, FBX, glTF, OBJ, Moving AI)", LevelFormats.EXTENSIONS);

    private static final String FAILURE = "The level could not be imported";

    private record LoadedLevel(ImportableLevel level, MappingChoices choices) {}

    private interface MappingSource {
        ImportMapping get() throws FileException;
    }

    private void read(Path file, ImportTarget target, MappingSource source, Consumer<LoadedLevel> onLoaded) {
        files.tasks()
                .read(
                        "Reading " + file.getFileName(),
                        FAILURE,
                        progress -> {
                            ImportMapping mapping = source.get();
                            ImportableLevel level = readWithScenes(file, target.projectFor(file), mapping, progress);
                            return new LoadedLevel(level, new MappingChoices(level.scripts(), mapping));
                        },
                        onLoaded);
    }

    /** If another scene is at fault, the dialog still opens. Its preview then tells why, and the scene can be unticked. */
    private static ImportableLevel readWithScenes(
            Path file, Optional<Path> project, ImportMapping mapping, Progress progress) throws FileException {
        try {
            return LevelFormats.read(file, project, mapping.get(ImportMapping.SCENES), progress);
        } catch (FileException unreadable) {
            if (mapping.get(ImportMapping.SCENES).isEmpty()) {
                throw unreadable;
            }
            return LevelFormats.read(file, project, progress);
        }
    }

    /** Other scenes bring their own scripts, so choosing them closes the dialog and calls {@code reopen}. */
    private ImportDialog createDialog(LoadedLevel loaded, String action, Consumer<ImportMapping> reopen) {
        ImportDialog dialog =
                new ImportDialog(owner, workspace.view().palette(), loaded.level(), loaded.choices(), action);
        dialog.frame()
                .addButton(
                        "Save mapping…",
                        () -> saveMapping(loaded.level(), loaded.choices().confirmed()));
        dialog.offerOtherScenes(scenes -> {
            ImportMapping others = loaded.choices().confirmed().without(ImportMapping.SCENES);
            dialog.frame().close();
            reopen.accept(SceneBuilder.withUnlessDefault(others, ImportMapping.SCENES, scenes));
        });
        return dialog;
    }

    private void saveMapping(ImportableLevel level, ImportMapping mapping) {
        files.outputs()
                .choose(
                        "Save the mapping, for the command line’s --map",
                        Optional.of(SceneFile.folderOf(level.path())),
                        SceneFile.stemOf(level.path()) + ".mapping",
                        ".json",
                        "Mappings")
                .ifPresent(file -> files.outputs()
                        .save(
                                file,
                                FileType.MAPPING,
                                level.files(),
                                "The mapping was not saved",
                                output -> MappingFile.write(mapping, output)));
    }

    /** Imports the first file. If it is a Unity scene, so are any others, and they become parts of the level. */
    void importAsNewScene(List<Path> parts) {
        Path file = parts.get(0);
        importAsNewScene(
                file,
                () -> SceneBuilder.withUnlessDefault(
                        ImportMapping.SCHEMA.blank(),
                        ImportMapping.SCENES,
                        ProjectPaths.pathsOfOtherScenes(file, Optional.empty(), parts)));
    }

    private void importAsNewScene(Path file, MappingSource source) {
        read(file, new ImportTarget(target().file(), target().folder(), Optional.empty()), source, loaded -> {
            if (loaded.level().usesMapping()) {
                ImportDialog dialog = createDialog(loaded, "Import…", mapping -> importAsNewScene(file, () -> mapping));
                dialog.offerRecentring();
                dialog.show(mapping -> saveAndOpen(loaded.level(), mapping));
            } else {
                saveAndOpen(loaded.level(), loaded.choices().confirmed());
            }
        });
    }

    private void saveAndOpen(ImportableLevel level, ImportMapping mapping) {
        // Unity would import the meshes of a scene that is saved among its assets.
        Path folder =
                level instanceof UnityLevel unity ? unity.scene().project().root() : SceneFile.folderOf(level.path());
        files.confirmUnsavedChanges(() -> files.destination(
                        "Save the imported scene as", Optional.of(folder), SceneFile.stemOf(level.path()))
                .ifPresent(file -> saveAndOpen(level, mapping, file)));
    }

    private void saveAndOpen(ImportableLevel level, ImportMapping mapping, Path file) {
        OutputWorkflow.Inputs inputs = files.outputs().inputs();
        List<Path> backups = new CopyOnWriteArrayList<>();
        files.replace(
                "Importing " + level.path().getFileName(),
                FAILURE,
                progress -> {
                    ImportableLevel prepared = level.preparedFor(mapping, progress.stage(0, 0));
                    OutputFile output = inputs.guard().protect(prepared.files()).output(file, FileType.SCENE);
                    ImportResult imported = ImportResult.of(prepared, mapping, ImportTarget.fresh(file));
                    imported.save(imported.scene(), output, progress).ifPresent(backups::add);
                    return SceneFile.open(file);
                },
                Optional.of(file),
                () -> files.outputs().announce("Imported " + level.path().getFileName(), backups));
    }

    /** The open scene as the target of an import. */
    ImportTarget target() {
        Document document = workspace.document();
        Path folder = document.meshFolder();
        return new ImportTarget(
                document.file().orElse(folder.resolve("level" + SceneFile.EXTENSION)),
                folder,
                Optional.of(document.scene()));
    }

    /** Finds the level file that the open scene was imported from. If it has moved, the user is asked for it. */
    Optional<Path> findLevel() {
        return target().previousPath(ImportSource.FILE)
                .filter(Files::exists)
                .or(() -> chooseLevel("The level has moved. Where is it now?"));
    }

    private Optional<Path> chooseLevel(String title) {
        return dialogs.chooseFile(title, Optional.of(target().folder()), LEVEL_FILES);
    }

    void reimport(Path file) {
        reimport(file, target()::previousMapping);
    }

    private void reimport(Path file, MappingSource source) {
        DocumentSession session = workspace.document().session();
        read(file, target(), source, loaded -> {
            ImportDialog dialog = createDialog(loaded, "Update scene", mapping -> reimport(file, () -> mapping));
            dialog.frame()
                    .addButton(
                            "Another file…",
                            () -> chooseLevel("Import again from").ifPresent(other -> {
                                dialog.frame().close();
                                reimport(other);
                            }));
            dialog.show(mapping -> merge(session, loaded.level(), mapping, Optional.empty()));
        });
    }

    /**
     * Imports the level again and merges it into the open scene as one undo step. It first asks the user to resolve any
     * conflicts, unless {@code theirs} already lists those for which the game's value wins.
     */
    void merge(
            DocumentSession session,
            ImportableLevel level,
            ImportMapping mapping,
            Optional<Set<MergeConflict>> theirs) {
        ImportTarget target = target();
        if (!session.isOpen()) {
            return;
        }
        files.tasks()
                .read(
                        "Importing " + level.path().getFileName(),
                        FAILURE,
                        progress -> {
                            ImportResult imported =
                                    ImportResult.of(level.preparedFor(mapping, progress.stage(0, 0)), mapping, target);
                            SceneMerge result = imported.merge(theirs.orElse(Set.of())::contains);
                            imported.saveMeshes(progress);
                            return result;
                        },
                        merged -> {
                            if (!target.previous()
                                    .equals(Optional.of(workspace.document().scene()))) {
                                // The scene changed while the import ran, so merge again.
                                merge(session, level, mapping, theirs);
                            } else if (theirs.isEmpty() && !merged.conflicts().isEmpty()) {
                                MergeConflictDialog.show(
                                        owner,
                                        merged.conflicts(),
                                        chosen -> merge(session, level, mapping, Optional.of(chosen)));
                            } else if (workspace.tryEdit("Import again", scene -> merged.scene())) {
                                workspace
                                        .noticeProperty()
                                        .set("Imported " + level.path().getFileName() + " again: " + merged.summary()
                                                + ".");
                            }
                        });
    }
}
