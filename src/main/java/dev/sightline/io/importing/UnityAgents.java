package dev.sightline.io.importing;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.scripts.Slot;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Route;
import dev.sightline.scene.SourceScript;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** Converts NavMeshAgents to agents, and the patrol points of scripts to routes. */
final class UnityAgents {
    private static final String WAYPOINTS = "agent/route/waypoints/";

    private UnityAgents() {}

    static void addNavMeshAgents(UnityScene scene, Draft draft) throws FileRefusal {
        for (GameObject object : scene.objects()) {
            for (UnityObject component : object.components(ClassIds.NAV_MESH_AGENT)) {
                String id = draft.links.idOf(object);
                Agent agent = Agent.SCHEMA.blank();
                for (Map.Entry<Field<Agent, Double>, String> value : Map.of(
                                Agent.SPEED, "m_Speed", Agent.TURN_SPEED, "m_AngularSpeed", Agent.RADIUS, "m_Radius")
                        .entrySet()) {
                    Field<Agent, Double> field = value.getKey();
                    double factor = field.equals(Agent.RADIUS)
                            ? object.pose().scale().withY(0).largest()
                            : 1;
                    double number = Numbers.round(factor * component.number(value.getValue(), Double.NaN), 7);
                    agent = field.type().fault(number).isEmpty() ? agent.with(field, number) : agent;
                    draft.links.fields.put(
                            List.of(id, "agent/" + field.key()),
                            new Links.Link(new Slot(component, value.getValue()), Links.Form.NUMBER, factor));
                }
                draft.put(requireNonNull(draft.entities.get(id)).with(Entity.AGENT, agent));
                draft.links.movable.add(object);
                draft.wantsGrid = true;
                draft.notes.add(
                        "NavMeshAgents walk on a grid here, which only approximates a navmesh: their paths and times will differ somewhat from the game's.");
            }
        }
    }

    static void addPatrol(MappedUse mapped) {
        GameObject body = mapped.use().body();
        String id = mapped.idOf(body);
        List<Waypoint> waypoints = waypoints(mapped, id);
        OptionalDouble speed = mapped.number(SourceScript.SPEED);
        if (waypoints.isEmpty() && speed.isEmpty()) {
            return;
        }
        mapped.link(id, "agent/speed", mapped.slot(SourceScript.SPEED), Links.Form.NUMBER, 1);
        mapped.markGuard(body);
        mapped.draft().update(id, entity -> {
            Agent agent = entity.written(Entity.AGENT).orElse(Agent.SCHEMA.blank());
            agent = speed.isEmpty() ? agent : agent.with(Agent.SPEED, mapped.within(Agent.SPEED, speed.getAsDouble()));
            Route route = Draft.set(
                    Route.SCHEMA.blank().with(Route.WAYPOINTS, waypoints),
                    Route.MODE,
                    mapped.entry().get(SourceScript.PATROL_MODE));
            // Without a NavMeshAgent, a script moves its guard straight from point to point.
            return entity.with(
                    Entity.AGENT,
                    waypoints.isEmpty()
                            ? agent
                            : agent.with(
                                    Agent.ROUTE,
                                    Draft.set(
                                            route,
                                            Route.STRAIGHT,
                                            body.components(ClassIds.NAV_MESH_AGENT)
                                                    .isEmpty())));
        });
    }

    private static List<Waypoint> waypoints(MappedUse mapped, String id) {
        List<Waypoint> waypoints = new ArrayList<>();
        Optional<Slot> patrol = mapped.slot(SourceScript.PATROL);
        for (Slot item : patrol.map(Slot::items).orElse(List.of())) {
            if (item.inner(".x").exists()
                    && Waypoint.POSITION.type().fault(item.vector()).isEmpty()) {
                mapped.link(id, add(waypoints, item.vector(), mapped, id), Optional.of(item), Links.Form.VECTOR, 1);
            }
            boolean holdsThePoints = patrol.equals(Optional.of(item));
            for (GameObject point : mapped.use()
                    .scene()
                    .follow(item.object(), item.path())
                    .map(found -> holdsThePoints ? found.children() : List.of(found))
                    .orElse(List.of())) {
                Vec3 at = point.pose().position();
                mapped.draft()
                        .links
                        .patrolPoints
                        .put(
                                List.of(
                                        id,
                                        add(
                                                waypoints,
                                                new Vec3(
                                                        Numbers.round(at.x(), 5),
                                                        Numbers.round(at.y(), 5),
                                                        Numbers.round(at.z(), 5)),
                                                mapped,
                                                id)),
                                point);
                mapped.draft().links.movable.add(point);
            }
        }
        return List.copyOf(waypoints);
    }

    /** Adds a waypoint and returns the property path of its position. */
    private static String add(List<Waypoint> waypoints, Vec3 position, MappedUse mapped, String id) {
        waypoints.add(Draft.set(
                Waypoint.at(position),
                Waypoint.WAIT,
                mapped.within(Waypoint.WAIT, mapped.number(SourceScript.WAIT).orElse(0))));
        mapped.link(id, WAYPOINTS + waypoints.size() + "/wait", mapped.slot(SourceScript.WAIT), Links.Form.NUMBER, 1);
        return WAYPOINTS + waypoints.size() + "/position";
    }
}
