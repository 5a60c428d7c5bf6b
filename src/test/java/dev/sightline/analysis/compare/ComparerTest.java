package dev.sightline.analysis.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.analysis.encounter.EncounterRequest;
import dev.sightline.analysis.encounter.NavigableLevel;
import dev.sightline.task.Progress;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ComparerTest {
    private final Comparer comparer = new Comparer(level(1, ""), level -> level::nameOf);

    /** The player walks up a corridor at 1 m/s, toward a guard who only listens. */
    private static NavigableLevel level(double sensitivity, String more) {
        return NavigableLevel.of(Scenes.level("""
            'tickRate': 10, 'grid': {'size': [10, 2], 'obstacleMask': ['Wall']}, 'entities': [
            {'id': 'guard', 'position': [0, 0, 0.5], 'hearing': {'sensitivity': @}},
            {'id': 'player', 'position': [9.55, 0, 0.5],
                'agent': {'speed': 1, 'footsteps': 3, 'route': {'mode': 'once', 'waypoints': [{'position': [1.5, 0, 0.5]}]}}}
            """.replace("@", String.valueOf(sensitivity)) + more + "]"));
    }

    private Comparison compare(NavigableLevel current, EncounterRequest request) {
        return comparer.compare(current, request, Progress.NONE);
    }

    @Test
    void aListenerGivesTheTargetAndAKeenerOneHearsItEarlier() {
        Comparison comparison = compare(level(2, ""), EncounterRequest.FROM_SCENE);
        assertThat(comparison.after().setup().target().value()).contains("player");
        assertThat(comparison.detections().require()).singleElement().satisfies(change -> {
            assertThat(change.label()).isEqualTo("guard hears player");
            assertThat(change.what()).endsWith("3 s earlier");
        });
    }

    @Test
    void theBaselineIsAnalysedAgainOnlyWhenTheChoicesChange() {
        Comparison first = compare(level(2, ""), EncounterRequest.FROM_SCENE);
        assertThat(compare(level(3, ""), EncounterRequest.FROM_SCENE).before()).isSameAs(first.before());
        EncounterRequest shorter =
                new EncounterRequest(Optional.empty(), Optional.empty(), Optional.of(20), Optional.empty());
        assertThat(compare(level(3, ""), shorter).before().setup().ticks()).isEqualTo(20);
    }

    @Test
    void aMeasureThatIsLeftOutStillHasItsSentence() {
        Comparison quick = comparer.compare(level(2, ""), EncounterRequest.FROM_SCENE, false, Progress.NONE);
        assertThat(quick.coverage().require().sentences()).hasSize(3).contains("The time to alert is not compared.");
        assertThat(compare(level(2, ""), EncounterRequest.FROM_SCENE).whyNoAlert())
                .isEmpty();
    }

    @Test
    void aCellThatACrateCoversIsCountedThoughNobodySawIt() {
        String crate =
                ", {'id': 'crate', 'layer': 'Wall', 'position': [4.5, 0.5, 1.5], 'collider': {'type': 'box', 'size': [0.8, 1, 0.8]}}";
        assertThat(compare(level(1, crate), EncounterRequest.FROM_SCENE)
                        .coverage()
                        .require()
                        .sentence())
                .isEqualTo("No cell is seen more or less. No longer free: 1 cell.");
    }
}
