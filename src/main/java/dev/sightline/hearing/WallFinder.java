package dev.sightline.hearing;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.hearing.HearingVerdict.Wall;
import dev.sightline.world.Body;
import dev.sightline.world.BodyQuery;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the walls on a straight line: each solid primitive, and each front face of a mesh that it enters. Not
 * thread-safe.
 */
final class WallFinder {
    /**
     * The line is lifted and both its ends are trimmed by these metres, so that the surface on which a noise or a listener
     * rests is not a wall.
     */
    private static final double LIFT = 1e-4;

    private static final double TRIM = 0.01;
    /** Faces of a mesh that are nearer to each other than this count once, as where the line meets an edge. */
    private static final double MIN_GAP = 1e-4;

    private final BodyQuery query = new BodyQuery();
    private final Ray ray = new Ray().hitsBackFaces(false);

    /** The walls in order from {@code from}, without the colliders of the listener and of the noise's source. */
    List<Wall> between(World world, Vec3 from, Vec3 to, Listener listener, int source) {
        double length = from.distance(to) - 2 * TRIM;
        if (length <= 0) {
            return List.of();
        }
        Level level = world.level();
        int sourceOwner = Listener.ownerOf(level, source);
        Vec3 direction = to.minus(from).normalised();
        Vec3 start = from.plusScaled(direction, TRIM).plus(0, LIFT, 0);
        Aabb bounds = Aabb.around(from, Vec3.ZERO).including(to).expanded(TRIM);
        List<Wall> walls = new ArrayList<>(0);
        query.anyMatch(world, bounds, listener.blockMask(), body -> {
            if (listener.isMuffledBy(body) && !level.hierarchy().isInSubtree(body.entity(), sourceOwner)) {
                addEntries(body, start, direction, length, walls);
            }
            return false;
        });
        walls.sort(Comparator.comparingDouble((Wall wall) -> wall.point().distance(from))
                .thenComparingInt(Wall::entity));
        return walls;
    }

    private void addEntries(Body body, Vec3 start, Vec3 direction, double length, List<Wall> walls) {
        for (double travelled = 0; travelled < length; ) {
            double distance =
                    body.shape().cast(ray.set(start.plusScaled(direction, travelled), direction), length - travelled);
            if (distance == Ray.MISS) {
                return;
            }
            walls.add(new Wall(body.entity(), ray.at(distance)));
            travelled = body.shape().isConvex() ? length : travelled + distance + MIN_GAP;
        }
    }
}
