package dev.sightline.io.unity;

import dev.sightline.geometry.Mesh;
import dev.sightline.io.FileException;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.heightmap.HeightmapFile;
import dev.sightline.io.unity.UnityTerrain.TreeCollider;
import dev.sightline.io.unity.UnityTerrain.TreePrototype;
import dev.sightline.io.unity.terrain.TerrainData;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.ImportNote.Kind;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds the ground and the trees of each TerrainCollider, and lists what cannot be read. */
final class Terrains {
    private static final String DATA = "m_TerrainData";
    private static final Set<Integer> TREE_COLLIDER_CLASSES =
            Set.of(ClassIds.BOX_COLLIDER, ClassIds.SPHERE_COLLIDER, ClassIds.CAPSULE_COLLIDER);

    private record Decoded(TerrainData data, Mesh ground) {}

    private final UnityProject project;
    private final DataAssets assets;
    private final Progress progress;
    private final List<SkippedItem> skipped;
    private final Map<List<Object>, Decoded> decoded = new HashMap<>();
    private final Map<String, TreePrototype> prefabs = new HashMap<>();
    private long heightCount;

    Terrains(UnityProject project, DataAssets assets, Progress progress, List<SkippedItem> skipped) {
        this.project = project;
        this.assets = assets;
        this.progress = progress;
        this.skipped = skipped;
    }

    Optional<UnityTerrain> of(UnityObject collider, GameObject owner) {
        String item = "The Terrain of " + Phrases.quote(owner.name());
        if (collider.reference(DATA).isNull()) {
            lose(
                    item,
                    "Its TerrainCollider has no Terrain Data; a script may make one while the game runs. Save that as an asset, and assign it.",
                    owner);
            return Optional.empty();
        }
        Decoded terrain;
        try {
            terrain = decode(collider);
        } catch (FileException unreadable) {
            lose(item, project.relativeMessage(unreadable), owner);
            return Optional.empty();
        }
        // Unity 5 renamed the flag.
        Map<Integer, TreePrototype> prototypes =
                collider.flag("m_EnableTreeColliders", collider.flag("m_CreateTreeColliders", true))
                        ? prototypesInUse(terrain.data, owner)
                        : Map.of();
        return Optional.of(new UnityTerrain(
                terrain.ground,
                terrain.data.trees().stream()
                        .filter(tree -> prototypes.containsKey(tree.prototype())
                                && !prototypes.get(tree.prototype()).colliders().isEmpty())
                        .toList(),
                prototypes));
    }

    private void lose(String item, String reason, GameObject owner) {
        skipped.add(new SkippedItem(item, reason)
                .as(Kind.LOST_SHAPE)
                .losing(SkippedItem.Loss.COLLIDER)
                .about(owner::key));
    }

    private Decoded decode(UnityObject collider) throws FileException {
        List<Object> key = DataAssets.keyOf(collider, DATA);
        Decoded terrain = decoded.get(key);
        if (terrain == null) {
            DataAssets.Found found = assets.find(collider, DATA, ClassIds.TERRAIN_DATA, "terrain");
            TerrainData data = TerrainData.read(found.file(), found.document());
            int heights = data.heightfield().samples().limit();
            HeightmapFile.requireHeights(found.file().path(), heightCount + heights);
            heightCount += heights;
            terrain = new Decoded(data, new Mesh(data.heightfield()));
            decoded.put(key, terrain);
        }
        return terrain;
    }

    private Map<Integer, TreePrototype> prototypesInUse(TerrainData data, GameObject owner) {
        Map<Integer, TreePrototype> prototypes = new TreeMap<>();
        data.trees().stream()
                .filter(tree -> tree.prototype() >= 0
                        && tree.prototype() < data.prototypes().size()
                        && !data.prototypes().get(tree.prototype()).isNull())
                .collect(Collectors.groupingBy(TerrainData.Tree::prototype, TreeMap::new, Collectors.counting()))
                .forEach((index, count) -> {
                    try {
                        readPrototype(data.prototypes().get(index).guid())
                                .ifPresent(prototype -> prototypes.put(index, prototype));
                    } catch (FileException unreadable) {
                        lose(
                                "Any colliders of " + Phrases.count(count, "tree") + " on "
                                        + Phrases.quote(owner.name()),
                                project.relativeMessage(unreadable),
                                owner);
                    }
                });
        return prototypes;
    }

    /** It is empty for a plain model, which can only have mesh colliders. Unity gives a terrain's trees none of those. */
    private Optional<TreePrototype> readPrototype(String guid) throws FileException {
        if (prefabs.containsKey(guid)) {
            return Optional.of(prefabs.get(guid));
        }
        String name = project.asset(guid).map(Path::toString).orElse(".prefab").toLowerCase(Locale.ROOT);
        if (name.matches("(?s).*\\.(spm|st|st9)")) {
            throw FileException.of(
                    project.asset(guid).orElseThrow(),
                    "a SpeedTree model cannot be read. Paint the trees from an unpacked prefab of it, which holds its colliders.");
        }
        if (!name.endsWith(".prefab")) {
            return Optional.empty();
        }
        Path file = assets.existing(guid, "prefab");
        // The prefab is not written back to, so it must not join the files that the project has read.
        UnityProject scratch = project.withNothingRead();
        List<SkippedItem> lost = new ArrayList<>();
        List<GameObject> objects = new UnityHierarchy(
                        file, new PrefabExpander(scratch, file, progress, lost).expand(scratch.file(guid, file)), lost)
                .parentsFirst;
        List<TreeCollider> colliders = objects.stream()
                .filter(object ->
                        object.selfAndAncestors().allMatch(part -> part.parent().isEmpty() || part.isActive()))
                .flatMap(object -> object.components().stream()
                        .filter(component -> TREE_COLLIDER_CLASSES.contains(component.classId())
                                && component.flag("m_Enabled", true)
                                && !component.flag("m_IsTrigger", false))
                        .map(component -> new TreeCollider(object, component)))
                .toList();
        Optional<SkippedItem> lostShape =
                lost.stream().filter(item -> item.kind() == Kind.LOST_SHAPE).findFirst();
        if (objects.isEmpty() || (colliders.isEmpty() && lostShape.isPresent())) {
            throw FileException.of(
                    file, lostShape.map(SkippedItem::reason).orElse("it holds no object. Save it again in Unity."));
        }
        TreePrototype prototype = new TreePrototype(objects.get(0), colliders);
        prefabs.put(guid, prototype);
        return Optional.of(prototype);
    }
}
