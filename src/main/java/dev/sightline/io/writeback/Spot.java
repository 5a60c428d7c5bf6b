package dev.sightline.io.writeback;

import dev.sightline.io.scripts.Slot;
import dev.sightline.io.unity.PrefabInstance;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.text.Property;
import dev.sightline.io.unity.text.UnityFile;
import java.util.Optional;

/** Where in a file a value is to be written: over existing text, or in a new prefab override. */
sealed interface Spot {
    UnityFile file();

    record Existing(UnityFile file, int start, int end) implements Spot {}

    /**
     * An override of {@code path} on the object {@code target}, to be added to the prefab instance with this file id.
     */
    record NewOverride(UnityFile file, long instance, long target, String path) implements Spot {}

    /**
     * The location in the file that is {@code depth} levels of prefab nesting below the scene; 0 is the scene itself.
     * Empty if that is the object's own file and it lacks the field.
     */
    static Optional<Spot> of(Slot slot, int depth) {
        UnityObject object = slot.object();
        if (depth >= object.nestings().size()) {
            return Optional.ofNullable(object.document().properties().get(slot.path()))
                    .filter(Property::isInFile)
                    .map(own -> new Existing(object.file().orElseThrow(), own.start(), own.end()));
        }
        UnityObject.Nesting nesting = object.nestings().get(depth);
        PrefabInstance instance = nesting.instance();
        return Optional.of(instance.find(nesting.target(), slot.path())
                .<Spot>map(known -> new Existing(
                        instance.file(), known.value().start(), known.value().end()))
                .orElse(new NewOverride(instance.file(), instance.document().id(), nesting.target(), slot.path())));
    }
}
