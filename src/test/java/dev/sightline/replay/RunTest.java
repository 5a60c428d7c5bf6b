package dev.sightline.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.Dice;
import dev.sightline.Scenes;
import dev.sightline.io.FileRefusal;
import dev.sightline.sim.Event;
import dev.sightline.sim.Simulation;
import dev.sightline.ui.model.Sample;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RunTest {
    @Property(seed = "1", tries = 6)
    void seekingAnywhereGivesTheStateAndEventsThatPlayingDoes(@ForAll long seed) throws FileRefusal {
        Dice dice = new Dice(seed);
        Level level = Sample.COURTYARD.open().level();
        Run run = new Run(new Simulation(level), 40);
        int furthest = 0;
        for (int seek = 0; seek < 5; seek++) {
            int tick = dice.below(900);
            furthest = Math.max(furthest, tick);
            assertThat(run.stateAt(tick, () -> false)).isEqualTo(new Simulation(level).playTo(tick, event -> {}));
        }
        List<Event> played = new ArrayList<>();
        new Simulation(level).playTo(furthest, played::add);
        assertThat(run.events()).isEqualTo(played);
    }

    @Test
    void aLongRunKeepsABoundedNumberOfCheckpoints() {
        Run run = new Run(new Simulation(Scenes.open(Scenes.caseFile("patrol"))), 20);
        assertThat(run.stateAt(50_000, () -> false).tick()).isEqualTo(50_000);
        assertThat(run.checkpointCount()).isBetween(5, 10);
    }

    @Test
    void aCancelledSeekCanBeTakenUpAgain() {
        Level level = Scenes.open(Scenes.caseFile("crossing"));
        Run run = new Run(new Simulation(level));
        AtomicInteger allowed = new AtomicInteger(100);
        assertThatThrownBy(() -> run.stateAt(400, () -> allowed.decrementAndGet() < 0))
                .isInstanceOf(CancellationException.class);
        assertThat(run.stateAt(400, () -> false)).isEqualTo(new Simulation(level).playTo(400, event -> {}));
    }
}
