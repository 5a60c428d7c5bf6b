package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.reading.RadiusFinder.Found;
import dev.sightline.io.unity.scripts.RadiusReading;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.scripts.RulePart.Kind;
import dev.sightline.io.unity.scripts.SensorReading;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Atom;
import dev.sightline.io.unity.symbolic.Bdd;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Instance;
import dev.sightline.io.unity.symbolic.Query;
import dev.sightline.io.unity.symbolic.Value;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Sensor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds how far a guard hears, and whether walls stop the sound. */
record HearingFinder(Execution run, ClauseReader clauses, List<SensorReading> sensors) {
    private static final int EVERY_LAYER = -1;
    private static final String ALONG_A_PATH = "CalculatePath";
    private static final Pattern TESTS_WALLS = Pattern.compile("Physics\\.(Ray|Line)cast|" + ALONG_A_PATH);
    private static final Pattern PLAYS_AUDIO = Pattern.compile("\\.(Play\\w*\\(|volume\\b|mute\\b)");

    Optional<Found> find(List<DistanceCheck> checks) {
        return RadiusFinder.surest(checks.stream()
                        .sorted(Comparator.comparing(check -> Vocabulary.NOT_WALKING.areIn(check.limitNames())))
                        .flatMap(check -> fromCheck(check).stream()))
                .or(this::fromName)
                .or(() -> run.scripts().stream()
                        .flatMap(script -> fromPathInTrigger(script).stream())
                        .findFirst());
    }

    private Optional<Found> fromCheck(DistanceCheck check) {
        String method = check.method().name();
        boolean inHearing =
                Vocabulary.NOISE.areIn(method) && !Vocabulary.SIGHT.areIn(Vocabulary.ANY_SENSING.removedFrom(method));
        boolean ofPlayer = isOfPlayer(check);
        if (!(inHearing || Vocabulary.NOISE.areIn(check.limitNames()))
                || (check.radius().isEmpty() && !ofPlayer)
                || Vocabulary.ATTACK.areIn(check.limitNames())
                || Vocabulary.SIGHT.areIn(Vocabulary.ANY_SENSING.removedFrom(check.limitNames()))) {
            return Optional.empty();
        }
        List<String> doubts = new ArrayList<>();
        if (!ofPlayer && !Vocabulary.EARS.areIn(check.limitNames() + " " + method)) {
            if (playsAudio(check)) {
                return Optional.empty();
            }
            doubts.add("The radius is named for a sound, and is taken for how far the guard hears.");
        }
        if (Vocabulary.RUNNING.areIn(check.limitNames() + " " + check.conditions() + " "
                + check.site().node().line())) {
            doubts.add("The script asks whether the player runs. Here a walking player is heard at this radius.");
        }
        int walls = wallsOf(check, inHearing);
        RulePart part = RadiusFinder.part(Kind.HEARING, check.site().node(), doubts);
        if (sensors.stream()
                .anyMatch(sensor -> check.gives(sensor, Sensor.NEAR_RADIUS) || check.gives(sensor, Sensor.DISTANCE))) {
            part = new RulePart(
                    Kind.HEARING,
                    part.certainty(),
                    part.line(),
                    (part.remark() + " The script treats it as sight, so a sensor also has this radius all round.")
                            .strip());
        }
        return Optional.of(new Found(
                check.site().component(),
                new RadiusReading(part, ofPlayer ? Optional.empty() : check.radius(), walls, List.of())));
    }

    /** Whether the limit is a field of the player, such as how much noise it makes just now. */
    private boolean isOfPlayer(DistanceCheck check) {
        return check.limit().stream()
                        .flatMap(limit -> limit.fields().stream())
                        .flatMap(field -> field.owner().flatMap(Instance::host).stream())
                        .anyMatch(run.index()::isPlayer)
                && !Vocabulary.EARS.areIn(check.limitNames());
    }

