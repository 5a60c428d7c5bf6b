package dev.sightline.io.unity.writeback;

import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.merge.PropertyPaths;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.scripts.UnityFieldLinks;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Agent;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Translates one edited value of an entity into assignments to Unity properties. */
final class EditTranslator {
    static final String UNMAPPED = "No mapped field in Unity holds this. Change it there by hand.";
    static final String DECIDED_BY_CODE =
            "The script's code decides this, and no field does. Change the script, and import again.";
    private static final String FOOTSTEPS = "agent/footsteps";
    private static final String BAKED =
            "Unity bakes this into the navmesh for all agents of one type, and a NavMeshAgent's own size is only for avoiding others. Change the agent type in the Navigation window, bake, and import again.";
    /** In metres. Importing rounds a waypoint to a hundredth of a millimetre. */
    private static final double WAYPOINT_TOLERANCE = 2e-5;

    private final Map<String, Entity> entities;
    private final Map<String, Entity> unityEntities;
    private final Vec3 origin;
    private final UnityFieldLinks links;
    private final List<String> unityLayers;

    /** {@code current} is a fresh import of the level, and {@code unityEntities} are its entities by id. */
    EditTranslator(
            Map<String, Entity> entities, Map<String, Entity> unityEntities, UnityFieldLinks links, Scene current) {
        this.entities = entities;
        this.unityEntities = unityEntities;
        this.links = links;
        unityLayers = current.get(Scene.SOURCE).get(ImportSource.LAYERS);
        origin = ImportSource.originOf(current);
    }

    /** {@code imported} is the same entity as Unity's files have it now. */
    List<PropertyAssignment> assignments(Entity entity, Entity imported, String path) throws UnwritableEditException {
        Optional<ValueSource> source = links.field(entity.id(), path);
        if (source.isPresent() && source.get() instanceof ValueSource.InCode code) {
            throw new UnwritableEditException("The code gives this value, and code is never edited. See line "
                    + code.line().number() + " of " + code.line().file() + ": "
                    + code.line().text().strip());
        }
        if (path.matches("agent/(radius|height)") && hasNavMeshAgent(entity)) {
            throw new UnwritableEditException(BAKED);
        }
        Object value = PropertyPaths.valueAt(entity, path)
                .orElseThrow(() -> new UnwritableEditException("It was cleared, and Unity needs a value."));
        Optional<GameObject> point = links.patrolPoint(entity.id(), path);
        List<PropertyAssignment> assignments;
        if (path.matches("position|rotation|scale")) {
            GameObject object = links.movable(entity.id())
                    .orElseThrow(
                            () -> new UnwritableEditException(
                                    "Only the transforms of guards, patrol points and trigger volumes go back. Change this one in Unity."));
            if (!entity.getIfSet(Entity.PARENT).equals(imported.getIfSet(Entity.PARENT))) {
                throw new UnwritableEditException("The object has another parent here than in Unity.");
            }
            Vec3 local = path.equals("position") ? positionInUnity(object, entity) : (Vec3) value;
            assignments = transformAssignments(object, path, local, 0).toList();
        } else if (point.isPresent()) {
            Pose parent = point.get().parent().map(this::poseAfterEdits).orElse(Pose.ORIGIN);
            Vec3 local = parent.localOffset(((Vec3) value).plus(origin).minus(parent.position()));
            assignments = transformAssignments(
                            point.get(),
                            "position",
                            new Vec3(
                                    Numbers.round(local.x(), 6),
                                    Numbers.round(local.y(), 6),
                                    Numbers.round(local.z(), 6)),
                            WAYPOINT_TOLERANCE / Math.max(1e-3, parent.scale().maxComponent()))
                    .toList();
        } else if (source.isPresent() && source.get() instanceof ValueSource.Stored field) {
            requireSameMeaning(entity, path, value);
            requireSameRadius(entity, path);
            assignments = new FieldEncoder(field, unityLayers)
                    .assignments(
                            inUnity(path, PropertyPaths.valueAt(imported, path).orElse(value)), inUnity(path, value))
                    .toList();
        } else if (path.equals(FOOTSTEPS) && footstepsOf(imported) > 0) {
            throw new UnwritableEditException(
                    "No field of the player holds it. The game keeps a hearing radius on each listener, so leave the footsteps as they came and edit the listeners' sensitivity.");
        } else {
            throw new UnwritableEditException(isOfRule(imported, path) ? DECIDED_BY_CODE : UNMAPPED);
        }
        for (PropertyAssignment assignment : assignments) {
            if (PatchLocation.of(assignment.location(), 0).isEmpty()) {
                throw new UnwritableEditException(
                        "The Unity file has no line for it. Save the scene in Unity, and import again.");
            }
        }
        return assignments;
    }

