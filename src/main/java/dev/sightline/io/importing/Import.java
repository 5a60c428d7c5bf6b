package dev.sightline.io.importing;

import static java.util.Objects.requireNonNull;

import dev.sightline.edit.GridFit;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.AtomicFile;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.Limits;
import dev.sightline.io.Skipped;
import dev.sightline.io.merge.Baseline;
import dev.sightline.io.merge.Clash;
import dev.sightline.io.merge.Leaves;
import dev.sightline.io.merge.Reimport;
import dev.sightline.io.obj.ObjFile;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.io.scripts.Proposal;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Source;
import dev.sightline.scene.SourceMapping;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.world.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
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
public record Import(Level level, ImportTarget destination, List<Skipped> skipped, List<String> notes, Links links) {
    /** Imports a level with the default mapping and saves it as a scene, with its meshes in a folder beside it. */
    public static Import convert(Path source, Path sceneFile) throws FileRefusal {
        Import made = of(
                LevelFile.read(source, Optional.empty(), Progress.UNWATCHED),
                SourceMapping.SCHEMA.blank(),
                ImportTarget.fresh(sceneFile));
        made.save(made.scene(), Progress.UNWATCHED);
        return made;
    }

    /** Converts a level in memory. Well-known scripts that the mapping does not name are added to it. */
    public static Import of(LevelFile file, SourceMapping chosen, ImportTarget destination) throws FileRefusal {
        if (file.path()
                .toAbsolutePath()
                .normalize()
                .equals(destination.file().toAbsolutePath().normalize())) {
            throw FileRefusal.of(
                    destination.file(), "the scene would replace the level that it is made from. Choose another name.");
        }
        SourceMapping mapping = Proposal.complete(chosen, file.scripts(), false);
        Draft draft = new Draft(destination.meshFolder(), destination.earlier());
        draft.settings = draft.settings.with(Scene.NAME, SceneFile.stemOf(file.path()));
        file.addTo(draft, mapping);
        Limits.requireEntities(file.path(), draft.entities.size());
        Limits.requireHeap(file.path(), 1200L * draft.entities.size());
        Level level = Level.of(draft.scene(), Map.copyOf(draft.meshes));
        if (level.beyondLimit().isPresent() || level.scene().entities().stream().anyMatch(Import::isOutOfRange)) {
            throw FileRefusal.overLimit(
                    file.path(),
                    "it reaches beyond the limit of 100 km from the origin, or has a scale beyond a million. Import it at a smaller scale, or export it in metres, near the origin.");
        }
        Scene scene = draft.wantsGrid ? level.scene().with(Scene.GRID, GridFit.of(level)) : level.scene();
        if (draft.source.isPresent()) {
            Source source = draft.source
                    .get()
                    .with(Source.FILE, destination.pathTo(file.path()))
                    .with(
                            Source.OBJECTS,
                            scene.entities().stream()
                                    .map(entity -> Baseline.record(entity, requireNonNull(draft.keys.get(entity.id()))))
                                    .toList());
            source = mapping.equals(SourceMapping.SCHEMA.blank()) ? source : source.with(Source.MAPPING, mapping);
            source = draft.project.isEmpty()
                    ? source
                    : source.with(Source.PROJECT, destination.pathTo(draft.project.get()));
            scene = scene.with(
                    Scene.SOURCE,
                    Draft.set(
                            source,
                            Source.GRID,
                            scene.written(Scene.GRID)
                                    .map(grid -> Leaves.of(grid).saved())
                                    .orElse(List.of())));
        }
        return new Import(
                level.updated(scene, level.meshes()),
                destination,
                counted(draft.skipped),
                List.copyOf(draft.notes),
                draft.links);
    }

    private static boolean isOutOfRange(Entity entity) {
        return Entity.POSITION
                .type()
                .fault(entity.get(Entity.POSITION))
                .or(() -> Entity.SCALE.type().fault(entity.get(Entity.SCALE)))
                .isPresent();
    }

    /** Collapses identical entries into one with a count, so that a hundred copies of a rock are listed once. */
    private static List<Skipped> counted(List<Skipped> all) {
        Map<Skipped, Integer> counts = new LinkedHashMap<>();
        all.forEach(item -> counts.merge(item, 1, Integer::sum));
        return counts.entrySet().stream()
                .map(entry -> entry.getValue() == 1
                        ? entry.getKey()
                        : new Skipped(
                                entry.getKey().item() + " (" + entry.getValue() + " times)",
                                entry.getKey().reason()))
                .toList();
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

    public String sizeInWords() {
        Vec3 size = size();
        return Numbers.brief(size.x()) + " × " + Numbers.metres(size.z()) + " and " + Numbers.metres(size.y())
                + " high";
    }

    /** Merges this import into the previous scene. The predicate says which conflicts take the game's value. */
    public Reimport merged(Predicate<Clash> takesTheirs) throws FileRefusal {
        Reimport merged = new Reimport(destination.earlier().orElseThrow(), scene(), takesTheirs);
        Limits.requireEntities(destination.file(), merged.scene().entities().size());
        if (merged.scene().layers().size() > Scene.MAX_LAYERS) {
            throw FileRefusal.of(
                    destination.file(),
                    "with the level's new layers it would have more than the limit of " + Scene.MAX_LAYERS
                            + ". Remove some that it does not use.");
        }
        return merged;
    }

    /** Saves the meshes. Each file is named by a digest of its content, so an existing one is left alone. */
    public void saveMeshes(Progress progress) throws FileRefusal {
        int done = 0;
        for (Map.Entry<String, Mesh> mesh : level.meshes().entrySet()) {
            progress.report((double) done++ / level.meshes().size());
            Path file = destination.folder().resolve(mesh.getKey());
            if (!Files.isRegularFile(file)) {
                AtomicFile.writeText(file, out -> ObjFile.write(mesh.getValue(), out));
            }
        }
    }

    /** Saves the fresh scene or a merged one. The scene file is written last, so cancelling leaves it unchanged. */
    public void save(Scene result, Progress progress) throws FileRefusal {
        saveMeshes(progress);
        progress.report(1);
        SceneFile.save(level.updated(result, level.meshes()), destination.folder(), destination.file());
    }
}
