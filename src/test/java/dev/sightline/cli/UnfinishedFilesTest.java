package dev.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.io.unity.UnityFileBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A merge conflict and a Git LFS pointer are named as such, in each kind of file that is read. */
class UnfinishedFilesTest {
    private static final String CONFLICT = "<<<<<<< HEAD\r\n%s=======\r\n%s>>>>>>> feature/guards\r\n";
    private static final String POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n";
    private static final String SCENE =
            "{\"format\": \"sightline-scene\", \"version\": 1, \"entities\": [{\"id\": \"a\"}]}\n";
    private static final String OBJ = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    private static final String MAP = "type octile\nheight 1\nwidth 1\nmap\n.\n";

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Cli run(String command) {
        return Cli.run(Pattern.compile(" ")
                .splitAsStream(command)
                .map(word -> word.contains(".") ? folder.resolve(word) : word)
                .toArray());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bad.scene.json | info bad.scene.json
            bad.obj        | import bad.obj --out new.scene.json
            bad.gltf       | import bad.gltf --out new.scene.json
            bad.fbx        | import bad.fbx --out new.scene.json
            bad.unity      | import bad.unity --out new.scene.json
            bad.map        | import bad.map --out new.scene.json
            bad.json       | import good.obj --map bad.json --out new.scene.json
            bad.scen       | path good.map --scen bad.scen
            bad.csv        | replay good.scene.json bad.csv
            """)
    void aCommandRefusesIt(String name, String command) throws IOException {
        write("good.scene.json", SCENE);
        write("good.obj", OBJ);
        write("good.map", MAP);

        write(name, "\n" + CONFLICT.formatted(OBJ, OBJ));
        assertThat(run(command).err()).contains(name + ", line 2: it has an unresolved merge conflict");
        write(name, POINTER);
        assertThat(run(command).err()).contains(name + ": it is only a Git LFS pointer");
        assertThat(folder.resolve("new.scene.json")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '>>>> ORIGINAL //depot/a.obj#1;v 0 0 0;==== THEIRS //depot/a.obj#2;<<<<' | 5
            'v 0 0 0;=======;v 0 0 1;>>>>>>> main'                                   | 6
            '<<<<<<< .mine;v 0 0 0'                                                  | 5
            """)
    void otherToolsMarkersAndHalfResolvedConflictsAreFound(String lines, int line) throws IOException {
        write("bad.obj", OBJ + lines.replace(';', '\n'));
        assertThat(run("import bad.obj --out new.scene.json").err())
                .contains("line " + line + ": it has an unresolved merge conflict");
    }

    @Test
    void aTitleThatLooksLikeAMarkerIsNone() throws IOException {
        write("good.scene.json", SCENE);
        write("log.csv", "<<<<<<< Run 4 >>>>>>>\n=======\ntime,entity,x,z\n0,a,0,0\n");
        assertThat(run("replay good.scene.json log.csv").status()).isZero();
    }

    @Test
    void aScenesMeshIsAProblem() throws IOException {
        write("rock.obj", CONFLICT.formatted(OBJ, OBJ));
        write(
                "a.scene.json",
                SCENE.replace("\"a\"", "\"a\", \"collider\": {\"type\": \"mesh\", \"file\": \"rock.obj\"}"));
        assertThat(run("info a.scene.json --json").out()).contains("unreadableMesh", "merge conflict");
    }

    @ParameterizedTest
    @CsvSource({"Guard.prefab,0", "Guard.prefab.meta,1", "Sentry.cs,0", "Sentry.cs.meta,1"})
    void aUnityImportNamesIt(String name, int linesBefore) throws IOException {
        Path level = UnityFileBuilder.yard(folder.resolve("game"));
        Path file = level.resolveSibling(name);
        String text = name.endsWith(".cs") ? "public class Sentry : MonoBehaviour {}\n" : Files.readString(file);
        int start = linesBefore == 0 ? 0 : text.indexOf('\n') + 1;

        Files.writeString(
                file, text.substring(0, start) + CONFLICT.formatted(text.substring(start), text.substring(start)));
        assertThat(Cli.run("import", level, "--out", folder.resolve("a.scene.json"), "--json")
                        .out())
                .contains(name, "merge conflict");
        Files.writeString(file, POINTER);
        assertThat(Cli.run("import", level, "--out", folder.resolve("b.scene.json"), "--json")
                        .out())
                .contains(name, "Git LFS pointer");
    }

    @Test
    void aConflictThatAScriptKeepsInACommentIsNone() throws IOException {
        Path level = UnityFileBuilder.yard(folder.resolve("game"));
        Files.writeString(
                level.resolveSibling("Sentry.cs"),
                "/*\n" + CONFLICT.formatted("a\n", "b\n") + "*/\npublic class Sentry : MonoBehaviour {}\n");
        Cli result = Cli.run("import", level, "--out", folder.resolve("a.scene.json"));

        assertThat(result.status()).isZero();
        assertThat(result.out() + result.err()).doesNotContain("merge conflict");
    }
}
