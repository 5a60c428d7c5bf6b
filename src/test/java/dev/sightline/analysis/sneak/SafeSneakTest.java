package dev.sightline.analysis.sneak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.analysis.RandomEncounters;
import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.analysis.bulk.LevelVariants;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Check;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Route;
import dev.sightline.scene.Waypoint;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tests margins, glimpses, bodies and the merging of waits. */
class SafeSneakTest {
    private static final String CAPSULE =
            "'collider': {'type': 'capsule', 'radius': 0.3, 'height': 1.8, 'center': [0, 0.9, 0]}";
    private static final String PLAYER =
            "{'id': 'player', 'layer': 'Player', 'position': [0.5, 0, 0.5], " + CAPSULE + ", 'agent': {}}";

    /** It sees the player's middle from x = 5.03 to 6.97 m, which takes 0.97 s to cross. */
    private static final String BEAM = beam("guard", 6, "", "");

    private static final String SHUTTER =
            "{'id': 'shutter', 'position': [6, 1.5, 3], 'collider': {'type': 'box', 'size': [4, 3, 0.2]}, 'appearAt': 200, 'vanishAt': 400}";
    private static final String DOORMAN = "{'id': 'doorman', 'position': [6.5, 0, 0.5], " + CAPSULE + ", 'agent': {}}";
    private static final Safety UNSUSPECTED = new Safety(Check.Avoid.SUSPICION, 0, false);

    private static String beam(String id, double x, String entity, String sensor) {
        return "{'id': '" + id + "', 'position': [" + x + ", 0, 6], 'rotation': [0, 180, 0], " + entity
                + "'sensors': [{'id': 'eyes', " + sensor
                + "'eyeOffset': [0, 1.6, 0], 'targetMask': ['Player'], 'shape': 'sector', 'angle': 20, 'method': 'points'}]}";
    }

    private static String meter(String id, double x, double gain) {
        return beam(id, x, "'awareness': {}, ", "'gain': " + gain + ", 'gainFar': 1, 'gainEdge': 1, ");
    }

    private static Safety margin(double seconds) {
        return new Safety(Check.Avoid.SIGHT, seconds, false);
    }

    private static SneakResult sneak(Level level, Vec3 goal, int ticks, boolean mayCrouch, Safety safety) {
        return SneakResult.search(
                new SneakQuery(
                        RandomEncounters.player(level), new Destination.Point(goal, false), ticks, mayCrouch, safety),
                GridTimeline.of(level).orElseThrow(),
                Progress.NONE);
    }

    private static Level room(int depth, String... others) {
        return Scenes.level("'grid': {'size': [12, " + depth + "], 'obstacleMask': ['Wall']}, 'entities': [" + PLAYER
                + ", " + String.join(", ", others) + "]");
    }

    private static SneakResult along(Safety safety, String... others) {
        return sneak(room(1, others), new Vec3(11.5, 0, 0.5), 900, false, safety);
    }

    private static List<Double> waitsOf(SneakResult sneak) {
        return sneak.route().stops().stream()
                .filter(SneakRoute.Stop::waits)
                .map(sneak.route()::secondsAt)
                .toList();
    }

    private static double secondsOf(SneakResult sneak) {
        return sneak.margin().orElseThrow().seconds().orElse(Double.POSITIVE_INFINITY);
    }

    @Test
    void aMarginDelaysTheCrossingByJustThatMuch() {
        int earliest = along(Safety.EARLIEST, BEAM, SHUTTER).route().arrivalTick();
        SneakResult sneak = along(margin(1), BEAM, SHUTTER);
        assertThat(sneak.route().arrivalTick()).isEqualTo(earliest + 50);
        assertThat(secondsOf(sneak)).isEqualTo(1);
        assertThat(sneak.margin().orElseThrow().tightest().orElseThrow().noticedTick())
                .isEqualTo(199);
        assertThat(sneak.route().waitsFor()).extracting(Blocker::entity).containsExactly("guard");
    }

