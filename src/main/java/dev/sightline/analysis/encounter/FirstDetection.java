package dev.sightline.analysis.encounter;

import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.bulk.WorkLimit;
import dev.sightline.scene.BehaviourNode.AlertLevel;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.sim.StealthEvent;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The first tick on which one entity notices another in one way, when the scene plays as it was authored. */
public record FirstDetection(Key key, int tick) {
    public enum Kind {
        SEES("sees"),
        HEARS("hears"),
        SUSPICIOUS("grows suspicious of"),
        ALERT("becomes alert to");

        private final String verb;

        Kind(String verb) {
            this.verb = verb;
        }
    }

    /** Who notices whom, by id. A sensor or an ear counts as its owner, and a part of an agent as that agent. */
    public record Key(String observer, Kind kind, String target) {
        /** Such as "Gate guard sees Player". */
        public String describe(UnaryOperator<String> nameOf) {
            return nameOf.apply(observer) + " " + kind.verb + " " + nameOf.apply(target);
        }
    }

    /** Plays a level from tick 0 to {@code ticks}, and returns its first detections in the order of their events. */
    static List<FirstDetection> allIn(NavigableLevel version, int ticks, Progress progress) {
        WorkLimit.checkSimulation(version.level(), ticks, 1, "Reduce the ticks.");
        Simulation simulation = new Simulation(version.level(), version.navigation()).ignoreEarlierSettings();
        Collector collector = new Collector(simulation);
        SimulationState state = simulation.start(collector);
        while (state.tick() < ticks) {
            progress.report((double) state.tick() / ticks);
            state = simulation.step(state, collector);
        }
        return List.copyOf(collector.found.values());
    }

    private static final class Collector implements Consumer<SimulationEvent> {
        private final Level level;
        private final Map<List<String>, String> sensorOwners = new HashMap<>();
        private final Map<String, String> listenerOwners = new HashMap<>();
        private final Map<Key, FirstDetection> found = new LinkedHashMap<>();

        Collector(Simulation simulation) {
            level = simulation.level();
            simulation
                    .sensors()
                    .forEach(sensor -> sensorOwners.put(
                            List.of(level.id(sensor.observer()), sensor.sensor().id()), level.id(sensor.owner())));
            simulation
                    .listeners()
                    .forEach(listener -> listenerOwners.put(level.id(listener.entity()), level.id(listener.owner())));
        }

        @Override
        public void accept(SimulationEvent event) {
            if (event instanceof SimulationEvent.SightChanged sight && sight.seen()) {
                String owner = sensorOwners.getOrDefault(List.of(sight.observer(), sight.sensor()), sight.observer());
                add(owner, Kind.SEES, sight.target(), event);
            } else if (event instanceof StealthEvent.Heard heard) {
                add(listenerOwners.getOrDefault(heard.observer(), heard.observer()), Kind.HEARS, heard.source(), event);
            } else if (event instanceof SimulationEvent.AwarenessChanged change && change.level() != AlertLevel.CALM) {
                // A guard who goes from calm to alert at once has passed the lower threshold too.
                add(change.observer(), Kind.SUSPICIOUS, change.target(), event);
                if (change.level() == AlertLevel.ALERT) {
                    add(change.observer(), Kind.ALERT, change.target(), event);
                }
            }
        }

        private void add(String observer, Kind kind, String part, SimulationEvent event) {
            Key key = new Key(observer, kind, level.id(TargetProxy.rootOf(level, level.indexOf(part))));
            found.putIfAbsent(key, new FirstDetection(key, event.tick()));
        }
    }
}
