package dev.sightline.io.importing;

import static java.util.Objects.requireNonNull;

import dev.sightline.edit.GridFitter;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.InputLimits;
import dev.sightline.io.OutputFile;
import dev.sightline.io.OutputGuard;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.level.ImportableLevel;
import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.merge.ImportBaseline;
import dev.sightline.io.merge.MergeConflict;
import dev.sightline.io.merge.PropertyPaths;
import dev.sightline.io.merge.SceneMerge;
import dev.sightline.io.merge.UnreadableAsset;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.io.scene.UnsavedMeshes;
import dev.sightline.io.unity.scripts.MappingProposal;
import dev.sightline.io.unity.scripts.UnityFieldLinks;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Scene;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A level from another program, converted and ready to be saved as a scene.
 *
 * @param skipped what was left out
 * @param notes what was imported, but not exactly as the game has it
 */
public record ImportResult(
        Level level,
        ImportTarget destination,
        List<SkippedItem> skipped,
        List<String> notes,
        UnityFieldLinks links,
        List<UnreadableAsset> unreadable) {

    /** Converts a level in memory. Well-known scripts that the mapping does not name are added to it. */
    public static ImportResult of(ImportableLevel file, ImportMapping chosenMapping, ImportTarget destination)
            throws FileException {
        ImportMapping mapping = MappingProposal.complete(chosenMapping, file.scripts(), false);
        SceneBuilder builder = new SceneBuilder(destination.meshFolder(), destination.previous());
        builder.settings = builder.settings.with(Scene.NAME, SceneFile.stemOf(file.path()));
        file.addTo(builder, mapping);
        InputLimits.requireEntities(file.path(), builder.entities.size());
        Optional<Vec3> origin = recentre(builder, mapping, destination);
        mapping = origin.isPresent() ? mapping.with(ImportMapping.RECENTRE, true) : mapping;
        Level level = StrayObjects.leaveOut(builder, file);
        Scene scene = builder.needsGrid ? level.scene().with(Scene.GRID, fitGrid(level, builder)) : level.scene();
        StaleNavMeshes.notesOn(level).forEach(builder::note);
        if (builder.source.isPresent()) {
            ImportSource source = builder.source
                    .get()
                    .with(ImportSource.FILE, destination.pathTo(file.path()))
                    .with(
                            ImportSource.OBJECTS,
                            scene.entities().stream()
                                    .map(entity -> ImportBaseline.toSourceObject(
                                            entity, requireNonNull(builder.keysById.get(entity.id()))))
                                    .toList());
            source = mapping.equals(ImportMapping.SCHEMA.blank()) ? source : source.with(ImportSource.MAPPING, mapping);
            source = SceneBuilder.withUnlessDefault(source, ImportSource.NOTES, NoteCollector.notesOf(builder));
            source = origin.isEmpty() ? source : source.with(ImportSource.ORIGIN, origin.get());
            source = builder.project.isEmpty()
                    ? source
                    : source.with(ImportSource.PROJECT, destination.pathTo(builder.project.get()));
            scene = scene.with(
                    Scene.SOURCE,
                    SceneBuilder.withUnlessDefault(
                            source,
                            ImportSource.GRID,
                            scene.getIfSet(Scene.GRID)
                                    .map(grid -> PropertyPaths.of(grid).toLines())
                                    .orElse(List.of())));
        }
        return new ImportResult(
                level.updated(scene, level.meshes()),
                destination,
                NoteCollector.collapseDuplicates(builder.skipped),
                builder.notes.stream().map(ImportNote::text).distinct().toList(),
                builder.links,
                UnreadableAsset.allIn(builder.skipped));
    }

    private static GridSettings fitGrid(Level level, SceneBuilder builder) {
        GridSettings grid = GridFitter.fit(level);
        return grid.with(
                GridSettings.OBSTACLE_MASK,
                grid.get(GridSettings.OBSTACLE_MASK).stream()
                        .filter(layer -> !builder.passableLayers.contains(layer))
                        .toList());
    }

    /** A scene keeps its origin for good, because what the designer has placed in it would not move with the level. */
    private static Optional<Vec3> recentre(SceneBuilder builder, ImportMapping mapping, ImportTarget destination)
            throws FileException {
        Optional<Vec3> earlier = destination
                .previous()
                .flatMap(scene -> scene.getIfSet(Scene.SOURCE))
                .flatMap(source -> source.getIfSet(ImportSource.ORIGIN));
        if (earlier.isEmpty() && !mapping.get(ImportMapping.RECENTRE)) {
            return Optional.empty();
        }
        if (earlier.isEmpty() && destination.previous().isPresent()) {
            throw FileException.of(
                    destination.file(),
                    "it was imported without recentring, and your edits in it would not move with the level. Import the level as a new scene, or give --fresh.");
        }
        Recentring recentring = new Recentring(builder);
        Vec3 origin = earlier.orElseGet(recentring::middle);
        recentring.moveToOrigin(origin);
        return Optional.of(origin);
    }

    /** The freshly imported scene, without any of the edits in the previous scene. */
    public Scene scene() {
        return level.scene();
    }

    public static long sensorCount(Scene scene) {
        return scene.entities().stream()
                .mapToLong(entity -> entity.sensors().size())
                .sum();
    }

    public static long patrolCount(Scene scene) {
        return scene.entities().stream()
                .filter(entity -> entity.route().isPresent())
                .count();
    }

    /** The size of the bounding box of all the colliders, in metres. */
    public Vec3 size() {
        return level.bounds().isEmpty() ? Vec3.ZERO : level.bounds().size();
    }

    public String describeSize() {
        Vec3 size = size();
        return Numbers.brief(size.x()) + " × " + Numbers.metres(size.z()) + " and " + Numbers.metres(size.y())
                + " high";
    }

    /** Merges this import into the previous scene. The predicate says which conflicts take the game's value. */
    public SceneMerge merge(Predicate<MergeConflict> takesTheirs) throws FileException {
        SceneMerge merged = new SceneMerge(destination.previous().orElseThrow(), scene(), unreadable, takesTheirs);
        InputLimits.requireEntities(
                destination.file(), merged.scene().entities().size());
        if (merged.scene().layers().size() > Scene.MAX_LAYERS) {
            throw FileException.of(
                    destination.file(),
                    "with the level's new layers it would have more than the limit of " + Scene.MAX_LAYERS
                            + ". Remove some that it does not use.");
        }
        return merged;
    }

    /** Saves the meshes that have no file yet. */
    public void saveMeshes(Progress progress) throws FileException {
        int done = 0;
        for (Map.Entry<String, Mesh> mesh : level.meshes().entrySet()) {
            progress.report((double) done++ / level.meshes().size());
            UnsavedMeshes.write(mesh.getValue(), destination.folder().resolve(mesh.getKey()));
        }
    }

    /** Saves the fresh scene or a merged one, and returns the backup of a file that a fresh one replaced. */
    public Optional<Path> save(Scene result, Progress progress) throws FileException {
        return save(result, new OutputGuard().output(destination.file(), FileType.SCENE), progress);
    }

    /**
     * Like {@link #save(Scene, Progress)}, for a destination that has been declared already. The scene file is written
     * last, so cancelling leaves it unchanged.
     */
    public Optional<Path> save(Scene result, OutputFile declared, Progress progress) throws FileException {
        OutputFile output = destination.previous().isPresent() ? declared : declared.withBackup();
        saveMeshes(progress);
        progress.report(1);
        SceneFile.save(level.updated(result, level.meshes()), destination.folder(), output);
        return output.backup();
    }
}
