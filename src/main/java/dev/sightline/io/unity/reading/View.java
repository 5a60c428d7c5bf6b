package dev.sightline.io.unity.reading;

import dev.sightline.geometry.Degrees;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Value;
import dev.sightline.io.unity.symbolic.Vector;
import dev.sightline.io.unity.symbolic.VectorSymbol;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Sensor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The clauses of a rule that make one sensor. They share their geometry, and differ only in whom they accept, in what the
 * ray may hit, or in the direction of a ray of a fan.
 */
record View(List<Clause> clauses) {
    static List<View> of(Rule rule) {
        Map<Object, List<Clause>> groups = new LinkedHashMap<>();
        rule.clauses()
                .forEach(clause -> groups.computeIfAbsent(key(clause, false), key -> new ArrayList<>())
                        .add(clause));
        List<View> views = new ArrayList<>();
        for (List<Clause> group : groups.values()) {
            if (new View(group).beams().size() < 2 || new View(group).fanAngle().isPresent()) {
                views.add(new View(group));
            } else {
                Map<Object, List<Clause>> byBeam = new LinkedHashMap<>();
                group.forEach(clause -> byBeam.computeIfAbsent(key(clause, true), key -> new ArrayList<>())
                        .add(clause));
                byBeam.values().forEach(beam -> views.add(new View(beam)));
            }
        }
        return views;
    }

    private static List<Object> key(Clause clause, boolean withBeam) {
        return List.of(
                clause.ranges.stream()
                        .map(test -> List.of(shape(test.displacement()), test.limit()))
                        .toList(),
                clause.angles.stream()
                        .map(test -> List.of(test.facing(), shape(test.displacement()), test.halfAngle()))
                        .toList(),
                clause.overlaps,
                clause.triggers,
                clause.heights,
                clause.planes,
                clause.views,
                clause.rays.stream()
                        .map(ray -> List.of(
                                ray.origin().asSaved(),
                                clause.planes.isEmpty() ? ray.direction().map(View::shape) : "",
                                withBeam ? ray.cast().direction() : "",
                                ray.blockers()))
                        .toList());
    }

    /** A displacement without the identity of a target that the scene fixes, so that a list of targets makes one sensor. */
    private static List<Object> shape(Displacement displacement) {
        Value anchor = displacement.to().anchor();
        Object target = Execution.objectOf(anchor)
                .<Object>map(object -> object.parent().isPresent()
                                && object.components().stream().noneMatch(part -> ClassIds.isCollider(part.classId()))
                        ? object
                        : "")
                .orElse(anchor);
        return List.of(
                displacement.from(),
                displacement.to().getClass(),
                target,
                displacement.offsetAsSaved(),
                displacement.flat());
    }

    Clause first() {
        return clauses.get(0);
    }

    /** Where a ray decides by what it hits, the clauses of a ray that hits nothing say nothing of the colliders. */
    Targets targets() {
        List<Clause> hitting = clauses.stream()
                .filter(clause -> clause.filters.stream().anyMatch(Clause.Filter::isOfHit))
                .toList();
        return (hitting.isEmpty() ? clauses : hitting)
                .stream().map(clause -> clause.targets).reduce(Targets::or).orElseThrow();
    }

    List<Clause.RayTest> rays() {
        return clauses.stream().flatMap(clause -> clause.ray().stream()).toList();
    }

    Sensor.ClearWhen clearWhen() {
        Set<Sensor.ClearWhen> all =
                rays().stream().map(Clause.RayTest::clearWhen).collect(Collectors.toSet());
        return all.size() == 1 ? all.iterator().next() : Sensor.ClearWhen.TARGET_OR_NOTHING;
    }

    /** The directions of the rays that do not follow the target, in the order in which they were cast. */
    List<Vector> beams() {
        return rays().stream()
                .filter(ray -> ray.direction().isEmpty())
                .map(ray -> ray.cast().direction())
                .distinct()
                .toList();
    }

    private static Amount yawOf(Vector beam) {
        return beam.soleSymbol().orElse(null) instanceof VectorSymbol.Yawed yawed ? yawed.angle() : Amount.ZERO;
    }

    private static Vector unturned(Vector beam) {
        return beam.soleSymbol().orElse(null) instanceof VectorSymbol.Yawed yawed
                ? yawed.vector().direction()
                : beam;
    }

    private List<Amount> yaws() {
        return beams().stream()
                .map(View::yawOf)
                .sorted(Comparator.comparingDouble(Amount::value))
                .toList();
    }

    /** The angle from the first ray to the last, if the rays are one direction turned in even steps. */
    Optional<Amount> fanAngle() {
        List<Amount> yaws = yaws();
        if (yaws.size() < 2 || beams().stream().map(View::unturned).distinct().count() > 1) {
            return Optional.empty();
        }
        Amount angle = yaws.get(yaws.size() - 1).plus(yaws.get(0).times(-1));
        double step = angle.value() / (yaws.size() - 1);
        return IntStream.range(0, yaws.size())
                        .allMatch(
                                i -> Math.abs(yaws.get(i).value() - yaws.get(0).value() - i * step) < 1e-3)
                ? Optional.of(angle)
                : Optional.empty();
    }

    /** The direction of the one ray, or of the middle of the fan. */
    Vector middleBeam() {
        List<Amount> yaws = yaws();
        double middle = (yaws.get(0).value() + yaws.get(yaws.size() - 1).value()) / 2;
        Vector base = unturned(beams().get(0));
        return Math.abs(Degrees.deltaAngle(0, middle)) < 1e-4
                ? base
                : Vector.of(new VectorSymbol.Yawed(base, Amount.of(middle)));
    }
}
