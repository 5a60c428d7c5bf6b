package dev.sightline.io.importing;

import dev.sightline.geometry.Mesh;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.obj.ObjFile;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.text.Digest;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An OBJ file as a scene: a mesh collider for each named object or group. */
final class ObjImport {
    private ObjImport() {}

    static Import read(Path source, String meshFolder) throws FileRefusal {
        ObjFile.Contents contents = ObjFile.readPieces(source);
        String title = SceneFile.stemOf(source);
        Map<String, Mesh> meshes = new LinkedHashMap<>();
        List<Entity> entities = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (ObjFile.Piece piece : contents.pieces()) {
            String path = meshFolder + "/" + Digest.of(ObjFile.toBytes(piece.mesh())) + ".obj";
            meshes.putIfAbsent(path, piece.mesh());
            String id = Phrases.unused(piece.name().isEmpty() ? title : piece.name(), ids::contains);
            ids.add(id);
            entities.add(Entity.of(id)
                    .with(Entity.LAYER, "Wall")
                    .with(Entity.COLLIDER, Collider.of(Collider.Type.MESH).with(Collider.FILE, path)));
        }
        List<Import.Skipped> skipped = contents.leftOut().entrySet().stream()
                .map(kind -> new Import.Skipped(
                        Phrases.count(kind.getValue(), kind.getKey()), "Only faces with an area can block sight."))
                .toList();
        Scene scene = Scene.SCHEMA
                .blank()
                .with(Scene.NAME, title)
                .with(Scene.LAYERS, Import.LAYERS)
                .with(Scene.ENTITIES, List.copyOf(entities));
        return new Import(scene, meshes, skipped);
    }
}
