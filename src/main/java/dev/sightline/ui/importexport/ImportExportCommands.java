package dev.sightline.ui.importexport;

import dev.sightline.io.FileType;
import dev.sightline.io.export.GameEngine;
import dev.sightline.io.export.TuningSheetFile;
import dev.sightline.io.importing.ImportTarget;
import dev.sightline.io.level.ImportableLevel;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.io.unity.writeback.WriteBack;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ValueType;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.controls.Dialogs;
import dev.sightline.ui.files.FileCommands;
import dev.sightline.ui.files.OutputWorkflow;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.DocumentSession;
import dev.sightline.ui.model.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.stage.Stage;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The File menu's commands that import a level, write edits back to Unity and export a tuning sheet. */
public final class ImportExportCommands {
    private static final String WRITE_BACK_FAILURE = "The edits were not written back";

    private final Stage owner;
    private final Workspace workspace;
    private final FileCommands files;
    private final Dialogs dialogs;
    private final ImportWorkflow importWorkflow;
    private GameEngine engine = GameEngine.UNITY;
    private TuningSheetFile.Format format = TuningSheetFile.Format.JSON;

    public ImportExportCommands(Stage owner, Workspace workspace, FileCommands files, Dialogs dialogs) {
        this.owner = owner;
        this.workspace = workspace;
        this.files = files;
        this.dialogs = dialogs;
        importWorkflow = new ImportWorkflow(owner, workspace, files, dialogs);
    }

    public List<MenuItem> menuItems() {
        ObservableValue<Optional<ImportSource>> source =
                workspace.document().sceneProperty().map(scene -> scene.getIfSet(Scene.SOURCE));
        return List.of(
                new SeparatorMenuItem(),
                Action.of(
                                "Import level…",
                                () -> dialogs.chooseFile(
                                                "Import level",
                                                files.recent().latestFolder(),
                                                ImportWorkflow.LEVEL_FILES)
                                        .ifPresent(this::importFrom))
                        .icon(MaterialDesignI.IMPORT)
                        .menuItem(),
                Action.of("Import again…", this::importAgain)
                        .icon(MaterialDesignS.SYNC)
                        .disabledWhen(source.map(Optional::isEmpty))
                        .menuItem(),
                Action.of("Write back to Unity…", this::writeBack)
                        .icon(MaterialDesignU.UNITY)
                        .disabledWhen(source.map(
                                from -> from.filter(ImportSource::isUnity).isEmpty()))
                        .menuItem(),
                Action.of("Export tuning sheet…", this::export)
                        .icon(MaterialDesignE.EXPORT)
                        .menuItem());
    }

    /** Imports a level as a new scene. It also handles any dropped file that is not a scene or a game log. */
    public void importFrom(Path level) {
        importWorkflow.importAsNewScene(List.of(level));
    }

    /** Imports several scenes of one Unity project as one level. */
    public void importTogether(List<Path> scenes) {
        importWorkflow.importAsNewScene(scenes);
    }

    public void importAgain() {
        importWorkflow.findLevel().ifPresent(importWorkflow::reimport);
    }

    public void writeBack() {
        ImportTarget target = importWorkflow.target();
        DocumentSession session = workspace.document().session();
        importWorkflow
                .findLevel()
                .ifPresent(level -> files.tasks()
                        .read(
                                "Reading " + level.getFileName(),
                                WRITE_BACK_FAILURE,
                                progress -> WriteBack.of(target, Optional.of(level), progress),
                                writeBack -> new WriteBackDialog(owner, writeBack).show((plan, replacing) -> {
                                    if (replacing) {
                                        replace(
                                                writeBack,
                                                plan,
                                                reloaded -> importWorkflow.merge(
                                                        session,
                                                        reloaded,
                                                        target.previousMapping(),
                                                        Optional.of(Set.of())));
                                    } else {
                                        writeCopy(writeBack, plan);
                                    }
                                })));
    }

    private void writeCopy(WriteBack writeBack, WriteBack.Plan plan) {
        Path original = plan.patches().size() == 1 ? plan.patches().get(0).path() : writeBack.levelFile();
        String name = String.valueOf(original.getFileName());
        files.outputs()
                .choose(
                        "Write the copy as",
                        Optional.of(SceneFile.folderOf(original)),
                        SceneFile.stemOf(original) + " (tuned)",
                        name.substring(name.lastIndexOf('.')).toLowerCase(Locale.ROOT),
                        "Unity files")
                .ifPresent(file -> files.tasks()
                        .write(
                                "Writing " + file.getFileName(),
                                WRITE_BACK_FAILURE,
                                progress -> writeBack.writeCopies(plan, Optional.of(file)),
                                written -> files.outputs()
                                        .announce(
                                                "Saved " + OutputWorkflow.fileNames(written.files())
                                                        + ", and left the level as it was",
                                                written.backups())));
    }

    private void replace(WriteBack writeBack, WriteBack.Plan plan, Consumer<ImportableLevel> reimport) {
        files.tasks()
                .write(
                        "Writing back",
                        "Writing back did not finish",
                        progress -> writeBack.replace(plan, progress),
                        written -> {
                            files.tasks()
                                    .read(
                                            "Reading " + writeBack.levelFile().getFileName(),
                                            "The level could not be imported again",
                                            writeBack::readAgain,
                                            reimport);
                            dialogs.inform(
                                    "Replaced " + OutputWorkflow.fileNames(written.files()),
                                    "The old contents are kept beside them, in "
                                            + OutputWorkflow.fileNames(written.backups()) + ".");
                        });
    }

    public void export() {
        Document document = workspace.document();
        String stem = document.file().map(SceneFile::stemOf).orElse("tuning");
        new ExportDialog(owner, document.scene(), workspace.snapshot().level()).show(engine, format, (sheet, kind) -> {
            engine = sheet.engine();
            format = kind;
            files.outputs()
                    .choose(
                            "Export tuning sheet",
                            document.file().map(SceneFile::folderOf).or(files.recent()::latestFolder),
                            stem + "." + ValueType.Choice.keyword(engine),
                            "." + ValueType.Choice.keyword(kind),
                            "Tuning sheets")
                    .ifPresent(file -> files.outputs()
                            .save(
                                    file,
                                    FileType.TUNING_SHEET,
                                    "The sheet was not saved",
                                    output -> TuningSheetFile.write(sheet, kind, output)));
        });
    }
}
