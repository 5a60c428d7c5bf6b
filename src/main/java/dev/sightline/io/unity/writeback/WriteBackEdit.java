package dev.sightline.io.unity.writeback;

import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.text.ClassIds;
import java.util.List;

/** One of the designer's edits that can be written back to Unity. */
public final class WriteBackEdit {
    private final String subject;
    private final String before;
    private final String after;
    final List<PropertyAssignment> assignments;

    /** The id of the entity, and the path of the value within it. */
    final List<String> value;

    WriteBackEdit(
            List<String> value, String subject, String before, String after, List<PropertyAssignment> assignments) {
        this.value = value;
        this.subject = subject;
        this.before = before;
        this.after = after;
        this.assignments = assignments;
    }

    /** What was edited, such as "Guard: distance of sensor eyes". */
    public String subject() {
        return subject;
    }

    public String before() {
        return before;
    }

    public String after() {
        return after;
    }

    UnityObject object() {
        return assignments.get(0).location().object();
    }

    /**
     * Whether the edit can be applied to the prefab in place of the instance. The position and rotation of an
     * instance's root always belong to the instance.
     */
    public boolean canApplyToPrefab() {
        List<UnityObject.EnclosingPrefab> nestings = object().nestings();
        boolean posesInstanceRoot = ClassIds.isTransform(object().classId())
                && !assignments.get(0).location().path().startsWith("m_LocalScale")
                && object().resolve("m_Father")
                        .filter(parent -> !parent.nestings().isEmpty()
                                && !nestings.isEmpty()
                                && parent.nestings()
                                                .get(0)
                                                .instance()
                                                .document()
                                                .id()
                                        == nestings.get(0).instance().document().id())
                        .isEmpty();
        return !nestings.isEmpty()
                && !posesInstanceRoot
                && (nestings.size() > 1 || object().file().isPresent());
    }
}
