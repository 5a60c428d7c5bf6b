package dev.sightline.sim;

import static dev.sightline.sim.Encounter.BODY;
import static dev.sightline.sim.Encounter.EXACT;
import static dev.sightline.sim.Encounter.FLAT;
import static dev.sightline.sim.Encounter.FLOORS;
import static dev.sightline.sim.Encounter.GROUND;
import static dev.sightline.sim.Encounter.NO_GRID;
import static dev.sightline.sim.Encounter.box;
import static dev.sightline.sim.Encounter.level;
import static dev.sightline.sim.Encounter.player;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.geometry.Vec3;
import dev.sightline.nav.ArrivalTest;
import dev.sightline.nav.Destination;
import dev.sightline.nav.GridTimeline;
import dev.sightline.nav.NavAgent;
import dev.sightline.world.DoorExplanation;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DoorTest {
    /** A wall across z = 0 with a door in its middle. The door is the first entity. */
    private static String wall(double within) {
        return "{'id': 'door', 'layer': 'Wall', 'position': [0, 1.5, 0], 'collider': {'type': 'box', 'size': [2, 3, 0.2]},"
                + " 'door': {'opensFor': ['Enemy'], 'within': " + within + "}}, "
                + String.join(
                        ", ",
                        box("west", "Wall", -6.5, 1.5, 0, 11, 3, 0.2),
                        box("east", "Wall", 6.5, 1.5, 0, 11, 3, 0.2),
                        GROUND);
    }

    private static String warden(double z, String more) {
        return "{'id': 'warden', 'layer': 'Enemy', 'position': [0.25, 0, " + z + "], " + BODY + ", " + more + "}";
    }

    private static String walkingTo(double z) {
        return "'agent': {'route': {'mode': 'once', 'waypoints': [{'position': [0.25, 0, " + z + "]}]}}";
    }

    @ParameterizedTest
    @ValueSource(strings = {NO_GRID, FLAT, EXACT, FLOORS})
    void itOpensAndClosesOnceAsAnAgentWalksThroughWithoutReplanning(String grid) {
        Encounter run = new Encounter(level(grid, wall(2), warden(-5.25, walkingTo(5.25))), 300);
        assertThat(run.events)
                .extracting(event -> event.describe(id -> id))
                .containsExactly("door opened for warden", "door closed", "warden arrived at waypoint 1");
        int opened = run.events.get(0).tick();
        assertThat(run.positionOf("warden", opened).z()).isBetween(-2.1, -2.05);
        assertThat(new DoorExplanation(run.simulation.world(run.states.get(opened + 20)), 0).sentence())
                .isEqualTo("Open: warden is 1.2 m away, within 2 m");
        assertThat(new DoorExplanation(run.simulation.world(run.states.get(opened - 1)), 0).sentence())
                .isEqualTo("Shut: warden is 2.03 m away, beyond 2 m");
    }

    @Test
    void aDoorThatIsOpenFromTheStartOpensOnTickZero() {
        assertThat(new Encounter(level(NO_GRID, wall(2), warden(1, "'agent': {}")), 5).events)
                .containsExactly(new StealthEvent.DoorChanged(0, "door", Optional.of("warden")));
    }

    @ParameterizedTest
    @ValueSource(strings = {NO_GRID, FLAT, FLOORS})
    void aTreeMovesThroughItsOwnDoorButNotThroughOneThatAnotherHoldsOpen(String grid) {
        String sent = "'agent': {}, 'behaviour': {'type': 'goTo', 'entity': 'post'}";
        String post = "{'id': 'post', 'position': [0.25, 0, 5]}";
        assertThat(new Encounter(level(grid, wall(0.1), warden(-3, sent), post), 300)
                        .endOf("warden")
                        .z())
                .isGreaterThan(3);
        assertThat(new Encounter(
                                level(grid, wall(2), warden(1.5, "'agent': {}"), player(0, 0, -3, ", " + sent), post),
                                300)
                        .endOf("player")
                        .z())
                .isLessThan(0);
    }

    @Test
    void keysAreStoppedByAShutDoorAndSlipThroughAnOpenOne() {
        String player = player(0, 0, -2, ", 'agent': {'recording': [{'tick': 0, 'heading': 0}]}");
        assertThat(new Encounter(level(FLAT, wall(2), warden(5, "'agent': {}"), player), 150)
                        .endOf("player")
                        .z())
                .isBetween(-0.41, -0.39);
        assertThat(new Encounter(level(FLAT, wall(2), warden(2, "'agent': {}"), player), 150)
                        .endOf("player")
                        .z())
                .isGreaterThan(3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.05, -0.05, -0.2, 0.2})
    void aPlayerOnWhomADoorShutsCanWalkOutOfIt(double z) {
        double heading = z < 0 ? 180 : 0;
        String player = player(0, 0, z, ", 'agent': {'recording': [{'tick': 50, 'heading': " + heading + "}]}");
        Encounter run = new Encounter(level(FLAT, wall(2), warden(1.75, walkingTo(5.25)), player), 150);
        assertThat(run.simulation.world(run.states.get(49)).doors().open()).isEmpty();
        assertThat(Math.abs(run.endOf("player").z())).isGreaterThan(3);
        assertThat(run.endOf("player").y()).isCloseTo(0, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {NO_GRID, FLAT, FLOORS})
    void nobodyIsCaughtThroughAShutDoor(String grid) {
        Level level = level(grid, wall(0.2), warden(-0.5, "'agent': {'reach': 2}"), player(0.25, 0, 0.5, ""));
        NavAgent agent = NavAgent.of(level, level.indexOf("warden"));
        for (Set<Integer> open : List.of(Set.<Integer>of(), Set.of(0))) {
            assertThat(ArrivalTest.canCatch(
                            GridTimeline.of(level)
                                    .map(timeline -> timeline.pathfinderAt(0).grid(agent)),
                            agent,
                            Destination.AtCollider.of(new World(level).withOpenDoors(open), level.indexOf("player")),
                            new Vec3(0.25, 0, -0.5),
                            0))
                    .isEqualTo(!open.isEmpty());
        }
    }
}
