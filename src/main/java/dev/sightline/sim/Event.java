package dev.sightline.sim;

import dev.sightline.nav.PathResult;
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

    /** An agent found no whole path to a waypoint. It goes as near as it can, and waits there for the way to change. */
    record PathFailed(int tick, String agent, int waypoint, PathResult.Failure reason, String explanation)
            implements Event {
        @Override
        public String type() {
            return "pathFailed";
        }

        @Override
        public Map<String, Object> details() {
            return ordered("agent", agent, "waypoint", waypoint, "reason", reason, "explanation", explanation);
        }

        @Override
        public String describe(UnaryOperator<String> nameOf) {
            return nameOf.apply(agent) + " cannot reach waypoint " + (waypoint + 1) + ". " + explanation;
        }
    }

    /** An agent gave up its path for a new one. */
    record Replanned(int tick, String agent, Cause cause) implements Event {
        public enum Cause {
            WAY_CHANGED,
            TARGET_MOVED
        }

        @Override
        public String type() {
            return "replanned";
        }

        @Override
        public Map<String, Object> details() {
            return ordered("agent", agent, "cause", cause);
        }

        @Override
        public String describe(UnaryOperator<String> nameOf) {
            return nameOf.apply(agent) + " planned again, because "
                    + (cause == Cause.WAY_CHANGED ? "the way changed" : "its target moved");
        }
    }
}
