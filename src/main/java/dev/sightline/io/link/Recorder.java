package dev.sightline.io.link;

import dev.sightline.scene.Field;
import dev.sightline.scene.LinkEdit;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Phrases;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the frames of one level into a scene that grows. Adding a frame changes no earlier tick. Not thread-safe. */
final class Recorder {
    private static final int MAX_TICKS = 1_000_000;

    /** A setting that has been sent to the game, under the number that the game will acknowledge. */
    record SentEdit(long number, SettingKey key) {}

    private final int number;
    private final GameLevel level;
    private final Scene settings;
    private final long firstGameTick;
    private final RecordedScene scene;
    private final ColliderConverter converter;
    private final SensorTranslator translator;
    private final Map<Integer, RecordedEntity> entities = new HashMap<>();
    private final Map<Integer, RecordedWatcher> watchers = new LinkedHashMap<>();
    private final Map<SettingKey, LinkEdit> edits = new LinkedHashMap<>();
    private Map<SettingKey, Recording.Binding> bindings = Map.of();
    private LinkSource source;
    private boolean hasColliders;

    /** The settings are those of the scene, with its tick rate and its {@link LinkSource}. */
    Recorder(int number, GameLevel level, Scene settings, long firstGameTick) {
        this.number = number;
        this.level = level;
        this.settings = settings.with(Scene.NAME, level.name);
        this.firstGameTick = firstGameTick;
        source = settings.get(Scene.LINK);
        scene = new RecordedScene(level.layerNames);
        converter = new ColliderConverter(scene);
        translator = new SensorTranslator(level, scene, entities);
    }

    /** Adds a frame, with the edits that the game has handled since the one before. */
    Recording record(long gameTick, GameLevel.Changes changes, List<SentEdit> handled, long handledEdit)
            throws LinkException {
        if (gameTick - firstGameTick > MAX_TICKS) {
            throw RecordedScene.full("it has reached " + Phrases.count(MAX_TICKS, "tick"));
        }
        int tick = (int) (gameTick - firstGameTick);
        changes.notes.forEach(scene::note);
        recordEntities(changes, tick);
        Set<GameEntity> exact = recordWatchers(changes, tick);
        recordPoses(changes.moved, exact, tick);
        Map<SettingKey, Recording.Binding> before = bindings;
        if (!changes.watchers.isEmpty() || !changes.removed.isEmpty()) {
            bindings = findBindings();
        }
        handled.forEach(edit -> recordEdit(edit.key(), before));
        hasColliders |= level.colliderCount() > 0;
        source = source.with(LinkSource.LAST_TICK, (long) tick);
        return new Recording(
                number,
                scene.build(settings, source),
                scene.meshes(),
                handledEdit,
                hasColliders,
                scene.layers(),
                bindings);
    }

    private RecordedEntity recorded(GameEntity entity) {
        return Objects.requireNonNull(entities.get(entity.id));
    }

    private void recordEntities(GameLevel.Changes changes, int tick) throws LinkException {
        for (GameEntity removed : changes.removed) {
            Optional.ofNullable(entities.get(removed.id)).ifPresent(entity -> entity.remove(tick));
            watchers.values().removeIf(watcher -> watcher.game().entity().equals(removed));
        }
        LayerTable layers = scene.layers();
        boolean reshaped = false;
        for (GameEntity declared : changes.declared) {
            if (!entities.containsKey(declared.id)) {
                RecordedEntity parent = declared.parent == null ? null : recorded(declared.parent);
                entities.put(
                        declared.id, new RecordedEntity(declared, parent, scene, settings.get(Scene.TICK_RATE), tick));
            }
            reshaped |= recorded(declared).updateColliders(converter, tick) && recorded(declared).firstTick < tick;
        }
        if (reshaped || !layers.equals(scene.layers())) {
            for (RecordedWatcher watcher : watchers.values()) {
                watcher.refresh(translator);
            }
        }
    }

