package dev.sightline.io.link;

import static dev.sightline.io.link.FakeGame.entity;
import static dev.sightline.io.link.FakeGame.playerAt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.analysis.groundarea.GroundArea;
import dev.sightline.analysis.groundarea.GroundAreaCache;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.engine.PathQuery;
import dev.sightline.engine.RecordedTicks;
import dev.sightline.engine.SnapshotBuilder;
import dev.sightline.engine.SnapshotRequest;
import dev.sightline.engine.TimelineRequest;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.mesh.Quaternions;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.Selection;
import dev.sightline.replay.Frame;
import dev.sightline.replay.Run;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GameLogEntry;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.task.Progress;
import dev.sightline.vision.VisionScanner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How what a game spawns, moves, changes and removes becomes a scene. */
class RecorderTest {
    private static String pose(int id, Vec3 position, Vec3 angles) {
        Quaterniond q = Quaternions.fromEuler(angles);
        return "%s, %s, %s, %s, %s, %s, %s, %s"
                .formatted(id, position.x(), position.y(), position.z(), q.x, q.y, q.z, q.w);
    }

    @Test
    void onlyWhatMovesHasALog() throws Exception {
        Transcript game = Transcript.ofYard().frames(10, "");
        for (int step = 1; step <= 100; step++) {
            game.frame(playerAt(0, 5 + 0.04 * step, true));
        }
        assertThat(game.recording().scene().entities())
                .filteredOn(entity -> entity.has(Entity.AGENT))
                .extracting(Entity::id)
                .containsExactly("Player");
        // It stands until tick 9, and then walks in a straight line, which two entries hold.
        assertThat(game.entity("Player").get(Entity.AGENT).get(Agent.LOG))
                .extracting(entry -> entry.get(GameLogEntry.TIME) + " "
                        + entry.get(GameLogEntry.POSITION).z())
                .containsExactly("0.18 5.0", "2.18 9.0");
    }

    @Test
    void aThinnedLogStaysWithinItsToleranceAndNeverChangesThePast() {
        Random random = new Random(19);
        PoseTrack track = new PoseTrack(60, 0, RigidPose.ORIGIN);
        List<RigidPose> played = new ArrayList<>(List.of(RigidPose.ORIGIN));
        Vec3 position = Vec3.ZERO;
        Vec3 angles = Vec3.ZERO;
        Vec3 velocity = Vec3.ZERO;
        Vec3 spin = Vec3.ZERO;
        for (int tick = 1; tick < 6000; tick++) {
            if (random.nextInt(150) == 0) {
                velocity = random.nextInt(4) == 0
                        ? Vec3.ZERO
                        : new Vec3(random.nextGaussian(), 0, random.nextGaussian()).times(0.05);
                spin = random.nextBoolean()
                        ? Vec3.ZERO
                        : new Vec3(random.nextInt(2) * 0.7, random.nextGaussian() * 4, 0);
            }
            position = position.plus(velocity);
            angles = angles.plus(spin);
            RigidPose pose = new RigidPose(position, Basis.ofEuler(angles));
            track.move(tick, pose, false);
            RigidPose recorded = track.poseOn(tick);
            assertThat(recorded.position().distance(position)).isLessThan(3e-4);
            assertThat(recorded.rotation().forward().distance(pose.rotation().forward()))
                    .isLessThan(1e-4);
            played.add(recorded);
        }
        assertThat(track.size()).isLessThan(600);
        for (int tick = 0; tick < played.size(); tick++) {
            assertThat(track.poseOn(tick).position().distance(played.get(tick).position()))
                    .isLessThan(1e-5);
            assertThat(track.poseOn(tick)
                            .rotation()
                            .right()
                            .distance(played.get(tick).rotation().right()))
                    .isLessThan(2e-4);
        }
    }

