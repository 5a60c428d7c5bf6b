package dev.sightline.io.link;

import dev.sightline.geometry.Mesh;
import dev.sightline.io.InputLimits;
import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.scene.UnsavedMeshes;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/**
 * The scene that a recording is written into. Entities are only appended, so their indices never change. It keeps count
 * of what it holds, so that a recording ends before it is too large to be saved and opened again.
 */
final class RecordedScene {
    static final int MAX_NOTES = 200;

    /** Each of these costs time on every later tick, even after it has gone. */
    private static final int MAX_LATE_ENTITIES = 20_000;

    private static final long MAX_FILE_BYTES = InputLimits.MAX_FILE_BYTES / 10 * 9;
    private static final int ENTITY_BYTES = 450;

    /** Only its ids and its meshes are used. */
    private final SceneBuilder builder = new SceneBuilder(UnsavedMeshes.FOLDER, Optional.empty());

    private PVector<Entity> entities = TreePVector.empty();
    private Map<String, Mesh> meshes = Map.of();
    private List<ImportNote> notes = List.of();
    private LayerTable layers;
    private int lateEntities;
    private long fileBytes;

    RecordedScene(List<String> layerNames) {
        // An entity that names no layer is on the first, which should be the one that is the default in the game too.
        layers = new LayerTable(layerNames).including(1);
    }

    /** A blank entity with an id that no other has. */
    Entity newEntity(String name, int tick) throws LinkException {
        lateEntities += tick > 0 ? 1 : 0;
        if (lateEntities > MAX_LATE_ENTITIES) {
            throw full("more than " + Phrases.count(MAX_LATE_ENTITIES, "object") + " have appeared in it");
        }
        if (entities.size() == Scene.MAX_ENTITIES) {
            throw full("it has " + Phrases.count(Scene.MAX_ENTITIES, "object"));
        }
        grow(ENTITY_BYTES + 4L * name.length());
        Entity entity = builder.newEntity(name, name);
        return tick > 0 ? entity.with(Entity.APPEAR_AT, (long) tick) : entity;
    }

    /** Appends an entity, and returns its index. */
    int add(Entity entity) {
        entities = entities.plus(entity);
        return entities.size() - 1;
    }

    Entity get(int index) {
        return entities.get(index);
    }

    void update(int index, UnaryOperator<Entity> change) {
        entities = entities.with(index, change.apply(entities.get(index)));
    }

    /** Accounts for something that will take about this many bytes of the saved file. */
    void grow(long bytes) throws LinkException {
        fileBytes += bytes;
        if (fileBytes > MAX_FILE_BYTES) {
            throw full("its file would be near the limit of " + (InputLimits.MAX_FILE_BYTES >> 20) + " MB for a scene");
        }
    }

    static LinkException full(String reason) {
        return new LinkException("The recording is full: " + reason + ".");
    }

    Collider colliderOf(Mesh mesh) {
        return builder.colliderOf(mesh);
    }

    LayerTable layers() {
        return layers;
    }

    String layerFor(int bits) {
        layers = layers.including(bits);
        String layer = layers.nearest(bits);
        if (!layers.combinations().contains(bits)) {
            note(ImportNote.of(
                    ImportNote.Kind.GUESSED,
                    "The colliders on " + layers.describe(bits),
                    "The game has more than " + Scene.MAX_LAYERS + " combinations of layers, so they are recorded on "
                            + layer + ". A mask may treat them differently here."));
        }
        return layer;
    }

    void note(ImportNote note) {
        if (notes.size() <= MAX_NOTES && !notes.contains(note)) {
            ImportNote added = notes.size() < MAX_NOTES
                    ? note
                    : ImportNote.of(ImportNote.Kind.LEFT_OUT, "There were more notes than these " + MAX_NOTES + ".");
            notes = Stream.concat(notes.stream(), Stream.of(added)).toList();
        }
    }

    Map<String, Mesh> meshes() {
        if (meshes.size() != builder.meshes.size()) {
            meshes = Map.copyOf(builder.meshes);
        }
        return meshes;
    }

    /** The scene so far, with these settings and this source. */
    Scene build(Scene settings, LinkSource source) {
        return settings.with(Scene.LAYERS, layers.names())
                .with(Scene.ENTITIES, entities)
                .with(
                        Scene.LINK,
                        SceneBuilder.withUnlessDefault(
                                source.with(LinkSource.LAYERS, layers.usedBitNames()), LinkSource.NOTES, notes));
    }
}
