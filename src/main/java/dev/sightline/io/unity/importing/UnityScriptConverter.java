package dev.sightline.io.unity.importing;

import dev.sightline.io.FileException;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.scripts.MappingProposal;
import dev.sightline.io.unity.scripts.PatrolReading;
import dev.sightline.io.unity.scripts.ScriptClass;
import dev.sightline.io.unity.scripts.ScriptInstance;
import dev.sightline.io.unity.scripts.ScriptReading;
import dev.sightline.io.unity.scripts.ScriptRules;
import dev.sightline.io.unity.scripts.SensorReading;
import dev.sightline.io.unity.scripts.TargetSearch;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns a scene's scripts into sensors, patrols, hearing and alarms, and lists those that it leaves out. */
final class UnityScriptConverter {
    private record Rule(ScriptClass script, ScriptInstance instance, ScriptReading reading, boolean wasRead) {}

    private final UnityScene scene;
    private final SceneBuilder builder;
    private final UnityLayers layers;
    private final UnityColliderConverter colliders;
    private final ScriptNotes notes = new ScriptNotes();
    private final GuardBodies bodies = new GuardBodies();
    private boolean lacksTarget;

    UnityScriptConverter(UnityScene scene, SceneBuilder builder, UnityLayers layers, UnityColliderConverter colliders) {
        this.scene = scene;
        this.builder = builder;
        this.layers = layers;
        this.colliders = colliders;
    }

    void add(List<ScriptClass> scripts, ImportMapping mapping) throws FileException {
        List<Rule> rules = new ArrayList<>();
        for (ScriptClass script : scripts) {
            Optional<ScriptMapping> entry = script.entryIn(mapping);
            listIfLeftOut(script, entry);
            boolean wasRead = entry.map(ScriptMapping::isRead).orElse(true);
            ScriptRules.of(script, entry)
                    .forEach((instance, reading) -> rules.add(new Rule(script, instance, reading, wasRead)));
        }
        rules.stream()
                .filter(rule -> !rule.reading().sensors().isEmpty())
                .forEach(rule -> bodies.addWatcher(
                        rule.instance().owner(), rule.reading().sensors()));
        TargetSearch targets = new TargetSearch(scene);
        UnityRadiusConverter radii = new UnityRadiusConverter(builder, layers, bodies);
        for (Rule rule : rules) {
            GameObject body = bodies.of(rule.instance().owner());
            ImportedScript script = new ImportedScript(rule.script().name(), rule.instance(), body, builder, notes);
            for (SensorReading sensor : rule.reading().sensors()) {
                GameObject owner = bodies.ownerOf(sensor.observer(), body);
                Optional<String> whyNobody = targets.whyNobody(sensor, owner);
                lacksTarget |= whyNobody.isPresent();
                new UnitySensorBuilder(script, sensor, owner).add(layers, colliders, whyNobody);
                radii.noteWatcher(owner, sensor);
            }
            rule.reading().radii().forEach(radius -> radii.noteRadius(script, radius));
            rule.reading()
                    .patrol()
                    .map(patrol -> rule.wasRead()
                            ? patrol
                            : new PatrolReading(
                                    body,
                                    patrol.points(),
                                    patrol.mode(),
                                    patrol.straight(),
                                    patrol.speed(),
                                    patrol.part()))
                    .ifPresent(patrol -> UnityAgentConverter.addPatrol(script, patrol));
        }
        radii.add(
                scripts.stream().findFirst().flatMap(script -> script.readings().player()));
        notes.addTo(builder);
        listUnusedEntries(scripts, mapping);
    }

    /** Whether a sensor that was added has nothing in the scene to look for. */
    boolean lacksTarget() {
        return lacksTarget;
    }

    private void listIfLeftOut(ScriptClass script, Optional<ScriptMapping> entry) {
        String item = "The script " + Phrases.quote(script.name()) + " on "
                + Phrases.count(script.instances().size(), "object");
        if (entry.filter(ScriptMapping::isRead).isPresent() && !script.wasRead()) {
            builder.skipped.add(
                    new SkippedItem(
                            item,
                            "The mapping says to read its C#, which is missing or cannot be read. Restore the file, or map its fields without \"read\"."));
        }
        Optional<MappingProposal> guess = entry.isPresent()
                ? Optional.empty()
                : MappingProposal.of(script).filter(proposal -> !proposal.certain());
        guess.map(MappingProposal::entry)
                .map(guessed -> guessed.isRead()
                        ? "It may decide sight, but that is only a guess."
                        : "It looks like a " + (guessed.makesSensor() ? "vision" : "patrol")
                                + " script, but its mapping is only a guess.")
                .ifPresent(reason -> builder.skipped.add(
                        new SkippedItem(item, reason + " Confirm it in the import dialog, or give --guess or --map.")));
    }

    private void listUnusedEntries(List<ScriptClass> scripts, ImportMapping mapping) {
        mapping.get(ImportMapping.SCRIPTS).stream()
                .filter(entry -> scripts.stream().noneMatch(script -> script.matches(entry.script())))
                .forEach(entry -> builder.skipped.add(new SkippedItem(
                        "The mapping for " + Phrases.quote(entry.script()),
                        "No object has that script."
                                + Phrases.nearest(
                                                entry.script(),
                                                scripts.stream()
                                                        .map(ScriptClass::name)
                                                        .toList())
                                        .map(name -> " The nearest is " + Phrases.quote(name) + ".")
                                        .orElse(""))));
    }
}
