package dev.sightline.sim;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Something that happened on a tick. Entities are named by id, so that events outlive edits. */
public sealed interface Event {
    int tick();

    /** The word for it in JSON. */
    String type();

    /** Its other keys in JSON, in order. */
    Map<String, Object> details();

    /** One line for a person, given a way to turn ids into names. */
    String describe(UnaryOperator<String> nameOf);

    private static Map<String, Object> ordered(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put(keysAndValues[i].toString(), keysAndValues[i + 1]);
        }
        return map;
    }

    /** A look changed a sensor's answer about a target. */
    record Sight(int tick, boolean seen, String observer, String sensor, String target) implements Event {
        @Override
        public String type() {
            return seen ? "sighted" : "lost";
        }

        @Override
        public Map<String, Object> details() {
            return ordered("observer", observer, "sensor", sensor, "target", target);
        }

        @Override
        public String describe(UnaryOperator<String> nameOf) {
            return nameOf.apply(observer) + " (" + sensor + ") " + type() + " " + nameOf.apply(target);
        }
    }

    /** An agent reached a waypoint, counted from 0. */
    record Arrived(int tick, String agent, int waypoint) implements Event {
        @Override
        public String type() {
            return "arrived";
        }

        @Override
        public Map<String, Object> details() {
            return ordered("agent", agent, "waypoint", waypoint);
        }

        @Override
        public String describe(UnaryOperator<String> nameOf) {
            return nameOf.apply(agent) + " arrived at waypoint " + (waypoint + 1);
        }
    }
}
