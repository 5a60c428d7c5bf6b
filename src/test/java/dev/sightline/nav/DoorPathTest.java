package dev.sightline.nav;

import static dev.sightline.nav.NavScenes.FLOOR;
import static dev.sightline.nav.NavScenes.box;
import static dev.sightline.nav.NavScenes.explain;
import static dev.sightline.nav.NavScenes.guard;
import static dev.sightline.nav.NavScenes.level;
import static dev.sightline.nav.NavScenes.onGrid;
import static dev.sightline.nav.NavScenes.problems;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.analysis.problems.ObstacleImpact;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DoorPathTest {
    private static final Vec3 EAST = new Vec3(11, 0, 4);
    private static final String ROUTE = "'route': {'waypoints': [{'position': [11, 0, 4]}]}";
    private static final String WALLS = box("south", "Wall", "6.25, 1.5, 1.5", "0.2, 3, 3") + ","
            + box("north", "Wall", "6.25, 1.5, 6.5", "0.2, 3, 3");

    /** It holds open a door that opens for its layer. */
    private static final String PORTER = "{'id': 'porter', 'layer': 'Enemy', 'position': [7.5, 0, 4], 'agent': {}}";

    private static final String LOCKED =
            "gate is a door that does not open for this agent's layer (it opens for the layer Enemy)";

    private static String gate(String opensFor, String more) {
        return box("gate", "Wall", "6.25, 1.5, 4", "0.2, 3, 2", ", 'door': {'opensFor': ['" + opensFor + "']}" + more);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ", 'footprint': 'exact'", ", 'groundMask': ['Default']"})
    void itsOwnAgentsPlanThroughItAndToOthersItIsAWallEvenWhileOpen(String grid) {
        Level own = onGrid(grid, guard("1, 0, 4", ROUTE), FLOOR, WALLS, gate("Default", ""));
        assertThat(explain(own, EAST).path().isFound()).isTrue();
        assertThat(problems(own)).isEmpty();
        assertThat(GridTimeline.of(own).orElseThrow().epochs()).containsExactly(0L);

        Level other = onGrid(grid, guard("1, 0, 4", ROUTE), FLOOR, WALLS, gate("Enemy", ""), PORTER);
        assertThat(explain(other, EAST).sentence()).startsWith("Unreachable: " + LOCKED);
        assertThat(explain(other, EAST).barrier().orElseThrow().point().x()).isBetween(5.0, 6.25);
        assertThat(explain(other, new Vec3(6.25, 0, 4)).sentence()).contains(LOCKED);
    }

    @Test
    void theDoorThatIsBlamedIsOneWithNoWayRound() {
        String screen = box("screen", "Wall", "3.25, 1.5, 4", "0.2, 3, 3", ", 'door': {'opensFor': ['Enemy']}");
        assertThat(explain(level(guard("1, 0, 4", ""), FLOOR, WALLS, screen, gate("Enemy", "")), EAST)
                        .sentence())
                .contains(LOCKED);
    }

    @Test
    void doorsAndTimedObstaclesCombine() {
        String crate = box("crate", "Wall", "6.75, 1, 4", "0.4, 2, 3", ", 'vanishAt': 50");
        assertThat(explain(level(guard("1, 0, 4", ""), FLOOR, WALLS, gate("Default", ""), crate), EAST)
                        .sentence())
                .contains("crate is in the way", "opens on tick 50");
        assertThat(explain(level(guard("1, 0, 4", ""), FLOOR, WALLS, gate("Enemy", ""), crate), EAST)
                        .opensAt())
                .isEmpty();
        assertThat(explain(level(guard("1, 0, 4", ""), FLOOR, WALLS, gate("Enemy", ", 'vanishAt': 9")), EAST)
                        .sentence())
                .contains(LOCKED, "opens on tick 9");
    }

    /** The navmesh is a strip through the doorway, with a gap if the door was shut when it was baked. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.45})
    void onANavMeshItIsAWayForItsOwnAgentsOnly(double halfGap, @TempDir Path folder) throws IOException {
        String quad = "v %1$s 0 3.3\nv %1$s 0 4.7\nv %2$s 0 4.7\nv %2$s 0 3.3\nf -4 -3 -2 -1\n";
        Path file = Files.writeString(
                folder.resolve("baked.obj"), quad.formatted(0, 6.25 - halfGap) + quad.formatted(6.25 + halfGap, 12));
        String navMesh = "{'id': 'baked', 'scale': [-1, 1, 1], 'navMesh': {'file': '"
                + file.toString().replace('\\', '/') + "', 'agentType': 'Humanoid', 'radius': 0.3}}";
        String guard = guard("1, 0, 4", "'agentType': 'Humanoid', " + ROUTE);
        Level own = level(guard, FLOOR, WALLS, navMesh, gate("Default", ""));
        assertThat(explain(own, EAST).path().isFound()).isTrue();
        assertThat(problems(own)).isEmpty();
        String bricks = box("bricks", "Wall", "6.35, 1.5, 4", "0.1, 3, 2");
        assertThat(explain(level(guard, FLOOR, WALLS, navMesh, gate("Default", ""), bricks), EAST)
                        .path()
                        .isFound())
                .as("only a bake can lead through a wall")
                .isEqualTo(halfGap == 0);
        assertThat(explain(level(guard, FLOOR, WALLS, navMesh, gate("Enemy", "")), EAST)
                        .sentence())
                .startsWith("Unreachable: " + LOCKED);
    }

    @Test
    void aLinkThatIsPartOfADoorIsOnlyForItsOwnAgents() {
        String link = "{'id': 'hop', 'parent': 'gate', 'navLink': {'start': [-1, -1.5, 0], 'end': [1, -1.5, 0]}}";
        assertThat(explain(level(guard("1, 0, 4", ""), FLOOR, WALLS, gate("Enemy", ""), link), EAST)
                        .sentence())
                .contains(LOCKED);
    }

    @Test
    void anEditOfWhomItOpensForOrOfWhereItIsGivesTheAnswerOfAFreshGrid() {
        GridTimelineCache cache = new GridTimelineCache();
        for (String gate : new String[] {
            gate("Enemy", ""),
            gate("Default", ""),
            gate("Enemy", ""),
            gate("Enemy", "").replace("6.25", "9")
        }) {
            Level level = level(guard("1, 0, 4", ""), FLOOR, WALLS, gate);
            Pathfinder pathfinder = cache.of(level).orElseThrow().pathfinderAt(0);
            assertThat(pathfinder.canReach(
                            NavAgent.of(level, 0), level.pose(0).position(), new Destination.Point(EAST, true)))
                    .isEqualTo(explain(level, EAST).path().isFound());
        }
    }

    @Test
    void aDoorShowsItsFootprintOnlyIfItCutsSomeoneOff() {
        for (String layer : List.of("Default", "Enemy")) {
            Level level = level(guard("1, 0, 4", ROUTE), FLOOR, WALLS, gate(layer, ""), PORTER);
            assertThat(ObstacleImpact.of(
                                    new World(level),
                                    level.indexOf("gate"),
                                    GridTimeline.of(level).orElseThrow(),
                                    0)
                            .map(impact -> impact.warnings(level)))
                    .isEqualTo(
                            layer.equals("Enemy")
                                    ? Optional.of(List.of("Cuts guard off from waypoint 1"))
                                    : Optional.empty());
        }
    }

    @Test
    void problemsNameTheDoorsThatNeverOpenOrStopNobody() {
        String guard = guard("1, 0, 4", "");
        assertThat(problems(level(guard, FLOOR, gate("Enemy", ""))))
                .containsExactly(
                        "doorNeverOpens: gate never opens: it opens for the layer Enemy, and the scene has no such agent that can walk.");
        assertThat(problems(level(guard, FLOOR, "{'id': 'gate', 'door': {}}")))
                .singleElement()
                .asString()
                .contains("has no solid collider");
        assertThat(problems(onGrid(", 'obstacleMask': ['Player']", guard, gate("*", ""))))
                .singleElement()
                .asString()
                .contains("is on the layer Wall, which the grid ignores");
        assertThat(problems(level(guard, FLOOR, gate("*", "").replace("'opensFor'", "'within': 0.1, 'opensFor'"))))
                .singleElement()
                .asString()
                .contains("less than the radius of guard, 0.3 m");
    }
}
