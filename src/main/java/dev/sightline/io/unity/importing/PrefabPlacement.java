package dev.sightline.io.unity.importing;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.ProjectPrefabs.Prefab;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.scripts.SpawnedTargets;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.PlacedPrefab;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.Optional;

/** Finishes the prefab that a mapping places, or else says which prefabs could be placed. */
final class PrefabPlacement {
    private PrefabPlacement() {}

    /** Moves the prefab to its position, and unlinks it, because the Unity scene has no such instance to write to. */
    static void place(UnityScene scene, PlacedPrefab placed, SceneBuilder builder) {
        String name = placed.get(PlacedPrefab.PREFAB);
        Optional<Prefab> prefab = scene.prefabs().find(name);
        Optional<GameObject> root = scene.objects().stream()
                .filter(object -> object.transform().isPlaced())
                .findFirst();
        if (prefab.isEmpty() || root.isEmpty()) {
            builder.skipped.add(new SkippedItem(
                    "The prefab " + Phrases.quote(name) + ", which the mapping places",
                    prefab.isEmpty() ? scene.prefabs().whyNotFound(name) : "It has no objects."));
            return;
        }
        String id = builder.links.idOf(root.get());
        Optional<GameObject> spawnPoint = SpawnedTargets.spawnPoint(scene, prefab.get());
        Vec3 position = placed.getIfSet(PlacedPrefab.POSITION)
                .orElse(spawnPoint.orElse(root.get()).pose().position());
        builder.update(
                id,
                entity -> SceneBuilder.withUnlessDefault(entity.without(Entity.POSITION), Entity.POSITION, position));
        builder.links.forgetPlaced();
        boolean given = placed.has(PlacedPrefab.POSITION);
        builder.note(ImportNote.of(
                        given ? ImportNote.Kind.INFORMATION : ImportNote.Kind.GUESSED,
                        "The prefab " + prefab.get().path(),
                        "It is not in the Unity scene, and is never written back. It was placed at "
                                + position.describe()
                                + (given
                                        ? "."
                                        : spawnPoint
                                                .map(object -> ", on the guess that the game spawns it at "
                                                        + Phrases.quote(object.name()) + ".")
                                                .orElse(", because nothing shows where the game spawns it.")))
                .about(List.of(id), Entity.POSITION.key()));
    }

    static void offer(List<Prefab> candidates, SceneBuilder builder) {
        builder.note(ImportNote.of(
                ImportNote.Kind.INFORMATION,
                "The game may spawn its player at run time. The guards would look for "
                        + Phrases.list(candidates.stream().map(Prefab::path).toList())
                        + ". Place one in the import dialog, or with --place."));
    }
}
