package dev.sightline.io.unity.writeback;

import dev.sightline.io.unity.PrefabInstance;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.text.Property;
import dev.sightline.io.unity.text.UnityFile;
import java.util.Optional;

/** Where in a file a value is to be written: over existing text, or in a new prefab override. */
sealed interface PatchLocation {
    UnityFile file();

    record Existing(UnityFile file, int start, int end) implements PatchLocation {}

    /**
     * An override of {@code path} on the object {@code target}, to be added to the prefab instance with this file id.
     */
    record NewOverride(UnityFile file, long instanceId, long target, String path) implements PatchLocation {}

    /**
     * The location in the file that is {@code depth} levels of prefab nesting below the scene; 0 is the scene itself.
     * Empty if that is the object's own file and it lacks the field.
     */
    static Optional<PatchLocation> of(PropertyLocation location, int depth) {
        UnityObject object = location.object();
        if (depth >= object.nestings().size()) {
            return Optional.ofNullable(object.document().properties().get(location.path()))
                    .filter(Property::isInFile)
                    .map(property -> new Existing(object.file().orElseThrow(), property.start(), property.end()));
        }
        UnityObject.EnclosingPrefab nesting = object.nestings().get(depth);
        PrefabInstance instance = nesting.instance();
        return Optional.of(instance.find(nesting.target(), location.path())
                .<PatchLocation>map(existing -> new Existing(
                        instance.file(),
                        existing.value().start(),
                        existing.value().end()))
                .orElse(new NewOverride(instance.file(), instance.document().id(), nesting.target(), location.path())));
    }
}
