package dev.sightline.ui.shading;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The triangles of a mesh that are floors. A connected region of gentle slopes is one, whichever way it is wound, unless
 * it is the top of something. A top has nothing rising from its edges, as a stair's tread has. It is either narrow, or
 * has a long drop all round and nobody standing at its height.
 */
public final class MeshFloors {
    /** The least width, in metres, as twice the area over the perimeter. That is half the side of a square. */
    private static final double MIN_WIDTH = 0.9;
    /** A larger mesh goes by slope alone, because its adjacency would take too much memory. */
    private static final int MAX_TRIANGLES = 100_000;

    private static final double LEVEL = 0.995;

    /** An edge with a longer drop than this, in metres, is a block's and not a slab's. */
    private static final double LONG_DROP = 0.8;

    private final ActorScale actors;
    /** The heights of the wide tops, which are floors only if someone stands there. */
    private final Set<Double> plateaus = new HashSet<>();

    private final BitSet floors = new BitSet();
    private final BitSet undersides = new BitSet();
    private final Map<Double, Double> areas = new HashMap<>();

    public MeshFloors(MeshInstance mesh, ActorScale actors) {
        this.actors = actors;
        double unit = actors.unit();
        int count = mesh.mesh().triangleCount();
        BitSet gentle = new BitSet();
        for (int i = 0; i < count; i++) {
            gentle.set(i, isGentle(mesh.triangle(i).normal()));
        }
        if (count > MAX_TRIANGLES || mesh.bounds().size().y() < 0.05 * unit) {
            floors.or(gentle);
        } else {
            MeshAdjacency adjacency = new MeshAdjacency(mesh);
            BitSet taken = new BitSet();
            gentle.stream().filter(seed -> !taken.get(seed)).forEach(seed -> {
                List<Integer> region = adjacency.fill(seed, taken, gentle::get);
                if (isFloor(adjacency, region, gentle)) {
                    region.forEach(floors::set);
                }
            });
        }
        floors.stream().forEach(index -> {
            Triangle triangle = mesh.triangle(index);
            Vec3 area = Polygons.areaVector(List.of(triangle.a(), triangle.b(), triangle.c()));
            if (Math.abs(area.y()) > LEVEL * area.length()) {
                // A face that looks down is more often a ceiling than a flipped floor.
                double weight = undersides.get(index) ? 0.1 : area.y() < 0 ? 0.25 : 1;
                areas.merge(Math.rint(100 * triangle.a().y() / unit) * unit / 100, weight * area.length(), Double::sum);
            }
        });
    }

    /** Whether a face with this unit normal is level enough to walk on, from one side or the other. */
    public static boolean isGentle(Vec3 normal) {
        return Math.abs(normal.y()) > Faces.STEEPEST_FLOOR;
    }

    private boolean isFloor(MeshAdjacency mesh, List<Integer> region, BitSet gentle) {
        double unit = actors.unit();
        double area = 0;
        double perimeter = 0;
        double rising = 0;
        double dropping = 0;
        double rim = 0;
        Aabb bounds = Aabb.EMPTY;
        for (int index : region) {
            Triangle triangle = mesh.triangles.get(index);
            area += Polygons.area(mesh.corners(index));
            bounds = bounds.union(triangle.bounds());
            for (int corner = 0; corner < 3; corner++) {
                int next = mesh.neighbour(index, corner);
                Vec3 from = triangle.corner(corner);
                Vec3 to = triangle.corner((corner + 1) % 3);
                if (next == MeshAdjacency.NONE) {
                    perimeter += from.distance(to);
                } else if (!gentle.get(next)) {
                    Aabb side = mesh.triangles.get(next).bounds();
                    perimeter += from.distance(to);
                    rising += side.maxY() > Math.max(from.y(), to.y()) + 0.05 * unit ? from.distance(to) : 0;
                    rim += side.minY() > from.y() - 0.01 * unit && side.size().y() < LONG_DROP * unit
                            ? from.distance(to)
                            : 0;
                    dropping += side.minY() < Math.min(from.y(), to.y()) - LONG_DROP * unit ? from.distance(to) : 0;
                }
            }
        }
        // A low rim all round is the side of a slab, and this is its underside.
        if (rim > 0.9 * perimeter) {
            region.forEach(undersides::set);
        }
        if (rising > 0.2 * perimeter) {
            return true;
        }
        if (2 * area < MIN_WIDTH * unit * perimeter) {
            return false;
        }
        if (dropping > 0.9 * perimeter && bounds.size().y() < LONG_DROP * unit) {
            plateaus.add(bounds.maxY());
            return actors.standsAt(bounds.maxY());
        }
        return true;
    }

    /** Whether other actors would give the same floors. */
    public boolean holdsFor(ActorScale others) {
        return others.unit() == actors.unit()
                && plateaus.stream().allMatch(height -> others.standsAt(height) == actors.standsAt(height));
    }

    public boolean contains(int triangle) {
        return floors.get(triangle);
    }

    /** The area of level floor at each height, in which doubtful floors count for less. */
    public Map<Double, Double> areas() {
        return areas;
    }
}
