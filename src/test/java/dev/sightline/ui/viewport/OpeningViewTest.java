package dev.sightline.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.TestMeshes;
import dev.sightline.engine.SnapshotBuilder;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.Selection;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OpeningViewTest {
    private static final String BODY =
            "'collider': {'type': 'capsule', 'radius': 0.4, 'height': 1.8, 'center': [0, 0.9, 0]}";
    private static final String EYES =
            "'sensors': [{'id': 's', 'distance': 8, 'eyeOffset': [0, 1.6, 0], 'targetMask': ['Player']}]";

    private static String at(String id, double x, double y, double z, String rest) {
        return "{'id': '%s', 'position': [%s, %s, %s], %s}".formatted(id, x, y, z, rest);
    }

    private static String guard(String id, double x, double y, double z) {
        return at(id, x, y, z, BODY + ", " + EYES);
    }

    private static String camera(double y, double pitch) {
        return at(
                "camera",
                3,
                y,
                3,
                "'rotation': [" + pitch + ", 0, 0], 'sensors': [{'id': 's', 'distance': 8, 'eyeOffset': [0, 0, 0]}]");
    }

    private static String player(double x, double y, double z) {
        return at("p", x, y, z, "'layer': 'Player', " + BODY);
    }

    private static String box(String id, Vec3 center, Vec3 size) {
        return at(
                id,
                center.x(),
                center.y(),
                center.z(),
                "'collider': {'type': 'box', 'size': [%s, %s, %s]}".formatted(size.x(), size.y(), size.z()));
    }

    /** A square slab, 20 cm thick, on the Default layer like everything else here. */
    private static String slab(String id, double x, double top, double side) {
        return box(id, new Vec3(x, top - 0.1, 0), new Vec3(side, 0.2, side));
    }

    private static OpeningView viewOf(SceneFile file) throws FileException {
        return OpeningView.of(
                SnapshotBuilder.buildStill(file, 0, Selection.NONE, Set.of()).frame(), List.of());
    }

    private static OpeningView viewOf(String... entities) throws FileException {
        return viewOf(TestMeshes.opened(Scenes.entities(entities), Map.of()));
    }

    private static void assertFrames(OpeningView view, double maxSize, Vec3... points) {
        assertThat(view.bounds().size().maxComponent()).isLessThan(maxSize);
        assertThat(points).allMatch(point -> view.bounds().distanceTo(point.x(), point.y(), point.z()) == 0);
    }

    private static boolean isOpened(OpeningView view, Vec3 point) {
        return view.openings().boxes().stream().anyMatch(box -> box.distanceTo(point.x(), point.y(), point.z()) == 0);
    }

    @Test
    void aGuardWithAHugeColliderOnAChildStandsWhereItsOwnBodyDoes() throws FileException {
        OpeningView view = viewOf(
                at("a", 0, -30, 0, BODY + ", 'agent': {}"),
                at(
                        "cone",
                        0,
                        6,
                        0,
                        "'parent': 'a', 'collider': {'type': 'sphere', 'radius': 5}, 'sensors': [{'id': 's', 'owner': 'a'}]"));
        assertThat(view.groundHeight()).isCloseTo(-30, within(1e-6));
    }

    @Test
    void aGroundPlaneAKillPlaneAParkedPlayerAndAStrayGuardAreLeftOut() throws FileException {
        OpeningView view = viewOf(
                slab("ground", 0, 0, 600),
                slab("kill", 0, -50, 2000),
                guard("stray", 250, 0, 0),
                guard("a", 0, 0, 0),
                guard("b", 12, 0, 5),
                player(-200, 0, 0));
        assertFrames(view, 45, Vec3.UP, new Vec3(12, 1, 5));
        assertThat(view.cutHeight()).isEqualTo(ViewSettings.NO_CUT);
        assertThat(view.hidden()).isEmpty();
    }

    @Test
    void aNearTargetAndRouteAreFramed() throws FileException {
        String route = ", 'agent': {'route': {'waypoints': [{'position': [0, 0, -18]}, {'position': [280, 0, 0]}]}}";
        assertFrames(
                viewOf(slab("ground", 0, 0, 600), at("a", 0, 0, 0, EYES + route), player(20, 0, 0)),
                50,
                new Vec3(20, 1, 0),
                new Vec3(0, 1, -18));
    }

    @Test
    void ofTwoDistantGuardsTheOneNearThePlayerIsFramed() throws FileException {
        assertFrames(viewOf(guard("a", 0, 0, 0), guard("b", 500, 0, 0), player(510, 0, 0)), 40, new Vec3(500, 1, 0));
    }

    @Test
    void withNoGuardsThePlayerIsFramedAndElseMostOfTheGeometry() throws FileException {
        assertFrames(viewOf(slab("ground", 0, 0, 600), player(100, 0, 0)), 60, new Vec3(100, 1, 0));
        List<String> level = new ArrayList<>(List.of(slab("ground", 0, 0, 600), slab("lost", -250, 1, 2)));
        IntStream.range(0, 20).forEach(i -> level.add(box("b" + i, new Vec3(100 + i, 1, i), Vec3.ONE)));
        assertFrames(viewOf(level.toArray(String[]::new)), 40, new Vec3(100, 1, 0), new Vec3(119, 1, 19));
    }

    @Test
    void aRoofIsCutAboveHeadsAtAnyAltitude() throws FileException {
        for (double floor : new double[] {0, -40, 300}) {
            OpeningView view =
                    viewOf(slab("floor", 0, floor, 20), slab("roof", 0, floor + 3.2, 20), guard("a", 0, floor, 0));
            assertThat(view.cutHeight()).isBetween(floor + 1.8, floor + 2.99);
            assertThat(view.groundHeight()).isCloseTo(Math.min(0, floor), within(1e-6));
        }
    }

    @Test
    void aCeilingOfSmallTilesIsARoofButABeamIsNot() throws FileException {
        List<String> level = new ArrayList<>(List.of(slab("floor", 0, 0, 20), guard("a", 0, 0, 0)));
        IntStream.range(0, 25)
                .forEach(i ->
                        level.add(box("t" + i, new Vec3(i % 5 - 2, 3, Math.floorDiv(i, 5) - 2), new Vec3(1, 0.1, 1))));
        assertThat(viewOf(level.toArray(String[]::new)).cutHeight()).isBetween(1.8, 2.95);
        assertThat(viewOf(level.get(0), level.get(1), box("beam", new Vec3(0, 3, 0), new Vec3(9, 0.3, 0.3)))
                        .cutHeight())
                .isEqualTo(ViewSettings.NO_CUT);
    }

    @Test
    void aFloorIsNoRoofToAGuardWhoseEyeIsSunkIntoIt() throws FileException {
        Mesh floor = TestMeshes.terrain(21, (x, z) -> 0);
        for (String rest : List.of("", ", 'agent': {}", ", " + BODY)) {
            Level level = Scenes.entities(
                    at("a", 0, -0.05, 0, "'sensors': [{'id': 's', 'eyeOffset': [0, 0, 0]}]" + rest),
                    slab("kill", 0, -9, 99));
            assertThat(viewOf(TestMeshes.opened(level, Map.of("floor", floor))).cutHeight())
                    .as(rest)
                    .isGreaterThan(1.5);
        }
    }

    @Test
    void oneMeshThatIsBothFloorAndRoofIsCutBetweenThem() throws FileException {
        // The sheet runs along the floor, up the far wall, and back along the ceiling.
        Mesh room = TestMeshes.sheet(
                4, (i, j) -> new Vec3(i * 8 - 12, j < 2 ? 0 : 3, j % 3 == 0 ? -12 : 12), (i, j) -> true);
        OpeningView view = viewOf(TestMeshes.opened(Scenes.entities(guard("a", 0, 0, 0)), Map.of("room", room)));
        assertThat(view.cutHeight()).isBetween(1.8, 2.99);
        assertThat(view.hidden()).isEmpty();
    }

    @Test
    void theFloorOfAnUpperGuardStaysButAnEmptyUpperStoreyGoes() throws FileException {
        String house = String.join(
                ", ",
                slab("ground", 0, 0, 20),
                slab("first", 0, 3.2, 20),
                slab("roof", 0, 6.4, 20),
                guard("a", 0, 0, 0));
        OpeningView both = viewOf(house, guard("b", 4, 3.2, 0));
        assertThat(both.cutHeight()).isBetween(5.0, 6.19);
        assertThat(isOpened(both, new Vec3(0, 3.2, 0))).isTrue();
        assertThat(List.of(new Vec3(4, 3.2, 0), new Vec3(2.5, 3.2, 0), new Vec3(0, 1.8, 0)))
                .noneMatch(point -> isOpened(both, point));
        assertThat(viewOf(house, guard("b", 0, 3.2, 0)).openings()).isEqualTo(Openings.NONE);
        assertThat(viewOf(house).cutHeight()).isBetween(1.8, 2.99);
    }

    @Test
    void aCameraJustUnderTheCeilingIsUncoveredWithItsFloor() throws FileException {
        for (double pitch : new double[] {0, 40}) {
            assertThat(viewOf(slab("floor", 0, 0, 20), slab("roof", 0, 3.2, 20), camera(2.99, pitch))
                            .cutHeight())
                    .isBetween(2.5, 2.999);
        }
    }

    @Test
    void aCameraOverTheRoofDoesNotKeepTheRoofOn() throws FileException {
        assertThat(viewOf(slab("floor", 0, 0, 20), slab("roof", 0, 3.2, 20), guard("a", 0, 0, 0), camera(7, 30))
                        .cutHeight())
                .isBetween(1.8, 2.99);
    }

    @Test
    void onAHillsideTheLowerGuardsRoofIsOpenedAndTheHillStays() throws FileException {
        Level level = Scenes.entities(guard("low", 0, 0, 0), slab("hut", 0, 3.2, 4), guard("high", 20, 6, 0));
        SceneFile file = TestMeshes.opened(level, Map.of("hill", TestMeshes.terrain(101, (x, z) -> 0.3 * x)));
        OpeningView view = viewOf(file);
        assertThat(view.cutHeight()).isGreaterThan(7.8);
        assertThat(isOpened(view, new Vec3(0, 3.2, 0))).isTrue();
        Shape hill =
                file.level().body(file.level().indexOf("hill")).orElseThrow().shape();
        assertThat(Terrain.staysWhole(hill, file.level(), 2)).isTrue();
        assertThat(Terrain.staysWhole(hill, Scenes.entities(guard("miner", 20, 0, 0)), 2))
                .isFalse();
    }

    @Test
    void aSolidSkyboxIsHiddenAndNotFramed() throws FileException {
        OpeningView view =
                viewOf(slab("floor", 0, 0, 20), box("sky", Vec3.ZERO, Vec3.ONE.times(900)), guard("a", 0, 0, 0));
        assertThat(view.hidden()).containsExactly("sky");
        assertFrames(view, 30, Vec3.UP);
    }

    @Test
    void aGuardBehindATallWallIsSeenFromAnotherSide() throws FileException {
        OpeningView view = viewOf(
                slab("floor", 0, 0, 20), box("wall", new Vec3(0, 5, -1.5), new Vec3(20, 10, 0.4)), guard("a", 0, 0, 0));
        assertThat(view.aim(new OrbitCamera(Vec3.ZERO, 0, 0, 1, 1280, 720, false))
                        .eye()
                        .z())
                .isGreaterThan(-1.3);
        assertThat(view.cutHeight()).isEqualTo(ViewSettings.NO_CUT);
    }

    @Test
    void theSamplesOpenWholeAndUncut() throws FileException {
        for (String name : List.of(
                "courtyard",
                "warehouse",
                "night-heist",
                "crowd",
                "village",
                "lesson-points",
                "lesson-four-corners",
                "lesson-closest-point")) {
            SceneFile file = SceneFile.open(Path.of("scenes", name + ".scene.json"));
            OpeningView view = viewOf(file);
            assertThat(view.bounds().union(file.level().bounds())).as(name).isEqualTo(view.bounds());
            assertThat(List.of(view.yaw(), view.pitch(), view.cutHeight()))
                    .as(name)
                    .containsExactly(-20.0, 48.0, ViewSettings.NO_CUT);
        }
    }
}
