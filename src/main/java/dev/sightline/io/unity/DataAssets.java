package dev.sightline.io.unity;

import dev.sightline.io.FileException;
import dev.sightline.io.unity.text.Reference;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.io.unity.text.UnityFile;
import dev.sightline.task.Progress;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Opens the assets that hold terrains and navmeshes. They are large and never written back to, so unlike prefabs they
 * are not kept by the project, and do not count as files that have changed since an import.
 */
final class DataAssets {
    /** An object, and the file that holds it. */
    record Found(UnityFile file, UnityDocument document) {}

    private final UnityProject project;
    private final Progress progress;
    private final Set<Path> opened = new LinkedHashSet<>();

    DataAssets(UnityProject project, Progress progress) {
        this.project = project;
        this.progress = progress;
    }

    /** A key that is equal for all references to one object. */
    static List<Object> keyOf(UnityObject from, String path) {
        Reference reference = from.reference(path);
        return List.of(reference.guid().isEmpty() ? from.scopeOf(path).file : reference.guid(), reference.fileId());
    }

    /** The object of a class that a reference points to. The noun is what messages call it. */
    Found find(UnityObject from, String path, int classId, String noun) throws FileException {
        Reference reference = from.reference(path);
        Optional<UnityFile> own =
                from.scopeOf(path).file.filter(any -> reference.guid().isEmpty());
        UnityFile file = own.isPresent() ? own.get() : UnityFile.read(existing(reference.guid(), noun), progress);
        return new Found(
                file,
                file.document(reference.fileId())
                        .filter(document -> document.classId() == classId)
                        .orElseThrow(() -> FileException.of(
                                file.path(),
                                "it does not hold the " + noun + " that the scene names. Assign it again in Unity.")));
    }

    /** The file of the asset with this guid. */
    Path existing(String guid, String noun) throws FileException {
        Path asset = project.asset(guid)
                .orElseThrow(() -> FileException.of(
                        "Its " + noun + " (guid " + guid + ")",
                        "it is not in the project. " + project.missingAssetAdvice()));
        UnityProject.requirePresent(asset);
        opened.add(asset);
        return asset;
    }

    List<Path> opened() {
        return List.copyOf(opened);
    }
}
