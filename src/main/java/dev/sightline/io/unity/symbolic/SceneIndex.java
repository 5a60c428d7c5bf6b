package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.csharp.ProjectSources;
import dev.sightline.io.unity.csharp.SourceFile;
import dev.sightline.io.unity.scripts.TargetQuery;
import dev.sightline.io.unity.text.ClassIds;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Answers the questions about a scene that do not depend on any one guard, and remembers the answers. */
public final class SceneIndex {
    public static final Words PLAYER = new Words("players?");

    private static final Words TARGET = new Words("players?|targets?");
    private static final Pattern READS_MOVEMENT_INPUT =
            Pattern.compile("Input\\.GetAxis|ReadValue<Vector2>|Get<Vector2>");

    private final UnityScene scene;
    private final ProjectSources sources;
    private final List<Value.Component> colliders = new ArrayList<>();
    private final Map<String, Set<String>> typesAssignableTo = new HashMap<>();
    private final Map<String, List<Value.Component>> componentsByType = new HashMap<>();
    private final Map<String, Boolean> readsInput = new HashMap<>();
    private final Set<GameObject> players = new LinkedHashSet<>();
    private int playerLayers;
    private int sceneryLayers;

    public SceneIndex(UnityScene scene, ProjectSources sources) {
        this.scene = scene;
        this.sources = sources;
        for (GameObject object : scene.objects()) {
            if (object.parent().filter(players::contains).isPresent() || isPlayerItself(object)) {
                players.add(object);
            }
            for (UnityObject component : object.components()) {
                if (ClassIds.isCollider(component.classId())) {
                    colliders.add(new Value.Component(object, component));
                    playerLayers |= players.contains(object) ? 1 << object.layer() : 0;
                    sceneryLayers |=
                            players.contains(object) || component.flag("m_IsTrigger", false) ? 0 : 1 << object.layer();
                }
            }
        }
        for (int layer = 0; layer < scene.layerNames().size(); layer++) {
            playerLayers |= PLAYER.areIn(scene.layerNames().get(layer)) ? 1 << layer : 0;
        }
    }

    private boolean isPlayerItself(GameObject object) {
        boolean hasBody = object.components().stream()
                .anyMatch(component ->
                        ClassIds.isCollider(component.classId()) || component.classId() == ClassIds.RIGIDBODY);
        List<UnityObject> scripts = object.components(ClassIds.SCRIPT);
        return object.tag().equals("Player")
                || object.name().strip().equalsIgnoreCase("player")
                || (hasBody
                        && !scripts.isEmpty()
                        && PLAYER.areIn(object.name())
                        && object.parent().isEmpty())
                || (hasBody && scripts.stream().anyMatch(this::readsMovementInput));
    }

    private boolean readsMovementInput(UnityObject script) {
        return readsInput.computeIfAbsent(
                script.reference("m_Script").guid(),
                guid -> sourceOf(script)
                        .filter(file ->
                                READS_MOVEMENT_INPUT.matcher(file.text()).find())
                        .isPresent());
    }

    public UnityScene scene() {
        return scene;
    }

    public ProjectSources sources() {
        return sources;
    }

    public Optional<SourceFile> sourceOf(UnityObject script) {
        return scene.project().scriptFile(script.reference("m_Script").guid()).flatMap(sources::file);
    }

    public List<Value.Component> colliders() {
        return colliders;
    }

    /** Whether the object is the player or a part of it, to judge by its tag, its name, or a script that steers it. */
    public boolean isPlayer(GameObject object) {
        return players.contains(object);
    }

    /** The outermost object of the first active player. */
    public Optional<GameObject> player() {
        return players.stream().filter(SceneIndex::isActive).findFirst();
    }

    /** Whether a mask is meant to find the player, so that a ray with it sees whatever it hits. */
    public boolean isTargetMask(Amount mask) {
        boolean named = !mask.origins().isEmpty()
                && mask.origins().stream()
                        .allMatch(origin -> TARGET.areIn(origin.name()) && origin.value() == mask.value());
        return mask.bits() != 0
                && (mask.bits() & 1) == 0
                && (named || ((mask.bits() & playerLayers) != 0 && (mask.bits() & sceneryLayers & ~playerLayers) == 0));
    }

    public boolean hasPlayerLayer(int mask) {
        return (mask & playerLayers) != 0;
    }

    public static boolean isActive(GameObject object) {
        return object.selfAndAncestors().allMatch(GameObject::isActive);
    }

    /** Whether GetComponent with this type would accept the component. No script is parsed to tell. */
    boolean isOfType(UnityObject component, String type) {
        if (component.classId() == ClassIds.SCRIPT) {
            return type.equals("MonoBehaviour")
                    || scene.project()
                            .scriptName(component.reference("m_Script").guid())
                            .filter(assignableTo(type)::contains)
                            .isPresent();
        }
        String own = component.document().typeName();
        return own.equals(type)
                || (type.equals("Collider") && ClassIds.isCollider(component.classId()))
                || (type.equals("Renderer") && own.endsWith(type));
    }

    private Set<String> assignableTo(String type) {
        return typesAssignableTo.computeIfAbsent(type, key -> {
            Set<String> all = new HashSet<>();
            Deque<String> open = new ArrayDeque<>(List.of(type));
            while (!open.isEmpty()) {
                String next = open.pop();
                if (all.add(next)) {
                    open.addAll(sources.subtypeNames(next));
                }
            }
            return all;
        });
    }

    /** The components of a type, those of active objects first. */
    public List<Value.Component> componentsOfType(String type) {
        return componentsByType.computeIfAbsent(
                type,
                key -> scene.objects().stream()
                        .flatMap(object -> object.components().stream()
                                .filter(component -> isOfType(component, type))
                                .map(component -> new Value.Component(object, component)))
                        .sorted(Comparator.comparing(component -> !isActive(component.object())))
                        .toList());
    }

    TargetQuery componentQuery(String type) {
        return new TargetQuery(
                TargetQuery.Kind.COMPONENT,
                type,
                sources.filesDeclaring(type).stream()
                        .flatMap(file -> scene.project().guidOf(file.path()).stream())
                        .findFirst());
    }
}
