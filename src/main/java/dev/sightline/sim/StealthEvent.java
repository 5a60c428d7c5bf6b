package dev.sightline.sim;

import dev.sightline.hearing.Noise;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The events of noise, alarms, light, hiding places and doors. A scene that has none of those gives none of these. */
public sealed interface StealthEvent extends SimulationEvent {
    /** A listener heard a source that it did not hear on the tick before. */
    record Heard(int tick, String observer, String source, Noise.Kind noise) implements StealthEvent {
        @Override
        public String type() {
            return "heard";
        }

        @Override
        public Map<String, Object> details() {
            return SimulationEvent.orderedMap("observer", observer, "source", source, "noise", noise);
        }

        @Override
        public String describe(UnaryOperator<String> nameOf) {
            return nameOf.apply(observer) + " heard "
                    + switch (noise) {
                        case FOOTSTEPS -> "the footsteps of ";
                        case STONE -> "the stone of ";
                        case SCHEDULED -> "";
                    }
                    + nameOf.apply(source);
        }
    }

    /** An agent threw a stone. */
    record Threw(int tick, String agent) implements StealthEvent {
        @Override
        public String type() {
            return "threw";
        }

        @Override
        public Map<String, Object> details() {
            return SimulationEvent.orderedMap("agent", agent);
        }

        @Override
        public String describe(UnaryOperator<String> nameOf) {
            return nameOf.apply(agent) + " threw a stone";
        }
    }

    /** An alarm raised the level of an awareness meter. */
    record Alerted(int tick, String observer, String by, String target) implements StealthEvent {
        @Override
        public String type() {
            return "alerted";
        }

        @Override
        public Map<String, Object> details() {
            return SimulationEvent.orderedMap("observer", observer, "by", by, "target", target);
        }

        @Override
        public String describe(UnaryOperator<String> nameOf) {
            return nameOf.apply(by) + " alerted " + nameOf.apply(observer) + " to " + nameOf.apply(target);
        }
    }

    /** A target came into the light of lamps, or left it. {@code light} is the light on it afterwards. */
    record LightChanged(int tick, boolean lit, String target, double light) implements StealthEvent {
        @Override
        public String type() {
            return lit ? "lit" : "unlit";
        }

        @Override
        public Map<String, Object> details() {
            return SimulationEvent.orderedMap("target", target, "light", light);
        }

        @Override
        public String describe(UnaryOperator<String> nameOf) {
            return nameOf.apply(target) + (lit ? " came into lamplight" : " left the lamplight");
        }
    }

    /** A hiding place began or ceased to conceal a target. */
    record ConcealmentChanged(int tick, boolean concealed, String target, String place) implements StealthEvent {
        @Override
        public String type() {
            return concealed ? "hid" : "emerged";
        }

        @Override
        public Map<String, Object> details() {
            return SimulationEvent.orderedMap("target", target, "place", place);
        }

        @Override
        public String describe(UnaryOperator<String> nameOf) {
            return nameOf.apply(target) + (concealed ? " hid in " : " came out of ") + nameOf.apply(place);
        }
    }

    /** A door opened for an agent, or closed. */
    record DoorChanged(int tick, String door, Optional<String> by) implements StealthEvent {
        @Override
        public String type() {
            return by.isPresent() ? "opened" : "closed";
        }

        @Override
        public Map<String, Object> details() {
            return SimulationEvent.orderedMap("door", door, "by", by);
        }

        @Override
        public String describe(UnaryOperator<String> nameOf) {
            return nameOf.apply(door)
                    + by.map(agent -> " opened for " + nameOf.apply(agent)).orElse(" closed");
        }
    }
}
