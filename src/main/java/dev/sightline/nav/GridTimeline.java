package dev.sightline.nav;

import static java.util.Objects.requireNonNull;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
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
 * cached. A door starts no epoch, because each agent plans as if it were always open or always shut. Not thread-safe.
 */
public final class GridTimeline {
    private static final int MAX_CACHED_EPOCHS = 6;
    private static final int MAX_EPOCHS_TRIED = 64;
    private static final int MAX_CACHED_DOOR_SETS = 16;

    /** Each height needs a grid, so agents of more different heights than this have theirs rounded up. */
    private static final int MAX_EXACT_HEIGHTS = 8;

    private record OpenDoors(long epoch, Set<Integer> doors) {}

    private final Level level;
    private final GridRules rules;
    private final boolean roundsHeights;
    private final NavigableSet<Long> epochStarts = new TreeSet<>(Set.of(0L));
    private final Pathfinder firstEpoch;
    private final Map<Long, Pathfinder> laterEpochs = new LinkedHashMap<>();
    private final Map<OpenDoors, Pathfinder> byOpenDoors = new LinkedHashMap<>(16, 0.75f, true);

    /** Builds the timeline for a level. Empty if the scene has no grid. */
    public static Optional<GridTimeline> of(Level level) {
        return of(level, Optional.empty());
    }

    /** Builds the timeline for an edited level, rebuilding only what differs from the earlier version's. */
    public static Optional<GridTimeline> of(Level level, Optional<GridTimeline> earlier) {
        return level.scene().getIfSet(Scene.GRID).map(settings -> {
            List<NavAgent> agents = level.actors()
                    .filter(entity -> level.entity(entity).has(Entity.AGENT))
                    .mapToObj(agent -> NavAgent.of(level, agent))
                    .toList();
            DoubleSummaryStatistics radii = agents.stream()
                    .mapToDouble(NavAgent::radius)
                    .filter(radius -> radius > 0)
                    .summaryStatistics();
            GridRules rules = radii.getCount() == 0
                    ? GridRules.of(level.scene(), settings, 0)
                    : GridRules.of(level.scene(), settings, radii.getMin(), radii.getMax());
            boolean roundsHeights =
                    agents.stream().mapToDouble(NavAgent::height).distinct().count() > MAX_EXACT_HEIGHTS;
            return new GridTimeline(
                    level,
                    rules,
                    roundsHeights,
                    earlier.filter(old -> old.rules.equals(rules) && old.roundsHeights == roundsHeights));
        });
    }

    private GridTimeline(Level level, GridRules rules, boolean roundsHeights, Optional<GridTimeline> earlier) {
        this.level = level;
        this.rules = rules;
        this.roundsHeights = roundsHeights;
        timedEntities(level)
                .mapToObj(level::entity)
                .forEach(entity -> Stream.of(Entity.APPEAR_AT, Entity.VANISH_AT)
                        .forEach(field -> entity.getIfSet(field).ifPresent(epochStarts::add)));
        firstEpoch = earlier.map(old -> old.hasSameObstaclesAs(level)
                        ? old.firstEpoch
                        : old.firstEpoch.edited(geometryAt(0, old.firstEpoch.geometry())))
                .orElseGet(() -> new Pathfinder(
                        new GridSet(rules, geometryAt(0, NavGeometry.EMPTY)), roundsHeights, new AStarSearch()));
    }

    /** A quick, conservative test: it may return false although the other level has the same obstacles. */
    private boolean hasSameObstaclesAs(Level other) {
        return level.sharesStaticBodiesWith(other)
                && timedEntities(level).findAny().isEmpty()
                && timedEntities(other).findAny().isEmpty()
                && firstEpoch.geometry().hasOnlyColliders()
                && NavGeometry.entitiesIn(other).findAny().isEmpty();
    }

    private static IntStream timedEntities(Level level) {
        return level.dynamicEntityIndices().filter(entity -> !level.isAgentDriven(entity));
    }

    private NavGeometry geometryAt(long tick, NavGeometry earlier) {
        World world = new World(level, (int) tick, Map.of()).withOpenDoors(Set.of());
        List<Body> colliders = Stream.concat(level.staticBodies().stream(), world.dynamicBodies().stream())
                .filter(this::affectsGrid)
                .sorted(Comparator.comparingInt(Body::entity))
                .toList();
        return NavGeometry.of(world, colliders, earlier);
    }

    /** Whether a body is an obstacle or ground for the grid. Triggers and agents never are. */
    public boolean affectsGrid(Body body) {
        return level.isScenery(body) && (body.layer() & (rules.obstacleMask() | rules.groundMask())) != 0;
    }

    /** The first tick of the epoch that holds a tick, which also identifies that epoch. */
    public long epochOf(long tick) {
        return requireNonNull(epochStarts.floor(tick));
    }

    /** Whether anything is still to appear or vanish. */
    public boolean changesAfter(long tick) {
        return epochStarts.last() > tick;
    }

    public GridRules rules() {
        return rules;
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
        return laterEpochs.computeIfAbsent(
                epoch, start -> firstEpoch.variant(geometryAt(start, firstEpoch.geometry())));
    }

    /**
     * A pathfinder for a tick's grid in which some doors are gaps for everyone. The most recently used are cached, apart
     * from the grids that agents walk on.
     */
    public Pathfinder pathfinderWithOpen(long tick, Set<Integer> doors) {
        Pathfinder base = pathfinderAt(tick);
        if (doors.isEmpty()) {
            return base;
        }
        OpenDoors key = new OpenDoors(epochOf(tick), Set.copyOf(doors));
        if (byOpenDoors.size() >= MAX_CACHED_DOOR_SETS && !byOpenDoors.containsKey(key)) {
            byOpenDoors.remove(byOpenDoors.keySet().iterator().next());
        }
        return byOpenDoors.computeIfAbsent(
                key, open -> base.variant(base.geometry().withOpen(open.doors)));
    }

    /** A pathfinder for a tick's grid as it would be without some entities. */
    public Pathfinder pathfinderWithout(long tick, Set<Integer> entities) {
        Pathfinder base = pathfinderAt(tick);
        return base.variant(base.geometry().without(entities));
    }

    /** Explains a path that was searched for on a tick. If it failed, later epochs are tried for one in which it does not. */
    public PathExplanation explain(PathResult path, long tick) {
        Optional<PathExplanation.Opening> opening = path.isFound()
                ? Optional.empty()
                : epochStarts.tailSet(tick, false).stream()
                        .limit(MAX_EPOCHS_TRIED)
                        .filter(epoch -> pathfinderAt(epoch).canReach(path.agent(), path.from(), path.destination()))
                        .findFirst()
                        .map(epoch -> new PathExplanation.Opening(
                                epoch, pathfinderAt(epoch).find(path.agent(), path.from(), path.destination())));
        return new PathExplanation(path, level, Optional.of(pathfinderAt(tick)), opening);
    }
}