    @Test
    void theSafestRouteCrossesInTheMiddleOfTheGap() {
        SneakResult safest = along(Safety.SAFEST, BEAM, SHUTTER);
        assertThat(secondsOf(safest)).isCloseTo((4 - 0.97) / 2, within(0.021));
        assertThat(safest.sentence()).endsWith("No safer route was found that arrives by tick 900.");
        assertThat(along(margin(secondsOf(safest)), BEAM, SHUTTER).isFound()).isTrue();

        SneakResult tooTight = along(margin(1.8), BEAM, SHUTTER);
        assertThat(tooTight.failure()).contains(SneakResult.Failure.TOO_TIGHT);
        assertThat(tooTight.margin()).isEqualTo(safest.margin());
        assertThat(tooTight.sentence()).contains("has a margin of 1.8 s", "Its margin is 1.5", "guard would see it");
    }

    @Test
    void aRouteThatIsNeverWatchedHasNoTightestMoment() {
        SneakResult safest = along(Safety.SAFEST, BEAM.replace("180", "0"));
        assertThat(safest.margin().orElseThrow().seconds()).isEmpty();
        assertThat(safest.route().arrivalTick()).isEqualTo(275);
    }

    @Test
    void theSafestRouteTakesADetourThatNobodyWatches() {
        String lamp =
                "{'id': 'lamp', 'position': [6, 0, -1], 'vanishAt': 100, 'sensors': [{'id': 'eyes', 'shape': 'sector', 'angle': 90, 'distance': 3, 'eyeOffset': [0, 1, 0], 'method': 'points', 'targetMask': ['Player']}]}";
        Level level = room(5, lamp);
        Vec3 goal = new Vec3(11.5, 0, 0.5);
        assertThat(sneak(level, goal, 900, false, Safety.EARLIEST).route().metres())
                .isEqualTo(11);
        SneakResult safest = sneak(level, goal, 900, false, Safety.SAFEST);
        assertThat(safest.margin().orElseThrow().seconds()).isEmpty();
        assertThat(safest.route().metres()).isGreaterThan(12);
    }

    @Test
    void aBeamBetweenTwoCellsIsNoticed() {
        String thin = BEAM.replace("'angle': 20", "'angle': 2");
        assertThat(along(Safety.SAFEST, thin).failure()).contains(SneakResult.Failure.WATCHED);
        assertThat(secondsOf(along(Safety.SAFEST, thin, SHUTTER))).isCloseTo((4 - 0.1) / 2, within(0.03));
    }

    @Test
    void aListenerCountsTowardsTheMargin() {
        String listener = "{'id': 'dog', 'position': [6, 0, 2], 'hearing': {}, 'vanishAt': 300}";
        Level level = Scenes.level("'grid': {'size': [12, 1]}, 'entities': ["
                + PLAYER.replace("'agent': {}", "'agent': {'footsteps': 3}") + ", " + listener + "]");
        Vec3 goal = new Vec3(11.5, 0, 0.5);
        SneakResult sneak = sneak(level, goal, 900, false, margin(2));
        assertThat(sneak.route().arrivalTick())
                .isEqualTo(
                        sneak(level, goal, 900, false, Safety.EARLIEST).route().arrivalTick() + 100);
        assertThat(sneak.sentence()).contains("dog would hear it on tick 299");
    }

    @Test
    void aRouteWithAMarginIsUnseenWhenThePatrolsRunEarlyOrLate() {
        int found = 0;
        int watched = 0;
        for (int seed = 0; seed < 20; seed++) {
            Level level = RandomEncounters.random(seed, 10, 3);
            Safety safety = seed % 2 == 0 ? Safety.SAFEST : margin(0.3);
            SneakResult sneak = sneak(level, new Vec3(9.4, 0, 8.6), 400, seed % 3 == 0, safety);
            if (!sneak.isFound()) {
                continue;
            }
            found++;
            RouteMargin measured = sneak.margin().orElseThrow();
            int ticks = measured.ticks().orElse(400);
            ShiftedPatrols patrols = new ShiftedPatrols(sneak);
            assertThat(ticks)
                    .as("seed %d", seed)
                    .isGreaterThanOrEqualTo(sneak.query().marginTicks());
            assertThat(IntStream.rangeClosed(-8, 8).map(eighth -> ticks * eighth / 8))
                    .as("seed %d", seed)
                    .noneMatch(patrols::isNoticed);
            if (measured.tightest().isPresent() && !sneak.query().mayCrouch()) {
                RouteMargin.Moment moment = measured.tightest().get();
                assertThat(patrols.isNoticed(moment.tick(), moment.noticedTick()))
                        .as("seed %d", seed)
                        .isTrue();
                watched++;
            }
        }
        assertThat(found).isGreaterThan(8);
        assertThat(watched).isGreaterThan(3);
    }

