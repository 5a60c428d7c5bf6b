package dev.sightline.io.unity.writeback;

import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.merge.PropertyPaths;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.scripts.UnityFieldLinks;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Translates one edited value of an entity into assignments to Unity properties. */
final class EditTranslator {
    static final String UNMAPPED = "No mapped field in Unity holds this. Change it there by hand.";
    /** In metres. Importing rounds a waypoint to a hundredth of a millimetre. */
    private static final double WAYPOINT_TOLERANCE = 2e-5;

    /** Thrown for an edit that cannot be written back. Its message is shown to the designer. */
    static final class UnwritableEditException extends Exception {
        private final String reason;

        UnwritableEditException(String reason) {
            super(reason);
            this.reason = reason;
        }

        String reason() {
            return reason;
        }
    }

    private final Map<String, Entity> entities;
    private final UnityFieldLinks links;
    private final List<String> unityLayers;

    EditTranslator(Map<String, Entity> entities, UnityFieldLinks links, List<String> unityLayers) {
        this.entities = entities;
        this.links = links;
        this.unityLayers = unityLayers;
    }

    List<PropertyAssignment> assignments(Entity entity, String path, boolean sameParent)
            throws UnwritableEditException {
        Object value = PropertyPaths.valueAt(entity, path)
                .orElseThrow(() -> new UnwritableEditException("It was cleared, and Unity needs a value."));
        Optional<GameObject> point = links.patrolPoint(entity.id(), path);
        List<PropertyAssignment> assignments;
        if (path.matches("position|rotation|scale")) {
            GameObject object = links.movable(entity.id())
                    .orElseThrow(() -> new UnwritableEditException(
                            "Only the transforms of guards and patrol points go back. Change this one in Unity."));
            if (!sameParent) {
                throw new UnwritableEditException("The object has another parent here than in Unity.");
            }
            assignments = transformAssignments(object, path, (Vec3) value, 0).toList();
        } else if (point.isPresent()) {
            Pose parent = point.get().parent().map(this::poseAfterEdits).orElse(Pose.ORIGIN);
            Vec3 local = parent.localOffset(((Vec3) value).minus(parent.position()));
            assignments = transformAssignments(
                            point.get(),
                            "position",
                            new Vec3(
                                    Numbers.round(local.x(), 6),
                                    Numbers.round(local.y(), 6),
                                    Numbers.round(local.z(), 6)),
                            WAYPOINT_TOLERANCE / Math.max(1e-3, parent.scale().maxComponent()))
                    .toList();
        } else {
            ValueSource source =
                    links.field(entity.id(), path).orElseThrow(() -> new UnwritableEditException(UNMAPPED));
            if (source instanceof ValueSource.InCode code) {
                throw new UnwritableEditException(
                        "The code sets it, at " + code.line().label() + ". Change it there.");
            }
            ValueSource.Stored link = (ValueSource.Stored) source;
            if (path.endsWith("/wait")
                    && entity.route().orElseThrow().waypoints().stream()
                            .anyMatch(waypoint -> !value.equals(waypoint.get(Waypoint.WAIT)))) {
                throw new UnwritableEditException(
                        "The script has one wait for all its points. Give them all the same.");
            }
            assignments = fieldAssignments(link, value).toList();
        }
        for (PropertyAssignment assignment : assignments) {
            if (assignment.location().object().nestings().isEmpty()
                    && !assignment.location().exists()) {
                throw new UnwritableEditException(
                        "The Unity file has no line for it. Save the scene in Unity, and import again.");
            }
        }
        return assignments;
    }

    /** The world pose that an object will have in Unity once the edits to it and its ancestors are written. */
    private Pose poseAfterEdits(GameObject object) {
        Pose parent = object.parent().map(this::poseAfterEdits).orElse(Pose.ORIGIN);
        Entity edited = links.movable(links.idOf(object)).isPresent() ? entities.get(links.idOf(object)) : null;
        return edited == null
                ? parent.child(object.position(), object.rotation(), object.scale())
                : parent.child(edited.get(Entity.POSITION), edited.get(Entity.ROTATION), edited.get(Entity.SCALE));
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

    private Stream<PropertyAssignment> fieldAssignments(ValueSource.Stored link, Object value)
            throws UnwritableEditException {
        PropertyLocation location = link.location();
        return switch (link.encoding()) {
            case NUMBER -> {
                double number = link.toStored().applyAsDouble(((Number) value).doubleValue());
                if (!Float.isFinite((float) number)) {
                    throw new UnwritableEditException("The object's scale is 0 in Unity.");
                }
                yield PropertyAssignment.number(location, number);
            }
            case FLAG -> PropertyAssignment.number(location, value.equals(true) ? 1 : 0);
            case MASK -> maskAssignments(location, (List<?>) value);
            case INVERTED_MASK -> throw new UnwritableEditException("The script inverts this mask.");
            case VECTOR -> PropertyAssignment.vector(location, (Vec3) value, 0);
            case QUATERNION -> PropertyAssignment.quaternion(location, (Vec3) value);
            case HEIGHT, YAW -> {
                Vec3 vector = (Vec3) value;
                if (!vector.withY(0).equals(Vec3.ZERO)) {
                    throw new UnwritableEditException("The script has one number for it, the "
                            + (link.encoding() == UnityFieldLinks.Encoding.YAW ? "yaw" : "height")
                            + ". Leave X and Z at 0.");
                }
                yield PropertyAssignment.number(location, vector.y());
            }
        };
    }

    /** Assigns a layer mask, preserving the bits of layers that the scene does not have. */
    private Stream<PropertyAssignment> maskAssignments(PropertyLocation location, List<?> names)
            throws UnwritableEditException {
        int bits = location.mask();
        for (int bit = 0; bit < unityLayers.size(); bit++) {
            bits &= unityLayers.get(bit).isEmpty() ? -1 : ~(1 << bit);
        }
        for (Object name : names) {
            if (!name.equals(Scene.EVERY_LAYER) && !unityLayers.contains(name.toString())) {
                throw new UnwritableEditException(
                        "Unity has no layer " + Phrases.quote(name.toString()) + ". Add it there, and import again.");
            }
            bits |= name.equals(Scene.EVERY_LAYER) ? -1 : 1 << unityLayers.indexOf(name.toString());
        }
        // A mask of all the named layers must not become Everything, which would be reimported as "*".
        bits = bits == -1 && !names.contains(Scene.EVERY_LAYER)
                ? IntStream.range(0, unityLayers.size())
                        .filter(bit -> !unityLayers.get(bit).isEmpty())
                        .map(bit -> 1 << bit)
                        .sum()
                : bits;
        return bits == location.mask()
                ? Stream.empty()
                : Stream.of(new PropertyAssignment(
                        location.bits(), location.exists() ? Integer.toString(bits) : Integer.toUnsignedString(bits)));
    }
}
