package dev.sightline.ui.files;

import dev.sightline.io.FileStamp;
import dev.sightline.io.recovery.AutosaveFile;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Scene;
import dev.sightline.task.Task;
import dev.sightline.ui.controls.Dialogs;
import dev.sightline.ui.model.Banner;
import dev.sightline.ui.model.Banners;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.DocumentSession;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.settings.Preferences;
import dev.sightline.ui.tasks.FileTasks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs New, Open and Save. Files are read and written in the background, and a failure leaves the open scene alone. */
public final class FileCommands {

    private static final String ON_DISK = "on-disk";
    private static final String GOAL = "goal";

    private final Workspace workspace;
    private final Document document;
    private final Dialogs dialogs;
    private final RecentFiles recent;
    private final FileTasks tasks;
    private final GameLogImporter gameLogImporter;
    private final OutputWorkflow outputs;

    private final SaveWorkflow saveWorkflow;
    private final Banners banners = new Banners();
    private volatile FileWatch watch;

    public FileCommands(Workspace workspace, Dialogs dialogs, Preferences preferences) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        document = workspace.document();
        recent = new RecentFiles(preferences);
        tasks = new FileTasks(dialogs);
        gameLogImporter = new GameLogImporter(workspace, dialogs, tasks, recent);
        watch = new FileWatch(document.session(), this::showDiskState);
        outputs = new OutputWorkflow(workspace, dialogs, tasks);
        saveWorkflow = new SaveWorkflow(workspace, dialogs, tasks, outputs, recent, () -> watch);
        tasks.repeat(FileWatch.POLL_INTERVAL, () -> watch.poll());
        document.onReplaced(() -> {
            watch = new FileWatch(document.session(), this::showDiskState);
            banners.dismiss(ON_DISK);
            banners.dismiss(GOAL);
            // What is still being read was meant for the scene that has gone.
            tasks.cancelReads()
                    .forEach(read -> workspace
                            .noticeProperty()
                            .set(read.description() + " was cancelled, because another scene was opened."));
        });
    }

    public Banners banners() {
        return banners;
    }

    public GameLogImporter gameLogImporter() {
        return gameLogImporter;
    }

    public OutputWorkflow outputs() {
        return outputs;
    }

    public void close() {
        tasks.close();
    }

    Optional<FileStamp> stampOf(Path file) {
        return watch.stampOf(file);
    }

    private void show(OpenedScene opened) {
        document.open(opened.scene(), opened.file(), opened.sample().map(Sample::name));
        opened.sample().ifPresent(sample -> workspace.selectionProperty().set(sample.initialSelection()));
        opened.sample()
                .flatMap(Sample::goal)
                .ifPresent(goal -> banners.show(new Banner(
                        GOAL, goal, List.of(new Banner.Choice("Play from the start", this::playFromStart)), true)));
        opened.file().ifPresent(file -> {
            watch.expect(file, opened.stamp());
            recent.add(file);
        });
    }

    private void playFromStart() {
        workspace.playback().pauseAt(0);
        workspace.inputRecorder().toggle();
    }

    public RecentFiles recent() {
        return recent;
    }

    public FileTasks tasks() {
        return tasks;
    }

    /** Opens the scene asked for, or else the latest one, or on a first start the courtyard. */
    public void start(Optional<Path> asked) {
        if (asked.isPresent()) {
            load(asked.get());
            return;
        }
        Optional<Path> latest = recent.files().stream().findFirst();
        tasks.read(
                "Opening",
                "The scene could not be opened",
                progress -> latest.filter(Files::exists).isPresent()
                        ? OpenedScene.from(latest.get())
                        : OpenedScene.from(Sample.COURTYARD),
                this::show);
    }

    public void newScene() {
        confirmUnsavedChanges(() -> {
            document.open(Document.blank(), Optional.empty());
        });
    }

    public void open() {
        confirmUnsavedChanges(() -> dialogs.chooseFile("Open scene", recent.latestFolder(), SaveWorkflow.SCENES)
                .ifPresent(this::load));
    }

    public void open(Path file) {
        confirmUnsavedChanges(() -> load(file));
    }

    public void open(Sample sample) {
        confirmUnsavedChanges(() -> read(
                "Opening " + sample.label(),
                "The sample could not be opened",
                progress -> OpenedScene.from(sample),
                this::show));
    }

    private void load(Path file) {
        read(
                "Opening " + file.getFileName(),
                "The scene could not be opened",
                progress -> OpenedScene.from(file),
                this::show);
    }

    /** Reads a scene in the background, and makes it the open one. The reading may write {@code file} itself. */
    public void replace(
            String description, String failure, Task.Work<SceneFile> reading, Optional<Path> file, Runnable then) {
        read(
                description,
                failure,
                progress -> new OpenedScene(reading.run(progress), file, file.flatMap(FileStamp::of)),
                opened -> {
                    show(opened);
                    then.run();
                });
    }

    private <T> void read(String description, String failure, Task.Work<T> reading, Consumer<T> show) {
        Scene sceneAtStart = document.scene();
        DocumentSession sessionAtStart = document.session();
        boolean wasLive = document.isLive();
        // Of two scenes that are being opened, the designer wants the later one.
        tasks.cancelReads();
        tasks.read(description, failure, reading, opened -> {
            // The designer may have gone on editing while a large file was read.
            if ((wasLive && sessionAtStart.isOpen() && document.isLive())
                    || document.scene().equals(sceneAtStart)) {
                show.accept(opened);
            } else {
                confirmUnsavedChanges(() -> show.accept(opened));
            }
        });
    }

    void recover(AutosaveFile autosave, Runnable then) {
        confirmUnsavedChanges(() ->
                read("Recovering", "The changes could not be recovered", progress -> autosave.open(), opened -> {
                    document.recover(opened, autosave.file());
                    autosave.file().ifPresent(file -> watch.expect(file, autosave.stamp()));
                    then.run();
                }));
    }

    private void showDiskState(FileWatch.State state) {
        banners.dismiss(ON_DISK);
        document.file()
                .filter(file -> state != FileWatch.State.SAME)
                .ifPresent(file -> banners.show(
                        state == FileWatch.State.GONE
                                ? new Banner(
                                        ON_DISK,
                                        file.getFileName() + " is no longer on disk.",
                                        List.of(new Banner.Choice("Save it again", this::save)))
                                : new Banner(
                                        ON_DISK,
                                        file.getFileName() + " has changed on disk. Undo takes a reload back.",
                                        List.of(new Banner.Choice("Reload", () -> reload(file))))));
    }

    private void reload(Path file) {
        if (document.isLive()) {
            workspace.noticeProperty().set("Disconnect from the game before you reload its recording.");
            return;
        }
        Path folder = document.meshFolder();
        tasks.read(
                "Reloading " + file.getFileName(),
                "The scene could not be reloaded",
                progress -> OpenedScene.from(file).relativeTo(folder),
                opened -> {
                    document.reload(opened.scene());
                    watch.expect(file, opened.stamp());
                });
    }

    public void save() {
        saveWorkflow.save(() -> {});
    }

    public void saveAs() {
        saveWorkflow.saveAs(() -> {});
    }

    /** Asks for the name of a file that is made from the scene, and suggests the scene's own name and folder. */
    public Optional<Path> chooseOutput(String title, String extension, String kindLabel) {
        return saveWorkflow.chooseOutput(title, extension, kindLabel);
    }

    /** Asks for the name of a scene file. */
    public Optional<Path> destination(String title, Optional<Path> folder, String stem) {
        return saveWorkflow.destination(title, folder, stem);
    }

    /** Goes on at once if nothing would be lost, and otherwise once the designer has saved or discarded. */
    public void confirmUnsavedChanges(Runnable next) {
        if (!document.dirtyProperty().get()) {
            next.run();
            return;
        }
        switch (dialogs.askAboutUnsaved(document.titleProperty().get())) {
            // A live recording has grown again by the time that it is saved, so asking again would never end.
            case SAVE -> saveWorkflow.save(document.isLive() ? next : () -> confirmUnsavedChanges(next));
            case DISCARD -> next.run();
            case CANCEL -> {}
        }
    }
}