    @Test
    void theMarginIsTheLargestAndTheArrivalTheEarliestThatTryingEveryTickFinds() {
        Set<Integer> margins = new HashSet<>();
        for (int seed = 0; seed < 24; seed++) {
            Level level = BruteForceSneak.onWholeTicks(
                    RandomEncounters.random(seed, 8, 4), room(1, BEAM).entity(0));
            Vec3 goal = new Vec3(7.5, 0, 7.5);
            SneakResult safest = sneak(level, goal, 120, false, Safety.SAFEST);
            int margin = safest.margin().map(found -> found.ticks().orElse(120)).orElse(-1);
            margins.add(margin);
            if (margin >= 0) {
                assertThat(safest.route().arrivalTick())
                        .as("seed %d", seed)
                        .isEqualTo(BruteForceSneak.earliest(level, 63, 120, margin));
                int halfTicks = margin / 2;
                SneakResult half = sneak(level, goal, 120, false, margin(halfTicks / 10.0));
                assertThat(half.route().arrivalTick())
                        .as("seed %d", seed)
                        .isEqualTo(BruteForceSneak.earliest(level, 63, 120, halfTicks));
            }
            if (margin < 120) {
                assertThat(BruteForceSneak.earliest(level, 63, 120, margin + 1))
                        .as("seed %d", seed)
                        .isEqualTo(-1);
            }
        }
        assertThat(margins).contains(-1).hasSizeGreaterThan(5);
    }

    @Test
    void anyNumberOfThreadsGivesTheSameSafestRoute() {
        Level level = RandomEncounters.random(4, 14, 5);
        Supplier<SneakRoute> search = () ->
                sneak(level, new Vec3(13.5, 0, 13.5), 400, true, Safety.SAFEST).route();
        assertThat(RandomEncounters.onThreads(4, search)).isEqualTo(RandomEncounters.onThreads(1, search));
    }

    @Test
    void aGlimpseIsAllowedOnlyWhileTheMeterStaysCalm() {
        assertThat(along(Safety.EARLIEST, meter("guard", 6, 0.25)).isFound()).isFalse();
        SneakResult glimpsed = along(UNSUSPECTED, meter("guard", 6, 0.25));
        assertThat(glimpsed.route().arrivalTick()).isEqualTo(275);
        assertThat(glimpsed.sentence()).contains("unsuspected", "the meter of guard reaches 2", "begins at 30%");
        SneakResult suspected = along(UNSUSPECTED, meter("guard", 6, 0.35));
        assertThat(suspected.failure()).contains(SneakResult.Failure.WATCHED);
        assertThat(suspected.sentence()).startsWith("No unsuspected route by tick 900. Without being glimpsed at all,");
    }

    @Test
    void itWaitsForAMeterToDrainBetweenTwoGlimpses() {
        String second =
                "{'id': 'camera', 'parent': 'guard', 'position': [-5, 0, 0], 'sensors': [{'id': 'eyes', 'gain': 0.25, 'gainFar': 1, 'gainEdge': 1, 'eyeOffset': [0, 1.6, 0], 'targetMask': ['Player'], 'shape': 'sector', 'angle': 20, 'method': 'points'}]}";
        SneakResult sneak = along(
                UNSUSPECTED,
                meter("guard", 3, 0.25).replace("'awareness': {}", "'awareness': {'drain': 0.05}"),
                second);
        // Each crossing adds 0.24, so 0.18 must drain, which takes 3.7 s. The walk between them takes 1.5 s of that.
        assertThat(sneak.isFound()).isTrue();
        assertThat(waitsOf(sneak))
                .singleElement()
                .satisfies(wait -> assertThat(wait).isBetween(2.1, 2.9));
    }

    @Test
    void aSensorWithoutAMeterAllowsNoGlimpseAndTheAnswerSaysSo() {
        SneakResult sneak = along(UNSUSPECTED, BEAM);
        assertThat(sneak.isFound()).isFalse();
        assertThat(sneak.sentence()).contains("Being seen at all counts for guard");
    }

