package dev.sightline.io.unity.importing;

import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.unity.BakedNavMesh;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.navmesh.BakeSettings;
import dev.sightline.scene.ImportNote;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;

/** Reports the baked navmeshes that Unity loads with a scene. */
final class NavMeshNotes {
    private NavMeshNotes() {}

    static void add(UnityScene scene, SceneBuilder builder) {
        scene.navMeshes().stream()
                .filter(BakedNavMesh::active)
                .forEach(navMesh -> builder.note(ImportNote.of(
                        ImportNote.Kind.INFORMATION, "The baked navmesh in " + navMesh.fileName(), describe(navMesh))));
    }

    private static String describe(BakedNavMesh navMesh) {
        BakeSettings settings = navMesh.settings();
        return "It has " + Phrases.count(navMesh.data().polygonCount(), "polygon") + ", for an agent with a radius of "
                + Numbers.metres(settings.radius()) + " and a height of " + Numbers.metres(settings.height())
                + " that climbs steps of " + Numbers.metres(settings.climb())
                + (settings.slope().isPresent()
                        ? " and slopes of " + Numbers.degrees(settings.slope().getAsDouble())
                        : "")
                + ". The grid does not use it, and is still fitted from the colliders.";
    }
}
