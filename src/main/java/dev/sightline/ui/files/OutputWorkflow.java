package dev.sightline.ui.files;

import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.OutputGuard;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Scene;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Dialogs;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.tasks.FileTasks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Asks where the editor's outputs go, and takes them through an {@link OutputGuard} that knows the open scene. */
public final class OutputWorkflow {
    @FunctionalInterface
    public interface Writing {
        void write(OutputFile file) throws FileException;
    }

    /** The open scene's files at one moment, for use on the thread that writes. */
    public record Inputs(Optional<Path> sceneFile, Scene scene, Path meshFolder, List<Path> logs) {
        public OutputGuard guard() throws FileException {
            OutputGuard guard = new OutputGuard()
                    .protect(SceneFile.referencedFiles(scene, meshFolder))
                    .protect(logs);
            return sceneFile.isPresent() ? guard.protect(sceneFile.get(), FileType.SCENE) : guard;
        }
    }

    private final Workspace workspace;
    private final Dialogs dialogs;
    private final FileTasks tasks;

    OutputWorkflow(Workspace workspace, Dialogs dialogs, FileTasks tasks) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.tasks = tasks;
    }

    /**
     * Asks for a file's name, suggesting {@code stem + extension}, and adds the extension if it is missing. The
     * extension begins with a dot, and may have two parts, as ".scene.json" has.
     */
    public Optional<Path> choose(String title, Optional<Path> folder, String stem, String extension, String kindLabel) {
        String lastPart = extension.substring(extension.lastIndexOf('.'));
        return dialogs.chooseDestination(
                        title,
                        folder,
                        stem + extension,
                        new Dialogs.FileKind(kindLabel, List.of(lastPart.substring(1))))
                .flatMap(typed -> withExtension(typed, extension, lastPart));
    }

    /** The file chooser confirms replacing only the name that was typed, so this asks again for the completed one. */
    private Optional<Path> withExtension(Path typed, String extension, String lastPart) {
        String name = String.valueOf(typed.getFileName());
        String lowerCase = name.toLowerCase(Locale.ROOT);
        boolean hasLastPart = lowerCase.endsWith(lastPart);
        if (lowerCase.endsWith(extension) || (hasLastPart && Files.exists(typed))) {
            return Optional.of(typed);
        }
        String stem = hasLastPart ? name.substring(0, name.length() - lastPart.length()) : name;
        return Optional.of(typed.resolveSibling(stem + extension))
                .filter(full -> !Files.exists(full)
                        || dialogs.confirm(
                                "Replace " + full.getFileName() + "?",
                                "A file of that name exists already.",
                                "Replace"));
    }

    public Inputs inputs() {
        Document document = workspace.document();
        return new Inputs(
                document.file(),
                document.scene(),
                document.meshFolder(),
                document.session().logs());
    }

    /** Writes a file in the background, and reports the outcome. {@code errorHeading} heads the dialog if it fails. */
    public void save(Path file, FileType type, String errorHeading, Writing writing) {
        save(file, type, List.of(), errorHeading, writing);
    }

    /** Like the other {@code save}, for a file that is made from inputs besides the open scene. */
    public void save(Path file, FileType type, List<Path> moreInputs, String errorHeading, Writing writing) {
        Inputs inputs = inputs();
        tasks.write(
                "Saving " + file.getFileName(),
                errorHeading,
                progress -> {
                    writing.write(inputs.guard().protect(moreInputs).output(file, type));
                    return file;
                },
                saved -> announce("Saved " + saved.getFileName(), List.of()));
    }

    /** Shows a notice, followed by the names of any backups. */
    public void announce(String notice, List<Path> backups) {
        workspace
                .noticeProperty()
                .set(
                        backups.isEmpty()
                                ? notice
                                : notice + ". The old contents are kept in " + fileNames(backups) + ".");
    }

    public static String fileNames(List<Path> paths) {
        return Phrases.list(
                paths.stream().map(path -> String.valueOf(path.getFileName())).toList());
    }
}
