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
import dev.sightline.world.Doors;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The settings of an agent that pathfinding needs, with defaults filled in.
 *
 * @param radius in metres
 * @param height the headroom that it needs, in metres
 * @param baseOffset the height of its position above its floor, in metres
 * @param reach how near to an entity counts as arrived, in metres
 * @param type the name that chooses its navmeshes and links
 * @param doors the doors that it plans through; all others are walls to it
 */
public record NavAgent(
        double radius,
        double height,
        double baseOffset,
        double reach,
        Agent.ArrivalRule arrival,
        Optional<String> type,
        Set<Integer> doors) {
    /** An agent of no width that needs a grid's own headroom. */
    public static NavAgent point(GridRules rules) {
        return new NavAgent(0, rules.headroom(), 0, 0, Agent.ArrivalRule.CLEAR, Optional.empty(), Set.of());
    }

    /** Reads an entity's settings. An entity without an agent gets the defaults. */
    public static NavAgent of(Level level, int entity) {
        Agent agent = level.entity(entity).getIfSet(Entity.AGENT).orElse(Agent.SCHEMA.blank());
        double radius = agent.getIfSet(Agent.RADIUS).orElseGet(() -> halfWidth(level, entity));
        GridSettings grid = level.scene().getIfSet(Scene.GRID).orElse(GridSettings.SCHEMA.blank());
        boolean isFlat =
                level.scene().has(Scene.GRID) && level.scene().maskBits(grid.get(GridSettings.GROUND_MASK)) == 0;
        boolean usesCells = isFlat && grid.get(GridSettings.FOOTPRINT) != GridSettings.FootprintRule.EXACT;
        Aabb bounds = level.localBounds(entity);
        // On a flat grid it keeps the height that it was given; elsewhere its collider stands on the floor.
        double baseOffset = agent.getIfSet(Agent.BASE_OFFSET)
                .orElse(
                        isFlat
                                ? level.pose(entity).position().y()
                                        - grid.get(GridSettings.ORIGIN).y()
                                : -bounds.minY());
        // One that is held above a flat grid's headroom is on an upper storey, and is no taller for that.
        boolean isUpstairs = isFlat && bounds.minY() + baseOffset > grid.get(GridSettings.HEADROOM);
        double top = Numbers.round(isUpstairs ? bounds.size().y() : bounds.maxY() + baseOffset, 3);
        return new NavAgent(
                radius,
                agent.getIfSet(Agent.HEIGHT)
                        .orElse(
                                usesCells || bounds.size().y() == 0 || top <= 0
                                        ? grid.get(GridSettings.HEADROOM)
                                        : top),
                baseOffset,
                agent.getIfSet(Agent.REACH).orElse(radius + grid.get(GridSettings.CELL_SIZE)),
                agent.get(Agent.ARRIVAL),
                agent.getIfSet(Agent.TYPE),
                Doors.openingFor(level, entity));
    }

    /** The point of the floor under an agent whose entity is at a position. */
    public Vec3 feetAt(Vec3 position) {
        return position.plus(0, -baseOffset, 0);
    }

    /** The same agent, as if the level had no navmesh. */
    public NavAgent onColliders() {
        return new NavAgent(radius, height, baseOffset, reach, arrival, Optional.empty(), doors);
    }

    NavAgent withRadius(double other) {
        return new NavAgent(other, height, baseOffset, reach, arrival, type, doors);
    }

    /** The same agent, as if exactly these doors opened for it. */
    public NavAgent withDoors(Set<Integer> other) {
        return new NavAgent(radius, height, baseOffset, reach, arrival, type, other);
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
