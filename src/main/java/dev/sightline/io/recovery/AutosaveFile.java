package dev.sightline.io.recovery;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.sightline.geometry.Mesh;
import dev.sightline.io.FileException;
import dev.sightline.io.FileStamp;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputGuard;
import dev.sightline.io.TextFile;
import dev.sightline.io.scene.MeshCache;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.io.scene.SceneReader;
import dev.sightline.io.scene.SceneWriter;
import dev.sightline.io.scene.UnsavedMeshes;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Scene;
import dev.sightline.scene.UnknownField;
import dev.sightline.world.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An autosaved scene, with where it came from. On disk it is an ordinary scene file with one extra key.
 *
 * @param file the scene's own file, or empty if it was never saved
 * @param stamp the state of that file when editing began
 * @param meshes the folder that the scene's paths are relative to, and any {@link UnsavedMeshes}. Those are kept in a
 *     folder beside the autosave, and are unsaved again once it is recovered.
 */
public record AutosaveFile(Scene scene, Optional<Path> file, Optional<FileStamp> stamp, MeshCache meshes) {
    private static final String KEY = "x-sightline-draft";

    static Path meshesBeside(Path autosave) {
        return autosave.resolveSibling(SceneFile.stemOf(autosave) + ".meshes");
    }

    private static Map<String, Mesh> unsavedAmong(MeshCache meshes) {
        return meshes.loaded().entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(UnsavedMeshes.FOLDER + "/"))
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    void write(Path to) throws FileException {
        for (Map.Entry<String, Mesh> mesh : unsavedAmong(meshes).entrySet()) {
            UnsavedMeshes.write(mesh.getValue(), meshesBeside(to).resolve(mesh.getKey()));
        }
        JsonObject origin = new JsonObject();
        file.ifPresent(path -> origin.addProperty("file", path.toAbsolutePath().toString()));
        stamp.ifPresent(known -> origin.add(
                "stamp", new Gson().toJsonTree(List.of(known.size(), known.modifiedMillis(), known.checksum()))));
        origin.addProperty("meshFolder", meshes.folder().toString());
        Scene marked = scene.withUnknownFields(
                Stream.concat(scene.unknownFields().stream(), Stream.of(new UnknownField(KEY, origin.toString())))
                        .toList());
        new OutputGuard().output(to, FileType.SCENE).writeText(out -> SceneWriter.write(marked, out));
    }

    public static AutosaveFile read(Path from) throws FileException {
        Scene marked = SceneReader.read(from, () -> TextFile.open(from)).scene();
        Scene scene = marked.withUnknownFields(marked.unknownFields().stream()
                .filter(unknownField -> !unknownField.key().equals(KEY))
                .toList());
        Map<String, Mesh> unsaved = Files.isDirectory(meshesBeside(from))
                ? unsavedAmong(MeshCache.empty(meshesBeside(from)).withMeshesFor(scene, from))
                : Map.of();
        try {
            JsonObject origin = JsonParser.parseString(marked.unknownFields().stream()
                            .filter(unknownField -> unknownField.key().equals(KEY))
                            .findFirst()
                            .orElseThrow()
                            .json())
                    .getAsJsonObject();
            return new AutosaveFile(
                    scene,
                    Optional.ofNullable(origin.get("file")).map(path -> Path.of(path.getAsString())),
                    Optional.ofNullable(origin.getAsJsonArray("stamp"))
                            .map(parts -> new FileStamp(
                                    parts.get(0).getAsLong(),
                                    parts.get(1).getAsLong(),
                                    parts.get(2).getAsLong())),
                    new MeshCache(Path.of(origin.get("meshFolder").getAsString()), unsaved, Map.of()));
        } catch (RuntimeException originIsDamaged) {
            return new AutosaveFile(
                    scene,
                    Optional.empty(),
                    Optional.empty(),
                    new MeshCache(SceneFile.folderOf(from), unsaved, Map.of()));
        }
    }

    public String title() {
        return file.map(path -> String.valueOf(path.getFileName()))
                .or(() -> scene.getIfSet(Scene.NAME))
                .orElse("an untitled scene");
    }

    public SceneFile open() throws FileException {
        MeshCache all = meshes.withMeshesFor(scene, title());
        Level level = Level.of(scene, all.loaded());
        return new SceneFile(level, GridTimeline.of(level), all, false);
    }
}
