package dev.sightline.analysis.check;

import dev.sightline.scene.Check;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.text.Numbers;
import dev.sightline.vision.ExposureExplanation;
import dev.sightline.world.LightMeter;
import dev.sightline.world.Placement;
import dev.sightline.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Monitors a {@code lit} or {@code dark} check, by measuring the light on the target as the sensors do. */
final class LightCheckMonitor extends CheckMonitor {
    private static final double TOLERANCE = 1e-9;

    private record Observation(int tick, World world, double light) {}

    private final LightMeter meter = new LightMeter();
    private @Nullable Observation brightest;

    LightCheckMonitor(Check check, Simulation simulation) {
        super(check, simulation);
    }

    @Override
    boolean observe(SimulationState state, List<SimulationEvent> events) {
        World world = simulation.world(state);
        if (!world.isPresent(target)) {
            return false;
        }
        double light = meter.lightOn(world, target);
        if (brightest == null || light > brightest.light()) {
            brightest = new Observation(state.tick(), world, light);
        }
        return light >= check.get(Check.LIGHT) - TOLERANCE;
    }

    @Override
    CheckResult result(boolean lit) {
        if (brightest == null) {
            return resultOf(level.name(target) + " is not there" + during() + ".", from);
        }
        World world = brightest.world();
        String threshold = Numbers.exact(check.get(Check.LIGHT));
        return resultOf(
                "The light on " + level.name(target)
                        + (lit
                                ? " is at least " + threshold + " on tick " + brightest.tick() + ": "
                                : " is below " + threshold + during()
                                        + nearestMiss("It is brightest", brightest.tick()))
                        + ExposureExplanation.sourcesOfLight(meter.explain(world, Placement.of(world, target)), level)
                        + ".",
                brightest.tick());
    }
}
