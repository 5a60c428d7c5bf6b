package dev.sightline.edit;

import dev.sightline.edit.DoorwayFinder.Doorway;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;

/** Fits a new door into a gap, or cuts a doorway for it into a wall. */
public final class DoorEdits {
    // These lengths are in metres of a life-size level.
    private static final double CUT_WIDTH = 1.5;
    private static final double MIN_WALL_LEFT = 0.1;
    private static final double MIN_WALL_HEIGHT = 1.8;
    private static final double MAX_WALL_THICKNESS = 1.2;

    /**
     * A doorway through a wall that is a box.
     *
     * @param axis the box's local axis along the wall
     * @param start where the doorway begins, as a fraction of the wall's length along that axis
     */
    public record Cut(String wall, int axis, double start, double end, Doorway doorway) {}

    private DoorEdits() {}

    public static Scene add(Scene scene, String id, Doorway doorway, double unit) {
        SpawnPoint at = new SpawnPoint(
                TransformEdits.round(doorway.from().lerp(doorway.to(), 0.5)),
                EntityTemplate.yawAcross(doorway.from(), doorway.to()),
                unit,
                0);
        return FieldEdits.change(
                EntityTemplate.DOOR.addTo(scene, id, at),
                PartRef.entity(id),
                Entity.COLLIDER,
                box -> EntityTemplate.standingBox(TransformEdits.round(new Vec3(
                        doorway.width(),
                        doorway.height(),
                        box.get(Collider.SIZE).z()))));
    }

    /** The doorway nearest to a point on a body, if that is an upright, plain box with room for one. */
    public static Optional<Cut> cutAt(Level level, Body body, Vec3 point, double unit) {
        Entity wall = level.entity(body.entity());
        if (!(body.shape() instanceof Box box)
                || wall.has(Entity.DOOR)
                || !wall.sensors().isEmpty()
                || box.axes().up().y() < 0.99) {
            return Optional.empty();
        }
        Vec3 size = box.halfExtents().abs().times(2);
        int axis = size.x() > size.z() ? 0 : 2;
        double length = size.get(axis);
        double width = CUT_WIDTH * unit;
        double slack = (length - width) / 2 - MIN_WALL_LEFT * unit;
        if (slack < 0 || size.y() < MIN_WALL_HEIGHT * unit || size.get(2 - axis) > MAX_WALL_THICKNESS * unit) {
            return Optional.empty();
        }
        // A mirrored entity's local axis runs against that of its box.
        Vec3 along =
                level.pose(body.entity()).worldOffset(Vec3.ZERO.with(axis, 1)).normalised();
        double offset =
                Math.max(-slack, Math.min(slack, point.minus(box.center()).dot(along)));
        Vec3 foot = box.center().plus(0, -size.y() / 2, 0).plusScaled(along, offset);
        return Optional.of(new Cut(
                wall.id(),
                axis,
                0.5 + (offset - width / 2) / length,
                0.5 + (offset + width / 2) / length,
                new Doorway(foot.plusScaled(along, -width / 2), foot.plusScaled(along, width / 2), size.y())));
    }

    /** Shortens the wall to one side of the doorway, adds a second wall on the other, and puts a door between them. */
    public static Scene addThrough(Scene scene, String id, Cut cut, double unit) {
        Entity wall = scene.entity(cut.wall()).orElseThrow(() -> new EditException("That wall is gone."));
        Entity rest =
                piece(wall, cut.axis(), cut.end(), 1).without(Entity.NOISES).without(Entity.LIGHT);
        Scene shortened = PartRef.entity(wall.id()).update(scene, whole -> piece(whole, cut.axis(), 0, cut.start()));
        return add(EntityEdits.addCopies(shortened, List.of(rest)), id, cut.doorway(), unit);
    }

    /** The part of a wall between two fractions of its length. Only the collider changes, so its children stay put. */
    private static Entity piece(Entity wall, int axis, double from, double to) {
        Collider box = wall.get(Entity.COLLIDER);
        Vec3 size = box.get(Collider.SIZE);
        Vec3 center = box.get(Collider.CENTER);
        double length = size.get(axis);
        return wall.with(
                Entity.COLLIDER,
                box.with(Collider.SIZE, size.with(axis, Numbers.round(length * (to - from), 5)))
                        .with(
                                Collider.CENTER,
                                center.with(axis, Numbers.round(center.get(axis) + length * (from + to - 1) / 2, 5))));
    }
}
