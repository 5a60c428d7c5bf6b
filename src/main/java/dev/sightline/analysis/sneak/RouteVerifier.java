package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.analysis.bulk.LevelVariants;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Awareness;
import dev.sightline.sim.AwarenessMeter;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.sim.StealthEvent;
import dev.sightline.task.Progress;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Verifies a route by playing it in the real simulation. No sensor may see the agent, although each is made to scan on
 * every tick, no listener may hear it, and it may not walk into a body. Where glimpses are allowed, a sensor with a meter
 * may see it as long as the meter stays calm. The search runs the patrols without the agent, so this catches guards that
 * act differently when it is there.
 */
final class RouteVerifier {
    /** Where the agent was noticed, and by whom. */
    record Detection(int tick, Vec3 position, Blocker blocker) {}

    /** A brain's awareness of the agent, and the value from which it is suspicious. */
    record MeterReading(int brain, double value, double threshold) {}

    /**
     * What happened on a route.
     *
     * @param fullestMeter the reading that came nearest to suspicion, if the agent was glimpsed
     */
    record Replay(Optional<Detection> detection, Optional<MeterReading> fullestMeter) {}

    private final SneakQuery query;
    private final TargetProxy proxy;
    private final Level level;
    private final Simulation simulation;
    private final AgentBodies bodies;
    private final VisionScanner scanner = new VisionScanner();

    /** Those that the events of the latest tick say have noticed the agent. */
    private final List<Blocker> noticing = new ArrayList<>();

    private Optional<MeterReading> fullestMeter = Optional.empty();

    private RouteVerifier(SneakQuery query, SneakRoute route, GridTimeline navigation) {
        this.query = query;
        proxy = query.proxy();
        level = LevelVariants.withEntity(query.level(), proxy.entity(), route::applyTo);
        simulation = new Simulation(level, Optional.of(navigation)).ignoreEarlierSettings();
        bodies = new AgentBodies(query);
    }

    static Replay replay(SneakQuery query, SneakRoute route, GridTimeline navigation, Progress progress) {
        return new RouteVerifier(query, route, navigation).play(route, progress);
    }

    private Replay play(SneakRoute route, Progress progress) {
        Vec3 authored = proxy.authoredPosition();
        Vec3 crouchDrop =
                authored.minus(proxy.pose(authored, proxy.authoredStance(true)).position());
        Vec3 previous = authored;
        for (SimulationState state = simulation.start(this::observe); ; state = simulation.step(state, this::observe)) {
            int tick = state.tick();
            progress.report(tick / (route.arrivalTick() + 1.0));
            World world = simulation.world(state);
            boolean crouched = world.isCrouching(proxy.entity());
            Vec3 position = world.pose(proxy.entity()).position().plus(crouched ? crouchDrop : Vec3.ZERO);
            Optional<Blocker> walkedInto = walkedInto(world, previous, position, crouched);
            Optional<Detection> detection = firstSeeing(state, world)
                    .or(() -> noticing.stream().findFirst())
                    .or(() -> walkedInto)
                    .map(blocker -> new Detection(tick, position, blocker));
            readMeters(state);
            if (detection.isPresent()) {
                return new Replay(detection, fullestMeter);
            }
            if (tick == route.arrivalTick()) {
                if (position.distance(route.last().position()) > 1e-4) {
                    throw new AnalysisException(
                            "The route cannot be offered: when it is played, something keeps " + query.agentName()
                                    + " from arriving. Is it carried by something that appears or vanishes?");
                }
                return new Replay(Optional.empty(), fullestMeter);
            }
            previous = position;
        }
    }

    private boolean isNoticeOfAgent(String observer, String target) {
        return proxy.includes(level.indexOf(target)) && !proxy.includes(level.indexOf(observer));
    }

    private void observe(SimulationEvent event) {
        if (event instanceof StealthEvent.Heard heard && isNoticeOfAgent(heard.observer(), heard.source())) {
            noticing.add(0, Blocker.of(Blocker.Kind.HEARING, level, level.indexOf(heard.observer())));
        } else if (event instanceof SimulationEvent.AwarenessChanged changed
                && query.safety().allowsGlimpses()
                && isNoticeOfAgent(changed.observer(), changed.target())) {
            simulation.sensors().stream()
                    .filter(sensor -> sensor.brainEntityIn(level) == level.indexOf(changed.observer()))
                    .findFirst()
                    .ifPresent(sensor -> noticing.add(Blocker.of(SensorName.of(level, sensor))));
        }
    }

    private Optional<Blocker> firstSeeing(SimulationState state, World world) {
        for (int i = 0; i < simulation.sensors().size(); i++) {
            ResolvedSensor sensor = simulation.sensors().get(i);
            if (world.isPresent(sensor.observer())
                    && !proxy.includes(sensor.observer())
                    && !(query.safety().allowsGlimpses() && sensor.brainEntityIn(level) >= 0)
                    && scanner.seen(simulation.view(i, state)).stream().anyMatch(proxy::includes)) {
                return Optional.of(Blocker.of(SensorName.of(level, sensor)));
            }
        }
        return Optional.empty();
    }

    /** Only a step toward a body counts, since a companion that follows the agent may well walk into it. */
    private Optional<Blocker> walkedInto(World world, Vec3 previous, Vec3 position, boolean crouched) {
        return bodies.in(world).stream()
                .filter(solid ->
                        bodies.overlaps(solid, position, crouched) && !bodies.overlaps(solid, previous, crouched))
                .findFirst()
                .map(solid ->
                        Blocker.of(Blocker.Kind.BODY, level, bodies.characters().get(solid.character())));
    }

    private void readMeters(SimulationState state) {
        for (int i = 0; i < state.brainStates().size() && query.safety().allowsGlimpses(); i++) {
            int brain = simulation.brainEntities().get(i);
            double threshold = level.entity(brain).awareness().get(Awareness.SUSPICIOUS_AT);
            for (AwarenessMeter meter : state.brainStates().get(i).meters()) {
                double fullest = fullestMeter
                        .map(reading -> reading.value() / reading.threshold())
                        .orElse(0.0);
                if (proxy.includes(meter.target()) && !proxy.includes(brain) && meter.value() / threshold > fullest) {
                    fullestMeter = Optional.of(new MeterReading(brain, meter.value(), threshold));
                }
            }
        }
    }
}
