package dev.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PathArgumentsTest {
    @Test
    void onlyAPatternThatMatchesScenesIsExpanded(@TempDir Path folder) throws IOException {
        for (String name : List.of("b (2).scene.json", "A.Scene.json", "a.scene.json.backup~", "map.json")) {
            Files.createFile(folder.resolve(name));
        }
        String in = folder + "/";
        String[] untouched = {"check", in + "z*.json", in + "absent/*.json", in + "*", "--layer", "Wall*=Wall"};

        assertThat(PathArguments.withScenePatternsExpanded(
                        new String[] {"check", in + "*.scene.json", in + "b (*.json"}))
                .containsExactly("check", in + "A.Scene.json", in + "b (2).scene.json", in + "b (2).scene.json");
        assertThat(PathArguments.withScenePatternsExpanded(untouched)).isEqualTo(untouched);
    }

    @Test
    void aNameThatCannotBeAPathIsExplainedWithoutJavasWords() {
        assertThat(PathArguments.explain(new InvalidPathException("z*.json", "Illegal char <*>")))
                .isEqualTo("no scene matches \"z*.json\".");
        assertThat(PathArguments.explain(new InvalidPathException("??.json", "Illegal char <?>")))
                .contains("a letter that the system's language lacks", "File menu");

        Cli result = Cli.run("look", "a\0.json");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("cannot be a file's name").doesNotContain("java.");
    }
}
