package dev.sightline.io.unity.scripts;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.FileException;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.ProjectPrefabs.Prefab;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Sensor;
import dev.sightline.task.Progress;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the prefabs that could be the player, for a scene whose guards have no target because the game spawns it. */
public final class SpawnedTargets {
    private static final TargetQuery PLAYER_TAG = new TargetQuery(TargetQuery.Kind.TAG, "Player", Optional.empty());
    private static final Pattern PLAYER_START = Pattern.compile("(?i)player.*(spawn|start)|(spawn|start).*player");
    private static final Pattern ANY_START = Pattern.compile("(?i)spawn|^start ?(point|pos\\w*)?$");
    private static final Pattern OTHERS_START = Pattern.compile("(?i)enem|guard|monster|npc|bullet|item");

    /** What a rule looks for: a pattern that a prefab's text must have, and the test of one of its objects. */
    private record Wanted(String pattern, Predicate<GameObject> test) {}

    private SpawnedTargets() {}

    /** The prefabs that would give a target to a rule that has none, the likeliest first. It reads files. */
    public static List<Prefab> find(UnityScene scene, List<ScriptClass> scripts, Progress progress) {
        TargetSearch search = new TargetSearch(scene);
        Map<String, Wanted> wanted = new LinkedHashMap<>();
        Set<String> watcherGuids = new HashSet<>();
        for (ScriptClass script : scripts) {
            proposedRules(script)
                    .forEach((instance, reading) -> reading.sensors().stream()
                            .filter(rule ->
                                    search.whyNobody(rule, instance.body()).isPresent())
                            .map(SpawnedTargets::wantedBy)
                            .forEach(target -> {
                                wanted.putIfAbsent(target.pattern(), target);
                                watcherGuids.add(script.guid());
                            }));
        }
        if (wanted.isEmpty()) {
            return List.of();
        }
        Predicate<GameObject> isTarget = object ->
                wanted.values().stream().anyMatch(target -> target.test().test(object));
        Map<Prefab, List<GameObject>> contents = new LinkedHashMap<>(
                scene.prefabs().mentioning(Pattern.compile(String.join("|", wanted.keySet())), progress));
        contents.values().removeIf(objects -> objects.stream().noneMatch(isTarget));
        // The guards' own prefabs may match too, as creatures or by their layer.
        contents.values()
                .removeIf(objects -> objects.stream().anyMatch(object -> hasScript(object, watcherGuids))
                        && objects.stream().noneMatch(object -> object.tag().equals(PLAYER_TAG.value())));
        Map<String, GameObject> spawners = spawnersByGuid(scene);
        return contents.keySet().stream()
                .sorted(Comparator.comparing((Prefab prefab) -> !spawners.containsKey(prefab.guid()))
                        .thenComparing(prefab -> !isTarget.test(
                                requireNonNull(contents.get(prefab)).get(0))))
                .toList();
    }

    private static Map<ScriptInstance, ScriptReading> proposedRules(ScriptClass script) {
        try {
            return ScriptRules.of(script, MappingProposal.of(script).map(MappingProposal::entry));
        } catch (FileException reportedIfTheProposalIsUsed) {
            return Map.of();
        }
    }

    /** A reference that is filled at run time says nothing about its target, so the usual tag stands in for it. */
    private static Wanted wantedBy(SensorReading rule) {
        int mask = rule.masks().getOrDefault(Sensor.TARGET_MASK, 0);
        TargetQuery query = rule.target().orElse(PLAYER_TAG);
        if (mask != 0 && !rule.objects().containsKey(Sensor.TARGETS)) {
            return new Wanted(
                    propertyPattern(
                            "m_Layer",
                            IntStream.range(0, Integer.SIZE)
                                    .filter(layer -> (mask >> layer & 1) != 0)
                                    .mapToObj(String::valueOf)
                                    .collect(Collectors.joining("|"))),
                    object -> (mask >> object.layer() & 1) != 0 && TargetSearch.hasCollider(object));
        }
        if (query.kind() == TargetQuery.Kind.COMPONENT && query.scriptGuid().isPresent()) {
            String guid = query.scriptGuid().get();
            return new Wanted(Pattern.quote(guid), object -> hasScript(object, Set.of(guid)));
        }
        if (query.kind() == TargetQuery.Kind.NAME) {
            // Unity adds this to the name of whatever it instantiates.
            String name = query.value().replaceFirst("\\(Clone\\)$", "");
            return new Wanted(
                    propertyPattern("m_Name", Pattern.quote(name)),
                    object -> object.name().equals(name));
        }
        String tag = (query.kind() == TargetQuery.Kind.TAG ? query : PLAYER_TAG).value();
        return new Wanted(
                propertyPattern("m_TagString", Pattern.quote(tag)),
                object -> object.tag().equals(tag));
    }

    /** Matches a property with one of the values, in its own object or in an override. */
    private static String propertyPattern(String key, String values) {
        return key + "(?:\\s+value)?: (?:" + values + ")\\s";
    }

    private static boolean hasScript(GameObject object, Set<String> guids) {
        return object.components(ClassIds.SCRIPT).stream()
                .anyMatch(script -> guids.contains(script.reference("m_Script").guid()));
    }

    /** For each asset that a script of the scene refers to, the first object with such a script. */
    private static Map<String, GameObject> spawnersByGuid(UnityScene scene) {
        Map<String, GameObject> spawners = new HashMap<>();
        places(scene)
                .forEach(object -> object.components(ClassIds.SCRIPT)
                        .forEach(script -> script.paths().stream()
                                .filter(path -> !path.matches("m_(Prefab|Corresponding)\\w*"))
                                .forEach(path -> spawners.putIfAbsent(
                                        script.reference(path).guid(), object))));
        return spawners;
    }

    /** The object at which the game seems to spawn a prefab: one named for that, or one whose script refers to it. */
    public static Optional<GameObject> spawnPoint(UnityScene scene, Prefab prefab) {
        return places(scene)
                .filter(object -> PLAYER_START.matcher(object.name()).find())
                .findFirst()
                .or(() -> Optional.ofNullable(spawnersByGuid(scene).get(prefab.guid())))
                .or(() -> places(scene).filter(SpawnedTargets::holdsPlayer).findFirst())
                .or(() -> places(scene)
                        .filter(object -> ANY_START.matcher(object.name()).find()
                                && !OTHERS_START.matcher(object.name()).find())
                        .findFirst());
    }

    /** Whether an object is named for the player and has a script, but has no body of its own. */
    private static boolean holdsPlayer(GameObject object) {
        return object.name().toLowerCase(Locale.ROOT).startsWith("player")
                && !object.components(ClassIds.SCRIPT).isEmpty()
                && object.subtree().stream().noneMatch(TargetSearch::hasCollider);
    }

    private static Stream<GameObject> places(UnityScene scene) {
        return scene.objects().stream()
                .filter(object -> object.transform().classId() == ClassIds.TRANSFORM
                        && !object.transform().isPlaced());
    }
}
