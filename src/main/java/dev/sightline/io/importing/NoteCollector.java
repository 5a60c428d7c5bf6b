package dev.sightline.io.importing;

import dev.sightline.io.SkippedItem;
import dev.sightline.io.level.SceneBuilder;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportNote;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers what an import left out and what it noted, in the form in which a scene keeps both. */
final class NoteCollector {
    private NoteCollector() {}

    /** Notes that differ only in their entities become one. */
    static List<ImportNote> notesOf(SceneBuilder builder) {
        Map<String, String> idsByKey = new HashMap<>();
        builder.keysById.forEach((id, key) -> idsByKey.put(key, id));
        List<ImportNote> notes = new ArrayList<>();
        List<SkippedItem> withoutEntity = new ArrayList<>();
        for (SkippedItem item : builder.skipped) {
            Optional<String> id = item.objectKey().map(Supplier::get).map(idsByKey::get);
            if (id.isEmpty()) {
                withoutEntity.add(item);
            } else if (item.kind() == ImportNote.Kind.LOST_SHAPE) {
                notes.add(noteOf(item).about(List.of(id.get()), Entity.COLLIDER.key()));
            } else {
                notes.add(noteOf(item).about(List.of(id.get())));
            }
        }
        collapseDuplicates(withoutEntity).forEach(item -> notes.add(noteOf(item)));
        return Stream.concat(notes.stream(), builder.notes.stream())
                .collect(Collectors.groupingBy(
                        note -> note.without(ImportNote.ENTITIES),
                        LinkedHashMap::new,
                        Collectors.flatMapping(note -> note.get(ImportNote.ENTITIES).stream(), Collectors.toList())))
                .entrySet()
                .stream()
                .map(entry -> entry.getKey()
                        .about(entry.getValue().stream().distinct().toList()))
                .toList();
    }

    private static ImportNote noteOf(SkippedItem item) {
        return ImportNote.of(item.kind(), item.item(), item.reason());
    }

    /** Collapses identical entries into one with a count, so that a hundred copies of a rock are listed once. */
    static List<SkippedItem> collapseDuplicates(List<SkippedItem> all) {
        Map<SkippedItem, Integer> counts = new LinkedHashMap<>();
        all.forEach(item -> counts.merge(new SkippedItem(item.item(), item.reason()).as(item.kind()), 1, Integer::sum));
        return counts.entrySet().stream()
                .map(entry -> entry.getValue() == 1
                        ? entry.getKey()
                        : new SkippedItem(
                                        entry.getKey().item() + " (" + entry.getValue() + " times)",
                                        entry.getKey().reason())
                                .as(entry.getKey().kind()))
                .toList();
    }
}
