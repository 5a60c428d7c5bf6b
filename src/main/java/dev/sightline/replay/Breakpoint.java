package dev.sightline.replay;

import dev.sightline.scene.Behaviour;
import dev.sightline.sim.Event;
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

    public boolean matches(Event event) {
        boolean isKind = switch (kind) {
            case SIGHTING, LOSS -> event instanceof Event.SightChanged sight && sight.seen() == (kind == Kind.SIGHTING);
            case SUSPICIOUS ->
                event instanceof Event.AwarenessChanged aware && aware.from() == Behaviour.AlertLevel.CALM;
            case ALERT -> event instanceof Event.AwarenessChanged aware && aware.level() == Behaviour.AlertLevel.ALERT;
            case BEHAVIOUR_CHANGE -> event instanceof Event.ActivityChanged;
            case FAILED_PATH -> event instanceof Event.PathFailed;
            case GAME_DISAGREES -> event instanceof Event.LogMismatch;
        };
        return isKind && (entities.isEmpty() || event.entities().stream().anyMatch(entities::contains));
    }
}