    @Test
    void anEyeIsCarriedByItsParentUntilItTurnsByItself() throws Exception {
        Transcript game = Transcript.ofYard()
                .send("{'type': 'entity', 'id': 5, 'name': 'Eye', 'parent': 3, 'pose': [0, 1.5, 0.2, 0, 0, 0, 1]}")
                .frame("");
        List<Vec3> eyes = new ArrayList<>(List.of(new Vec3(0, 1.5, 0.2)));
        for (int tick = 1; tick <= 60; tick++) {
            if (tick == 51) {
                assertThat(game.entity("Eye").has(Entity.AGENT)).isFalse();
            }
            Vec3 guard = new Vec3(0.1 * tick, 0.9, 0);
            Vec3 angles = new Vec3(0, 2.0 * tick, 0);
            eyes.add(guard.plus(Basis.ofEuler(angles).toWorld(new Vec3(0, 0.6, 0.2))));
            game.frame("'poses': [" + pose(3, guard, angles) + ", "
                    + pose(5, eyes.get(tick), angles.plus(Math.max(0, tick - 50), 0, 0)) + "]");
        }
        int eye = game.level().indexOf("Eye");
        for (int tick : new int[] {0, 17, 50, 60}) {
            Pose pose = game.worldOn(tick).pose(eye);
            assertThat(pose.position().distance(eyes.get(tick))).isLessThan(1e-3);
            assertThat(Degrees.deltaAngle(
                            Math.max(0, tick - 50), pose.rotation().euler().x()))
                    .isCloseTo(0, within(0.01));
        }
    }

    @Test
    void aChildThatTheGameLeavesBehindStaysThere() throws Exception {
        Transcript game = Transcript.ofYard()
                .send("{'type': 'entity', 'id': 5, 'name': 'Post', 'parent': 4, 'pose': [1, 0, 1, 0, 0, 0, 1]}")
                .frames(3, "")
                .frames(2, playerAt(0, 9, true));
        assertThat(game.worldOn(4).pose(game.level().indexOf("Post")).position())
                .isEqualTo(new Vec3(1, 0, 1));
    }

    @Test
    void aDoorThatIsSwitchedOffAndOnBlocksOnlyWhileItIsOn() throws Exception {
        String shut = entity(5, "Door", 0, 1.5, 3, 1, 3);
        Transcript game = Transcript.ofYard()
                .send(shut)
                .frames(5, playerAt(0, 5, false))
                .send(shut.replace("{'shape': 3}", ""))
                .frames(5, playerAt(0, 5, true))
                .send(shut)
                .frames(5, playerAt(0, 5, false))
                .send(entity(5, "Door", 0, 1.5, 3, 8, 3))
                .frames(5, playerAt(0, 5, true));
        assertThat(game.events()).containsExactly("sighted 5", "lost 10", "sighted 15");
    }

    @Test
    void aColliderWhoseScaleOnlyDriftsStaysAsItIs() throws Exception {
        Transcript game = Transcript.ofYard().frame("");
        String guard = entity(3, "Guard", 0, 0.9, 0, 4, 3)
                .replace("{'shape': 3}", "{'shape': 3, 'transform': [%s,0,0, 0,1,0, 0,0,1, 0,0,0]}");
        assertThat(game.send(guard.formatted(1.0004)).frame("").level().size()).isEqualTo(4);
        assertThat(game.send(guard.formatted(1.01)).frame("").level().size()).isEqualTo(6);
    }

    @Test
    void theAreasOfALiveCrowdAreLeftUntilThereIsTime() throws Exception {
        Transcript game = Transcript.ofYard();
        for (int i = 10; i < 22; i++) {
            game.send(
                    entity(i, "Sentry", i - 16, 0.9, -9, 4, 3),
                    FakeGame.watcher(5).replace("'id': 1, 'entity': 3", "'id': " + i + ", 'entity': " + i));
        }
        Simulation simulation = new Simulation(game.frame("").level());
        Set<Integer> selected = Set.of(game.level().indexOf("Guard"));
        Frame frame = Frame.of(simulation, simulation.start(event -> {}), selected, new VisionScanner(), Progress.NONE);
        GroundAreaCache areas = new GroundAreaCache();
        areas.updateSelected(frame, selected);
        assertThat(frame.scans())
                .filteredOn(scan -> !areas.of(scan).equals(GroundArea.NONE))
                .hasSize(1);
        while (areas.refineOne(Progress.NONE)) {
            assertThat(areas.of(frame.scans().get(0))).isNotEqualTo(GroundArea.NONE);
        }
        assertThat(frame.scans()).noneMatch(scan -> areas.of(scan).equals(GroundArea.NONE));
    }

