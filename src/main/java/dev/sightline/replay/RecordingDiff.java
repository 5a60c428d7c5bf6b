package dev.sightline.replay;

import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.RecordedInput;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Finds how much of a run is still valid after an edit to recorded input. */
final class RecordingDiff {
    private RecordingDiff() {}

    /** The first tick whose input differs, if nothing else does; otherwise 0. */
    static long firstTickChanged(Level before, Level after) {
        if (before.size() != after.size()
                || !before.scene().without(Scene.ENTITIES).equals(after.scene().without(Scene.ENTITIES))) {
            return 0;
        }
        long first = Long.MAX_VALUE;
        for (int i : before.scene().entities().indicesChangedIn(after.scene().entities())) {
            Entity was = before.entity(i);
            Entity now = after.entity(i);
            if (!withoutRecording(was).equals(withoutRecording(now))) {
                return 0;
            }
            first = Math.min(first, firstDifference(inputs(was), inputs(now)));
        }

        return first;
    }

    private static Entity withoutRecording(Entity entity) {
        return entity.getIfSet(Entity.AGENT)
                .map(agent -> entity.with(Entity.AGENT, agent.without(Agent.RECORDING)))
                .orElse(entity);
    }

    private static List<RecordedInput> inputs(Entity entity) {
        return List.copyOf(entity.get(Entity.AGENT).get(Agent.RECORDING));
    }

    private static long firstDifference(List<RecordedInput> a, List<RecordedInput> b) {
        int index = Arrays.mismatch(a.toArray(), b.toArray());
        return Stream.of(a, b)
                .filter(inputs -> index >= 0 && index < inputs.size())
                .mapToLong(inputs -> inputs.get(index).get(RecordedInput.TICK))
                .min()
                .orElse(Long.MAX_VALUE);
    }
}
