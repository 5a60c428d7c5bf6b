package dev.sightline.io.unity.scripts;

import dev.sightline.io.FileException;
import dev.sightline.io.unity.GameObject;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a script makes, in words, for the import dialog and the command.
 *
 * @param variants the instances that see, grouped by their sentences. Those that most objects share come first.
 * @param walkers the objects that it gives a patrol or a speed
 * @param radii its hearing, footsteps and alarms, each with the objects that have the same value
 */
public record ScriptSummary(
        List<Variant> variants, List<GameObject> walkers, Optional<Row> patrol, Map<Row, List<GameObject>> radii) {
    public static final ScriptSummary NOTHING = new ScriptSummary(List.of(), List.of(), Optional.empty(), Map.of());

    /** A part of a rule with its value in words. */
    public record Row(RulePart part, String value) {}

    /** One sight rule of a variant's first object. */
    public record Rule(String sentence, List<Row> rows, SensorReading reading, RuleWording wording) {}

    public record Variant(List<Rule> rules, List<GameObject> objects) {}

    public static ScriptSummary of(ScriptClass script, Optional<ScriptMapping> entry) throws FileException {
        Map<List<String>, Variant> variants = new LinkedHashMap<>();
        List<PatrolReading> patrols = new ArrayList<>();
        Map<Row, List<GameObject>> radii = new LinkedHashMap<>();
        ScriptRules.of(script, entry).forEach((instance, reading) -> {
            reading.patrol().ifPresent(patrols::add);
            reading.radii()
                    .forEach(radius -> radii.computeIfAbsent(
                                    new Row(radius.part(), radius.describe()), row -> new ArrayList<>())
                            .add(instance.owner()));
            List<Rule> rules = reading.sensors().stream()
                    .map(sensor -> describe(sensor, instance))
                    .toList();
            if (!rules.isEmpty()) {
                variants.computeIfAbsent(
                                rules.stream().map(Rule::sentence).toList(),
                                sentences -> new Variant(rules, new ArrayList<>()))
                        .objects()
                        .add(instance.owner());
            }
        });
        return new ScriptSummary(
                variants.values().stream()
                        .sorted(Comparator.comparingInt(
                                variant -> -variant.objects().size()))
                        .toList(),
                patrols.stream().map(PatrolReading::walker).toList(),
                patrols.stream()
                        .min(Comparator.comparing(found -> found.points().isEmpty()))
                        .map(first -> new Row(first.part(), describe(first))),
                radii);
    }

    /** The radii of one kind, with the value that most objects share first. */
    public List<Row> radiiOf(RulePart.Kind kind) {
        return radii.entrySet().stream()
                .filter(radius -> radius.getKey().part().kind() == kind)
                .sorted(Comparator.comparingInt(radius -> -radius.getValue().size()))
                .map(Map.Entry::getKey)
                .toList();
    }

    public boolean isEmpty() {
        return variants.isEmpty() && walkers.isEmpty() && radii.isEmpty();
    }

    private static Rule describe(SensorReading sensor, ScriptInstance instance) {
        RuleWording wording = new RuleWording(sensor, instance);
        return new Rule(
                wording.sentence(),
                sensor.parts().stream()
                        .sorted(Comparator.comparing(RulePart::kind))
                        .map(part -> new Row(part, wording.valueOf(part.kind())))
                        .toList(),
                sensor,
                wording);
    }

    private static String describe(PatrolReading patrol) {
        String route = patrol.points().isEmpty()
                ? ""
                : " " + Phrases.count(patrol.points().size(), "point")
                        + switch (patrol.mode()) {
                            case LOOP -> " in a loop";
                            case PING_PONG -> " there and back";
                            case ONCE -> " once";
                        };
        return "Walks" + route
                + patrol.speed()
                        .map(speed -> " at " + Numbers.brief(speed.value()) + " m/s")
                        .orElse("");
    }
}
