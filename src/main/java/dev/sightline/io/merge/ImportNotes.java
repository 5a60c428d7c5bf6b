package dev.sightline.io.merge;

import dev.sightline.analysis.problems.Problem;
import dev.sightline.analysis.problems.ProblemGroup;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells which of an import's notes the designer has mended, by comparing the scene with its {@link ImportBaseline}. */
public final class ImportNotes {
    private final Map<String, Entity> entities;
    private final ImportBaseline baseline;

    private ImportNotes(Scene scene) {
        entities = ImportBaseline.byId(scene);
        baseline = ImportBaseline.of(scene);
    }

    /** A scene that has no import may be a recording, whose notes are of the same kind. */
    private static List<ImportNote> of(Scene scene) {
        return scene.getIfSet(Scene.SOURCE)
                .map(source -> source.get(ImportSource.NOTES))
                .or(() -> scene.getIfSet(Scene.LINK).map(link -> link.get(LinkSource.NOTES)))
                .orElse(List.of());
    }

    private static Scene with(Scene scene, List<ImportNote> notes) {
        if (notes.equals(of(scene))) {
            return scene;
        }
        return scene.has(Scene.SOURCE)
                ? scene.with(Scene.SOURCE, scene.get(Scene.SOURCE).with(ImportSource.NOTES, List.copyOf(notes)))
                : scene.with(Scene.LINK, scene.get(Scene.LINK).with(LinkSource.NOTES, List.copyOf(notes)));
    }

    /**
     * Adds the notes that are not mended to the problems that were found in a scene, and puts the gravest first. The
     * result includes information and dismissed notes.
     */
    public static List<Problem> addedTo(List<Problem> found, Scene scene) {
        if (of(scene).isEmpty()) {
            return found;
        }
        ImportNotes notes = new ImportNotes(scene);
        return Stream.concat(found.stream(), of(scene).stream().flatMap(note -> notes.problemOf(note).stream()))
                .sorted(ProblemGroup.BY_GRAVITY)
                .toList();
    }

    private Optional<Problem> problemOf(ImportNote note) {
        List<String> ids = note.get(ImportNote.ENTITIES);
        List<String> open = ids.stream().filter(id -> !isMended(note, id)).toList();
        return open.isEmpty() && !ids.isEmpty() ? Optional.empty() : Optional.of(Problem.of(note, open));
    }

    private boolean isMended(ImportNote note, String id) {
        Entity entity = entities.get(id);
        if (entity == null || note.get(ImportNote.PATHS).isEmpty()) {
            return entity == null;
        }
        PropertyPaths now = PropertyPaths.of(entity);
        PropertyPaths imported = baseline.properties(id).orElse(now);
        return note.get(ImportNote.PATHS).stream().anyMatch(path -> {
            // A value at its default is in neither list, so removing its sensor shows only one level up.
            String holder = path.substring(0, Math.max(0, path.lastIndexOf('/')));
            return !now.under(path).matches(imported.under(path))
                    || (now.under(holder).isEmpty() && !imported.under(holder).isEmpty());
        });
    }

    /** Dismisses these notes, or brings them back. */
    public static Scene withDismissed(Scene scene, Collection<ImportNote> notes, boolean dismissed) {
        Set<ImportNote> chosen = Set.copyOf(notes);
        return with(
                scene,
                of(scene).stream()
                        .map(note -> !chosen.contains(note)
                                ? note
                                : dismissed
                                        ? note.with(ImportNote.DISMISSED, true)
                                        : note.without(ImportNote.DISMISSED))
                        .toList());
    }

    /**
     * Dismisses the fresh notes of a merged scene that the designer has dealt with before. That is decided for each
     * entity, so a new object with an old fault is a problem. An edit that mended a note stops being an edit once the
     * game has the same value, and the note is then dismissed in its place.
     */
    static Scene carriedOver(Scene mine, Scene merged) {
        ImportNotes before = new ImportNotes(mine);
        ImportNotes after = new ImportNotes(merged);
        Map<List<Object>, List<ImportNote>> earlier = byCause(of(mine));
        Map<List<Object>, List<ImportNote>> fresh = byCause(of(merged));
        List<ImportNote> notes = new ArrayList<>();
        for (ImportNote note : of(merged)) {
            Predicate<String> dealtWith = id -> predecessor(
                            note,
                            earlier.getOrDefault(cause(note, id), List.of()),
                            fresh.getOrDefault(cause(note, id), List.of()))
                    .filter(old -> old.get(ImportNote.DISMISSED)
                            || (before.isMended(old, id)
                                    && !after.isMended(note, id)
                                    && before.agrees(after, note, id)))
                    .isPresent();
            idsOf(note).stream().collect(Collectors.partitioningBy(dealtWith)).forEach((dismissed, ids) -> {
                if (!ids.isEmpty()) {
                    ImportNote part = note.has(ImportNote.ENTITIES) ? note.about(ids) : note;
                    notes.add(dismissed ? part.with(ImportNote.DISMISSED, true) : part);
                }
            });
        }
        return with(merged, notes);
    }

    /** Whether both scenes have the same values where the note points. */
    private boolean agrees(ImportNotes other, ImportNote note, String id) {
        Entity own = entities.get(id);
        Entity others = other.entities.get(id);
        return own != null
                && others != null
                && note.get(ImportNote.PATHS).stream()
                        .allMatch(path -> PropertyPaths.of(own)
                                .under(path)
                                .matches(PropertyPaths.of(others).under(path)));
    }

    /** A note about the scene as a whole has the empty id. */
    private static List<String> idsOf(ImportNote note) {
        return note.get(ImportNote.ENTITIES).isEmpty() ? List.of("") : note.get(ImportNote.ENTITIES);
    }

    private static List<Object> cause(ImportNote note, String id) {
        return List.of(note.kind(), note.get(ImportNote.REASON), id);
    }

    private static Map<List<Object>, List<ImportNote>> byCause(List<ImportNote> notes) {
        Map<List<Object>, List<ImportNote>> byCause = new HashMap<>();
        notes.forEach(note -> idsOf(note)
                .forEach(id -> byCause.computeIfAbsent(cause(note, id), first -> new ArrayList<>())
                        .add(note)));
        return byCause;
    }

    /**
     * Finds a note among the earlier ones with the same cause. Its subject changes with a name or a line number, so that
     * is compared only where the entity and the paths do not settle it.
     */
    private static Optional<ImportNote> predecessor(ImportNote note, List<ImportNote> earlier, List<ImportNote> fresh) {
        boolean unique = earlier.size() == 1 && fresh.size() == 1 && note.has(ImportNote.ENTITIES);
        return earlier.stream()
                .filter(old -> old.text().equals(note.text())
                        || (unique && old.get(ImportNote.PATHS).equals(note.get(ImportNote.PATHS))))
                .findFirst();
    }
}
