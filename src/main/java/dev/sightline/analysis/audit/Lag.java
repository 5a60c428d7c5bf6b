package dev.sightline.analysis.audit;

import static java.util.Objects.requireNonNull;

import dev.sightline.analysis.bulk.Budget;
import dev.sightline.analysis.bulk.Figure;
import dev.sightline.analysis.bulk.Stretch;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Scene;
import dev.sightline.sim.Schedule;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.State;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.vision.Scanner;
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
public record Lag(Schedule schedule, double tickRate, double speed, int ticks, List<Crossing> crossings) {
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
     * @param figures the proxy to audit each sensor on, by the sensor's index in the simulation
     */
    public static Map<Integer, Lag> measure(
            Simulation simulation, Map<Integer, Figure> figures, int ticks, boolean crouched, Progress progress) {
        Map<Integer, BitSet> inView = new TreeMap<>();
        figures.keySet().stream()
                .filter(sensor -> simulation.schedule(sensor).period() > 1)
                .forEach(sensor -> inView.put(sensor, new BitSet()));
        if (!inView.isEmpty()) {
            Budget.requirePlayable(simulation.level(), ticks, 1, "Reduce the ticks.");
            Scanner scanner = new Scanner();
            for (State state = simulation.start(event -> {});
                    state.tick() <= ticks;
                    state = simulation.step(state, event -> {})) {
                progress.report(state.tick() / (ticks + 1.0));
                State now = state;
                inView.forEach((sensor, seen) -> seen.set(
                        now.tick(),
                        simulation
                                        .world(now)
                                        .isPresent(simulation
                                                .watchers()
                                                .get(sensor)
                                                .observer())
                                && scanner.seen(simulation.view(sensor, now)).stream()
                                        .anyMatch(part -> simulation
                                                .level()
                                                .hierarchy()
                                                .isWithin(
                                                        part,
                                                        requireNonNull(figures.get(sensor))
                                                                .entity()))));
            }
        }
        Map<Integer, Lag> lags = new TreeMap<>();
        figures.forEach((sensor, figure) -> {
            Schedule schedule = simulation.schedule(sensor);
            lags.put(
                    sensor,
                    new Lag(
                            schedule,
                            simulation.level().scene().get(Scene.TICK_RATE),
                            figure.agent().get(Agent.SPEED)
                                    * (crouched ? figure.agent().get(Agent.CROUCH_SPEED) : 1),
                            ticks,
                            Stretch.allIn(inView.getOrDefault(sensor, new BitSet())).stream()
                                    .map(stretch -> new Crossing(
                                            stretch.from(),
                                            stretch.to(),
                                            Optional.of(schedule.nextAfter(stretch.from() - 1L))
                                                    .filter(look -> look <= stretch.to())
                                                    .map(Long::intValue),
                                            stretch.length() < schedule.period() && stretch.to() < ticks))
                                    .toList()));
        });
        return lags;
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
    public double slipMetres() {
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
                + " s late, and can miss a crossing under " + Numbers.metres(slipMetres()) + " at "
                + Numbers.brief(speed) + " m/s. "
                + (crossings.isEmpty()
                        ? "The target is never in view by tick " + ticks + "."
                        : "Of " + Phrases.count(crossings.size(), "crossing") + " by tick " + ticks + ", "
                                + (missable().isEmpty()
                                        ? "it can miss none."
                                        : "it can miss " + missable().size() + ", and misses " + missed + "."));
    }
}
