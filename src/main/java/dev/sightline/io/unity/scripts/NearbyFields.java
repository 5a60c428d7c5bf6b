package dev.sightline.io.unity.scripts;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.text.ClassIds;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Lists the fields of the other components that a script may take its values from: those of its own object, its
 * descendants, its ancestors and the objects that it refers to.
 */
final class NearbyFields {
    private static final int MAX_DESCENDANTS = 200;

    /** The properties of Unity's own components that are lengths, angles, speeds or masks. */
    private static final Map<String, List<String>> BUILT_IN = Map.of(
            "Light", List.of("m_Range", "m_SpotAngle", "m_InnerSpotAngle"),
            "Camera", List.of("field of view", "far clip plane", "m_CullingMask"),
            "SphereCollider", List.of("m_Radius", "m_Center"),
            "CapsuleCollider", List.of("m_Radius", "m_Height", "m_Center"),
            "CharacterController", List.of("m_Radius", "m_Height", "m_Center"),
            "BoxCollider", List.of("m_Size.x", "m_Size.y", "m_Size.z", "m_Center"),
            "NavMeshAgent", List.of("m_Speed", "m_Height", "m_Radius"));

    private NearbyFields() {}

    static List<ScriptField> of(ScriptInstance script) {
        Map<GameObject, String> paths = new LinkedHashMap<>(Map.of(script.owner(), ""));
        script.fields().stream()
                .filter(field -> field.is(ScriptField.Kind.OBJECT))
                .forEach(field ->
                        script.objects(field.path()).forEach(object -> paths.putIfAbsent(object, field.path())));
        script.descendants().entrySet().stream()
                .limit(MAX_DESCENDANTS)
                .forEach(child -> paths.putIfAbsent(child.getValue(), child.getKey()));
        List<GameObject> ancestors = script.owner().selfAndAncestors().toList();
        for (int up = 1; up < ancestors.size(); up++) {
            paths.putIfAbsent(ancestors.get(up), ".." + "/..".repeat(up - 1));
        }
        Map<String, ScriptField> fields = new LinkedHashMap<>();
        paths.forEach((object, path) -> object.components().stream()
                .filter(component -> !component.equals(script.component()))
                .flatMap(component -> fieldsOf(new ScriptInstance(script.scene(), object, component), path))
                .forEach(field -> fields.putIfAbsent(field.path(), field)));
        return List.copyOf(fields.values());
    }

    private static Stream<ScriptField> fieldsOf(ScriptInstance other, String objectPath) {
        String type = ComponentPaths.nameOf(other.scene(), other.component());
        Stream<ScriptField> fields = other.component().classId() != ClassIds.SCRIPT
                ? BUILT_IN.getOrDefault(type, List.of()).stream().flatMap(path -> other.field(path).stream())
                : other.fields().stream();
        return fields.map(
                field -> new ScriptField(objectPath + "@" + type + "." + field.path(), field.kind(), field.sample()));
    }
}
