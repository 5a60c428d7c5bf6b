package dev.sightline.io.unity.importing;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.scripts.ScriptInstance;
import dev.sightline.io.unity.scripts.SensorReading;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Sensor;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds the character that owns a sensor. A sensor never sees its owner and may look through it, so an ancestor with a
 * Rigidbody does not count if it only carries the watcher, as a train carries its guards.
 */
public final class GuardBodies {
    private final Map<GameObject, Set<GameObject>> watchersBeneath = new HashMap<>();
    private final Set<GameObject> holdingTargets = new HashSet<>();

    /** Tells it of a script that sees. Call it for all of them before asking for a body. */
    public void addWatcher(GameObject watcher, List<SensorReading> sensors) {
        watcher.selfAndAncestors()
                .forEach(ancestor -> watchersBeneath
                        .computeIfAbsent(ancestor, first -> new HashSet<>())
                        .add(watcher));
        sensors.stream()
                .flatMap(sensor -> sensor.objects().getOrDefault(Sensor.TARGETS, List.of()).stream())
                .flatMap(target -> target.selfAndAncestors().skip(1))
                .forEach(holdingTargets::add);
    }

    public GameObject of(GameObject object) {
        GameObject body = ScriptInstance.bodyOf(object);
        return body.equals(object) || isCharacter(body) || !carriesOthers(body, object) ? body : object;
    }

    /** The owner of a script's sensor. A script may look from an object that is no part of its own body. */
    public GameObject ownerOf(GameObject observer, GameObject scriptBody) {
        return observer.selfAndAncestors().anyMatch(scriptBody::equals) ? scriptBody : of(observer);
    }

    private boolean carriesOthers(GameObject body, GameObject object) {
        return holdingTargets.contains(body)
                || watchersBeneath.getOrDefault(body, Set.of()).stream()
                        .anyMatch(other -> other.selfAndAncestors().noneMatch(object::equals)
                                && object.selfAndAncestors().noneMatch(other::equals));
    }

    private static boolean isCharacter(GameObject body) {
        return IntStream.of(ClassIds.NAV_MESH_AGENT, ClassIds.CHARACTER_CONTROLLER, ClassIds.CAPSULE_COLLIDER)
                .anyMatch(classId -> !body.components(classId).isEmpty());
    }
}
