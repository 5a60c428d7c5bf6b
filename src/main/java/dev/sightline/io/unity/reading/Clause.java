package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Atom;
import dev.sightline.io.unity.symbolic.Bdd;
import dev.sightline.io.unity.symbolic.Deferred;
import dev.sightline.io.unity.symbolic.Query;
import dev.sightline.io.unity.symbolic.Scalar;
import dev.sightline.io.unity.symbolic.Trace;
import dev.sightline.io.unity.symbolic.Vector;
import dev.sightline.io.unity.symbolic.VectorSymbol;
import dev.sightline.scene.Sensor;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One way in which a statement is reached: tests that must all hold. A test that the statement needs to fail, such as
 * being out of reach of an attack, does not bound sight and is left out.
 */
final class Clause {
    /** A range to a point, or with an overlap to the target's surface. */
    record RangeTest(Displacement displacement, Optional<Amount> limit, Trace.Site site) {}

    record OverlapTest(Query.Overlap query, GuardPoint center, Trace.Site site) {}

    record TriggerTest(GameObject receiver, Trace.Site site) {}

    record AngleTest(Vector facing, Displacement displacement, Optional<Amount> halfAngle, Trace.Site site) {}

    record HeightTest(Amount limit, Trace.Site site) {}

    record ViewTest(Atom.InView view, Displacement displacement, Trace.Site site) {}

    /**
     * @param direction empty for a ray that does not follow the target
     * @param blockers the mask of what stops the ray
     * @param remark what the sensor cannot express; empty if nothing
     */
    record RayTest(
            Query.Cast cast,
            GuardPoint origin,
            Optional<Displacement> direction,
            Sensor.ClearWhen clearWhen,
            Optional<Amount> blockers,
            String remark,
            Trace.Site site) {}

    /** A test of what a query found, and the result that it must have. */
    record Filter(Deferred test, boolean result, Trace.Site site) {
        boolean isOfHit() {
            return test.query() instanceof Query.Cast;
        }
    }

    final List<RangeTest> ranges = new ArrayList<>();
    final List<OverlapTest> overlaps = new ArrayList<>();
    final List<TriggerTest> triggers = new ArrayList<>();
    final List<AngleTest> angles = new ArrayList<>();
    final List<HeightTest> heights = new ArrayList<>();
    final List<ViewTest> views = new ArrayList<>();
    final List<Atom.InsidePlane> planes = new ArrayList<>();
    final List<RayTest> rays = new ArrayList<>();
    final List<Filter> filters = new ArrayList<>();
    /** The tests of positions that were not understood. */
    final List<Trace.Site> unknown = new ArrayList<>();
    /** The least distances, which a sensor cannot express. */
    final List<Trace.Site> leastRanges = new ArrayList<>();

    /** The literals behind all of the above, by which clauses are compared. */
    final Set<Bdd.Literal> tests = new LinkedHashSet<>();
    /** Whether each cast along one of its rays must hit or miss. Where the hit is tested, that test alone is in the above. */
    final Set<Bdd.Literal> castResults = new LinkedHashSet<>();
    /** The tests of state that hold at the start of the game. */
    final Set<Bdd.Literal> met = new LinkedHashSet<>();
    /** The tests of state that fail at the start of the game, or whose result is not known. */
    final Set<Bdd.Literal> unmet = new LinkedHashSet<>();
    /** The settings that would have to be changed. */
    final Set<Bdd.Literal> switchedOff = new LinkedHashSet<>();

    final Set<Bdd.Literal> timers = new LinkedHashSet<>();
    final List<Trace.Site> sites = new ArrayList<>();
    Targets targets = Targets.NONE;
    /** Whether a limit is one that the script sets as the game runs, such as the wider angle of an alerted guard. */
    boolean hasLaterLimit;

    /** Whether its angle is one that must fail, from a direction that points backward. */
    boolean reversed;

    private boolean forAttack;
    private boolean hasAngle;
    private int score;

    Optional<RayTest> ray() {
        return rays.stream().findFirst();
    }

    /** The target's points that the tests use, the most telling first. */
    List<VectorSymbol.Anchored> targetPoints() {
        return Stream.of(
                        angles.stream().map(test -> test.displacement().to()),
                        views.stream().map(test -> test.displacement().to()),
                        rays.stream().flatMap(test -> test.direction().stream()).map(Displacement::to),
                        planes.stream()
                                .flatMap(plane -> plane.point().symbols().keySet().stream())
                                .filter(VectorSymbol.Anchored.class::isInstance)
                                .map(VectorSymbol.Anchored.class::cast),
                        ranges.stream().map(test -> test.displacement().to()))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    private Stream<Optional<Amount>> rangeLimits() {
        return Stream.concat(
                ranges.stream().map(RangeTest::limit),
                overlaps.stream().map(test -> test.query().radius().known()));
    }

    /** The names of the fields that limit the range and the angle. */
    String limitNames() {
        return limits().map(Amount::names).collect(Collectors.joining(" "));
    }

    Stream<Amount> limits() {
        return Stream.of(
                        rangeLimits(),
                        angles.stream().map(AngleTest::halfAngle),
                        rays.stream().map(ray -> ray.cast().length().flatMap(Scalar::known)))
                .flatMap(Function.identity())
                .flatMap(Optional::stream);
    }

    private static boolean isForAttack(Amount limit) {
        return Vocabulary.ATTACK.areIn(limit.names()) && !Vocabulary.SIGHT.areIn(limit.names());
    }

    /** Whether a limit is named for something that follows sight, such as an attack. */
    boolean isForAttack() {
        return forAttack;
    }

    /** Works out what is asked many times, once all the tests are in. */
    void complete(Targets found) {
        targets = found;
        forAttack = limits().anyMatch(Clause::isForAttack);
        hasAngle = !views.isEmpty()
                || !planes.isEmpty()
                || angles.stream()
                        .anyMatch(test ->
                                test.halfAngle().filter(Clause::isForAttack).isEmpty());
        int angle = hasAngle ? 4 : unknown.isEmpty() ? 0 : 1;
        score = angle
                + (rays.isEmpty() ? 0 : 4)
                + (hasRange() ? 2 : 0)
                + (heights.isEmpty() ? 0 : 1)
                + (targets.isNarrowed() ? 1 : 0);
    }

    boolean hasRange() {
        return !triggers.isEmpty()
                || !planes.isEmpty()
                || rangeLimits()
                        .anyMatch(limit -> limit.filter(Clause::isForAttack).isEmpty())
                || rays.stream()
                        .anyMatch(ray -> ray.clearWhen() != Sensor.ClearWhen.NOTHING_HIT
                                && ray.cast().length().filter(Scalar::isKnown).isPresent());
    }

    boolean hasAngle() {
        return hasAngle;
    }

    /** How many of the parts of a sight rule it has. An angle or a ray says more than a range. */
    int score() {
        return score;
    }

    /** Whether it is tested in a method that is named for hearing. */
    boolean isInHearing() {
        String method = mainSite().method();
        return Vocabulary.HEARING.areIn(method) && !Vocabulary.SIGHT.areIn(Vocabulary.ANY_SENSING.removedFrom(method));
    }

    /** Whether it tests more than nearness. */
    boolean isDirected() {
        return hasAngle() || !rays.isEmpty();
    }

    /** The site of the test that says most about sight. */
    Trace.Site mainSite() {
        return Stream.of(rays.stream().map(RayTest::site), angles.stream().map(AngleTest::site), sites.stream())
                .flatMap(Function.identity())
                .findFirst()
                .orElseThrow();
    }
}
