package dev.sightline.bench;

import dev.sightline.scene.Sensor;
import dev.sightline.sim.Simulation;
import dev.sightline.text.Numbers;
import dev.sightline.vision.Scanner;
import dev.sightline.vision.Viewpoint;
import dev.sightline.vision.Watcher;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;

/**
 * The fixture for scan benchmarks: stationary guards and 200 walking targets, in the middle 150 m of a level of
 * 10,000 boxes. The movement is simulated beforehand and kept as a list of frames.
 */
final class Watch {
    /** The number of ticks between the frames that are kept. */
    private static final int TICKS_APART = 5;

    final List<Watcher> watchers;
    final List<World> worlds = new ArrayList<>();

    private final Scanner scanner = new Scanner();
    private World world;
    private int tick;

    Watch(int guards, Sensor sensor, int moments) {
        Simulation simulation = new Simulation(new Yard(10_000)
                .withGuards(guards, sensor, false, 150)
                .withTargets(200, 150)
                .level());
        watchers = simulation.watchers();
        dev.sightline.sim.State state = simulation.start(event -> {});
        while (worlds.size() < moments) {
            state = simulation.step(state, event -> {});
            if (state.tick() % TICKS_APART == 0) {
                worlds.add(simulation.world(state));
            }
        }
        world = worlds.get(0);
    }

    int looks() {
        return watchers.size() * worlds.size();
    }

    /**
     * For each frame, moves the targets, then poses every sensor and scans with it. Returns the total number of
     * targets seen.
     */
    int scanAll(boolean measured) {
        int seen = 0;
        for (World moment : worlds) {
            tick += TICKS_APART;
            world = world.on(tick, moment::pose);
            for (Watcher watcher : watchers) {
                seen += scanner.scan(watcher.in(world), measured);
            }
        }
        return seen;
    }

    List<Viewpoint> views() {
        return worlds.stream()
                .flatMap(moment -> watchers.stream().map(watcher -> watcher.in(moment)))
                .toList();
    }

    /**
     * Describes the mean numbers of candidates and rays per scan, and the fraction of candidates that are partly
     * hidden.
     */
    static String describe(List<Viewpoint> views, boolean measured) {
        Scanner counted = new Scanner();
        Scanner truth = new Scanner();
        long partly = 0;
        for (Viewpoint view : views) {
            counted.scan(view, measured);
            Watcher precise = view.watcher()
                    .with(view.sensor()
                            .with(Sensor.METHOD, Sensor.Method.PRECISE)
                            .with(Sensor.HALF_HEIGHT, 2.0));
            partly += truth.explainNearby(precise.in(view.world())).stream()
                    .filter(verdict -> verdict.seen() && !verdict.blockers().isEmpty())
                    .count();
        }
        return "%s candidates a look, %s of them partly hidden; %s rays a look"
                .formatted(
                        Reading.digits((double) counted.candidatesJudged() / views.size()),
                        Numbers.percent((double) partly / counted.candidatesJudged()),
                        Reading.digits((double) counted.raysCast() / views.size()));
    }
}
