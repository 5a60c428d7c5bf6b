package dev.sightline.io.unity.scripts;

import dev.sightline.io.FileException;
import dev.sightline.scene.Part;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Works out what a script makes, from its reading and from its entry in the mapping. */
public final class ScriptRules {
    private ScriptRules() {}

    /**
     * The sight rules and the patrol of each instance that has any. Without an entry, a script makes what was read
     * for certain.
     */
    public static Map<ScriptInstance, ScriptReading> of(ScriptClass script, Optional<ScriptMapping> given)
            throws FileException {
        Map<ScriptInstance, ScriptReading> rules = new LinkedHashMap<>();
        if (given.filter(ScriptMapping::isRead).isPresent() && !script.wasRead()) {
            return rules;
        }
        Optional<ScriptMapping> entry =
                given.isEmpty() ? given : Optional.of(MappingValidator.validate(script, given.get()));
        Optional<RulePart> guess = given.flatMap(mapping -> guessedFromNames(script, mapping));
        for (ScriptInstance instance : script.instances()) {
            ScriptReading rule = entry.isEmpty()
                    ? script.readingOf(instance).withoutGuessedPurpose()
                    : apply(new MappedFields(script, instance, entry.get()), guess);
            if (!rule.isEmpty()) {
                rules.put(instance, rule);
            }
        }
        return rules;
    }

    /** A part that says so, for an entry that is still just what the names of the script's fields suggest. */
    private static Optional<RulePart> guessedFromNames(ScriptClass script, ScriptMapping entry) {
        return entry.isRead() || !entry.makesSensor()
                ? Optional.empty()
                : MappingProposal.of(script)
                        .filter(proposal -> proposal.entry().equals(entry.with(ScriptMapping.SCRIPT, script.name())))
                        .map(
                                proposal -> new RulePart(
                                        RulePart.Kind.PURPOSE,
                                        RulePart.Certainty.GUESSED,
                                        Optional.empty(),
                                        proposal.certain()
                                                ? "Its C# could not be read, so it has the rule of the well-known script with the same fields."
                                                : "Its C# could not be read, so its rule is a guess from the names of its fields."));
    }

    private static ScriptReading apply(MappedFields fields, Optional<RulePart> guess) throws FileException {
        ScriptMapping entry = fields.entry();
        ScriptReading read = entry.isRead() ? fields.script().readingOf(fields.instance()) : ScriptReading.NOTHING;
        List<SensorReading> sensors = new ArrayList<>();
        for (SensorReading start :
                read.sensors().isEmpty() && entry.makesSensor() ? List.of(unread(fields, guess)) : read.sensors()) {
            SensorReading corrected = new SensorCorrector(fields, start).apply();
            Optional<Part.ValidationError> conflict =
                    corrected.sensor().conflict().filter(error -> !error.field().equals(Sensor.ASPECT_MODE));
            if (conflict.isPresent()) {
                throw MappingValidator.error(
                        fields.script(),
                        "with the mapping for " + fields.script().name() + ", "
                                + conflict.get().message() + ".");
            }
            sensors.add(corrected);
        }
        return new ScriptReading(
                List.copyOf(sensors),
                PatrolCorrector.apply(fields, read.patrol()),
                RadiusCorrector.apply(fields, read.radii()));
    }

    /** The sensor that the mapping's keys start from where nothing was read. A rule follows Unity's physics. */
    private static SensorReading unread(MappedFields fields, Optional<RulePart> guess) {
        ScriptInstance instance = fields.instance();
        ScriptMapping entry = fields.entry();
        Sensor sensor = Sensor.of(entry.script())
                .with(Sensor.SHAPE, entry.get(ScriptMapping.SHAPE))
                .with(Sensor.METHOD, entry.get(ScriptMapping.METHOD));
        boolean frustum = sensor.is(Sensor.VolumeType.FRUSTUM);
        sensor = frustum
                ? sensor.with(Sensor.ASPECT_MODE, entry.get(ScriptMapping.ASPECT_MODE))
                : sensor.with(Sensor.ANGLE, 360.0);
        sensor = instance.component().flag("m_Enabled", true) ? sensor : sensor.with(Sensor.ENABLED, false);
        if (sensor.isRule()) {
            sensor = sensor.with(Sensor.TRIGGERS, instance.scene().physics().hitTriggers())
                    .with(Sensor.BACK_FACES, instance.scene().physics().hitBackFaces())
                    .with(Sensor.OWN_COLLIDERS, true);
        }
        List<RulePart> parts = new ArrayList<>(guess.stream().toList());
        if (!entry.has(ScriptMapping.ANGLE)) {
            parts.add(new RulePart(
                    RulePart.Kind.ANGLE,
                    RulePart.Certainty.GUESSED,
                    Optional.empty(),
                    "No field gives an angle, so it sees "
                            + (frustum
                                    ? Numbers.degrees(sensor.get(Sensor.FOV)) + " from top to bottom."
                                    : "all round.")));
        }
        if (!entry.givesRange() && !entry.has(ScriptMapping.keyFor(Sensor.RANGE).orElseThrow())) {
            parts.add(new RulePart(
                    RulePart.Kind.RANGE,
                    RulePart.Certainty.GUESSED,
                    Optional.empty(),
                    "No field gives a distance, so it sees " + Numbers.metres(sensor.get(Sensor.DISTANCE)) + " far."));
        }
        return new SensorReading(
                instance.owner(),
                sensor,
                Map.of(),
                Map.of(),
                Map.of(),
                Map.of(
                        Sensor.ENABLED,
                        fields.source(instance.locate("m_Enabled"), UnityFieldLinks.Encoding.FLAG, value -> value)),
                Optional.empty(),
                Optional.empty(),
                parts,
                RuntimeFields.NONE);
    }
}
