package dev.sightline.io.unity;

import dev.sightline.io.FileException;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.io.unity.text.Property;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.io.unity.text.UnityFile;
import dev.sightline.text.Phrases;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Finds references in a file's hierarchy to objects that the file does not contain. */
final class MissingObjectCheck {
    private MissingObjectCheck() {}

    /** Rejects a file that was truncated. A few broken references are only listed, as Unity ignores them too. */
    static void check(UnityFile file, List<SkippedItem> skipped) throws FileException {
        skipped.addAll(file.skipped());
        long[] ids = file.documents().stream()
                .filter(document -> document.classId() != ClassIds.SCENE_ROOTS)
                .mapToLong(UnityDocument::id)
                .toArray();
        long highestId = Arrays.stream(ids).max().orElse(0);
        List<Property> brokenLinks = file.documents().stream()
                .flatMap(document -> document.properties().entrySet().stream()
                        .filter(entry -> document.classId() != ClassIds.SCRIPT && isLink(entry.getKey())))
                .map(Map.Entry::getValue)
                .filter(link -> !link.referenceOrNone().isNull()
                        && link.referenceOrNone().guid().isEmpty()
                        && file.document(link.referenceOrNone().fileId()).isEmpty())
                .toList();
        if (brokenLinks.isEmpty()) {
            return;
        }
        // Unity sorts a scene by id, so the objects lost by truncation have higher ids than all that remain.
        if (file.endsAbruptly()
                || brokenLinks.stream().allMatch(link -> link.referenceOrNone().fileId() > highestId)
                || 4L * brokenLinks.size() > ids.length) {
            throw file.damageError(
                    brokenLinks.get(0).start(),
                    "it names " + Phrases.count(brokenLinks.size(), "object")
                            + " that it does not hold, so it seems to be cut short");
        }
        skipped.add(new SkippedItem(
                Phrases.count(brokenLinks.size(), "missing object") + " in "
                        + file.path().getFileName() + ", the first on "
                        + file.describeOffset(brokenLinks.get(0).start()),
                "The file names them but does not hold them, as happens in a bad merge. Open and save it in Unity."));
    }

    private static boolean isLink(String path) {
        return path.equals("m_Father")
                || path.equals("m_GameObject")
                || path.startsWith("m_Children.")
                || path.startsWith("m_Component.")
                || path.equals("m_Modification.m_TransformParent");
    }
}
