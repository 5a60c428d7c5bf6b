package dev.sightline.io.fbx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.ChildJvm;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BadFbxTest {
    @Test
    void damagedAndOversizedFilesImportOrAreRefusedWithinASmallHeap(@TempDir Path folder) throws Exception {
        String output =
                ChildJvm.run(0, List.of("-Xmx512m", "-XX:+ExitOnOutOfMemoryError"), FbxFuzzer.class, folder, 300);

        assertThat(output)
                .doesNotContain(": 0 imported", " 0 refused")
                .containsPattern("liar0.fbx.*limit of 10 million triangles")
                .containsPattern("liar1.fbx.*fewer than the 29999997 numbers")
                .containsPattern("liar2.fbx.*more than the 9 numbers")
                .containsPattern("liar3.fbx.*limit of 10 million triangles")
                .containsPattern("liar4.fbx.*face that never ends");
    }
}
