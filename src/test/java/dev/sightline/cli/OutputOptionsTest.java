package dev.sightline.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.io.link.FakeGame;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.text.Digest;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Aims every output option at scenes and levels. The options come from picocli's model, so a new one that takes a path
 * fails here until it is listed as an input, or has a command line in {@link #OUTPUTS} and is guarded.
 */
class OutputOptionsTest {
    private static final Set<String> INPUTS = Set.of(
            "sightline SCENE",
            "look SCENE",
            "run SCENE",
            "replay SCENE",
            "replay LOG",
            "path FILE",
            "path --scen",
            "grid SCENE",
            "check SCENE",
            "coverage SCENE",
            "sneak SCENE",
            "audit SCENE",
            "tune SCENE",
            "compare A",
            "compare B",
            "report SCENE",
            "report --baseline",
            "info SCENE",
            "dismiss SCENE",
            "fmt SCENE",
            "render SCENE",
            "import FILE",
            "import --map",
            "import --project",
            "export SCENE",
            "write-back SCENE",
            "write-back --level");

    /** The other arguments that make each output option write. A word that begins with @ is a file in the folder. */
    private static final Map<String, String> OUTPUTS = Map.ofEntries(
            Map.entry("run --trace", "@room.scene.json --ticks 2"),
            Map.entry("replay --out", "@room.scene.json @log.csv"),
            Map.entry("check --junit", "@room.scene.json @broken.scene.json"),
            Map.entry("coverage --png", "@room.scene.json --target player --ticks 1"),
            Map.entry("sneak --out", "@room.scene.json --agent player --to=3.5,1.5 --ticks 200"),
            Map.entry("report --out", "@room.scene.json --ticks 1"),
            Map.entry("link --out", "--seconds 0.02"),
            Map.entry("fmt --out", "@room.scene.json"),
            Map.entry("render --out", "@room.scene.json"),
            Map.entry("import --out", "@wall.obj"),
            Map.entry("import --save-map", "@wall.obj --out @wall.scene.json"),
            Map.entry("export --out", "@room.scene.json --engine unity"),
            Map.entry("write-back --out", "@yard.scene.json"));

    private static final Set<String> SCENE_OUTPUTS =
            Set.of("sneak --out", "replay --out", "fmt --out", "import --out", "link --out");

    private static final String ROOM = """
            {"format": "sightline-scene", "version": 1,
             "grid": {"origin": [0, 0, 0], "size": [4, 4], "cellSize": 1},
             "entities": [
              {"id": "guard", "position": [0.5, 0, 3.5], "sensors": [{"id": "eyes", "targetMask": ["Default"]}]},
              {"id": "statue", "position": [0.5, 0, 6], "collider": {"type": "sphere", "radius": 0.3}},
              {"id": "rock", "position": [9, 0, 9], "collider": {"type": "mesh", "file": "rock.dat"}},
              {"id": "player", "position": [1.5, 0, 1.5], "collider": {"type": "sphere", "radius": 0.3}, "agent": {}}]}
            """;
    private static final String OTHER = "{\"format\": \"sightline-scene\", \"version\": 1, \"name\": \"Other\"}";

    @TempDir
    Path folder;

    private Path level;
    private Path room;
    private Path other;

    @BeforeEach
    void writeFiles() throws IOException {
        level = UnityFileBuilder.yard(folder.resolve("game"));
        room = write("room.scene.json", ROOM);
        other = write("other.scene.json", OTHER);
        write("broken.scene.json", "{}");
        write("log.csv", "time,entity,x,z\n0,player,1,1\n");
        write("rock.dat", "# Nothing says that this is a mesh, except the scene.\n");
        write("wall.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        Path yard = folder.resolve("yard.scene.json");
        Cli.run("import", level, "--out", yard, "--json").json();
        UnityFileBuilder.change(yard, "\"distance\": 8", "\"distance\": 9");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static Stream<String> pathArguments(CommandLine command) {
        return Stream.concat(
                command.getCommandSpec().args().stream()
                        .filter(OutputOptionsTest::takesPath)
                        .map(argument -> command.getCommandName() + " "
                                + (argument instanceof OptionSpec option
                                        ? option.longestName()
                                        : argument.paramLabel())),
                command.getSubcommands().values().stream().flatMap(OutputOptionsTest::pathArguments));
    }

    /** The label also gives away a file that is taken as a string. */
    private static boolean takesPath(ArgSpec argument) {
        return Arrays.stream(argument.auxiliaryTypes()).anyMatch(type -> type == Path.class || type == File.class)
                || argument.paramLabel().matches("FILE|FOLDER|PATH|SCENE");
    }

    static Stream<String> outputOptions() {
        return pathArguments(new CommandLine(new Main())).filter(argument -> !INPUTS.contains(argument));
    }

    private Cli run(String option, Path output, Object... more) {
        assertThat(OUTPUTS).as("list " + option + " in INPUTS or OUTPUTS").containsKey(option);
        List<Object> arguments = new ArrayList<>(List.of(option.split(" ", -1)));
        arguments.add(output);
        for (String word : requireNonNull(OUTPUTS.get(option)).split(" ", -1)) {
            arguments.add(word.startsWith("@") ? folder.resolve(word.substring(1)) : word);
        }
        arguments.addAll(List.of(more));
        return option.startsWith("link") ? runWithGame(arguments) : Cli.run(arguments.toArray());
    }

    private static Cli runWithGame(List<Object> arguments) {
        try {
            int port = FakeGame.freePort();
            arguments.addAll(List.of("--port", port));
            CompletableFuture<Cli> command = Cli.start(arguments.toArray());
            try (FakeGame game = FakeGame.connect(port, command)) {
                if (game != null) {
                    game.sendYard().frame("").frame("");
                }
                return command.join();
            }
        } catch (IOException | InterruptedException failure) {
            throw new AssertionError(failure);
        }
    }

    private Map<Path, String> digestsOfAllFiles() throws IOException {
        Map<Path, String> digests = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                digests.put(path, Files.isRegularFile(path) ? Digest.of(Files.readAllBytes(path)) : "");
            }
        }
        return digests;
    }

    private void assertRefused(String option, Path output, Object... more) throws IOException {
        Map<Path, String> before = digestsOfAllFiles();
        Cli refused = run(option, output, more);
        assertThat(refused.status()).as(option + " " + output).isEqualTo(2);
        assertThat(refused.err()).contains("sightline: " + output + ": ", "Choose another name.");
        assertThat(digestsOfAllFiles()).as(option + " " + output).isEqualTo(before);
    }

    private void assertBackedUp(Cli result, Path backup, String oldText) {
        assertThat(result.json().getAsJsonArray("backups"))
                .map(path -> Path.of(path.getAsString()))
                .containsExactly(backup);
        assertThat(backup).hasContent(oldText);
    }

    /** The file, and other paths that lead to it. */
    private List<Path> pathsTo(Path file) throws IOException {
        Path links = Files.createTempDirectory(folder, "links");
        return List.of(
                file,
                Files.createSymbolicLink(links.resolve("soft.out"), file),
                Files.createLink(links.resolve("hard.out"), file),
                Files.createSymbolicLink(links.resolve("folder"), requireNonNull(file.getParent()))
                        .resolve(file.getFileName()),
                file.resolveSibling("missing").resolve("..").resolve(file.getFileName()));
    }

    @Test
    void theListsNameOnlyArgumentsThatExist() {
        assertThat(pathArguments(new CommandLine(new Main())))
                .containsExactlyInAnyOrderElementsOf(Stream.concat(INPUTS.stream(), OUTPUTS.keySet().stream())
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("outputOptions")
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "symbolic links need a privilege")
    void noOutputDestroysAScene(String option) throws IOException {
        if (!SCENE_OUTPUTS.contains(option)) {
            for (Path scene : List.of(room, other, write("scene.txt", OTHER))) {
                for (Path path : pathsTo(scene)) {
                    assertRefused(option, path);
                }
            }
            return;
        }
        assertBackedUp(run(option, other, "--json"), Path.of(other + ".backup~"), OTHER);
        assertThat(run(option, other, "--json").json().getAsJsonArray("backups"))
                .as("the same content again")
                .isEmpty();
        Files.writeString(other, OTHER + "\n// edited");
        assertThat(run(option, other).out()).contains("The old file is " + other + ".backup2~.");
        assertThat(Path.of(other + ".backup~")).hasContent(OTHER);
        assertThat(Path.of(other + ".backup2~")).hasContent(OTHER + "\n// edited");
    }

    @ParameterizedTest
    @MethodSource("outputOptions")
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "symbolic links need a privilege")
    void noOutputDestroysALevel(String option) throws IOException {
        for (Path file : List.of(
                level,
                level.resolveSibling("Guard.prefab"),
                level.resolveSibling("Guard.prefab.meta"),
                folder.resolve("wall.obj"),
                write("hall.gltf", "{\"asset\": {\"version\": \"2.0\"}}"),
                write("maze.map", "type octile\nheight 1\nwidth 1\nmap\n.\n"))) {
            for (Path path : pathsTo(file)) {
                assertRefused(option, path);
            }
        }
    }

    @Test
    void noOutputReplacesAMeshOfTheSceneWhateverItsName() throws IOException {
        for (String option : OUTPUTS.keySet()) {
            if (requireNonNull(OUTPUTS.get(option)).startsWith("@room")) {
                assertRefused(option, folder.resolve("rock.dat"));
            }
        }
    }

    @Test
    void aReplayNeverReplacesItsLog() throws IOException {
        assertRefused("replay --out", folder.resolve("log.csv"));
    }

    @Test
    void anImportReplacesNeitherItsMappingNorItsOtherOutput() throws IOException {
        Path mapping = write("mapping.json", "{\"scale\": 2}");
        assertRefused("import --out", mapping, "--map", mapping);
        assertRefused("import --out", folder.resolve("new.json"), "--save-map", folder.resolve("new.json"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run --trace",
                "check --junit",
                "coverage --png",
                "report --out",
                "export --out",
                "import --save-map"
            })
    void anOutputReplacesItsEarlierSelfWhateverItsName(String option) throws IOException {
        for (String name : List.of("out.json", "out.csv", "out.map")) {
            Path output = folder.resolve(name);
            int status = run(option, output).status();
            assertThat(output).isNotEmptyFile();
            Files.setLastModifiedTime(output, FileTime.fromMillis(0));
            assertThat(run(option, output).status()).isEqualTo(status);
            assertThat(Files.getLastModifiedTime(output).toMillis()).isPositive();
            assertThat(Path.of(output + ".backup~")).doesNotExist();
        }
    }

    @Test
    void savingASceneInPlaceKeepsNoBackup() {
        assertThat(run("fmt --out", room, "--json").json().getAsJsonArray("backups"))
                .isEmpty();
        assertThat(Cli.run("import", level, "--out", folder.resolve("yard.scene.json"), "--json")
                        .json()
                        .getAsJsonArray("backups"))
                .isEmpty();
    }

    @Test
    void aFreshImportKeepsABackupOfTheEdits() throws IOException {
        Path yard = folder.resolve("yard.scene.json");
        String edited = Files.readString(yard);
        assertBackedUp(
                Cli.run("import", level, "--out", yard, "--fresh", "--json"), Path.of(yard + ".backup~"), edited);
    }

    @Test
    void anImportFromAnotherLevelOfTheSameNameKeepsABackup() throws IOException {
        Path yard = folder.resolve("yard.scene.json");
        String edited = Files.readString(yard);
        Path namesake = UnityFileBuilder.yard(folder.resolve("sequel"));
        assertBackedUp(Cli.run("import", namesake, "--out", yard, "--json"), Path.of(yard + ".backup~"), edited);
    }

    @Test
    void aMappingIsBackedUpWhenItIsReadAndSavedInOneRun() throws IOException {
        Path mapping = write("mapping.json", "{\"scale\": 2}");
        assertBackedUp(
                run("import --save-map", mapping, "--map", mapping, "--scale", "3", "--json"),
                Path.of(mapping + ".backup~"),
                "{\"scale\": 2}");
    }

    @Test
    void writingBackOntoAnotherUnitySceneKeepsABackup() throws IOException {
        Path night = Files.copy(level, level.resolveSibling("Night.unity"));
        assertBackedUp(run("write-back --out", night, "--json"), Path.of(night + ".backup~"), Files.readString(level));
        assertThat(Files.readString(night)).contains("viewRadius: 9");
    }

    @Test
    void aReplacementThatCannotUpdateTheSceneSaysWhatItChanged() throws IOException {
        Path yard = folder.resolve("yard.scene.json");
        String before = Files.readString(level);
        // The import has to save the floor's mesh again, and finds a file where the folder was.
        Path meshes = folder.resolve("yard.meshes");
        Files.move(meshes, folder.resolve("moved"));
        Files.writeString(meshes, "in the way");
        Cli failed = Cli.run("write-back", yard, "--replace");
        assertThat(failed.status()).isEqualTo(2);
        assertThat(failed.err())
                .contains(
                        "yard.meshes is a file, not a folder",
                        "Already written:\n  " + level.toRealPath(),
                        "Not written:\n  " + yard,
                        "kept in:\n  " + level.toRealPath() + ".backup~");
        assertThat(Path.of(level + ".backup~")).hasContent(before);
    }

    /** Each command's input is missing or broken, so only a refusal that precedes reading it can name the output. */
    @ParameterizedTest
    @MethodSource("outputOptions")
    void aRefusalComesBeforeTheInputIsRead(String option) throws IOException {
        Path hall = write("hall.gltf", "{\"asset\": {\"version\": \"2.0\"}}");
        Files.delete(room);
        Files.delete(level);
        Files.delete(folder.resolve("wall.obj"));
        assertRefused(option, hall);
    }
}