    /**
     * Returns the entities whose poses must be recorded exactly on this tick. Where the game's verdict has just changed,
     * a thinned pose could fall short of the edge of the view, and would be marked as a disagreement.
     */
    private Set<GameEntity> recordWatchers(GameLevel.Changes changes, int tick) throws LinkException {
        Map<Integer, List<GameLevel.Look>> looks = changes.looks.stream()
                .collect(Collectors.groupingBy(look -> look.watcher().id(), LinkedHashMap::new, Collectors.toList()));
        Map<Integer, GameWatcher> changed = new LinkedHashMap<>(changes.watchers);
        changes.looks.forEach(look -> changed.put(look.watcher().id(), look.watcher()));
        Set<GameEntity> exact = new LinkedHashSet<>();
        for (GameWatcher declared : changed.values()) {
            RecordedWatcher watcher = watchers.get(declared.id());
            if (watcher == null) {
                watcher = new RecordedWatcher(declared, recorded(declared.entity()), translator, tick);
                watchers.put(declared.id(), watcher);
            }
            List<GameLevel.Look> own = looks.getOrDefault(declared.id(), List.of());
            Map<String, Boolean> verdicts = new LinkedHashMap<>();
            own.forEach(look -> verdicts.put(recorded(look.target()).id, look.seen()));
            if (watcher.update(declared, verdicts, translator, tick)) {
                Stream.concat(Stream.of(declared.entity()), own.stream().map(GameLevel.Look::target))
                        .flatMap(entity -> Stream.iterate(entity, Objects::nonNull, each -> each.parent))
                        .forEach(exact::add);
            }
        }
        return exact;
    }

    /** A child that the game has not moved must not be carried along by a parent that it has. */
    private void recordPoses(Set<GameEntity> moved, Set<GameEntity> exact, int tick) throws LinkException {
        Set<GameEntity> affected = new LinkedHashSet<>(exact);
        for (GameEntity entity : moved) {
            affected.add(entity);
            affected.addAll(entity.children);
        }
        for (GameEntity entity : affected.stream()
                .sorted(Comparator.comparingInt(each -> each.depth))
                .toList()) {
            recorded(entity).updatePose(tick, exact.contains(entity));
        }
    }

    private Map<SettingKey, Recording.Binding> findBindings() throws LinkException {
        Map<SettingKey, Recording.Binding> found = new HashMap<>();
        for (RecordedWatcher watcher : watchers.values()) {
            GameWatcher game = watcher.game();
            for (Map.Entry<Field<Sensor, ?>, GameProperty> property :
                    game.properties().entrySet()) {
                Field<Sensor, ?> field = property.getKey();
                int mask = SensorTranslator.isMask(field) ? game.settings().mask(field.key(), -1) : 0;
                found.put(
                        new SettingKey(watcher.entity.id, watcher.sensorId, field),
                        new Recording.Binding(game.id(), property.getValue(), mask));
            }
        }
        return Map.copyOf(found);
    }

    /** A property that is back at its first value is no longer an edit. */
    private void recordEdit(SettingKey key, Map<SettingKey, Recording.Binding> before) {
        Recording.Binding was = before.get(key);
        Recording.Binding now = bindings.get(key);
        if (was == null || now == null) {
            return;
        }
        LinkEdit edit = edits.getOrDefault(
                        key,
                        LinkEdit.SCHEMA
                                .blank()
                                .with(LinkEdit.ENTITY, key.entity())
                                .with(LinkEdit.PROPERTY, now.property().name())
                                .with(LinkEdit.FROM, was.property().value()))
                .with(LinkEdit.TO, now.property().value());
        edits.put(key, edit);
        List<LinkEdit> kept = edits.values().stream()
                .filter(each -> !each.get(LinkEdit.FROM).equals(each.get(LinkEdit.TO)))
                .toList();
        source = kept.isEmpty() ? source.without(LinkSource.EDITS) : source.with(LinkSource.EDITS, kept);
    }
}
