package dev.sightline.overlay;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GameLogEntry;
import dev.sightline.scene.Scene;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The solid colliders that make up a character's body, as authored: the tallest in its subtree, and those close around
 * that one. A wide child, such as a cart or the mesh of a view cone, is left out.
 *
 * @param width the larger horizontal size of the tallest collider, in metres
 */
record CharacterBody(Body tallest, List<Body> parts, Aabb bounds, double width) {
    /** Anything taller, in metres, is a tower or a pillar, unless it walks or is a capsule. */
    private static final double MAX_STATUE_HEIGHT = 4;

    private static final int LOG_SAMPLES = 7;
    private static final double STILL_METRES = 0.01;

    static Optional<CharacterBody> of(Level level, int entity) {
        List<Body> solids = level.solidBodiesOf(entity);
        return solids.isEmpty()
                ? Optional.empty()
                : Optional.of(around(
                        Collections.max(
                                solids,
                                Comparator.comparingDouble(
                                        body -> body.bounds().size().y())),
                        solids));
    }

    private static CharacterBody around(Body tallest, List<Body> solids) {
        double width = widthOf(tallest.shape().orientedBounds());
        Aabb near = tallest.bounds()
                .expanded(Math.max(width, tallest.bounds().size().y() / 2));
        List<Body> parts = new ArrayList<>(1);
        Aabb bounds = Aabb.EMPTY;
        for (Body body : solids) {
            if (near.union(body.bounds()).equals(near)) {
                parts.add(body);
                bounds = bounds.union(body.bounds());
            }
        }
        return new CharacterBody(tallest, parts, bounds, width);
    }

    /** Measured along the box's own axes, so that turning a character does not widen it. */
    private static double widthOf(Box box) {
        double width = 0;
        for (int axis = 0; axis < 3; axis++) {
            Vec3 side = box.axes().axis(axis).times(2 * box.halfExtents().get(axis));
            width = Math.max(width, side.withY(0).length());
        }
        return width;
    }

    static boolean walks(Level level, int entity) {
        return level.entity(entity)
                .getIfSet(Entity.AGENT)
                .filter(agent -> agent.get(Agent.SPEED) > 0)
                .filter(agent -> !level.scene().has(Scene.LINK) || !onlyTurns(agent.get(Agent.LOG)))
                .isPresent();
    }

    /** A recorded turret or camera is an agent too. A few samples of a long log are enough to tell. */
    private static boolean onlyTurns(List<GameLogEntry> log) {
        return !log.isEmpty()
                && IntStream.rangeClosed(0, LOG_SAMPLES)
                        .mapToObj(i -> log.get((int) ((log.size() - 1L) * i / LOG_SAMPLES)))
                        .allMatch(entry -> entry.get(GameLogEntry.POSITION)
                                        .distance(log.get(0).get(GameLogEntry.POSITION))
                                < STILL_METRES);
    }

    double height() {
        return bounds.size().y();
    }

    boolean isSquat() {
        return height() < 0.95 * width;
    }

    boolean isCapsule() {
        return tallest.shape() instanceof Capsule capsule && capsule.halfLength() > 0;
    }

    /**
     * Whether a standing person is a fair picture of it. Games are made at any scale, so this goes by proportions. What
     * walks is given more leeway, since a prototype's guard is often a cube.
     */
    boolean isUpright(boolean walks) {
        if (tallest.shape() instanceof Capsule) {
            return height() > 1.05 * width && (walks || height() < 7 * width);
        }
        return walks ? !isSquat() : height() >= 1.3 * width && height() < 7 * width && height() <= MAX_STATUE_HEIGHT;
    }
}
