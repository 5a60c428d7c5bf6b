package dev.sightline.scene;

import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The designer's choices about how a level is read. A mapping file holds just this. */
public final class SourceMapping extends Part<SourceMapping> {
    public enum Up {
        Y,
        Z
    }

    public static final Schema<SourceMapping> SCHEMA = new Schema<>("mapping", SourceMapping::new);

    public static final Field<SourceMapping, Double> SCALE = SCHEMA.real("scale", "Scale", Range.from(1e-6, 1e6, ""))
            .orElse(1.0)
            .tooltip("Metres in one unit of an OBJ or glTF file.");
    public static final Field<SourceMapping, Up> UP = SCHEMA.choice("up", "Up axis", Up.class)
            .orElse(Up.Y)
            .tooltip("The axis of an OBJ or glTF file that points up.");
    public static final Field<SourceMapping, List<SourceLayerRule>> LAYERS = SCHEMA.parts(
                    "layers", "Layers by name", SourceLayerRule.SCHEMA)
            .tooltip("The first rule that matches an object's name gives it, and what it carries, a layer.");
    public static final Field<SourceMapping, List<SourceScript>> SCRIPTS = SCHEMA.parts(
                    "scripts", "Scripts", SourceScript.SCHEMA)
            .tooltip("Which fields of a Unity project's scripts make sensors and patrols.");

    private SourceMapping(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<SourceMapping> schema() {
        return SCHEMA;
    }

    /** Returns this mapping with the script's entry added, replacing any earlier entry for the same script. */
    public SourceMapping withScript(SourceScript script) {
        List<SourceScript> scripts = new ArrayList<>(get(SCRIPTS));
        int index = scripts.stream().map(SourceScript::script).toList().indexOf(script.script());
        if (index < 0) {
            scripts.add(script);
        } else {
            scripts.set(index, script);
        }
        return with(SCRIPTS, List.copyOf(scripts));
    }

    @Override
    public Optional<Conflict> conflict() {
        Set<String> seen = new HashSet<>();
        return get(SCRIPTS).stream()
                .map(SourceScript::script)
                .filter(name -> !seen.add(name.toLowerCase(Locale.ROOT)))
                .findFirst()
                .map(name -> new Conflict(SCRIPTS, "\"scripts\" names " + Phrases.quote(name) + " twice"));
    }
}
