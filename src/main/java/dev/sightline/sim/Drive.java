package dev.sightline.sim;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.BoundsTree;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Input;
import dev.sightline.world.Body;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.List;

/**
 * A kinematic character controller that moves an agent by keyboard input. It needs no grid. It moves in short substeps,
 * pushes the agent out of colliders horizontally so that it slides along walls, and casts a ray down to keep it on the
 * floor.
 */
final class Drive {
    private static final double STEP_HEIGHT = 0.32;
    private static final double LONGEST_DROP = 50;
    private static final int MOST_SUBSTEPS = 200;

    private final Walker walker;
    private final World world;
    private final double radius;

    Drive(Walker walker, TickContext now) {
        this.walker = walker;
        world = now.before();
        radius = Math.max(0.1, walker.traveller().radius());
    }

    void advance(Stride stride, Input input) {
        stride.crouching = input.get(Input.CROUCH);
        input.written(Input.HEADING).ifPresent(heading -> {
            stride.turnToward(heading, stride.timeLeft);
            double height = Math.max(1, walker.extent().size().y())
                    * (stride.crouching ? walker.agent().get(Agent.CROUCH_HEIGHT) : 1);
            double length = stride.speed() * stride.timeLeft;
            // No step is long enough to pass through a thin wall.
            int substeps = (int) Math.min(MOST_SUBSTEPS, Math.ceil(length / (radius / 2)));
            Vec3 soles = new Vec3(0, walker.extent().minY(), 0);
            Vec3 feet = stride.position.plus(soles);
            for (int i = 0; i < substeps; i++) {
                feet = step(feet, Degrees.heading(heading).times(Math.min(radius / 2, length / substeps)), height);
            }
            stride.position = feet.minus(soles);
        });
    }

    private boolean isSolid(Body body) {
        return !body.trigger() && !world.level().isWalking(body.entity());
    }

    private Vec3 step(Vec3 from, Vec3 by, double height) {
        Vec3 feet = from.plus(by);
        List<Body> near = world
                .bodiesIn(
                        Aabb.around(feet.plus(0, height / 2, 0), new Vec3(2 * radius, height / 2 + radius, 2 * radius)),
                        BoundsTree.ALL_LAYERS)
                .stream()
                .filter(this::isSolid)
                .toList();
        for (int pass = 0; pass < 3; pass++) {
            for (Body body : near) {
                // The agent is approximated by a stack of spheres, from just above step height to the top of its head.
                for (double level = STEP_HEIGHT + radius;
                        level <= Math.max(STEP_HEIGHT + radius, height - radius) + 1e-9;
                        level += radius) {
                    Vec3 center = feet.plus(0, level, 0);
                    Vec3 away = center.minus(body.shape().nearest(center));
                    double room = Math.sqrt(Math.max(0, radius * radius - away.y() * away.y()));
                    feet = feet.along(
                            away.withY(0).unit(),
                            Math.max(0, room - away.withY(0).length()));
                }
            }
        }
        double drop = new Raycaster()
                .cast(
                        world,
                        new Ray().set(feet.plus(0, STEP_HEIGHT, 0), Vec3.UP.times(-1)),
                        LONGEST_DROP,
                        BoundsTree.ALL_LAYERS,
                        this::isSolid);
        return drop == 0
                ? from
                : drop == Ray.MISS ? feet : feet.withY(Math.rint((feet.y() + STEP_HEIGHT - drop) * 1e6) / 1e6);
    }
}
