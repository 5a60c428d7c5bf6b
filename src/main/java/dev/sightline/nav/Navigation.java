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
public final class Navigation {
    private static final int MOST_ERAS_KEPT = 6;

    private final Level level;
    private final GridRules rules;
    private final Search search;
    private final NavigableSet<Long> eraStarts = new TreeSet<>(Set.of(0L));
    private final Pathfinder first;
    private final Map<Long, Pathfinder> later = new LinkedHashMap<>();

    /** Builds the timeline for a level. Empty if the scene has no grid. */
    public static Optional<Navigation> of(Level level) {
        return of(level, Optional.empty());
    }

    /** Builds the timeline for an edited level, rebuilding only what differs from the earlier version's. */
    public static Optional<Navigation> of(Level level, Optional<Navigation> earlier) {
        return level.scene().written(Scene.GRID).map(settings -> {
            double widest = level.actors()
                    .filter(entity -> level.entity(entity).has(Entity.AGENT))
                    .mapToDouble(agent -> Traveller.of(level, agent).radius())
                    .max()
                    .orElse(0);
            GridRules rules = GridRules.of(level.scene(), settings, widest);
            return new Navigation(level, rules, earlier.filter(old -> old.rules.equals(rules)));
        });
    }

    private Navigation(Level level, GridRules rules, Optional<Navigation> earlier) {
        this.level = level;
        this.rules = rules;
        search = earlier.map(old -> old.search).orElseGet(Search::new);
        timedEntities(level)
                .mapToObj(level::entity)
                .forEach(entity -> Stream.of(Entity.APPEAR_AT, Entity.VANISH_AT)
                        .forEach(field -> entity.written(field).ifPresent(eraStarts::add)));
        first = earlier.map(old -> old.hasObstaclesOf(level) ? old.first : derive(old.first, bodiesOn(0)))
                .orElseGet(() -> new Pathfinder(GridBuilder.build(rules, bodiesOn(0)), search));
    }

    /** A quick, conservative test: it may return false although the other level has the same obstacles. */
    private boolean hasObstaclesOf(Level other) {
        return level.sharesFixedBodiesWith(other)
                && timedEntities(level).findAny().isEmpty()
                && timedEntities(other).findAny().isEmpty();
    }

    private static IntStream timedEntities(Level level) {
        return level.movingEntities().filter(entity -> !level.isWalking(entity));
    }

    private List<Body> bodiesOn(long tick) {
        return Stream.concat(
                        level.fixedBodies().stream(), new World(level, (int) tick, Map.of()).movingBodies().stream())
                .filter(this::shapesTheGrid)
                .sorted(Comparator.comparingInt(Body::entity))
                .toList();
    }

    /** Whether a body is an obstacle or ground for the grid. Triggers and agents never are. */
    public boolean shapesTheGrid(Body body) {
        return !body.trigger()
                && !level.isWalking(body.entity())
                && (body.layer() & (rules.obstacleMask() | rules.groundMask())) != 0;
    }

    private Pathfinder derive(Pathfinder base, List<Body> bodies) {
        Grid grid = GridBuilder.update(base.grid(), bodies);
        return grid.equals(base.grid()) ? base : new Pathfinder(grid, search);
    }

    /** The first tick of the epoch that holds a tick, which also identifies that epoch. */
    public long eraOf(long tick) {
        return requireNonNull(eraStarts.floor(tick));
    }

    /** Whether anything is still to appear or vanish. */
    public boolean changesAfter(long tick) {
        return eraStarts.last() > tick;
    }

    public List<Long> eras() {
        return List.copyOf(eraStarts);
    }

    public Pathfinder on(long tick) {
        long era = eraOf(tick);
        if (era == 0) {
            return first;
        }
        if (later.size() >= MOST_ERAS_KEPT && !later.containsKey(era)) {
            later.remove(later.keySet().iterator().next());
        }
        return later.computeIfAbsent(era, start -> derive(first, bodiesOn(start)));
    }

    /** A pathfinder for a tick's grid as it would be without some entities. */
    public Pathfinder without(long tick, Set<Integer> entities) {
        Pathfinder with = on(tick);
        return derive(
                with,
                with.grid().bodies.stream()
                        .filter(body -> !entities.contains(body.entity()))
                        .toList());
    }
}
