package dev.sightline.io.unity.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One object of a file.
 *
 * @param kind such as {@code BoxCollider}
 * @param stripped whether it only stands in for an object of a prefab instance
 * @param start where the line with its kind begins in the file's text
 * @param properties what placing and mapping need of it, by Unity's property paths; {@link UnityFile#readFully} gives all
 */
public record UnityDocument(
        int classId, String kind, long id, boolean stripped, int start, int end, Map<String, Property> properties) {
    /** The first of these properties that is there, as a reference. Unity 2018.3 renamed those of prefabs. */
    public Reference pointer(String... paths) {
        return Arrays.stream(paths)
                .map(properties::get)
                .filter(Objects::nonNull)
                .findFirst()
                .map(Property::pointer)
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
