package dev.sightline.sim;

import dev.sightline.geometry.BoundsTree;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.nav.Grid;
import dev.sightline.nav.Outline;
import dev.sightline.nav.Pathfinder;
import dev.sightline.nav.Reach;
import dev.sightline.nav.Traveller;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Scene;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.Optional;
import java.util.SplittableRandom;

/** The queries that a behaviour tree can make about its entity and the world, after this tick's movement. */
record Surroundings(int entity, Optional<Walker> walker, AgentState.Errand errand, World world, TickContext now) {
    private static final int WANDER_TRIES = 8;

    boolean canWalk() {
        return walker.filter(own -> own.agent().get(Agent.SPEED) > 0).isPresent();
    }

    Vec3 positionOf(int other) {
        return world.pose(other).position();
    }

    Vec3 feet() {
        return positionOf(entity).plus(0, -walker.map(Walker::lift).orElse(0.0), 0);
    }

    private Traveller traveller() {
        return walker.map(Walker::traveller).orElseGet(() -> Traveller.of(world.level(), entity));
    }

    private Optional<Pathfinder> paths() {
        return now.navigation().map(navigation -> navigation.on(now.tick()));
    }

    boolean isInReach(int other) {
        Destination destination = Destination.of(world, other);
        if (!(destination instanceof Destination.Solid solid)) {
            return destination.place().distance(feet()) <= traveller().reach();
        }
        return paths().map(grid -> Reach.holds(grid.grid(), traveller(), solid, feet()))
                .orElseGet(() -> Outline.of(world, solid.body()).nearest(feet()).distance(feet())
                        <= traveller().reach() + 1e-9);
    }

    /** The point itself, or the nearest at which the agent fits. A target can stand nearer a wall than a guard can. */
    Vec3 standable(Vec3 point) {
        return paths().map(grid -> {
                    int node = grid.passage(traveller().radius()).startFor(point);
                    return node == Grid.NONE || node == grid.grid().floorAt(point)
                            ? point
                            : grid.grid().center(node);
                })
                .orElse(point.withY(feet().y()));
    }

    /**
     * A random reachable point within a radius of a centre, or the agent's own position if none is found. The generator
     * is seeded from the scene's seed, the entity's id and the tick.
     */
    Vec3 randomPlace(Vec3 anchor, double radius) {
        SplittableRandom random = new SplittableRandom((world.level().scene().get(Scene.SEED) * 1_000_003
                                + world.level().id(entity).hashCode())
                        * 1_000_003
                + now.tick());
        for (int attempt = 0; attempt < WANDER_TRIES; attempt++) {
            Vec3 place =
                    anchor.along(Degrees.heading(360 * random.nextDouble()), radius * Math.sqrt(random.nextDouble()));
            if (paths().map(grid -> grid.canReach(traveller(), feet(), new Destination.Point(place, true)))
                    .orElseGet(() -> isOpenTo(place))) {
                return place;
            }
        }
        return feet();
    }

    private boolean isOpenTo(Vec3 place) {
        Ray ray = new Ray();
        double length = ray.aim(feet().plus(0, 0.5, 0), place.x(), place.y() + 0.5, place.z())
                + traveller().radius();
        return new Raycaster()
                        .cast(
                                world,
                                ray,
                                length,
                                BoundsTree.ALL_LAYERS,
                                body -> !body.trigger() && !world.level().isWalking(body.entity()))
                == Ray.MISS;
    }
}