    @Test
    void aGlimpseMustBeHarmlessWheneverTheScansFall() {
        // Scans 0.8 s apart can both fall within the crossing, and then fill the meter for 1.6 s.
        String slow = meter("guard", 6, 0.25).replace("'gain'", "'interval': 0.8, 'phase': 0.5, 'gain'");
        assertThat(along(UNSUSPECTED, slow).isFound()).isFalse();
    }

    @Test
    void glimpsesWidenTheMargin() {
        String guard = meter("guard", 6, 0.6);
        // Half a second of the crossing may be in view, at either end of the gap.
        assertThat(secondsOf(along(new Safety(Check.Avoid.SUSPICION, 0, true), guard, SHUTTER)))
                .isBetween(1.65, 2.02);
    }

    private static Level withMeters(int seed) {
        return RandomEncounters.withMeters(RandomEncounters.random(seed, 10, 3));
    }

    /** Plays a route in the real simulation, after standing at its start for so many ticks. */
    private static boolean makesSuspicious(SneakResult sneak, int lateTicks) {
        Route route = sneak.route().toRoute();
        List<Waypoint> waypoints = new ArrayList<>(route.waypoints());
        waypoints.add(0, Waypoint.at(sneak.route().stops().get(0).position()).with(Waypoint.WAIT, lateTicks / 50.0));
        Level late = LevelVariants.withEntity(
                sneak.level(),
                sneak.query().proxy().entity(),
                player -> player.with(
                        Entity.AGENT,
                        player.get(Entity.AGENT).with(Agent.ROUTE, route.with(Route.WAYPOINTS, waypoints))));
        List<SimulationEvent> events = new ArrayList<>();
        new Simulation(late).playTo(sneak.route().arrivalTick() + lateTicks, events::add);
        return events.stream()
                .anyMatch(event -> event instanceof SimulationEvent.AwarenessChanged changed
                        && Set.of("player", "pack").contains(changed.target()));
    }

    @Test
    void anUnsuspectedRouteWithAMarginMayBeStartedLate() {
        int glimpsed = 0;
        for (int seed = 0; seed < 12; seed++) {
            SneakResult sneak = sneak(
                    withMeters(seed), new Vec3(9.5, 0, 9.5), 400, false, new Safety(Check.Avoid.SUSPICION, 0.4, false));
            if (sneak.isFound()) {
                assertThat(List.of(5, 12, 20)).as("seed %d", seed).noneMatch(late -> makesSuspicious(sneak, late));
                glimpsed += sneak.sentence().contains("It is glimpsed") ? 1 : 0;
            }
        }
        assertThat(glimpsed).isGreaterThan(2);
    }

    @Test
    void aGuardWhoFollowsTheAgentSpoilsEveryMargin() {
        String hound =
                "{'id': 'hound', 'position': [0.5, 0, -2], 'rotation': [0, 180, 0], 'sensors': [{'id': 'eyes', 'shape': 'sector', 'targetMask': ['Player']}],"
                        + " 'agent': {'speed': 9, 'reach': 3, 'route': {'straight': true, 'waypoints': [{'entity': 'player'}]}}}";
        assertThat(along(Safety.SAFEST, hound).failure()).contains(SneakResult.Failure.GUARDS_REACT);
    }

    @Test
    void noUnsuspectedRouteMakesAnyoneSuspiciousOrIsLaterThanAnUnseenOne() {
        int earlier = 0;
        for (int seed = 0; seed < 12; seed++) {
            Level level = withMeters(seed);
            Vec3 goal = new Vec3(9.5, 0, 9.5);
            SneakResult sneak = sneak(level, goal, 400, false, UNSUSPECTED);
            SneakResult unseen = sneak(level, goal, 400, false, Safety.EARLIEST);
            int unseenTick = unseen.isFound() ? unseen.route().arrivalTick() : Integer.MAX_VALUE - 2;
            assertThat(sneak.isFound() ? sneak.route().arrivalTick() : Integer.MAX_VALUE)
                    .as("seed %d", seed)
                    .isLessThanOrEqualTo(unseenTick + 2);
            if (sneak.isFound()) {
                assertThat(makesSuspicious(sneak, 0)).as("seed %d", seed).isFalse();
                earlier += sneak.route().arrivalTick() < unseenTick ? 1 : 0;
            }
        }
        assertThat(earlier).isGreaterThan(2);
    }