    @Test
    void oneChangedCellOfAMapLeavesTheOthersStatic() throws Exception {
        IntFunction<String> map = moved -> entity(5, "Map", 0, 0, 0, 1, 3)
                .replace(
                        "{'shape': 3}",
                        IntStream.range(0, 10)
                                .mapToObj(x -> "{'shape': 3, 'transform': [1,0,0, 0,1,0, 0,0,1, " + x + ","
                                        + (x == moved ? 5 : 0) + ",-9]}")
                                .collect(Collectors.joining(", ")));
        Transcript game = Transcript.ofYard()
                .send(map.apply(-1))
                .frames(3, "")
                .send(map.apply(4))
                .frame("");
        assertThat(game.recording().scene().entities())
                .filteredOn(Entity::isTimed)
                .hasSize(2);
        assertThat(game.worldOn(3).subtreeBodies(game.level().indexOf("Map"))).hasSize(10);
    }

    @Test
    void aMaskListsEveryCombinationOfLayersThatSharesABitWithIt() throws Exception {
        Transcript game = Transcript.ofYard()
                .frames(60, playerAt(0, 5, true))
                .send(entity(5, "Crate", 0, 1, 3, 1 | 16, 3), entity(6, "Ghost", 9, 1, 3, 0, 3))
                .frames(3, playerAt(0, 5, false));
        assertThat(game.recording().scene().layers())
                .containsExactly("World", "Enemy", "Player", "World + Layer 5", "No layer");
        assertThat(game.entity("Guard").sensors().get(0).get(Sensor.BLOCK_MASK))
                .containsExactly("World", "World + Layer 5");
        assertThat(game.events()).containsExactly("sighted 0", "lost 60");
    }

    @Test
    void aChosenMaskGoesBackAsBitsAndKeepsThoseThatNoLayerUses() {
        LayerTable layers =
                new LayerTable(List.of("A", "B", "C")).including(1).including(2).including(1 | 4);
        assertThat(layers.maskFor(List.of("A", "B", "A + C"), 1 | 64)).isEqualTo(1 | 2 | 64);
        assertThat(layers.maskFor(List.of("B"), 1 | 2 | 4)).isEqualTo(2);
        assertThat(layers.maskFor(List.of("A + C"), 0)).isEqualTo(4);
    }

    @Test
    void moreCombinationsThanASceneHasLayersAreNoted() throws Exception {
        Transcript game = Transcript.ofYard();
        for (int i = 0; i < 30; i++) {
            game.send(entity(10 + i, "Crate", i, 1, -5, 8 * (i + 1), 3));
        }
        assertThat(game.frame("").recording().scene().layers()).hasSize(32);
        assertThat(game.notes()).singleElement().asString().contains("more than 32 combinations");
    }

    @Test
    void aBodyThatFallsOutOfTheWorldLosesItsColliderWithANote() throws Exception {
        Transcript game = Transcript.ofYard().frames(3, "").frames(3, "'poses': [2, 0, -200000, 0, 0, 0, 0, 1]");
        assertThat(game.notes()).singleElement().asString().contains("\"Wall\"", "100 km");
        int wall = game.level().indexOf("Wall");
        assertThat(game.worldOn(2).subtreeBodies(wall)).hasSize(1);
        assertThat(game.worldOn(3).subtreeBodies(wall)).isEmpty();
    }

    @Test
    void aLevelThatIsGeneratedAfterTheStartIsStaticScenery() throws Exception {
        Transcript game = Transcript.ofYard().frames(5, "");
        int first = game.recording().number();
        for (int i = 0; i < 25; i++) {
            game.send(entity(10 + i, "Tile", i, 1, -5, 1, 3));
        }
        game.frames(2, playerAt(0, 5, true));
        assertThat(game.recording().number()).isNotEqualTo(first);
        assertThat(game.recording().lastTick()).isEqualTo(1);
        assertThat(game.level().staticBodies()).hasSize(29);
        assertThat(game.events()).containsExactly("sighted 0");
    }

