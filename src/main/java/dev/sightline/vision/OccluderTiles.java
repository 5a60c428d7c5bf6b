package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shaft;
import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What may lie between one eye and each part of the level, worked out once for all the questions about that part. Space is
 * divided into flat tiles. On first use, a tile gets a short list of boxes that enclose every occluder in the shaft from the eye
 * to it. Not thread-safe.
 */
final class OccluderTiles {
    private static final double TILE_WIDTH = 4;
    private static final double TILE_HEIGHT = 0.25;

    /** A part of a mesh that is smaller than this many metres counts as one box. */
    private static final double MAX_LUMPED_SIZE = 1.5;

    /** With more boxes than this, a ray through the world's index is quicker than testing them. */
    private static final int MAX_BOXES = 32;

    private record Key(int x, int y, int z, double radius, int target) {
        boolean is(int otherX, int otherY, int otherZ, double otherRadius, int otherTarget) {
            return x == otherX && y == otherY && z == otherZ && radius == otherRadius && target == otherTarget;
        }
    }

    /** The boxes are grown by the radius of the ball, so that a ray to its centre stands for the rays to all of it. */
    private record Tile(Key key, List<Box> boxes, boolean isComplete) {}

    private final SensorView view;
    private final Map<Key, Tile> tiles = new HashMap<>();
    private final Ray ray = new Ray();
    private @Nullable Tile latest;

    OccluderTiles(SensorView view) {
        this.view = view;
    }

    /** True only if nothing that could hide the target entity lies between the eye and any point of a ball. */
    boolean isClear(Vec3 center, double radius, int target) {
        Tile tile = tileOf(
                (int) Math.floor(center.x() / TILE_WIDTH),
                (int) Math.floor(center.y() / TILE_HEIGHT),
                (int) Math.floor(center.z() / TILE_WIDTH),
                radius,
                target);

        if (!tile.isComplete() || tile.boxes().isEmpty()) {
            return tile.isComplete();
        }
        double length = ray.aim(view.eye(), center.x(), center.y(), center.z());
        for (int i = 0; i < tile.boxes().size(); i++) {
            if (tile.boxes().get(i).cast(ray, length) != Ray.MISS) {
                return false;
            }
        }
        return true;
    }

    private Tile tileOf(int x, int y, int z, double radius, int target) {
        if (latest == null || !latest.key().is(x, y, z, radius, target)) {
            latest = tiles.computeIfAbsent(new Key(x, y, z, radius, target), this::build);
        }
        return latest;
    }

    private Tile build(Key key) {
        Vec3 corner = new Vec3(key.x() * TILE_WIDTH, key.y() * TILE_HEIGHT, key.z() * TILE_WIDTH);
        Aabb bounds = Aabb.around(corner, Vec3.ZERO).including(corner.plus(TILE_WIDTH, TILE_HEIGHT, TILE_WIDTH));
        double padding = key.radius() + 1e-6;
        Shaft shaft = new Shaft().between(view.eye(), bounds.expanded(padding));
        List<Box> boxes = new ArrayList<>();
        view.world().anyNear(shaft, view.resolvedSensor().blockMask(), body -> {
            if (body.shape() instanceof MeshInstance mesh) {
                return view.blocks(body, key.target())
                        && mesh.anyPartIn(
                                shaft,
                                MAX_LUMPED_SIZE,
                                part -> boxes.add(part.expanded(padding).asBox()) && boxes.size() > MAX_BOXES);
            }
            Box box = body.shape().orientedBounds();
            if (!shaft.misses(box, 0) && view.blocks(body, key.target())) {
                boxes.add(new Box(box.center(), box.axes(), box.halfExtents().plus(padding, padding, padding)));
            }
            return boxes.size() > MAX_BOXES;
        });
        return new Tile(key, boxes, boxes.size() <= MAX_BOXES);
    }
}
