package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.analysis.bulk.LevelVariants;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.GridTimeline;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationState;
import dev.sightline.task.Progress;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.Optional;

/**
 * Verifies a route by playing it in the real simulation, with every sensor scanning on every tick. The search runs the
 * patrols without the agent, so this catches guards that act differently when it is there.
 */
final class RouteVerifier {
    /** Where the agent was seen, and by whom. */
    record Sighting(int tick, Vec3 position, SensorName sensor) {}

    private RouteVerifier() {}

    static Optional<Sighting> firstSighting(
            SneakQuery query, SneakRoute route, GridTimeline navigation, Progress progress) {
        int agent = query.proxy().entity();
        Level level = LevelVariants.withEntity(query.level(), agent, route::applyTo);
        Simulation simulation = new Simulation(level, Optional.of(navigation));
        VisionScanner scanner = new VisionScanner();
        for (SimulationState state = simulation.start(event -> {}); ; state = simulation.step(state, event -> {})) {
            progress.report(state.tick() / (route.arrivalTick() + 1.0));
            World world = simulation.world(state);
            Vec3 position = world.pose(agent).position();
            for (int i = 0; i < simulation.sensors().size(); i++) {
                ResolvedSensor sensor = simulation.sensors().get(i);
                if (world.isPresent(sensor.observer())
                        && !level.hierarchy().isInSubtree(sensor.observer(), agent)
                        && scanner.seen(simulation.view(i, state)).stream()
                                .anyMatch(seen -> level.hierarchy().isInSubtree(seen, agent))) {
                    return Optional.of(new Sighting(state.tick(), position, SensorName.of(level, sensor)));
                }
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
