package dev.sightline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Small scenes for tests. */
public final class Scenes {
    private Scenes() {}

    /** Reads the keys of a scene after its header, written with single quotes. */
    public static Level level(String body) {
        String text = ("{'format': 'sightline-scene', 'version': 1, 'layers': ['Default', 'Wall', 'Player', 'Enemy'], "
                        + body + "}")
                .replace('\'', '"');
        try {
            return SceneFile.open(
                            "test.scene.json",
                            () -> new StringReader(text),
                            Path.of("").toAbsolutePath())
                    .level();
        } catch (FileException exception) {
            throw new AssertionError(exception);
        }
    }

    public static Level entities(String... entities) {
        return level("'entities': [" + String.join(",\n", entities) + "]");
    }

    /** A case's scene by its name, or by folder and name where several folders have that name. */
    public static Path caseFile(String name) {
        List<Path> found = filesOfCases(file -> file.endsWith(name + ".scene.json"));
        assertThat(found).as("cases' scenes called %s", name).hasSize(1);
        return found.get(0);
    }

    /** The files under the folder of cases that pass the test, in order. */
    public static List<Path> filesOfCases(Predicate<Path> test) {
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/cases"))) {
            return files.filter(test).sorted().toList();
        } catch (IOException exception) {
            throw new UncheckedIOException(exception);
        }
    }

    public static Level open(Path file) {
        try {
            return SceneFile.open(file).level();
        } catch (FileException exception) {
            throw new AssertionError(exception);
        }
    }

    /** A file of the public data beside the checkout. The test is skipped where that is absent. */
    public static Path shared(String path) {
        Path file = Path.of("../shared", path);
        assumeTrue(Files.exists(file), "the shared folder is absent");
        return file;
    }

    public static SensorView firstSensor(Level level) {
        return ResolvedSensor.allIn(level).get(0).viewIn(new World(level));
    }

    public static Level of(List<Entity> entities) {
        return Level.of(
                Scene.SCHEMA
                        .blank()
                        .with(Scene.LAYERS, List.of("Default", "Wall", "Player", "Enemy"))
                        .with(Scene.ENTITIES, entities),
                Map.of("rock.obj", TestRandom.ROCK));
    }
}
