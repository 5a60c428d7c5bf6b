package dev.sightline.io.writeback;

import dev.sightline.io.scripts.Slot;
import dev.sightline.io.unity.PrefabInstance;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.text.Property;
import dev.sightline.io.unity.text.UnityFile;
import java.util.Optional;

/** A place in a file for one value: where it stands, or a prefab override that is still to be made. */
sealed interface Spot {
    UnityFile file();

    record Existing(UnityFile file, int start, int end) implements Spot {}

    /** The instance goes by its id. */
    record NewOverride(UnityFile file, long instance, long target, String path) implements Spot {}

    /** The spot in the file that is {@code depth} prefabs in from the scene. Nothing if the object's own file lacks the field. */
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
