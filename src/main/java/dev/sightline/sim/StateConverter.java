package dev.sightline.sim;

import dev.sightline.vision.ResolvedSensor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Converts the states of a recording's earlier simulation for a later one, to which agents and sensors have been added.
 * Logs move every agent of a recording, so an agent's state never changes.
 */
public final class StateConverter {
    private final List<AgentState> agentStates;

    /** For each of the later simulation's sensors, its index in the earlier one, or -1. */
    private final List<Integer> oldIndices;

    private StateConverter(Simulation earlier, Simulation later) {
        agentStates = later.initialAgentStates();
        Map<List<Object>, Integer> indices = new HashMap<>();
        earlier.sensors().forEach(sensor -> indices.put(keyOf(sensor), indices.size()));
        oldIndices = later.sensors().stream()
                .map(sensor -> indices.getOrDefault(keyOf(sensor), -1))
                .toList();
    }

    /** It is empty if nothing was added, and the states can be used as they are. */
    public static Optional<StateConverter> between(Simulation earlier, Simulation later) {
        return later.agents().equals(earlier.agents())
                        && later.sensors().size() == earlier.sensors().size()
                ? Optional.empty()
                : Optional.of(new StateConverter(earlier, later));
    }

    private static List<Object> keyOf(ResolvedSensor sensor) {
        return List.of(sensor.observer(), sensor.sensor().id());
    }

    public SimulationState convert(SimulationState state) {
        return new SimulationState(
                state.tick(),
                agentStates,
                reordered(state.stimuli()),
                state.brainStates(),
                state.sounds(),
                reordered(state.comparisons()));
    }

    private <E> List<List<E>> reordered(List<List<E>> bySensor) {
        return oldIndices.stream()
                .map(old -> old < 0 || bySensor.isEmpty() ? List.<E>of() : bySensor.get(old))
                .toList();
    }
}
