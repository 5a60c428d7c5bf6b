package dev.sightline.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.link.Recording;
import dev.sightline.io.link.SettingKey;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.LinkEdit;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SensorLog;
import dev.sightline.scene.VerdictRun;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationEvent.LogMismatch;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Records games that run in real Godot, and compares Sightline's answers with the engine's. */
@EnabledIfEnvironmentVariable(named = "GODOT", matches = ".+", disabledReason = "GODOT does not name a Godot 4")
class GodotLinkTest {
    @TempDir
    Path folder;

    @Test
    void theDemosLevelRaysAndVerdictsAgree() throws Exception {
        Path rays = folder.resolve("rays.txt");
        Recording recording;
        try (GodotGame game =
                new GodotGame(GodotProject.demo(folder), GodotProject.driven("ticks=5400", "rays=" + rays))) {
            recording = game.awaitEnd();
            assertThat(game.godot.output()).isEmpty();
        }
        Path file = folder.resolve("courtyard.scene.json");
        SceneFile.save(levelOf(recording), folder, file);
        Level level = SceneFile.open(file).level();

        assertThat(level.scene().entities())
                .extracting(Entity::id)
                .contains("Ground", "Walls", "Guardhouse", "Door", "Vault", "Crate1", "Boulder", "Tank", "Column")
                .contains("Tent", "Banner", "Hedge", "Mound", "DroppedCrate1", "Player", "YardGuard", "GateGuard");
        assertThat(notesOf(recording)).isEmpty();
        assertThat(level.pose(level.indexOf("Boulder")).position()).isEqualTo(new Vec3(1, 0.8, 5));
        assertThat(entity(level, "Door").get(Entity.AGENT).get(Agent.LOG)).hasSizeGreaterThan(4);
        assertThat(level.subtreeOf(level.indexOf("GateGuard"))).hasSize(1);
        assertThat(entity(level, "Boulder").has(Entity.AGENT)).isFalse();
        assertThat(worldOn(level, 100).isPresent(level.indexOf("DroppedCrate1")))
                .isFalse();
        assertThat(worldOn(level, 300).isPresent(level.indexOf("DroppedCrate1")))
                .isTrue();
        assertThat(worldOn(level, 900).isPresent(level.indexOf("DroppedCrate1")))
                .isFalse();

        assertOnlyGrazingRaysDiffer("The demo", rays, worldOn(level, recording.lastTick()));

        for (String guard : List.of("YardGuard", "GateGuard", "SecurityCamera")) {
            assertThat(sightings(level, guard, "Player")).as(guard).isGreaterThanOrEqualTo(2);
        }
        assertThat(disagreements(level, recording.lastTick())).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"GodotPhysics3D", "Jolt Physics"})
    void everyShapeArrivesAsPhysicsHasIt(String engine) throws Exception {
        Path rays = folder.resolve("rays.txt");
        List<String> arguments = GodotProject.driven("scene=res://tests/shapes.gd", "ticks=190", "rays=" + rays);
        try (GodotGame game = new GodotGame(GodotProject.bare(folder, engine), arguments)) {
            Recording recording = game.awaitEnd();
            Level level = levelOf(recording);

            assertOnlyGrazingRaysDiffer(engine, rays, worldOn(level, recording.lastTick()));
            assertThat(game.godot.output()).containsExactly("Children, copied children and saved nodes: [1, 1, 1]");
            assertThat(level.indexOf("Foreign")).isNegative();
            assertThat(entity(level, "Nested").get(Entity.PARENT)).isEqualTo("Carried");
            assertThat(notesOf(recording))
                    .satisfiesExactlyInAnyOrder(
                            note -> assertThat(note).contains("another World3D", "Shapes/Inventory"),
                            note -> assertThat(note).contains("separation ray", "Shapes/Stilt"),
                            note -> assertThat(note).contains("SoftBody3D", "Shapes/Cloth"),
                            note -> assertThat(note).contains("Use Collision is off", "Shapes/MadeSolid"),
                            note -> assertThat(note).contains("keeps changing", "Shapes/Pulsing"),
                            note -> assertThat(note).contains("directly on the PhysicsServer3D"));
            // The script lifts a static body's parent during its tick 80, and rays find it there from the next.
            // The recording begins on the scene's tick 2.
            int carried = level.indexOf("Carried");
            assertThat(worldOn(level, 78).pose(carried).position().y()).isCloseTo(0, Offset.offset(0.01));
            assertThat(worldOn(level, 79).pose(carried).position().y()).isCloseTo(1, Offset.offset(0.01));
        }
    }

    @Test
    void everyWayToDeclareAWatcherAgreesAndAWrongOneIsMarked() throws Exception {
        List<String> arguments = GodotProject.driven("scene=res://tests/watchers.gd", "ticks=900");
        try (GodotGame game = new GodotGame(GodotProject.bare(folder, "GodotPhysics3D"), arguments)) {
            Recording recording = game.awaitEnd();
            Level level = levelOf(recording);

            for (String guard : List.of("Before", "Idle", "Function", "List", "Slow", "Leaving", "Scaled", "Head")) {
                assertThat(sightings(level, guard, "Runner")).as(guard).isGreaterThanOrEqualTo(2);
            }
            assertThat(sightings(level, "Function", "Latecomer")).isPositive();
            assertThat(level.scene().entities())
                    .filteredOn(entity -> entity.id().startsWith("Pooled")
                            && !entity.sensors().isEmpty())
                    .hasSize(2)
                    .allMatch(guard -> sightings(level, guard.id(), "Runner") > 0);
            assertThat(entity(level, "Stopped").sensors().get(0).get(Sensor.ENABLED))
                    .isFalse();
            assertThat(game.godot.output()).noneMatch(line -> line.contains("ERROR") && !line.contains("Misspelt"));
            assertThat(entity(level, "LatecomerBody").get(Entity.PARENT)).isEqualTo("Latecomer");
            assertThat(disagreements(level, recording.lastTick())).isNotEmpty().allSatisfy(mark -> {
                assertThat(mark.observer()).isEqualTo("Wrong");
                assertThat(mark.gameSees()).isTrue();
            });
            assertThat(notesOf(recording))
                    .allSatisfy(note -> assertThat(note).contains("Watchers/Misspelt"))
                    .satisfiesExactly(
                            note -> assertThat(note).contains("\"sight_rang\"", "Did you mean \"sight_range\"?"),
                            note -> assertThat(note).contains("\"eye_offset\"", "Did you mean \"eyeOffset\"?"),
                            note -> assertThat(note).contains("\"cnoe\"", "frustum, sector, cone"),
                            note -> assertThat(note).contains("\"sees\", which does not exist"));
        }
    }

    @Test
    void aRangeChangedInSightlineChangesTheGamesVerdict() throws Exception {
        try (GodotGame game = new GodotGame(GodotProject.demo(folder), GodotProject.driven())) {
            game.await("the first frame", recording -> true);
            SettingKey range = new SettingKey("YardGuard", "eyes", Sensor.DISTANCE);
            SettingKey angle = new SettingKey("YardGuard", "eyes", Sensor.ANGLE);
            game.server.set(angle, 360.0);
            long blinded = game.server.set(range, 0.1);
            int from =
                    game.await("the edit", now -> now.handledEdit() >= blinded).lastTick();
            int to = game.await("more ticks", now -> now.lastTick() >= from + 300)
                    .lastTick();
            game.server.set(range, 50.0);
            Recording recording = game.await("a sighting", now -> yardGuardSees(now, now.lastTick()));

            for (int tick = from; tick <= to; tick++) {
                assertThat(yardGuardSees(recording, tick)).as("tick %d", tick).isFalse();
            }
            assertThat(recording.scene().get(Scene.LINK).get(LinkSource.EDITS))
                    .extracting(edit ->
                            edit.get(LinkEdit.PROPERTY) + " " + edit.get(LinkEdit.FROM) + " " + edit.get(LinkEdit.TO))
                    .containsExactly("half_fov 40 180", "sight_range 9 50");
            assertThat(disagreements(levelOf(recording), recording.lastTick())).isEmpty();
        }
    }

    @Test
    void anotherSceneIsAnotherRecording() throws Exception {
        List<String> arguments = GodotProject.driven("scene=res://tests/lobby.gd", "ticks=200");
        try (GodotGame game = new GodotGame(GodotProject.demo(folder), arguments)) {
            Level courtyard = levelOf(game.awaitEnd());
            Recording lobby = game.recordings().get(0);

            assertThat(game.recordings())
                    .extracting(each -> each.scene().get(Scene.NAME))
                    .containsExactly("Lobby", "Courtyard");
            assertThat(worldOn(levelOf(lobby), lobby.lastTick())
                            .body(levelOf(lobby).indexOf("Desk")))
                    .isPresent();
            assertThat(courtyard.indexOf("Desk")).isNegative();
            // Godot builds CSG late, and it must still be there on tick 0.
            assertThat(new World(courtyard).subtreeBodies(courtyard.indexOf("Guardhouse")))
                    .isNotEmpty();
            assertThat(entity(courtyard, "GateGuard").sensors()).hasSize(1);
            assertThat(game.godot.output()).isEmpty();
        }
    }

    private static void assertOnlyGrazingRaysDiffer(String title, Path file, World world) throws IOException {
        GodotRays rays = GodotRays.compare(file, world);
        System.out.println(title + ": " + rays.summary());
        assertThat(rays.faults()).isEmpty();
        assertThat(rays.count()).isEqualTo(10_000);
        assertThat(rays.hits()).isGreaterThan(5000);
        assertThat(rays.grazing()).isLessThan(300);
    }

    private static boolean yardGuardSees(Recording recording, int tick) {
        Entity guard = recording.scene().entity("YardGuard").orElseThrow();
        return logOf(guard)
                .verdictsOn(tick)
                .flatMap(run -> run.verdictOn("Player"))
                .orElseThrow();
    }

    /** How often the game said that it saw the target, and then that it had lost it. */
    private static int sightings(Level level, String guard, String target) {
        int count = 0;
        boolean seen = false;
        for (VerdictRun run : logOf(entity(level, guard)).get(SensorLog.VERDICTS)) {
            boolean now = run.verdictOn(target).orElse(seen);
            count += seen && !now ? 1 : 0;
            seen = now;
        }
        return count;
    }

    private static List<LogMismatch> disagreements(Level level, int lastTick) {
        List<SimulationEvent> events = new ArrayList<>();
        new Simulation(level).playTo(lastTick, events::add);
        return events.stream()
                .filter(LogMismatch.class::isInstance)
                .map(LogMismatch.class::cast)
                .toList();
    }

    private static List<String> notesOf(Recording recording) {
        return recording.scene().get(Scene.LINK).get(LinkSource.NOTES).stream()
                .map(ImportNote::text)
                .toList();
    }

    private static SensorLog logOf(Entity guard) {
        return SensorLog.find(guard, "eyes").orElseThrow();
    }

    private static Entity entity(Level level, String id) {
        return level.scene().entity(id).orElseThrow();
    }

    private static Level levelOf(Recording recording) {
        return Level.of(recording.scene(), recording.meshes());
    }

    private static World worldOn(Level level, int tick) {
        Simulation simulation = new Simulation(level);
        return simulation.world(simulation.playTo(tick, event -> {}));
    }
}
