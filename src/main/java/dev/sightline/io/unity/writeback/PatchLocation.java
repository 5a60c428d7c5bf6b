package dev.sightline.io.unity.writeback;

import dev.sightline.io.unity.PrefabInstance;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.text.Property;
import dev.sightline.io.unity.text.UnityFile;
import dev.sightline.io.unity.text.UnityTextFile;
import java.util.List;
import java.util.Optional;

/** Where in a file a value is to be written: over existing text, in a new property, or in a new prefab override. */
sealed interface PatchLocation {
    UnityFile file();

    record Existing(UnityFile file, int start, int end) implements PatchLocation {}

    /**
     * A property that the object's own file lacks, because its field still has the C# initialiser.
     *
     * @param offset the start of the line before which it goes
     * @param depth how many mappings of its path the file has already
     * @param keys the rest of its path
     */
    record NewProperty(UnityFile file, int offset, int depth, List<String> keys) implements PatchLocation {}

    /**
     * An override of {@code path} on the object {@code target}, to be added to the prefab instance with this file id.
     */
    record NewOverride(UnityFile file, long instanceId, long target, String path) implements PatchLocation {}

    /** A property that a binary file lacks. Nothing is ever written to such a file, so it needs no offset. */
    record InBinaryFile(UnityFile file) implements PatchLocation {}

    /**
     * The location in the file that is {@code depth} levels of prefab nesting below the scene; 0 is the scene itself.
     * Empty if that is the object's own file, and the field is not in it and cannot be added.
     */
    static Optional<PatchLocation> of(PropertyLocation location, int depth) {
        UnityObject object = location.object();
        if (depth >= object.nestings().size()) {
            return Optional.ofNullable(object.document().properties().get(location.path()))
                    .filter(Property::isInFile)
                    .<PatchLocation>map(
                            property -> new Existing(object.file().orElseThrow(), property.start(), property.end()))
                    .or(() -> object.file()
                            .flatMap(file -> file instanceof UnityTextFile text
                                    ? NewProperties.locate(text, object.document(), location.path())
                                    : Optional.of(new InBinaryFile(file))));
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
