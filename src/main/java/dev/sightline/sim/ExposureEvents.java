package dev.sightline.sim;

import dev.sightline.scene.Entity;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.world.HidingPlaceFinder;
import dev.sightline.world.Level;
import dev.sightline.world.LightMeter;
import dev.sightline.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reports the agents that came into the light of lamps or left it, and those that hid or emerged, between two ticks. It
 * follows only the agents that some sensor looks for, and keeps nothing from tick to tick. Not thread-safe.
 */
final class ExposureEvents {
    private final Level level;
    private final int[] targets;
    private final LightMeter meter = new LightMeter();
    private final HidingPlaceFinder hidingPlaces = new HidingPlaceFinder();

    ExposureEvents(Level level) {
        this.level = level;
        targets = level.lighting().hasCover() ? soughtAgents(level) : new int[0];
    }

    private static int[] soughtAgents(Level level) {
        World world = new World(level);
        List<SensorView> views = ResolvedSensor.allIn(level).stream()
                .filter(ResolvedSensor::isEnabled)
                .map(sensor -> sensor.viewIn(world))
                .toList();
        return level.actors()
                .filter(agent -> level.entity(agent).has(Entity.AGENT))
                .filter(agent -> views.stream()
                        .anyMatch(view -> Arrays.stream(level.subtreeOf(agent))
                                .anyMatch(part -> level.isActive(part) && view.looksFor(part))))
                .toArray();
    }

    /**
     * An agent counts as unlit and in the open before tick 0 and before it appears, so one that starts in the light or in
     * hiding is reported on its first tick. One that vanishes is not reported.
     */
    void report(int tick, World previous, World world, Consumer<SimulationEvent> events) {
        double ambient = level.lighting().ambient();
        for (int target : targets) {
            if (!world.isPresent(target)) {
                continue;
            }
            boolean wasPresent = tick > 0 && previous.isPresent(target);
            double light = meter.lightOn(world, target);
            boolean isLit = light > ambient;
            if (isLit != (wasPresent && meter.lightOn(previous, target) > ambient)) {
                events.accept(new StealthEvent.LightChanged(tick, isLit, level.id(target), light));
            }
            int place = hidingPlaces.placeOf(world, target);
            int placeBefore = wasPresent ? hidingPlaces.placeOf(previous, target) : -1;
            if ((place >= 0) != (placeBefore >= 0)) {
                events.accept(new StealthEvent.ConcealmentChanged(
                        tick, place >= 0, level.id(target), level.id(Math.max(place, placeBefore))));
            }
        }
    }
}
