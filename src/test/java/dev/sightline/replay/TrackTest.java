package dev.sightline.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.StealthScene;
import dev.sightline.replay.StateSpan.State;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.task.Progress;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrackTest {
    private static Run played() {
        Run run = new Run(new Simulation(StealthScene.withChecks("")));
        run.playTo(400, Progress.NONE);
        return run;
    }

    @Test
    void aPlayerADoorAndAListenerGetRowsUnderThoseOfTheGuards() {
        List<Track> tracks = Track.allOf(played());
        assertThat(tracks).extracting(Track::id).containsExactly("camera", "near", "far", "player", "gate", "dog");
        assertThat(tracks.get(1).moments()).extracting(SimulationEvent::type).containsExactly("alerted");
        assertThat(tracks.get(3).states()).extracting(StateSpan::state).containsExactly(State.CONCEALED, State.LIT);
        assertThat(tracks.get(3).states().get(0))
                .isEqualTo(new StateSpan(State.CONCEALED, 0, 26, Optional.of("smoke")));
        assertThat(tracks.get(4).states()).containsExactly(new StateSpan(State.OPEN, 198, 303, Optional.of("player")));
        assertThat(tracks.get(5).moments()).extracting(SimulationEvent::tick).containsExactly(20);
    }

    @ParameterizedTest
    @CsvSource({
        "NOISE_HEARD, bell, heard",
        "ALERTED_BY_ALARM, camera, alerted",
        "INTO_THE_LIGHT, player, lit",
        "OUT_OF_THE_LIGHT, player, unlit",
        "INTO_HIDING, smoke, hid",
        "OUT_OF_HIDING, player, emerged",
        "DOOR_OPENS, player, opened",
        "DOOR_CLOSES, gate, closed"
    })
    void aBreakpointMatchesItsOwnEventForAnyoneThatItNames(Breakpoint.Kind kind, String entity, String type) {
        Run run = played();
        assertThat(kind.canOccurIn(run.simulation().level())).isTrue();
        assertThat(run.events())
                .filteredOn(new Breakpoint(kind, Set.of(entity))::matches)
                .extracting(SimulationEvent::type)
                .containsExactly(type);
        assertThat(run.events()).noneMatch(new Breakpoint(kind, Set.of("far"))::matches);
    }
}
