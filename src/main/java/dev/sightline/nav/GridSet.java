package dev.sightline.nav;

import dev.sightline.world.Body;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;

/**
 * The grids of one {@link NavGeometry}. An agent's height, navmesh and doors decide which floors it has, so agents that
 * differ in those need grids of their own. Each is built when it is first asked for, from an earlier version
 * where there is one.
 */
final class GridSet {
    private static final int MAX_GRIDS = 32;

    /** What one grid is built from. */
    private record Key(GridRules rules, Optional<String> navMeshType, Set<Integer> openDoors) {}

    private final GridRules rules;
    private final NavGeometry geometry;
    private final Function<Key, Optional<Grid>> earlier;
    private final Map<Key, Grid> grids = new HashMap<>();

    GridSet(GridRules rules, NavGeometry geometry) {
        this(rules, geometry, key -> Optional.empty());
    }

    private GridSet(GridRules rules, NavGeometry geometry, Function<Key, Optional<Grid>> earlier) {
        this.rules = rules;
        this.geometry = geometry;
        this.earlier = earlier;
    }

    /** The grids of a variant, such as a later tick, each of which is derived from this set's. */
    GridSet variant(NavGeometry other) {
        return new GridSet(rules, other, key -> Optional.of(grid(key)));
    }

    /** The grids after an edit. They keep no hold on this set, or a long drag would keep every step in memory. */
    synchronized GridSet edited(NavGeometry other) {
        Map<Key, Grid> built = Map.copyOf(grids);
        return new GridSet(rules, other, built.isEmpty() ? earlier : key -> Optional.ofNullable(built.get(key)));
    }

    GridRules rules() {
        return rules;
    }

    NavGeometry geometry() {
        return geometry;
    }

    /** The grid by the scene's own settings. */
    Grid base() {
        return grid(new Key(rules, Optional.empty(), Set.of()));
    }

    Grid forAgent(double height, double radius, Optional<String> type, Set<Integer> openDoors) {
        GridRules own = rules.forAgent(height, radius);
        OptionalDouble bakedRadius = type.map(geometry::bakedRadius).orElse(OptionalDouble.empty());
        return grid(
                bakedRadius.isPresent()
                        ? new Key(own.onNavMesh(bakedRadius.getAsDouble()), type, openDoors)
                        : new Key(own, Optional.empty(), openDoors));
    }

    private synchronized Grid grid(Key key) {
        Grid grid = grids.get(key);
        if (grid == null) {
            NavGeometry own = geometry.withOpen(key.openDoors);
            List<Body> bodies = key.navMeshType.map(own::navMeshBodies).orElse(own.bodies());
            grid = earlier.apply(key)
                    .or(() -> Optional.ofNullable(grids.get(new Key(key.rules, key.navMeshType, Set.of()))))
                    .map(old -> GridBuilder.update(old, bodies))
                    .orElseGet(() -> GridBuilder.build(key.rules, bodies));
            // Dragging an agent's height would otherwise leave a grid behind for every value passed.
            if (grids.size() >= MAX_GRIDS) {
                grids.clear();
            }
            grids.put(key, grid);
        }
        return grid;
    }
}
