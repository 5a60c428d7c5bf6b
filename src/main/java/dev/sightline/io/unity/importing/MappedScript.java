package dev.sightline.io.unity.importing;

import dev.sightline.io.FileException;
import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.scripts.ScriptClass;
import dev.sightline.io.unity.scripts.ScriptField;
import dev.sightline.io.unity.scripts.ScriptInstance;
import dev.sightline.io.unity.scripts.UnityFieldLinks;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.scene.Field;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.Range;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;

/** A script instance read through its mapping. It also records the source links that let values be written back. */
record MappedScript(ScriptInstance instance, ScriptMapping entry, SceneBuilder builder) {
    /** Checks that the entry's fields exist, and returns it with each spelt as the script spells it. */
    static ScriptMapping validate(ScriptClass script, ScriptMapping entry, Path level) throws FileException {
        ScriptMapping normalised = entry;
        for (Field<ScriptMapping, String> key : ScriptMapping.fieldEntries()) {
            Optional<String> name = entry.getIfSet(key);
            Set<ScriptField.Kind> kinds = ScriptField.kindsFor(key);
            Optional<ScriptField> field = name.flatMap(script::field).filter(found -> kinds.contains(found.kind()));
            boolean literal = key.equals(ScriptMapping.EYE)
                    || key.equals(ScriptMapping.TARGET_TAG)
                    || (kinds.contains(ScriptField.Kind.NUMBER)
                            && Numbers.parse(name.orElse("")).isPresent());
            if (name.isPresent() && field.isEmpty() && !literal) {
                List<String> suitable = script.fields().stream()
                        .filter(other -> kinds.contains(other.kind()))
                        .map(ScriptField::path)
                        .toList();
                throw FileException.of(
                        level,
                        "the mapping's \"" + key.key() + "\" for " + script.name() + " is " + Phrases.quote(name.get())
                                + ", but the script has no such field of a kind that suits."
                                + Phrases.nearest(name.get(), suitable)
                                        .map(nearest -> " The nearest is " + Phrases.quote(nearest) + ".")
                                        .orElse(""));
            }
            normalised = field.isPresent() ? normalised.with(key, field.get().path()) : normalised;
        }
        return normalised;
    }

    Optional<PropertyLocation> locate(Field<ScriptMapping, String> key) {
        return entry.getIfSet(key).flatMap(instance::locate);
    }

    /** The mapped field's number, or the constant that the mapping gives instead. */
    OptionalDouble number(Field<ScriptMapping, String> key) {
        return locate(key)
                .map(location -> location.bits().number())
                .orElseGet(() -> Numbers.parse(entry.getIfSet(key).orElse("")));
    }

    String idOf(GameObject object) {
        return builder.links.idOf(object);
    }

    void link(
            String id,
            String path,
            Optional<PropertyLocation> location,
            UnityFieldLinks.Encoding encoding,
            double factor) {
        location.ifPresent(found -> builder.links.put(id, path, ValueSource.Stored.scaled(found, encoding, factor)));
    }

    /** Clamps a value to the field's range, and adds a note if that changes it. */
    double clamp(Field<?, Double> field, double value) {
        Range range = ((ValueType.Real) field.type()).range();
        double allowed = range.allows(value) ? value : range.clamp(Double.isNaN(value) ? 0 : value, 0.001);
        if (!range.allows(value)) {
            addNote("gives " + field.key() + " as " + Numbers.exact(value) + ", which came in as "
                    + Numbers.exact(allowed));
        }
        return allowed;
    }

    void addNote(String message) {
        builder.note(ImportNote.of(
                        ImportNote.Kind.GUESSED,
                        entry.script() + " on " + Phrases.quote(instance.owner().name()) + " " + message + ".")
                .about(List.of(idOf(instance.owner()))));
    }

    /**
     * Marks a guard's transforms as writable to Unity: from this part up to its body, and on to the root of its prefab
     * instance.
     */
    void markGuardMovable(GameObject part) {
        Optional<Long> prefabInstanceId = outermostInstance(instance.owner());
        builder.links.movable.add(part);
        Stream.concat(part.selfAndAncestors(), instance.owner().selfAndAncestors())
                .filter(ancestor -> ancestor.selfAndAncestors().anyMatch(instance.body()::equals)
                        || (prefabInstanceId.isPresent()
                                && outermostInstance(ancestor).equals(prefabInstanceId)))
                .forEach(builder.links.movable::add);
    }

    private static Optional<Long> outermostInstance(GameObject object) {
        return object.transform().nestings().stream()
                .findFirst()
                .map(nesting -> nesting.instance().document().id());
    }
}
