package dev.sightline.io.unity.importing;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.scripts.UnityFieldLinks;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.Route;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** Converts NavMeshAgents to agents, and the patrol points of scripts to routes. */
final class UnityAgentConverter {
    private static final String WAYPOINTS = "agent/route/waypoints/";

    private UnityAgentConverter() {}

    static void addNavMeshAgents(UnityScene scene, SceneBuilder builder) throws FileException {
        for (GameObject object : scene.objects()) {
            for (UnityObject component : object.components(ClassIds.NAV_MESH_AGENT)) {
                String id = builder.links.idOf(object);
                Agent agent = Agent.SCHEMA.blank();
                for (Map.Entry<Field<Agent, Double>, String> value : Map.of(
                                Agent.SPEED, "m_Speed", Agent.TURN_SPEED, "m_AngularSpeed", Agent.RADIUS, "m_Radius")
                        .entrySet()) {
                    Field<Agent, Double> field = value.getKey();
                    double factor = field.equals(Agent.RADIUS)
                            ? object.pose().scale().withY(0).maxComponent()
                            : 1;
                    double number = Numbers.round(factor * component.number(value.getValue(), Double.NaN), 7);
                    agent = field.type().validate(number).isEmpty() ? agent.with(field, number) : agent;
                    builder.links.put(
                            id,
                            "agent/" + field.key(),
                            ValueSource.Stored.scaled(
                                    new PropertyLocation(component, value.getValue()),
                                    UnityFieldLinks.Encoding.NUMBER,
                                    factor));
                }
                builder.put(requireNonNull(builder.entities.get(id)).with(Entity.AGENT, agent));
                builder.links.movable.add(object);
                builder.needsGrid = true;
                builder.note(
                        ImportNote.of(
                                ImportNote.Kind.INFORMATION,
                                "NavMeshAgents walk on a grid here, which only approximates a navmesh: their paths and times will differ somewhat from the game's."));
            }
        }
    }

    static void addPatrol(MappedScript mapped) {
        GameObject body = mapped.instance().body();
        String id = mapped.idOf(body);
        List<Waypoint> waypoints = readWaypoints(mapped, id);
        OptionalDouble speed = mapped.number(ScriptMapping.SPEED);
        if (waypoints.isEmpty() && speed.isEmpty()) {
            return;
        }
        mapped.link(id, "agent/speed", mapped.locate(ScriptMapping.SPEED), UnityFieldLinks.Encoding.NUMBER, 1);
        mapped.markGuardMovable(body);
        mapped.builder().update(id, entity -> {
            Agent agent = entity.getIfSet(Entity.AGENT).orElse(Agent.SCHEMA.blank());
            agent = speed.isEmpty() ? agent : agent.with(Agent.SPEED, mapped.clamp(Agent.SPEED, speed.getAsDouble()));
            Route route = SceneBuilder.withUnlessDefault(
                    Route.SCHEMA.blank().with(Route.WAYPOINTS, waypoints),
                    Route.MODE,
                    mapped.entry().get(ScriptMapping.PATROL_MODE));
            // Without a NavMeshAgent, a script moves its guard straight from point to point.
            return entity.with(
                    Entity.AGENT,
                    waypoints.isEmpty()
                            ? agent
                            : agent.with(
                                    Agent.ROUTE,
                                    SceneBuilder.withUnlessDefault(
                                            route,
                                            Route.STRAIGHT,
                                            body.components(ClassIds.NAV_MESH_AGENT)
                                                    .isEmpty())));
        });
    }

    private static List<Waypoint> readWaypoints(MappedScript mapped, String id) {
        List<Waypoint> waypoints = new ArrayList<>();
        Optional<PropertyLocation> patrol = mapped.locate(ScriptMapping.PATROL);
        for (PropertyLocation item : patrol.map(PropertyLocation::items).orElse(List.of())) {
            if (item.child(".x").exists()
                    && Waypoint.POSITION.type().validate(item.vector()).isEmpty()) {
                mapped.link(
                        id,
                        addWaypoint(waypoints, item.vector(), mapped, id),
                        Optional.of(item),
                        UnityFieldLinks.Encoding.VECTOR,
                        1);
            }
            boolean childrenArePoints = patrol.equals(Optional.of(item));
            for (GameObject point : mapped.instance()
                    .scene()
                    .resolve(item.object(), item.path())
                    .map(found -> childrenArePoints ? found.children() : List.of(found))
                    .orElse(List.of())) {
                Vec3 position = point.pose().position();
                mapped.builder()
                        .links
                        .patrolPoints
                        .put(
                                List.of(
                                        id,
                                        addWaypoint(
                                                waypoints,
                                                new Vec3(
                                                        Numbers.round(position.x(), 5),
                                                        Numbers.round(position.y(), 5),
                                                        Numbers.round(position.z(), 5)),
                                                mapped,
                                                id)),
                                point);
                mapped.builder().links.movable.add(point);
            }
        }
        return List.copyOf(waypoints);
    }

    /** Adds a waypoint and returns the property path of its position. */
    private static String addWaypoint(List<Waypoint> waypoints, Vec3 position, MappedScript mapped, String id) {
        waypoints.add(SceneBuilder.withUnlessDefault(
                Waypoint.at(position),
                Waypoint.WAIT,
                mapped.clamp(Waypoint.WAIT, mapped.number(ScriptMapping.WAIT).orElse(0))));
        mapped.link(
                id,
                WAYPOINTS + waypoints.size() + "/wait",
                mapped.locate(ScriptMapping.WAIT),
                UnityFieldLinks.Encoding.NUMBER,
                1);
        return WAYPOINTS + waypoints.size() + "/position";
    }
}
