package dev.sightline.io.unity;

import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.io.unity.text.UnityFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One use of a file: the objects that its ids name, those of its own prefab instances included. */
final class Scope {
    final Optional<UnityFile> file;
    final List<UnityObject> objects = new ArrayList<>();
    final Map<Long, UnityObject> byId = new HashMap<>();
    /** Where to hang what the scene adds to a part of a model that could not be matched. The part's overrides do not apply to it. */
    final Map<Long, UnityObject> guessed = new HashMap<>();

    /** A model has objects but no text. */
    Scope(Optional<UnityFile> file) {
        this.file = file;
    }

    UnityObject add(UnityDocument document) {
        UnityObject object = new UnityObject(document, this);
        objects.add(object);
        byId.put(document.id(), object);
        return object;
    }
}
