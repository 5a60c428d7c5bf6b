package dev.sightline.io.obj;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.Imports;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.mesh.Model;
import dev.sightline.task.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjFileTest {
    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("level.obj"), text);
    }

    private static boolean blocksAt(Mesh mesh, double x, double y) {
        return MeshInstance.of(mesh, Pose.ORIGIN, Vec3.ZERO).cast(new Ray().set(new Vec3(x, y, -1), Vec3.FORWARD), 5)
                != Ray.MISS;
    }

    @Test
    void aHoleInAConcaveFaceCanBeSeenThroughAndXIsNegated() throws Exception {
        Mesh frame = ObjFile.readMerged(
                file("v 0 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nv 1 1 0\nv 1 2 0\nv 2 2 0\nv 2 1 0\nf 1 2 3 4 1 5 6 7 8 5"));
        assertThat(blocksAt(frame, -1.5, 1.5)).isFalse();
        assertThat(blocksAt(frame, -2.5, 1.5)).isTrue();
        assertThat(blocksAt(frame, 2.5, 1.5)).isFalse();
    }

    @Test
    void exportersHabitsAreRead() throws Exception {
        Model model = ObjFile.read(
                file(
                        "mtllib C:\\gone.mtl\r\no Big Door\r\nv\t0 0 0 1 0 0\r\nv 1 0 \\\r\n 0\r\nv 0 1 0 # top\r\nl 1 2\r\nf -3/1/1 -2//1 -1/9\r\no Early\r\nf 1 2 4\r\nv 0 0 1"),
                ObjFile.Split.OBJECTS,
                Progress.NONE);
        assertThat(model.nodes()).extracting(Model.Node::name).containsExactly("Big Door", "Early");
        assertThat(model.skipped())
                .containsExactly(new SkippedItem("1 line", "Only faces with an area can block sight."));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "f 1 2 9|line 4",
                "f 0 1 2|line 4",
                "v 1 x 0|line 4",
                "v 1 2|line 4",
                "v NaN 0 0|line 4",
                "f a b c|line 4",
                "p 1|no faces"
            })
    void aDamagedFileIsRejectedWithItsLine(String statement, String message) throws Exception {
        Path file = file("v 0 0 0\nv 1 0 0\nv 0 1 0\n" + statement + "\n");
        assertThatThrownBy(() -> ObjFile.readMerged(file))
                .isInstanceOf(FileException.class)
                .hasMessageContainingAll("level.obj", message);
    }

    @Test
    void aFaceWithTooManySelfIntersectionsIsRejectedAtOnce() throws Exception {
        TestRandom random = new TestRandom(1);
        Path file = file(IntStream.range(0, 3000)
                        .mapToObj(i -> "v " + random.below(1000) + " " + random.below(1000) + " 0\n")
                        .collect(Collectors.joining())
                + IntStream.rangeClosed(1, 3000).mapToObj(String::valueOf).collect(Collectors.joining(" ", "f ", "")));
        assertThatThrownBy(() -> ObjFile.readMerged(file)).hasMessageContainingAll("line 3001", "Triangulate");
    }

    @Test
    void everyPublicLevelImportsAndOpensWithTheSameBounds() throws Exception {
        try (Stream<Path> files = Files.walk(Scenes.shared("data/obj"))) {
            for (Path obj :
                    files.filter(path -> path.toString().endsWith(".obj")).toList()) {
                Imports.withDefaults(obj, folder.resolve("out.scene.json"));
                assertThat(Scenes.open(folder.resolve("out.scene.json")).bounds())
                        .as("%s", obj)
                        .isEqualTo(MeshInstance.of(ObjFile.readMerged(obj), Pose.ORIGIN, Vec3.ZERO)
                                .bounds());
            }
        }
    }
}
