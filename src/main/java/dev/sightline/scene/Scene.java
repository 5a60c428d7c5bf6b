package dev.sightline.scene;

import dev.sightline.scene.ValueType.TextKind;
import dev.sightline.text.Phrases;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The root of a scene file. Immutable. Edited copies share structure with the original, so keeping an old scene for
 * undo costs only the memory of what changed.
 */
public final class Scene extends Part<Scene> {
    public static final int MAX_LAYERS = 32;
    public static final int MAX_ENTITIES = 200_000;
    /** The mask entry that stands for every layer. */
    public static final String EVERY_LAYER = "*";

    public static final Schema<Scene> SCHEMA = new Schema<>("scene", Scene::new);
    public static final Field<Scene, String> NAME =
            SCHEMA.text("name", "Title", TextKind.PLAIN).tooltip("The scene's title.");
    public static final Field<Scene, List<String>> LAYERS = SCHEMA.field(
                    "layers", "Layers", new ValueType.ListOf<>(new ValueType.Text(TextKind.PLAIN), 1, MAX_LAYERS))
            .orElse(List.of("Default"))
            .tooltip("The names that entities and masks choose from.");
    public static final Field<Scene, Double> TICK_RATE = SCHEMA.real("tickRate", "Tick rate", Range.above(0, 1e6, "Hz"))
            .orElse(50.0)
            .tooltip("Simulation ticks a second; Unity's fixed update is 50.");
    public static final Field<Scene, Long> SEED = SCHEMA.integer("seed", "Seed", Range.from(-0x1p63, 0x1p63, ""))
            .orElse(0L)
            .tooltip("The source of all randomness, such as which tick each sensor first looks on.");
    public static final Field<Scene, Double> AMBIENT = SCHEMA.real(
                    "ambient", "Ambient light", Range.from(0, 1, "").slider(1).shownAsPercent())
            .orElse(1.0)
            .since(2)
            .tooltip(
                    "The light everywhere, to which lamps add. Sensors with a dark sight see less far where it is low.");
    public static final Field<Scene, GridSettings> GRID =
            SCHEMA.part("grid", "Grid", GridSettings.SCHEMA).tooltip("The navigation grid.");
    public static final Field<Scene, List<Sensor>> PRESETS = SCHEMA.parts("presets", "Guard types", Sensor.SCHEMA)
            .tooltip("Sensor settings that many guards share. The id is the name.");
    public static final Field<Scene, List<SharedTree>> TREES = SCHEMA.parts("trees", "Shared trees", SharedTree.SCHEMA)
            .since(2)
            .tooltip("Behaviour trees that several guards run.");
    public static final Field<Scene, List<Check>> CHECKS =
            SCHEMA.parts("checks", "Checks", Check.SCHEMA).tooltip("What must stay true of the scene.");
    public static final Field<Scene, List<Entity>> ENTITIES = SCHEMA.field(
                    "entities",
                    "Entities",
                    new ValueType.ListOf<>(new ValueType.Nested<>(Entity.SCHEMA), 0, MAX_ENTITIES))
            .orElse(List.of())
            .tooltip("Everything in the scene.");

    public static final Field<Scene, ImportSource> SOURCE =
            SCHEMA.part("source", "Source", ImportSource.SCHEMA).tooltip("Where the scene was imported from.");
    public static final Field<Scene, LinkSource> LINK = SCHEMA.part("link", "Link", LinkSource.SCHEMA)
            .since(2)
            .tooltip("The running game that the scene was recorded from.");

    private Scene(FieldValues values) {
        super(withPagedEntities(values));
    }

    @SuppressWarnings("unchecked") // The slot holds what the field describes.
    private static FieldValues withPagedEntities(FieldValues values) {
        return values.get(ENTITIES.slot) instanceof List<?> entities && !(entities instanceof EntityList)
                ? values.with(ENTITIES.slot, EntityList.EMPTY.replacedBy((List<Entity>) entities))
                : values;
    }

