package dev.sightline.analysis.encounter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.Scenes;
import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Check;
import dev.sightline.task.Progress;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class EncounterSetupTest {
    private static final String SNEAK =
            "{'id': 'way', 'type': 'unseenRoute', 'agent': 'thief', 'goal': [1.5, 0, 0.5], 'to': 70, 'crouch': true, 'avoid': 'suspicion'}";

    private static NavigableLevel level(String checks) {
        return NavigableLevel.of(Scenes.level("'checks': [" + checks + "], " + """
            'tickRate': 10, 'grid': {'size': [6, 3], 'obstacleMask': ['Wall']}, 'entities': [
            {'id': 'vase', 'layer': 'Player', 'position': [3, 0, 1], 'collider': {'type': 'sphere', 'radius': 0.1}},
            {'id': 'guard', 'sensors': [{'id': 'eyes', 'sweep': 30, 'sweepPeriod': 14, 'targetMask': ['Player']}]},
            {'id': 'player', 'position': [4.5, 0, 1.5], 'agent': {}},
            {'id': 'body', 'parent': 'player', 'layer': 'Player', 'collider': {'type': 'sphere', 'radius': 0.1}},
            {'id': 'thief', 'position': [5.5, 0, 0.5], 'agent': {}}]"""));
    }

    private static EncounterSetup choose(EncounterRequest request, NavigableLevel... versions) {
        return EncounterSetup.choose(request, Arrays.asList(versions), Progress.NONE);
    }

    @Test
    void withoutARouteCheckTheSensorsGiveTheTargetAndThePatrolsTheTicks() {
        EncounterSetup setup = choose(EncounterRequest.FROM_SCENE, level(""));
        assertThat(setup.target().value()).contains("player");
        assertThat(setup.ticks()).isEqualTo(140);
        assertThat(setup.goal().reason()).contains("no route check for player");
    }

    @Test
    void aSneakCheckOfEitherVersionGivesEverything() {
        EncounterSetup setup = choose(EncounterRequest.FROM_SCENE, level(""), level(SNEAK));
        assertThat(setup.target().value()).contains("thief");
        assertThat(setup.goal().value()).contains(new Goal.AtPoint(new Vec3(1.5, 0, 0.5), true));
        assertThat(setup.ticks()).isEqualTo(70);
        assertThat(setup.crouch()).isTrue();
        assertThat(setup.avoid()).isEqualTo(Check.Avoid.SUSPICION);
        assertThat(setup.sources()).allMatch(sentence -> sentence.endsWith("from the check \"way\"."));
    }

    @Test
    void aChecksGoalIsNotGivenToAnotherTargetNorItsTimeLimitToAnotherGoal() {
        Optional<Goal> vase = Optional.of(new Goal.AtEntity("vase"));
        assertThat(choose(
                                new EncounterRequest(
                                        Optional.of("player"), Optional.empty(), Optional.empty(), Optional.empty()),
                                level(SNEAK))
                        .goal()
                        .value())
                .isEmpty();
        assertThat(choose(
                                new EncounterRequest(Optional.empty(), vase, Optional.empty(), Optional.empty()),
                                level(SNEAK))
                        .ticks())
                .isEqualTo(100);
    }

    @Test
    void tooManyTicksAreRefusedBeforeAnyIsPlayed() {
        EncounterRequest endless =
                new EncounterRequest(Optional.empty(), Optional.empty(), Optional.of(1_000_000_000), Optional.empty());
        assertThatThrownBy(() -> choose(endless, level("")))
                .isInstanceOf(AnalysisException.class)
                .hasMessageContaining("Reduce the ticks.");
    }

    @Test
    void anEmptySceneSaysWhyItHasNoResults() {
        NavigableLevel empty = NavigableLevel.of(Scenes.entities());
        Encounter encounter = Encounter.analyse(
                empty.level(), empty.navigation(), choose(EncounterRequest.FROM_SCENE, empty), Progress.NONE);
        assertThat(encounter.coverage().reason()).startsWith("There is no target");
        assertThat(encounter.safestRoute().reason()).startsWith("There is no target");
        assertThat(encounter.detections().require()).isEmpty();
    }
}
