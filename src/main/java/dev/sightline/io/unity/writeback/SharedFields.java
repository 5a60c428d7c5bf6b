package dev.sightline.io.unity.writeback;

import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.merge.ImportBaseline;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.scene.Entity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the values of a scene that come from one field in Unity, such as a range and a ray's length, or the ranges of
 * all the guards that use one ScriptableObject.
 */
final class SharedFields {
    private record Reader(List<String> value, String subject, String fieldPath) {}

    private record Writer(WriteBackEdit edit, String text) {}

    private final Map<List<Object>, List<Reader>> readersByObject = new HashMap<>();
    private final Map<List<Object>, List<Writer>> writersByField = new HashMap<>();
    private final Set<List<String>> edited = new HashSet<>();

    SharedFields(ImportResult imported, List<WriteBackEdit> edits) {
        Map<String, Entity> entities = ImportBaseline.byId(imported.scene());
        EntityLabels labels = new EntityLabels(imported.scene());
        imported.links().fields().forEach((value, source) -> {
            Entity entity = entities.get(value.get(0));
            if (entity != null && source instanceof ValueSource.Stored field) {
                readersByObject
                        .computeIfAbsent(keyOf(field.location().object()), first -> new ArrayList<>())
                        .add(new Reader(
                                value,
                                labels.of(entity, value.get(1)),
                                field.location().path()));
            }
        });
        for (WriteBackEdit edit : edits) {
            edited.add(edit.value);
            edit.assignments.forEach(assignment -> writersByField
                    .computeIfAbsent(keyOf(assignment.location()), first -> new ArrayList<>())
                    .add(new Writer(edit, assignment.text())));
        }
    }

    private static List<Object> keyOf(UnityObject object) {
        return List.of(object.file(), object.key());
    }

    private static List<Object> keyOf(PropertyLocation location) {
        return List.of(keyOf(location.object()), location.path());
    }

    /** Another edit that needs another value in one of this edit's fields. */
    Optional<WriteBackEdit> rivalOf(WriteBackEdit edit) {
        return edit.assignments.stream()
                .flatMap(assignment -> writersByField.getOrDefault(keyOf(assignment.location()), List.of()).stream()
                        .filter(other -> !other.text().equals(assignment.text())))
                .map(Writer::edit)
                .findFirst();
    }

    /** Names the values that were not edited, but that will change with this edit. */
    List<String> followersOf(WriteBackEdit edit) {
        return edit.assignments.stream()
                .map(PropertyAssignment::location)
                .flatMap(this::readersOf)
                .filter(reader -> !edited.contains(reader.value()))
                .distinct()
                .map(Reader::subject)
                .toList();
    }

    private Stream<Reader> readersOf(PropertyLocation written) {
        return readersByObject.getOrDefault(keyOf(written.object()), List.of()).stream()
                .filter(reader -> (written.path() + ".").startsWith(reader.fieldPath() + "."));
    }
}
