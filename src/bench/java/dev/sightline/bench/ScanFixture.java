package dev.sightline.bench;

import dev.sightline.scene.Sensor;
import dev.sightline.sim.Simulation;
import dev.sightline.text.Numbers;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;

/**
 * The fixture for scan benchmarks: stationary guards and 200 walking targets, in the middle 150 m of a level of
 * 10,000 boxes. The movement is simulated beforehand and kept as a list of frames.
 */
final class ScanFixture {
    /** The number of ticks between the frames that are kept. */
    private static final int TICKS_PER_FRAME = 5;

    final List<ResolvedSensor> sensors;
    final List<World> worlds = new ArrayList<>();

    private final VisionScanner scanner = new VisionScanner();
    private World world;
    private int tick;

    ScanFixture(int guards, Sensor sensor, int frames) {
        Simulation simulation = new Simulation(new BenchmarkLevelBuilder(10_000)
                .withGuards(guards, sensor, false, 150)
                .withTargets(200, 150)
                .level());
        sensors = simulation.sensors();
        dev.sightline.sim.SimulationState state = simulation.start(event -> {});
        while (worlds.size() < frames) {
            state = simulation.step(state, event -> {});
            if (state.tick() % TICKS_PER_FRAME == 0) {
                worlds.add(simulation.world(state));
            }
        }
        world = worlds.get(0);
    }

    int scanCount() {
        return sensors.size() * worlds.size();
    }

    /**
     * For each frame, moves the targets, then poses every sensor and scans with it. Returns the total number of
     * targets seen.
     */
    int scanAll(boolean measured) {
        int seen = 0;
        for (World frame : worlds) {
            tick += TICKS_PER_FRAME;
            world = world.atTick(tick, frame::pose, frame::isCrouching);
            for (ResolvedSensor resolved : sensors) {
                seen += scanner.scan(resolved.viewIn(world), measured);
            }
        }
        return seen;
    }

    List<SensorView> views() {
        return worlds.stream()
                .flatMap(frame -> sensors.stream().map(resolved -> resolved.viewIn(frame)))
                .toList();
    }

    /**
     * Describes the mean numbers of candidates and rays per scan, and the fraction of candidates that are partly
     * hidden.
     */
    static String describe(List<SensorView> views, boolean measured) {
        VisionScanner counted = new VisionScanner();
        VisionScanner truth = new VisionScanner();
        long partlyHidden = 0;
        for (SensorView view : views) {
            counted.scan(view, measured);
            ResolvedSensor precise = view.resolvedSensor()
                    .with(view.sensor()
                            .with(Sensor.METHOD, Sensor.Method.PRECISE)
                            .with(Sensor.HALF_HEIGHT, 2.0));
            partlyHidden += truth.explainNearby(precise.viewIn(view.world())).stream()
                    .filter(verdict -> verdict.seen() && !verdict.blockers().isEmpty())
                    .count();
        }
        return "%s candidates a look, %s of them partly hidden; %s rays a look"
                .formatted(
                        ResultRow.formatNumber((double) counted.candidatesJudged() / views.size()),
                        Numbers.percent((double) partlyHidden / counted.candidatesJudged()),
                        ResultRow.formatNumber((double) counted.raysCast() / views.size()));
    }
}
