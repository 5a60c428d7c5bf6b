package dev.sightline.edit;

import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import java.util.List;

/** The lists of an entity that grow with the length of a recording. The window shows none of their items. */
public final class LongLists {
    private LongLists() {}

    /** The entity with those lists emptied, so that it can be walked and compared quickly. */
    public static Entity emptied(Entity entity) {
        Entity trimmed = entity.without(Entity.SENSOR_LOGS);
        return entity.getIfSet(Entity.AGENT)
                .map(agent -> trimmed.with(Entity.AGENT, emptied(emptied(agent, Agent.RECORDING), Agent.LOG)))
                .orElse(trimmed);
    }

    private static <E> Agent emptied(Agent agent, Field<Agent, List<E>> field) {
        return agent.has(field) ? agent.with(field, List.of()) : agent;
    }
}
