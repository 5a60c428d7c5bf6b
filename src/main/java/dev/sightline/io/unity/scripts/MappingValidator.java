package dev.sightline.io.unity.scripts;

import dev.sightline.io.FileException;
import dev.sightline.scene.Field;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks a mapping's entry against its script. */
final class MappingValidator {
    private MappingValidator() {}

    /** Checks that the entry's fields exist, and returns it with each spelt as the script spells it. */
    static ScriptMapping validate(ScriptClass script, ScriptMapping entry) throws FileException {
        ScriptMapping normalised = entry;
        for (Field<ScriptMapping, String> key : ScriptMapping.fieldEntries()) {
            if (!entry.has(key)) {
                continue;
            }
            Set<ScriptField.Kind> kinds = ScriptField.kindsFor(key);
            String text = entry.get(key);
            String tilde = kinds.contains(ScriptField.Kind.MASK) && text.startsWith("~") ? "~" : "";
            String name = text.substring(tilde.length());
            Optional<ScriptField> field = script.field(name)
                    .or(() -> script.instances().stream()
                            .flatMap(instance -> instance.field(name).stream())
                            .findFirst())
                    .filter(found -> kinds.contains(found.kind()));
            if (field.isPresent()) {
                normalised = normalised.with(key, tilde + field.get().path());
            } else if (!isConstant(script, entry, key, name)) {
                throw noSuchField(script, key, name);
            }
        }
        return normalised;
    }

    private static boolean isConstant(
            ScriptClass script, ScriptMapping entry, Field<ScriptMapping, String> key, String text) {
        Set<ScriptField.Kind> kinds = ScriptField.kindsFor(key);
        if (key.equals(ScriptMapping.EYE) || key.equals(ScriptMapping.TARGET_TAG)) {
            return true;
        }
        if (kinds.contains(ScriptField.Kind.OBJECT)) {
            return (text.isEmpty() && entry.isRead())
                    || script.instances().stream()
                            .anyMatch(instance -> !new MappedFields(script, instance, entry)
                                    .objects(key)
                                    .isEmpty());
        }
        if (kinds.contains(ScriptField.Kind.MASK)) {
            return MappedFields.parseMask(
                            text, script.instances().get(0).scene().layerNames())
                    .isPresent();
        }
        return Numbers.parse(text).isPresent()
                || (kinds.contains(ScriptField.Kind.VECTOR)
                        && MappedFields.parseVector(text).isPresent());
    }

    private static FileException noSuchField(ScriptClass script, Field<ScriptMapping, String> key, String name) {
        boolean ofComponent = ComponentPaths.namesComponent(name);
        List<String> suitable = (ofComponent
                        ? NearbyFields.of(script.instances().get(0))
                        : script.fields())
                .stream()
                        .filter(other -> ScriptField.kindsFor(key).contains(other.kind()))
                        .map(ScriptField::path)
                        .toList();
        return error(
                script,
                "the mapping's \"" + key.key() + "\" for " + script.name() + " is " + Phrases.quote(name) + ", but "
                        + (ofComponent ? "there is" : "the script has") + " no such field of a kind that suits."
                        + Phrases.nearest(name, suitable)
                                .map(nearest -> " The nearest is " + Phrases.quote(nearest) + ".")
                                .orElse(""));
    }

    static FileException error(ScriptClass script, String cause) {
        return FileException.of(script.instances().get(0).scene().file().path(), cause);
    }
}
