package dev.sightline.io.scene;

import dev.sightline.analysis.problems.BehaviourProblems;
import dev.sightline.analysis.problems.Problem;
import dev.sightline.analysis.problems.ProblemFinder;
import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.OutputGuard;
import dev.sightline.io.TextFile;
import dev.sightline.io.merge.ImportNotes;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.PartWalker;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ValueType;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** An opened scene file: the level in world space, its meshes and its navigation grid. The grid is not thread-safe. */
public record SceneFile(Level level, Optional<GridTimeline> gridTimeline, MeshCache meshes, boolean hadComments) {
    public static final String EXTENSION = ".scene.json";

    public static SceneFile open(Path file) throws FileException {
        return open(file, () -> TextFile.open(file), folderOf(file));
    }

    /** Opens text that may not be in a file; its mesh paths are relative to {@code folder}. */
    public static SceneFile open(Object name, SceneReader.ReaderFactory source, Path folder) throws FileException {
        SceneReader.Result read = SceneReader.read(name, source);
        MeshCache meshes = MeshCache.empty(folder).withMeshesFor(read.scene(), name);
        Level level = Level.of(read.scene(), meshes.loaded());
        OptionalInt farEntity = level.firstBeyondWorldLimit();
        if (farEntity.isPresent()) {
            throw FileException.at(
                    name, read.entityLines().get(farEntity.getAsInt()), tooFarMessage(level, farEntity.getAsInt()));
        }
        return new SceneFile(level, GridTimeline.of(level), meshes, read.hadComments());
    }

    /** Saves over whatever scene is at the path, and keeps no backup. */
    public static void save(Level level, Path meshFolder, Path file) throws FileException {
        save(level, meshFolder, new OutputGuard().output(file, FileType.SCENE));
    }

    /**
     * Saves atomically. Mesh paths relative to {@code meshFolder} are rewritten relative to the file's folder.
     * {@link UnsavedMeshes} are saved beside it.
     */
    public static void save(Level level, Path meshFolder, OutputFile output) throws FileException {
        Path file = output.path();
        OptionalInt farEntity = level.firstBeyondWorldLimit();
        if (farEntity.isPresent()) {
            throw FileException.of(
                    file,
                    "it was not saved, because it could not be opened again: "
                            + tooFarMessage(level, farEntity.getAsInt()));
        }
        Path folder = folderOf(file);
        Scene complete = UnsavedMeshes.saveTo(folder.resolve(stemOf(file) + ".meshes"), level, meshFolder);
        Scene scene = folder.equals(meshFolder) ? complete : rebased(complete, meshFolder, folder);
        output.writeText(out -> SceneWriter.write(scene, out));
    }

    private static String tooFarMessage(Level level, int entity) {
        return "with its \"position\", \"scale\", collider and parents, " + Phrases.quote(level.id(entity))
                + " reaches beyond the limit of 100 km (100000 m) from the origin.";
    }

    /** The files that a scene refers to, whether they exist or not: its meshes, and the level it was imported from. */
    public static List<Path> referencedFiles(Scene scene, Path folder) {
        return Stream.concat(
                        scene.entities().stream().flatMap(Entity::meshFiles),
                        scene.getIfSet(Scene.SOURCE).flatMap(source -> source.getIfSet(ImportSource.FILE)).stream())
                .distinct()
                .flatMap(path -> resolve(folder, path).stream())
                .toList();
    }

    private static Optional<Path> resolve(Path folder, String path) {
        try {
            return Optional.of(folder.resolve(path));
        } catch (InvalidPathException notOnThisSystem) {
            return Optional.empty();
        }
    }

    /** The scene with its paths, which are relative to one folder, made relative to another. */
    public static Scene rebased(Scene scene, Path from, Path to) {
        return PartWalker.mapText(scene, EnumSet.of(ValueType.TextKind.PATH), path -> rebase(path, from, to));
    }

    static String rebase(String path, Path from, Path to) {
        try {
            Path mesh = from.resolve(path).normalize();
            // Between drives there is no relative path.
            return (Objects.equals(mesh.getRoot(), to.getRoot()) ? to.relativize(mesh) : mesh)
                    .toString()
                    .replace('\\', '/');
        } catch (InvalidPathException notOnThisSystem) {
            return path;
        }
    }

    /** The file's folder with symbolic links resolved, because ".." in a mesh path leads out of the real folder. */
    public static Path folderOf(Path file) {
        Path absolute = file.toAbsolutePath();
        return absolute.getParent() == null ? absolute : realPath(absolute.getParent());
    }

    private static Path realPath(Path folder) {
        try {
            return folder.toRealPath();
        } catch (IOException notThereYet) {
            return folder.getParent() == null
                    ? folder
                    : realPath(folder.getParent()).resolve(folder.getFileName()).normalize();
        }
    }

    /** A file's name without {@code .scene.json} or any other extension. */
    public static String stemOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=.)(\\.scene)?\\.[^.]*$", "");
    }

    /** The problems that are found without playing the scene. */
    public List<Problem> problems() {
        return withNotes(List.of()).stream().filter(Problem::counts).toList();
    }

    /** All the problems, and also the import's notes that only inform or were dismissed. */
    public List<Problem> problemsAndNotes() {
        return problemsAndNotes(Progress.NONE);
    }

    public List<Problem> problemsAndNotes(Progress progress) {
        return withNotes(BehaviourProblems.find(level, gridTimeline, progress));
    }

    private List<Problem> withNotes(List<Problem> played) {
        List<Problem> authored = ProblemFinder.find(level, gridTimeline, meshes.unreadable(), Progress.NONE);
        return ImportNotes.addedTo(
                Stream.concat(authored.stream(), played.stream()).toList(), level.scene());
    }

    public Simulation simulation() {
        return new Simulation(level, gridTimeline);
    }
}
