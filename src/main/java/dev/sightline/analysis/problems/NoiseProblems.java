package dev.sightline.analysis.problems;

import dev.sightline.analysis.problems.Problem.Code;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.RecordedInput;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the noises that nobody has the hearing to hear. */
final class NoiseProblems {
    private NoiseProblems() {}

    static List<Problem> find(Level level) {
        int[] listeners = level.activeWith(Entity.HEARING).limit(2).toArray();
        return IntStream.concat(level.activeWith(Entity.NOISES), level.actors())
                .distinct()
                .filter(source -> listeners.length == 0 || (listeners.length == 1 && listeners[0] == source))
                .mapToObj(level::entity)
                .flatMap(source -> noiseOf(source)
                        .map(noise -> Problem.about(
                                source,
                                Code.NOBODY_HEARS,
                                source.name() + " " + noise + ", but nobody " + (listeners.length == 0 ? "" : "else ")
                                        + "has hearing. Add Hearing to a guard."))
                        .stream())
                .toList();
    }

    private static Optional<String> noiseOf(Entity entity) {
        if (!entity.get(Entity.NOISES).isEmpty()) {
            return Optional.of("makes a noise");
        }
        Agent agent = entity.getIfSet(Entity.AGENT).orElse(Agent.SCHEMA.blank());
        // A listener's own footsteps are meant for a player's ears, if anyone's.
        if (agent.get(Agent.FOOTSTEPS) > 0 && !entity.has(Entity.HEARING)) {
            return Optional.of("has footsteps");
        }
        return Optional.of("throws a stone")
                .filter(throwing ->
                        agent.get(Agent.RECORDING).stream().anyMatch(input -> input.has(RecordedInput.THROW)));
    }
}
