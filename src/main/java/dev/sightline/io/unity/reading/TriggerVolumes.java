package dev.sightline.io.unity.reading;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.symbolic.Value;
import dev.sightline.io.unity.text.ClassIds;
import java.util.List;

/** Finds the colliders whose trigger messages an object gets. */
final class TriggerVolumes {
    private TriggerVolumes() {}

    /** Roughly how far a volume reaches from its object, in metres. A mesh is taken to have been made to reach far. */
    static double reach(Value.Component volume) {
        UnityObject data = volume.data();
        if (data.classId() == ClassIds.MESH_COLLIDER) {
            return Double.POSITIVE_INFINITY;
        }
        Vec3 scale = volume.object().pose().scale().abs();
        double radius = data.findNumber("m_Radius").orElse(0);
        double halfLength = data.findNumber("m_Direction").orElse(1) == 1
                ? radius
                : Math.max(radius, data.findNumber("m_Height").orElse(0) / 2);
        Vec3 half = new PropertyLocation(data, "m_Size").vector().times(0.5).plus(halfLength, 0, halfLength);
        return new PropertyLocation(data, "m_Center")
                .vector()
                .abs()
                .plus(half)
                .times(scale)
                .withY(0)
                .maxComponent();
    }

    /** They are its own triggers, and if it has a Rigidbody, those of the descendants that belong to that body. */
    static List<Value.Component> of(GameObject receiver) {
        return receiver.subtree().stream()
                .filter(object -> object.equals(receiver)
                        || object.selfAndAncestors()
                                .filter(link ->
                                        !link.components(ClassIds.RIGIDBODY).isEmpty())
                                .findFirst()
                                .filter(receiver::equals)
                                .isPresent())
                .flatMap(object -> object.components().stream()
                        .filter(component -> ClassIds.isCollider(component.classId())
                                && component.classId() != ClassIds.CHARACTER_CONTROLLER
                                && component.flag("m_IsTrigger", false))
                        .map(component -> new Value.Component(object, component)))
                .toList();
    }
}
