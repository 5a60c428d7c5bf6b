package dev.sightline.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Routes that an agent can go round more than once in a tick. */
class ShortRouteTest {
    private static Simulation walker(String mode, double length, double speed) {
        return new Simulation(Scenes.entities(
                "{'id': 'a', 'agent': {'speed': %s, 'route': {'mode': '%s', 'straight': true, 'waypoints': [{'position': [%s, 0, 0]}, {'position': [0, 0, 0]}]}}}"
                        .formatted(speed, mode, length)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"loop", "pingPong"})
    void waypointsAMicrometreApartGiveAFewEventsATick(String mode) {
        List<SimulationEvent> events = new ArrayList<>();
        walker(mode, 1e-6, 3).playTo(100, events::add);

        assertThat(events).hasSizeBetween(100, 500);
    }

    @Test
    void theSkippedLapsLeaveTheAgentWhereItsSpeedTakesIt() {
        // A tick is 2.07 m, which is ten laps of 0.2 m and 0.07 m more.
        Simulation simulation = walker("loop", 0.1, 103.5);
        for (int tick = 1; tick < 20; tick++) {
            double alongLap = 0.07 * tick % 0.2;
            assertThat(simulation
                            .world(simulation.playTo(tick, event -> {}))
                            .pose(0)
                            .position()
                            .x())
                    .isCloseTo(Math.min(alongLap, 0.2 - alongLap), within(1e-6));
        }
    }
}