    private static boolean playsAudio(DistanceCheck check) {
        return check.enclosing().stream()
                .filter(node -> node.is("if_statement") || node.is("method_declaration"))
                .reduce((outer, inner) -> inner)
                .filter(node -> PLAYS_AUDIO.matcher(node.text()).find())
                .isPresent();
    }

    /**
     * The layers of the ray that goes with the check. In a method of its own that is any ray. Elsewhere it is one that
     * each way of noticing the player by this check needs, or that stands beside it without an angle.
     */
    private int wallsOf(DistanceCheck check, boolean inHearing) {
        boolean testsWalls = TESTS_WALLS.matcher(check.method().node().text()).find();
        if (inHearing) {
            return IntStream.range(0, run.paths().atoms().size())
                    .filter(variable -> check.method()
                            .node()
                            .contains(run.paths().site(variable).node()))
                    .mapToObj(run.paths()::atom)
                    .flatMap(atom -> atom instanceof Atom.Finds finds && finds.query() instanceof Query.Cast cast
                            ? Stream.of(bitsOf(cast.mask()))
                            : Stream.empty())
                    .findFirst()
                    .orElse(testsWalls ? EVERY_LAYER : 0);
        }
        Bdd.Literal passes = new Bdd.Literal(check.variable(), true);
        List<Clause> ways = run.trace().effects.stream()
                .flatMap(effect -> clauses.of(effect.condition()).stream())
                .filter(clause -> clause.tests.contains(passes)
                        && !clause.hasAngle()
                        && clause.ranges.size() + clause.overlaps.size() == 1)
                .toList();
        boolean alwaysNeedsRay = ways.stream().noneMatch(clause -> clause.rays.isEmpty());
        return ways.stream()
                .flatMap(clause -> clause.rays.stream())
                .filter(ray -> testsWalls || alwaysNeedsRay)
                .map(ray -> bitsOf(ray.blockers()))
                .findFirst()
                .orElse(0);
    }

    private static int bitsOf(Optional<Amount> mask) {
        return mask.map(Amount::bits).orElse(EVERY_LAYER);
    }

    private Optional<Found> fromName() {
        return NamedRadius.allIn(run, Vocabulary.EARS).stream()
                .filter(field -> sensors.stream()
                        .noneMatch(sensor -> sensor.sources().get(Sensor.DISTANCE) instanceof ValueSource.Stored stored
                                && stored.location().path().equals(field.name())))
                .min(Comparator.comparing(field -> Vocabulary.NOT_WALKING.areIn(field.name())))
                .map(
                        field -> field.guessed(
                                Kind.HEARING,
                                "The field is named for hearing, but its use could not be followed. It is taken for how far a walking player is heard, through walls."));
    }

    /** A well-known script hears the player if the length of a navmesh path to it is less than its trigger's radius. */
    private Optional<Found> fromPathInTrigger(Instance script) {
        List<Value.Component> spheres = TriggerVolumes.of(script.host().orElseThrow()).stream()
                .filter(volume -> volume.data().classId() == ClassIds.SPHERE_COLLIDER)
                .toList();
        if (spheres.size() != 1
                || script.type().parts().stream().noneMatch(part -> part.text().contains(ALONG_A_PATH))) {
            return Optional.empty();
        }
        return script.type().methods("OnTriggerStay").stream()
                .flatMap(method -> method.node().subtree())
                .filter(node -> node.is("binary_expression")
                        && node.operator().startsWith("<")
                        && node.get("right").text().endsWith(".radius"))
                .findFirst()
                .flatMap(code -> run.property(spheres.get(0), "radius")
                        .flatMap(amount -> DistanceCheck.radiusOf(amount, code))
                        .map(radius -> new Found(
                                script,
                                new RadiusReading(
                                        RadiusFinder.part(
                                                Kind.HEARING,
                                                code,
                                                List.of(
                                                        "The script compares the length of a path with its trigger's radius, which is taken for hearing round corners.")),
                                        Optional.of(radius),
                                        EVERY_LAYER,
                                        List.of()))));
    }
}
