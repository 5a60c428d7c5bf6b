package dev.sightline.ui.model;

import dev.sightline.io.FileRefusal;
import dev.sightline.io.importing.Import;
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
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** New, Open, Import and Save. The disk is touched in the background, and a failure leaves the open scene alone. */
public final class FileCommands {
    private final Workspace workspace;
    private final Document document;
    private final Dialogs dialogs;
    private final RecentFiles recent;
    private final ExecutorService disk = Background.thread("sightline-files");
    private final ReadOnlyObjectWrapper<Optional<Job>> job = new ReadOnlyObjectWrapper<>(Optional.empty());

    /** Work under way. Only reading can be cancelled: a save is seen through. */
    public record Job(String description, boolean canCancel, long number) {}

    private long jobsStarted;

    @FunctionalInterface
    private interface Work<T> {
        T run() throws FileRefusal;
    }

    public FileCommands(Workspace workspace, Dialogs dialogs, Preferences preferences) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        document = workspace.document();
        recent = new RecentFiles(preferences);
    }

    public RecentFiles recent() {
        return recent;
    }

    public ReadOnlyObjectProperty<Optional<Job>> jobProperty() {
        return job.getReadOnlyProperty();
    }

    public void cancelJob() {
        if (job.get().filter(Job::canCancel).isPresent()) {
            job.set(Optional.empty());
        }
    }

    /** Opens the scene asked for, or else the latest one, or on a first start the courtyard. */
    public void start(Optional<Path> asked) {
        if (asked.isPresent()) {
            load(asked.get());
            return;
        }
        Optional<Path> latest = recent.files().stream().findFirst();
        record Start(SceneFile scene, Optional<Path> file) {}
        run(
                "Opening",
                true,
                "The scene could not be opened",
                () -> {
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
            cancelJob();
            document.open(Document.blank(), Optional.empty());
        });
    }

    public void open() {
        afterSettlingChanges(() -> dialogs.chooseScene(recent.latestFolder()).ifPresent(this::load));
    }

    public void open(Path file) {
        afterSettlingChanges(() -> load(file));
    }

    public void open(Sample sample) {
        afterSettlingChanges(() -> replace(
                "Opening " + sample.label(),
                "The sample could not be opened",
                sample::open,
                Optional.empty(),
                () -> workspace.focusProperty().set(sample.focus())));
    }

    public void importLevel() {
        afterSettlingChanges(() -> dialogs.chooseLevel(recent.latestFolder()).ifPresent(this::importFrom));
    }

    private void importFrom(Path level) {
        destination("Save the imported scene as", Optional.of(SceneFile.folderOf(level)), SceneFile.stemOf(level))
                .ifPresent(file -> {
                    List<Import.Skipped> skipped = new CopyOnWriteArrayList<>();
                    replace(
                            "Importing " + level.getFileName(),
                            "The level could not be imported",
                            () -> {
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
                });
    }

    /** Makes the entities in a game's log move as it says, as one edit. */
    public void loadLog() {
        Level level = workspace.picture().level();
        dialogs.chooseLog(recent.latestFolder())
                .ifPresent(file -> run(
                        "Reading " + file.getFileName(),
                        true,
                        "The log could not be read",
                        () -> LogFile.read(file, level),
                        logs -> {
                            if (workspace.tryEdit("Game log", scene -> LogFile.applyTo(scene, logs))) {
                                workspace.playback().reset();
                                double seconds = logs.values().stream()
                                        .mapToDouble(
                                                log -> log.get(log.size() - 1).get(LogEntry.TIME))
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
                        }));
    }

    private void load(Path file) {
        replace(
                "Opening " + file.getFileName(),
                "The scene could not be opened",
                () -> SceneFile.open(file),
                Optional.of(file),
                () -> {});
    }

    private void replace(
            String description, String failure, Work<SceneFile> reading, Optional<Path> file, Runnable then) {
        Scene settled = document.scene();
        run(description, true, failure, reading, opened -> {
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
        String stem = document.file()
                .map(SceneFile::stemOf)
                .orElse(document.titleProperty().get().replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", ""));
        destination("Save scene as", document.file().map(SceneFile::folderOf).or(recent::latestFolder), stem)
                .ifPresent(file -> write(file, then));
    }

    /** The chooser asks before replacing only the name that was typed, not the one with the extension added. */
    private Optional<Path> destination(String title, Optional<Path> folder, String stem) {
        return dialogs.chooseDestination(title, folder, stem + SceneFile.EXTENSION)
                .flatMap(typed -> {
                    String name = String.valueOf(typed.getFileName());
                    if (name.toLowerCase(Locale.ROOT).endsWith(SceneFile.EXTENSION)
                            || (name.endsWith(".json") && Files.exists(typed))) {
                        return Optional.of(typed);
                    }
                    Path file = typed.resolveSibling(name.replaceFirst("\\.json$", "") + SceneFile.EXTENSION);
                    return Optional.of(file)
                            .filter(full -> !Files.exists(full)
                                    || dialogs.confirm(
                                            "Replace " + full.getFileName() + "?",
                                            "A file of that name exists already.",
                                            "Replace"));
                });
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
        run(
                "Saving " + file.getFileName(),
                false,
                "The scene was not saved",
                () -> {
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

    private <T> void run(String description, boolean canCancel, String failure, Work<T> work, Consumer<T> done) {
        Optional<Job> mine = Optional.of(new Job(description, canCancel, jobsStarted++));
        job.set(mine);
        disk.execute(() -> {
            Runnable outcome = attempt(failure, work, done);
            Platform.runLater(() -> {
                boolean wanted = job.get().equals(mine);
                if (wanted) {
                    job.set(Optional.empty());
                }
                if (wanted || !canCancel) {
                    outcome.run();
                }
            });
        });
    }

    private <T> Runnable attempt(String failure, Work<T> work, Consumer<T> done) {
        try {
            T result = work.run();
            return () -> done.accept(result);
        } catch (FileRefusal refusal) {
            return () -> dialogs.showError(failure, refusal.getMessage());
        } catch (RuntimeException | OutOfMemoryError unexpected) {
            return () -> dialogs.showError(failure, "An unexpected error stopped it: " + unexpected);
        }
    }
}