    private boolean hasNavMeshAgent(Entity entity) {
        GameObject object = links.objects.get(entity.id());
        return object != null && !object.components(ClassIds.NAV_MESH_AGENT).isEmpty();
    }

    /** Recentring has moved some local positions, and the fresh import shows by how much. */
    private Vec3 positionInUnity(GameObject object, Entity edited) {
        Vec3 position = edited.get(Entity.POSITION);
        Vec3 imported = unityEntities.getOrDefault(edited.id(), edited).get(Entity.POSITION);
        if (origin.equals(Vec3.ZERO) || imported.equals(object.position())) {
            return position;
        }
        Vec3 moved = object.position().plus(position.minus(imported));
        return new Vec3(Numbers.round(moved.x(), 6), Numbers.round(moved.y(), 6), Numbers.round(moved.z(), 6));
    }

    /** Of the values that a script's field can hold, only a waypoint is a position in the world. */
    private Object inUnity(String path, Object value) {
        return path.startsWith("agent/route/") && value instanceof Vec3 point ? point.plus(origin) : value;
    }

    /** Refuses a value that the field could hold, but that would mean something else in the game. */
    private static void requireSameMeaning(Entity entity, String path, Object value) throws UnwritableEditException {
        if (path.endsWith("/wait")
                && entity.route().orElseThrow().waypoints().stream()
                        .anyMatch(waypoint -> !value.equals(waypoint.get(Waypoint.WAIT)))) {
            throw new UnwritableEditException("The script has one wait for all its points. Give them all the same.");
        }
        if (path.endsWith("/" + Sensor.MAX_CANDIDATES.key()) && value.equals(0L)) {
            throw new UnwritableEditException(
                    "Here 0 is no limit, but in the game a buffer of 0 finds nobody. Give it a size that is large enough.");
        }
    }

    /** Refuses a sensitivity or a node's radius that no longer stands for the radius which was imported there. */
    private void requireSameRadius(Entity entity, String path) throws UnwritableEditException {
        if (path.equals("hearing/sensitivity")
                && unityEntities.values().stream()
                        .anyMatch(walker -> footstepsOf(walker) > 0
                                && footstepsOf(walker) != footstepsOf(entities.getOrDefault(walker.id(), walker)))) {
            throw new UnwritableEditException(
                    "The game's radius is the sensitivity times the player's footsteps, and those have changed too. Change one of the two at a time.");
        }
        if (path.startsWith("behaviour/")
                && !PropertyPaths.valueAt(entity, path.replaceFirst("radius$", "type"))
                        .equals(Optional.of(BehaviourNode.Type.RAISE_ALARM))) {
            throw new UnwritableEditException("The node is no longer the imported alarm. Change the radius in Unity.");
        }
    }

    private static double footstepsOf(Entity entity) {
        return entity.getIfSet(Entity.AGENT)
                .map(agent -> agent.get(Agent.FOOTSTEPS))
                .orElse(0.0);
    }

    private static boolean isOfRule(Entity imported, String path) {
        return PropertyPaths.valueAt(imported, path.replaceFirst("/[^/]*$", ""))
                .filter(holder -> holder instanceof Sensor sensor && sensor.isRule())
                .isPresent();
    }

    /** The world pose that an object will have in Unity once the edits to it and its ancestors are written. */
    private Pose poseAfterEdits(GameObject object) {
        Pose parent = object.parent().map(this::poseAfterEdits).orElse(Pose.ORIGIN);
        Entity edited = links.movable(links.idOf(object)).isPresent() ? entities.get(links.idOf(object)) : null;
        return edited == null
                ? parent.child(object.position(), object.rotation(), object.scale())
                : parent.child(positionInUnity(object, edited), edited.get(Entity.ROTATION), edited.get(Entity.SCALE));
    }

    private static Stream<PropertyAssignment> transformAssignments(
            GameObject object, String property, Vec3 value, double tolerance) throws UnwritableEditException {
        if (object.transform().classId() == ClassIds.RECT_TRANSFORM) {
            throw new UnwritableEditException("It has a RectTransform, which its canvas lays out.");
        }
        PropertyLocation location = new PropertyLocation(object.transform(), "m_Local" + Phrases.capitalised(property));
        if (!property.equals("rotation")) {
            return PropertyAssignment.vector(location, value, tolerance);
        }
        // Unity's inspector shows the hint, and not the quaternion, where the two agree.
        PropertyLocation hint = new PropertyLocation(object.transform(), "m_LocalEulerAnglesHint");
        return Stream.concat(
                PropertyAssignment.quaternion(location, value),
                PropertyAssignment.vector(hint, value, 0)
                        .filter(assignment -> assignment.location().exists()));
    }
}
