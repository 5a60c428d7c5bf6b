package dev.sightline.nav;

import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.SharedTrees;
import dev.sightline.scene.Waypoint;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Chooses the colliders that make up an entity as a destination. As for sight, they are those of its subtree. */
final class TargetColliders {
    private TargetColliders() {}

    /**
     * The solid colliders or, if there are none, the triggers. An entity that is absent keeps its shape, as does an
     * open door.
     */
    static List<Body> of(World world, int entity) {
        Level level = world.level();
        List<Body> all = Arrays.stream(level.subtreeOf(entity))
                .filter(member -> member == entity
                        || world.doors().exists(member)
                        || (!world.doors().exists(entity) && level.isActive(member)))
                .filter(member -> !belongsToVisitor(level, member, entity))
                .mapToObj(member -> world.body(member).or(() -> level.bodyAt(member, world.pose(member))))
                .flatMap(body -> body.stream())
                .toList();
        List<Body> solid = all.stream().filter(body -> !body.trigger()).toList();
        return solid.isEmpty() ? all : solid;
    }

    /** A guard may be the child of the post that it is sent to. If it counted as a part, it would always be there. */
    private static boolean belongsToVisitor(Level level, int member, int root) {
        for (int each = member;
                each != root && level.isAgentDriven(each);
                each = level.hierarchy().parentOf(each)) {
            if (destinationsOf(level.scene(), level.entity(each)).anyMatch(level.id(root)::equals)) {
                return true;
            }
        }
        return false;
    }

    private static Stream<String> destinationsOf(Scene scene, Entity entity) {
        return Stream.concat(
                entity.route().stream()
                        .flatMap(route -> route.waypoints().stream())
                        .flatMap(waypoint -> waypoint.getIfSet(Waypoint.ENTITY).stream()),
                SharedTrees.behaviourOf(scene, entity).stream()
                        .flatMap(BehaviourNode::flattened)
                        .flatMap(node -> node.getIfSet(BehaviourNode.ENTITY).stream()));
    }
}
