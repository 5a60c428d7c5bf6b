package dev.sightline.analysis.audit;

import static java.util.Objects.requireNonNull;

import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.bulk.TickRange;
import dev.sightline.analysis.bulk.WorkLimit;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Scene;
import dev.sightline.sim.ScanSchedule;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationState;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.vision.VisionScanner;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The detection delay caused by a sensor's scan interval. Delays are in ticks, from a target coming into view until a
 * scan finds it.
 *
 * @param crossings each range of ticks in which the target is in view, whether the sensor scans then or not
 * @param speed the target's speed, in metres a second
 */
public record DetectionDelay(
        ScanSchedule schedule, double tickRate, double speed, int ticks, List<Crossing> crossings) {
    /**
     * A range of ticks in which the target is in view, with both ends included.
     *
     * @param noticedOn the tick of the first scan within it, at the sensor's current phase
     * @param canBeMissed whether some phase would put no scan within it
     */
    public record Crossing(int from, int to, Optional<Integer> noticedOn, boolean canBeMissed) {}

    /**
     * Measures several sensors in one run of the scene.
     *
     * @param proxies the proxy to audit each sensor on, by the sensor's index in the simulation
     */
    public static Map<Integer, DetectionDelay> measure(
            Simulation simulation, Map<Integer, TargetProxy> proxies, int ticks, boolean crouched, Progress progress) {
        Map<Integer, BitSet> inView = new TreeMap<>();
        proxies.keySet().stream()
                .filter(sensor -> simulation.schedule(sensor).period() > 1)
                .forEach(sensor -> inView.put(sensor, new BitSet()));
        if (!inView.isEmpty()) {
            WorkLimit.checkSimulation(simulation.level(), ticks, 1, "Reduce the ticks.");
            VisionScanner scanner = new VisionScanner();
            for (SimulationState state = simulation.start(event -> {});
                    state.tick() <= ticks;
                    state = simulation.step(state, event -> {})) {
                progress.report(state.tick() / (ticks + 1.0));
                SimulationState now = state;
                inView.forEach((sensor, seen) -> seen.set(
                        now.tick(),
                        simulation
                                        .world(now)
                                        .isPresent(
                                                simulation.sensors().get(sensor).observer())
                                && scanner.seen(simulation.view(sensor, now)).stream()
                                        .anyMatch(part -> simulation
                                                .level()
                                                .hierarchy()
                                                .isInSubtree(
                                                        part,
                                                        requireNonNull(proxies.get(sensor))
                                                                .entity()))));
            }
        }
        Map<Integer, DetectionDelay> delays = new TreeMap<>();
        proxies.forEach((sensor, proxy) -> {
            ScanSchedule schedule = simulation.schedule(sensor);
            delays.put(
                    sensor,
                    new DetectionDelay(
                            schedule,
                            simulation.level().scene().get(Scene.TICK_RATE),
                            proxy.agent().get(Agent.SPEED)
                                    * (crouched ? proxy.agent().get(Agent.CROUCH_SPEED) : 1),
                            ticks,
                            TickRange.allIn(inView.getOrDefault(sensor, new BitSet())).stream()
                                    .map(range -> new Crossing(
                                            range.from(),
                                            range.to(),
                                            Optional.of(schedule.nextAfter(range.from() - 1L))
                                                    .filter(scanTick -> scanTick <= range.to())
                                                    .map(Long::intValue),
                                            range.length() < schedule.period() && range.to() < ticks))
                                    .toList()));
        });
        return delays;
    }

    /** Returns the delay when the target comes into view on the very tick of a scan. */
    public long bestDelay() {
        return 0;
    }

    /** Returns the delay when the target comes into view on the tick after a scan. */
    public long worstDelay() {
        return schedule.period() - 1;
    }

    /** Returns the distance that the target walks between two scans. A shorter path through the view can be missed. */
    public double missableMetres() {
        return worstDelay() == 0 ? 0 : speed * schedule.period() / tickRate;
    }

    public List<Crossing> missable() {
        return crossings.stream().filter(Crossing::canBeMissed).toList();
    }

    public String sentence() {
        if (worstDelay() == 0) {
            return "It looks on every tick, so it notices at once and misses no crossing.";
        }
        long missed = missable().stream()
                .filter(crossing -> crossing.noticedOn().isEmpty())
                .count();
        return "It notices 0 to " + Numbers.rounded(worstDelay() / tickRate, 3)
                + " s late, and can miss a crossing under " + Numbers.metres(missableMetres()) + " at "
                + Numbers.brief(speed) + " m/s. "
                + (crossings.isEmpty()
                        ? "The target is never in view by tick " + ticks + "."
                        : "Of " + Phrases.count(crossings.size(), "crossing") + " by tick " + ticks + ", "
                                + (missable().isEmpty()
                                        ? "it can miss none."
                                        : "it can miss " + missable().size() + ", and misses " + missed + "."));
    }
}
