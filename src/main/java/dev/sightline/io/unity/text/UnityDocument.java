package dev.sightline.io.unity.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One object of a Unity file, which is a YAML document in the text form.
 *
 * @param typeName the name of the object's type, such as {@code BoxCollider}
 * @param stripped whether it is only a placeholder for an object of a prefab instance
 * @param start the offset in the file's text of the line with its type name, or that of its first byte
 * @param properties the values that importing needs, by Unity's property paths; {@link UnityFile#readFully}
 *     reads the others
 */
public record UnityDocument(
        int classId, String typeName, long id, boolean stripped, int start, int end, Map<String, Property> properties) {
    public UnityDocument withProperties(Map<String, Property> read) {
        return new UnityDocument(classId, typeName, id, stripped, start, end, read);
    }

    /**
     * The first of these properties that exists, as a reference. Several paths are needed because Unity 2018.3 renamed
     * the properties of prefabs.
     */
    public Reference reference(String... paths) {
        return Arrays.stream(paths)
                .map(properties::get)
                .filter(Objects::nonNull)
                .findFirst()
                .map(Property::referenceOrNone)
                .orElse(Reference.NONE);
    }

    /** The elements of an array. */
    public List<Property> items(String path) {
        List<Property> items = new ArrayList<>();
        for (Property item; (item = properties.get(path + ".Array.data[" + items.size() + "]")) != null; ) {
            items.add(item);
        }
        return items;
    }
}