    /** A random game spawns, moves, reshapes, removes and retunes. The engine follows it frame by frame. */
    @Test
    void followingAGameGivesWhatItsSavedSceneDoesAndPlaysEachTickOnce(@TempDir Path folder) throws Exception {
        for (int seed = 0; seed < 6; seed++) {
            Random random = new Random(seed);
            Transcript game = Transcript.ofYard().frame("");
            Run run = new Run(new Simulation(game.level()));
            long played = 0;
            List<Integer> crates = new ArrayList<>(List.of(2));
            for (int tick = 1; tick <= 250; tick++) {
                int id = 10 + tick;
                int crate = crates.get(random.nextInt(crates.size()));
                String moves = "";
                switch (random.nextInt(25)) {
                    case 0 -> {
                        game.send(entity(id, "Crate", random.nextGaussian(), 1, 3, 1 + 8 * random.nextInt(3), 3));
                        crates.add(id);
                    }
                    case 1 -> game.send(entity(crate, "Crate", random.nextGaussian(), 1, 2, 1, 2 + random.nextInt(2)));
                    case 2 -> {
                        if (crates.size() > 1) {
                            game.send("{'type': 'remove', 'ids': [" + crate + "]}");
                            crates.remove((Integer) crate);
                        }
                    }
                    case 3 -> game.send(FakeGame.watcher(3 + 8 * random.nextDouble()));
                    case 4 ->
                        game.send(FakeGame.watcher(9)
                                .replace("'id': 1, 'entity': 3", "'id': " + id + ", 'entity': " + crate));
                    case 5, 6 ->
                        moves = pose(crate, new Vec3(random.nextGaussian(), 1, 3), new Vec3(0, tick, 0)) + ", ";
                    default -> {}
                }
                game.frame(playerAt(3 * Math.sin(tick / 9.0), 6, tick / 40 % 2 == 0)
                        .replace("'poses': [", "'poses': [" + moves));
                run.extend(new Simulation(run.simulation()
                        .level()
                        .updated(game.recording().scene(), game.recording().meshes())));
                run.playTo(tick, Progress.NONE);
                played += run.simulation().ticksPlayed();
            }
            assertThat(played).isEqualTo(250);

            Path file = folder.resolve(seed + ".scene.json");
            SceneFile.save(game.level(), folder, file);
            SceneFile saved = SceneFile.open(file);
            assertThat(saved.level().scene()).isEqualTo(game.recording().scene());
            Run fresh = new Run(saved.simulation());
            for (int tick : new int[] {250, 33, 130, 0}) {
                assertThat(run.stateAt(tick, Progress.NONE).stimuli())
                        .isEqualTo(fresh.stateAt(tick, Progress.NONE).stimuli());
            }
            assertThat(run.events()).isEqualTo(fresh.events()).anyMatch(SimulationEvent.LogMismatch.class::isInstance);
        }
    }

    @Test
    void theEngineGoesOnFromItsLastTickUnlessTheHistoryIsAnother() throws Exception {
        Transcript game = Transcript.ofYard().frames(100, playerAt(0, 5, true));
        SceneFile source = game.recording().toSceneFile(Path.of(""));
        SnapshotBuilder builder = new SnapshotBuilder(source);
        List<SimulationEvent> first = snapshot(builder, source, game, "one").events();

        EngineSnapshot longer = snapshot(builder, source, game.frames(3, playerAt(0, 15, false)), "one");
        assertThat(longer.frame().tick()).isEqualTo(102);
        assertThat(longer.timeline().playedTo()).isEqualTo(102);
        assertThat(longer.events()).hasSize(2);
        assertThat(longer.events().get(0)).isSameAs(first.get(0));

        assertThat(snapshot(builder, source, game.frame(""), "other").events().get(0))
                .isEqualTo(first.get(0))
                .isNotSameAs(first.get(0));
    }

    private static EngineSnapshot snapshot(SnapshotBuilder builder, SceneFile source, Transcript game, String history)
            throws FileException {
        Scene scene = game.recording().scene();
        return builder.buildFinal(new SnapshotRequest(
                source,
                source.meshes(),
                scene,
                new TimelineRequest(900, 900, Set.of(), 1500, scene)
                        .withRecorded(
                                new RecordedTicks(history, game.recording().lastTick())),
                Selection.NONE,
                Set.of(),
                PathQuery.NONE));
    }
}
