package dev.sightline.io.link;

import dev.sightline.scene.Hierarchy;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.Scene;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix4x3d;

/** The level as the game has it now, and what has changed since the last frame. It knows nothing of the past. */
final class GameLevel {
    /** What a level's shapes may hold together, in vertices. Each counts as at least a hundred. */
    private static final long MAX_VERTICES = 60_000_000;

    /** One look that the game took. */
    record Look(GameWatcher watcher, GameEntity target, boolean seen) {}

    /** What has happened since the last frame. Parents are declared before their children. */
    static final class Changes {
        final Set<GameEntity> declared = new LinkedHashSet<>();
        final Set<GameEntity> moved = new LinkedHashSet<>();
        final List<GameEntity> removed = new ArrayList<>();
        final Map<Integer, GameWatcher> watchers = new LinkedHashMap<>();
        final List<Look> looks = new ArrayList<>();
        final Set<ImportNote> notes = new LinkedHashSet<>();
    }

    final String name;
    final List<String> layerNames;
    private final Map<Integer, GameShape> shapes = new HashMap<>();
    private final Map<Integer, GameEntity> entities = new LinkedHashMap<>();
    private final BitSet entityIds = new BitSet();
    private final Map<Integer, GameWatcher> watchers = new LinkedHashMap<>();
    private final Set<ImportNote> notes = new LinkedHashSet<>();
    private Changes changes = new Changes();
    private long vertices;
    private int colliderCount;

    GameLevel(Message message) throws LinkException {
        name = message.text("name", "Level");
        layerNames = message.texts("layers");
    }

    int colliderCount() {
        return colliderCount;
    }

    void defineShape(Message message) throws LinkException {
        GameShape shape = ShapeReader.read(message);
        vertices += Math.max(
                100, shape instanceof GameShape.Triangles listed ? listed.mesh().vertexCount() : 0);
        if (vertices > MAX_VERTICES) {
            throw new LinkException("Its level has defined more shapes than Sightline can hold.");
        }
        if (shapes.put(message.id("id"), shape) != null) {
            throw message.error("id", "is " + message.id("id") + ", which another shape has");
        }
    }

    void declareEntity(Message message) throws LinkException {
        int id = message.id("id");
        GameEntity entity = entities.get(id);
        if (entity == null) {
            if (entityIds.get(id)) {
                throw message.error("id", "is " + id + ", which was removed and cannot be used again");
            }
            entity = new GameEntity(
                    id, message.text("name", "Entity"), message.has("parent") ? present(message, "parent") : null);
            // One more level is kept free for colliders.
            if (entity.depth + 2 >= Hierarchy.MAX_DEPTH) {
                throw message.error("parent", "nests entities deeper than the limit of " + (Hierarchy.MAX_DEPTH - 2));
            }
            entities.put(id, entity);
            entityIds.set(id);
            if (entity.parent != null) {
                entity.parent.children.add(entity);
            }
        }
        List<GameCollider> colliders = new ArrayList<>();
        for (Message collider : message.objects("colliders")) {
            colliders.add(readCollider(collider, message));
        }
        colliderCount += colliders.size() - entity.colliders.size();
        entity.colliders = colliders;
        if (colliderCount > Scene.MAX_ENTITIES || entities.size() > Scene.MAX_ENTITIES) {
            throw new LinkException(
                    "Its level has more than the limit of " + Phrases.count(Scene.MAX_ENTITIES, "object") + ".");
        }
        changes.declared.add(entity);
        move(entity, RigidPose.of(message.exactly("pose", 7), 0));
    }

    private GameCollider readCollider(Message collider, Message entity) throws LinkException {
        GameShape shape = shapes.get(collider.id("shape"));
        if (shape == null) {
            throw collider.error("shape", "is " + collider.id("shape") + ", but no shape has that id");
        }
        return new GameCollider(
                shape,
                collider.has("transform") ? new Matrix4x3d().set(collider.exactly("transform", 12)) : new Matrix4x3d(),
                collider.text("name", ""),
                collider.mask("layers", entity.mask("layers", 1)),
                collider.flag("trigger", entity.flag("trigger", false)));
    }

