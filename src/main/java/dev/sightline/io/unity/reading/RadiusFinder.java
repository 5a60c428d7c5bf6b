package dev.sightline.io.unity.reading;

import dev.sightline.io.SkippedItem;
import dev.sightline.io.unity.csharp.MethodDeclaration;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.scripts.RadiusReading;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.scripts.RulePart.Kind;
import dev.sightline.io.unity.scripts.SensorReading;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Instance;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Sensor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the hearing and the alarm of a guard, or the footsteps of the player, among the distance checks of one execution.
 * A check that leads to telling other guards is an alarm, or on the player a noise. Hearing looks like any other range, so
 * there the names decide. A range from which a sensor takes its distance is sight, whatever it is called.
 */
final class RadiusFinder {
    record Found(Instance script, RadiusReading reading) {}

    private final Execution run;
    private final ClauseReader clauses;
    private final List<SensorReading> sensors;
    private final Consumer<SkippedItem> leftOut;
    private final List<DistanceCheck> checks;

    RadiusFinder(Execution run, ClauseReader clauses, List<SensorReading> sensors, Consumer<SkippedItem> leftOut) {
        this.run = run;
        this.clauses = clauses;
        this.sensors = sensors;
        this.leftOut = leftOut;
        checks = DistanceCheck.allIn(run).stream()
                .filter(check -> sensors.stream().noneMatch(sensor -> isRangeOfSight(check, sensor)))
                .toList();
    }

    /** A script that reacts alike to what it hears and sees has got a sensor all round for its hearing. */
    private static boolean isRangeOfSight(DistanceCheck check, SensorReading sensor) {
        return check.gives(sensor, Sensor.DISTANCE)
                && (sensor.sensor().get(Sensor.ANGLE) < 360 || !Vocabulary.EARS.areIn(check.limitNames()));
    }

    List<Found> find() {
        if (run.index().isPlayer(run.root())) {
            return footsteps().stream().toList();
        }
        boolean isGuard = !sensors.isEmpty()
                || !run.root().components(ClassIds.NAV_MESH_AGENT).isEmpty()
                || Vocabulary.ENEMY.areIn(run.root().name())
                || run.scripts().stream()
                        .anyMatch(script -> Vocabulary.ENEMY.areIn(script.type().name()));
        if (!isGuard) {
            return List.of();
        }
        Map<Boolean, List<DistanceCheck>> byTelling = checks.stream()
                .collect(Collectors.partitioningBy(
                        check -> Broadcast.of(check, run).isPresent()));
        return Stream.of(
                        new HearingFinder(run, clauses, sensors).find(byTelling.getOrDefault(false, List.of())),
                        surest(checks.stream().flatMap(check -> alarm(check).stream())))
                .flatMap(Optional::stream)
                .toList();
    }

    /** The first that was read for certain, or else the first. */
    static Optional<Found> surest(Stream<Found> all) {
        return all.min(Comparator.comparing(found -> found.reading().part().certainty()));
    }

    static RulePart part(Kind kind, SyntaxNode code, List<String> doubts) {
        return new RulePart(
                kind,
                doubts.isEmpty() ? RulePart.Certainty.READ : RulePart.Certainty.GUESSED,
                Optional.of(ValueSources.line(code)),
                String.join(" ", doubts));
    }

    private Optional<Found> alarm(DistanceCheck check) {
        Optional<Broadcast> broadcast = Broadcast.of(check, run);
        String names = check.limitNames() + " " + check.method().name();
        String told = broadcast.map(Broadcast::statements).orElse("");
        List<String> doubts = new ArrayList<>();
        if (check.radius().isEmpty() || (broadcast.isEmpty() && !answersAlarm(check))) {
            return Optional.empty();
        } else if (broadcast.isEmpty()) {
            doubts.add(
                    "The script tests this radius when it is called. Here it is the radius of its own call, made when it sees its target.");
        } else if (!Vocabulary.CALL.areIn(names + " " + told)) {
            if (Vocabulary.NO_CALL.areIn(names + " " + told) || !Vocabulary.QUARRY.areIn(told)) {
                return Optional.empty();
            }
            doubts.add("The script tells the guards within this radius of its target, which is taken for an alarm.");
        }
        if (broadcast.isPresent() && followsOnlyHarm(check.method())) {
            leftOut.accept(
                    new SkippedItem(
                            "The alarm of " + check.site().component().type().name() + " ("
                                    + ValueSources.line(check.site().node()).label() + ")",
                            "It is raised only when the guard is hurt, which never happens here. To raise it on sight, give the mapping's \"alarmRadius\"."));
            return Optional.empty();
        }
        if (check.overlap()
                .filter(query -> new VectorReader(run)
                        .point(query.center())
                        .filter(GuardPoint::exact)
                        .isEmpty())
                .isPresent()) {
            doubts.add(
                    "The script measures this radius from another point, such as its target. Here it is measured from the caller.");
        }
        return Optional.of(new Found(
                check.site().component(),
                new RadiusReading(
                        part(Kind.ALARM, check.site().node(), doubts),
                        check.radius(),
                        0,
                        broadcast.map(Broadcast::receivers).orElse(List.of()))));
    }

