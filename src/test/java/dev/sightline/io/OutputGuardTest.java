package dev.sightline.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutputGuardTest {
    private static final String SCENE = "{\"format\": \"sightline-scene\", \"version\": 1}";

    @TempDir
    Path folder;

    private final OutputGuard guard = new OutputGuard();

    private Path file(String name, String bytes) throws IOException {
        return Files.writeString(folder.resolve(name), bytes, StandardCharsets.ISO_8859_1);
    }

    static Stream<Arguments> scenesAndLevels() {
        return Stream.of(
                Arguments.of(FileType.SCENE, SCENE),
                Arguments.of(FileType.SCENE, "// A note\n{\"Version\": 9, \"FORMAT\": /* ! */ \" Sightline-Scene\"}"),
                Arguments.of(FileType.SCENE, "<<<<<<< HEAD\n" + SCENE.substring(0, 33)),
                Arguments.of(FileType.SCENE, "{\"layers\": [], \"format\": \"sightline-scene\"}"),
                Arguments.of(FileType.SCENE, "{\"entities\": [{\"id\": \"cut sho"),
                Arguments.of(FileType.SCENE, " ".repeat((1 << 17) - 18) + SCENE),
                Arguments.of(FileType.UNITY_ASSET, "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"),
                Arguments.of(FileType.UNITY_ASSET, "<<<<<<< HEAD\n--- !u!1 &100\nGameObject:\n"),
                Arguments.of(FileType.UNITY_ASSET, "\0".repeat(11) + "\026" + "\0".repeat(36) + "2022.3.5f1\0"),
                Arguments.of(FileType.UNITY_META, "fileFormatVersion: 2\nguid: 1\n"),
                Arguments.of(FileType.GLTF, "{\"nodes\": [], \"asset\": {\"version\": \"2.0\"}}"),
                Arguments.of(FileType.GLTF, "glTF\2\0\0\0"),
                Arguments.of(FileType.OBJ, "# Blender\no Wall\nv -1.5 0 2e-3\n"),
                Arguments.of(FileType.HEIGHTMAP, "sightline-heightmap 1\n\2\0"),
                Arguments.of(FileType.FBX, "Kaydara FBX Binary  \0"),
                Arguments.of(FileType.FBX, "; exported\nFBXHeaderExtension:  {\n"),
                Arguments.of(FileType.MOVING_AI_MAP, "type octile\r\nheight 1\r\nwidth 1\r\nmap\r\n."));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("scenesAndLevels")
    void aSceneOrLevelIsKnownByItsContent(FileType type, String bytes) throws Exception {
        Path file = file("notes.txt", bytes);
        assertThatThrownBy(() -> guard.output(file, FileType.MAPPING))
                .hasMessage(
                        file + ": it is " + type.phrase() + ", and a mapping would replace it. Choose another name.");
        assertThat(guard.output(file, type).path()).isEqualTo(file);
    }

    @Test
    void aNewFileMayBeNamedAfterTheSceneThatItIsMadeFrom() throws Exception {
        Path trace = folder.resolve("traces/yard.scene.json");
        assertThat(guard.output(trace, FileType.TRACE).path()).isEqualTo(trace);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aSceneIsKnownInAnyEncoding(String encoding) throws Exception {
        for (String text : List.of(SCENE, "\uFEFF" + SCENE)) {
            Path file = Files.writeString(folder.resolve("level"), text, Charset.forName(encoding));
            assertThatThrownBy(() -> guard.output(file, FileType.TRACE)).hasMessageContaining("is a Sightline scene");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"scene.json", "UNITY", "prefab", "asset", "meta", "gltf", "glb", "bin", "obj", "fbx", "map"})
    void aSceneOrLevelThatIsDamagedBeyondRecognitionIsKnownByItsName(String extension) throws Exception {
        Path file = file("level." + extension, "version 1\noid sha256:0\n");
        assertThatThrownBy(() -> guard.output(file, FileType.TRACE)).hasMessageContaining("a trace would replace it");
    }

    @Test
    void aUnitySceneDoesNotReplaceAPrefab() throws Exception {
        Path prefab = file("Guard.prefab", "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n");
        assertThatThrownBy(() -> guard.output(prefab, FileType.UNITY_SCENE)).hasMessageContaining("is a Unity prefab");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "symbolic links need a privilege")
    void anInputIsKnownByEveryPathToIt() throws Exception {
        Path log = file("log.csv", "time,id\n");
        Path deep = Files.createDirectories(folder.resolve("a/b"));
        guard.protect(List.of(log));
        for (Path alias : List.of(
                log,
                deep.resolve("../../log.csv"),
                folder.resolve("missing/../log.csv"),
                Files.createLink(folder.resolve("hard"), log),
                Files.createSymbolicLink(folder.resolve("soft"), log),
                folder.resolve("missing/../soft"),
                Files.createSymbolicLink(folder.resolve("here"), folder).resolve("log.csv"),
                Files.createSymbolicLink(folder.resolve("deep"), deep).resolve("../../log.csv"))) {
            assertThatThrownBy(() -> guard.output(alias, FileType.TRACE))
                    .hasMessageStartingWith(alias + ": it is ")
                    .hasMessageContaining("input");
        }
    }

    @Test
    void anInputMayBeDeclaredAfterTheOutput() throws Exception {
        Path log = file("log.csv", "time,id\n");
        OutputFile output = guard.output(log, FileType.TRACE);
        assertThatThrownBy(() -> guard.protect(List.of(log))).hasMessageContaining("it is an input");
        assertThatThrownBy(() -> output.writeText(out -> out.write("x"))).hasMessageContaining("it is an input");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "symbolic links need a privilege")
    void twoOutputsMayNotShareAFileThatDoesNotExistYet() throws Exception {
        Path first = folder.resolve("new/out.json");
        guard.output(first, FileType.SCENE);
        for (Path second : List.of(
                folder.resolve("new/./out.json"),
                Files.createSymbolicLink(folder.resolve("dangling"), first),
                first.resolve("inside.json"),
                folder.resolve("new"))) {
            assertThatThrownBy(() -> guard.output(second, FileType.MAPPING))
                    .hasMessageContaining("cannot go there too");
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "symbolic links need a privilege")
    void aLoopOfLinksIsRefused() throws Exception {
        Path loop = Files.createSymbolicLink(folder.resolve("loop"), folder.resolve("loop"));
        assertThatThrownBy(() -> guard.output(loop, FileType.TRACE)).hasMessageContaining("form a loop");
    }

    @Test
    void aSceneThatAppearsDuringTheWorkIsNotReplaced() throws Exception {
        OutputFile output = guard.output(folder.resolve("out.json"), FileType.TRACE);
        Path scene = file("out.json", SCENE);
        assertThatThrownBy(() -> output.writeText(out -> out.write("x"))).hasMessageContaining("a Sightline scene");
        assertThat(scene).hasContent(SCENE);
    }

    @Test
    void aBackupIsMadeOnlyOfWhatWouldBeLostAndNeverOverAnEarlierOne() throws Exception {
        Path file = folder.resolve("a.json");
        for (String text : List.of("one", "two", "two", "three")) {
            new OutputGuard().output(file, FileType.SCENE).withBackup().writeText(out -> out.write(text));
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.json", "a.json.backup~", "a.json.backup2~");
        assertThat(file).hasContent("three");
        assertThat(folder.resolve("a.json.backup~")).hasContent("one");
        assertThat(folder.resolve("a.json.backup2~")).hasContent("two");
    }
}
