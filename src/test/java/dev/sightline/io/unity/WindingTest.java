package dev.sightline.io.unity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.TestRandom;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.SphereSweep;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.mesh.ConvexHull;
import dev.sightline.io.mesh.IndexedMeshBuilder;
import dev.sightline.io.obj.ObjFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A ray that passes back faces must meet the same side of a mesh as in Unity, through every step of an import. */
class WindingTest {
    private static final Vec3 MIRROR = new Vec3(-1, 1, 1);

    @TempDir
    Path folder;

    /** The mesh as it is, saved and read again, and each of those mirrored by its entity or in its vertices. */
    private List<Shape> forms(Mesh mesh) throws IOException, FileException {
        StringBuilder text = new StringBuilder();
        ObjFile.write(mesh, text);
        List<Shape> forms = new ArrayList<>();
        for (Mesh form : List.of(mesh, ObjFile.readMerged(Files.writeString(folder.resolve("mesh.obj"), text)))) {
            forms.add(MeshInstance.of(form, Pose.ORIGIN, Vec3.ZERO));
            forms.add(MeshInstance.of(form, Pose.ORIGIN.child(Vec3.ZERO, Vec3.ZERO, MIRROR), Vec3.ZERO));
            forms.add(MeshInstance.of(
                    IndexedMeshBuilder.transformed("mesh", form, MIRROR::times), Pose.ORIGIN, Vec3.ZERO));
        }
        return forms;
    }

    private static void assertHitOnlyFrom(Vec3 side, Vec3 behind, Shape shape) {
        Ray inward = new Ray().hitsBackFaces(false).set(side.times(3), side.times(-1));
        Ray outward = new Ray().hitsBackFaces(false).set(behind, side);
        assertThat(shape.cast(inward, 3.1)).isLessThan(3.1);
        assertThat(new SphereSweep().set(inward, 0.1, 3).cast(shape)).isLessThan(3);
        assertThat(shape.cast(outward, 9)).isEqualTo(Ray.MISS);
        assertThat(shape.cast(outward.hitsBackFaces(true), 9)).isLessThan(9);
    }

    @ParameterizedTest
    @ValueSource(ints = {10202, 10206, 10207, 10208})
    void theClosedPrimitivesAndTheirHullsFaceOutward(int id) throws IOException, FileException {
        Mesh mesh = BuiltInMeshes.of(id).orElseThrow();
        TestRandom random = new TestRandom(id);
        for (Mesh solid : List.of(mesh, ConvexHull.of(mesh))) {
            for (Shape shape : forms(solid)) {
                for (int i = 0; i < 50; i++) {
                    assertHitOnlyFrom(random.direction(), Vec3.ZERO, shape);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"10209, 1, 0", "10210, 0, -1"})
    void thePlaneFacesUpAndTheQuadFacesBack(int id, double y, double z) throws IOException, FileException {
        Vec3 front = new Vec3(0, y, z);
        for (Shape shape : forms(BuiltInMeshes.of(id).orElseThrow())) {
            assertHitOnlyFrom(front, front.times(-2), shape);
            Ray fromBehind = new Ray().hitsBackFaces(false).set(front.times(-2), front);
            assertThat(new SphereSweep().set(fromBehind, 0.1, 9).cast(shape)).isEqualTo(Ray.MISS);
        }
    }
}
