package dev.sightline.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.LongRun;
import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.edit.BehaviourTemplate;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.BehaviourNode.AlertLevel;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.scene.Waypoint;
import dev.sightline.sim.AwarenessMeter;
import dev.sightline.sim.BrainState;
import dev.sightline.sim.MeterExplanation;
import dev.sightline.sim.MeterForecast;
import dev.sightline.sim.SightStimulus;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.task.Progress;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds what the Sightings and Behaviour panels say of a tick against the events of the run. */
class SightingStatusTest {
    private static final String BODY =
            "'collider': {'type': 'capsule', 'radius': 0.3, 'height': 1.8, 'center': [0, 0.9, 0]}";

    /** A sensor with any method and schedule, and with or without a lose-sight distance. */
    private static Sensor sensor(TestRandom random, String id) {
        Sensor sensor = random.anySensor()
                .with(Sensor.ID, id)
                .with(Sensor.EYE_OFFSET, new Vec3(0, 1.2, 0))
                .with(Sensor.GAIN, random.between(0.3, 4))
                .with(Sensor.FALLOFF, random.between(0.5, 3))
                .with(Sensor.INTERVAL, random.below(3) == 0 ? 0 : random.between(0.1, 0.9));
        sensor = random.below(3) == 0 ? sensor.with(Sensor.PHASE, random.between(0, 1)) : sensor;
        return random.nextBoolean()
                ? sensor.with(Sensor.LOSE_DISTANCE, sensor.get(Sensor.DISTANCE) + random.between(0.5, 3))
                : sensor;
    }

    /** A guard with two sensors of its own and one on a child, three players who walk, and some walls. */
    private static Level encounter(TestRandom random, Route.Mode mode, boolean guardReacts) {
        Entity guard = Entity.of("guard")
                .with(Entity.LAYER, "Enemy")
                .with(Entity.SENSORS, List.of(sensor(random, "focus"), sensor(random, "wide")))
                .with(
                        Entity.AWARENESS,
                        Awareness.SCHEMA
                                .blank()
                                .with(
                                        Awareness.SUSPICIOUS_AT,
                                        random.oneOf(List.of(0.3, 0.125, random.between(0.1, 0.6))))
                                .with(
                                        Awareness.DRAIN,
                                        guardReacts
                                                ? random.between(2, 8)
                                                : random.oneOf(List.of(0.0, 0.2, 0.5, random.between(0.3, 3))))
                                .with(Awareness.MEMORY, random.between(0, 3)));
        List<Entity> entities = new ArrayList<>(List.of(
                guardReacts ? BehaviourTemplate.GUARD.applyTo(guard) : guard,
                Entity.of("head").with(Entity.PARENT, "guard").with(Entity.SENSORS, List.of(sensor(random, "eye")))));
        for (int i = 0; i < 3; i++) {
            Route route = Route.SCHEMA
                    .blank()
                    .with(Route.MODE, mode)
                    .with(Route.WAYPOINTS, List.of(Waypoint.at(spot(random)), Waypoint.at(spot(random))));
            Entity player = random.solid("player " + i, "Player", spot(random))
                    .with(
                            Entity.AGENT,
                            Agent.SCHEMA.blank().with(Agent.SPEED, 9.0).with(Agent.ROUTE, route));
            entities.add(i == 0 ? player.with(Entity.VANISH_AT, 1L + random.below(60)) : player);
            entities.add(random.solid("wall " + i, "Wall", spot(random)));
        }
        Level level = Scenes.of(entities);
        return level.updated(level.scene().with(Scene.TICK_RATE, 20.0), level.meshes());
    }

    private static Vec3 spot(TestRandom random) {
        return new Vec3(random.between(-6, 6), 1, random.between(-2, 11));
    }

    private static Frame frameOf(Run run, int tick) {
        return Frame.of(
                run.simulation(), run.stateAt(tick, Progress.NONE), Set.of(), new VisionScanner(), Progress.NONE);
    }

