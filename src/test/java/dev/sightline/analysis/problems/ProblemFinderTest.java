package dev.sightline.analysis.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.task.Progress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ProblemFinderTest {
    private static final String PLAYER =
            "{'id': 'player', 'layer': 'Player', 'position': [0, 0, 8], 'collider': {'type': 'capsule'}}";

    private static String guard(String settings) {
        return "{'id': 'guard', 'sensors': [{'id': 'eyes', " + settings + "}]}";
    }

    private static String wall(String more) {
        return "{'id': 'shed', 'layer': 'Wall', 'position': [0, 0, 4], 'collider': {'type': 'box', 'size': [4, 4, 1]"
                + more + "}}";
    }

    private static List<Problem> problems(String... entities) {
        return ProblemFinder.find(Scenes.entities(entities), Optional.empty(), Map.of(), Progress.NONE);
    }

    @Test
    void aNoiseIsAProblemUnlessSomeoneElseHasHearing() {
        String bell = "{'id': 'bell', 'noises': [{'tick': 1, 'radius': 5}]}";
        String walker = "{'id': 'walker', 'agent': {'footsteps': 2}}";
        assertThat(problems(bell, walker))
                .extracting(Problem::message)
                .containsExactly(
                        "bell makes a noise, but nobody has hearing. Add Hearing to a guard.",
                        "walker has footsteps, but nobody has hearing. Add Hearing to a guard.");
        assertThat(problems(bell.replace("'noises'", "'hearing': {}, 'noises'"), walker))
                .extracting(Problem::message)
                .containsExactly("bell makes a noise, but nobody else has hearing. Add Hearing to a guard.");
        assertThat(problems(bell, walker, "{'id': 'dog', 'hearing': {}}")).isEmpty();
    }

    @Test
    void anEmptyTargetMaskIsAProblemUnlessTargetsAreListedOrTheSensorIsOff() {
        assertThat(problems(guard("'fov': 50"), PLAYER))
                .extracting(Problem::code)
                .containsExactly(Problem.Code.EMPTY_TARGET_MASK);
        assertThat(problems(guard("'targets': ['player']"), PLAYER)).isEmpty();
        assertThat(problems(guard("'enabled': false"), PLAYER)).isEmpty();
    }

    @Test
    void aTargetSeenThroughASolidWallOffTheMaskIsAProblemByEveryMethod() {
        for (String method : List.of("'precise'", "'points'", "'fourCorners'", "'closestPoint', 'shape': 'sector'")) {
            String sees = "'targetMask': ['Player'], 'method': " + method;
            assertThat(problems(guard(sees + ", 'blockMask': ['Default']"), PLAYER, wall("")))
                    .as(method)
                    .extracting(Problem::message)
                    .containsExactly(
                            "Sensor \"eyes\" of guard sees player through shed, whose layer \"Wall\" is not under Blocked by.");
            assertThat(problems(guard(sees + ", 'blockMask': ['Default']"), PLAYER, wall(", 'trigger': true")))
                    .isEmpty();
            assertThat(problems(guard(sees), PLAYER, wall(""))).isEmpty();
        }
    }

    @Test
    void aBufferThatDropsATargetIsAProblem() {
        String second = PLAYER.replace("'player'", "'second'").replace("[0, 0, 8]", "[2, 0, 8]");
        assertThat(problems(guard("'targetMask': ['Player'], 'maxCandidates': 1"), PLAYER, second))
                .extracting(Problem::code)
                .containsExactly(Problem.Code.BUFFER_OVERFLOW);
        assertThat(problems(guard("'targetMask': ['Player'], 'maxCandidates': 2"), PLAYER, second))
                .isEmpty();
    }
}
