package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList.Segment;
import dev.sightline.overlay.Wireframes;
import dev.sightline.ui.shading.Polygons;
import dev.sightline.world.Body;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Boxes that are cut out of the level as it is drawn. Each opens the roof over a guard who is lower than the cutaway
 * height can go. Polygons are clipped to the outside of each box, one face's plane at a time.
 */
public record Openings(List<Aabb> boxes) {
    public static final Openings NONE = new Openings(List.of());

    private static final double NUDGE = 1e-4;

    /** Those that reach into some bounds. */
    Openings within(Aabb bounds) {
        return boxes.isEmpty()
                ? this
                : new Openings(boxes.stream().filter(bounds::accepts).toList());
    }

    /** The convex pieces of a convex polygon that lie outside every box. */
    List<List<Vec3>> subtractFrom(List<Vec3> polygon) {
        List<List<Vec3>> pieces = List.of(polygon);
        for (Aabb box : boxes) {
            List<List<Vec3>> outside = new ArrayList<>();
            for (List<Vec3> piece : pieces) {
                if (box.accepts(Aabb.of(piece))) {
                    split(piece, box.asBox(), outside);
                } else {
                    outside.add(piece);
                }
            }
            pieces = outside;
        }
        return pieces;
    }

    List<Segment> subtractFrom(Segment edge) {
        // A segment is clipped as a polygon of two corners, which leaves copies of the new ends.
        return subtractFrom(List.of(edge.from(), edge.to())).stream()
                .map(ends -> new Segment(
                        Collections.min(ends, Comparator.comparingDouble(edge.from()::distance)),
                        Collections.max(ends, Comparator.comparingDouble(edge.from()::distance))))
                .toList();
    }

    /** The faces that the openings leave inside a solid box, wound to face into the openings. */
    List<List<Vec3>> capsIn(Box solid) {
        List<List<Vec3>> caps = new ArrayList<>();
        for (Aabb box : boxes) {
            // The faces are moved out a little, so that their own opening does not remove them.
            for (List<Vec3> face : Wireframes.faces(box.expanded(NUDGE).asBox())) {
                List<Vec3> cap = new ArrayList<>(split(face, solid, new ArrayList<>()));
                Collections.reverse(cap);
                if (cap.size() >= 3) {
                    caps.addAll(subtractFrom(cap));
                }
            }
        }
        return caps;
    }

    /** Returns the part of a polygon that is inside a box, and adds the other parts to {@code outside}. */
    private static List<Vec3> split(List<Vec3> polygon, Box box, List<List<Vec3>> outside) {
        List<Vec3> inside = polygon;
        for (int face = 0; face < 6; face++) {
            Vec3 normal = box.axes().axis(face / 2).times(face % 2 == 0 ? 1 : -1);
            double offset = normal.dot(box.center()) + box.halfExtents().get(face / 2);
            List<Vec3> beyond = Polygons.behind(inside, normal.times(-1), -offset);
            if (!beyond.isEmpty()) {
                outside.add(beyond);
            }
            inside = Polygons.behind(inside, normal, offset);
        }
        return inside;
    }

    /**
     * The first point of a ray that is on a body and in no opening. The caster then knows the body. Agents are not cut,
     * so they are hit anywhere.
     */
    public Optional<Vec3> cast(
            Raycaster caster, World world, Vec3 from, Vec3 direction, double limit, Predicate<Body> filter) {
        Ray ray = new Ray();
        double start = 0;
        for (int passed = 0; passed <= boxes.size() && start <= limit; passed++) {
            double distance = caster.cast(
                    world,
                    ray.set(from.plusScaled(direction, start), direction),
                    limit - start,
                    Bvh.ALL_LAYERS,
                    filter);
            if (distance == Ray.MISS) {
                break;
            }
            Vec3 point = ray.at(distance);
            Optional<Aabb> opening = boxes.stream()
                    .filter(box -> box.distanceTo(point.x(), point.y(), point.z()) == 0)
                    .findFirst();
            if (opening.isEmpty() || world.level().isAgentDriven(caster.hit().entity())) {
                return Optional.of(point);
            }
            start += distance + opening.get().exitDistance(point, direction) + NUDGE;
        }
        return Optional.empty();
    }
}
