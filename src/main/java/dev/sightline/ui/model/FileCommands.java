package dev.sightline.ui.model;

import dev.sightline.io.log.LogFile;
import dev.sightline.io.scene.MeshShelf;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.Focus;
import dev.sightline.scene.LogEntry;
import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.image.Image;

/** New, Open and Save. The disk is touched in the background, and a failure leaves the open scene alone. */
public final class FileCommands {
    private static final Dialogs.FileKind SCENES = new Dialogs.FileKind("Sightline scenes", List.of("json"));
    private static final Dialogs.FileKind LOGS = new Dialogs.FileKind("Logs (CSV)", List.of("csv", "tsv", "txt"));

    private static final Dialogs.FileKind PICTURES = new Dialogs.FileKind("Pictures", List.of("png"));

    private final Workspace workspace;
    private final Document document;
    private final Dialogs dialogs;
    private final RecentFiles recent;
    private final Jobs jobs;

    public FileCommands(Workspace workspace, Dialogs dialogs, Preferences preferences) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        document = workspace.document();
        recent = new RecentFiles(preferences);
        jobs = new Jobs(dialogs);
    }

    public RecentFiles recent() {
        return recent;
    }

    public Jobs jobs() {
        return jobs;
    }

    /** Opens the scene asked for, or else the latest one, or on a first start the courtyard. */
    public void start(Optional<Path> asked) {
        if (asked.isPresent()) {
            load(asked.get());
            return;
        }
        Optional<Path> latest = recent.files().stream().findFirst();
        record Start(SceneFile scene, Optional<Path> file) {}
        jobs.read(
                "Opening",
                "The scene could not be opened",
                progress -> {
                    Optional<Path> file = latest.filter(Files::exists);
                    return new Start(file.isPresent() ? SceneFile.open(file.get()) : Sample.COURTYARD.open(), file);
                },
                start -> {
                    document.open(start.scene(), start.file());
                    workspace.focusProperty().set(start.file().isPresent() ? Focus.NONE : Sample.COURTYARD.focus());
                });
    }

    public void newScene() {
        afterSettlingChanges(() -> {
            jobs.cancel();
            document.open(Document.blank(), Optional.empty());
        });
    }

    public void open() {
        afterSettlingChanges(() ->
                dialogs.chooseFile("Open scene", recent.latestFolder(), SCENES).ifPresent(this::load));
    }

    public void open(Path file) {
        afterSettlingChanges(() -> load(file));
    }

    public void open(Sample sample) {
        afterSettlingChanges(() -> replace(
                "Opening " + sample.label(),
                "The sample could not be opened",
                progress -> sample.open(),
                Optional.empty(),
                () -> workspace.focusProperty().set(sample.focus())));
    }

    public void savePicture(Image picture) {
        dialogs.chooseDestination("Save picture as", folder(), stem() + ".png", PICTURES)
                .flatMap(typed -> completed(typed, ".png"))
                .ifPresent(file -> jobs.write(
                        "Saving " + file.getFileName(),
                        "The picture was not saved",
                        progress -> {
                            PngFile.write(picture, file);
                            return file;
                        },
                        saved -> workspace.noticeProperty().set("Saved " + saved.getFileName())));
    }

    public void loadLog() {
        dialogs.chooseFile("Replay a game log", recent.latestFolder(), LOGS).ifPresent(this::loadLog);
    }

    /** Makes the entities in a game's log move as it says, as one edit. */
    public void loadLog(Path file) {
        Level level = workspace.picture().level();
        jobs.read(
                "Reading " + file.getFileName(),
                "The log could not be read",
                progress -> LogFile.read(file, level),
                logs -> {
                    if (workspace.tryEdit("Game log", scene -> LogFile.applyTo(scene, logs))) {
                        workspace.playback().reset();
                        double seconds = logs.values().stream()
                                .mapToDouble(log -> log.get(log.size() - 1).get(LogEntry.TIME))
                                .max()
                                .orElse(0);
                        workspace.playback().spanTo((int)
                                Range.TICK.clamp(seconds * level.scene().get(Scene.TICK_RATE), 1));
                        workspace.playback().timelineOpenProperty().set(true);
                        workspace
                                .noticeProperty()
                                .set("The log moves "
                                        + Phrases.list(logs.keySet().stream()
                                                .map(level::nameOf)
                                                .toList()) + " for " + Numbers.brief(seconds)
                                        + " s. Crosses on the timeline mark where its verdicts differ.");
                    }
                });
    }

    private void load(Path file) {
        replace(
                "Opening " + file.getFileName(),
                "The scene could not be opened",
                progress -> SceneFile.open(file),
                Optional.of(file),
                () -> {});
    }

    /** Reads a scene in the background, and makes it the open one. */
    public void replace(
            String description, String failure, Jobs.Work<SceneFile> reading, Optional<Path> file, Runnable then) {
        Scene settled = document.scene();
        jobs.read(description, failure, reading, opened -> {
            Runnable show = () -> {
                document.open(opened, file);
                file.ifPresent(recent::add);
                then.run();
            };
            // The designer may have gone on editing while a large file was read.
            if (document.scene().equals(settled)) {
                show.run();
            } else {
                afterSettlingChanges(show);
            }
        });
    }

    public void save() {
        save(() -> {});
    }

    private void save(Runnable then) {
        document.file().ifPresentOrElse(file -> write(file, then), () -> saveAs(then));
    }

    public void saveAs() {
        saveAs(() -> {});
    }

    private void saveAs(Runnable then) {
        destination("Save scene as", folder(), stem()).ifPresent(file -> write(file, then));
    }

    private Optional<Path> folder() {
        return document.file().map(SceneFile::folderOf).or(recent::latestFolder);
    }

    private String stem() {
        return document.file()
                .map(SceneFile::stemOf)
                .orElse(document.titleProperty().get().replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", ""));
    }

    public Optional<Path> destination(String title, Optional<Path> folder, String stem) {
        return dialogs.chooseDestination(title, folder, stem + SceneFile.EXTENSION, SCENES)
                .flatMap(typed -> typed.toString().endsWith(".json") && Files.exists(typed)
                        ? Optional.of(typed)
                        : completed(typed, SceneFile.EXTENSION));
    }

    /** The chooser asks before replacing only the name that was typed, not the one with the extension added. */
    private Optional<Path> completed(Path typed, String extension) {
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
        if (document.hasComments()
                && !dialogs.confirm(
                        "Saving drops the comments",
                        "The file has comments, which Sightline does not keep. A key that begins with \"x-\" keeps a note.",
                        "Save without comments")) {
            return;
        }
        Scene scene = document.scene();
        SceneFile source = document.sourceProperty().get();
        jobs.write(
                "Saving " + file.getFileName(),
                "The scene was not saved",
                progress -> {
                    MeshShelf meshes = source.meshes().stockedFor(scene, file);
                    SceneFile.save(source.level().updated(scene, meshes.loaded()), meshes.folder(), file);
                    return file;
                },
                saved -> {
                    recent.add(saved);
                    workspace.noticeProperty().set("Saved " + saved.getFileName());
                    if (source.equals(document.sourceProperty().get())) {
                        document.markSaved(scene, saved);
                        then.run();
                    }
                });
    }

    /** Goes on at once if nothing would be lost, and otherwise once the designer has saved or discarded. */
    public void afterSettlingChanges(Runnable next) {
        if (!document.dirtyProperty().get()) {
            next.run();
            return;
        }
        switch (dialogs.askAboutUnsaved(document.titleProperty().get())) {
            case SAVE -> save(() -> afterSettlingChanges(next));
            case DISCARD -> next.run();
            case CANCEL -> {}
        }
    }
}
