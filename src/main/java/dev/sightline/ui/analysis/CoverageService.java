package dev.sightline.ui.analysis;

import dev.sightline.analysis.bulk.PatrolPlayback;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.coverage.Coverage;
import dev.sightline.analysis.coverage.CoverageQuery;
import dev.sightline.analysis.coverage.Measure;
import dev.sightline.edit.GridFitter;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridTimeline;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.HeatMap;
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
final class CoverageService {
    /**
     * Everything that a heat map depends on.
     *
     * @param ticks the number of ticks to simulate, or empty for one patrol cycle
     * @param baseline the scene to compare with, if the map is to show the change from it
     */
    record Request(
            Level level,
            String target,
            Measure measure,
            Optional<Integer> ticks,
            boolean crouched,
            Optional<Scene> baseline) {}

    /** A heat map, and the fills that draw it on the floor. */
    record Result(HeatMap map, List<DrawList.Fill> floorFills) {}

    private static final int MAX_CACHED = 6;
    private static final double DEFAULT_CYCLE_SECONDS = 30;
    private static final double MAX_FITTED_CELLS_PER_SIDE = 96;

    private record CacheKey(Scene scene, String target, int ticks, boolean crouched, int stride) {}

    private final Function<Level, Optional<GridTimeline>> gridsForLevel;
    private final Deque<Map.Entry<CacheKey, Coverage>> exactCache = new ArrayDeque<>();

    /**
     * Estimates have their own cache, because a drag produces many, and they must not evict the exact map that they are
     * compared with.
     */
    private final Deque<Map.Entry<CacheKey, Coverage>> estimateCache = new ArrayDeque<>();

    private Optional<GridTimeline> fittedGrids = Optional.empty();
    private Optional<Integer> cycleTicks = Optional.empty();

    CoverageService(Function<Level, Optional<GridTimeline>> gridsForLevel) {
        this.gridsForLevel = gridsForLevel;
    }

    void compute(Request request, Progress progress, Consumer<Result> publish) {
        Level level = request.level();

        Optional<Level> baseline = request.baseline()
                .map(scene -> level.updated(scene, level.meshes()))
                .filter(old -> old.indexOf(request.target()) >= 0 && old.isActive(old.indexOf(request.target())));
        List<Level> levels = Stream.concat(Stream.of(level), baseline.stream()).toList();
        // Finding the patrol cycle takes as long as the first estimate, so that uses the last cycle found.
        int estimatedTicks = request.ticks().orElse(cycleTicks.orElse((int)
                (DEFAULT_CYCLE_SECONDS * level.scene().get(Scene.TICK_RATE))));
        if (!isCached(levels, request, estimatedTicks)) {
            publish.accept(buildHeatMap(
                    request,
                    baseline,
                    estimatedTicks,
                    Coverage.refinementStrides(estimatedTicks).get(0),
                    progress.stage(0, 0.05)));
        }
        if (request.ticks().isEmpty()) {
            cycleTicks = Optional.of(new PatrolPlayback(proxyIn(level, request), gridsForLevel.apply(level))
                    .playOneCycle(progress.stage(0.05, 0.05)));
        }
        int ticks = request.ticks().or(() -> cycleTicks).orElseThrow();
        for (int stride : Coverage.refinementStrides(ticks)) {
            if (stride == 1
                    || (stride != Coverage.refinementStrides(ticks).get(0) && !isCached(levels, request, ticks))) {
                publish.accept(buildHeatMap(
                        request,
                        baseline,
                        ticks,
                        stride,
                        stride == 1 ? progress.stage(0.2, 1) : progress.stage(0.05, 0.2)));
            }
        }
    }

    private boolean isCached(List<Level> levels, Request request, int ticks) {
        return levels.stream()
                .allMatch(level -> cached(keyOf(level, request, ticks, 1), request.measure())
                        .isPresent());
    }

    private Result buildHeatMap(Request request, Optional<Level> baseline, int ticks, int stride, Progress progress) {
        Optional<Coverage> baselineCoverage =
                baseline.map(old -> measure(old, request, ticks, stride, progress.stage(0, 0.5)));
        HeatMap now = HeatMap.of(
                measure(
                        request.level(),
                        request,
                        ticks,
                        stride,
                        progress.stage(baselineCoverage.isPresent() ? 0.5 : 0, 1)),
                request.measure());
        HeatMap map = baselineCoverage.map(now::comparedWithLastEdit).orElse(now);
        DrawList drawList = new DrawList(Set.of(GizmoType.COVERAGE));
        map.draw(drawList);
        return new Result(map, drawList.fills());
    }

    private static TargetProxy proxyIn(Level level, Request request) {
        return new TargetProxy(level, level.indexOf(request.target()));
    }

    private static CacheKey keyOf(Level level, Request request, int ticks, int stride) {
        return new CacheKey(level.scene().without(Scene.CHECKS), request.target(), ticks, request.crouched(), stride);
    }

    private Deque<Map.Entry<CacheKey, Coverage>> cacheFor(CacheKey key) {
        return key.stride() == 1 ? exactCache : estimateCache;
    }

    private Optional<Coverage> cached(CacheKey key, Measure measure) {
        return cacheFor(key).stream()
                .filter(entry -> entry.getKey().equals(key) && entry.getValue().has(measure))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private Coverage measure(Level level, Request request, int ticks, int stride, Progress progress) {
        CacheKey key = keyOf(level, request, ticks, stride);
        Coverage coverage = cached(key, request.measure()).orElseGet(() -> {
            TargetProxy proxy = proxyIn(level, request);
            Optional<GridTimeline> grids = gridsForLevel.apply(level);
            Grid grid = CoverageQuery.gridWithout(proxy, grids.orElseGet(() -> fitGrid(level)));
            CoverageQuery query = new CoverageQuery(proxy, grid, ticks, request.crouched(), true);
            return request.measure() == Measure.ALERT
                    ? Coverage.measureWithAlert(query, grids, stride, progress)
                    : Coverage.measure(query, grids, stride, progress);
        });
        Deque<Map.Entry<CacheKey, Coverage>> cache = cacheFor(key);
        cache.removeIf(entry -> entry.getKey().equals(key));
        cache.add(Map.entry(key, coverage));
        if (cache.size() > MAX_CACHED) {
            cache.removeFirst();
        }
        return coverage;
    }

    /** Fits a grid to a scene that has none, only to position the target on. The guards still walk without a grid. */
    private GridTimeline fitGrid(Level level) {
        GridSettings grid = GridFitter.fit(level);
        List<Long> size = grid.get(GridSettings.SIZE);
        long cellScale = (long) Math.ceil(Math.max(size.get(0), size.get(1)) / MAX_FITTED_CELLS_PER_SIDE);
        GridSettings cells = grid.with(GridSettings.CELL_SIZE, grid.get(GridSettings.CELL_SIZE) * cellScale)
                .with(
                        GridSettings.SIZE,
                        size.stream()
                                .map(side -> (side + cellScale - 1) / cellScale)
                                .toList());
        fittedGrids =
                GridTimeline.of(level.updated(level.scene().with(Scene.GRID, cells), level.meshes()), fittedGrids);
        return fittedGrids.orElseThrow();
    }
}
