package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.AnalysisRefusal;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.Variants;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Navigation;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.State;
import dev.sightline.task.Progress;
import dev.sightline.vision.Scanner;
import dev.sightline.vision.Watcher;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.Optional;

/**
 * Verifies a route by playing it in the real simulation, with every sensor scanning on every tick. The search runs the
 * patrols without the agent, so this catches guards that act differently when it is there.
 */
final class Rehearsal {
    /** Where the agent was seen, and by whom. */
    record Sighting(int tick, Vec3 position, SensorName sensor) {}

    private Rehearsal() {}

    static Optional<Sighting> firstSighting(
            Mission mission, Itinerary itinerary, Navigation navigation, Progress progress) {
        int agent = mission.figure().entity();
        Level level = Variants.changed(mission.level(), agent, itinerary::givenTo);
        Simulation simulation = new Simulation(level, Optional.of(navigation));
        Scanner scanner = new Scanner();
        for (State state = simulation.start(event -> {}); ; state = simulation.step(state, event -> {})) {
            progress.report(state.tick() / (itinerary.arrivalTick() + 1.0));
            World world = simulation.world(state);
            Vec3 position = world.pose(agent).position();
            for (int i = 0; i < simulation.watchers().size(); i++) {
                Watcher watcher = simulation.watchers().get(i);
                if (world.isPresent(watcher.observer())
                        && !level.hierarchy().isWithin(watcher.observer(), agent)
                        && scanner.seen(simulation.view(i, state)).stream()
                                .anyMatch(seen -> level.hierarchy().isWithin(seen, agent))) {
                    return Optional.of(new Sighting(state.tick(), position, SensorName.of(level, watcher)));
                }
            }
            if (state.tick() == itinerary.arrivalTick()) {
                if (position.distance(itinerary.last().position()) > 1e-4) {
                    throw new AnalysisRefusal("The route cannot be offered: when it is played, something keeps "
                            + mission.name() + " from arriving. Is it carried by something that appears or vanishes?");
                }
                return Optional.empty();
            }
        }
    }
}