    @Override
    public Schema<Scene> schema() {
        return SCHEMA;
    }

    public EntityList entities() {
        return has(ENTITIES) ? (EntityList) get(ENTITIES) : EntityList.EMPTY;
    }

    /** A scene with other entities, which shares with this one the runs of them that are unchanged. */
    public Scene withEntities(List<Entity> entities) {
        return with(ENTITIES, entities().replacedBy(entities));
    }

    public List<String> layers() {
        return get(LAYERS);
    }

    /** The entity's index in the file, or -1. */
    public int indexOf(String id) {
        return entities().indexOfId(id);
    }

    public Optional<Entity> entity(String id) {
        int index = indexOf(id);
        return index < 0 ? Optional.empty() : Optional.of(entities().get(index));
    }

    /** The entities with these ids, in file order. Unknown ids are ignored. */
    public List<Entity> entities(Collection<String> ids) {
        return indicesOf(ids).mapToObj(entities()::get).toList();
    }

    private IntStream indicesOf(Collection<String> ids) {
        BitSet indices = new BitSet();
        ids.stream().mapToInt(this::indexOf).filter(index -> index >= 0).forEach(indices::set);
        return indices.stream();
    }

    /** Applies a change to every entity in one pass. Unchanged entities are shared with this scene. */
    public Scene mapEntities(UnaryOperator<Entity> change) {
        return mapEntitiesAt(IntStream.range(0, entities().size()), change);
    }

    /** Does the same to the entities with these ids, without a look at the others. */
    public Scene mapEntities(Collection<String> ids, UnaryOperator<Entity> change) {
        return mapEntitiesAt(indicesOf(ids), change);
    }

    private Scene mapEntitiesAt(IntStream indices, UnaryOperator<Entity> change) {
        EntityList entities = entities();
        Map<Integer, Entity> changed = new HashMap<>();
        indices.forEachOrdered(index -> {
            Entity entity = entities.get(index);
            Entity next = change.apply(entity);
            if (!next.equals(entity)) {
                changed.put(index, next);
            }
        });
        return changed.isEmpty() ? this : with(ENTITIES, entities.with(changed));
    }

    /** Changes each sensor of each entity. */
    public Scene mapSensors(UnaryOperator<Sensor> change) {
        return mapEntities(entity -> entity.sensors().isEmpty()
                ? entity
                : entity.with(
                        Entity.SENSORS, entity.sensors().stream().map(change).toList()));
    }

    public String layerOf(Entity entity) {
        return entity.getIfSet(Entity.LAYER).orElseGet(() -> layers().get(0));
    }

    /** Converts layer names to a bit mask, in which each layer's bit is its index in {@link #layers()}. */
    public int maskBits(List<String> mask) {
        int bits = 0;
        for (String name : mask) {
            bits |= name.equals(EVERY_LAYER) ? -1 : layerBit(name);
        }
        return bits;
    }

    public int layerBit(String layer) {
        int index = layers().indexOf(layer);
        return index < 0 ? 0 : 1 << index;
    }

    @Override
    public Optional<ValidationError> conflict() {
        for (Field<Sensor, ?> field : Presets.NEVER_SHARED) {
            if (get(PRESETS).stream().anyMatch(preset -> preset.has(field))) {
                return Optional.of(new ValidationError(
                        PRESETS,
                        "one of the \"presets\" sets \"" + field.key() + "\", which only an entity's sensor can have"));
            }
        }
        Set<String> names = new HashSet<>();
        for (String layer : layers()) {
            if (layer.equals(EVERY_LAYER)) {
                return Optional.of(new ValidationError(
                        LAYERS, "\"layers\" cannot hold \"*\", which stands for every layer in a mask"));
            }
            if (!names.add(layer)) {
                return Optional.of(new ValidationError(LAYERS, "\"layers\" names " + Phrases.quote(layer) + " twice"));
            }
        }
        return Optional.empty();
    }
}
