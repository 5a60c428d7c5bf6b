package dev.sightline.io.unity.link;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.TextChecksum;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityProject;
import dev.sightline.io.unity.importing.GuardBodies;
import dev.sightline.io.unity.importing.UnityLevel;
import dev.sightline.io.unity.scripts.ComponentPaths;
import dev.sightline.io.unity.scripts.MappingProposal;
import dev.sightline.io.unity.scripts.ScriptClass;
import dev.sightline.io.unity.scripts.ScriptInstance;
import dev.sightline.io.unity.scripts.ScriptRules;
import dev.sightline.io.unity.scripts.SensorReading;
import dev.sightline.io.unity.scripts.SourceLine;
import dev.sightline.scene.ImportMapping;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The sight rules of a project, by the class of their script. Instances of a class mostly give the same data, since their
 * values are read from their fields as the game runs. Where they do not, the class has several variants, and each lists
 * the objects that it was read on, by their scene's name and their path.
 */
public final class WatcherData {
    private static final int VERSION = 1;

    /**
     * What the package can do for one class.
     *
     * @param tunable the fields that Sightline can set
     * @param verdict the field that holds the script's verdict
     */
    public record Summary(String script, List<String> tunable, Optional<String> verdict) {}

    private static final class Script {
        final Map<JsonArray, Set<String>> objectsByVariant = new LinkedHashMap<>();
        final JsonObject sources = new JsonObject();
    }

    private final Map<String, Script> scripts = new TreeMap<>();

    /** Adds the rules that an import of the level with this mapping gives. */
    public void add(UnityLevel level, ImportMapping given) throws FileException {
        ImportMapping mapping = MappingProposal.complete(given, level.scripts(), false);
        Map<ScriptInstance, List<SensorReading>> rules = new LinkedHashMap<>();
        String levelName = String.valueOf(level.path().getFileName()).replaceFirst("\\.\\w+$", "");
        GuardBodies bodies = new GuardBodies();
        for (ScriptClass script : level.scripts()) {
            ScriptRules.of(script, script.entryIn(mapping)).forEach((instance, reading) -> {
                if (!reading.sensors().isEmpty()) {
                    rules.put(instance, reading.sensors());
                    bodies.addWatcher(instance.owner(), reading.sensors());
                }
            });
        }
        for (Map.Entry<ScriptInstance, List<SensorReading>> rule : rules.entrySet()) {
            ScriptInstance instance = rule.getKey();
            JsonArray sensors = new JsonArray();
            for (SensorReading sensor : rule.getValue()) {
                GameObject owner = bodies.ownerOf(sensor.observer(), bodies.of(instance.owner()));
                sensors.add(new SensorData(instance, sensor, owner).toJson());
            }
            Script script = scripts.computeIfAbsent(
                    ComponentPaths.nameOf(level.scene(), instance.component()), name -> new Script());
            if (script.objectsByVariant.isEmpty()) {
                addSources(script.sources, instance, rule.getValue());
            }
            script.objectsByVariant
                    .computeIfAbsent(sensors, variant -> new LinkedHashSet<>())
                    .add(levelName + "/"
                            + instance.owner()
                                    .selfAndAncestors()
                                    .map(GameObject::name)
                                    .reduce((inner, outer) -> outer + "/" + inner)
                                    .orElseThrow());
        }
    }

    /** Adds a checksum of each file that the rule was read from, by which the package notices that it is out of date. */
    private static void addSources(JsonObject sources, ScriptInstance instance, List<SensorReading> sensors)
            throws FileException {
        UnityProject project = instance.scene().project();
        List<String> named = sensors.stream()
                .flatMap(sensor -> sensor.parts().stream())
                .flatMap(part -> part.line().stream())
                .map(SourceLine::file)
                .toList();
        Optional<Path> own =
                project.scriptFile(instance.component().reference("m_Script").guid());
        for (Path file : project.sourceFiles()) {
            String name = project.root().relativize(file).toString().replace('\\', '/');
            if (named.contains(name) || own.equals(Optional.of(file))) {
                sources.addProperty(name, TextChecksum.of(InputLimits.readEvenIfConflicted(file)));
            }
        }
    }

    public List<Summary> summaries() {
        return scripts.entrySet().stream()
                .map(script -> new Summary(
                        script.getKey(),
                        sensorsOf(script.getValue())
                                .flatMap(sensor -> sensor.getAsJsonObject("bindings").asMap().values().stream())
                                .map(JsonElement::getAsJsonObject)
                                .filter(binding -> binding.get("tunable").getAsBoolean())
                                .map(binding -> binding.has("copyOf") ? binding.getAsJsonObject("copyOf") : binding)
                                .map(binding -> binding.get("name").getAsString())
                                .filter(name -> !name.matches("(.*\\.)?enabled"))
                                .distinct()
                                .toList(),
                        sensorsOf(script.getValue())
                                .filter(sensor -> sensor.has("verdict"))
                                .findFirst()
                                .map(sensor -> String.join(
                                        ".",
                                        sensor.getAsJsonObject("verdict").getAsJsonArray("members").asList().stream()
                                                .map(JsonElement::getAsString)
                                                .toList()))))
                .toList();
    }

    private static Stream<JsonObject> sensorsOf(Script script) {
        return script.objectsByVariant.keySet().stream()
                .flatMap(sensors -> sensors.asList().stream())
                .map(JsonElement::getAsJsonObject);
    }

    /** The file's content. Each class has its commonest variant first. */
    public byte[] toBytes() {
        JsonObject classes = new JsonObject();
        scripts.forEach((name, script) -> {
            JsonArray variants = new JsonArray();
            script.objectsByVariant.entrySet().stream()
                    .sorted(Comparator.comparingInt(
                            variant -> -variant.getValue().size()))
                    .forEachOrdered(variant -> {
                        JsonObject json = new JsonObject();
                        json.add("objects", Locators.strings(List.copyOf(variant.getValue())));
                        json.add("sensors", variant.getKey());
                        variants.add(json);
                    });
            JsonObject json = new JsonObject();
            json.add("sources", script.sources);
            json.add("variants", variants);
            classes.add(name, json);
        });
        JsonObject json = new JsonObject();
        json.addProperty("version", VERSION);
        json.add("scripts", classes);
        String text = new GsonBuilder()
                .setPrettyPrinting()
                .disableHtmlEscaping()
                .create()
                .toJson(json);
        return (text + "\n").getBytes(StandardCharsets.UTF_8);
    }
}