    private static Run runOf(Level level) {
        return new Run(new Simulation(level).keepGainFactors());
    }

    @Test
    void onEveryTickTheSightingsAndMetersAreThoseOfTheEventsSoFar() {
        Set<Object> met = new HashSet<>();
        for (int seed = 0; seed < LongRun.count(15, 100); seed++) {
            Level level = encounter(new TestRandom(seed), Route.Mode.LOOP, seed % 2 == 0);
            Run run = runOf(level);
            Set<List<String>> sighted = new HashSet<>();
            Map<String, AlertLevel> levels = new HashMap<>();
            Frame frame = frameOf(run, 0);
            for (int tick = 0; tick <= 100; tick++) {
                frame = frame.next(
                        run.simulation(),
                        run.stateAt(tick, Progress.NONE),
                        Set.of(),
                        new VisionScanner(),
                        Progress.NONE);
                for (SimulationEvent event : run.eventsBetween(tick - 1, tick)) {
                    if (event instanceof SimulationEvent.SightChanged sight) {
                        List<String> pair = List.of(sight.sensor(), sight.target());
                        assertThat(sight.seen() ? sighted.add(pair) : sighted.remove(pair))
                                .isTrue();
                    } else if (event instanceof SimulationEvent.AwarenessChanged change) {
                        levels.put(change.target(), change.level());
                    }
                }
                List<SightingStatus> all = SightingStatus.allIn(frame);
                assertThat(all.stream()
                                .filter(SightingStatus::countsAsSeen)
                                .map(status ->
                                        List.of(status.scan().view().sensor().id(), level.id(status.target()))))
                        .as("seed %s, tick %s", seed, tick)
                        .containsExactlyInAnyOrderElementsOf(sighted);
                for (SightingStatus status : all) {
                    String target = level.id(status.target());
                    assertMeterAgrees(
                            status,
                            levels.getOrDefault(target, AlertLevel.CALM),
                            sighted.stream().anyMatch(pair -> pair.get(1).equals(target)));
                    met.add(status.state());
                    met.add(status.verdict().isPresent());
                }
                met.addAll(assertConditionsAgree(frame, levels.values(), !sighted.isEmpty()));
            }
        }
        assertThat(met)
                .contains((Object[]) SightingStatus.State.values())
                .contains(false, BehaviourNode.Type.SEES, BehaviourNode.Type.AWARENESS);
    }

    private static void assertMeterAgrees(SightingStatus status, AlertLevel logged, boolean anySensorSees) {
        if (status.meter().isEmpty()) {
            assertThat(List.of(logged, anySensorSees)).containsExactly(AlertLevel.CALM, false);
            return;
        }
        MeterForecast forecast = status.meter().get();
        String summary = new MeterExplanation(forecast).summary();
        assertThat(summary)
                .matches("[\\d.]+%, " + ValueType.Choice.keyword(logged) + ", "
                        + (anySensorSees ? "(filling|full)" : "(draining|holding|empty)") + ".*");
        double shown = Double.parseDouble(summary.substring(0, summary.indexOf('%'))) / 100;
        assertThat(shown + 1e-12 >= forecast.settings().get(Awareness.SUSPICIOUS_AT))
                .isEqualTo(logged != AlertLevel.CALM);
        assertThat(shown + 1e-12 >= forecast.settings().get(Awareness.ALERT_AT)).isEqualTo(logged == AlertLevel.ALERT);
    }

