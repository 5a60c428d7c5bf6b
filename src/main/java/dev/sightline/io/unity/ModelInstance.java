package dev.sightline.io.unity;

import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.Skipped;
import dev.sightline.io.gltf.GltfFile;
import dev.sightline.io.mesh.Model;
import dev.sightline.io.mesh.Turns;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.io.unity.text.Property;
import dev.sightline.io.unity.text.Reference;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Quaterniond;

/**
 * Synthesises the GameObjects of a model that is instantiated like a prefab. No Unity file lists them, so
 * their ids must be reconstructed: first by {@link SubAssetIds} and the .meta file, and where those fail,
 * from the overrides and colliders that the scene gives them.
 */
final class ModelInstance {
    private static final String ROOT_PATH = "//RootNode/root";

    /** A GameObject with its transform. */
    private record Made(UnityObject object, UnityObject transform, String path, Optional<Mesh> mesh) {
        UnityObject part(int classId) {
            return classId == ClassIds.GAME_OBJECT ? object : transform;
        }
    }

    private final PrefabInstance instance;
    private final Optional<Path> asset;
    private final List<UnityDocument> standIns;
    private final List<Skipped> skipped;
    private final Scope scope = new Scope(Optional.empty());
    private final List<Made> made = new ArrayList<>();
    private final Map<String, Integer> uses = new HashMap<>();

    ModelInstance(PrefabInstance instance, Optional<Path> asset, List<UnityDocument> standIns, List<Skipped> skipped) {
        this.instance = instance;
        this.asset = asset;
        this.standIns = standIns;
        this.skipped = skipped;
    }

    static long sourceOf(UnityDocument standIn) {
        return standIn.pointer("m_CorrespondingSourceObject", "m_PrefabParentObject")
                .fileId();
    }

    /** Creates only a root for a model or prefab that cannot be read. It keeps what the scene adds to the instance. */
    Scope unread(String reason) {
        add(stem(), ROOT_PATH, 0, Optional.empty());
        matchRoot();
        skipped.add(new Skipped(
                name(),
                reason
                        + (matchRestToRoot()
                                ? " What the scene adds to its parts is placed at its root, and may be off."
                                : "")));
        return scope;
    }

    /**
     * Creates an object for each node of the model.
     *
     * @param colliderMeshes the mesh id of each MeshCollider in the instance's file, by the id of its GameObject
     */
    Scope of(ModelAsset model, Map<Long, Long> colliderMeshes) {
        List<Model.Node> nodes = model.model.nodes();
        // Unity's glTF importers use a single top-level node as the root itself.
        boolean loneTop = GltfFile.handles(model.path)
                && nodes.stream().filter(node -> node.parent() < 0).count() == 1;
        int shift = loneTop ? 0 : 1;
        if (!loneTop) {
            add(stem(), ROOT_PATH, 0, Optional.empty());
        }
        for (Model.Node node : nodes) {
            Made parent = made.isEmpty() ? null : made.get(node.parent() < 0 ? 0 : node.parent() + shift);
            Made part = parent == null
                    ? add(stem(), ROOT_PATH, 0, Optional.of(node))
                    : add(
                            node.name(),
                            parent.path() + "/" + node.name(),
                            parent.transform().document().id(),
                            Optional.of(node));
            if (model.hasColliders && node.mesh().isPresent()) {
                Reference mesh = new Reference(
                        model.idOf(node.mesh().get()), instance.source().guid(), "");
                add(
                        ClassIds.MESH_COLLIDER,
                        "MeshCollider",
                        part.path() + "/MeshCollider",
                        Map.of("m_GameObject", link(part.object()), "m_Mesh", Property.of(mesh)));
            }
        }
        matchListed(model);
        for (UnityDocument standIn : standIns) {
            Optional.ofNullable(colliderMeshes.get(standIn.id()))
                    .flatMap(id -> model.mesh(id, ""))
                    .flatMap(mesh -> made.stream()
                            .filter(part -> part.mesh().equals(Optional.of(mesh)))
                            .findFirst())
                    .filter(part -> sourceOf(standIn) != renamed())
                    .ifPresent(part -> scope.byId.putIfAbsent(sourceOf(standIn), part.object()));
        }
        matchRoot();
        boolean strayChanges = instance.modifications().stream()
                .anyMatch(change -> change.path().matches("m_Local(Position|Rotation|Scale).*|m_IsActive")
                        && !scope.byId.containsKey(change.target()));
        if (matchRestToRoot() || strayChanges) {
            skipped.add(new Skipped(
                    "Changes to the parts of " + name(),
                    "They cannot be matched to the nodes of " + model.path.getFileName()
                            + ", and may be off. Unpack the instance in Unity."));
        }
        if (!model.hasColliders && standIns.isEmpty()) {
            skipped.add(
                    new Skipped(
                            "The shape of " + name(),
                            model.path.getFileName()
                                    + " has no colliders, so it blocks no ray in Unity either. Tick Generate Colliders in its import settings."));
        }
        return scope;
    }

