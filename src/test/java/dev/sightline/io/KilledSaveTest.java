package dev.sightline.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.ChildJvm;
import dev.sightline.LongRun;
import dev.sightline.TestRandom;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KilledSaveTest {
    private static final int KILLS = LongRun.count(5, 100);

    private static Scene version(int number) {
        return Scene.SCHEMA
                .blank()
                .with(
                        Scene.ENTITIES,
                        IntStream.range(0, 1500)
                                .mapToObj(i -> Entity.of("e" + i).with(Entity.POSITION, new Vec3(i, number, 0)))
                                .toList());
    }

    /** Prints a line when it starts, and then saves two versions of a scene alternately until it is killed. */
    static final class Saver {
        private Saver() {}

        public static void main(String[] args) throws FileException {
            Path file = Path.of(args[0]);
            List<Level> levels = List.of(Level.of(version(1), Map.of()), Level.of(version(2), Map.of()));
            System.out.println("saving");
            for (int next = 0; ; next = 1 - next) {
                SceneFile.save(levels.get(next), SceneFile.folderOf(file), file);
            }
        }
    }

    @Test
    void aProcessKilledWhileItSavesNeverLeavesABrokenScene(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("level.scene.json");
        SceneFile.save(Level.of(version(0), Map.of()), SceneFile.folderOf(file), file);
        List<Scene> validVersions = List.of(version(0), version(1), version(2));
        TestRandom random = new TestRandom(3);
        for (int interruptedSaves = 0, tries = 0;
                interruptedSaves < KILLS;
                interruptedSaves = folder.toFile().list().length - 1, tries++) {
            assertThat(tries)
                    .as("kills that land inside a save leave its draft behind")
                    .isLessThan(Math.max(100, 5 * KILLS));
            Process saver =
                    ChildJvm.of(List.of("-XX:+UseSerialGC"), Saver.class, file).start();
            try (BufferedReader output = saver.inputReader(StandardCharsets.UTF_8)) {
                assertThat(output.readLine()).isEqualTo("saving");
                Thread.sleep(40 + random.below(160));
            } finally {
                saver.destroyForcibly().waitFor();
            }
            assertThat(validVersions.contains(SceneFile.open(file).level().scene()))
                    .isTrue();
        }
    }

    @Test
    void aLaterSaveDeletesOnlyStaleTempFiles(@TempDir Path folder) throws Exception {
        Files.setLastModifiedTime(Files.createFile(folder.resolve(".sightline-old.tmp")), FileTime.fromMillis(0));
        Files.setLastModifiedTime(Files.createFile(folder.resolve("notes.tmp")), FileTime.fromMillis(0));
        Files.createFile(folder.resolve(".sightline-new.tmp"));
        new OutputGuard().output(folder.resolve("a.txt"), FileType.TRACE).writeText(out -> out.write("a"));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.txt", "notes.tmp", ".sightline-new.tmp");
    }
}
