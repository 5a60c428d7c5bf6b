package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.analysis.bulk.LevelVariants;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.GridTimeline;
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
import java.util.function.Consumer;

/**
 * Verifies a route by playing it in the real simulation, with every sensor scanning on every tick, and no listener may
 * hear the agent. The search runs the patrols without the agent, so this catches guards that act differently when it is
 * there.
 */
final class RouteVerifier {
    /** Where the agent was seen or heard, and by whom. */
    record Detection(int tick, Vec3 position, SensorName sensor) {}

    private RouteVerifier() {}

    static Optional<Detection> firstDetection(
            SneakQuery query, SneakRoute route, GridTimeline navigation, Progress progress) {
        int agent = query.proxy().entity();
        Level level = LevelVariants.withEntity(query.level(), agent, route::applyTo);
        Simulation simulation = new Simulation(level, Optional.of(navigation));
        VisionScanner scanner = new VisionScanner();
        List<Integer> hearers = new ArrayList<>();
        Consumer<SimulationEvent> events = event -> {
            if (event instanceof StealthEvent.Heard heard
                    && query.proxy().includes(level.indexOf(heard.source()))
                    && !query.proxy().includes(level.indexOf(heard.observer()))) {
                hearers.add(level.indexOf(heard.observer()));
            }
        };
        Vec3 authored = query.proxy().authoredPosition();
        Vec3 crouchDrop = authored.minus(
                query.proxy().pose(authored, query.proxy().authoredStance(true)).position());
        for (SimulationState state = simulation.start(events); ; state = simulation.step(state, events)) {
            progress.report(state.tick() / (route.arrivalTick() + 1.0));
            World world = simulation.world(state);
            Vec3 position = world.pose(agent).position().plus(world.isCrouching(agent) ? crouchDrop : Vec3.ZERO);
            for (int i = 0; i < simulation.sensors().size(); i++) {
                ResolvedSensor sensor = simulation.sensors().get(i);
                if (world.isPresent(sensor.observer())
                        && !level.hierarchy().isInSubtree(sensor.observer(), agent)
                        && scanner.seen(simulation.view(i, state)).stream()
                                .anyMatch(seen -> level.hierarchy().isInSubtree(seen, agent))) {
                    return Optional.of(new Detection(state.tick(), position, SensorName.of(level, sensor)));
                }
            }
            if (!hearers.isEmpty()) {
                return Optional.of(new Detection(state.tick(), position, Blockers.hearingOf(level, hearers.get(0))));
            }
            if (state.tick() == route.arrivalTick()) {
                if (position.distance(route.last().position()) > 1e-4) {
                    throw new AnalysisException(
                            "The route cannot be offered: when it is played, something keeps " + query.agentName()
                                    + " from arriving. Is it carried by something that appears or vanishes?");
                }
                return Optional.empty();
            }
        }
    }
}
