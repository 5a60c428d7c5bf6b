package dev.sightline.io.unity.scripts;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.text.ClassIds;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The paths by which a mapping names objects and the fields of other components, starting from a script.
 *
 * <p>A field's path is {@code object@Component.field}, such as {@code Head/Lamp@Light.m_SpotAngle}. The object is a
 * field of the script that refers to it, or names that are separated by slashes. There, {@code ..} is the parent, and
 * a leading slash starts at the scene's roots. An empty path is the script's own object.
 */
public final class ComponentPaths {
    private ComponentPaths() {}

    public static boolean namesComponent(String path) {
        return path.contains("@");
    }

    static Optional<PropertyLocation> locate(ScriptInstance from, String path) {
        int at = path.lastIndexOf('@');
        int dot = path.indexOf('.', at);
        if (dot < 0) {
            return Optional.empty();
        }
        String type = path.substring(at + 1, dot);
        return objects(from, path.substring(0, at)).stream()
                .flatMap(object -> Stream.concat(Stream.of(object.transform()), object.components().stream())
                        .filter(component -> nameOf(from.scene(), component).equalsIgnoreCase(type))
                        .map(component -> new ScriptInstance(from.scene(), object, component)))
                .flatMap(component -> component.locate(path.substring(dot + 1)).stream())
                .findFirst();
    }

    /** The objects that a field refers to, or else the one at a path. A name alone is also sought in the whole body. */
    static List<GameObject> objects(ScriptInstance from, String path) {
        List<GameObject> referenced = path.isEmpty() ? List.of() : from.objects(path);
        return !referenced.isEmpty()
                ? referenced
                : follow(from, path)
                        .or(() -> Optional.ofNullable(from.descendants().get(path)))
                        .or(() -> from.body().subtree().stream()
                                .filter(child -> child.name().equalsIgnoreCase(path))
                                .findFirst())
                        .stream()
                        .toList();
    }

    private static Optional<GameObject> follow(ScriptInstance from, String path) {
        boolean fromRoots = path.startsWith("/");
        Optional<GameObject> reached = fromRoots ? Optional.empty() : Optional.of(from.owner());
        for (String step : path.substring(fromRoots ? 1 : 0).split("/", -1)) {
            if (step.equals("..") && reached.isPresent()) {
                reached = reached.get().parent();
            } else if (!step.isEmpty() && !step.equals(".")) {
                reached = reached.map(parent -> parent.children().stream())
                        .orElseGet(() -> from.scene().objects().stream()
                                .filter(object -> object.parent().isEmpty()))
                        .filter(child -> child.name().equals(step))
                        .findFirst();
                if (reached.isEmpty()) {
                    break;
                }
            }
        }
        return reached;
    }

    /** A component's type, or a script's class. Without a .meta file, Unity 6 gives "Assembly::Namespace.Class". */
    public static String nameOf(UnityScene scene, UnityObject component) {
        if (component.classId() != ClassIds.SCRIPT) {
            return component.document().typeName();
        }
        String guid = component.reference("m_Script").guid();
        String identifier = component.text("m_EditorClassIdentifier");
        String name = identifier.substring(Math.max(identifier.lastIndexOf(':'), identifier.lastIndexOf('.')) + 1);
        return scene.project()
                .scriptName(guid)
                .orElse(name.isBlank() ? ("Script " + guid.substring(0, Math.min(8, guid.length()))).strip() : name);
    }
}
