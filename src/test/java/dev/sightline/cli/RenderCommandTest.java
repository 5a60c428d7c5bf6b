package dev.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code render} refuses before it needs a display. */
class RenderCommandTest {
    private static final Path SCENE = Path.of("scenes/lesson-points.scene.json");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.png | --to 50                 | are for a clip
            a.webm | --fps 10               | are for a clip
            a.png | --size 16385x100        | each side from 16 to 16384
            a.gif | --tick 5 --from 5       | Leave out --tick
            a.gif | --from -1               | --from is -1
            a.GIF | --from 50 --to 20       | from tick 50 to tick 20
            a.gif | --fps 60                | from 1 to 50 frames
            a.mp4 | --size 7680x4320        | too large
            a.mp4 | --to 1000000            | Choose fewer ticks
            a.mp4 | --select nobody         | no entity has that id
            """)
    void optionsThatMakeNoSenseAreRefused(String name, String options, String message) {
        Cli result = Cli.run(Stream.concat(
                        Stream.of("render", SCENE, "--out", folder.resolve(name)), Stream.of(options.split(" ", -1)))
                .toArray());
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"scene.gif", "scene.mp4"})
    void aClipDoesNotReplaceAScene(String name) throws Exception {
        Path other = Files.copy(SCENE, folder.resolve(name));
        Cli result = Cli.run("render", SCENE, "--out", other);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("it is a Sightline scene, and a clip would replace it");
        assertThat(other).hasSameBinaryContentAs(SCENE);
    }
}
