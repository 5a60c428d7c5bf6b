package dev.sightline.io.unity.importing;

import dev.sightline.io.FileException;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.level.ImportableLevel;
import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.ProjectPrefabs;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.reading.ScriptReader;
import dev.sightline.io.unity.scripts.ScriptClass;
import dev.sightline.io.unity.scripts.ScriptReadings;
import dev.sightline.io.unity.scripts.SpawnedTargets;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.PlacedPrefab;
import dev.sightline.scene.Scene;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Converts a Unity scene. Each GameObject becomes an entity with its colliders, and scripts become
 * sensors and patrols, by their C# and the mapping.
 */
public final class UnityLevel implements ImportableLevel {
    private static final Pattern UNSUPPORTED_TYPES = Pattern.compile("WheelCollider|NavMeshObstacle|\\w*Collider2D");

    private final UnityScene scene;
    private final Optional<Path> project;
    private final ScriptReadings readings;
    private final List<ScriptClass> scripts;
    private final Optional<String> placedPrefab;
    private List<ProjectPrefabs.Prefab> spawnedTargets = List.of();
    /** The level that was last prepared from this one, so that a dialog reads it once and not for every choice. */
    private volatile @Nullable UnityLevel prepared;

    public UnityLevel(UnityScene scene, Optional<Path> project, ScriptReadings readings) {
        this(scene, project, readings, Optional.empty());
    }

    private UnityLevel(
            UnityScene scene, Optional<Path> project, ScriptReadings readings, Optional<String> placedPrefab) {
        this.scene = scene;
        this.project = project;
        this.readings = readings;
        this.placedPrefab = placedPrefab;
        scripts = ScriptClass.allIn(scene, readings);
    }

    /** Reads a scene, what it needs from its project, and the C# of its scripts. */
    public static UnityLevel read(Path file, Optional<Path> project, Progress progress) throws FileException {
        return read(file, project, Optional.empty(), progress);
    }

    private static UnityLevel read(Path file, Optional<Path> project, Optional<String> prefab, Progress progress)
            throws FileException {
        UnityScene scene = UnityScene.read(file, project, prefab, progress.stage(0, 0.75));
        UnityLevel level = new UnityLevel(scene, project, ScriptReader.read(scene, progress.stage(0.75, 0.95)), prefab);
        if (prefab.isEmpty()) {
            level.spawnedTargets = SpawnedTargets.find(scene, level.scripts, progress.stage(0.95, 1));
        }
        return level;
    }

    /** A prefab must be in the scene before the scripts are read, for them to find it, so placing one reads it all again. */
    @Override
    public UnityLevel preparedFor(ImportMapping mapping, Progress progress) throws FileException {
        Optional<String> wanted = prefabOf(mapping);
        if (wanted.equals(placedPrefab)) {
            return this;
        }
        UnityLevel level = prepared;
        if (level == null || !wanted.equals(level.placedPrefab)) {
            level = read(path(), project, wanted, progress);
            prepared = level;
        }
        return level;
    }

    private static Optional<String> prefabOf(ImportMapping mapping) {
        return mapping.getIfSet(ImportMapping.PLACE).map(placed -> placed.get(PlacedPrefab.PREFAB));
    }

    /** The prefabs that would give a target to a guard that has none, the likeliest first. */
    public List<ProjectPrefabs.Prefab> spawnedTargets() {
        return spawnedTargets;
    }

    public UnityScene scene() {
        return scene;
    }

    @Override
    public Path path() {
        return scene.file().path();
    }

    @Override
    public List<Path> files() {
        return Stream.of(Stream.of(path()), scene.assetsRead(), readings.files().stream())
                .flatMap(files -> files)
                .toList();
    }

    @Override
    public List<ScriptClass> scripts() {
        return scripts;
    }

    @Override
    public void addTo(SceneBuilder builder, ImportMapping mapping) throws FileException {
        if (!prefabOf(mapping).equals(placedPrefab)) {
            throw new IllegalArgumentException("The level was not prepared for this mapping.");
        }
        UnityLayers layers = UnityLayers.of(scene);
        builder.settings = builder.settings.with(Scene.LAYERS, layers.all());
        builder.source = Optional.of(ImportSource.SCHEMA
                .blank()
                .with(ImportSource.LAYERS, layers.byNumber())
                .with(ImportSource.DIGESTS, List.copyOf(scene.digests().values())));
        builder.project = project;
        builder.skipped.addAll(scene.skipped());
        UnityColliderConverter colliders = new UnityColliderConverter(scene, builder);
        for (GameObject object : scene.objects()) {
            Entity entity = builder.newEntity(object.key(), object.name())
                    .with(Entity.LAYER, layers.byNumber().get(object.layer()));
            entity = object.parent().isEmpty()
                    ? entity
                    : entity.with(
                            Entity.PARENT, builder.links.idOf(object.parent().get()));
            builder.links.ids.put(object, entity.id());
            builder.links.objects.put(entity.id(), object);
            colliders.add(
                    object,
                    SceneBuilder.withUnlessDefault(
                            SceneBuilder.withTransform(entity, object.position(), object.rotation(), object.scale()),
                            Entity.ACTIVE,
                            object.isActive()));
            listUnsupported(object, builder);
        }
        UnityAgentConverter.addNavMeshAgents(scene, builder);
        builder.skipped.addAll(readings.failures());
        UnityScriptConverter converter = new UnityScriptConverter(scene, builder, layers, colliders);
        converter.add(scripts, mapping);
        if (placedPrefab.isPresent()) {
            PrefabPlacement.place(scene, mapping.get(ImportMapping.PLACE), builder);
        } else if (converter.lacksTarget() && !spawnedTargets.isEmpty()) {
            PrefabPlacement.offer(spawnedTargets, builder);
        }
        new UnityTreeConverter(scene, builder, colliders).add();
        NavMeshNotes.add(scene, builder);
        noteMeshesWithoutColliders(builder);
    }

    private static void listUnsupported(GameObject object, SceneBuilder builder) {
        object.components().stream()
                .map(component -> component.document().typeName())
                .filter(typeName -> UNSUPPORTED_TYPES.matcher(typeName).matches())
                .distinct()
                .forEach(typeName -> builder.skipped.add(new SkippedItem(
                                "The " + typeName + " of " + Phrases.quote(object.name()),
                                typeName.equals("NavMeshObstacle")
                                        ? "Only colliders cover the grid. Give the object a collider if agents must walk round it."
                                        : "Only box, sphere, capsule, mesh and terrain colliders are read. Give the object one of those.")
                        .about(object::key)));
    }

    private void noteMeshesWithoutColliders(SceneBuilder builder) {
        List<String> withoutCollider = scene.objects().stream()
                .filter(object -> !(object.components(ClassIds.MESH_FILTER).isEmpty()
                                && object.components(ClassIds.TERRAIN).isEmpty())
                        && object.selfAndAncestors()
                                .flatMap(ancestor -> ancestor.components().stream())
                                .noneMatch(component -> ClassIds.isCollider(component.classId())))
                .map(GameObject::name)
                .toList();
        if (!withoutCollider.isEmpty()) {
            builder.note(ImportNote.of(
                    ImportNote.Kind.INFORMATION,
                    "No collider, so nothing to block a ray, here or in Unity: "
                            + Phrases.list(withoutCollider.stream()
                                    .distinct()
                                    .map(Phrases::quote)
                                    .toList()) + "."));
        }
    }
}
