package dev.sightline.io.log;

import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GameLogEntry;
import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a game's log says about the entities of a level.
 *
 * @param entries each entity's, keyed by its id. The earliest of all is at time 0.
 * @param ignoredColumns the headings of the columns that were not read
 * @param notes sentences about all that was left out or assumed, those columns included
 */
public record GameLog(Map<String, List<GameLogEntry>> entries, List<String> ignoredColumns, List<String> notes) {
    public double seconds() {
        return entries.values().stream()
                .mapToDouble(log -> log.get(log.size() - 1).get(GameLogEntry.TIME))
                .max()
                .orElse(0);
    }

    /** The tick that is nearest to its last entry. */
    public int lastTick(Scene scene) {
        return (int) Math.round(Math.min(Range.TICK.max(), seconds() * scene.get(Scene.TICK_RATE)));
    }

    public String summary(Level level) {
        return "The log moves "
                + Phrases.list(entries.keySet().stream().map(level::nameOf).toList()) + " for "
                + Numbers.brief(seconds()) + " s.";
    }

    /** Returns the scene with all of its logs replaced by this one. */
    public Scene applyTo(Scene scene) {
        return scene.mapEntities(entity -> {
            Optional<Agent> agent = entity.getIfSet(Entity.AGENT).map(component -> component.without(Agent.LOG));
            List<GameLogEntry> log = entries.get(entity.id());
            return (log == null
                            ? agent
                            : Optional.of(agent.orElse(Agent.SCHEMA.blank()).with(Agent.LOG, log)))
                    .map(component -> entity.with(Entity.AGENT, component))
                    .orElse(entity);
        });
    }
}
