package dev.sightline.sim;

import dev.sightline.nav.PathResult;
import dev.sightline.scene.BehaviourNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Something that happened on a tick. Entities are named by id, so that events outlive edits. */
public sealed interface SimulationEvent
        permits StealthEvent,
                SimulationEvent.SightChanged,
                SimulationEvent.Arrived,
                SimulationEvent.PathFailed,
                SimulationEvent.Replanned,
                SimulationEvent.AwarenessChanged,
                SimulationEvent.ActivityChanged,
                SimulationEvent.LogMismatch,
                SimulationEvent.MismatchEnded {
    int tick();

    /** The name of this type of event in JSON. */
    String type();

    /** Its other keys in JSON, in order. */
    Map<String, Object> details();

    /** The ids of the entities that it is about, the one who acts first. */
    default List<String> entities() {
        return Stream.of("observer", "agent", "entity", "door", "target", "source", "by", "place")
                .map(details()::get)
                .filter(Objects::nonNull)
                .flatMap(value -> value instanceof Optional<?> optional ? optional.stream() : Stream.of(value))
                .map(Object::toString)
                .toList();
    }

    /** One line for a person, given a way to turn ids into names. */
    String describe(UnaryOperator<String> nameOf);

    /** The details of an event, from keys and values in turn. */
    static Map<String, Object> orderedMap(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put(keysAndValues[i].toString(), keysAndValues[i + 1]);
        }
        return map;
    }

    /** A scan changed whether a sensor sees a target. */
    record SightChanged(int tick, boolean seen, String observer, String sensor, String target)
            implements SimulationEvent {
        @Override
        public String type() {
            return seen ? "sighted" : "lost";
        }

        @Override
        public Map<String, Object> details() {
            return orderedMap("observer", observer, "sensor", sensor, "target", target);
        }

        @Override
        public String describe(UnaryOperator<String> nameOf) {
            return nameOf.apply(observer) + " (" + sensor + ") " + type() + " " + nameOf.apply(target);
        }
    }

    /** An agent reached a waypoint, counted from 0. */
    record Arrived(int tick, String agent, int waypoint) implements SimulationEvent {
        @Override
        public String type() {
            return "arrived";
        }

        @Override
        public Map<String, Object> details() {
            return orderedMap("agent", agent, "waypoint", waypoint);
        }

        @Override
        public String describe(UnaryOperator<String> nameOf) {
            return nameOf.apply(agent) + " arrived at waypoint " + (waypoint + 1);
        }
    }

    /** An agent found no whole path to a waypoint, or with -1 to where its behaviour sent it. */
    record PathFailed(int tick, String agent, int waypoint, PathResult.Failure reason, String explanation)
            implements SimulationEvent {
        @Override
        public String type() {
            return "pathFailed";
        }

        @Override
        public Map<String, Object> details() {
            return orderedMap(
                    "agent",
                    agent,
                    "waypoint",
                    Optional.of(waypoint).filter(index -> index >= 0),
                    "reason",
                    reason,
                    "explanation",
                    explanation);
        }

        @Override
        public String describe(UnaryOperator<String> nameOf) {
            return nameOf.apply(agent) + " cannot reach " + (waypoint < 0 ? "its goal" : "waypoint " + (waypoint + 1))
                    + ". " + explanation;
        }
    }

    /** An agent gave up its path for a new one. */
    record Replanned(int tick, String agent, Cause cause) implements SimulationEvent {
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
            return orderedMap("agent", agent, "cause", cause);
        }

        @Override
        public String describe(UnaryOperator<String> nameOf) {
            return nameOf.apply(agent) + " planned again, because "
                    + (cause == Cause.WAY_CHANGED ? "the way changed" : "its target moved");
        }
    }

    /** An awareness meter crossed a threshold. */
    record AwarenessChanged(
            int tick, String observer, String target, BehaviourNode.AlertLevel from, BehaviourNode.AlertLevel level)
            implements SimulationEvent {
        @Override
        public String type() {
            return "awareness";
        }

        @Override
        public Map<String, Object> details() {
            return orderedMap("observer", observer, "target", target, "from", from, "level", level);
        }

        @Override
        public String describe(UnaryOperator<String> nameOf) {
            return nameOf.apply(observer)
                    + switch (level) {
                        case CALM -> " calmed down about ";
                        case SUSPICIOUS ->
                            from == BehaviourNode.AlertLevel.CALM
                                    ? " grew suspicious of "
                                    : " is now only suspicious of ";
                        case ALERT -> " became alert to ";
                    }
                    + nameOf.apply(target);
        }
    }

    /** A behaviour tree switched to another activity. */
    record ActivityChanged(int tick, String entity, String activity) implements SimulationEvent {
        @Override
        public String type() {
            return "behaviour";
        }

        @Override
        public Map<String, Object> details() {
            return orderedMap("entity", entity, "activity", activity);
        }

        @Override
        public String describe(UnaryOperator<String> nameOf) {
            return nameOf.apply(entity) + " began “" + activity + "”";
        }
    }

    /** A game's logged verdict differs from the simulation's. */
    record LogMismatch(int tick, String observer, Optional<String> sensor, String target, boolean gameSees)
            implements SimulationEvent {
        @Override
        public String type() {
            return "disagreed";
        }

        @Override
        public Map<String, Object> details() {
            return sensor.isEmpty()
                    ? orderedMap("observer", observer, "target", target, "gameSees", gameSees)
                    : orderedMap("observer", observer, "sensor", sensor.get(), "target", target, "gameSees", gameSees);
        }

        @Override
        public String describe(UnaryOperator<String> nameOf) {
            return "In the game " + nameOf.apply(observer) + (gameSees ? " sees " : " does not see ")
                    + nameOf.apply(target) + (gameSees ? ", but here it does not" : ", but here it does");
        }
    }

    /** A disagreement with a linked game is over, because a verdict has changed or one of the two entities has gone. */
    record MismatchEnded(int tick, String observer, String sensor, String target) implements SimulationEvent {
        @Override
        public String type() {
            return "agreed";
        }

        @Override
        public Map<String, Object> details() {
            return orderedMap("observer", observer, "sensor", sensor, "target", target);
        }

        @Override
        public String describe(UnaryOperator<String> nameOf) {
            return "The game no longer differs on whether " + nameOf.apply(observer) + " sees " + nameOf.apply(target);
        }
    }
}