    /** A body that falls for ever, or whose pose is no longer a number, must not end the recording. */
    private void move(GameEntity entity, Optional<RigidPose> pose) {
        if (pose.isPresent()) {
            entity.pose = pose.get();
            changes.moved.add(entity);
        } else if (changes.declared.contains(entity) || !entity.colliders.isEmpty()) {
            colliderCount -= entity.colliders.size();
            entity.colliders = List.of();
            changes.declared.add(entity);
            note(
                    ImportNote.of(
                            ImportNote.Kind.LOST_SHAPE,
                            Phrases.quote(entity.name),
                            "It went beyond the limit of 100 km, or its pose was not a number. From then on it has no collider."));
        }
    }

    void remove(Message message) throws LinkException {
        for (int id : message.ids("ids")) {
            find(message, "ids", id).ifPresent(this::remove);
        }
    }

    private void remove(GameEntity entity) {
        List.copyOf(entity.children).forEach(this::remove);
        if (entity.parent != null) {
            entity.parent.children.remove(entity);
        }
        entities.remove(entity.id);
        colliderCount -= entity.colliders.size();
        changes.declared.remove(entity);
        changes.moved.remove(entity);
        changes.removed.add(entity);
    }

    private boolean isPresent(GameWatcher watcher) {
        return entities.containsKey(watcher.entity().id);
    }

    void declareWatcher(Message message) throws LinkException {
        GameWatcher watcher = GameWatcher.read(message, present(message, "entity"));
        GameWatcher before = watchers.put(watcher.id(), watcher);
        if (before != null && !before.entity().equals(watcher.entity())) {
            throw message.error("id", "is " + watcher.id() + ", which a watcher on another entity has");
        }
        changes.watchers.put(watcher.id(), watcher);
    }

    void note(ImportNote note) {
        if (notes.size() <= RecordedScene.MAX_NOTES && notes.add(note)) {
            changes.notes.add(note);
        }
    }

    /** Applies a frame's poses and looks, and returns all that has changed since the frame before. */
    Changes endFrame(Message frame) throws LinkException {
        double[] poses = frame.numbers("poses", 8);
        for (int i = 0; i < poses.length; i += 8) {
            Optional<RigidPose> pose = RigidPose.of(poses, i + 1);
            find(frame, "poses", frame.id("poses", poses[i])).ifPresent(entity -> move(entity, pose));
        }
        double[] verdicts = frame.numbers("verdicts", 3);
        for (int i = 0; i < verdicts.length; i += 3) {
            int id = frame.id("verdicts", verdicts[i]);
            GameWatcher watcher = watchers.get(id);
            if (watcher == null) {
                throw frame.error("verdicts", "names the watcher " + id + ", which has not been sent");
            }
            boolean seen = frame.whole("verdicts", verdicts[i + 2], 0, 1) == 1;
            find(frame, "verdicts", frame.id("verdicts", verdicts[i + 1]))
                    .filter(target -> isPresent(watcher))
                    .ifPresent(target -> changes.looks.add(new Look(watcher, target, seen)));
        }
        Changes done = changes;
        done.watchers.values().removeIf(watcher -> !isPresent(watcher));
        changes = new Changes();
        return done;
    }

    /** The whole level as one frame's changes, for a recording that starts with that frame. */
    Changes everything(Changes frame) {
        Changes all = new Changes();
        all.declared.addAll(entities.values());
        watchers.values().stream().filter(this::isPresent).forEach(watcher -> all.watchers.put(watcher.id(), watcher));
        all.looks.addAll(frame.looks);
        all.notes.addAll(notes);
        return all;
    }

    /** The entity with an id, or nothing if it has been removed. */
    Optional<GameEntity> find(Message message, String key, int id) throws LinkException {
        if (!entityIds.get(id)) {
            throw message.error(key, "names the entity " + id + ", which has not been sent");
        }
        return Optional.ofNullable(entities.get(id));
    }

    private GameEntity present(Message message, String key) throws LinkException {
        int id = message.id(key);
        return find(message, key, id)
                .orElseThrow(() -> message.error(key, "names the entity " + id + ", which was removed"));
    }
}
