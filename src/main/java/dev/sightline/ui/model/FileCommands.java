package dev.sightline.ui.model;

import dev.sightline.io.FileRefusal;
import dev.sightline.io.FileStamp;
import dev.sightline.io.recovery.UnsavedWork;
import dev.sightline.io.scene.MeshShelf;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.Focus;
import dev.sightline.scene.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.image.Image;

/** New, Open and Save. The disk is touched in the background, and a failure leaves the open scene alone. */
public final class FileCommands {
    private static final Dialogs.FileKind SCENES = new Dialogs.FileKind("Sightline scenes", List.of("json"));
    private static final String ON_DISK = "on-disk";

    private static final Dialogs.FileKind PICTURES = new Dialogs.FileKind("Pictures", List.of("png"));

    private final Workspace workspace;
    private final Document document;
    private final Dialogs dialogs;
    private final RecentFiles recent;
    private final Jobs jobs;
    private final LogReplay logs;
    private final FileWatch watch;
    private final Banners banners = new Banners();

    public FileCommands(Workspace workspace, Dialogs dialogs, Preferences preferences) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        document = workspace.document();
        recent = new RecentFiles(preferences);
        jobs = new Jobs(dialogs);
        logs = new LogReplay(workspace, dialogs, jobs, recent);
        watch = new FileWatch(jobs, this::tellOfDisk);
        document.sourceProperty().addListener((property, before, now) -> {
            watch.forget();
            banners.dismiss(ON_DISK);
        });
    }

    public Banners banners() {
        return banners;
    }

    public LogReplay logs() {
        return logs;
    }

    public void close() {
        jobs.close();
    }

    Optional<FileStamp> stampOf(Path file) {
        return watch.stampOf(file);
    }

    /** A scene that has been read, with its file as it was just before. */
    private record Opened(SceneFile scene, Optional<Path> file, Optional<FileStamp> stamp) {
        static Opened from(Path file) throws FileRefusal {
            Optional<FileStamp> stamp = FileStamp.of(file);
            return new Opened(SceneFile.open(file), Optional.of(file), stamp);
        }
    }

    private void show(Opened opened) {
        document.open(opened.scene(), opened.file());
        opened.file().ifPresent(file -> {
            watch.expect(file, opened.stamp());
            recent.add(file);
        });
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
        jobs.read(
                "Opening",
                "The scene could not be opened",
                progress -> latest.filter(Files::exists).isPresent()
                        ? Opened.from(latest.get())
                        : new Opened(Sample.COURTYARD.open(), Optional.empty(), Optional.empty()),
                opened -> {
                    show(opened);
                    workspace.focusProperty().set(opened.file().isPresent() ? Focus.NONE : Sample.COURTYARD.focus());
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

    private void load(Path file) {
        read(
                "Opening " + file.getFileName(),
                "The scene could not be opened",
                progress -> Opened.from(file),
                this::show);
    }

    /** Reads a scene in the background, and makes it the open one. The reading may write {@code file} itself. */
    public void replace(
            String description, String failure, Jobs.Work<SceneFile> reading, Optional<Path> file, Runnable then) {
        read(
                description,
                failure,
                progress -> new Opened(reading.run(progress), file, file.flatMap(FileStamp::of)),
                opened -> {
                    show(opened);
                    then.run();
                });
    }

    private <T> void read(String description, String failure, Jobs.Work<T> reading, Consumer<T> show) {
        Scene settled = document.scene();
        jobs.read(description, failure, reading, opened -> {
            // The designer may have gone on editing while a large file was read.
            if (document.scene().equals(settled)) {
                show.accept(opened);
            } else {
                afterSettlingChanges(() -> show.accept(opened));
            }
        });
    }

    void recover(UnsavedWork draft, Runnable then) {
        afterSettlingChanges(() ->
                read("Recovering", "The changes could not be recovered", progress -> draft.open(), opened -> {
                    document.recover(opened, draft.file());
                    draft.file().ifPresent(file -> watch.expect(file, draft.stamp()));
                    then.run();
                }));
    }

    private void tellOfDisk(FileWatch.State state) {
        document.file().ifPresent(file -> {
            switch (state) {
                case SAME -> banners.dismiss(ON_DISK);
                case GONE ->
                    banners.show(new Banner(
                            ON_DISK,
                            file.getFileName() + " is no longer on disk.",
                            List.of(new Banner.Choice("Save it again", this::save))));
                case CHANGED ->
                    banners.show(new Banner(
                            ON_DISK,
                            file.getFileName() + " has changed on disk. Undo takes a reload back.",
                            List.of(new Banner.Choice("Reload", () -> reload(file)))));
            }
        });
    }

    private void reload(Path file) {
        jobs.read(
                "Reloading " + file.getFileName(),
                "The scene could not be reloaded",
                progress -> Opened.from(file),
                opened -> {
                    Scene onDisk = opened.scene().level().scene();
                    Path folder = opened.scene().meshes().folder();
                    document.reload(
                            folder.equals(document.meshFolder())
                                    ? onDisk
                                    : SceneFile.rebased(onDisk, folder, document.meshFolder()),
                            opened.scene().hadComments());
                    watch.expect(file, opened.stamp());
                    banners.dismiss(ON_DISK);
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
        write(file, false, then);
    }

    private void write(Path file, boolean overChanges, Runnable then) {
        Scene scene = document.scene();
        SceneFile source = document.sourceProperty().get();
        jobs.write(
                "Saving " + file.getFileName(),
                "The scene was not saved",
                progress -> {
                    if (!overChanges && watch.isChanged(file)) {
                        return false;
                    }
                    MeshShelf meshes = source.meshes().stockedFor(scene, file);
                    SceneFile.save(source.level().updated(scene, meshes.loaded()), meshes.folder(), file);
                    watch.expect(file, FileStamp.of(file));
                    return true;
                },
                written -> {
                    if (written) {
                        recent.add(file);
                        workspace.noticeProperty().set("Saved " + file.getFileName());
                    }
                    if (!source.equals(document.sourceProperty().get())) {
                        return;
                    }
                    if (written) {
                        document.markSaved(scene, file);
                        banners.dismiss(ON_DISK);
                        then.run();
                    } else if (dialogs.confirm(
                            file.getFileName() + " has changed on disk",
                            "Saving replaces those changes with your version. To keep both, cancel and use Save as.",
                            "Overwrite")) {
                        write(file, true, then);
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
