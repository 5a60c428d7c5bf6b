package dev.sightline.ui.viewport;

import dev.sightline.edit.Edits;
import dev.sightline.edit.Place;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Ink;
import dev.sightline.overlay.Pen;
import dev.sightline.overlay.Sketch;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The move tool's arrows on the selected entity, at a steady size on screen. The entity itself drags over the plan. */
record MoveHandle(Level level, int entity, Vec3 origin, Lens lens) {
    private static final double ARM_PIXELS = 70;
    private static final double GRAB_PIXELS = 7;
    private static final int PLAN = -1;
    private static final List<Ink> INKS = List.of(Ink.HANDLE_X, Ink.HANDLE_Y, Ink.HANDLE_Z);

    private Vec3 along(int axis, double share) {
        return origin.along(Basis.WORLD.axis(axis), share * ARM_PIXELS * lens.metresPerPixel(origin));
    }

    /** An axis that points at the camera cannot be dragged along. */
    private IntStream usableAxes() {
        return IntStream.range(0, 3)
                .filter(axis -> Math.abs(origin.minus(lens.eye()).unit().get(axis)) < 0.97);
    }

    void draw(Sketch sketch, OptionalInt hovered) {
        usableAxes().forEach(axis -> {
            Pen pen = (hovered.equals(OptionalInt.of(axis)) ? Ink.SELECTION : INKS.get(axis))
                    .pen()
                    .wide(2)
                    .onTop();
            sketch.line(along(axis, 0.25), along(axis, 0.82), pen);
            for (int step = 0; step < 6; step++) {
                sketch.line(along(axis, 0.82 + 0.03 * step), along(axis, 0.85 + 0.03 * step), pen.wide(9 - 1.5 * step));
            }
        });
    }

    OptionalInt axisUnder(Pointer pointer) {
        return usableAxes()
                .filter(axis -> IntStream.rangeClosed(5, 20)
                        .anyMatch(step -> pointer.pixelsTo(along(axis, step / 20.0)) < GRAB_PIXELS))
                .findFirst();
    }

    /** The drag that starts here, if the pointer is on an arrow or on the entity. */
    Optional<Gesture> grab(Pointer pointer) {
        OptionalInt axis = axisUnder(pointer);
        if (axis.isPresent()) {
            return pointAt(pointer, axis.getAsInt(), origin).map(start -> new Drag(this, axis.getAsInt(), start));
        }
        // A floor or a whole level is under the pointer nearly everywhere, and dragging there should still orbit.
        boolean isSmall = pointer.picture().world().familyBounds(entity).size().largest() < 0.6 * lens.distance();
        return pointer.hit(body -> !body.trigger() || body.entity() == entity)
                .filter(hit -> isSmall && level.hierarchy().isWithin(hit.body().entity(), entity))
                .map(hit -> new Drag(this, PLAN, hit.point()));
    }

    /** Where the pointer is on the plan through a point, or nearest to an axis through it. */
    private static Optional<Vec3> pointAt(Pointer pointer, int axis, Vec3 through) {
        if (axis == PLAN) {
            return pointer.onLevel(through.y());
        }
        Vec3 line = Basis.WORLD.axis(axis);
        Vec3 across = pointer.direction().cross(line).cross(pointer.direction());
        double slant = across.dot(line);
        return slant < 1e-3
                ? Optional.empty()
                : Optional.of(
                        through.along(line, pointer.lens().eye().minus(through).dot(across) / slant));
    }

    private record Drag(MoveHandle handle, int axis, Vec3 start) implements Gesture {
        @Override
        public String label() {
            return "Move";
        }

        @Override
        public String hint() {
            return "Ctrl snaps  ·  Esc cancels";
        }

        @Override
        public Optional<UnaryOperator<Scene>> editAt(Pointer pointer) {
            Level level = handle.level();
            int parent = level.hierarchy().parentOf(handle.entity());
            Pose carrier = parent < 0 ? Pose.ORIGIN : level.pose(parent);
            Entity entity = level.entity(handle.entity());
            return pointAt(pointer, axis, start).map(now -> {
                Vec3 offset = now.minus(start);
                Vec3 local = carrier.localOffset(
                        new Vec3(pointer.tidy(offset.x()), pointer.tidy(offset.y()), pointer.tidy(offset.z())));
                Vec3 moved = entity.get(Entity.POSITION).plus(local);
                Vec3 position =
                        new Vec3(Numbers.round(moved.x(), 6), Numbers.round(moved.y(), 6), Numbers.round(moved.z(), 6));
                return scene -> Edits.set(scene, Place.entity(entity.id()), Entity.POSITION, position);
            });
        }
    }
}
