package dev.sightline.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.RandomStealth;
import dev.sightline.TestRandom;
import dev.sightline.hearing.HearingVerdict;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SoundFrameTest {
    @Property(seed = "1", tries = 8)
    void whatIsShownAsHeardOnATickIsWhatTheListenersHeard(@ForAll long seed) {
        Simulation simulation = new Simulation(RandomStealth.level(new TestRandom(seed)));
        SimulationState state = simulation.start(event -> {});
        while (state.tick() < 300) {
            state = simulation.step(state, event -> {});
            List<List<Object>> heard = new ArrayList<>();
            for (int i = 0; i < simulation.listeners().size(); i++) {
                int listener = simulation.listeners().get(i).entity();
                state.sounds()
                        .heardBy(i)
                        .forEach(stimulus -> heard.add(List.of(listener, stimulus.target(), stimulus.kind())));
            }
            Optional<Integer> now = Optional.of(state.tick());
            assertThat(SoundFrame.of(simulation, state, Set.of()).noises().stream()
                            .filter(scan -> scan.tick().equals(now))
                            .flatMap(scan -> scan.verdicts().stream())
                            .filter(HearingVerdict::heard)
                            .map(verdict -> List.<Object>of(
                                    verdict.listener(),
                                    verdict.noise().source(),
                                    verdict.noise().kind())))
                    .containsExactlyInAnyOrderElementsOf(heard);
        }
    }
}