    private Made add(String name, String path, long father, Optional<Model.Node> node) {
        UnityObject object = add(ClassIds.GAME_OBJECT, "GameObject", path, Map.of("m_Name", Property.of(name)));
        Map<String, Property> values =
                new HashMap<>(Map.of("m_GameObject", link(object), "m_Father", Property.of(Reference.local(father))));
        node.ifPresent(placed -> {
            Quaterniond turn = Turns.quaternion(placed.rotation());
            put(values, "m_LocalPosition", placed.position());
            put(values, "m_LocalScale", placed.scale());
            put(values, "m_LocalRotation", new Vec3(turn.x, turn.y, turn.z));
            values.put("m_LocalRotation.w", Property.of(Numbers.exact(turn.w)));
        });
        Made part = new Made(
                object,
                add(ClassIds.TRANSFORM, "Transform", path + "/Transform", values),
                path,
                node.flatMap(Model.Node::mesh));
        made.add(part);
        return part;
    }

    private UnityObject add(int classId, String kind, String path, Map<String, Property> values) {
        long id = SubAssetIds.of(kind, path, uses.merge(kind + path, 1, Integer::sum) - 1);
        return scope.add(new UnityDocument(classId, kind, id, false, 0, 0, values));
    }

    private static Property link(UnityObject object) {
        return Property.of(Reference.local(object.document().id()));
    }

    private static void put(Map<String, Property> values, String path, Vec3 vector) {
        for (int axis = 0; axis < 3; axis++) {
            values.put(path + "." + "xyz".charAt(axis), Property.of(Numbers.exact(vector.get(axis))));
        }
    }

    /** Matches the old-style ids that the .meta file lists. Each is a class id times 100,000, plus a counter. */
    private void matchListed(ModelAsset model) {
        Map<String, Made> byName = new HashMap<>(Map.of("//RootNode", made.get(0)));
        made.stream().skip(1).forEach(part -> byName.putIfAbsent(part.object().text("m_Name"), part));
        model.namesById.forEach((id, name) -> {
            Made part = byName.get(name);
            long classId = id / 100_000;
            if (part != null && (classId == ClassIds.GAME_OBJECT || classId == ClassIds.TRANSFORM)) {
                scope.byId.put(id, part.part((int) classId));
            }
        });
    }

    /**
     * Identifies the root from the overrides. Unity always records the position and rotation of an instance's root,
     * changed or not, and usually its name.
     */
    private void matchRoot() {
        Made root = made.get(0);
        if (!isNamed(root.transform())) {
            Map<Long, Integer> weights = new LinkedHashMap<>();
            instance.modifications().stream()
                    .filter(change -> change.path().matches("m_Local(Position|Rotation).*|m_RootOrder")
                            && !scope.byId.containsKey(change.target()))
                    .forEach(change ->
                            weights.merge(change.target(), change.path().equals("m_RootOrder") ? 3 : 1, Integer::sum));
            weights.entrySet().stream().max(Map.Entry.comparingByValue()).ifPresent(best -> {
                scope.byId.put(best.getKey(), root.transform());

                // Old-style ids come in pairs: the GameObject of transform 400002 is 100002.
                if (best.getKey() / 100_000 == ClassIds.TRANSFORM) {
                    scope.byId.putIfAbsent(best.getKey() - 300_000, root.object());
                }
            });
        }
        if (!isNamed(root.object()) && renamed() != 0) {
            scope.byId.putIfAbsent(renamed(), root.object());
        }
    }

    private boolean isNamed(UnityObject object) {
        return instance.modifications().stream().anyMatch(change -> object.equals(scope.byId.get(change.target())));
    }

    /** The id of the first object that the instance renames, or 0. */
    private long renamed() {
        return renaming().map(PrefabInstance.Modification::target).orElse(0L);
    }

    private Optional<PrefabInstance.Modification> renaming() {
        return instance.modifications().stream()
                .filter(change -> change.path().equals("m_Name"))
                .findFirst();
    }

    /**
     * Falls back to the root for each unmatched object that the scene attaches something to. Returns whether there was
     * any.
     */
    private boolean matchRestToRoot() {
        boolean any = false;
        for (UnityDocument standIn : standIns) {
            if ((standIn.classId() == ClassIds.GAME_OBJECT || ClassIds.isTransform(standIn.classId()))
                    && !scope.byId.containsKey(sourceOf(standIn))) {
                scope.guessed.put(sourceOf(standIn), made.get(0).part(standIn.classId()));
                any = true;
            }
        }
        return any;
    }

    private String stem() {
        return asset.map(path -> String.valueOf(path.getFileName()).replaceFirst("\\.[^.]*$", ""))
                .orElse("Missing prefab");
    }

    private String name() {
        return Phrases.quote(renaming().map(change -> change.value().text()).orElse(stem()));
    }
}
