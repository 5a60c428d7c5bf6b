package dev.sightline.io.unity.scripts;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.scripts.ScriptField.Kind;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.io.unity.text.Property;
import dev.sightline.io.unity.text.Reference;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An instance of a script: one MonoBehaviour component on one GameObject. */
public record ScriptInstance(UnityScene scene, GameObject owner, UnityObject component) {
    /**
     * Matches paths that are not listed as fields: what Unity writes for every script, and the inner parts of values
     * such as arrays, vectors and colours.
     */
    private static final Pattern NOT_A_FIELD = Pattern.compile(
            "m_(ObjectHideFlags|CorrespondingSourceObject|Prefab\\w+|GameObject|Enabled|Editor\\w+|Script|Name)|(.*\\.)?serializedVersion|.*(\\[|m_PersistentCalls|\\.[yzwrgba]$).*|references\\..*");

    /**
     * Finds a field. Its path may pass through a reference to a ScriptableObject, as in {@code settings.viewRadius},
     * or name another component, as {@link ComponentPaths} describes.
     */
    public Optional<PropertyLocation> locate(String path) {
        if (ComponentPaths.namesComponent(path)) {
            return ComponentPaths.locate(this, path);
        }
        Stream<PropertyLocation> inScriptableObjects = IntStream.range(0, path.length())
                .filter(at -> path.charAt(at) == '.')
                .boxed()
                .flatMap(dot -> scene
                        .scriptableObject(component, path.substring(0, dot))
                        .map(asset -> new PropertyLocation(asset, path.substring(dot + 1)))
                        .stream());
        return Stream.concat(Stream.of(new PropertyLocation(component, path)), inScriptableObjects)
                .filter(location -> Stream.of("", ".x", ".m_Bits", ".Array.size")
                        .anyMatch(suffix -> location.child(suffix).exists()))
                .findFirst();
    }

    /** The objects that a reference, or an array of references, points to. Null entries are skipped. */
    public List<GameObject> objects(String path) {
        return locate(path).map(this::objects).orElse(List.of());
    }

    private List<GameObject> objects(PropertyLocation location) {
        return location.items().stream()
                .flatMap(item -> scene.resolve(item.object(), item.path()).stream())
                .toList();
    }

    /**
     * The character that the script belongs to. It is the nearest object at or above the script's with a NavMeshAgent
     * or CharacterController, else the nearest with a Rigidbody, else the script's own object.
     */
    public GameObject body() {
        return bodyOf(owner);
    }

    /** The character that any object belongs to, found as for {@link #body}. */
    public static GameObject bodyOf(GameObject owner) {
        return owner.selfAndAncestors()
                .filter(ancestor -> IntStream.of(ClassIds.NAV_MESH_AGENT, ClassIds.CHARACTER_CONTROLLER)
                        .anyMatch(classId -> !ancestor.components(classId).isEmpty()))
                .findFirst()
                .or(() -> owner.selfAndAncestors()
                        .filter(ancestor ->
                                !ancestor.components(ClassIds.RIGIDBODY).isEmpty())
                        .findFirst())
                .orElse(owner);
    }

    /** The nearest object at or beneath the script's with a sphere trigger, and that trigger. */
    public Optional<Map.Entry<GameObject, UnityObject>> sphereTrigger() {
        return owner.subtree().stream()
                .flatMap(object -> object.components(ClassIds.SPHERE_COLLIDER).stream()
                        .filter(sphere -> sphere.flag("m_IsTrigger", false))
                        .map(sphere -> Map.entry(object, sphere)))
                .findFirst();
    }

    /** Each descendant by its path from the script's object, such as {@code Pivot/Lens}. */
    public Map<String, GameObject> descendants() {
        Map<String, GameObject> paths = new LinkedHashMap<>();
        owner.subtree().stream()
                .skip(1)
                .forEach(object -> paths.putIfAbsent(
                        object.selfAndAncestors()
                                .takeWhile(ancestor -> !ancestor.equals(owner))
                                .map(GameObject::name)
                                .reduce((inner, outer) -> outer + "/" + inner)
                                .orElseThrow(),
                        object));
        return paths;
    }

