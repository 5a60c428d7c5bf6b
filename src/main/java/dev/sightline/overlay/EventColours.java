package dev.sightline.overlay;

import dev.sightline.replay.StateSpan;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.StealthEvent;

/** Gives states and events the colours that they have in the viewport. */
public final class EventColours {
    private EventColours() {}

    public static ColourRole of(BehaviourNode.AlertLevel level) {
        return switch (level) {
            case CALM -> ColourRole.CALM;
            case SUSPICIOUS -> ColourRole.SUSPICIOUS;
            case ALERT -> ColourRole.SEES;
        };
    }

    public static ColourRole of(StateSpan.State state) {
        return switch (state) {
            case LIT -> GizmoColour.LAMP.role();
            case CONCEALED -> GizmoColour.HIDING_PLACE.role();
            case OPEN -> GizmoColour.DOOR.role();
        };
    }

    /** An event that ends something, such as a sighting or a door's being open, is neutral. */
    public static ColourRole of(SimulationEvent event) {
        if (event instanceof StealthEvent) {
            return switch (event.type()) {
                case "heard" -> GizmoColour.NOISE_HEARD.role();
                case "threw" -> GizmoColour.STONE.role();
                case "alerted" -> GizmoColour.ALARM.role();
                case "lit" -> of(StateSpan.State.LIT);
                case "hid" -> of(StateSpan.State.CONCEALED);
                case "opened" -> of(StateSpan.State.OPEN);
                default -> ColourRole.NEUTRAL;
            };
        }
        if (event instanceof SimulationEvent.AwarenessChanged change) {
            return of(change.level());
        }
        if (event instanceof SimulationEvent.SightChanged sight && sight.seen()) {
            return ColourRole.SEES;
        }
        if (event instanceof SimulationEvent.LogMismatch) {
            return ColourRole.CUT_OFF;
        }
        return event instanceof SimulationEvent.PathFailed ? ColourRole.BLOCKED : ColourRole.NEUTRAL;
    }
}
