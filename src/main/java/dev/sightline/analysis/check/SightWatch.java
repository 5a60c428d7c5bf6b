package dev.sightline.analysis.check;

import dev.sightline.analysis.bulk.Figure;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Check;
import dev.sightline.scene.Scene;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.State;
import dev.sightline.task.Progress;
import dev.sightline.vision.Explanation;
import dev.sightline.vision.Scanner;
import dev.sightline.vision.Target;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.Viewpoint;
import dev.sightline.vision.Watcher;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Monitors one {@code sees} or {@code hidden} check during a run, by reading the result of each sensor's latest scan.
 */
final class SightWatch {
    private final Check check;
    private final Simulation simulation;
    private final Level level;
    private final int target;
    private final int from;
    private final int to;
    private final List<Integer> sensors;
    private final List<Integer> seeking;

    /** The first sighting or, until there is one, the nearest approach. */
    private @Nullable Moment moment;

    private record Moment(State state, int sensor, int entity, boolean seen, double gap) {}

    private SightWatch(Check check, Simulation simulation, State start) {
        this.check = check;
        this.simulation = simulation;
        level = simulation.level();
        target = level.indexOf(check.get(Check.TARGET));
        from = check.get(Check.FROM).intValue();
        to = check.lastTick(level.scene().get(Scene.TICK_RATE));
        sensors = IntStream.range(0, simulation.watchers().size())
                .filter(i -> counts(check, level, simulation.watchers().get(i)))
                .boxed()
                .toList();
        seeking = sensors.stream()
                .filter(i -> level.isActive(target) && new Figure(level, target).isSoughtBy(simulation.view(i, start)))
                .toList();
    }

    /** Whether a check covers a sensor. An observer's sensors are those in its subtree and those that it owns. */
    static boolean counts(Check check, Level level, Watcher watcher) {
        return check.written(Check.SENSOR).map(watcher.sensor().id()::equals).orElse(true)
                && check.written(Check.OBSERVER)
                        .map(level::indexOf)
                        .map(observer ->
                                level.hierarchy().isWithin(watcher.observer(), observer) || watcher.owner() == observer)
                        .orElse(true);
    }

    /** Runs one simulation for all the checks, and stops as soon as they are all decided. */
    static List<Outcome> run(Simulation simulation, List<Check> checks, Progress progress) {
        if (checks.isEmpty()) {
            return List.of();
        }
        State start = simulation.start(event -> {});
        List<SightWatch> all = checks.stream()
                .map(check -> new SightWatch(check, simulation, start))
                .toList();
        double last = all.stream().mapToInt(watch -> watch.to).max().orElseThrow();
        List<SightWatch> open = new ArrayList<>(all);
        for (State state = start; ; state = simulation.step(state, event -> {})) {
            progress.report(state.tick() / (last + 1));
            State now = state;
            open.removeIf(watch -> watch.isDecidedBy(now));
            if (open.isEmpty()) {
                return all.stream().map(SightWatch::outcome).toList();
            }
        }
    }

    private boolean isDecidedBy(State state) {
        if (state.tick() < from) {
            return false;
        }
        for (int sensor : sensors) {
            for (int seen : state.seenBy(sensor)) {
                if (level.hierarchy().isWithin(seen, target)) {
                    moment = new Moment(state, sensor, seen, true, 0);
                    return true;
                }
            }
        }
        if (check.is(Check.Type.SEES)) {
            noteApproach(state);
        }
        return state.tick() >= to;
    }

    private void noteApproach(State state) {
        World world = simulation.world(state);
        Vec3 center = world.familyBounds(target).center();
        for (int sensor : seeking) {
            Viewpoint view = simulation.view(sensor, state);
            double gap = view.gap(center.x(), center.y(), center.z());
            if (world.isPresent(view.watcher().observer()) && (moment == null || gap < moment.gap() - 1e-9)) {
                int part = view.targets().stream()
                        .map(Target::entity)
                        .filter(entity -> level.hierarchy().isWithin(entity, target))
                        .findFirst()
                        .orElse(target);
                moment = new Moment(state, sensor, part, false, gap);
            }
        }
    }

    private Outcome outcome() {
        boolean seen = moment != null && moment.seen();
        Optional<Moment> telling = Optional.ofNullable(moment);
        return new Outcome(
                check,
                seen == check.is(Check.Type.SEES),
                moment != null && seen ? sighting(moment) : absence(),
                telling.map(at -> at.state().tick()).orElse(from),
                telling.map(this::nameOf),
                Optional.empty());
    }

    private SensorName nameOf(Moment at) {
        return SensorName.of(level, simulation.watchers().get(at.sensor()));
    }

    private Verdict verdictAt(Moment at) {
        return simulation
                .explain(at.sensor(), at.state(), view -> List.of(new Scanner().explain(view, at.entity())))
                .get(0);
    }

    private String sighting(Moment at) {
        Verdict verdict = verdictAt(at);
        return nameOf(at).label() + " sees " + level.name(target) + " on tick "
                + at.state().tick() + ": "
                + (verdict.seen() ? new Explanation(verdict).why() : "its last look still stands") + ".";
    }

    private String absence() {
        String who = check.written(Check.OBSERVER)
                .map(id -> level.nameOf(id) + " does not see ")
                .orElse("Nobody sees ");
        String sentence =
                who + level.name(target) + (from == to ? " on tick " + from : " from tick " + from + " to " + to);
        if (seeking.isEmpty()) {
            return sentence + ": no sensor that counts looks for it.";
        }
        if (moment == null) {
            return sentence + ".";
        }
        Verdict verdict = verdictAt(moment);
        String why = verdict.seen() ? "it is in view, but between two looks" : new Explanation(verdict).why();
        return sentence
                + (from == to && check.has(Check.OBSERVER)
                        ? ": "
                        : ". " + nameOf(moment).label() + " comes nearest on tick "
                                + moment.state().tick() + ": ")
                + why + ".";
    }
}
