package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shaft;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** What may stand between one eye and one target, gathered once for all the rays that go that way. Reusable. */
final class Occluders {
    /** A ray toward a point stops this many metres short of it. */
    static final double STOP_SHORT = 0.001;

    /** With more candidates than this, the world's tree is quicker than trying each. */
    private static final int MOST_LISTED = 12;

    private final Shaft shaft = new Shaft();
    private final Raycaster raycaster = new Raycaster();
    private final Vector3d corner = new Vector3d();
    private final List<Body> listed = new ArrayList<>();
    private @Nullable World crowded;
    private int blockMask;
    private Predicate<Body> blocks = body -> false;
    private long raysCast;

    /** Prepares for rays from the eye to anywhere within {@code reach}. */
    void gather(Viewpoint view, Target target, Aabb reach) {
        listed.clear();
        shaft.between(view.eye(), reach);
        blockMask = view.watcher().blockMask();
        blocks = body -> view.blocks(body, target);
        boolean tooMany = view.world().anyNear(shaft, blockMask, body -> {
            if (shaft.accepts(body.bounds()) && blocks.test(body)) {
                listed.add(body);
            }
            return listed.size() > MOST_LISTED;
        });
        crowded = tooMany ? view.world() : null;
    }

    long raysCast() {
        return raysCast;
    }

    /** Whether the ray reaches the point at {@code length}. The evidence hears of it either way. */
    boolean isClear(Ray ray, double length, Evidence evidence) {
        raysCast++;
        double limit = Math.max(0, length - STOP_SHORT);
        ray.anyHitWillDo(!evidence.isWanted());
        double nearest = Ray.MISS;
        Body blocker = null;
        if (crowded != null) {
            nearest = raycaster.cast(crowded, ray, limit, blockMask, blocks);
            blocker = nearest == Ray.MISS ? null : raycaster.hit();
        }
        for (int i = 0; crowded == null && i < listed.size(); i++) {
            Body body = listed.get(i);
            double distance = body.shape().cast(ray, limit);
            if (distance < nearest || (blocker != null && distance == nearest && body.entity() < blocker.entity())) {
                nearest = distance;
                blocker = body;
                if (!evidence.isWanted()) {
                    // The next ray will most likely stop at the same body.
                    Collections.swap(listed, 0, i);
                    break;
                }
            }
        }
        if (blocker == null) {
            evidence.clear(ray, length);
        } else {
            evidence.blocked(ray, length, blocker, nearest);
        }
        return blocker == null;
    }

    /** Whether one convex body hides the whole box. Its shadow is convex too, so the eight corners decide. */
    boolean oneHidesAll(Vec3 eye, Box box, Ray ray) {
        double gap = box.nearest(eye.x(), eye.y(), eye.z(), corner);
        if (gap <= 2 * STOP_SHORT) {
            return false;
        }
        for (Body body : listed) {
            boolean hidden = body.shape().isConvex();
            for (int i = 0; hidden && i < 8; i++) {
                box.corner(i, corner);
                double length = ray.aim(eye, corner.x, corner.y, corner.z);
                hidden = body.shape().cast(ray, length * (1 - 2 * STOP_SHORT / gap)) != Ray.MISS;
            }
            if (hidden) {
                return true;
            }
        }
        return false;
    }
}
