package dev.sightline.replay;

import dev.sightline.scene.BehaviourNode;
import dev.sightline.sim.SimulationEvent;
import java.util.Set;

/** A kind of event to pause on. It applies to the listed entities, or to all if none is listed. */
public record Breakpoint(Kind kind, Set<String> entities) {
    public enum Kind {
        SIGHTING,
        LOSS,
        SUSPICIOUS,
        ALERT,
        BEHAVIOUR_CHANGE,
        FAILED_PATH,
        GAME_DISAGREES
    }

    public boolean matches(SimulationEvent event) {
        boolean isKind = switch (kind) {
            case SIGHTING, LOSS ->
                event instanceof SimulationEvent.SightChanged sight && sight.seen() == (kind == Kind.SIGHTING);
            case SUSPICIOUS ->
                event instanceof SimulationEvent.AwarenessChanged aware
                        && aware.from() == BehaviourNode.AlertLevel.CALM;
            case ALERT ->
                event instanceof SimulationEvent.AwarenessChanged aware
                        && aware.level() == BehaviourNode.AlertLevel.ALERT;
            case BEHAVIOUR_CHANGE -> event instanceof SimulationEvent.ActivityChanged;
            case FAILED_PATH -> event instanceof SimulationEvent.PathFailed;
            case GAME_DISAGREES -> event instanceof SimulationEvent.LogMismatch;
        };
        return isKind && (entities.isEmpty() || event.entities().stream().anyMatch(entities::contains));
    }
}
