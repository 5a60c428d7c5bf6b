package dev.sightline.hearing;

import dev.sightline.geometry.Vec3;
import dev.sightline.hearing.HearingVerdict.Walk;
import dev.sightline.nav.Access;
import dev.sightline.nav.AgentGrid;
import dev.sightline.nav.Destination;
import dev.sightline.nav.NavAgent;
import dev.sightline.nav.Pathfinder;
import dev.sightline.nav.WalkField;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the way that sound takes round corners, which is the walk of an agent of no width from the noise to the ear. Rays
 * make sure that no wall lies between either of them and its end of the walk, because a flat grid knows no storeys. Not
 * thread-safe.
 */
final class WalkFinder {
    /** The searches are forgotten when they hold more nodes than this between them. */
    private static final int MAX_CACHED_NODES = 400_000;
    /** They are also forgotten when they keep more grids than this in memory. */
    private static final int MAX_CACHED_GRIDS = 16;
    /** A noise that carries across more cells than this would flood too many, so each of its walks is found by A*. */
    private static final int MAX_FIELD_CELLS = 200;
    /** What a search costs before it holds any node, counted in nodes. */
    private static final int FIELD_OVERHEAD = 64;
    /** A surface that is no more than this many metres above the next is furniture, and not a storey. */
    private static final double MAX_FURNITURE_HEIGHT = 2;
    /** How far in XZ a noise or an ear may be from where its walk starts, in metres. */
    private static final double MAX_ACCESS = 3;
    /** Rays end this many metres above the grid, which need not lie exactly on the floor's collider. */
    private static final double CLEARANCE = 0.5;

    private record Source(AgentGrid agentGrid, int node) {}

    private final WallFinder walls;
    private final FloorProbe floors = new FloorProbe();
    private final Map<Source, WalkField> fields = new HashMap<>();
    private final Set<AgentGrid> cachedGrids = new HashSet<>();
    private int cachedNodes;

    WalkFinder(WallFinder walls) {
        this.walls = walls;
    }

    /** The walk is present if it is no longer than the radius, and may be if it is a little longer. */
    Optional<Walk> find(World world, Pathfinder pathfinder, Listener listener, Vec3 ear, Noise noise, double radius) {
        AgentGrid agentGrid = pathfinder.agentGrid(NavAgent.point(pathfinder.rules()));
        List<Access> ends = accesses(world, agentGrid, ear, listener.owner(), listener, noise);
        for (Access start : accesses(world, agentGrid, noise.position(), noise.source(), listener, noise)) {
            for (Access end : ends) {
                Optional<List<Vec3>> line =
                        radius <= MAX_FIELD_CELLS * pathfinder.rules().cellSize()
                                ? search(new Source(agentGrid, start.node()), start, end, radius)
                                : searchByAStar(pathfinder, start, end);
                if (line.isPresent()) {
                    return Optional.of(walkOf(noise.position(), line.get(), ear));
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<List<Vec3>> searchByAStar(Pathfinder pathfinder, Access start, Access end) {
        NavAgent agent = NavAgent.point(pathfinder.rules());
        Destination goal = new Destination.Point(end.place(), true, true);
        return pathfinder.canReach(agent, start.place(), goal)
                ? Optional.of(pathfinder.find(agent, start.place(), goal).waypoints())
                : Optional.empty();
    }

    private Optional<List<Vec3>> search(Source source, Access start, Access end, double radius) {
        if (cachedNodes > MAX_CACHED_NODES || cachedGrids.size() > MAX_CACHED_GRIDS) {
            fields.clear();
            cachedGrids.clear();
            cachedNodes = 0;
        }
        cachedGrids.add(source.agentGrid());
        cachedNodes += fields.containsKey(source) ? 0 : FIELD_OVERHEAD;
        WalkField field = fields.computeIfAbsent(source, first -> new WalkField(source.agentGrid(), source.node()));
        int before = field.size();
        Optional<List<Vec3>> line = field.walk(start, end, radius);
        cachedNodes += field.size() - before;
        return line;
    }

    /** Where a point joins the grid: on the surface beneath it and, if that is a table or a crate, beside that. */
    private List<Access> accesses(
            World world, AgentGrid agentGrid, Vec3 point, int entity, Listener listener, Noise noise) {
        Optional<Vec3> top = floors.under(world, point, entity);
        List<Vec3> surfaces = new ArrayList<>(List.of(top.orElse(point)));
        top.flatMap(upper -> floors.under(world, upper.plus(0, -0.02, 0), entity)
                        .filter(lower -> upper.y() - lower.y() <= MAX_FURNITURE_HEIGHT))
                .ifPresent(surfaces::add);
        return surfaces.stream()
                .flatMap(feet -> WalkField.access(agentGrid, feet, MAX_ACCESS).stream())
                .distinct()
                .filter(access -> {
                    Vec3 low = access.place()
                            .plus(
                                    0,
                                    Math.min(
                                            CLEARANCE,
                                            Math.max(
                                                    0,
                                                    point.y() - access.place().y())),
                                    0);
                    Vec3 above = low.withY(Math.max(low.y(), point.y()));
                    return walls.between(world, point, above, listener, noise.source())
                                    .isEmpty()
                            && walls.between(world, above, low, listener, noise.source())
                                    .isEmpty();
                })
                .toList();
    }

    /**
     * The heights of the noise and the ear above their floors add nothing, but no walk is shorter than the straight
     * line.
     */
    private static Walk walkOf(Vec3 from, List<Vec3> line, Vec3 to) {
        List<Vec3> points = new ArrayList<>(List.of(from.withY(line.get(0).y())));
        points.addAll(line);
        points.add(to.withY(line.get(line.size() - 1).y()));
        double length = 0;
        for (int i = 1; i < points.size(); i++) {
            length += points.get(i - 1).distance(points.get(i));
        }
        return new Walk(points.stream().distinct().toList(), Math.max(length, from.distance(to)));
    }
}
