package dev.sightline.io.unity.reading;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.csharp.ProjectSources;
import dev.sightline.io.unity.csharp.SourceFile;
import dev.sightline.io.unity.scripts.ScriptInstance;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.SceneIndex;
import dev.sightline.io.unity.text.ClassIds;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Picks the scripts that are worth executing, without parsing any, and groups them by the guard that they belong to. A
 * script is picked if it tests geometry, handles a trigger or moves an object, or if it uses a class that does.
 */
final class Guards {
    private static final Pattern TELLING = Pattern.compile(Execution.GEOMETRY.pattern()
            + "|OnTrigger(Enter|Stay)\\s*\\(|SetDestination|\\.destination\\b|MoveTowards\\s*\\(|[Ww]ay[Pp]oints?\\[");
    /** Every match of the pattern has one of these, and looking for them is much quicker. */
    private static final List<String> HINTS = List.of(
            "Physics",
            "Angle",
            "Dot",
            "Distance",
            "agnitude",
            "Planes",
            "Viewport",
            "Raycast",
            "OnTrigger",
            "estination",
            "MoveTowards",
            "oint");

    private static final int MAX_DEPTH = 3;

    private final SceneIndex index;
    private final ProjectSources sources;
    private final Map<Path, Boolean> telling = new HashMap<>();
    private final Map<Path, List<SourceFile>> used = new HashMap<>();

    Guards(SceneIndex index) {
        this.index = index;
        sources = index.sources();
    }

    /** The picked scripts by the outermost object of their guard. The player's scripts are left out. */
    Map<GameObject, List<UnityObject>> scriptsByRoot() {
        Map<GameObject, Set<SourceFile>> filesByTop = new HashMap<>();
        for (GameObject object : index.scene().objects()) {
            object.components(ClassIds.SCRIPT).stream()
                    .flatMap(script -> index.sourceOf(script).stream())
                    .forEach(filesByTop.computeIfAbsent(topOf(object), key -> new HashSet<>())::add);
        }
        Map<GameObject, List<UnityObject>> groups = new LinkedHashMap<>();
        for (GameObject object : index.scene().objects()) {
            boolean ofPlayer = index.isPlayer(object)
                    || object.selfAndAncestors().anyMatch(link -> link.tag().equals("MainCamera"));
            for (UnityObject script : ofPlayer ? List.<UnityObject>of() : object.components(ClassIds.SCRIPT)) {
                if (index.sourceOf(script)
                        .filter(file -> isPicked(file, requireNonNull(filesByTop.get(topOf(object)))))
                        .isPresent()) {
                    GameObject body = ScriptInstance.bodyOf(object);
                    // A sensor on a child, such as a trigger, may report to a script on its parent or grandparent.
                    GameObject root = body.equals(object)
                                    && object.components(ClassIds.NAV_MESH_AGENT)
                                            .isEmpty()
                            ? object.selfAndAncestors()
                                    .limit(3)
                                    .filter(groups::containsKey)
                                    .findFirst()
                                    .orElse(body)
                            : body;
                    groups.computeIfAbsent(root, key -> new ArrayList<>()).add(script);
                }
            }
        }
        return groups;
    }

    private static GameObject topOf(GameObject object) {
        return object.selfAndAncestors().reduce((inner, outer) -> outer).orElseThrow();
    }

    /** Another MonoBehaviour counts only if it is a base class, is in the same hierarchy, or can be reached statically. */
    private boolean isPicked(SourceFile script, Set<SourceFile> nearby) {
        return isTelling(script)
                || tellingFilesUsedBy(script).stream()
                        .anyMatch(file -> !isBehaviour(file)
                                || nearby.contains(file)
                                || file.text().contains("static ")
                                || sources.subtypeNames(stemOf(file)).contains(stemOf(script)));
    }

    private static String stemOf(SourceFile file) {
        return String.valueOf(file.path().getFileName()).replace(".cs", "");
    }

    private static boolean isBehaviour(SourceFile file) {
        return file.text().contains("MonoBehaviour");
    }

    private boolean isTelling(SourceFile file) {
        return telling.computeIfAbsent(
                file.path(),
                path -> HINTS.stream().anyMatch(file.text()::contains)
                        && TELLING.matcher(file.text()).find());
    }

    /** A breadth-first search through the classes that the file names. It does not go on through other MonoBehaviours. */
    private List<SourceFile> tellingFilesUsedBy(SourceFile script) {
        return used.computeIfAbsent(script.path(), path -> {
            Set<Path> seen = new HashSet<>(Set.of(path));
            List<SourceFile> found = new ArrayList<>();
            List<SourceFile> level = List.of(script);
            for (int depth = 0; depth < MAX_DEPTH; depth++) {
                level = level.stream()
                        .filter(file -> file.equals(script) || !isBehaviour(file))
                        .flatMap(file -> sources.typesNamedIn(file).stream())
                        .flatMap(type -> Stream.concat(Stream.of(type), sources.subtypeNames(type).stream()))
                        .flatMap(type -> sources.filesDeclaring(type).stream())
                        .filter(file -> seen.add(file.path()))
                        .toList();
                level.stream().filter(this::isTelling).forEach(found::add);
            }
            return found;
        });
    }
}
