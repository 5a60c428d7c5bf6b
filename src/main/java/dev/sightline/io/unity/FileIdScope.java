package dev.sightline.io.unity;

import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.io.unity.text.UnityFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Resolves file ids to objects for one instantiation of a file, including the objects of its prefab instances. */
final class FileIdScope {
    final Optional<UnityFile> file;
    final List<UnityObject> objects = new ArrayList<>();
    final Map<Long, UnityObject> byId = new HashMap<>();
    /**
     * By the id of a model's object that could not be matched, the object that receives what the scene adds to it. The
     * unmatched object's overrides do not apply to the fallback.
     */
    final Map<Long, UnityObject> fallbacks = new HashMap<>();

    /** The ids in {@link #byId} that give a fallback and not the object that is meant. */
    final Set<Long> standIns = new HashSet<>();

    /** The file is empty for a model, which has objects but no Unity text. */
    FileIdScope(Optional<UnityFile> file) {
        this.file = file;
    }

    UnityObject add(UnityDocument document) {
        UnityObject object = new UnityObject(document, this);
        objects.add(object);
        byId.put(document.id(), object);
        return object;
    }
}