    /** A condition that shows as met is met according to the events. Returns the types of those that are held. */
    private static List<BehaviourNode.Type> assertConditionsAgree(
            Frame frame, Collection<AlertLevel> levels, boolean seesAny) {
        Entity guard = frame.level().entity(0);
        BrainState brain = frame.brainStateOf(0).orElseThrow();
        List<BehaviourNode> tree = guard.getIfSet(Entity.BEHAVIOUR).stream()
                .flatMap(BehaviourNode::flattened)
                .toList();
        List<BehaviourNode.Type> held = new ArrayList<>();
        for (int i = 0; i < tree.size(); i++) {
            BehaviourNode node = tree.get(i);
            BrainState.Status status = brain.nodes().get(i).status();
            boolean isHeld = brain.isHeld(i, node, guard.get(Entity.AWARENESS));
            if (status != BrainState.Status.IDLE
                    && (node.is(BehaviourNode.Type.SEES) || node.is(BehaviourNode.Type.AWARENESS))) {
                assertThat(status == BrainState.Status.SUCCEEDED && !isHeld)
                        .isEqualTo(
                                node.is(BehaviourNode.Type.SEES)
                                        ? seesAny
                                        : levels.stream()
                                                .anyMatch(
                                                        level -> level.compareTo(node.get(BehaviourNode.LEVEL)) >= 0));
            }
            if (isHeld) {
                held.add(node.get(BehaviourNode.TYPE));
            }
        }
        return held;
    }

    @Test
    void theFactorsMultiplyToWhatTheMeterGainedAndKeepingThemChangesNoHashOrEvent() {
        int checked = 0;
        for (int seed = 0; seed < 8; seed++) {
            Level level = encounter(new TestRandom(seed), Route.Mode.LOOP, true);
            Run run = runOf(level);
            Run plain = new Run(new Simulation(level));
            Map<Integer, Double> before = new HashMap<>();
            for (int tick = 0; tick <= 60; tick++) {
                Frame frame = frameOf(run, tick);
                SimulationState bulk = plain.stateAt(tick, Progress.NONE);
                assertThat(frame.state().hash()).isEqualTo(bulk.hash());
                assertThat(bulk.stimuli().stream().flatMap(List::stream))
                        .allMatch(stimulus -> stimulus.factors() == null);
                for (MeterForecast forecast : frame.meters()) {
                    AwarenessMeter meter = forecast.meter();
                    double rate = forecast.inputs().stream()
                            .flatMap(input -> input.lastScan().of(meter.target()).stream())
                            .map(SightStimulus::factors)
                            .mapToDouble(f -> f.gain() * f.visibleFraction() * f.distanceFactor() * f.angleFactor())
                            .sum();
                    if (tick > 0 && meter.inSight() && meter.value() < 1) {
                        assertThat(meter.value() - before.getOrDefault(meter.target(), 0.0))
                                .isCloseTo(rate / 20, within(1e-12));
                        checked++;
                    }
                }
                before.clear();
                frame.meters()
                        .forEach(forecast -> before.put(
                                forecast.meter().target(), forecast.meter().value()));
            }
            assertThat(run.events()).isEqualTo(plain.events());
        }
        assertThat(checked).isGreaterThan(100);
    }

