package dev.sightline.analysis.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.task.Progress;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleProblemsTest {
    /** The thief stands on its pivot in the open, the ghost has no collider, and the spy is behind a wall. */
    private static Level level(String settings) {
        return Scenes.level("""
                "entities": [
                 {"id": "guard", "sensors": [{"id": "eyes", "method": "rule", "shape": "cone", "angle": 180,
                   "eyeOffset": [0, 1.6, 0], %s}]},
                 {"id": "room", "collider": {"type": "sphere", "radius": 30, "trigger": true}},
                 {"id": "wall", "layer": "Wall", "position": [4, 1, 4], "collider": {"type": "box", "size": [2, 4, 2]}},
                 {"id": "thief", "layer": "Player", "position": [0, 0, 5], "collider": {"type": "capsule", "center": [0, 1, 0]}},
                 {"id": "spy", "layer": "Player", "position": [6, 1, 6], "collider": {"type": "capsule"}},
                 {"id": "ghost", "layer": "Player", "position": [-2, 1, 5]}]
                """.formatted(settings.replace('\'', '"')));
    }

    private static List<Problem> problems(Level level) {
        return ProblemFinder.find(level, Optional.empty(), Map.of(), Progress.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'targets': ['thief'], 'clearWhen': 'targetFirst', 'blockMask': ['Wall']     | is not under Blocked by
            'targetMask': ['Player'], 'clearWhen': 'targetFirst', 'blockMask': ['Wall'] | is not under Blocked by
            'targets': ['thief'], 'clearWhen': 'nothingHit'                             | is under Blocked by
            'targets': ['thief'], 'clearWhen': 'nothingHit', 'rayEnd': 'distance'       | is under Blocked by
            'targets': ['ghost'], 'clearWhen': 'targetFirst'                            | has no collider
            'targets': ['thief'], 'range': 'trigger'                                    | must touch a trigger volume
            'targets': ['thief'], 'triggerVolumes': ['ghost']                           | must touch a trigger volume
            """)
    void aRuleThatCanNeverSeeIsOneProblem(String settings, String words) {
        Level level = level(settings);
        assertThat(new VisionScanner().seen(Scenes.firstSensor(level))).isEmpty();
        assertThat(problems(level)).singleElement().satisfies(problem -> {
            assertThat(problem.code()).isEqualTo(Problem.Code.NEVER_SEES);
            assertThat(problem.message()).contains(words);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'targets': ['ghost']
            'targets': ['spy'], 'blockMask': []
            'targets': ['spy'], 'blockMask': ['Default'], 'ray': 'none'
            'targets': ['spy'], 'blockMask': ['Default'], 'nearRadius': 9
            'targets': ['thief'], 'triggers': true
            'targets': ['thief'], 'clearWhen': 'beforeBlockers', 'blockMask': ['Wall']
            'targets': ['thief'], 'clearWhen': 'nothingHit', 'blockMask': ['Wall']
            'targets': ['thief'], 'clearWhen': 'nothingHit', 'rayExtra': -2
            'targets': ['thief'], 'clearWhen': 'nothingHit', 'aimOffset': [0, 2.5, 0]
            'targets': ['thief'], 'range': 'trigger', 'triggerVolumes': ['room']
            """)
    void aRuleThatSeesAsItIsMeantToIsNoProblem(String settings) {
        Level level = level(settings);
        assertThat(new VisionScanner().seen(Scenes.firstSensor(level))).hasSize(1);
        assertThat(problems(level)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'eyeEntity': 'gone'
            'angleFrom': 'pivot', 'pivotEntity': 'gone'
            'triggerVolumes': ['room', 'gone']
            'aim': 'transform', 'aimEntities': ['gone']
            'excludedColliders': ['gone']
            """)
    void aReferenceToNoEntityIsAProblem(String settings) {
        assertThat(problems(level("'targets': ['thief'], " + settings)))
                .extracting(Problem::code)
                .containsExactly(Problem.Code.UNKNOWN_TARGET);
    }
}
