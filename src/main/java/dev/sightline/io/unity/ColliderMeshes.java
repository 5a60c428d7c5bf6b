package dev.sightline.io.unity;

import dev.sightline.geometry.Mesh;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.Limits;
import dev.sightline.io.Skipped;
import dev.sightline.io.mesh.ConvexHull;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.io.unity.text.Reference;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.io.unity.text.UnityFile;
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
    private record Address(Object holder, long id) {}

    private final UnityProject project;
    private final Path scene;
    private final List<Skipped> skipped;
    private final Map<Address, Optional<Mesh>> known = new HashMap<>();
    private final Map<Mesh, Mesh> hulls = new HashMap<>();
    private long triangles;

    ColliderMeshes(UnityProject project, Path scene, List<Skipped> skipped) {
        this.project = project;
        this.scene = scene;
        this.skipped = skipped;
    }

    Optional<Mesh> of(UnityObject collider, GameObject owner) throws FileRefusal {
        String item = "The MeshCollider of " + Phrases.quote(owner.name());
        Optional<Mesh> mesh;
        try {
            mesh = find(collider, owner);
        } catch (FileRefusal unreadable) {
            // An error in the scene's own file fails the import. An error in another file only skips this collider.
            if (unreadable.isOverLimit() || unreadable.getMessage().startsWith(scene.toString())) {
                throw unreadable;
            }
            skipped.add(new Skipped(item, project.relative(unreadable)));
            return Optional.empty();
        }
        if (mesh.isEmpty()) {
            skipped.add(
                    new Skipped(
                            item,
                            "It has no mesh with faces; a script may make one while the game runs. Save that mesh as an asset, or use box colliders."));
        }
        mesh = mesh.map(own -> collider.flag("m_Convex", false) ? hulls.computeIfAbsent(own, ConvexHull::of) : own);
        triangles += mesh.map(Mesh::triangleCount).orElse(0);
        Limits.requireTriangles(scene, triangles);
        return mesh;
    }

    private Optional<Mesh> find(UnityObject collider, GameObject owner) throws FileRefusal {
        Reference reference = collider.pointer("m_Mesh");
        if (reference.guid().equals(BuiltInMeshes.GUID)) {
            return Optional.of(once(
                            new Address(BuiltInMeshes.GUID, reference.fileId()),
                            () -> BuiltInMeshes.of(reference.fileId()))
                    .orElseThrow(() -> FileRefusal.of(
                            "Built-in mesh " + reference.fileId(),
                            "it is none of Unity's six primitives. Use one of those, or a box collider.")));
        }
        if (!reference.guid().isEmpty() && !reference.isNull()) {
            return inAsset(reference, owner);
        }
        Optional<UnityFile> file = collider.scopeOf("m_Mesh").file;
        Optional<Mesh> stored = file.isPresent() ? inFile(file.get(), reference.fileId()) : Optional.empty();
        return stored.isPresent() ? stored : rebuilt(owner);
    }

    private Optional<Mesh> inAsset(Reference reference, GameObject owner) throws FileRefusal {
        Path asset = project.asset(reference.guid())
                .orElseThrow(() -> FileRefusal.of(
                        "Its mesh (guid " + reference.guid() + ")",
                        "it is not in the project. " + UnityProject.HOW_TO_FIND));
        if (asset.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(asset|mesh|prefab)")) {
            return inFile(project.file(reference.guid(), asset), reference.fileId());
        }
        ModelAsset model = project.model(reference.guid(), asset);
        Optional<Mesh> mesh = model.mesh(reference.fileId(), owner.name());
        if (mesh.isPresent()) {
            return mesh;
        }
        skipped.add(new Skipped(
                "The choice of mesh for " + Phrases.quote(owner.name()),
                "Its id matches none in " + asset.getFileName()
                        + ", so the whole model stands in. Name the object as its mesh is named."));
        return Optional.of(model.whole());
    }

    private Optional<Mesh> inFile(UnityFile file, long id) throws FileRefusal {
        Optional<UnityDocument> document = file.document(id).filter(found -> found.classId() == ClassIds.MESH);
        return document.isEmpty()
                ? Optional.empty()
                : once(new Address(file, id), () -> StoredMesh.of(file, document.get()));
    }

    private Optional<Mesh> rebuilt(GameObject owner) throws FileRefusal {
        for (UnityObject script : owner.components(ClassIds.SCRIPT)) {
            if (script.file().orElseThrow().isProBuilderMesh(script.document())) {
                boolean reshaped = script.paths().stream()
                        .anyMatch(path -> path.matches("(m_Positions|m_Faces|_vertices|_quads)\\..*"));
                return once(
                        new Address(
                                reshaped ? script : script.file(),
                                script.document().id()),
                        () -> StoredMesh.ofProBuilder(script));
            }
        }
        return Optional.empty();
    }

    private interface Decoding {
        Optional<Mesh> run() throws FileRefusal;
    }

    private Optional<Mesh> once(Address address, Decoding decoding) throws FileRefusal {
        if (!known.containsKey(address)) {
            known.put(address, decoding.run());
        }
        return known.getOrDefault(address, Optional.empty());
    }
}
