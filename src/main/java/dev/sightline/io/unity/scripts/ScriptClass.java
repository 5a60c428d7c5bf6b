package dev.sightline.io.unity.scripts;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.io.unity.text.Reference;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.ScriptMapping;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One MonoBehaviour class used in a scene, with all its instances and its fields. */
public record ScriptClass(
        String name, String guid, List<ScriptInstance> instances, List<ScriptField> fields, ScriptReadings readings) {
    /**
     * How many instances are inspected. All have the same fields, but it can take a few to find a sample value or the
     * kind of an array that is empty on some.
     */
    private static final int INSTANCES_SAMPLED = 50;

    /** All script classes of a scene, in order of first appearance in the hierarchy. */
    public static List<ScriptClass> allIn(UnityScene scene, ScriptReadings readings) {
        Map<Reference, List<ScriptInstance>> instances = new LinkedHashMap<>();
        for (GameObject object : scene.objects()) {
            for (UnityObject component : object.components(ClassIds.SCRIPT)) {
                instances
                        .computeIfAbsent(component.reference("m_Script"), script -> new ArrayList<>())
                        .add(new ScriptInstance(scene, object, component));
            }
        }
        Set<String> names = new HashSet<>();
        List<ScriptClass> scripts = new ArrayList<>();
        instances.forEach((reference, all) -> {
            String wanted = ComponentPaths.nameOf(scene, all.get(0).component());
            String name = names.add(wanted.toLowerCase(Locale.ROOT))
                    ? wanted
                    : wanted + " " + reference.guid() + ":" + reference.fileId();
            scripts.add(new ScriptClass(name, reference.guid(), List.copyOf(all), fieldsOf(all), readings));
        });
        return List.copyOf(scripts);
    }

    private static List<ScriptField> fieldsOf(List<ScriptInstance> instances) {
        Map<String, ScriptField> fields = new LinkedHashMap<>();
        instances.stream()
                .limit(INSTANCES_SAMPLED)
                .flatMap(instance -> instance.fields().stream())
                .forEach(field -> fields.merge(
                        field.path(), field, (known, other) -> known.sample().isEmpty() ? other : known));
        return List.copyOf(fields.values());
    }

    /** Whether the script's C# was read, whatever it turned out to do. */
    public boolean wasRead() {
        return instances.stream().anyMatch(instance -> readings.byComponent().containsKey(instance.component()));
    }

    public ScriptReading readingOf(ScriptInstance instance) {
        return readings.byComponent().getOrDefault(instance.component(), ScriptReading.NOTHING);
    }

    public boolean matches(String nameOrGuid) {
        return name.equalsIgnoreCase(nameOrGuid) || guid.equalsIgnoreCase(nameOrGuid);
    }

    /** The field with this path, or else with this name in any letter case. */
    public Optional<ScriptField> field(String path) {
        return fields.stream()
                .filter(field -> field.path().equals(path))
                .findFirst()
                .or(() -> fields.stream()
                        .filter(field -> field.path().equalsIgnoreCase(path)
                                || field.simpleName().equalsIgnoreCase(path))
                        .findFirst());
    }

    boolean hasNumericFields(String... names) {
        return Arrays.stream(names)
                .allMatch(wanted -> field(wanted)
                        .filter(field -> field.is(ScriptField.Kind.NUMBER, ScriptField.Kind.MASK))
                        .isPresent());
    }

    /** The entry that a mapping has for this script. */
    public Optional<ScriptMapping> entryIn(ImportMapping mapping) {
        return mapping.get(ImportMapping.SCRIPTS).stream()
                .filter(entry -> matches(entry.script()))
                .findFirst();
    }

    /** The tags that objects of the scene have. */
    public List<String> tags() {
        return instances.get(0).scene().objects().stream()
                .map(GameObject::tag)
                .filter(tag -> !tag.isEmpty() && !tag.equals("Untagged"))
                .distinct()
                .toList();
    }
}
