package dev.sightline.io.merge;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.sightline.analysis.problems.Problem;
import dev.sightline.analysis.problems.ProblemGroup;
import dev.sightline.cli.Cli;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.Imports;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportNotesTest {
    @TempDir
    Path project;

    private Path out() {
        return project.resolve("out.scene.json");
    }

    /** Walls whose mesh cannot be read, an arch that generates its colliders, and a vase that has none. */
    private Path hall(int walls) throws IOException {
        UnityFileBuilder.save(project, "Wall.fbx", "", "");
        UnityFileBuilder.save(project, "Arch.fbx", "", "ModelImporter:\n  addColliders: 1\n");
        UnityFileBuilder.save(project, "Vase.fbx", "", "ModelImporter:\n  addColliders: 0\n");
        UnityFileBuilder hall =
                new UnityFileBuilder().instance(1, "Arch.fbx", 0, List.of()).instance(2, "Vase.fbx", 0, List.of());
        for (long i = 1; i <= walls; i++) {
            hall.object(10 * i, "Wall", 0, i + " 0 0")
                    .meshCollider(10 * i + 2, 10 * i, UnityFileBuilder.asset(4300000, "Wall.fbx"));
        }
        return hall.save(project, "Hall.unity");
    }

    private static List<Problem> open(Scene scene) {
        return ImportNotes.addedTo(List.of(), scene).stream()
                .filter(Problem::counts)
                .toList();
    }

    private static List<String> openEntities(Scene scene) {
        return open(scene).stream()
                .flatMap(problem -> problem.entities().stream())
                .toList();
    }

    private static Scene dismissAll(Scene scene) {
        return ImportNotes.withDismissed(scene, scene.get(Scene.SOURCE).get(ImportSource.NOTES), true);
    }

    private Scene importedAgain(Path level, Scene edited) throws FileException {
        return Imports.reimport(level, out(), edited).merge(conflict -> false).scene();
    }

    @Test
    void lostShapesFoldIntoOneRowWithTheirCountAndAModelWithoutCollidersOnlyInforms() throws Exception {
        List<ProblemGroup> rows = ProblemGroup.fold(
                ImportNotes.addedTo(List.of(), Imports.of(hall(3), out()).scene()));
        assertThat(rows).hasSize(2);
        assertThat(rows.get(0).message()).startsWith("4 objects lost their shapes");
        assertThat(rows.get(0).entities()).containsExactlyInAnyOrder("Arch", "Wall", "Wall 2", "Wall 3");
        assertThat(rows.get(1).entities()).containsExactly("Vase");
        assertThat(rows.get(1).first().counts()).isFalse();
    }

    @Test
    void aColliderOrDeletingMendsALostShapeButMovingDoesNot() throws Exception {
        Path level = hall(3);
        Scene scene = Imports.of(level, out()).scene();
        scene = FieldEdits.set(scene, PartRef.entity("Wall"), Entity.COLLIDER, Collider.of(Collider.Type.BOX));
        scene = FieldEdits.set(scene, PartRef.entity("Wall 2"), Entity.POSITION, Vec3.ONE);
        scene = scene.with(
                Scene.ENTITIES,
                scene.entities().stream()
                        .filter(entity -> !entity.id().equals("Arch"))
                        .toList());
        assertThat(openEntities(scene)).containsExactly("Wall 2", "Wall 3");
        assertThat(openEntities(importedAgain(level, scene))).containsExactly("Wall 2", "Wall 3");
    }

    @Test
    void aDismissalSurvivesImportingAgainButDoesNotCoverANewObject() throws Exception {
        Scene scene = dismissAll(Imports.of(hall(2), out()).scene());
        assertThat(importedAgain(hall(2), scene)).isEqualTo(scene);
        assertThat(openEntities(importedAgain(hall(3), scene))).containsExactly("Wall 3");
    }

    @Test
    void aNoteThatTheLevelNoLongerGivesIsGone() throws Exception {
        Scene scene = Imports.of(hall(2), out()).scene();
        Path level = hall(0);
        Files.writeString(level.resolveSibling("Arch.fbx.meta"), "guid: " + UnityFileBuilder.guid("Arch.fbx") + "\n");
        assertThat(open(importedAgain(level, scene))).isEmpty();
    }

    private static Scene withUnknownSweep(Scene scene) {
        String path = "sensors/" + Imports.sensor(scene, "Lamp").id() + "/sweep";
        ImportNote note = ImportNote.of(ImportNote.Kind.UNKNOWN, "The sweep", "It was not found.")
                .about(List.of("Lamp"), path);
        return scene.with(Scene.SOURCE, scene.get(Scene.SOURCE).with(ImportSource.NOTES, List.of(note)));
    }

    @Test
    void settingTheUnknownValueOrRemovingItsSensorMendsANoteButAnotherEditDoesNot() throws Exception {
        Scene scene = withUnknownSweep(
                Imports.of(UnityFileBuilder.yard(project), out()).scene());
        assertThat(open(FieldEdits.set(scene, Imports.sensorOf("Lamp"), Sensor.DISTANCE, 3.0)))
                .hasSize(1);
        assertThat(open(FieldEdits.set(scene, Imports.sensorOf("Lamp"), Sensor.SWEEP, 30.0)))
                .isEmpty();
        assertThat(open(FieldEdits.set(scene, PartRef.entity("Lamp"), Entity.SENSORS, List.of())))
                .isEmpty();
    }

    @Test
    void aNoteThatAnEditMendedStaysAwayOnceTheGameHasThatValueButReturnsIfTheEditIsDropped() throws Exception {
        Scene imported = withUnknownSweep(
                Imports.of(UnityFileBuilder.yard(project), out()).scene());
        Scene mine = FieldEdits.set(imported, Imports.sensorOf("Lamp"), Sensor.SWEEP, 30.0);
        assertThat(open(new SceneMerge(mine, asImportedWith(imported, 30), List.of(), conflict -> true).scene()))
                .isEmpty();
        assertThat(open(new SceneMerge(mine, asImportedWith(imported, 50), List.of(), conflict -> true).scene()))
                .hasSize(1);
    }

    private static Scene asImportedWith(Scene imported, double sweep) {
        Scene scene = FieldEdits.set(imported, Imports.sensorOf("Lamp"), Sensor.SWEEP, sweep);
        return scene.with(
                Scene.SOURCE,
                scene.get(Scene.SOURCE)
                        .with(
                                ImportSource.OBJECTS,
                                scene.entities().stream()
                                        .map(entity -> ImportBaseline.toSourceObject(entity, entity.id()))
                                        .toList()));
    }

    @Test
    void infoListsTheNotesOfAModelUntilTheyAreDismissed() throws Exception {
        Path model = Files.writeString(project.resolve("wall.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nl 1 2\n");
        Imports.of(model, out());
        Cli info = Cli.run("info", out());
        assertThat(info.status()).isZero();
        assertThat(info.out()).contains("Problems:  1");
        assertThat(info.err()).contains("leftOut: 1 line");

        assertThat(Cli.run("dismiss", out(), "guessed").status()).isEqualTo(2);
        assertThat(Cli.run("dismiss", out(), "leftOut").status()).isZero();
        assertThat(Cli.run("import", model, "--out", out(), "--update").status())
                .isZero();
        JsonObject json = Cli.run("info", out(), "--json").json();
        assertThat(json.getAsJsonArray("problems")).isEmpty();
        assertThat(json.getAsJsonArray("dismissed")).hasSize(1);

        assertThat(Cli.run("dismiss", out(), "1 LINE", "--restore").status()).isZero();
        assertThat(Cli.run("info", out(), "--json").json().getAsJsonArray("problems"))
                .hasSize(1);
    }
}
