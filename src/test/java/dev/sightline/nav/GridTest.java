package dev.sightline.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.analysis.problems.ObstacleImpact;
import dev.sightline.analysis.problems.ProblemFinder;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.scene.Entity;
import dev.sightline.task.Progress;
import dev.sightline.ui.files.Sample;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GridTest {
    private static final String GROUND =
            "{'id': 'ground', 'position': [5, -0.5, 2], 'collider': {'type': 'box', 'size': [10, 1, 4]}}";

    private static Level level(String grid, String... entities) {
        return Scenes.level("'grid': {'size': [10, 4], 'obstacleMask': ['Wall']" + grid
                + "}, 'entities': [{'id': 'a', 'position': [0.5, 0, 1.5], 'agent': {'radius': 0.4}}, "
                + String.join(",", entities) + "]");
    }

    private static String box(String id, String layer, String position, String size) {
        return "{'id': '%s', 'layer': '%s', 'position': [%s], 'collider': {'type': 'box', 'size': [%s]}}"
                .formatted(id, layer, position, size);
    }

    private static boolean crosses(Level level) {
        return RandomGridScenes.path(level, new Destination.Point(new Vec3(9.5, 0, 1.5), false))
                .isFound();
    }

    @Test
    void onlyWhatLiesBetweenStepHeightAndHeadroomCoversAndTouchingDoesNot() {
        Level level = level(
                "",
                box("kerb", "Wall", "2.5, 0.15, 2", "1, 0.3, 4"),
                box("beam", "Wall", "4.5, 2.5, 2", "1, 1, 4"),
                box("crate", "Wall", "7.5, 0.5, 1.5", "1, 1, 1"),
                "{'id': 'zone', 'layer': 'Wall', 'position': [5, 1, 2], 'collider': {'type': 'sphere', 'trigger': true}}");
        assertThat(RandomGridScenes.pathfinder(level).grid().coveredCellCount()).isEqualTo(1);
    }

    @Test
    void aMeshCubeThatFillsACellExactlyCoversItEvenMirrored(@TempDir Path folder) throws IOException {
        Path cube = Files.writeString(
                folder.resolve("cube.obj"),
                "v 0 0 0\nv 1 0 0\nv 1 0 1\nv 0 0 1\nv 0 3 0\nv 1 3 0\nv 1 3 1\nv 0 3 1\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\nf 8 7 6 5");
        String mesh = "'layer': 'Wall', 'collider': {'type': 'mesh', 'file': '"
                + cube.toString().replace('\\', '/') + "'}}";
        Grid grid = RandomGridScenes.pathfinder(level(
                        "",
                        "{'id': 'm', 'position': [4, 0, 1], " + mesh,
                        "{'id': 'n', 'position': [7, 0, 2], 'scale': [-1, 1, 1], " + mesh))
                .grid();
        assertThat(IntStream.range(0, 40).filter(node -> !grid.isFree(node)))
                .containsExactly(grid.cell(3, 1), grid.cell(7, 2));
    }

    @Test
    void floorsConnectOverAStepButNotOverALedgeALowWallOrAGap() {
        String ground = ", 'groundMask': ['Default']";
        assertThat(crosses(level(ground, GROUND, box("step", "Default", "8, 0.15, 2", "4, 0.3, 4"))))
                .isTrue();
        assertThat(crosses(level(ground, GROUND, box("ledge", "Default", "8, 0.2, 2", "4, 0.4, 4"))))
                .isFalse();
        assertThat(crosses(level(ground, GROUND, box("fence", "Default", "5.02, 0.3, 2", "0.01, 0.6, 4"))))
                .isFalse();
        assertThat(crosses(level(
                        ground,
                        box("near", "Default", "2.4, -0.5, 2", "4.8, 1, 4"),
                        box("far", "Default", "7.6, -0.5, 2", "4.8, 1, 4"))))
                .isFalse();
    }

    @Test
    void aCrackBetweenFloorPiecesIsSteppedOver() {
        assertThat(crosses(level(
                        ", 'groundMask': ['Default']",
                        box("near", "Default", "2.495, -0.5, 2", "4.99, 1, 4"),
                        box("far", "Default", "7.505, -0.5, 2", "4.99, 1, 4"))))
                .isTrue();
    }

    @Test
    void aSurfaceWithoutHeadroomIsNotTheFloorNearestAGoal() {
        Grid grid = RandomGridScenes.pathfinder(
                        level(", 'groundMask': ['Default']", GROUND, box("shelf", "Default", "8.5, 1, 2", "3, 0.1, 4")))
                .grid();
        assertThat(grid.height(grid.floorAt(new Vec3(8.5, 0, 1.5)))).isCloseTo(1.05, within(1e-6));
    }

    @Test
    void waypointsGoRoundALowCrateBetweenCellCentresAndNeverEndOnIt() {
        Level level =
                level(", 'groundMask': ['Default']", GROUND, box("crate", "Default", "2, 0.45, 2", "0.5, 0.9, 0.5"));
        Shape crate = level.body(2).orElseThrow().shape();
        for (Vec3 goal : List.of(new Vec3(5, 0, 3), new Vec3(3.5, 0, 2.5), new Vec3(2.1, 0, 2.1))) {
            List<Vec3> points = new Vec3(0, 0.4, 0)
                    .addToEach(RandomGridScenes.path(level, new Destination.Point(goal, false))
                            .waypoints());
            Ray ray = new Ray();
            assertThat(IntStream.range(1, points.size())
                            .mapToDouble(i -> crate.cast(
                                    ray,
                                    ray.aim(
                                            points.get(i - 1),
                                            points.get(i).x(),
                                            0.4,
                                            points.get(i).z())))
                            .min())
                    .hasValue(Ray.MISS);
        }
    }

    @Test
    void aLampOverheadIsWithinReachButAThingOnTheStoreyAboveIsNot() {
        String lamp = box("lamp", "Enemy", "8.5, 3, 1.5", "0.4, 0.4, 0.4");
        for (String deck : List.of("{'id': 'none'}", box("deck", "Default", "8, 2.7, 2", "4, 0.2, 4"))) {
            Level level = level(", 'groundMask': ['Default']", lamp, GROUND, deck);
            assertThat(RandomGridScenes.path(level, Destination.of(new World(level), 1))
                            .isFound())
                    .isEqualTo(deck.contains("none"));
        }
    }

    @Test
    void anAgentsRadiusComesFromItsColliderScaledAndUnrotated() {
        Level level = Scenes.entities(
                "{'id': 'cart', 'rotation': [0, 45, 0], 'scale': [1, 5, 2], 'collider': {'type': 'box'}, 'agent': {}}",
                "{'id': 'rider', 'agent': {}}",
                "{'id': 'body', 'parent': 'rider', 'collider': {'type': 'capsule', 'radius': 0.3}}",
                "{'id': 'ghost', 'agent': {}}");
        assertThat(IntStream.of(0, 1, 3)
                        .mapToObj(entity -> NavAgent.of(level, entity).radius()))
                .containsExactly(1.0, 0.3, 0.0);
    }

    @Test
    void movingABuildingRebuildsOnlyTheCellsNearIt() {
        Level before =
                level("", box("hut", "Wall", "2.5, 1, 1.5", "1, 2, 1"), box("far", "Wall", "9.5, 1, 1.5", "1, 2, 1"));
        Level after = before.updated(
                FieldEdits.set(before.scene(), PartRef.entity("hut"), Entity.POSITION, new Vec3(3.5, 1, 1.5)),
                Map.of());
        assertThat(GridBuilder.changedAreas(RandomGridScenes.pathfinder(before).grid(), after.staticBodies()))
                .hasSize(2)
                .allMatch(area -> area.highI() <= 6);
    }

    @Test
    void aTooWideAgentIsToldWhichGapAndWhere() throws FileException {
        Level village = Sample.VILLAGE.open().level();
        int cart = village.indexOf("ox-cart");
        PathResult path = RandomGridScenes.pathfinder(village)
                .find(
                        NavAgent.of(village, cart),
                        village.pose(cart).position(),
                        new Destination.Point(new Vec3(8.5, 0, -2.5), false));
        assertThat(new PathExplanation(path, village).sentence())
                .isEqualTo(
                        "Too wide: the gap between Wall 3 and Shed fits a radius of 1.5 m, and this agent has 1.6 m.");
        assertThat(path.findBottleneck().orElseThrow().point().distanceXZ(new Vec3(1.5, 0, -0.5)))
                .isLessThan(1.1);
    }

    @Test
    void theProblemsNameTheirCauses() {
        Level level = Scenes.level("""
                'grid': {'size': [10, 4], 'footprint': 'bounds'}, 'entities': [
                {'id': 'a', 'position': [2.5, 0, 0.5], 'agent': {'route': {'waypoints': [{'position': [0.5, 0, 0.5]}, {'position': [9.5, 0, 0.5]}]}}},
                """
                + String.join(
                        ",",
                        box("crate", "Wall", "2.5, 1, 0.5", "1, 2, 1"),
                        box("fence", "Wall", "4, 1, 2", "0.2, 2, 4"),
                        box("wall", "Wall", "6.5, 1, 2", "1, 2, 4"))
                + "]");
        assertThat(ProblemFinder.find(level, GridTimeline.of(level), Map.of(), Progress.NONE))
                .extracting(problem -> problem.keyword() + " " + problem.message())
                .satisfiesExactly(
                        start -> assertThat(start).contains("startBlocked", "covered by crate", "cell (1, 0)"),
                        waypoint -> assertThat(waypoint)
                                .contains("unreachableWaypoint", "waypoint 2", "wall is in the way"),
                        footprint -> assertThat(footprint).contains("emptyFootprint", "fence"));
    }

    @Test
    void anObstacleImpactShowsCoveredCellsOverlapsAndWhomItCutsOff() {
        Level level = Scenes.level(
                "'grid': {'size': [10, 4]}, 'entities': [{'id': 'a', 'position': [0.5, 0, 0.5], 'agent': {'route': {'waypoints': [{'position': [9.5, 0, 0.5]}]}}},"
                        + box("old", "Wall", "5.5, 1, 1", "1, 2, 2") + ","
                        + box("new", "Wall", "5.5, 1, 2.5", "1, 2, 3") + "]");
        ObstacleImpact impact = ObstacleImpact.of(
                        new World(level), 2, GridTimeline.of(level).orElseThrow(), 0)
                .orElseThrow();
        assertThat(List.of(
                        impact.footprint().cardinality(),
                        impact.alreadyCovered().cardinality()))
                .containsExactly(3, 1);
        assertThat(impact.warnings(level)).containsExactly("Cuts a off from waypoint 1");
    }
}
