package dev.sightline.io.unity.importing;

import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.scripts.MappedFields;
import dev.sightline.io.unity.scripts.ScriptInstance;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.scene.Field;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.Part;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One script instance on its way into the scene, with what its sensors and its patrol both need.
 *
 * @param body the character that the script belongs to
 */
record ImportedScript(String name, ScriptInstance instance, GameObject body, SceneBuilder builder, ScriptNotes notes) {
    String idOf(GameObject object) {
        return builder.links.idOf(object);
    }

    /** Records where a value lives in the game. One that was typed into the mapping lives nowhere. */
    void link(String id, String path, ValueSource source) {
        if (!source.equals(MappedFields.TYPED)) {
            builder.links.put(id, path, source);
        }
    }

    /** Adds a note about an entity, which an edit to one of the paths mends. */
    void note(ImportNote.Kind kind, String sentence, String id, String... paths) {
        notes.add(this, kind, sentence, id, List.of(paths));
    }

    /** Brings each number of a part into its field's range, with a note for each that this changes. */
    @SuppressWarnings("unchecked") // Each branch has just learnt the field's type from its ValueType.
    <P extends Part<P>> P withinRange(P given, String id, String pathPrefix) {
        P part = given;
        for (Field<P, ?> field : given.schema().fields()) {
            if (!given.has(field) || isValid(given, field)) {
                continue;
            }
            String change = "It has an " + field.key() + " that is out of range, and was left out.";
            if (field.type() instanceof ValueType.Real real) {
                double value = given.get((Field<P, Double>) field);
                double allowed = real.range().clamp(Double.isNaN(value) ? 0 : value, 0.001);
                part = part.with((Field<P, Double>) field, allowed);
                change = describeChange(field, value, allowed);
            } else if (field.type() instanceof ValueType.Int whole) {
                long value = given.get((Field<P, Long>) field);
                long allowed = (long) whole.range().clamp((double) value, 1);
                part = part.with((Field<P, Long>) field, allowed);
                change = describeChange(field, (double) value, (double) allowed);
            } else {
                part = part.without(field);
            }
            note(ImportNote.Kind.GUESSED, change, id, pathPrefix + field.key());
        }
        return part;
    }

    private static <P extends Part<P>, T> boolean isValid(P part, Field<P, T> field) {
        return field.type().validate(part.get(field)).isEmpty();
    }

    private static String describeChange(Field<?, ?> field, double value, double allowed) {
        return "It gives " + field.key() + " as " + Numbers.exact(value) + ", which came in as "
                + Numbers.exact(allowed) + ".";
    }

    /**
     * Marks a guard's transforms as writable to Unity: from this part up to its body, and on to the root of its prefab
     * instance.
     */
    void markGuardMovable(GameObject part) {
        Optional<Long> prefabInstanceId = outermostInstance(instance.owner());
        builder.links.movable.add(part);
        Stream.concat(part.selfAndAncestors(), instance.owner().selfAndAncestors())
                .filter(ancestor -> ancestor.selfAndAncestors().anyMatch(body::equals)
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
