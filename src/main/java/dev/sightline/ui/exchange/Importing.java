package dev.sightline.ui.exchange;

import dev.sightline.io.importing.Import;
import dev.sightline.io.importing.ImportTarget;
import dev.sightline.io.importing.LevelFile;
import dev.sightline.io.importing.UnityLevel;
import dev.sightline.io.merge.Clash;
import dev.sightline.io.merge.Reimport;
import dev.sightline.io.scene.MappingFile;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Source;
import dev.sightline.scene.SourceMapping;
import dev.sightline.ui.model.Dialogs;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.FileCommands;
import dev.sightline.ui.model.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.stage.Stage;

/**
 * Imports a level as a new scene, or again into the open one. A failure at any step leaves the open scene as it was.
 */
record Importing(Stage owner, Workspace workspace, FileCommands files, Dialogs dialogs) {
    static final Dialogs.FileKind LEVELS =
            new Dialogs.FileKind("Levels (Unity, glTF, OBJ, Moving AI)", LevelFile.EXTENSIONS);
    private static final Dialogs.FileKind MAPPINGS = new Dialogs.FileKind("Mappings", List.of("json"));
    private static final String FAILURE = "The level could not be imported";

    private record Read(LevelFile level, MappingChoices choices) {}

    private void read(Path file, ImportTarget target, Consumer<Read> then) {
        files.jobs()
                .read(
                        "Reading " + file.getFileName(),
                        FAILURE,
                        progress -> {
                            LevelFile level = LevelFile.read(file, target.projectFor(file), progress);
                            return new Read(level, new MappingChoices(level.scripts(), target.earlierMapping()));
                        },
                        then);
    }

    private ImportDialog dialog(Read read, String action) {
        ImportDialog dialog = new ImportDialog(owner, workspace.view().palette(), read.level(), read.choices(), action);
        dialog.frame()
                .addButton(
                        "Save mapping…",
                        () -> dialogs.chooseDestination(
                                        "Save the mapping, for the command line’s --map",
                                        Optional.of(
                                                SceneFile.folderOf(read.level().path())),
                                        SceneFile.stemOf(read.level().path()) + ".mapping.json",
                                        MAPPINGS)
                                .ifPresent(file -> {
                                    SourceMapping mapping = read.choices().confirmed();
                                    files.jobs()
                                            .write(
                                                    "Saving " + file.getFileName(),
                                                    "The mapping was not saved",
                                                    progress -> {
                                                        MappingFile.write(mapping, file);
                                                        return file;
                                                    },
                                                    saved -> workspace
                                                            .noticeProperty()
                                                            .set("Saved " + saved.getFileName()));
                                }));
        return dialog;
    }

    void fresh(Path file) {
        read(file, new ImportTarget(target().file(), target().folder(), Optional.empty()), read -> {
            if (read.level().hasChoices()) {
                dialog(read, "Import…").show(mapping -> saveAndOpen(read.level(), mapping));
            } else {
                saveAndOpen(read.level(), read.choices().confirmed());
            }
        });
    }

    private void saveAndOpen(LevelFile level, SourceMapping mapping) {
        // Unity would import the meshes of a scene that is saved among its assets.
        Path folder =
                level instanceof UnityLevel unity ? unity.scene().project().root() : SceneFile.folderOf(level.path());
        files.afterSettlingChanges(() -> files.destination(
                        "Save the imported scene as", Optional.of(folder), SceneFile.stemOf(level.path()))
                .ifPresent(file -> files.replace(
                        "Importing " + level.path().getFileName(),
                        FAILURE,
                        progress -> {
                            Import made = Import.of(level, mapping, ImportTarget.fresh(file));
                            made.save(made.scene(), progress);
                            return SceneFile.open(file);
                        },
                        Optional.of(file),
                        () -> workspace
                                .noticeProperty()
                                .set("Imported " + level.path().getFileName()))));
    }

    /** The open scene as the target of an import. */
    ImportTarget target() {
        Document document = workspace.document();
        Path folder = document.sourceProperty().get().meshes().folder();
        return new ImportTarget(
                document.file().orElse(folder.resolve("level" + SceneFile.EXTENSION)),
                folder,
                Optional.of(document.scene()));
    }

    /** Finds the level file that the open scene was imported from. If it has moved, the user is asked for it. */
    Optional<Path> findLevel() {
        return target().earlierPath(Source.FILE)
                .filter(Files::exists)
                .or(() -> chooseLevel("The level has moved. Where is it now?"));
    }

    private Optional<Path> chooseLevel(String title) {
        return dialogs.chooseFile(title, Optional.of(target().folder()), LEVELS);
    }

    void again(Path file) {
        SceneFile opened = workspace.document().sourceProperty().get();
        read(file, target(), read -> {
            ImportDialog dialog = dialog(read, "Update scene");
            dialog.frame()
                    .addButton(
                            "Another file…",
                            () -> chooseLevel("Import again from").ifPresent(other -> {
                                dialog.frame().close();
                                again(other);
                            }));
            dialog.show(mapping -> merge(opened, read.level(), mapping, Optional.empty()));
        });
    }

    /**
     * Imports the level again and merges it into the open scene as one undo step. It first asks the user to resolve any
     * conflicts, unless {@code theirs} already lists those for which the game's value wins.
     */
    void merge(SceneFile opened, LevelFile level, SourceMapping mapping, Optional<Set<Clash>> theirs) {
        ImportTarget target = target();
        if (!isOpen(opened)) {
            return;
        }
        files.jobs()
                .read(
                        "Importing " + level.path().getFileName(),
                        FAILURE,
                        progress -> {
                            Import made = Import.of(level, mapping, target);
                            Reimport result = made.merged(theirs.orElse(Set.of())::contains);
                            made.saveMeshes(progress);
                            return result;
                        },
                        merged -> {
                            if (!isOpen(opened)
                                    || !target.earlier()
                                            .equals(Optional.of(
                                                    workspace.document().scene()))) {
                                // The scene changed while the import ran, so merge again.
                                merge(opened, level, mapping, theirs);
                            } else if (theirs.isEmpty() && !merged.clashes().isEmpty()) {
                                ClashDialog.show(
                                        owner,
                                        merged.clashes(),
                                        chosen -> merge(opened, level, mapping, Optional.of(chosen)));
                            } else if (workspace.tryEdit("Import again", scene -> merged.scene())) {
                                workspace
                                        .noticeProperty()
                                        .set("Imported " + level.path().getFileName() + " again: " + merged.summary()
                                                + ".");
                            }
                        });
    }

    private boolean isOpen(SceneFile opened) {
        return opened.equals(workspace.document().sourceProperty().get());
    }
}