    /** Whether it is in a handler of other guards' alarms, which tests how far away the place that it is given lies. */
    private boolean answersAlarm(DistanceCheck check) {
        return check.overlap().isEmpty()
                && !check.site().routine().isReached()
                && Vocabulary.CALL.areIn(check.method().name())
                && Vocabulary.CALL.areIn(check.limitNames())
                && !Vocabulary.HEARING.areIn(check.limitNames())
                && check.method().returns().is("void")
                && check.method().parameters().stream()
                        .anyMatch(parameter -> parameter.type().is("Vector3"))
                && sensors.stream().noneMatch(sensor -> check.gives(sensor, Sensor.NEAR_RADIUS));
    }

    private static boolean followsOnlyHarm(MethodDeclaration method) {
        List<MethodDeclaration> callers = method.owner()
                .methods()
                .filter(other -> !other.equals(method)
                        && other.node().subtree().anyMatch(node -> node.text().equals(method.name())))
                .toList();
        return Vocabulary.HARM.areIn(method.name())
                || (!callers.isEmpty() && callers.stream().allMatch(caller -> Vocabulary.HARM.areIn(caller.name())));
    }

    private Optional<Found> footsteps() {
        return surest(checks.stream().flatMap(check -> footsteps(check).stream()))
                .or(
                        () -> NamedRadius.allIn(run, Vocabulary.NOISE).stream()
                                .filter(field -> checks.stream()
                                        .noneMatch(check -> isOneOff(check)
                                                && check.limitNames().contains(field.name())))
                                .filter(field -> !Vocabulary.NOT_WALKING.areIn(field.name())
                                        && !Vocabulary.ONE_OFF.areIn(field.name()))
                                .min(Comparator.comparing(field -> !Vocabulary.WALKING.areIn(field.name())))
                                .map(
                                        field -> field.guessed(
                                                Kind.FOOTSTEPS,
                                                "The field is named for the player's noise, but its use could not be followed. It is taken for the radius of walking footsteps.")));
    }

    private static String namesAround(DistanceCheck check) {
        return check.limitNames() + " " + check.method().name() + " "
                + check.site().routine().name();
    }

    /** Whether it is the noise of a shot or a whistle, or follows the press of a key. */
    private static boolean isOneOff(DistanceCheck check) {
        return Vocabulary.ONE_OFF.areIn(namesAround(check))
                || check.conditions().matches("(?s).*Get\\w+Down.*");
    }

    private Optional<Found> footsteps(DistanceCheck check) {
        String names = namesAround(check);
        if (check.radius().isEmpty() || isOneOff(check) || Vocabulary.NOT_WALKING.areIn(check.limitNames())) {
            return Optional.empty();
        }
        return Broadcast.of(check, run)
                .filter(told -> Vocabulary.NOISE.areIn(names + " " + told.statements() + " "
                        + check.method().owner().name()))
                .map(told -> new Found(
                        check.site().component(),
                        new RadiusReading(
                                part(
                                        Kind.FOOTSTEPS,
                                        check.site().node(),
                                        Vocabulary.WALKING.areIn(names)
                                                ? List.of()
                                                : List.of(
                                                        "The player's script makes a noise of this radius, which is taken for walking footsteps.")),
                                check.radius(),
                                0,
                                told.receivers())));
    }
}
