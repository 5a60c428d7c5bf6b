package dev.sightline.io.unity.scripts;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Tells whether a scene holds anything that a sight rule looks for. */
public final class TargetSearch {
    private final Map<Integer, List<GameObject>> withColliderByLayer;

    public TargetSearch(UnityScene scene) {
        withColliderByLayer = scene.objects().stream()
                .filter(TargetSearch::hasCollider)
                .collect(Collectors.groupingBy(GameObject::layer));
    }

    static boolean hasCollider(GameObject object) {
        return object.components().stream().anyMatch(component -> ClassIds.isCollider(component.classId()));
    }

    /** Why the rule has no target, as a clause. It is empty if the rule has one outside its owner. */
    public Optional<String> whyNobody(SensorReading rule, GameObject owner) {
        List<GameObject> objects = rule.objects().get(Sensor.TARGETS);
        List<UnityObject> colliders = rule.colliders().get(Sensor.TARGETS);
        if (objects != null || colliders != null) {
            boolean found = (objects != null && !objects.isEmpty()) || (colliders != null && !colliders.isEmpty());
            return found
                    ? Optional.empty()
                    : Optional.of(
                            rule.target().map(TargetSearch::describeAbsence).orElse("its target is not in the scene"));
        }
        int mask = rule.masks().getOrDefault(Sensor.TARGET_MASK, 0);
        if (mask == 0) {
            return Optional.of("its target or target mask is empty");
        }
        boolean found = withColliderByLayer.entrySet().stream()
                .filter(layer -> (mask >> layer.getKey() & 1) != 0)
                .flatMap(layer -> layer.getValue().stream())
                .anyMatch(object -> object.selfAndAncestors().noneMatch(owner::equals));
        return found ? Optional.empty() : Optional.of("no collider in the scene is on a layer of its target mask");
    }

    private static String describeAbsence(TargetQuery query) {
        String value = Phrases.quote(query.value());
        return switch (query.kind()) {
            case REFERENCE -> "its field " + value + " refers to nothing in the scene";
            case TAG -> "no object in the scene has the tag " + value;
            case NAME -> "no object in the scene is named " + value;
            case COMPONENT -> "no object in the scene that it could look for has the component " + value;
            case MASK -> "no collider in the scene is on a layer of its target mask";
        };
    }
}
