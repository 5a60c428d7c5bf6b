package dev.sightline.ui.timeline;

import dev.sightline.overlay.ColourRole;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.sim.SimulationEvent;

/** Gives states and events the colours that they have in the viewport. */
final class EventColours {
    private EventColours() {}

    static ColourRole of(BehaviourNode.AlertLevel level) {
        return switch (level) {
            case CALM -> ColourRole.CALM;
            case SUSPICIOUS -> ColourRole.SUSPICIOUS;
            case ALERT -> ColourRole.SEES;
        };
    }

    static ColourRole of(SimulationEvent event) {
        if (event instanceof SimulationEvent.AwarenessChanged change) {
            return of(change.level());
        }
        if (event instanceof SimulationEvent.SightChanged sight && sight.seen()) {
            return ColourRole.SEES;
        }
        return event instanceof SimulationEvent.PathFailed || event instanceof SimulationEvent.LogMismatch
                ? ColourRole.BLOCKED
                : ColourRole.NEUTRAL;
    }
}
