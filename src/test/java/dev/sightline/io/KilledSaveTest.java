package dev.sightline.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Dice;
import dev.sightline.OwnJava;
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
    private static final int KILLS = 100;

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

        public static void main(String[] args) throws FileRefusal {
            Path file = Path.of(args[0]);
            List<Level> levels = List.of(Level.of(version(1), Map.of()), Level.of(version(2), Map.of()));
            System.out.println("saving");
            for (int turn = 0; ; turn = 1 - turn) {
                SceneFile.save(levels.get(turn), SceneFile.folderOf(file), file);
            }
        }
    }

    @Test
    void aProcessKilledWhileItSavesNeverLeavesABrokenScene(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("level.scene.json");
        SceneFile.save(Level.of(version(0), Map.of()), SceneFile.folderOf(file), file);
        List<Scene> whole = List.of(version(0), version(1), version(2));
        Dice dice = new Dice(3);
        for (int cutShort = 0, tries = 0;
                cutShort < KILLS;
                cutShort = folder.toFile().list().length - 1, tries++) {
            assertThat(tries)
                    .as("kills that land inside a save leave its draft behind")
                    .isLessThan(5 * KILLS);
            Process saver = OwnJava.of(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"), Saver.class, file)
                    .start();
            try (BufferedReader said = saver.inputReader(StandardCharsets.UTF_8)) {
                assertThat(said.readLine()).isEqualTo("saving");
                Thread.sleep(40 + dice.below(160));
            } finally {
                saver.destroyForcibly().waitFor();
            }
            assertThat(whole.contains(SceneFile.open(file).level().scene())).isTrue();
        }
    }

    @Test
    void aLaterSaveSweepsAwayOnlyOldLeftovers(@TempDir Path folder) throws Exception {
        Files.setLastModifiedTime(Files.createFile(folder.resolve(".sightline-old.tmp")), FileTime.fromMillis(0));
        Files.setLastModifiedTime(Files.createFile(folder.resolve("notes.tmp")), FileTime.fromMillis(0));
        Files.createFile(folder.resolve(".sightline-new.tmp"));
        AtomicFile.writeText(folder.resolve("a.txt"), out -> out.write("a"));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.txt", "notes.tmp", ".sightline-new.tmp");
    }
}
