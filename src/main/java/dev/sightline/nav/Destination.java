package dev.sightline.nav;

import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Waypoint;
import dev.sightline.world.Body;
import dev.sightline.world.World;
import java.util.Optional;

/** Where an agent is sent. */
public sealed interface Destination {

    /** The point at which it is drawn, which is also compared between ticks to tell whether it has moved. */
    Vec3 position();

    /** A point. Without a height, any floor of its cell will do. */
    record Point(Vec3 position, boolean hasHeight) implements Destination {}

    /** An entity's collider, which may be approached from any side. */
    record AtCollider(World world, Body body) implements Destination {
        @Override
        public Vec3 position() {
            return body.bounds().center();
        }
    }

    /** The entity's collider, or its position if it has none. */
    static Destination of(World world, int entity) {
        Pose pose = world.pose(entity);
        return world.body(entity)
                .or(() -> world.level().bodyAt(entity, pose))
                .<Destination>map(body -> new AtCollider(world, body))
                .orElseGet(() -> new Point(pose.position(), true));
    }

    /** The waypoint's position or entity. Empty if it names an entity that the scene lacks. */
    static Optional<Destination> of(World world, Waypoint waypoint) {
        if (!waypoint.has(Waypoint.ENTITY)) {
            return Optional.of(new Point(waypoint.get(Waypoint.POSITION), true));
        }
        int entity = world.level().indexOf(waypoint.get(Waypoint.ENTITY));
        return entity < 0 ? Optional.empty() : Optional.of(of(world, entity));
    }
}