    /** The field at a path as {@link #locate} takes it. */
    Optional<ScriptField> field(String path) {
        return locate(path)
                .flatMap(location -> Stream.of(".m_Bits", ".x", ".Array.size", "")
                        .map(location::child)
                        .filter(PropertyLocation::exists)
                        .findFirst())
                .flatMap(leaf -> leaf.path().endsWith(".x") && path.endsWith(".x")
                        ? Optional.of(
                                new ScriptField(path, Kind.NUMBER, leaf.object().text(leaf.path())))
                        : describe(leaf, ""))
                .map(field -> new ScriptField(path, field.kind(), field.sample()));
    }

    List<ScriptField> fields() {
        List<ScriptField> fields = new ArrayList<>();
        addFields(component, "", fields);
        return fields;
    }

    private void addFields(UnityObject object, String prefix, List<ScriptField> fields) {
        for (String path : object.paths()) {
            Optional<UnityObject> scriptableObject =
                    prefix.isEmpty() ? scene.scriptableObject(object, path) : Optional.empty();
            if (scriptableObject.isPresent()) {
                addFields(scriptableObject.get(), path + ".", fields);
            } else if (!NOT_A_FIELD.matcher(path).matches()) {
                describe(new PropertyLocation(object, path), prefix).ifPresent(fields::add);
            }
        }
    }

    private Optional<ScriptField> describe(PropertyLocation leaf, String prefix) {
        PropertyLocation location =
                new PropertyLocation(leaf.object(), leaf.path().replaceFirst("\\.(m_Bits|x|Array\\.size)$", ""));
        BiFunction<Kind, String, Optional<ScriptField>> fieldOf =
                (kind, sample) -> Optional.of(new ScriptField(prefix + location.path(), kind, sample));
        Property first = location.items().stream()
                .findFirst()
                .flatMap(item -> item.object().property(item.path()))
                .orElse(Property.of(Reference.NONE));
        if (leaf.path().endsWith(".m_Bits")) {
            return fieldOf.apply(Kind.MASK, describeMask(location.mask()));
        }
        if (leaf.path().endsWith(".x")) {
            return !location.child(".z").exists()
                    ? Optional.empty()
                    : location.child(".w").exists()
                            ? fieldOf.apply(
                                    Kind.QUATERNION, location.eulerAngles().describe())
                            : fieldOf.apply(Kind.VECTOR, location.vector().describe());
        }
        boolean isArray = !location.equals(leaf);
        if (isArray && location.child(".Array.data[0].z").exists()) {
            return fieldOf.apply(Kind.POINTS, Phrases.count(location.items().size(), "point"));
        }
        if (first.reference().isPresent()) {
            List<GameObject> found = objects(location);
            return !first.referenceOrNone().guid().isEmpty()
                    ? Optional.empty()
                    : fieldOf.apply(
                            isArray ? Kind.OBJECTS : Kind.OBJECT,
                            found.size() > 1
                                    ? Phrases.count(found.size(), "object")
                                    : found.stream()
                                            .map(GameObject::name)
                                            .findFirst()
                                            .orElse(""));
        }
        if (first.number().isPresent()) {
            return isArray ? Optional.empty() : fieldOf.apply(Kind.NUMBER, first.text());
        }
        return fieldOf.apply(Kind.TEXT, Phrases.quote(first.text()));
    }

    private String describeMask(int mask) {
        List<String> names = IntStream.range(0, Integer.SIZE)
                .filter(bit -> (mask >> bit & 1) != 0)
                .mapToObj(bit -> scene.layerNames().get(bit).isBlank()
                        ? "Layer " + bit
                        : scene.layerNames().get(bit))
                .toList();
        return mask == -1 ? "Everything" : mask == 0 ? "Nothing" : Phrases.list(names);
    }
}
