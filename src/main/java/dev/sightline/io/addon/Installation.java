package dev.sightline.io.addon;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.InputLimits;
import dev.sightline.io.OutputFile;
import dev.sightline.io.OutputGuard;
import dev.sightline.io.TextChecksum;
import dev.sightline.io.unity.ProjectPaths;
import dev.sightline.io.unity.link.WatcherSurvey;
import dev.sightline.task.Progress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What installing an add-on would change in a project. Nothing is written until {@link #install}. */
public final class Installation {
    /** The line that a Godot project's settings get. */
    public static final String AUTOLOAD = Autoloads.LINE;

    private static final String WATCHERS = "Resources/SightlineWatchers.json";

    public enum Action {
        ADD,
        UPDATE,
        /** Removes a file that an older add-on had. */
        REMOVE,
        ADD_AUTOLOAD
    }

    /**
     * One file that is written or removed.
     *
     * @param file the path from the project's folder, in forward slashes
     * @param keepsBackup whether the file has content of the user's own
     */
    public record Change(String file, Action action, boolean keepsBackup) {}

    private final GameProject project;
    private final Map<String, byte[]> files;
    private final Optional<WatcherSurvey.Result> watchers;
    private final List<Change> changes = new ArrayList<>();
    private final Map<Change, byte[]> contents = new LinkedHashMap<>();

    /** {@code files} has the add-on's files by their paths within it. */
    Installation(GameProject project, Map<String, byte[]> files, Optional<WatcherSurvey.Result> watchers)
            throws FileException {
        this.project = project;
        this.files = files;
        this.watchers = watchers;
        OutputGuard.requireUsableAsFolder(project.addOnFolder());
        compareFiles();
        if (project.engine() == GameProject.Engine.GODOT) {
            Autoloads.withLink(project)
                    .ifPresent(text -> write(
                            new Change(Autoloads.FILE, Action.ADD_AUTOLOAD, true),
                            text.getBytes(StandardCharsets.ISO_8859_1)));
        }
        declareOutputs();
    }

    /** Reads the project. {@code open} gives the rules of a Unity project only if its level belongs to that project. */
    public static Installation plan(Path folder, Optional<WatcherSurvey.Import> open, Progress progress)
            throws FileException {
        GameProject project = GameProject.at(folder);
        Map<String, byte[]> files = new TreeMap<>(BundledFiles.of(project.engine()));
        if (project.engine() == GameProject.Engine.GODOT) {
            return new Installation(project, files, Optional.empty());
        }
        WatcherSurvey.Result watchers = WatcherSurvey.of(
                project.root(),
                open.filter(imported -> Files.isRegularFile(imported.level())
                        && ProjectPaths.findRoot(imported.level())
                                .filter(root -> OutputGuard.isSameFile(root, project.root()))
                                .isPresent()),
                progress);
        files.put(WATCHERS, watchers.data().toBytes());
        return new Installation(project, files, Optional.of(watchers));
    }

    private void compareFiles() throws FileException {
        Map<String, Long> installed = Manifest.read(project.addOnFolder());
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Optional<Long> present = checksumOf(file.getKey());
            if (present.isEmpty()) {
                write(changeOf(file.getKey(), Action.ADD, false), file.getValue());
            } else if (present.get() != TextChecksum.of(file.getValue())) {
                boolean isUsers = !present.get().equals(installed.get(file.getKey()));
                write(changeOf(file.getKey(), Action.UPDATE, isUsers), file.getValue());
            }
        }
        for (Map.Entry<String, Long> old : installed.entrySet()) {
            if (!files.containsKey(old.getKey())) {
                checksumOf(old.getKey())
                        .ifPresent(present ->
                                changes.add(changeOf(old.getKey(), Action.REMOVE, !present.equals(old.getValue()))));
            }
        }
        // The manifest comes after the files, so that an installation that is cut short can be repeated.
        byte[] manifest = Manifest.of(files);
        Optional<Long> present = checksumOf(Manifest.FILE);
        if (!present.equals(Optional.of(TextChecksum.of(manifest)))) {
            write(changeOf(Manifest.FILE, present.isEmpty() ? Action.ADD : Action.UPDATE, false), manifest);
        }
    }

    private Optional<Long> checksumOf(String name) throws FileException {
        Path file = project.addOnFolder().resolve(name);
        return Files.isRegularFile(file)
                ? Optional.of(TextChecksum.of(InputLimits.readEvenIfConflicted(file)))
                : Optional.empty();
    }

    private Change changeOf(String name, Action action, boolean keepsBackup) {
        return new Change(project.engine().folder() + "/" + name, action, keepsBackup);
    }

    private void write(Change change, byte[] content) {
        changes.add(change);
        contents.put(change, content);
    }

    /** Throws if any file is refused, such as a read-only one, before the first is written. */
    private Map<Change, OutputFile> declareOutputs() throws FileException {
        OutputGuard guard = new OutputGuard();
        Map<Change, OutputFile> outputs = new LinkedHashMap<>();
        for (Change change : changes) {
            OutputFile output = guard.output(
                    project.root().resolve(change.file),
                    change.action == Action.ADD_AUTOLOAD ? FileType.GODOT_PROJECT : FileType.ADD_ON);
            outputs.put(change, change.keepsBackup ? output.withBackup() : output);
        }
        return outputs;
    }

    public GameProject project() {
        return project;
    }

    /** Empty if the project has this add-on already. */
    public List<Change> changes() {
        return List.copyOf(changes);
    }

    /** The sight rules of a Unity project. */
    public Optional<WatcherSurvey.Result> watchers() {
        return watchers;
    }

    /** Makes the changes, and returns the backups. The project is read again, because its engine may have saved since. */
    public List<Path> install() throws FileException {
        Installation now = new Installation(project, files, watchers);
        if (!now.changes.equals(changes)) {
            throw FileException.of(
                    project.root(), "it has changed since it was read, so nothing was written. Choose it again.");
        }
        List<Path> backups = new ArrayList<>();
        for (Map.Entry<Change, OutputFile> output : now.declareOutputs().entrySet()) {
            if (output.getKey().action == Action.REMOVE) {
                output.getValue().delete();
            } else {
                output.getValue().write(out -> out.write(requireNonNull(now.contents.get(output.getKey()))));
            }
            output.getValue().backup().ifPresent(backups::add);
        }
        return backups;
    }
}
