package dev.sightline.io.writeback;

import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.importing.Links;
import dev.sightline.io.merge.Leaves;
import dev.sightline.io.scripts.Slot;
import dev.sightline.io.unity.GameObject;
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
final class Translator {
    static final String UNMAPPED = "No mapped field in Unity holds this. Change it there by hand.";
    /** In metres. Importing rounds a waypoint to a hundredth of a millimetre. */
    private static final double WAYPOINT_SLACK = 2e-5;

    /** Thrown for an edit that cannot be written back. Its message is shown to the designer. */
    static final class CannotReturn extends Exception {
        private final String reason;

        CannotReturn(String reason) {
            super(reason);
            this.reason = reason;
        }

        String reason() {
            return reason;
        }
    }

    private final Map<String, Entity> entities;
    private final Links links;
    private final List<String> unityLayers;

    Translator(Map<String, Entity> entities, Links links, List<String> unityLayers) {
        this.entities = entities;
        this.links = links;
        this.unityLayers = unityLayers;
    }

    List<Assignment> assignments(Entity entity, String path, boolean sameParent) throws CannotReturn {
        Object value = Leaves.valueAt(entity, path)
                .orElseThrow(() -> new CannotReturn("It was cleared, and Unity needs a value."));
        Optional<GameObject> point = links.patrolPoint(entity.id(), path);
        List<Assignment> assignments;
        if (path.matches("position|rotation|scale")) {
            GameObject object = links.movable(entity.id())
                    .orElseThrow(() -> new CannotReturn(
                            "Only the transforms of guards and patrol points go back. Change this one in Unity."));
            if (!sameParent) {
                throw new CannotReturn("The object has another parent here than in Unity.");
            }
            assignments = transform(object, path, (Vec3) value, 0).toList();
        } else if (point.isPresent()) {
            Pose parent = point.get().parent().map(this::poseAfterwards).orElse(Pose.ORIGIN);
            Vec3 local = parent.localOffset(((Vec3) value).minus(parent.position()));
            assignments = transform(
                            point.get(),
                            "position",
                            new Vec3(
                                    Numbers.round(local.x(), 6),
                                    Numbers.round(local.y(), 6),
                                    Numbers.round(local.z(), 6)),
                            WAYPOINT_SLACK / Math.max(1e-3, parent.scale().largest()))
                    .toList();
        } else {
            Links.Link link = links.field(entity.id(), path).orElseThrow(() -> new CannotReturn(UNMAPPED));
            if (path.endsWith("/wait")
                    && entity.route().orElseThrow().waypoints().stream()
                            .anyMatch(stop -> !value.equals(stop.get(Waypoint.WAIT)))) {
                throw new CannotReturn("The script has one wait for all its points. Give them all the same.");
            }
            assignments = field(link, value).toList();
        }
        for (Assignment assignment : assignments) {
            if (assignment.slot().object().nestings().isEmpty()
                    && !assignment.slot().exists()) {
                throw new CannotReturn("The Unity file has no line for it. Save the scene in Unity, and import again.");
            }
        }
        return assignments;
    }

    /** The world pose that an object will have in Unity once the edits to it and its ancestors are written. */
    private Pose poseAfterwards(GameObject object) {
        Pose parent = object.parent().map(this::poseAfterwards).orElse(Pose.ORIGIN);
        Entity edited = links.movable(links.idOf(object)).isPresent() ? entities.get(links.idOf(object)) : null;
        return edited == null
                ? parent.child(object.position(), object.rotation(), object.scale())
                : parent.child(edited.get(Entity.POSITION), edited.get(Entity.ROTATION), edited.get(Entity.SCALE));
    }

    private static Stream<Assignment> transform(GameObject object, String what, Vec3 value, double slack)
            throws CannotReturn {
        if (object.transform().classId() == ClassIds.RECT_TRANSFORM) {
            throw new CannotReturn("It has a RectTransform, which its canvas lays out.");
        }
        Slot slot = new Slot(object.transform(), "m_Local" + Phrases.capitalised(what));
        if (!what.equals("rotation")) {
            return Assignment.vector(slot, value, slack);
        }
        // Unity's inspector shows the hint, and not the quaternion, where the two agree.
        Slot hint = new Slot(object.transform(), "m_LocalEulerAnglesHint");
        return Stream.concat(
                Assignment.quaternion(slot, value),
                Assignment.vector(hint, value, 0).filter(part -> part.slot().exists()));
    }

    private Stream<Assignment> field(Links.Link link, Object value) throws CannotReturn {
        Slot slot = link.slot();
        return switch (link.form()) {
            case NUMBER -> {
                double number = ((Number) value).doubleValue() / link.factor();
                if (!Float.isFinite((float) number)) {
                    throw new CannotReturn("The object's scale is 0 in Unity.");
                }
                yield Assignment.number(slot, number);
            }
            case FLAG -> Assignment.number(slot, value.equals(true) ? 1 : 0);
            case MASK -> mask(slot, (List<?>) value);
            case VECTOR -> Assignment.vector(slot, (Vec3) value, 0);
            case QUATERNION -> Assignment.quaternion(slot, (Vec3) value);
            case HEIGHT, YAW -> {
                Vec3 vector = (Vec3) value;
                if (!vector.withY(0).equals(Vec3.ZERO)) {
                    throw new CannotReturn("The script has one number for it, the "
                            + (link.form() == Links.Form.YAW ? "yaw" : "height") + ". Leave X and Z at 0.");
                }
                yield Assignment.number(slot, vector.y());
            }
        };
    }

    /** Assigns a layer mask, preserving the bits of layers that the scene does not have. */
    private Stream<Assignment> mask(Slot slot, List<?> names) throws CannotReturn {
        int bits = slot.mask();
        for (int bit = 0; bit < unityLayers.size(); bit++) {
            bits &= unityLayers.get(bit).isEmpty() ? -1 : ~(1 << bit);
        }
        for (Object name : names) {
            if (!name.equals(Scene.EVERY_LAYER) && !unityLayers.contains(name.toString())) {
                throw new CannotReturn(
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
        return bits == slot.mask()
                ? Stream.empty()
                : Stream.of(new Assignment(
                        slot.bits(), slot.exists() ? Integer.toString(bits) : Integer.toUnsignedString(bits)));
    }
}
