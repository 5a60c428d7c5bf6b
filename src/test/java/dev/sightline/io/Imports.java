package dev.sightline.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.edit.Place;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.importing.Import;
import dev.sightline.io.importing.ImportTarget;
import dev.sightline.io.importing.LevelFile;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.io.scripts.Proposal;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SourceMapping;
import dev.sightline.scene.Waypoint;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Import helpers for tests. A fresh import is saved and reopened, to prove that its scene file can be read. */
public final class Imports {
    private Imports() {}

    /** Imports a level with every guessed script mapping accepted. */
    public static Import of(Path level, Path sceneFile) throws FileRefusal {
        LevelFile read = LevelFile.read(level, Optional.empty(), Progress.UNWATCHED);
        return saved(Import.of(
                read,
                Proposal.complete(SourceMapping.SCHEMA.blank(), read.scripts(), true),
                ImportTarget.fresh(sceneFile)));
    }

    public static Import of(Path level, SourceMapping mapping, Path sceneFile) throws FileRefusal {
        return saved(Import.of(
                LevelFile.read(level, Optional.empty(), Progress.UNWATCHED), mapping, ImportTarget.fresh(sceneFile)));
    }

    private static Import saved(Import made) throws FileRefusal {
        made.save(made.scene(), Progress.UNWATCHED);
        assertThat(Scenes.open(made.destination().file()).scene()).isEqualTo(made.scene());
        return made;
    }

    public static ImportTarget target(Path sceneFile, Scene edited) {
        return new ImportTarget(sceneFile, SceneFile.folderOf(sceneFile), Optional.of(edited));
    }

    public static Import again(Path level, Path sceneFile, Scene edited) throws FileRefusal {
        ImportTarget target = target(sceneFile, edited);
        return Import.of(LevelFile.read(level, Optional.empty(), Progress.UNWATCHED), target.earlierMapping(), target);
    }

    public static Entity entity(Scene scene, String id) {
        return scene.entity(id).orElseThrow(() -> new AssertionError("No " + id));
    }

    public static Sensor sensor(Scene scene, String id) {
        return entity(scene, id).sensors().get(0);
    }

    public static Place<Sensor> sensorOf(String id) {
        return Place.entity(id).item(Entity.SENSORS, 0);
    }

    public static Place<Waypoint> waypointOf(String id, int index) {
        return Place.entity(id).child(Entity.AGENT).child(Agent.ROUTE).item(Route.WAYPOINTS, index);
    }

    public static Vec3 position(Level level, String id) {
        return level.pose(level.indexOf(id)).position();
    }

    public static Aabb bounds(Level level, String id) {
        return level.body(level.indexOf(id)).orElseThrow().bounds();
    }

    public static void assertNear(Vec3 actual, double x, double y, double z) {
        assertThat(actual.distance(new Vec3(x, y, z))).as("%s", actual).isLessThan(1e-3);
    }

    public static String words(List<Skipped> skipped) {
        return skipped.stream().map(item -> item.item() + ": " + item.reason()).collect(Collectors.joining("\n"));
    }
}
