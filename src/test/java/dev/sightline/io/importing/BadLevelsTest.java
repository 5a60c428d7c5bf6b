package dev.sightline.io.importing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BadLevelsTest {
    @Test
    void damagedLevelsEndInASceneOrAClearRefusalWithin512Megabytes(@TempDir Path folder) throws Exception {
        Path log = folder.resolve("log.txt");
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx512m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Mutations.class.getName(),
                        folder.toString(),
                        "80")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(java.waitFor(10, TimeUnit.MINUTES)).as("ends by itself").isTrue();
        } finally {
            java.destroyForcibly();
        }
        String output = Files.readString(log);
        assertThat(java.exitValue()).as(output).isZero();
        assertThat(output)
                .doesNotContain(": 0 imported")
                .containsPattern("Liar.unity.*2000000000, which is more than its data holds")
                .containsPattern("Itself.prefab.*contains itself")
                .containsPattern("Doubling.unity.*limit of 200,000 objects")
                .containsPattern("liar.gltf.*more than its buffer holds")
                .containsPattern("liar.glb.*longer than the file");
    }
}
