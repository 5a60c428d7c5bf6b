package dev.sightline.analysis;

import dev.sightline.TestMeshes;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.nav.TownLevel;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.Waypoint;
import dev.sightline.ui.files.Sample;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The courtyard sample, and two levels of 500,000 triangles in which its guards watch as much floor as they do there. */
final class CourtyardLevels {
    /** Where the courtyard's middle goes in the town: beside a house, among trees, rocks, barrels and fences. */
    private static final Vec3 TOWN_OFFSET = new Vec3(38, 0, 30);

    private CourtyardLevels() {}

    static Level plain() throws FileException {
        return Sample.COURTYARD.open().level();
    }

    /** Each box becomes a mesh of the same shape, with triangles of one size throughout. */
    static Level tessellated() throws FileException {
        Level courtyard = plain();
        List<Body> boxes = courtyard.staticBodies().stream()
                .filter(body -> body.shape() instanceof Box && !body.trigger())
                .toList();
        double area = boxes.stream()
                .map(body -> ((Box) body.shape()).halfExtents())
                .mapToDouble(half -> 8 * (half.x() * half.y() + half.y() * half.z() + half.z() * half.x()))
                .sum();
        double spacing = Math.sqrt(2 * area / TownLevel.TRIANGLES);
        List<Entity> entities = new ArrayList<>(courtyard.scene().entities());
        Map<String, Mesh> meshes = new HashMap<>();
        for (Body body : boxes) {
            Entity entity = entities.get(body.entity());
            Collider box = entity.get(Entity.COLLIDER);
            String file = entity.id() + ".obj";
            meshes.put(file, TestMeshes.tessellatedBox(box.get(Collider.SIZE), spacing));
            entities.set(
                    body.entity(),
                    entity.with(
                            Entity.COLLIDER,
                            Collider.of(Collider.Type.MESH)
                                    .with(Collider.FILE, file)
                                    .with(Collider.CENTER, box.get(Collider.CENTER))));
        }
        return Level.of(courtyard.scene().with(Scene.ENTITIES, entities), meshes);
    }

    /** The guards, the player and a grid of the same size on real floors, in a part of the {@link TownLevel}. */
    static Level inTown() throws FileException {
        Level courtyard = plain();
        Level town = TownLevel.build();
        List<Entity> entities = new ArrayList<>(town.scene().entities());
        courtyard
                .actors()
                .mapToObj(courtyard::entity)
                .map(CourtyardLevels::movedToTown)
                .forEach(entities::add);
        GridSettings grid = courtyard.scene().get(Scene.GRID);
        return Level.of(
                town.scene()
                        .with(Scene.ENTITIES, entities)
                        .with(
                                Scene.GRID,
                                grid.with(
                                                GridSettings.ORIGIN,
                                                grid.get(GridSettings.ORIGIN).plus(TOWN_OFFSET))
                                        .with(GridSettings.GROUND_MASK, List.of("Ground"))
                                        .with(GridSettings.OBSTACLE_MASK, List.of("Wall"))),
                town.meshes());
    }

    private static Entity movedToTown(Entity actor) {
        Agent agent = actor.get(Entity.AGENT);
        Agent routed = actor.route()
                .map(route -> route.with(
                        Route.WAYPOINTS,
                        route.waypoints().stream()
                                .map(stop -> stop.with(Waypoint.POSITION, movedToTown(stop.get(Waypoint.POSITION))))
                                .toList()))
                .map(route -> agent.with(Agent.ROUTE, route))
                .orElse(agent);
        return actor.without(Entity.PARENT)
                .with(Entity.POSITION, movedToTown(actor.get(Entity.POSITION)))
                .with(Entity.AGENT, routed)
                .with(
                        Entity.SENSORS,
                        actor.sensors().stream()
                                .map(sensor -> sensor.with(Sensor.BLOCK_MASK, List.of("Ground", "Wall")))
                                .toList());
    }

    private static Vec3 movedToTown(Vec3 point) {
        return TownLevel.onGround(point.x() + TOWN_OFFSET.x(), point.z() + TOWN_OFFSET.z())
                .plus(0, point.y(), 0);
    }
}
