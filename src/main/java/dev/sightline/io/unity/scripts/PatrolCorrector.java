package dev.sightline.io.unity.scripts;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.scripts.PatrolReading.Amount;
import dev.sightline.io.unity.scripts.PatrolReading.Point;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Field;
import dev.sightline.scene.ScriptMapping;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Applies the patrol keys of a mapping's entry to what was read, if anything was. */
final class PatrolCorrector {
    private PatrolCorrector() {}

    static Optional<PatrolReading> apply(MappedFields fields, Optional<PatrolReading> read) {
        ScriptMapping entry = fields.entry();
        if (!RuleKeys.isGiven(RulePart.Kind.PATROL, entry)) {
            return read;
        }
        List<Point> earlier = read.map(PatrolReading::points).orElse(List.of());
        Optional<Amount> wait = amount(fields, ScriptMapping.WAIT);
        Optional<Amount> usualPause = earlier.stream().findFirst().flatMap(Point::pause);
        List<Point> points = (entry.has(ScriptMapping.PATROL) ? pointsOf(fields, usualPause) : earlier)
                .stream()
                        .map(point -> new Point(point.position(), point.object(), point.field(), wait.or(point::pause)))
                        .toList();
        Optional<Amount> speed = amount(fields, ScriptMapping.SPEED).or(() -> read.flatMap(PatrolReading::speed));
        if (points.isEmpty() && speed.isEmpty()) {
            return Optional.empty();
        }
        GameObject walker = read.map(PatrolReading::walker).orElseGet(fields.instance()::body);
        return Optional.of(new PatrolReading(
                walker,
                points,
                entry.getIfSet(ScriptMapping.PATROL_MODE)
                        .or(() -> read.map(PatrolReading::mode))
                        .orElse(entry.get(ScriptMapping.PATROL_MODE)),
                // Without a NavMeshAgent, a script moves its guard straight from point to point.
                read.map(PatrolReading::straight)
                        .orElse(walker.components(ClassIds.NAV_MESH_AGENT).isEmpty()),
                speed,
                new RulePart(
                        RulePart.Kind.PATROL,
                        RulePart.Certainty.CORRECTED,
                        read.flatMap(patrol -> patrol.part().line()),
                        "")));
    }

    private static Optional<Amount> amount(MappedFields fields, Field<ScriptMapping, String> key) {
        return fields.number(key, 1).map(number -> new Amount(number.value(), number.source()));
    }

    /** An array gives its positions or objects. A single object gives its children. */
    private static List<Point> pointsOf(MappedFields fields, Optional<Amount> pause) {
        Optional<PropertyLocation> array = fields.locate(ScriptMapping.PATROL)
                .filter(field -> field.child(".Array.size").exists());
        List<Point> points = new ArrayList<>();
        array.stream()
                .flatMap(field -> field.items().stream())
                .filter(item -> item.child(".x").exists())
                .forEach(item -> points.add(new Point(item.vector(), Optional.empty(), Optional.of(item), pause)));
        fields.objects(ScriptMapping.PATROL).stream()
                .flatMap(object -> array.isPresent() ? Stream.of(object) : object.children().stream())
                .forEach(object ->
                        points.add(new Point(object.pose().position(), Optional.of(object), Optional.empty(), pause)));
        return points;
    }
}
