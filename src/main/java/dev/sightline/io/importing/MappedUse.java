package dev.sightline.io.importing;

import dev.sightline.io.FileRefusal;
import dev.sightline.io.scripts.Script;
import dev.sightline.io.scripts.ScriptField;
import dev.sightline.io.scripts.ScriptUse;
import dev.sightline.io.scripts.Slot;
import dev.sightline.io.unity.GameObject;
import dev.sightline.scene.Field;
import dev.sightline.scene.Range;
import dev.sightline.scene.SourceScript;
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
record MappedUse(ScriptUse use, SourceScript entry, Draft draft) {
    /** Checks that the entry's fields exist, and returns it with each spelt as the script spells it. */
    static SourceScript checked(Script script, SourceScript entry, Path level) throws FileRefusal {
        SourceScript spelt = entry;
        for (Field<SourceScript, String> key : SourceScript.fieldEntries()) {
            Optional<String> name = entry.written(key);
            Set<ScriptField.Kind> kinds = ScriptField.kindsFor(key);
            Optional<ScriptField> field = name.flatMap(script::field).filter(found -> kinds.contains(found.kind()));
            boolean literal = key.equals(SourceScript.EYE)
                    || key.equals(SourceScript.TARGET_TAG)
                    || (kinds.contains(ScriptField.Kind.NUMBER)
                            && Numbers.parse(name.orElse("")).isPresent());
            if (name.isPresent() && field.isEmpty() && !literal) {
                List<String> suitable = script.fields().stream()
                        .filter(other -> kinds.contains(other.kind()))
                        .map(ScriptField::path)
                        .toList();
                throw FileRefusal.of(
                        level,
                        "the mapping's \"" + key.key() + "\" for " + script.name() + " is " + Phrases.quote(name.get())
                                + ", but the script has no such field of a kind that suits."
                                + Phrases.nearest(name.get(), suitable)
                                        .map(nearest -> " The nearest is " + Phrases.quote(nearest) + ".")
                                        .orElse(""));
            }
            spelt = field.isPresent() ? spelt.with(key, field.get().path()) : spelt;
        }
        return spelt;
    }

    Optional<Slot> slot(Field<SourceScript, String> key) {
        return entry.written(key).flatMap(use::slot);
    }

    /** The mapped field's number, or the constant that the mapping gives instead. */
    OptionalDouble number(Field<SourceScript, String> key) {
        return slot(key)
                .map(slot -> slot.bits().number())
                .orElseGet(() -> Numbers.parse(entry.written(key).orElse("")));
    }

    String idOf(GameObject object) {
        return draft.links.idOf(object);
    }

    void link(String id, String path, Optional<Slot> slot, Links.Form form, double factor) {
        slot.ifPresent(found -> draft.links.fields.put(List.of(id, path), new Links.Link(found, form, factor)));
    }

    /** Clamps a value to the field's range, and adds a note if that changes it. */
    double within(Field<?, Double> field, double value) {
        Range range = ((ValueType.Real) field.type()).range();
        double allowed = range.allows(value) ? value : range.clamp(Double.isNaN(value) ? 0 : value, 0.001);
        if (!range.allows(value)) {
            note("gives " + field.key() + " as " + Numbers.exact(value) + ", which came in as "
                    + Numbers.exact(allowed));
        }
        return allowed;
    }

    void note(String what) {
        draft.notes.add(entry.script() + " on " + Phrases.quote(use.owner().name()) + " " + what + ".");
    }

    /**
     * Marks a guard's transforms as writable to Unity: from this part up to its body, and on to the root of its prefab
     * instance.
     */
    void markGuard(GameObject part) {
        Optional<Long> instance = outermostInstance(use.owner());
        draft.links.movable.add(part);
        Stream.concat(part.lineage(), use.owner().lineage())
                .filter(above -> above.lineage().anyMatch(use.body()::equals)
                        || (instance.isPresent() && outermostInstance(above).equals(instance)))
                .forEach(draft.links.movable::add);
    }

    private static Optional<Long> outermostInstance(GameObject object) {
        return object.transform().nestings().stream()
                .findFirst()
                .map(nesting -> nesting.instance().document().id());
    }
}
