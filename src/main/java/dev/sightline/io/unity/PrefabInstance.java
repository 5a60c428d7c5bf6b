package dev.sightline.io.unity;

import dev.sightline.io.unity.text.Property;
import dev.sightline.io.unity.text.Reference;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.io.unity.text.UnityFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An instance of a prefab or a model in a file, with the values that it overrides. */
public record PrefabInstance(
        UnityFile file, UnityDocument document, Reference source, List<Modification> modifications) {
    public static final String MODIFICATIONS = "m_Modification.m_Modifications";

    /** The id of the instance that an import places. Unity's own ids are small or random, so none will be this one. */
    static final long PLACED_ID = 0x7ACE_D000_0000_0000L;

    /** One overridden value, with the offsets in the file's text at which its entry begins and ends. */
    public record Modification(long target, String path, Property value, int start, int end) {}

    public static PrefabInstance of(UnityFile file, UnityDocument document) {
        List<Modification> modifications = new ArrayList<>();
        Map<String, Property> all = document.properties();
        for (int i = 0; ; i++) {
            String entry = MODIFICATIONS + ".Array.data[" + i + "].";
            Property target = all.get(entry + "target");
            if (target == null) {
                break;
            }
            Property path = all.get(entry + "propertyPath");
            Property value = all.get(entry + "value");
            Property object = all.get(entry + "objectReference");
            if (path != null && value != null) {
                Optional<Reference> reference =
                        value.text().isEmpty() && object != null ? object.reference() : Optional.empty();
                modifications.add(new Modification(
                        target.referenceOrNone().fileId(),
                        path.text(),
                        new Property(value.text(), reference, value.start(), value.end()),
                        target.start(),
                        object == null ? value.end() : object.end()));
            }
        }
        return new PrefabInstance(
                file, document, document.reference("m_SourcePrefab", "m_ParentPrefab"), List.copyOf(modifications));
    }

    public Optional<Modification> find(long target, String path) {
        return modifications.stream()
                .filter(entry -> entry.target() == target && entry.path().equals(path))
                .reduce((earlier, later) -> later);
    }
}
