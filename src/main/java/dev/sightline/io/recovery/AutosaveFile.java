package dev.sightline.io.recovery;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.sightline.io.FileException;
import dev.sightline.io.FileStamp;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputGuard;
import dev.sightline.io.TextFile;
import dev.sightline.io.scene.MeshCache;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.io.scene.SceneReader;
import dev.sightline.io.scene.SceneWriter;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Scene;
import dev.sightline.scene.UnknownField;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An autosaved scene, with where it came from. On disk it is an ordinary scene file with one extra key.
 *
 * @param file the scene's own file, or empty if it was never saved
 * @param stamp the state of that file when editing began
 * @param meshFolder the folder that the scene's paths are relative to
 */
public record AutosaveFile(Scene scene, Optional<Path> file, Optional<FileStamp> stamp, Path meshFolder) {
    private static final String KEY = "x-sightline-draft";

    void write(Path to) throws FileException {
        JsonObject origin = new JsonObject();
        file.ifPresent(path -> origin.addProperty("file", path.toAbsolutePath().toString()));
        stamp.ifPresent(known -> origin.add(
                "stamp", new Gson().toJsonTree(List.of(known.size(), known.modifiedMillis(), known.checksum()))));
        origin.addProperty("meshFolder", meshFolder.toString());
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
                    Path.of(origin.get("meshFolder").getAsString()));
        } catch (RuntimeException originIsDamaged) {
            return new AutosaveFile(scene, Optional.empty(), Optional.empty(), SceneFile.folderOf(from));
        }
    }

    public String title() {
        return file.map(path -> String.valueOf(path.getFileName()))
                .or(() -> scene.getIfSet(Scene.NAME))
                .orElse("an untitled scene");
    }

    public SceneFile open() throws FileException {
        MeshCache meshes = MeshCache.empty(meshFolder).withMeshesFor(scene, title());
        Level level = Level.of(scene, meshes.loaded());
        return new SceneFile(level, GridTimeline.of(level), meshes, false);
    }
}
