package dev.sightline.analysis.sneak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.analysis.RandomEncounters;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.nav.GridTimeline;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SneakTest {
    private static final String PLAYER =
            "{'id': 'player', 'layer': 'Player', 'position': [0.5, 0, 0.5], 'collider': {'type': 'capsule', 'radius': 0.3, 'height': 1.8, 'center': [0, 0.9, 0]}, 'agent': {}}";
    private static final String SENTRY =
            "{'id': 'sentry', 'position': [5.5, 0, -4], 'sensors': [{'id': 'eyes', 'shape': 'sector', 'angle': 20, 'eyeOffset': [0, 1.6, 0], 'targetMask': ['Player']}]}";
    private static final Vec3 END = new Vec3(9.5, 0, 0.5);

    private static SneakResult sneak(Level level, Vec3 goal, int ticks, boolean mayCrouch) {
        return SneakResult.search(
                new SneakQuery(RandomEncounters.player(level), new Destination.Point(goal, false), ticks, mayCrouch),
                GridTimeline.of(level).orElseThrow(),
                Progress.NONE);
    }

    private static Level corridor(String... others) {
        return Scenes.level(
                "'grid': {'size': [10, 1]}, 'entities': [" + PLAYER + ", " + String.join(", ", others) + "]");
    }

    private static Vec3 positionOn(Level level, int tick) {
        Simulation simulation = new Simulation(level);
        return simulation
                .world(simulation.playTo(tick, event -> {}))
                .pose(level.indexOf("player"))
                .position();
    }

    @Test
    void everyRouteReplaysUnseenAndArrivesWhenItSays() {
        int found = 0;
        int waiting = 0;
        for (int seed = 0; seed < 36; seed++) {
            Vec3 goal = seed % 2 == 0 ? new Vec3(9.5, 0, 9.5) : new Vec3(9.4, 0, 8.6);
            SneakResult sneak = sneak(RandomEncounters.random(seed, 10, 3), goal, 500, seed % 3 == 0);
            SneakRoute route = sneak.route();
            assertThat(sneak.failure()).as("seed %d", seed).isNotEqualTo(Optional.of(SneakResult.Failure.GUARDS_REACT));
            if (!sneak.failure().equals(Optional.of(SneakResult.Failure.SEEN_AT_START))) {
                assertThat(RandomEncounters.ticksSeen(sneak.level(), route.arrivalTick()).stream())
                        .as("seed %d", seed)
                        .isEmpty();
                assertThat(positionOn(sneak.level(), route.arrivalTick())
                                .distance(route.last().position()))
                        .as("seed %d", seed)
                        .isLessThan(1e-6);
            }
            if (sneak.isFound()) {
                assertThat(route.last().position().distance(goal)).isLessThan(0.2);
                assertThat(positionOn(sneak.level(), route.arrivalTick() - 1)
                                .distance(route.last().position()))
                        .isGreaterThan(1e-9);
                found++;
                waiting += route.secondsWaited() > 0 ? 1 : 0;
            }
        }
        assertThat(found).isGreaterThan(15);
        assertThat(waiting).isGreaterThan(6);
    }

    @Test
    void noRouteIsEarlier() {
        Set<Integer> answers = new HashSet<>();
        for (int seed = 0; seed < 40; seed++) {
            Level level = BruteForceSneak.onWholeTicks(
                    RandomEncounters.random(seed, 8, 4), corridor(SENTRY).entity(0));
            SneakResult sneak = sneak(level, new Vec3(7.5, 0, 7.5), 150, false);
            int earliest = BruteForceSneak.earliest(level, 63, 150);
            assertThat(sneak.isFound() ? sneak.route().arrivalTick() : -1)
                    .as("seed %d", seed)
                    .isEqualTo(earliest);
            answers.add(earliest);
        }
        assertThat(answers).contains(-1).hasSizeGreaterThan(8);
    }

    @Test
    void anyNumberOfThreadsGivesTheSameRoute() {
        Level level = RandomEncounters.random(4, 14, 5);
        Supplier<SneakRoute> search =
                () -> sneak(level, new Vec3(13.5, 0, 13.5), 600, true).route();
        assertThat(RandomEncounters.onThreads(4, search)).isEqualTo(RandomEncounters.onThreads(1, search));
    }

    @Test
    void aGuardWhoNeverLooksAwayBlocksTheRoute() {
        SneakResult sneak = sneak(corridor(SENTRY), END, 600, false);
        assertThat(sneak.failure()).contains(SneakResult.Failure.WATCHED);
        assertThat(sneak.blockedBy()).extracting(Blocker::entity).containsExactly("sentry");
        assertThat(sneak.route().last().position()).isEqualTo(new Vec3(3.5, 0, 0.5));
        assertThat(sneak.metresLeft()).isEqualTo(6);
    }

    @Test
    void aSensorThatSeldomScansStillBlocksTheRoute() {
        assertThat(sneak(corridor(SENTRY.replace("'angle'", "'interval': 9, 'phase': 9, 'angle'")), END, 400, false)
                        .isFound())
                .isFalse();
    }

    @Test
    void lowCoverIsPassedCrouchedAndOnlyThere() {
        Level level = corridor(
                SENTRY,
                "{'id': 'wall', 'position': [5, 0.65, -0.3], 'collider': {'type': 'box', 'size': [10, 1.3, 0.2]}}");
        assertThat(sneak(level, END, 600, false).isFound()).isFalse();
        SneakRoute route = sneak(level, END, 600, true).route();
        assertThat(route.stops()).extracting(SneakRoute.Stop::crouched).containsExactly(false, false, true, false);
        assertThat(route.arrivalTick()).isEqualTo(5 * 25 + 4 * 50);
    }

    @Test
    void itWaitsForADoorToOpenAndCannotPassOneThatShuts() {
        String door =
                "{'id': 'door', 'vanishAt': 200, 'position': [5.5, 1, 0.5], 'collider': {'type': 'box', 'size': [0.2, 2, 1]}}";
        assertThat(sneak(corridor(door), END, 600, false).route().arrivalTick()).isEqualTo(200 + 5 * 25);
        assertThat(sneak(corridor(door.replace("'vanishAt': 200", "'appearAt': 100")), END, 600, false)
                        .isFound())
                .isFalse();
    }

    @Test
    void eachWayOfFailingIsToldApart() {
        Level open = corridor("{'id': 'nothing'}");
        assertThat(sneak(open, END, 225, false).route().arrivalTick()).isEqualTo(225);
        assertThat(sneak(open, END, 224, false).failure()).contains(SneakResult.Failure.OUT_OF_TIME);
        assertThat(sneak(open, new Vec3(0.5, 0, 0.5), 0, false).isFound()).isTrue();
        assertThat(sneak(open, new Vec3(30, 0, 0.5), 600, false).sentence()).contains("Off the grid");
        assertThat(sneak(
                                corridor("{'id': 'wall', 'position': [5.5, 1, 0.5], 'collider': {'type': 'box'}}"),
                                END,
                                600,
                                false)
                        .failure())
                .contains(SneakResult.Failure.UNREACHABLE);
        assertThat(sneak(corridor(SENTRY.replace("5.5", "0.5")), END, 600, false)
                        .failure())
                .contains(SneakResult.Failure.SEEN_AT_START);
    }

    @Test
    void aRouteThatIsSeenOnlyInTheReplayIsNotOffered() {
        // It has its back to the corridor until the player walks out of its reach, and then turns to follow.
        Level level = corridor("""
    {'id': 'hound', 'position': [0.5, 0, -2], 'rotation': [0, 180, 0], 'sensors': [{'id': 'eyes', 'shape': 'sector', 'targetMask': ['Player']}],
     'agent': {'speed': 9, 'reach': 3, 'route': {'straight': true, 'waypoints': [{'entity': 'player'}]}}}""");
        assertThat(sneak(level, END, 600, false).failure()).contains(SneakResult.Failure.GUARDS_REACT);
    }

    @Test
    void aRampIsClimbedOnItsSurface() {
        Level level = Scenes.level(
                "'grid': {'size': [10, 1], 'groundMask': ['Wall']}, 'entities': [" + PLAYER
                        + ", {'id': 'ramp', 'layer': 'Wall', 'position': [5, 0.7, 0.5], 'rotation': [0, 0, 10], 'collider': {'type': 'box', 'size': [14, 0.2, 3]}}]");
        SneakResult sneak = sneak(level, END, 600, false);
        assertThat(sneak.isFound()).isTrue();
        assertThat(sneak.route().last().position().y())
                .isCloseTo(0.7 + 0.1 / Degrees.cos(10) + 4.5 * Degrees.tan(10), within(1e-6));
    }

    @Test
    void storeysThatFewCellsHaveDoNotCountTowardsTheLimit() {
        String shelves = IntStream.rangeClosed(1, 14)
                .mapToObj(storey -> "{'id': 'shelf" + storey + "', 'layer': 'Wall', 'position': [2, " + 3 * storey
                        + ", 8], 'collider': {'type': 'box', 'size': [3, 0.2, 3]}}")
                .collect(Collectors.joining(", "));
        Level level = Scenes.level(
                "'grid': {'size': [300, 300], 'groundMask': ['Wall']}, 'entities': [" + PLAYER + ", "
                        + shelves
                        + ", {'id': 'floor', 'layer': 'Wall', 'position': [5, -0.1, 5], 'collider': {'type': 'box', 'size': [12, 0.2, 12]}}]");
        assertThat(sneak(level, END, 600, false).route().arrivalTick()).isEqualTo(225);
    }

    @Test
    void theAgentStandsItsBaseOffsetAboveTheFloor() {
        Level level = Scenes.level(
                "'grid': {'size': [10, 1], 'groundMask': ['Wall']}, 'entities': ["
                        + PLAYER.replace("'agent': {}", "'agent': {'baseOffset': 0.25}")
                        + ", {'id': 'floor', 'layer': 'Wall', 'position': [5, -0.1, 0], 'collider': {'type': 'box', 'size': [12, 0.2, 4]}}]");
        assertThat(sneak(level, END, 600, false).route().last().position().y()).isCloseTo(0.25, within(1e-9));
    }

    @Test
    void edgesShorterThanACellAreWalkedWithoutAPause() {
        Level level = Scenes.level("'grid': {'size': [3, 3], 'cellSize': 4}, 'entities': ["
                + PLAYER.replace("[0.5, 0, 0.5]", "[1.9, 0, 2]") + "]");
        SneakRoute route = sneak(level, new Vec3(2.1, 0, 2), 600, false).route();
        assertThat(route.secondsWaited()).isZero();
        assertThat(route.arrivalTick()).isEqualTo(5);
    }
}
