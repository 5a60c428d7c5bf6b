package dev.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.ChildJvm;
import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.TextCorruption;
import dev.sightline.io.FileException;
import dev.sightline.io.log.GameLogFile;
import dev.sightline.world.Level;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BadInputTest {
    /** With the optimising compiler too, because files at the limits do have hot loops. */
    private static final List<String> SMALL_HEAP = List.of("-Xmx512m", "-XX:TieredStopAtLevel=4");

    private static final String HEAD = "{\"format\": \"sightline-scene\", \"version\": 1, ";

    @TempDir
    Path folder;

    /**
     * Fuzzes the commands with corrupted scenes, maps, scenarios and logs. Each run must either succeed or give an
     * error that names the file.
     */
    static final class Fuzzer {
        private static final String MAP = "type octile\nheight 4\nwidth 5\nmap\n.T...\nG.S@.\n..W..\n.....\n";
        private static final String SCENARIO =
                "version 1\n0\ta.map\t5\t4\t0\t0\t4\t3\t6.4\n1\ta.map\t5\t4\t4\t0\t0\t3\t6.4\n";
        private static final String LOG =
                "time,entity,x,y,z,yaw,seen\n10,guard,0,0,0,0,false\n10,thief,0,0,12.5,180,\n12,guard,1,0,0,90,true\n";

        private Fuzzer() {}

        public static void main(String[] args) throws IOException {
            Path folder = Path.of(args[0]);
            int rounds = Integer.parseInt(args[1]);
            TestRandom random = new TestRandom(9);
            List<String> scenes = new ArrayList<>();
            for (String sample : List.of("courtyard", "village", "lesson-four-corners")) {
                scenes.add(Files.readString(Path.of("scenes", sample + ".scene.json")));
            }
            Level level = Scenes.entities(
                    "{'id': 'guard', 'sensors': [{'id': 's', 'targets': ['thief']}]}",
                    "{'id': 'thief', 'collider': {'type': 'box'}}");
            int succeeded = 0;
            for (int round = 0; round < rounds; round++) {
                Path scene = Files.writeString(
                        folder.resolve("a.scene.json"), TextCorruption.corrupt(random.oneOf(scenes), random));
                succeeded += runAndCheck(round, "run", scene, "--ticks", 3) + runAndCheck(round, "look", scene);
                boolean corruptMap = random.nextBoolean();
                Path map = Files.writeString(
                        folder.resolve("a.map"), corruptMap ? TextCorruption.corrupt(MAP, random) : MAP);
                succeeded += runAndCheck(
                        round,
                        "path",
                        map,
                        "--scen",
                        Files.writeString(
                                folder.resolve("a.scen"),
                                corruptMap ? SCENARIO : TextCorruption.corrupt(SCENARIO, random)));
                succeeded += runAndCheck(round, "import", map, "--out", folder.resolve("map" + round + ".scene.json"));
                try {
                    GameLogFile.read(
                                    Files.writeString(folder.resolve("a.csv"), TextCorruption.corrupt(LOG, random)),
                                    level)
                            .applyTo(level.scene());
                } catch (FileException error) {
                    assertThat(error.getMessage()).contains("a.csv").doesNotContain("Exception");
                }
            }
            assertThat(succeeded)
                    .as("some damage leaves a file usable, and some does not")
                    .isBetween(rounds / 4, 3 * rounds);
        }

        private static int runAndCheck(int round, Object... args) {
            Cli result = Cli.run(args);
            assertThat(result.status()).as("round %d: %s", round, result.err()).isIn(0, 2);
            assertThat(result.err())
                    .as("round %d, %s", round, args[0])
                    .doesNotContain("unexpected", "Exception", "\tat ");
            if (result.status() == 2) {
                assertThat(result.err()).as("round %d", round).containsPattern("a\\.(scene\\.json|map|scen)");
            }
            return result.status() == 0 ? 1 : 0;
        }
    }

    @Test
    void corruptFilesEndInAnAnswerOrAClearError() throws Exception {
        assertThat(ChildJvm.run(0, List.of("-Xmx512m", "-XX:+ExitOnOutOfMemoryError"), Fuzzer.class, folder, 400))
                .isEmpty();
    }

    private String info(int status, String body) throws Exception {
        String output = ChildJvm.run(
                status,
                SMALL_HEAP,
                Main.class,
                "info",
                Files.writeString(folder.resolve("limit.scene.json"), HEAD + body + "}"));
        assertThat(output).doesNotContain("unexpected", "\tat ");
        return output;
    }

    private static String entities(int count, IntFunction<String> more) {
        return IntStream.range(0, count)
                .mapToObj(i -> "{\"id\": \"e" + i + "\"" + more.apply(i) + "}")
                .collect(Collectors.joining(",\n", "\"entities\": [", "]"));
    }

    private static String box(int i) {
        return ", \"position\": [" + i % 500 * 2 + ", 0, " + i / 500 * 2 + "], \"collider\": {\"type\": \"box\"}";
    }

    private static String chained(int i) {
        return i == 0 ? "" : ", \"parent\": \"e" + (i - 1) + "\"";
    }

    @Test
    void aSceneAtTheLimitsOpensIn512Megabytes() throws Exception {
        assertThat(info(0, entities(200_000, BadInputTest::box))).contains("200000 box");
        assertThat(info(
                        0,
                        "\"x-deep\": " + "[".repeat(63) + "]".repeat(63) + ", \"grid\": {\"size\": [4096, 4096]}, "
                                + entities(257, i -> i == 0 ? ", \"position\": [100000, 0, 0]" : chained(i))))
                .contains("Entities:  257");
    }

    @Test
    void aSceneJustOverEachLimitIsRejectedByNameIn512Megabytes() throws Exception {
        assertThat(info(2, entities(200_001, BadInputTest::box))).contains("200,000");
        assertThat(info(2, entities(258, BadInputTest::chained))).contains("256 parents");
        assertThat(info(2, "\"x-deep\": " + "[".repeat(64) + "]".repeat(64))).contains("64 levels");
        assertThat(info(2, "\"grid\": {\"size\": [4097, 1]}")).contains("4096");
        assertThat(info(2, entities(1, i -> ", \"position\": [100001, 0, 0]"))).contains("100 km");
        Files.writeString(folder.resolve("fan.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\n" + "f 1 2 3\n".repeat(10_001));
        assertThat(info(2, entities(1000, i -> ", \"collider\": {\"type\": \"mesh\", \"file\": \"fan.obj\"}")))
                .contains("10 million triangles");
    }

    @Test
    void aSceneThatDoesNotFitInMemoryIsNamedAndTheOtherScenesAreStillChecked() throws Exception {
        Path large = Files.writeString(
                folder.resolve("large.scene.json"), HEAD + entities(200_000, BadInputTest::box) + "}");
        Path small = Files.writeString(folder.resolve("small.scene.json"), HEAD + entities(1, BadInputTest::box) + "}");
        assertThat(ChildJvm.run(2, List.of("-Xmx32m"), Main.class, "info", large))
                .contains("large.scene.json: It does not fit", "-Xmx")
                .doesNotContain("\tat ");
        assertThat(ChildJvm.run(2, List.of("-Xmx32m"), Main.class, "check", large, small))
                .contains("large.scene.json: It does not fit", "small.scene.json: no checks");
    }

    @Test
    void anyOtherErrorNamesTheInputAndExitsWithTwo() throws Exception {
        Path scene = Files.writeString(folder.resolve("a.scene.json"), HEAD + entities(1, BadInputTest::box) + "}");
        PrintWriter overflowing = new PrintWriter(Writer.nullWriter()) {
            @Override
            public void write(String text, int offset, int length) {
                throw new StackOverflowError();
            }
        };
        StringWriter err = new StringWriter();
        assertThat(Main.run(new String[] {"info", scene.toString()}, overflowing, new PrintWriter(err)))
                .isEqualTo(2);
        assertThat(err.toString()).contains("a.scene.json: An unexpected error", "StackOverflowError");
    }

    @Test
    void anOversizedFileAndAnOversizedStringAreRejectedIn512Megabytes() throws Exception {
        Path file = folder.resolve("huge.scene.json");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(HEAD + "\"name\": \"");
            for (int megabyte = 0; megabyte < 255; megabyte++) {
                out.write("a".repeat(1 << 20));
            }
            out.write("\"}");
        }
        assertThat(ChildJvm.run(2, SMALL_HEAP, Main.class, "info", file))
                .contains("huge.scene.json", "16 million")
                .doesNotContain("\tat ");
        Files.writeString(file, " ".repeat(1 << 20), StandardOpenOption.APPEND);
        assertThat(ChildJvm.run(2, SMALL_HEAP, Main.class, "info", file)).contains("256 MB");
    }
}
