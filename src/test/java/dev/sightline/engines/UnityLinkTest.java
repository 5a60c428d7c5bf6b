package dev.sightline.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.link.GameProperty;
import dev.sightline.io.link.LinkServer;
import dev.sightline.io.link.LinkStatus;
import dev.sightline.io.link.Recording;
import dev.sightline.io.link.SettingKey;
import dev.sightline.scene.Entity;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SensorLog;
import dev.sightline.scene.VerdictRun;
import dev.sightline.sim.Simulation;
import dev.sightline.world.Level;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Both ends together: Sightline reads a script and installs the package, and the package plays that script to a server. */
@EnabledIfEnvironmentVariable(named = "DOTNET", matches = ".+")
class UnityLinkTest {
    /** The ticks in which the player walks past the guards and back. */
    private static final int ROUND = 420;

    private static final SettingKey DISTANCE = new SettingKey("Head", "Warden", Sensor.DISTANCE);
    private static final SettingKey ANGLE = new SettingKey("Head", "Warden", Sensor.ANGLE);

    private final LatestRecording latest = new LatestRecording();

    @Test
    void theLevelArrivesTheVerdictsAgreeAndEditsReachTheGame(@TempDir Path project) throws Exception {
        try (LinkServer server = LinkServer.listen(0, latest);
                UnityGame game = UnityGame.start(project, server.port())) {
            game.await("a round", () -> latest.satisfies(recording -> recording.lastTick() > ROUND));
            checkShapes(new World(Level.of(latest.get().scene(), latest.get().meshes())));
            assertThat(watchers().stream().map(head -> head.sensors().get(0).get(Sensor.DISTANCE)))
                    .as("the ranges of the placed guard and of the spawned one")
                    .containsExactly(12.0, 9.0);
            assertThat(watchers()).allMatch(head -> seesAfter(head, 0));

            server.set(DISTANCE, 5.0);
            long edit = server.set(ANGLE, 90.0);
            game.await("the edits", () -> latest.get().handledEdit() == edit);
            int edited = latest.get().lastTick();
            game.await("another round", () -> latest.get().lastTick() > edited + ROUND);
            assertThat(watchers().stream().map(head -> seesAfter(head, edited))).containsExactly(false, true);
            assertThat(watchers().stream().map(head -> head.sensors().get(0).get(Sensor.ANGLE)))
                    .as("the angle, which both have from one asset")
                    .containsExactly(90.0, 90.0);
            assertThat(latest.get().propertyOf(DISTANCE)).contains(new GameProperty("range", "5"));
            assertThat(latest.get().propertyOf(ANGLE)).contains(new GameProperty("settings.leastCosine", "0.70711"));

            server.pause(true);
            game.await("the pause", () -> latest.state() == LinkStatus.State.PAUSED);
            int paused = latest.get().lastTick();
            server.step();
            game.await("the step", () -> latest.get().lastTick() > paused);
            game.quit();
            assertThat(latest.get().lastTick()).isEqualTo(paused + 1);
        }
        assertThat(events(latest.get())).contains("sighted", "lost").doesNotContain("disagreed");
        assertThat(latest.get().scene().get(Scene.LINK).get(LinkSource.NOTES))
                .singleElement()
                .matches(note -> note.text().contains("The trees of \"Land\""));
    }

    private List<Entity> watchers() {
        return latest.get().scene().entities().stream()
                .filter(entity -> !entity.sensors().isEmpty())
                .toList();
    }

    private static boolean seesAfter(Entity watcher, int tick) {
        List<VerdictRun> runs = SensorLog.find(watcher, "Warden").orElseThrow().get(SensorLog.VERDICTS).stream()
                .filter(run -> run.to() > tick)
                .toList();
        assertThat(runs).isNotEmpty();
        return runs.stream().anyMatch(run -> run.verdictOn("Player").orElseThrow());
    }

    private static List<String> events(Recording recording) {
        List<String> events = new ArrayList<>();
        new Simulation(Level.of(recording.scene(), recording.meshes()))
                .playTo(recording.lastTick(), event -> events.add(event.type()));
        return events;
    }

    private static void checkShapes(World world) {
        assertThat(topAt(world, 49, 1)).as("a mirrored mesh").isCloseTo(3, within(1e-4));
        assertThat(topAt(world, 60, 2.9)).as("a scaled capsule along Z").isCloseTo(1, within(1e-4));
        assertThat(topAt(world, 106, 2)).as("a tree's branch").isCloseTo(10, within(1e-4));
        for (double x = 0.3; x < 8; x++) {
            for (double z = 4.7; z < 16; z += 2) {
                boolean isHole = x > 2 && x < 4 && z > 8 && z < 12;
                assertThat(topAt(world, 100 + x, z))
                        .as("the terrain at %s, %s", x, z)
                        .isCloseTo(isHole ? -50 : 1 + x / 2, within(1e-3));
            }
        }
    }

    /** The height at which a ray from above hits the front of something, or -50. */
    private static double topAt(World world, double x, double z) {
        Ray down = new Ray().set(new Vec3(x, 50, z), new Vec3(0, -1, 0));
        down.hitsBackFaces(false);
        return 50 - Math.min(100, new Raycaster().cast(world, down, 100, -1, body -> true));
    }
}
