package dev.sightline.io.writeback;

import dev.sightline.io.FileRefusal;
import dev.sightline.io.Skipped;
import dev.sightline.io.importing.Import;
import dev.sightline.io.importing.ImportTarget;
import dev.sightline.io.importing.LevelFile;
import dev.sightline.io.importing.UnityLevel;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Source;
import dev.sightline.task.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Writes the designer's edits of an imported scene back to its Unity files. It compares the scene with the
 * files as they are on disk, builds a {@link Plan} to preview, and then writes copies or replaces the
 * files.
 */
public final class WriteBack {
    /**
     * What would be written.
     *
     * @param places a description of where each edit goes
     * @param lost every edit that cannot be written back
     */
    public record Plan(Map<Edit, String> places, List<FileChange> files, List<Skipped> lost) {}

    private final Scene scene;
    private final UnityLevel level;
    private final ImportTarget destination;
    private final EditFinder found;

    private WriteBack(UnityLevel level, ImportTarget destination) throws FileRefusal {
        this.level = level;
        this.destination = destination;
        scene = destination.earlier().orElseThrow();
        found = new EditFinder(scene, Import.of(level, destination.earlierMapping(), destination));
    }

    /**
     * Finds the edits in the destination's previous scene. {@code movedLevel} is the level's new path, if it has moved.
     */
    public static WriteBack of(ImportTarget destination, Optional<Path> moved, Progress progress) throws FileRefusal {
        Optional<Path> file = moved.or(() -> destination.earlierPath(Source.FILE));
        if (file.isPresent()
                && destination
                        .earlier()
                        .flatMap(scene -> scene.written(Scene.SOURCE))
                        .filter(Source::isUnity)
                        .isPresent()
                && LevelFile.read(file.get(), destination.projectFor(file.get()), progress)
                        instanceof UnityLevel level) {
            return new WriteBack(level, destination);
        }
        throw FileRefusal.of(
                destination.file(),
                "it was not imported from a Unity scene, so there is nothing to write back to. Export a tuning sheet instead.");
    }

    public List<Edit> edits() {
        return List.copyOf(found.edits);
    }

    public Path levelFile() {
        return level.path();
    }

    public Plan plan(Predicate<Edit> toPrefab) {
        Map<Spot, String> values = new LinkedHashMap<>();
        Map<Edit, String> places = new LinkedHashMap<>();
        List<Skipped> lost = new ArrayList<>(found.lost);
        for (Edit edit : found.edits) {
            boolean inAsset = isInSharedAsset(edit);
            if (inAsset && !toPrefab.test(edit)) {
                lost.add(new Skipped(
                        edit.subject(),
                        "It lives in " + fileName(edit, 0)
                                + ", which other objects may share. Choose the prefab to write there."));
            } else if (edit.canGoToPrefab() && toPrefab.test(edit) && claim(edit, 1, values)) {
                places.put(edit, fileName(edit, 1) + ", for all its instances");
            } else if (claim(edit, 0, values)) {
                places.put(edit, fileName(edit, 0) + (edit.object().nestings().isEmpty() ? "" : ", on the instance"));
            } else {
                lost.add(new Skipped(edit.subject(), "Another edit gives the same field in Unity another value."));
            }
        }
        return new Plan(
                places,
                values.keySet().stream()
                        .map(Spot::file)
                        .distinct()
                        .map(file -> new FileChange(file, values))
                        .toList(),
                List.copyOf(lost));
    }

    /** Whether the designer can choose where an edit is written. */
    public boolean hasChoice(Edit edit) {
        return edit.canGoToPrefab() || isInSharedAsset(edit);
    }

    private boolean isInSharedAsset(Edit edit) {
        return edit.object().nestings().isEmpty()
                && !edit.object().file().equals(Optional.of(level.scene().file()));
    }

    private static String fileName(Edit edit, int depth) {
        return String.valueOf(Spot.of(edit.assignments.get(0).slot(), depth)
                .orElseThrow()
                .file()
                .path()
                .getFileName());
    }

    /**
     * Reserves the edit's locations at a prefab depth. Returns false, and reserves none, if one is missing or another
     * edit has reserved it for a different value.
     */
    private static boolean claim(Edit edit, int depth, Map<Spot, String> values) {
        Map<Spot, String> wanted = new LinkedHashMap<>();
        for (Assignment assignment : edit.assignments) {
            Optional<Spot> spot = Spot.of(assignment.slot(), depth);
            if (spot.isEmpty()
                    || !values.getOrDefault(spot.get(), assignment.text()).equals(assignment.text())) {
                return false;
            }
            wanted.put(spot.get(), assignment.text());
            // An override on the instance would hide the prefab's new value.
            Spot.of(assignment.slot(), 0)
                    .filter(Spot.Existing.class::isInstance)
                    .ifPresent(override -> wanted.put(override, assignment.text()));
        }
        values.putAll(wanted);
        return true;
    }

    /** The files that have changed since the latest import. */
    public List<Path> changedSinceImport() {
        Set<String> then = Set.copyOf(scene.get(Scene.SOURCE).get(Source.DIGESTS));
        return level.scene().digests().entrySet().stream()
                .filter(file -> !then.contains(file.getValue()))
                .map(file -> file.getKey().path())
                .toList();
    }

    /** Writes each patched file under another name, and returns those paths. See {@link UnityOutput#copies}. */
    public List<Path> writeCopies(Plan plan, Optional<Path> out) throws FileRefusal {
        return new UnityOutput(level.scene(), plan.files()).copies(out);
    }

    /** Replaces each patched file, and returns the paths of the backups. */
    public List<Path> replace(Plan plan) throws FileRefusal {
        List<Path> changed = changedSinceImport();
        if (!changed.isEmpty()) {
            throw UnityOutput.changed(changed.get(0));
        }
        return new UnityOutput(level.scene(), plan.files()).replace();
    }

    /**
     * Rereads the level after its files have been replaced. Merging it into the scene makes the written edits part of
     * the import baseline.
     */
    public LevelFile readAgain(Progress progress) throws FileRefusal {
        return LevelFile.read(level.path(), destination.projectFor(level.path()), progress);
    }
}
