package dev.sightline.sim;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.RecordedInput;
import dev.sightline.world.Body;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.List;

/**
 * A kinematic character controller that moves an agent by keyboard input. It needs no grid. It moves in short substeps,
 * pushes the agent out of colliders horizontally so that it slides along walls, and casts a ray down to keep it on the
 * floor.
 */
final class CharacterController {
    private static final double STEP_HEIGHT = 0.32;
    private static final double MAX_DROP = 50;
    private static final int MAX_SUBSTEPS = 200;

    private final ResolvedAgent agent;
    private final World world;
    private final double radius;

    CharacterController(ResolvedAgent agent, TickContext tickContext) {
        this.agent = agent;
        world = tickContext.previousWorld();
        radius = Math.max(0.1, agent.navAgent().radius());
    }

    void advance(MovementStep movement, RecordedInput input) {
        movement.crouching = input.get(RecordedInput.CROUCH);
        input.getIfSet(RecordedInput.HEADING).ifPresent(heading -> {
            movement.turnToward(heading, movement.timeLeft);
            double height = Math.max(1, agent.localBounds().size().y())
                    * (movement.crouching ? agent.settings().get(Agent.CROUCH_HEIGHT) : 1);
            double length = movement.speed() * movement.timeLeft;
            // No step is long enough to pass through a thin wall.
            int substeps = (int) Math.min(MAX_SUBSTEPS, Math.ceil(length / (radius / 2)));
            Vec3 feetOffset = new Vec3(0, agent.localBounds().minY(), 0);
            Vec3 feet = movement.position.plus(feetOffset);
            for (int i = 0; i < substeps; i++) {
                feet = moveAndSlide(
                        feet, Degrees.heading(heading).times(Math.min(radius / 2, length / substeps)), height);
            }
            movement.position = feet.minus(feetOffset);
        });
    }

    private Vec3 moveAndSlide(Vec3 from, Vec3 displacement, double height) {
        Vec3 feet = from.plus(displacement);
        List<Body> near = world
                .bodiesIn(
                        Aabb.around(feet.plus(0, height / 2, 0), new Vec3(2 * radius, height / 2 + radius, 2 * radius)),
                        Bvh.ALL_LAYERS)
                .stream()
                .filter(world.level()::isScenery)
                .toList();
        for (int pass = 0; pass < 3; pass++) {
            for (Body body : near) {
                // The agent is approximated by a stack of spheres, from just above step height to the top of its head.
                for (double sphereHeight = STEP_HEIGHT + radius;
                        sphereHeight <= Math.max(STEP_HEIGHT + radius, height - radius) + 1e-9;
                        sphereHeight += radius) {
                    Vec3 center = feet.plus(0, sphereHeight, 0);
                    Vec3 away = center.minus(body.shape().nearest(center));
                    double sliceRadius = Math.sqrt(Math.max(0, radius * radius - away.y() * away.y()));
                    feet = feet.plusScaled(
                            away.withY(0).normalised(),
                            Math.max(0, sliceRadius - away.withY(0).length()));
                }
            }
        }
        double drop = new Raycaster()
                .cast(
                        world,
                        new Ray().set(feet.plus(0, STEP_HEIGHT, 0), Vec3.UP.times(-1)),
                        MAX_DROP,
                        Bvh.ALL_LAYERS,
                        world.level()::isScenery);
        return drop == 0
                ? from
                : drop == Ray.MISS ? feet : feet.withY(Math.rint((feet.y() + STEP_HEIGHT - drop) * 1e6) / 1e6);
    }
}
