package dev.sightline.overlay;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import dev.sightline.world.DoorExplanation;
import dev.sightline.world.DoorStates;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * Draws doors: a shut one with a frame around it, and an open one as a dashed outline. A selected door also shows where
 * an agent opens it, and why it is open or shut.
 */
final class DoorGizmo {
    /** With more selected doors than this, none is explained. */
    private static final int MAX_EXPLAINED = 8;

    private static final int RANGE_POINTS = 96;
    private static final int BISECTION_STEPS = 16;
    private static final double LIFT = 0.05;

    private final DrawList drawList;
    private final World world;
    private final DoorStates states;

    private DoorGizmo(DrawList drawList, World world) {
        this.drawList = drawList;
        this.world = world;
        states = world.doors();
    }

    static void draw(DrawList drawList, World world, Selection selection) {
        if (world.doors().doors().isEmpty() || !drawList.shows(GizmoType.DOORS)) {
            return;
        }
        DoorGizmo gizmo = new DoorGizmo(drawList, world);
        Set<Integer> selected = Set.copyOf(selection.entitiesIn(world.level()));
        List<Integer> doors = world.doors()
                .doors()
                .all()
                .filter(door -> world.doors().exists(door) && selection.isVisible(world.level(), door))
                .boxed()
                .toList();
        doors.forEach(door -> gizmo.drawOutline(door, selected.contains(door)));
        List<Integer> explained = doors.stream().filter(selected::contains).toList();
        if (explained.size() <= MAX_EXPLAINED) {
            explained.forEach(gizmo::explain);
        }
    }

    private void drawOutline(int door, boolean isSelected) {
        LineStyle plain = GizmoColour.DOOR.lineStyle().withWidth(isSelected ? 2.5 : 2);
        LineStyle style = states.isOpen(door) ? plain.withDashes().xRay() : plain;
        drawList.addPickable(
                door,
                outline ->
                        states.collidersOf(door).forEach(body -> Wireframes.drawShape(outline, body.shape(), style)));
    }

    private void explain(int door) {
        List<Body> colliders = states.collidersOf(door);
        Aabb bounds = colliders.stream()
                .map(Body::bounds)
                .reduce(Aabb::union)
                .orElse(Aabb.around(world.pose(door).position(), Vec3.ZERO));
        Vec3 foot = bounds.center().withY(bounds.minY() + LIFT);
        LineStyle style = GizmoColour.DOOR.lineStyle().xRay();
        double range = states.doors().rangeOf(door);
        drawList.addPolyline(
                colliders.isEmpty() ? Wireframes.circle(foot, range) : rangeOutline(colliders, bounds, foot, range),
                style);
        states.nearestTo(door)
                .ifPresent(approach -> drawList.addLine(
                        approach.position().plus(0, LIFT, 0),
                        approach.nearest().plus(0, LIFT, 0),
                        states.isOpen(door) ? style : style.withWidth(1).withDashes()));
        drawList.addLabel(
                new DrawList.Label(foot, new DoorExplanation(world, door).sentence(), ColourRole.LINK, 10, door));
    }

    /** The points at the door's foot that are exactly the range away from it, found by bisection along each heading. */
    private static List<Vec3> rangeOutline(List<Body> colliders, Aabb bounds, Vec3 foot, double range) {
        List<Vec3> points = new ArrayList<>();
        for (int i = 0; i <= RANGE_POINTS; i++) {
            Vec3 beyond = foot.plusScaled(
                    Degrees.heading(360.0 * i / RANGE_POINTS),
                    range + bounds.size().length());
            Vec3 inside = nearest(colliders, beyond).withY(foot.y());
            for (int step = 0; step < BISECTION_STEPS; step++) {
                Vec3 middle = inside.lerp(beyond, 0.5);
                if (nearest(colliders, middle).distance(middle) <= range) {
                    inside = middle;
                } else {
                    beyond = middle;
                }
            }
            points.add(inside);
        }
        return points;
    }

    private static Vec3 nearest(List<Body> colliders, Vec3 point) {
        return colliders.stream()
                .map(body -> body.shape().nearest(point))
                .min(Comparator.comparingDouble(point::distance))
                .orElseThrow();
    }
}
