package dev.sightline.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.importing.ImportTarget;
import dev.sightline.io.importing.LevelFormats;
import dev.sightline.io.level.ImportableLevel;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.io.scene.SceneWriter;
import dev.sightline.io.unity.scripts.MappingProposal;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.Part;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.Waypoint;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Import helpers for tests. A fresh import is saved and reopened, to prove that its scene file can be read. */
public final class Imports {
    private Imports() {}

    /** Imports a level with every guessed script mapping accepted. */
    public static ImportResult of(Path level, Path sceneFile) throws FileException {
        ImportableLevel read = LevelFormats.read(level, Optional.empty(), Progress.NONE);
        return saved(ImportResult.of(
                read,
                MappingProposal.complete(ImportMapping.SCHEMA.blank(), read.scripts(), true),
                ImportTarget.fresh(sceneFile)));
    }

    /** Imports a level with no guessed mapping accepted. */
    public static ImportResult withDefaults(Path level, Path sceneFile) throws FileException {
        return of(level, ImportMapping.SCHEMA.blank(), sceneFile);
    }

    public static ImportResult of(Path level, ImportMapping mapping, Path sceneFile) throws FileException {
        return saved(ImportResult.of(
                LevelFormats.read(level, Optional.empty(), Progress.NONE), mapping, ImportTarget.fresh(sceneFile)));
    }

    private static ImportResult saved(ImportResult imported) throws FileException {
        imported.save(imported.scene(), Progress.NONE);
        assertThat(Scenes.open(imported.destination().file()).scene()).isEqualTo(imported.scene());
        return imported;
    }

    public static ImportTarget target(Path sceneFile, Scene edited) {
        return new ImportTarget(sceneFile, SceneFile.folderOf(sceneFile), Optional.of(edited));
    }

    public static ImportResult reimport(Path level, Path sceneFile, Scene edited) throws FileException {
        ImportTarget target = target(sceneFile, edited);
        return ImportResult.of(
                LevelFormats.read(level, Optional.empty(), Progress.NONE)
                        .preparedFor(target.previousMapping(), Progress.NONE),
                target.previousMapping(),
                target);
    }

    /** Changes one value in a saved scene. */
    public static <P extends Part<P>, T> void edit(Path sceneFile, PartRef<P> part, Field<P, T> field, T value)
            throws IOException {
        StringBuilder text = new StringBuilder();
        SceneWriter.write(FieldEdits.set(Scenes.open(sceneFile).scene(), part, field, value), text);
        Files.writeString(sceneFile, text);
    }

    public static Entity entity(Scene scene, String id) {
        return scene.entity(id).orElseThrow(() -> new AssertionError("No " + id));
    }

    public static Sensor sensor(Scene scene, String id) {
        return entity(scene, id).sensors().get(0);
    }

    public static PartRef<Sensor> sensorOf(String id) {
        return PartRef.entity(id).item(Entity.SENSORS, 0);
    }

    public static PartRef<Waypoint> waypointOf(String id, int index) {
        return PartRef.entity(id).child(Entity.AGENT).child(Agent.ROUTE).item(Route.WAYPOINTS, index);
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

    public static String describe(List<SkippedItem> skipped) {
        return skipped.stream().map(item -> item.item() + ": " + item.reason()).collect(Collectors.joining("\n"));
    }
}
