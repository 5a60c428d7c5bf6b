package dev.sightline.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.io.FileException;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SampleTest {
    @ParameterizedTest
    @EnumSource(Sample.class)
    void everySampleOpensWithoutProblems(Sample sample) throws FileException {
        assertThat(sample.open().problems()).isEmpty();
    }

    @Test
    void everySceneInTheFolderIsListed() {
        assertThat(Path.of("scenes").toFile().list()).hasSameSizeAs(Sample.values());
    }

    @ParameterizedTest
    @EnumSource(names = {"POINTS", "FOUR_CORNERS", "CLOSEST_POINT"})
    void inEachLessonTheCheapMethodIsWrongAboutBothTargets(Sample lesson) throws FileException {
        Level level = lesson.open().level();
        List<List<Boolean>> answers = ResolvedSensor.allIn(level).stream()
                .map(watcher -> new VisionScanner()
                        .explain(watcher.viewIn(new World(level))).stream()
                                .map(Verdict::seen)
                                .toList())
                .toList();
        assertThat(answers.get(0))
                .hasSize(2)
                .isEqualTo(answers.get(1).stream().map(seen -> !seen).toList());
    }

    @Test
    void theCrowdHasFiftyGuards() throws FileException {
        assertThat(ResolvedSensor.allIn(Sample.CROWD.open().level())).hasSize(50);
    }
}