    @Test
    void nobodyWalksThroughABody() {
        for (String doorman : List.of(
                DOORMAN,
                DOORMAN.replace("6.5", "6"),
                DOORMAN.replace(CAPSULE + ", 'agent': {}", "'agent': {'radius': 0.3}"),
                DOORMAN.replace("'agent': {}", "'sensors': [{'id': 'eyes', 'targetMask': ['Wall']}]"))) {
            for (Safety safety : List.of(Safety.EARLIEST, Safety.SAFEST, UNSUSPECTED)) {
                SneakResult sneak = along(safety, doorman);
                assertThat(sneak.failure()).as(doorman).contains(SneakResult.Failure.BLOCKED);
                assertThat(sneak.sentence()).contains("there is no room to pass doorman");
            }
        }
    }

    @Test
    void aBodyIsWalkedRoundOrWaitedFor() {
        SneakResult round = sneak(room(2, DOORMAN), new Vec3(11.5, 0, 0.5), 900, false, Safety.EARLIEST);
        assertThat(round.route().metres()).isCloseTo(9 + 2 * Math.sqrt(2), within(1e-9));
        assertThat(new ShiftedPatrols(round).isNoticed(0)).isFalse();

        SneakResult waiting = along(Safety.EARLIEST, DOORMAN.replace("'agent'", "'vanishAt': 300, 'agent'"));
        assertThat(waiting.sentence()).contains("for doorman (in the way)");
        assertThat(waiting.route().arrivalTick()).isEqualTo(300 + 139);
    }

    @Test
    void triggersOtherStoreysAndACompanionAtTheStartAreNotInTheWay() {
        for (String other : List.of(
                DOORMAN.replace("'radius'", "'trigger': true, 'radius'"),
                DOORMAN.replace("6.5, 0,", "6.5, 3,"),
                DOORMAN.replace("6.5", "0.7"))) {
            assertThat(along(Safety.EARLIEST, other).route().arrivalTick())
                    .as(other)
                    .isEqualTo(275);
        }
    }

    @Test
    void aRetreatingViewIsWaitedOutOnce() {
        // The view's edge moves at a quarter of the player's speed, so the earliest arrival at each cell follows a
        // wait.
        String leaving =
                "{'id': 'guard', 'position': [3, 0, 3], 'agent': {'speed': 0.5, 'turnSpeed': 0, 'route': {'mode': 'once', 'straight': true, 'waypoints': [{'position': [20, 0, 3]}]}},"
                        + " 'sensors': [{'id': 'eyes', 'shape': 'sector', 'angle': 360, 'distance': 2.7, 'eyeOffset': [0, 0.9, 0], 'method': 'points', 'targetMask': ['Player']}]}";
        for (Safety safety : List.of(Safety.EARLIEST, margin(0.5))) {
            SneakResult sneak = sneak(room(1, leaving), new Vec3(9.5, 0, 0.5), 1200, false, safety);
            assertThat(sneak.isFound()).isTrue();
            assertThat(waitsOf(sneak))
                    .singleElement()
                    .satisfies(wait -> assertThat(wait).isGreaterThan(9));
            assertThat(sneak.route().waitsFor()).extracting(Blocker::entity).containsExactly("guard");
        }
    }

    @Test
    void theSafestSearchReportsItsProgressAndCanBeCancelled() {
        Level level = room(1, BEAM, SHUTTER);
        SneakQuery query = new SneakQuery(
                RandomEncounters.player(level),
                new Destination.Point(new Vec3(11.5, 0, 0.5), false),
                900,
                false,
                Safety.SAFEST);
        assertThatThrownBy(
                        () -> SneakResult.search(query, GridTimeline.of(level).orElseThrow(), fraction -> {
                            if (fraction > 0.1 && fraction < 0.5) {
                                throw new CancellationException();
                            }
                        }))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void tooManyTicksToKeepAreRefusedAtOnce() {
        assertThatThrownBy(() -> sneak(room(1, BEAM), new Vec3(11.5, 0, 0.5), 5_000_000, false, Safety.SAFEST))
                .isInstanceOf(AnalysisException.class)
                .hasMessageContaining("there is memory for");
    }
}
