package dev.sightline.io.unity.writeback;

import dev.sightline.io.FileException;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.importing.ImportTarget;
import dev.sightline.io.importing.LevelFormats;
import dev.sightline.io.level.ImportableLevel;
import dev.sightline.io.unity.binary.SerializedFile;
import dev.sightline.io.unity.importing.UnityLevel;
import dev.sightline.io.unity.text.UnityFile;
import dev.sightline.io.unity.text.UnityTextFile;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Scene;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Writes the designer's edits of an imported scene back to its Unity files. It compares the scene with the
 * files as they are on disk, builds a {@link Plan} to preview, and then writes copies or replaces the
 * files.
 */
public final class WriteBack {
    /**
     * What would be written.
     *
     * @param destinations a description of where each edit goes
     * @param unwritable every edit that cannot be written back
     */
    public record Plan(
            Map<WriteBackEdit, String> destinations, List<FilePatch> patches, List<SkippedItem> unwritable) {}

    private final Scene scene;
    private final UnityLevel level;
    private final ImportTarget destination;
    private final EditFinder finder;
    private final SharedFields shared;

    private WriteBack(UnityLevel level, ImportTarget destination) throws FileException {
        this.level = level;
        this.destination = destination;
        scene = destination.previous().orElseThrow();
        ImportResult current = ImportResult.of(level, destination.previousMapping(), destination);
        finder = new EditFinder(scene, current);
        shared = new SharedFields(current, finder.edits);
    }

    /**
     * Finds the edits in the destination's previous scene. {@code movedLevel} is the level's new path, if it has moved.
     */
    public static WriteBack of(ImportTarget destination, Optional<Path> movedLevel, Progress progress)
            throws FileException {
        Optional<Path> file = movedLevel.or(() -> destination.previousPath(ImportSource.FILE));
        if (file.isPresent()
                && destination
                        .previous()
                        .flatMap(scene -> scene.getIfSet(Scene.SOURCE))
                        .filter(ImportSource::isUnity)
                        .isPresent()
                && LevelFormats.read(
                                file.get(),
                                destination.projectFor(file.get()),
                                destination.previousMapping().get(ImportMapping.SCENES),
                                progress)
                        instanceof UnityLevel level) {
            return new WriteBack(
                    level.preparedFor(destination.previousMapping(), fraction -> progress.report(1)), destination);
        }
        throw FileException.of(
                destination.file(),
                "it was not imported from a Unity scene, so there is nothing to write back to. Export a tuning sheet instead.");
    }

    public List<WriteBackEdit> edits() {
        return List.copyOf(finder.edits);
    }

    public Path levelFile() {
        return level.path();
    }

    public Plan plan(Predicate<WriteBackEdit> toPrefab) {
        Map<PatchLocation, String> values = new LinkedHashMap<>();
        Map<WriteBackEdit, String> destinations = new LinkedHashMap<>();
        List<SkippedItem> unwritable = new ArrayList<>(finder.unwritable);
        for (WriteBackEdit edit : finder.edits) {
            boolean inAsset = isInSharedAsset(edit);
            Optional<WriteBackEdit> rival = shared.rivalOf(edit);
            boolean inPrefab = edit.canApplyToPrefab() && toPrefab.test(edit);
            Optional<UnityFile> binary = binaryFileInTheWay(edit, inPrefab ? 1 : 0);
            if (rival.isPresent()) {
                unwritable.add(new SkippedItem(
                        edit.subject(),
                        "Unity has one field for this and for " + rival.get().subject() + ", but they are "
                                + edit.after() + " and " + rival.get().after()
                                + " here. Make them agree, or undo one."));
            } else if (binary.isPresent()) {
                unwritable.add(new SkippedItem(edit.subject(), binaryReason(edit, binary.get())));
            } else if (inAsset && !toPrefab.test(edit)) {
                unwritable.add(
                        new SkippedItem(
                                edit.subject(),
                                "It lives in " + fileName(edit, 0)
                                        + ", which other objects may share. Tick \"In the asset\" or give --prefab to write there."));
            } else if (inPrefab && tryReserve(edit, 1, values)) {
                destinations.put(edit, fileName(edit, 1) + ", for all its instances");
            } else if (tryReserve(edit, 0, values)) {
                destinations.put(
                        edit, fileName(edit, 0) + (edit.object().nestings().isEmpty() ? "" : ", on the instance"));
            } else {
                unwritable.add(
                        new SkippedItem(edit.subject(), "Another edit gives the same field in Unity another value."));
            }
        }
        return new Plan(
                destinations,
                values.keySet().stream()
                        .map(PatchLocation::file)
                        .distinct()
                        .map(file -> new FilePatch((UnityTextFile) file, values))
                        .toList(),
                List.copyOf(unwritable));
    }

    /** A binary file that writing the edit at this prefab depth would have to change. */
    private static Optional<UnityFile> binaryFileInTheWay(WriteBackEdit edit, int depth) {
        return edit.assignments.stream()
                .flatMap(assignment -> Stream.concat(
                        PatchLocation.of(assignment.location(), depth).stream(), overrideOf(assignment).stream()))
                .map(PatchLocation::file)
                .filter(file -> !(file instanceof UnityTextFile))
                .findFirst();
    }

