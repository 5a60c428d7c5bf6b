package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.symbolic.Value;
import dev.sightline.io.unity.text.ClassIds;
import java.util.List;

/** Finds the colliders whose trigger messages an object gets. */
final class TriggerVolumes {
    private TriggerVolumes() {}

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
