package dev.sightline.io.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.ChildJvm;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BadLevelsTest {
    @Test
    void damagedLevelsEndInASceneOrAClearErrorWithin512Megabytes(@TempDir Path folder) throws Exception {
        String output = ChildJvm.run(
                0,
                List.of("-Xmx512m", "-XX:+ExitOnOutOfMemoryError", "-XX:TieredStopAtLevel=1"),
                ImportFuzzer.class,
                folder,
                80);
        assertThat(output)
                .doesNotContain(": 0 imported")
                .containsPattern("Liar.unity.*2000000000, which is more than its data holds")
                .containsPattern("Packed.unity.*limit of 10 million triangles")
                .containsPattern("Itself.prefab.*contains itself")
                .containsPattern("Doubling.unity.*limit of 200,000 objects")
                .containsPattern("liar.gltf.*more than its buffer holds")
                .containsPattern("liar.glb.*longer than the file")
                .containsPattern("Length.unity.*2000000000 elements, which is more than its data holds")
                .containsPattern("Swollen.unity.*limit of 256 MB")
                .containsPattern("Blob.unity.*limit of 64 MB")
                .containsPattern("Deep.unity.*nest deeper than 64")
                .containsPattern("Hollow.unity was imported")
                .containsPattern("Table63.unity.*2000000000 fields of a type")
                .containsPattern("Table156.unity.*beyond the file's end");
    }
}
