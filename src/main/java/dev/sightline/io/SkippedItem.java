package dev.sightline.io;

import dev.sightline.scene.ImportNote;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * An item that could not be imported or exported, with the reason and any workaround.
 *
 * @param kind the kind of note that it leaves in an imported scene
 * @param objectKey gives the key of the level's object that it is about. An object within a prefab has its final key
 *     only once the whole level is read.
 */
public record SkippedItem(String item, String reason, ImportNote.Kind kind, Optional<Supplier<String>> objectKey) {
    public SkippedItem(String item, String reason) {
        this(item, reason, ImportNote.Kind.LEFT_OUT, Optional.empty());
    }

    public SkippedItem as(ImportNote.Kind noteKind) {
        return new SkippedItem(item, reason, noteKind, objectKey);
    }

    public SkippedItem about(Supplier<String> key) {
        return new SkippedItem(item, reason, kind, Optional.of(key));
    }
}
