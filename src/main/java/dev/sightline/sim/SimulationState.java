package dev.sightline.sim;

import dev.sightline.text.Digest;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/**
 * Everything that one tick hands to the next, as one immutable value.
 *
 * @param agents in the order of {@link Simulation#agents()}
 * @param stimuli for each of {@link Simulation#sensors()}, what its last scan saw, in file order
 * @param brainStates in the order of {@link Simulation#brainEntities()}
 * @param comparisons for each sensor, how its verdicts stand against a linked game's. It is empty without such a game.
 */
public record SimulationState(
        int tick,
        List<AgentState> agents,
        List<List<SightStimulus>> stimuli,
        List<BrainState> brainStates,
        SoundState sounds,
        List<List<VerdictComparison>> comparisons) {

    SimulationState withSenses(List<List<SightStimulus>> seen, List<BrainState> brains) {
        return new SimulationState(tick, agents, seen, brains, sounds, comparisons);
    }

    public List<Integer> seenBy(int sensorIndex) {
        return stimuli.get(sensorIndex).stream().map(SightStimulus::target).toList();
    }

    /** A digest that is equal for states that are equal bit for bit, on any JDK. */
    public String hash() {
        StringBuilder text = new StringBuilder();
        appendCanonical(this, text);
        return Digest.of(text.toString().getBytes(StandardCharsets.UTF_8));
    }

    /**
     * Walks record components by reflection, so that nothing added to the state can be left out of its hash. The hash
     * depends on the order of components and the names of enum constants, but not on the names of components. It leaves
     * out {@link GainFactors}, which are evidence that no later tick reads, and the comparisons, which change
     * no verdict.
     */
    private static void appendCanonical(Object value, StringBuilder text) {
        text.append('(');
        if (value instanceof Record record) {
            for (RecordComponent component : record.getClass().getRecordComponents()) {
                try {
                    if (component.getType() != GainFactors.class
                            && !component.getName().equals("comparisons")) {
                        appendCanonical(component.getAccessor().invoke(record), text);
                    }
                } catch (ReflectiveOperationException allArePublic) {
                    throw new IllegalStateException(allArePublic);
                }
            }
        } else if (value instanceof List<?> list) {
            list.forEach(item -> appendCanonical(item, text));
        } else if (value instanceof Optional<?> optional) {
            optional.ifPresent(item -> appendCanonical(item, text));
        } else {
            text.append(
                    value instanceof Double number ? Long.toString(Double.doubleToLongBits(number)) : value.toString());
        }
        text.append(')');
    }
}
