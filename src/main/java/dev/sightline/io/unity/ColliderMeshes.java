package dev.sightline.io.unity;

import dev.sightline.geometry.Mesh;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.mesh.ConvexHull;
import dev.sightline.io.model.ModelFormat;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.io.unity.text.Reference;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.io.unity.text.UnityFile;
import dev.sightline.scene.ImportNote.Kind;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the mesh of each MeshCollider, and lists those that cannot be read. A mesh may be built in, serialised in a
 * scene or an asset, part of a model, or kept in a ProBuilder script. Decoded meshes are cached, and a convex collider
 * gets the mesh's convex hull.
 */
final class ColliderMeshes {
    private record MeshKey(Object source, long id) {}

    private final UnityProject project;
    private final Path scenePath;
    private final List<SkippedItem> skipped;
    private final Map<MeshKey, Optional<Mesh>> cache = new HashMap<>();
    private final Map<Mesh, Mesh> hulls = new HashMap<>();
    private long triangleCount;

    ColliderMeshes(UnityProject project, Path scenePath, List<SkippedItem> skipped) {
        this.project = project;
        this.scenePath = scenePath;
        this.skipped = skipped;
    }

    Optional<Mesh> of(UnityObject collider, GameObject owner) throws FileException {
        String item = "The MeshCollider of " + Phrases.quote(owner.name());
        Optional<Mesh> mesh;
        try {
            mesh = find(collider, owner);
        } catch (FileException unreadable) {
            // An error in the scene's own file fails the import. An error in another file only skips this collider.
            if (unreadable.isOverLimit() || unreadable.getMessage().startsWith(scenePath.toString())) {
                throw unreadable;
            }
            skipped.add(new SkippedItem(item, project.relativeMessage(unreadable))
                    .as(Kind.LOST_SHAPE)
                    .losing(SkippedItem.Loss.COLLIDER)
                    .about(owner::key));
            return Optional.empty();
        }
        if (mesh.isEmpty()) {
            skipped.add(new SkippedItem(
                            item,
                            "It has no mesh with faces; a script may make one while the game runs. Save that mesh as an asset, or use box colliders.")
                    .as(Kind.LOST_SHAPE)
                    .about(owner::key));
        }
        mesh = mesh.map(original ->
                collider.flag("m_Convex", false) ? hulls.computeIfAbsent(original, ConvexHull::of) : original);
        triangleCount += mesh.map(Mesh::triangleCount).orElse(0);
        InputLimits.requireTriangles(scenePath, triangleCount);
        return mesh;
    }

    private Optional<Mesh> find(UnityObject collider, GameObject owner) throws FileException {
        Reference reference = collider.reference("m_Mesh");
        if (reference.guid().equals(BuiltInMeshes.GUID)) {
            return Optional.of(cached(
                            new MeshKey(BuiltInMeshes.GUID, reference.fileId()),
                            () -> BuiltInMeshes.of(reference.fileId()))
                    .orElseThrow(() -> FileException.of(
                            "Built-in mesh " + reference.fileId(),
                            "it is none of Unity's six primitives. Use one of those, or a box collider.")));
        }
        if (!reference.guid().isEmpty() && !reference.isNull()) {
            return findInAsset(reference, owner);
        }
        Optional<UnityFile> file = collider.scopeOf("m_Mesh").file;
        Optional<Mesh> stored = file.isPresent() ? findInFile(file.get(), reference.fileId()) : Optional.empty();
        return stored.isPresent() ? stored : rebuildFromProBuilder(owner);
    }

    private Optional<Mesh> findInAsset(Reference reference, GameObject owner) throws FileException {
        Path asset = project.asset(reference.guid())
                .orElseThrow(() -> FileException.of(
                        "Its mesh (guid " + reference.guid() + ")",
                        "it is not in the project. " + project.missingAssetAdvice()));
        if (asset.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(asset|mesh|prefab)")) {
            return findInFile(project.file(reference.guid(), asset), reference.fileId());
        }
        try {
            return findInModel(project.model(reference.guid(), asset), reference.fileId(), owner);
        } catch (FileException unreadable) {
            // One piece of art that is too large to read is no reason to refuse the level.
            throw unreadable.isOverLimit() && ModelAsset.isFbx(asset)
                    ? FileException.withMessage(unreadable.getMessage(), unreadable)
                    : unreadable;
        }
    }

    private Optional<Mesh> findInModel(ModelAsset model, long id, GameObject owner) throws FileException {
        Optional<ModelMesh> exact = model.mesh(id);
        Optional<ModelMesh> likeliest = exact.or(() -> model.likeliestMesh(id, owner.name()));
        ModelMesh found = likeliest
                .or(model::wholeModel)
                .orElseThrow(
                        () -> FileException.of(
                                model.path,
                                "it has no mesh with the collider's id, as happens when a mesh is renamed or removed. Choose the collider's mesh again in Unity."));
        // The ids of other formats depend on the importer that the project uses, so there a name is a good match.
        if (likeliest.isEmpty() || (exact.isEmpty() && model.format == ModelFormat.FBX)) {
            skipped.add(new SkippedItem(
                            "The choice of mesh for " + Phrases.quote(owner.name()),
                            "Its id matches none in " + model.path.getFileName() + ", so "
                                    + (likeliest.isEmpty()
                                            ? "the whole model stands in. Name the object as its mesh is named."
                                            : Phrases.quote(found.name)
                                                    + " stands in. In Unity the mesh may be missing, so check it there."))
                    .as(Kind.GUESSED)
                    .about(owner::key));
        }
        Optional<Mesh> mesh = found.get();
        if (model.format == ModelFormat.FBX
                && triangleCount + mesh.map(Mesh::triangleCount).orElse(0) > InputLimits.MAX_TRIANGLES) {
            throw FileException.of(
                    model.path,
                    "its mesh would take the level's colliders beyond the limit of 10 million triangles. Use simpler collision meshes.");
        }
        return mesh;
    }

    private Optional<Mesh> findInFile(UnityFile file, long id) throws FileException {
        Optional<UnityDocument> document = file.document(id).filter(found -> found.classId() == ClassIds.MESH);
        return document.isEmpty()
                ? Optional.empty()
                : cached(new MeshKey(file, id), () -> SerializedMesh.of(file, document.get()));
    }

    private Optional<Mesh> rebuildFromProBuilder(GameObject owner) throws FileException {
        for (UnityObject script : owner.components(ClassIds.SCRIPT)) {
            if (script.file().orElseThrow().isProBuilderMesh(script.document())) {
                boolean reshaped = script.paths().stream()
                        .anyMatch(path -> path.matches("(m_Positions|m_Faces|_vertices|_quads)\\..*"));
                return cached(
                        new MeshKey(
                                reshaped ? script : script.file(),
                                script.document().id()),
                        () -> SerializedMesh.ofProBuilder(script));
            }
        }
        return Optional.empty();
    }

    private interface Decoder {
        Optional<Mesh> decode() throws FileException;
    }

    private Optional<Mesh> cached(MeshKey key, Decoder decoder) throws FileException {
        if (!cache.containsKey(key)) {
            cache.put(key, decoder.decode());
        }
        return cache.getOrDefault(key, Optional.empty());
    }
}
