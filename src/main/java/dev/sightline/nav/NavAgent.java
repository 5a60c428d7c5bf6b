package dev.sightline.nav;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The settings of an agent that pathfinding needs, with defaults filled in.
 *
 * @param radius in metres
 * @param reach how near to an entity counts as arrived, in metres
 */
public record NavAgent(double radius, double reach, Agent.ArrivalRule arrival) {

    /** Reads an entity's settings. An entity without an agent gets the defaults. */
    public static NavAgent of(Level level, int entity) {
        Agent agent = level.entity(entity).getIfSet(Entity.AGENT).orElse(Agent.SCHEMA.blank());
        double radius = agent.getIfSet(Agent.RADIUS).orElseGet(() -> halfWidth(level, entity));
        double cellSize = level.scene()
                .getIfSet(Scene.GRID)
                .orElse(GridSettings.SCHEMA.blank())
                .get(GridSettings.CELL_SIZE);
        return new NavAgent(radius, agent.getIfSet(Agent.REACH).orElse(radius + cellSize), agent.get(Agent.ARRIVAL));
    }

    /** Half the width of an entity's colliders, measured along its own axes so that its rotation does not matter. */
    private static double halfWidth(Level level, int entity) {
        List<Body> bodies = level.body(entity)
                .map(List::of)
                .orElseGet(() -> level.hierarchy()
                        .subtree(entity)
                        .filter(level::isActive)
                        .mapToObj(level::body)
                        .flatMap(Optional::stream)
                        .filter(body -> !body.trigger())
                        .toList());
        Pose pose = level.pose(entity);
        Aabb extent = Aabb.EMPTY;
        for (Body body : bodies) {
            if (body.shape() instanceof Capsule capsule) {
                for (int side : new int[] {-1, 1}) {
                    extent = extent.union(Aabb.around(
                            pose.rotation().toLocal(capsule.capCenter(side).minus(pose.position())),
                            Vec3.ONE.times(capsule.radius())));
                }
            } else {
                extent = extent.union(Aabb.of(IntStream.range(0, 8)
                        .mapToObj(corner -> pose.rotation()
                                .toLocal(body.shape()
                                        .orientedBounds()
                                        .corner(corner)
                                        .minus(pose.position())))
                        .toList()));
            }
        }
        return extent.isEmpty()
                ? 0
                : Numbers.round(Math.max(extent.size().x(), extent.size().z()) / 2, 9);
    }
}
