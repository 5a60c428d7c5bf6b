package dev.sightline.nav;

import static java.util.Objects.requireNonNull;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A level's navigation grid over time. The grid changes only on ticks at which an obstacle appears or vanishes, and the
 * interval between two such ticks is an epoch. Later epochs' grids are derived from the first on demand, and a few are
 * cached. Not thread-safe.
 */
public final class GridTimeline {
    private static final int MAX_CACHED_EPOCHS = 6;

    private final Level level;
    private final GridRules rules;
    private final AStarSearch search;
    private final NavigableSet<Long> epochStarts = new TreeSet<>(Set.of(0L));
    private final Pathfinder firstEpoch;
    private final Map<Long, Pathfinder> laterEpochs = new LinkedHashMap<>();

    /** Builds the timeline for a level. Empty if the scene has no grid. */
    public static Optional<GridTimeline> of(Level level) {
        return of(level, Optional.empty());
    }

    /** Builds the timeline for an edited level, rebuilding only what differs from the earlier version's. */
    public static Optional<GridTimeline> of(Level level, Optional<GridTimeline> earlier) {
        return level.scene().getIfSet(Scene.GRID).map(settings -> {
            double widestRadius = level.actors()
                    .filter(entity -> level.entity(entity).has(Entity.AGENT))
                    .mapToDouble(agent -> NavAgent.of(level, agent).radius())
                    .max()
                    .orElse(0);
            GridRules rules = GridRules.of(level.scene(), settings, widestRadius);
            return new GridTimeline(level, rules, earlier.filter(old -> old.rules.equals(rules)));
        });
    }

    private GridTimeline(Level level, GridRules rules, Optional<GridTimeline> earlier) {
        this.level = level;
        this.rules = rules;
        search = earlier.map(old -> old.search).orElseGet(AStarSearch::new);
        timedEntities(level)
                .mapToObj(level::entity)
                .forEach(entity -> Stream.of(Entity.APPEAR_AT, Entity.VANISH_AT)
                        .forEach(field -> entity.getIfSet(field).ifPresent(epochStarts::add)));
        firstEpoch = earlier.map(
                        old -> old.hasSameObstaclesAs(level) ? old.firstEpoch : derive(old.firstEpoch, bodiesAt(0)))
                .orElseGet(() -> new Pathfinder(GridBuilder.build(rules, bodiesAt(0)), search));
    }

    /** A quick, conservative test: it may return false although the other level has the same obstacles. */
    private boolean hasSameObstaclesAs(Level other) {
        return level.sharesStaticBodiesWith(other)
                && timedEntities(level).findAny().isEmpty()
                && timedEntities(other).findAny().isEmpty();
    }

    private static IntStream timedEntities(Level level) {
        return level.dynamicEntityIndices().filter(entity -> !level.isAgentDriven(entity));
    }

    private List<Body> bodiesAt(long tick) {
        return Stream.concat(
                        level.staticBodies().stream(), new World(level, (int) tick, Map.of()).dynamicBodies().stream())
                .filter(this::affectsGrid)
                .sorted(Comparator.comparingInt(Body::entity))
                .toList();
    }

    /** Whether a body is an obstacle or ground for the grid. Triggers and agents never are. */
    public boolean affectsGrid(Body body) {
        return level.isScenery(body) && (body.layer() & (rules.obstacleMask() | rules.groundMask())) != 0;
    }

    private Pathfinder derive(Pathfinder base, List<Body> bodies) {
        Grid grid = GridBuilder.update(base.grid(), bodies);
        return grid.equals(base.grid()) ? base : new Pathfinder(grid, search);
    }

    /** The first tick of the epoch that holds a tick, which also identifies that epoch. */
    public long epochOf(long tick) {
        return requireNonNull(epochStarts.floor(tick));
    }

    /** Whether anything is still to appear or vanish. */
    public boolean changesAfter(long tick) {
        return epochStarts.last() > tick;
    }

    public List<Long> epochs() {
        return List.copyOf(epochStarts);
    }

    public Pathfinder pathfinderAt(long tick) {
        long epoch = epochOf(tick);
        if (epoch == 0) {
            return firstEpoch;
        }
        if (laterEpochs.size() >= MAX_CACHED_EPOCHS && !laterEpochs.containsKey(epoch)) {
            laterEpochs.remove(laterEpochs.keySet().iterator().next());
        }
        return laterEpochs.computeIfAbsent(epoch, start -> derive(firstEpoch, bodiesAt(start)));
    }

    /** A pathfinder for a tick's grid as it would be without some entities. */
    public Pathfinder pathfinderWithout(long tick, Set<Integer> entities) {
        Pathfinder base = pathfinderAt(tick);
        return derive(
                base,
                base.grid().bodies.stream()
                        .filter(body -> !entities.contains(body.entity()))
                        .toList());
    }
}