    @Test
    void onceNothingMovesTheForecastIsWhatTheRunThenDoes() {
        int last = 260;
        Set<Object> met = new HashSet<>();
        for (int seed = 0; seed < LongRun.count(25, 200); seed++) {
            Level walking = encounter(new TestRandom(seed), Route.Mode.ONCE, false);
            // In every third scene nothing moves from tick 0, so the forecast starts before the first scans.
            Level level = seed % 3 > 0
                    ? walking
                    : walking.updated(
                            walking.scene()
                                    .mapEntities(entity ->
                                            entity.without(Entity.AGENT).without(Entity.VANISH_AT)),
                            walking.meshes());
            Run run = runOf(level);
            List<SimulationState> states = IntStream.rangeClosed(0, last)
                    .mapToObj(tick -> run.stateAt(tick, Progress.NONE))
                    .toList();
            int still = IntStream.rangeClosed(0, last)
                    .filter(tick ->
                            states.get(tick).agents().equals(states.get(last).agents())
                                    && tick
                                            >= level.entity(2)
                                                    .getIfSet(Entity.VANISH_AT)
                                                    .orElse(0L))
                    .findFirst()
                    .orElseThrow();
            for (int tick : List.of(still, still + 1, still + 7, still + 20)) {
                Frame frame = frameOf(run, tick);
                List<SimulationEvent> changes = run.eventsBetween(tick, last).stream()
                        .filter(SimulationEvent.AwarenessChanged.class::isInstance)
                        .toList();
                assertThat(frame.meters().stream()
                                .flatMap(forecast -> forecast.crossings().stream()
                                        .filter(crossing -> crossing.tick() <= last)
                                        .map(crossing -> List.<Object>of(
                                                crossing.tick(),
                                                level.id(forecast.meter().target()),
                                                crossing.level()))))
                        .as("seed %s, tick %s", seed, tick)
                        .containsExactlyInAnyOrderElementsOf(changes.stream()
                                .map(SimulationEvent.AwarenessChanged.class::cast)
                                .map(change -> List.<Object>of(change.tick(), change.target(), change.level()))
                                .toList());
                for (MeterForecast forecast : frame.meters()) {
                    forecast.crossings().forEach(crossing -> met.add(crossing.level()));
                    forecast.forgetTick().stream()
                            .filter(forgets -> forgets <= last)
                            .forEach(forgets -> {
                                assertThat(remembers(states.get(forgets - 1), forecast))
                                        .isTrue();
                                assertThat(remembers(states.get(forgets), forecast))
                                        .isFalse();
                                met.add("forgets");
                            });
                }
            }
        }
        assertThat(met).contains((Object[]) AlertLevel.values()).contains("forgets");
    }

    private static boolean remembers(SimulationState state, MeterForecast forecast) {
        return state.brainStates().get(0).meters().stream()
                .anyMatch(meter -> meter.target() == forecast.meter().target()
                        && meter.lastKnown().isPresent());
    }

    @Test
    void aSightingIsWordedFromBeforeTheFirstLookUntilTheMeterHasDrained() {
        // At half the distance and straight ahead, the gain of 1 becomes 0.65, which is 0.013 a tick from tick 10.
        Run run = runOf(Scenes.entities(
                "{'id': 'guard', 'awareness': {'memory': 5}, 'sensors': [{'id': 'eyes', 'shape': 'cone', 'distance': 20, 'gain': 1,"
                        + " 'interval': 0.5, 'phase': 0.2, 'eyeOffset': [0, 0.9, 0], 'targetMask': ['Player']}]}",
                "{'id': 'player', 'layer': 'Player', 'position': [0, 0, 10], 'vanishAt': 100, " + BODY + "}"));
        SightingStatus early = SightingStatus.allIn(frameOf(run, 0)).get(0);
        assertThat(early.why()).startsWith("Not noticed until the sensor looks on tick 10, in 0.2 s.");
        assertThat(new MeterExplanation(early.meter().orElseThrow()).summary())
                .isEqualTo(
                        "0%, calm, empty. If nothing moves: suspicious in 0.66 s (tick 33), alert in 1.42 s (tick 71).");
        MeterExplanation filling =
                new MeterExplanation(frameOf(run, 32).meters().get(0));
        assertThat(filling.brief()).as("29.9% is not yet 30%").isEqualTo("29%, alert in 0.78 s");
        assertThat(filling.gains())
                .containsExactly(
                        "Sensor “eyes”, as it saw on tick 10:  gain 100%/s  ×  100% visible  ×  0.65 for distance (10 m to its centre)  ×  1 for angle (0°)  =  65%/s");
        assertThat(SightingStatus.allIn(frameOf(run, 105)).get(0).why())
                .isEqualTo("Counts as seen until the sensor looks on tick 110, in 0.1 s. Now: it has vanished.");
        assertThat(new MeterExplanation(frameOf(run, 119).meters().get(0)).summary())
                .isEqualTo(
                        "96%, alert, draining by 20%/s. If nothing moves: suspicious in 0.82 s (tick 160), calm in 3.32 s (tick 285), its memory runs out in 4.82 s.");
    }
}
