package dev.sightline.scene;

import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The designer's choices about how a level is read. A mapping file holds just this. */
public final class ImportMapping extends Part<ImportMapping> {
    public enum UpAxis {
        Y,
        Z
    }

    public static final Schema<ImportMapping> SCHEMA = new Schema<>("mapping", ImportMapping::new);

    public static final Field<ImportMapping, Double> SCALE = SCHEMA.real(
                    "scale", "Scale", Range.from(1e-6, 1e6, "").shownAs("×"))
            .orElse(1.0)
            .tooltip("Metres in one unit of a model file.");
    public static final Field<ImportMapping, UpAxis> UP = SCHEMA.choice("up", "Up axis", UpAxis.class)
            .orElse(UpAxis.Y)
            .tooltip("The axis of a model file that points up.");
    public static final Field<ImportMapping, List<ImportLayerRule>> LAYERS = SCHEMA.parts(
                    "layers", "Layers by name", ImportLayerRule.SCHEMA)
            .tooltip("The first rule that matches an object's name gives it, and what it carries, a layer.");
    public static final Field<ImportMapping, List<ScriptMapping>> SCRIPTS = SCHEMA.parts(
                    "scripts", "Scripts", ScriptMapping.SCHEMA)
            .tooltip("Which fields of a Unity project's scripts make sensors and patrols.");

    public static final Field<ImportMapping, PlacedPrefab> PLACE = SCHEMA.part("place", "Place", PlacedPrefab.SCHEMA)
            .since(2)
            .tooltip("A prefab to add to a Unity scene, for a player that the game spawns at run time.");

    public static final Field<ImportMapping, List<String>> SCENES = SCHEMA.field(
                    "scenes", "Other scenes", ImportSource.TEXTS)
            .since(2)
            .orElse(List.of())
            .tooltip("The Unity scenes that the game loads beside this one, by their paths from the project's folder.");
    public static final Field<ImportMapping, Boolean> RECENTRE = SCHEMA.flag("recentre", "Recentre")
            .since(2)
            .orElse(false)
            .tooltip("Move a level that lies far away to the origin. What goes back to the game is moved back.");

    private ImportMapping(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<ImportMapping> schema() {
        return SCHEMA;
    }

    /** Returns this mapping with the script's entry added, replacing any earlier entry for the same script. */
    public ImportMapping withScript(ScriptMapping script) {
        List<ScriptMapping> scripts = new ArrayList<>(get(SCRIPTS));
        int index = scripts.stream().map(ScriptMapping::script).toList().indexOf(script.script());
        if (index < 0) {
            scripts.add(script);
        } else {
            scripts.set(index, script);
        }
        return with(SCRIPTS, List.copyOf(scripts));
    }

    @Override
    public Optional<ValidationError> conflict() {
        Set<String> seen = new HashSet<>();
        return get(SCRIPTS).stream()
                .map(ScriptMapping::script)
                .filter(name -> !seen.add(name.toLowerCase(Locale.ROOT)))
                .findFirst()
                .map(name -> new ValidationError(SCRIPTS, "\"scripts\" names " + Phrases.quote(name) + " twice"));
    }
}
