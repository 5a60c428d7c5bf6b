package dev.sightline.io.unity;

import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.mesh.Quaternions;
import dev.sightline.io.unity.navmesh.NavMeshData;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.io.unity.text.Property;
import dev.sightline.scene.ImportNote;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** Finds a scene's baked navmeshes: its own, and those of its NavMeshSurfaces. One that cannot be read is listed. */
final class NavMeshes {
    private static final String DATA = "m_NavMeshData";

    private record Decoded(String fileName, NavMeshData data) {}

    private final UnityProject project;
    private final DataAssets assets;
    private final List<SkippedItem> skipped;
    private final Map<List<Object>, Decoded> decoded = new HashMap<>();
    private final List<BakedNavMesh> found = new ArrayList<>();

    NavMeshes(UnityProject project, DataAssets assets, List<SkippedItem> skipped) {
        this.project = project;
        this.assets = assets;
        this.skipped = skipped;
    }

    List<BakedNavMesh> find(List<FileIdScope> scenes, List<GameObject> objects) {
        scenes.stream()
                .flatMap(scene -> scene.objects.stream())
                .filter(object -> object.classId() == ClassIds.NAV_MESH_SETTINGS)
                .forEach(settings -> add(settings, Optional.empty()));
        for (GameObject object : objects) {
            // The component comes from a package or from a copy in the project, so it is known by its fields.
            object.components(ClassIds.SCRIPT).stream()
                    .filter(script -> script.property("m_AgentTypeID").isPresent())
                    .forEach(script -> add(script, Optional.of(object)));
        }
        return List.copyOf(found);
    }

    private void add(UnityObject holder, Optional<GameObject> surface) {
        if (holder.reference(DATA).isNull()) {
            return;
        }
        try {
            Decoded asset = decode(holder);
            found.add(new BakedNavMesh(
                    asset.fileName,
                    surface,
                    holder.flag("m_Enabled", true)
                            && surface.stream()
                                    .flatMap(GameObject::selfAndAncestors)
                                    .allMatch(GameObject::isActive),
                    asset.data
                            .settings()
                            .withSlopeIfUnknown(surface.isEmpty() ? slopeOf(holder) : OptionalDouble.empty()),
                    asset.data,
                    surface.map(NavMeshes::unscaledPose).orElse(asset.data.bakedPose())));
        } catch (FileException unreadable) {
            // Nothing depends on a navmesh yet, so its loss changes no verdict.
            skipped.add(new SkippedItem(
                            surface.map(object -> "The baked navmesh of " + Phrases.quote(object.name()))
                                    .orElse("The scene's baked navmesh"),
                            project.relativeMessage(unreadable))
                    .as(ImportNote.Kind.INFORMATION));
        }
    }

    private Decoded decode(UnityObject holder) throws FileException {
        List<Object> key = DataAssets.keyOf(holder, DATA);
        Decoded asset = decoded.get(key);
        if (asset == null) {
            DataAssets.Found object = assets.find(holder, DATA, ClassIds.NAV_MESH_DATA, "navmesh");
            asset = new Decoded(
                    String.valueOf(object.file().path().getFileName()),
                    NavMeshData.read(object.file(), object.document()));
            decoded.put(key, asset);
        }
        return asset;
    }

    private static OptionalDouble slopeOf(UnityObject settings) throws FileException {
        return settings
                .file()
                .orElseThrow()
                .readFully(settings.document(), Set.of("m_BuildSettings"))
                .getOrDefault("m_BuildSettings.agentSlope", Property.of(""))
                .number()
                .stream()
                .filter(Double::isFinite)
                .findFirst();
    }

    /** A surface carries its navmesh along when it is moved or rotated after the bake, but never scales it. */
    private static Pose unscaledPose(GameObject surface) {
        return Pose.ORIGIN.child(
                surface.pose().position(),
                Quaternions.eulerAngles(surface.pose().rotation()),
                Vec3.ONE);
    }
}
