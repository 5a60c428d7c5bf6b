package dev.sightline.io.unity.importing;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.scripts.PatrolReading;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.scripts.UnityFieldLinks;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.Route;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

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

    static void addPatrol(ImportedScript script, PatrolReading patrol) {
        SceneBuilder builder = script.builder();
        String id = script.idOf(patrol.walker());
        script.notes().add(script, patrol.part(), id, List.of("agent"));
        List<Waypoint> waypoints = readWaypoints(script, patrol, id);
        if (waypoints.isEmpty() && patrol.speed().isEmpty()) {
            return;
        }
        script.markGuardMovable(patrol.walker());
        Entity entity = requireNonNull(builder.entities.get(id));
        Agent agent = entity.getIfSet(Entity.AGENT).orElse(Agent.SCHEMA.blank());
        if (patrol.speed().isPresent()) {
            script.link(id, "agent/speed", patrol.speed().get().source());
            agent = script.withinRange(
                    agent.with(Agent.SPEED, patrol.speed().get().value()), id, "agent/");
        }
        if (!waypoints.isEmpty()) {
            if (agent.has(Agent.ROUTE)) {
                script.note(ImportNote.Kind.GUESSED, "Its patrol replaces that of another script.", id, "agent/route");
            }
            Route route = SceneBuilder.withUnlessDefault(
                    Route.SCHEMA.blank().with(Route.WAYPOINTS, waypoints), Route.MODE, patrol.mode());
            agent = agent.with(Agent.ROUTE, SceneBuilder.withUnlessDefault(route, Route.STRAIGHT, patrol.straight()));
        }
        builder.put(entity.with(Entity.AGENT, agent));
    }

    private static List<Waypoint> readWaypoints(ImportedScript script, PatrolReading patrol, String id) {
        UnityFieldLinks links = script.builder().links;
        List<Waypoint> waypoints = new ArrayList<>();
        for (PatrolReading.Point point : patrol.points()) {
            Vec3 at = point.position();
            String path = WAYPOINTS + (waypoints.size() + 1) + "/";
            // Whether the position is within the limit is tested later, once the level has been recentred.
            Vec3 position = point.object().isEmpty()
                    ? at
                    : new Vec3(Numbers.round(at.x(), 5), Numbers.round(at.y(), 5), Numbers.round(at.z(), 5));
            waypoints.add(script.withinRange(
                            SceneBuilder.withUnlessDefault(
                                    Waypoint.at(Vec3.ZERO),
                                    Waypoint.WAIT,
                                    point.pause()
                                            .map(PatrolReading.Amount::value)
                                            .orElse(0.0)),
                            id,
                            path)
                    .with(Waypoint.POSITION, position));
            point.pause().ifPresent(pause -> script.link(id, path + "wait", pause.source()));
            point.field()
                    .ifPresent(field -> links.put(
                            id,
                            path + "position",
                            ValueSource.Stored.scaled(field, UnityFieldLinks.Encoding.VECTOR, 1)));
            point.object().ifPresent(object -> {
                links.patrolPoints.put(List.of(id, path + "position"), object);
                links.movable.add(object);
            });
        }
        return List.copyOf(waypoints);
    }
}
