package dev.sightline.io.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.io.link.FakeGame;
import dev.sightline.io.link.RecordedYard;
import dev.sightline.io.scene.SceneFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecoveryFolderTest {
    @Test
    void aRecordingsMeshesAreRecoveredAndOutliveTheAutosave(@TempDir Path drafts, @TempDir Path project)
            throws Exception {
        SceneFile recorded;
        try (RecordedYard yard = new RecordedYard()) {
            yard.game.send(
                    "{'type': 'shape', 'id': 9, 'kind': 'mesh', 'vertices': [0, 0, 0, 0, 2, 0, 2, 0, 0]}",
                    FakeGame.entity(9, "Sail", 5, 0, 0, 1, 9));
            recorded = yard.frame("").toSceneFile(project);
        }
        RecoveryFolder folder = new RecoveryFolder(drafts);
        folder.save(new AutosaveFile(recorded.level().scene(), Optional.empty(), Optional.empty(), recorded.meshes()));
        SceneFile recovered;
        try (Stream<Path> files = Files.list(drafts)) {
            recovered = AutosaveFile.read(
                            files.filter(Files::isRegularFile).findFirst().orElseThrow())
                    .open();
        }
        folder.clear();
        assertThat(drafts).isEmptyDirectory();

        Path file = project.resolve("yard.scene.json");
        SceneFile.save(recovered.level(), project, file);
        int sail = recorded.level().indexOf("Sail");
        assertThat(SceneFile.open(file).level().body(sail).orElseThrow().bounds())
                .isEqualTo(recorded.level().body(sail).orElseThrow().bounds());
    }
}
