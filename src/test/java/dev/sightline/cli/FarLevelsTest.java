package dev.sightline.cli;

import static dev.sightline.io.Imports.assertNear;
import static dev.sightline.io.Imports.bounds;
import static dev.sightline.io.Imports.position;
import static dev.sightline.io.Imports.waypointOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.Imports;
import dev.sightline.io.gltf.GltfText;
import dev.sightline.io.log.GameLogFile;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GameLogEntry;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.Waypoint;
import dev.sightline.world.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Levels that lie beyond the limit of 100 km, and objects that stray there. */
class FarLevelsTest {
    private static final String SENTRY = "sightRange: 9|sightHalfAngle: 35|player: {fileID: 41}|";

    @TempDir
    Path project;

    private Path out;

    @BeforeEach
    void chooseTheOutput() throws IOException {
        UnityFileBuilder.save(project, "Sentry.cs", "", "");
        out = project.resolve("level.scene.json");
    }

    /** The group is at the game's origin, turned and scaled, and all that it holds is 500 km to the east. */
    private Path saveFarLevel() throws IOException {
        return new UnityFileBuilder()
                .object(100, "Group", 0, "0 0 0", "0 1 0 0", "2 2 2", "m_Layer: 0")
                .object(10, "Guard", 100, "-250001 0 0")
                .script(12, 10, "Sentry", SENTRY + "waypoints:|- {fileID: 21}|- {fileID: 31}")
                .object(20, "A", 100, "-250002 0 0")
                .object(30, "B", 0, "500004 0 8")
                .object(40, "Player", 0, "500002 0 -5")
                .box(42, 40, "1 2 1")
                .object(50, "Second guard", 0, "500020 0 0")
                .script(52, 50, "Sentry", SENTRY + "waypoints:|- {x: 500020, y: 0, z: 1}|- {x: 500030, y: 0, z: 1}")
                .object(60, "Menu camera", 0, "0 1 -10")
                .save(project, "Level.unity");
    }

    @Test
    void aFarLevelIsRefusedUntilItIsRecentred() throws Exception {
        Path file = saveFarLevel();
        assertThat(Cli.run("import", file, "--out", out, "--guess").err()).contains("100 km", "--recentre");
        assertThat(out).doesNotExist();

        assertThat(Cli.run("import", file, "--out", out, "--guess", "--recentre")
                        .err())
                .contains("recentred", "500000", "\"Menu camera\" and all beneath it");
        Level level = Scenes.open(out);
        assertNear(position(level, "Guard"), 2, 0, 0);
        assertNear(bounds(level, "Player").center(), 2, 0, -5);
        assertThat(Imports.entity(level.scene(), "Guard").route().orElseThrow().waypoints())
                .extracting(point -> point.get(Waypoint.POSITION))
                .containsExactly(new Vec3(4, 0, 0), new Vec3(4, 0, 8));

        UnityFileBuilder.change(file, "x: 500020, y: 0, z: 0", "x: 500920, y: 0, z: 0");
        assertThat(Cli.run("import", file, "--out", out).out()).contains("1 object updated");
        assertNear(position(Scenes.open(out), "Second guard"), 920, 0, 0);
    }

    @Test
    void whatGoesBackToTheGameIsInItsOwnCoordinates() throws Exception {
        Path file = saveFarLevel();
        Cli.run("import", file, "--out", out, "--guess", "--recentre");
        Path log = Files.writeString(project.resolve("log.csv"), "time,entity,x,y,z\n0,Player,500007,0,3\n");
        assertThat(GameLogFile.read(log, Scenes.open(out)).entries().get("Player"))
                .extracting(entry -> entry.get(GameLogEntry.POSITION))
                .containsExactly(new Vec3(7, 0, 3));
        Cli.run("export", out, "--engine", "unity", "--out", project.resolve("sheet.json"));
        assertThat(Files.readString(project.resolve("sheet.json"))).contains("500002", "500030");

        Imports.edit(out, PartRef.entity("Guard"), Entity.POSITION, new Vec3(-1.5, 0, 0));
        Imports.edit(out, PartRef.entity("Second guard"), Entity.POSITION, new Vec3(21, 0, 0));
        Imports.edit(out, waypointOf("Guard", 0), Waypoint.POSITION, new Vec3(10, 0, 0));
        Imports.edit(out, waypointOf("Second guard", 1), Waypoint.POSITION, new Vec3(35, 0, 1));
        assertThat(Cli.run("write-back", out, "--replace").out()).doesNotContain("Cannot return");
        assertThat(Files.readString(file))
                .contains("{x: -250001.5, y: 0, z: 0}", "{x: 500021, y: 0, z: 0}")
                .contains("{x: -250005, y: 0, z: 0}", "{x: 500035, y: 0, z: 1}");
    }

    @Test
    void aSceneThatWasNotRecentredCannotBeOnUpdating() throws Exception {
        Path yard = UnityFileBuilder.yard(project);
        Cli.run("import", yard, "--out", out);

        assertThat(Cli.run("import", yard, "--out", out, "--recentre").err()).contains("without recentring", "--fresh");
    }

    @Test
    void aMeshWhosePivotIsAtTheOriginKeepsItThere() throws Exception {
        Path obj = Files.writeString(
                project.resolve("site.obj"), "o Hut\nv 0 0 400000\nv 3 0 400000\nv 0 2 400004\nf 1 2 3\n");

        assertThat(Cli.run("import", obj, "--out", out, "--recentre").err()).containsPattern("known only to 0.03 m");
        assertNear(bounds(Scenes.open(out), "Hut").max(), 0, 2, 4);
    }

    @Test
    void oneStrayNodeOfAModelIsNamedAndLeftOut() throws Exception {
        String nodes = "'nodes': [{'name': 'Hut', 'mesh': 0}, {'name': 'Moon', 'mesh': 0, 'translation': [0, 4e8, 0]}]";
        Path gltf = Files.writeString(project.resolve("site.gltf"), GltfText.triangle(nodes));

        assertThat(Cli.run("import", gltf, "--out", out).err()).containsPattern("\"Moon\".*100 km");
        assertThat(Scenes.open(out).scene().entities()).extracting(Entity::id).containsExactly("Hut");
    }

    @Test
    void aStrayTargetAndAStrayWaypointLeaveTheGuard() throws Exception {
        Path file = new UnityFileBuilder()
                .object(10, "Guard", 0, "0 0 0")
                .script(
                        12,
                        10,
                        "Sentry",
                        SENTRY + "waypoints:|- {x: 0, y: -1e7, z: 0}|- {x: 3, y: 0, z: 1}|- {x: 5, y: 0, z: 1}")
                .object(40, "Player", 0, "0 -1e7 0")
                .box(42, 40, "1 2 1")
                .save(project, "Level.unity");

        assertThat(Cli.run("import", file, "--out", out, "--guess").err())
                .containsPattern("\"Player\".*100 km")
                .contains("A waypoint lies beyond 100 km");
        assertThat(Imports.sensor(Scenes.open(out).scene(), "Guard").get(Sensor.TARGETS))
                .isEmpty();
        Imports.edit(out, waypointOf("Guard", 0), Waypoint.POSITION, new Vec3(4, 0, 1));
        assertThat(Cli.run("write-back", out, "--dry-run").out()).contains("Cannot return", "Nothing was written");
    }
}
