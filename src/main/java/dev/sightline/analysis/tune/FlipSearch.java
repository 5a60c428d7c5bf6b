package dev.sightline.analysis.tune;

import dev.sightline.analysis.bulk.Budget;
import dev.sightline.analysis.bulk.Crew;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.Variants;
import dev.sightline.nav.Navigation;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.State;
import dev.sightline.task.Progress;
import dev.sightline.vision.Scanner;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.Watcher;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Finds the smallest change to a field that reverses one sensor's verdict on one target on one tick. It explores the
 * field's {@link Notches} and takes the nearest value that gives the opposite verdict. Not thread-safe.
 */
public final class FlipSearch {
    private final Simulation simulation;
    private final Level level;
    private final State state;
    private final int sensor;
    private final int target;
    private final Verdict verdict;

    /**
     * Creates a search for the verdict in one state.
     *
     * @param sensor an index into the simulation's sensors
     * @param target the index of the target entity
     */
    public FlipSearch(Simulation simulation, State state, int sensor, int target) {
        this.simulation = simulation;
        this.state = state;
        this.sensor = sensor;
        this.target = target;
        level = simulation.level();
        verdict = judge(simulation, state);
    }

    public Verdict verdict() {
        return verdict;
    }

    /** Returns the fields that can change what a single scan finds. */
    public List<Dial> dials() {
        return Dial.of(watcher().sensor()).stream()
                .filter(dial -> dial != Dial.INTERVAL)
                .toList();
    }

    private Watcher watcher() {
        return simulation.watchers().get(sensor);
    }

    /**
     * Searches first with every entity frozen where it is. If earlier sightings could matter, the result is verified by
     * simulating from tick 0. If it fails there, or the sensor is holding the target by its lose-sight distance while
     * its distance is searched, the search is repeated with a full simulation for each value.
     */
    public Optional<Flip> smallest(Dial dial, Progress progress) {
        double far = verdict.bounds().center().distance(verdict.viewpoint().eye())
                + verdict.bounds().size().length();
        Notches notches =
                Tuning.notches(level, watcher(), dial, dial == Dial.DISTANCE || dial == Dial.HALF_HEIGHT ? far : 0);
        Optional<Double> value = nearestFlip(
                notches,
                (tries, stage) -> tries.stream()
                        .map(notch -> {
                            stage.report(0);
                            return judge(variant(notches.sensorAt(notch), simulation.navigation()), state)
                                    .seen();
                        })
                        .toList(),
                progress.stage(0, 0.1));
        boolean held =
                dial == Dial.DISTANCE && simulation.holdingView(sensor, state).isPresent() && verdict.seen();
        if (pastMatters()
                && (held
                        || value.filter(found -> replay(
                                                watcher().sensor().with(dial.field(), found),
                                                simulation.navigation(),
                                                progress.stage(0.1, 0.2))
                                        == verdict.seen())
                                .isPresent())) {
            Budget.requirePlayable(level, state.tick(), 2 * notches.firstTries().size(), "Ask about an earlier tick.");
            Crew<Optional<Navigation>> crew = new Crew<>(() -> Navigation.of(level));
            value = nearestFlip(
                    notches,
                    (tries, stage) -> crew.map(
                            tries,
                            stage,
                            (navigation, notch) ->
                                    replay(notches.sensorAt(notch), navigation, share -> stage.report(0.5))),
                    progress.stage(0.2, 1));
        }
        return value.map(
                found -> new Flip(SensorName.of(level, watcher()), dial, notches.present(), found, !verdict.seen()));
    }

    private Optional<Double> nearestFlip(
            Notches notches, BiFunction<List<Long>, Progress, List<Boolean>> seen, Progress progress) {
        return notches.nearest(
                notches.explore(notches.firstTries(), seen, progress), answer -> answer != verdict.seen());
    }

    private boolean pastMatters() {
        return watcher().sensor().find(Sensor.LOSE_DISTANCE).isPresent()
                || simulation.thinkers().stream()
                        .anyMatch(entity -> level.entity(entity).has(Entity.BEHAVIOUR));
    }

    private Simulation variant(Sensor changed, Optional<Navigation> navigation) {
        return new Simulation(Variants.withSensor(level, watcher().observer(), changed), navigation);
    }

    private boolean replay(Sensor changed, Optional<Navigation> navigation, Progress progress) {
        Simulation variant = variant(changed, navigation);
        State played = variant.start(event -> {});
        while (played.tick() < state.tick()) {
            progress.report((double) played.tick() / state.tick());
            played = variant.step(played, event -> {});
        }
        return judge(variant, played).seen();
    }

    private Verdict judge(Simulation rules, State when) {
        return rules.explain(sensor, when, view -> List.of(new Scanner().explain(view, target)))
                .get(0);
    }
}