    private static String binaryReason(WriteBackEdit edit, UnityFile file) {
        String otherWay = "";
        if (binaryFileInTheWay(edit, 0).isEmpty()) {
            otherWay = " Or write it on the instance, without \"In the prefab\" or --prefab.";
        } else if (edit.canApplyToPrefab() && binaryFileInTheWay(edit, 1).isEmpty()) {
            otherWay = " Or write it in the prefab, which is text: tick \"In the prefab\" or give --prefab.";
        }
        return file.path().getFileName() + " is in Unity's binary format, which is never written. "
                + SerializedFile.FORCE_TEXT + ". Then import again, which keeps your edits, and write back." + otherWay;
    }

    /** The value that the scene itself has for an assignment's property, if it has one. */
    private static Optional<PatchLocation> overrideOf(PropertyAssignment assignment) {
        return PatchLocation.of(assignment.location(), 0).filter(PatchLocation.Existing.class::isInstance);
    }

    /** The values that the designer has not edited, but that come from the same field as this edit. */
    public List<String> alsoChanges(WriteBackEdit edit) {
        return shared.followersOf(edit);
    }

    /** A sentence that says what else writing this edit changes. */
    public Optional<String> sideEffect(WriteBackEdit edit) {
        List<String> others = new ArrayList<>(alsoChanges(edit));
        if (edit.object().document().typeName().equals("Light")) {
            others.add(0, "the light itself");
        }
        return others.isEmpty() ? Optional.empty() : Optional.of("It also changes " + Phrases.list(others) + ".");
    }

    /** Whether the designer can choose where an edit is written. */
    public boolean hasChoice(WriteBackEdit edit) {
        return edit.canApplyToPrefab() || isInSharedAsset(edit);
    }

    private boolean isInSharedAsset(WriteBackEdit edit) {
        return edit.object().nestings().isEmpty()
                && edit.object()
                        .file()
                        .filter(level.scene().sceneFiles()::contains)
                        .isEmpty();
    }

    private static String fileName(WriteBackEdit edit, int depth) {
        return String.valueOf(PatchLocation.of(edit.assignments.get(0).location(), depth)
                .orElseThrow()
                .file()
                .path()
                .getFileName());
    }

    /**
     * Reserves the edit's locations at a prefab depth. Returns false, and reserves none, if one is missing or another
     * edit has reserved it for a different value.
     */
    private static boolean tryReserve(WriteBackEdit edit, int depth, Map<PatchLocation, String> values) {
        Map<PatchLocation, String> wanted = new LinkedHashMap<>();
        for (PropertyAssignment assignment : edit.assignments) {
            Optional<PatchLocation> location = PatchLocation.of(assignment.location(), depth);
            if (location.isEmpty()
                    || !(location.get().file() instanceof UnityTextFile)
                    || !values.getOrDefault(location.get(), assignment.text()).equals(assignment.text())) {
                return false;
            }
            wanted.put(location.get(), assignment.text());
            // An override on the instance would hide the prefab's new value.
            overrideOf(assignment).ifPresent(override -> wanted.put(override, assignment.text()));
        }
        values.putAll(wanted);
        return true;
    }

    /** The files that have changed since the latest import. */
    public List<Path> changedSinceImport() {
        Set<String> importedDigests = Set.copyOf(scene.get(Scene.SOURCE).get(ImportSource.DIGESTS));
        return level.scene().digests().entrySet().stream()
                .filter(file -> !importedDigests.contains(file.getValue()))
                .map(file -> file.getKey().path())
                .toList();
    }

    /** Refuses a path that no copy could be written to. It is quick, because it does not read the level. */
    public static void checkCopyPath(ImportTarget destination, Optional<Path> movedLevel, Path out)
            throws FileException {
        PatchWriter.checkCopyPath(out, movedLevel.or(() -> destination.previousPath(ImportSource.FILE)));
    }

    /** Writes each patched file under another name. See {@link PatchWriter#writeCopies}. */
    public WrittenFiles writeCopies(Plan plan, Optional<Path> out) throws FileException {
        return new PatchWriter(level, plan.patches()).writeCopies(out);
    }

    /** Replaces each patched file, and keeps a backup of it. */
    public WrittenFiles replace(Plan plan, Progress progress) throws FileException {
        List<Path> changed = changedSinceImport();
        if (!changed.isEmpty()) {
            throw PatchWriter.changedSinceImportError(changed.get(0));
        }
        return new PatchWriter(level, plan.patches()).replace(progress);
    }

    /**
     * Rereads the level after its files have been replaced. Merging it into the scene makes the written edits part of
     * the import baseline.
     */
    public ImportableLevel readAgain(Progress progress) throws FileException {
        return LevelFormats.read(
                        level.path(),
                        destination.projectFor(level.path()),
                        destination.previousMapping().get(ImportMapping.SCENES),
                        progress)
                .preparedFor(destination.previousMapping(), fraction -> progress.report(1));
    }
}
