package dev.sightline.ui.analysis;

import dev.sightline.analysis.bulk.Figure;
import dev.sightline.analysis.bulk.Patrols;
import dev.sightline.analysis.coverage.Coverage;
import dev.sightline.analysis.coverage.Survey;
import dev.sightline.edit.GridFit;
import dev.sightline.nav.Grid;
import dev.sightline.nav.Navigation;
import dev.sightline.overlay.Gizmo;
import dev.sightline.overlay.HeatMap;
import dev.sightline.overlay.Sketch;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Computes coverage heat maps by progressive refinement. It publishes estimates that sample every nth tick, with a
 * shrinking stride, and then the exact map. The latest results stay in small LRU caches, so that undo and the
 * comparison with the scene before an edit need no recomputation.
 *
 * <p>Not thread-safe.
 */
final class Surveyor {
    /**
     * Everything that a heat map depends on.
     *
     * @param ticks the number of ticks to simulate, or empty for one patrol cycle
     * @param baseline the scene to compare with, if the map is to show the change from it
     */
    record Question(Level level, String target, Optional<Integer> ticks, boolean crouched, Optional<Scene> baseline) {}

    /** A heat map, and the fills that draw it on the floor. */
    record Result(HeatMap map, List<Sketch.Wash> floor) {}

    private static final int MOST_KEPT = 6;
    private static final double USUAL_CYCLE_SECONDS = 30;
    private static final double MOST_FITTED_CELLS_A_SIDE = 96;

    private record Kept(Scene scene, String target, int ticks, boolean crouched, int stride) {}

    private final Function<Level, Optional<Navigation>> navigations;
    private final Deque<Map.Entry<Kept, Coverage>> exact = new ArrayDeque<>();

    /**
     * Estimates have their own cache, because a drag produces many, and they must not evict the exact map that they are
     * compared with.
     */
    private final Deque<Map.Entry<Kept, Coverage>> estimates = new ArrayDeque<>();

    private Optional<Navigation> fitted = Optional.empty();
    private Optional<Integer> cycle = Optional.empty();

    Surveyor(Function<Level, Optional<Navigation>> navigations) {
        this.navigations = navigations;
    }

    void survey(Question question, Progress progress, Consumer<Result> publish) {
        Level level = question.level();

        Optional<Level> before = question.baseline()
                .map(scene -> level.updated(scene, level.meshes()))
                .filter(old -> old.indexOf(question.target()) >= 0 && old.isActive(old.indexOf(question.target())));
        List<Level> levels = Stream.concat(Stream.of(level), before.stream()).toList();
        // Finding the patrol cycle takes as long as the first estimate, so that uses the last cycle found.
        int guess = question.ticks()
                .orElse(cycle.orElse((int) (USUAL_CYCLE_SECONDS * level.scene().get(Scene.TICK_RATE))));
        if (!isKnown(levels, question, guess)) {
            publish.accept(
                    map(question, before, guess, Coverage.refinements(guess).get(0), progress.stage(0, 0.05)));
        }
        if (question.ticks().isEmpty()) {
            cycle = Optional.of(new Patrols(figureIn(level, question), navigations.apply(level))
                    .playOneCycle(progress.stage(0.05, 0.05)));
        }
        int ticks = question.ticks().or(() -> cycle).orElseThrow();
        for (int stride : Coverage.refinements(ticks)) {
            if (stride == 1 || (stride != Coverage.refinements(ticks).get(0) && !isKnown(levels, question, ticks))) {
                publish.accept(map(
                        question,
                        before,
                        ticks,
                        stride,
                        stride == 1 ? progress.stage(0.2, 1) : progress.stage(0.05, 0.2)));
            }
        }
    }

    private boolean isKnown(List<Level> levels, Question question, int ticks) {
        return levels.stream()
                .allMatch(level -> recall(keyOf(level, question, ticks, 1)).isPresent());
    }

    private Result map(Question question, Optional<Level> before, int ticks, int stride, Progress progress) {
        Optional<Coverage> earlier = before.map(old -> measure(old, question, ticks, stride, progress.stage(0, 0.5)));
        HeatMap map = new HeatMap(
                measure(question.level(), question, ticks, stride, progress.stage(earlier.isPresent() ? 0.5 : 0, 1)),
                earlier);
        Sketch floor = new Sketch(Set.of(Gizmo.COVERAGE));
        map.draw(floor);
        return new Result(map, floor.washes());
    }

    private static Figure figureIn(Level level, Question question) {
        return new Figure(level, level.indexOf(question.target()));
    }

    private static Kept keyOf(Level level, Question question, int ticks, int stride) {
        return new Kept(level.scene().without(Scene.CHECKS), question.target(), ticks, question.crouched(), stride);
    }

    private Deque<Map.Entry<Kept, Coverage>> shelfFor(Kept key) {
        return key.stride() == 1 ? exact : estimates;
    }

    private Optional<Coverage> recall(Kept key) {
        return shelfFor(key).stream()
                .filter(entry -> entry.getKey().equals(key))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private Coverage measure(Level level, Question question, int ticks, int stride, Progress progress) {
        Kept key = keyOf(level, question, ticks, stride);
        Coverage coverage = recall(key).orElseGet(() -> {
            Figure figure = figureIn(level, question);
            Optional<Navigation> navigation = navigations.apply(level);
            Grid grid = Survey.gridWithout(figure, navigation.orElseGet(() -> fit(level)));
            return Coverage.measure(
                    new Survey(figure, grid, ticks, question.crouched(), true), navigation, stride, progress);
        });
        Deque<Map.Entry<Kept, Coverage>> shelf = shelfFor(key);
        shelf.removeIf(entry -> entry.getKey().equals(key));
        shelf.add(Map.entry(key, coverage));
        if (shelf.size() > MOST_KEPT) {
            shelf.removeFirst();
        }
        return coverage;
    }

    /** Fits a grid to a scene that has none, only to position the target on. The guards still walk without a grid. */
    private Navigation fit(Level level) {
        GridSettings grid = GridFit.of(level);
        List<Long> size = grid.get(GridSettings.SIZE);
        long coarser = (long) Math.ceil(Math.max(size.get(0), size.get(1)) / MOST_FITTED_CELLS_A_SIDE);
        GridSettings cells = grid.with(GridSettings.CELL_SIZE, grid.get(GridSettings.CELL_SIZE) * coarser)
                .with(
                        GridSettings.SIZE,
                        size.stream()
                                .map(side -> (side + coarser - 1) / coarser)
                                .toList());
        fitted = Navigation.of(level.updated(level.scene().with(Scene.GRID, cells), level.meshes()), fitted);
        return fitted.orElseThrow();
    }
}
