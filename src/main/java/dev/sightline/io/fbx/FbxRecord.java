package dev.sightline.io.fbx;

import dev.sightline.io.FileException;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One record of an FBX file.
 *
 * @param values each a {@link Long}, a {@link Double}, a {@link String} or an {@link FbxArray}
 */
record FbxRecord(String name, List<Object> values, List<FbxRecord> children) {
    /** The name of the record that stands for the whole file. */
    static final String FILE = "";

    private static final int MAX_RECORDS = 1_500_000;

    /**
     * The children that are read of each kind of record. Normals, textures and animation make up most of a file, and
     * the parsers pass over them. This table also bounds the depth of the tree.
     */
    private static final Map<String, Set<String>> WANTED_CHILDREN = Map.ofEntries(
            Map.entry(FILE, Set.of("FBXHeaderExtension", "GlobalSettings", "Definitions", "Objects", "Connections")),
            Map.entry("FBXHeaderExtension", Set.of("FBXVersion")),
            Map.entry("GlobalSettings", Set.of("Properties70")),
            Map.entry("Definitions", Set.of("ObjectType")),
            Map.entry("ObjectType", Set.of("PropertyTemplate")),
            Map.entry("PropertyTemplate", Set.of("Properties70")),
            Map.entry("Objects", Set.of("Model", "Geometry", "Deformer")),
            Map.entry("Model", Set.of("Properties70")),
            Map.entry("Geometry", Set.of("Vertices", "PolygonVertexIndex")),
            Map.entry("Properties70", Set.of("P")),
            Map.entry("Connections", Set.of("C")));

    /** No record that is read needs more values than a property has: four strings and three numbers. */
    static final int MAX_VALUES = 7;

    static boolean isWanted(String parent, String child) {
        return WANTED_CHILDREN.getOrDefault(parent, Set.of()).contains(child);
    }

    /**
     * Whether a wanted record can be dropped now that its values are known. A node has up to a hundred properties, and
     * each animation curve has a connection to a property.
     */
    boolean isUnused() {
        return (name.equals("P") && !FbxProperties.NAMES.contains(text(0)))
                || (name.equals("C") && !text(0).equals("OO"));
    }

    static void requireCount(Path file, int recordCount) throws FileException {
        if (recordCount > MAX_RECORDS) {
            throw FileException.overLimit(
                    file,
                    "it has more than the limit of " + Phrases.count(MAX_RECORDS, "record")
                            + ". Export a part of the level.");
        }
    }

    static FileException damaged(Path file, String cause) {
        return FileException.of(
                file, "it is damaged: " + cause + ". Restore it from version control, or export it again.");
    }

    Stream<FbxRecord> all(String childName) {
        return children.stream().filter(child -> child.name.equals(childName));
    }

    Optional<FbxRecord> first(String childName) {
        return all(childName).findFirst();
    }

    <T> Optional<T> value(int index, Class<T> type) {
        return index < values.size() && type.isInstance(values.get(index))
                ? Optional.of(type.cast(values.get(index)))
                : Optional.empty();
    }

    String text(int index) {
        return value(index, String.class).orElse("");
    }
}
