package dev.sightline.io.recovery;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.sightline.io.AtomicFile;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.FileStamp;
import dev.sightline.io.TextFile;
import dev.sightline.io.scene.MeshShelf;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.io.scene.SceneReader;
import dev.sightline.io.scene.SceneWriter;
import dev.sightline.nav.Navigation;
import dev.sightline.scene.Extra;
import dev.sightline.scene.Scene;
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
public record UnsavedWork(Scene scene, Optional<Path> file, Optional<FileStamp> stamp, Path meshFolder) {
    private static final String KEY = "x-sightline-draft";

    void write(Path to) throws FileRefusal {
        JsonObject origin = new JsonObject();
        file.ifPresent(path -> origin.addProperty("file", path.toAbsolutePath().toString()));
        stamp.ifPresent(known -> origin.add(
                "stamp", new Gson().toJsonTree(List.of(known.size(), known.modifiedMillis(), known.checksum()))));
        origin.addProperty("meshFolder", meshFolder.toString());
        Scene marked =
                scene.withExtras(Stream.concat(scene.extras().stream(), Stream.of(new Extra(KEY, origin.toString())))
                        .toList());
        AtomicFile.writeText(to, out -> SceneWriter.write(marked, out));
    }

    public static UnsavedWork read(Path from) throws FileRefusal {
        Scene marked = SceneReader.read(from, () -> TextFile.open(from)).scene();
        Scene scene = marked.withExtras(marked.extras().stream()
                .filter(extra -> !extra.key().equals(KEY))
                .toList());
        try {
            JsonObject origin = JsonParser.parseString(marked.extras().stream()
                            .filter(extra -> extra.key().equals(KEY))
                            .findFirst()
                            .orElseThrow()
                            .json())
                    .getAsJsonObject();
            return new UnsavedWork(
                    scene,
                    Optional.ofNullable(origin.get("file")).map(path -> Path.of(path.getAsString())),
                    Optional.ofNullable(origin.getAsJsonArray("stamp"))
                            .map(parts -> new FileStamp(
                                    parts.get(0).getAsLong(),
                                    parts.get(1).getAsLong(),
                                    parts.get(2).getAsLong())),
                    Path.of(origin.get("meshFolder").getAsString()));
        } catch (RuntimeException originIsDamaged) {
            return new UnsavedWork(scene, Optional.empty(), Optional.empty(), SceneFile.folderOf(from));
        }
    }

    public String title() {
        return file.map(path -> String.valueOf(path.getFileName()))
                .or(() -> scene.written(Scene.NAME))
                .orElse("an untitled scene");
    }

    public SceneFile open() throws FileRefusal {
        MeshShelf meshes = MeshShelf.empty(meshFolder).stockedFor(scene, title());
        Level level = Level.of(scene, meshes.loaded());
        return new SceneFile(level, Navigation.of(level), meshes, false);
    }
}
