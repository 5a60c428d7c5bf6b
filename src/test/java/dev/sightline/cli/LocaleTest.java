package dev.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sightline.ChildJvm;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocaleTest {
    /** Prints the JSON and text output of many commands, and the contents of a saved scene. */
    static final class CommandRunner {
        private CommandRunner() {}

        public static void main(String[] args) throws IOException {
            Path folder = Path.of(args[0]);
            Path yard = folder.resolve("庭院 one.scene.json");
            Path copy = folder.resolve("副本 two/COPY.scene.json");
            // Upper-case keys, because in Turkish the lower case of I is not i.
            Files.writeString(
                    yard,
                    Files.readString(Path.of("scenes/courtyard.scene.json"))
                            .replace("\"id\"", "\"ID\"")
                            .replace("\"precise\"", "\"PRECISE\"")
                            .replace("\"position\"", "\"POSITION\""));
            Path mesh =
                    Files.writeString(folder.resolve("墙 I.OBJ"), "o WALL I\nv 0 0 0\nv 1.5 0 0\nv 0 1.5 0\nf 1 2 3\n");
            Path imported = folder.resolve("墙.scene.json");
            Files.deleteIfExists(imported);
            PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
            for (List<Object> command : List.<List<Object>>of(
                    List.of("fmt", yard, "--out", copy),
                    List.of("look", copy, "--tick", 40),
                    List.of("run", copy, "--ticks", 200),
                    List.of("info", copy),
                    List.of("path", "scenes/village.scene.json", "--agent", "ox-cart", "--to=2.5,3.5"),
                    List.of("grid", "scenes/village.scene.json"),
                    List.of("import", mesh, "--out", imported),
                    List.of("info", imported))) {
                for (Cli result : List.of(
                        Cli.run(command.toArray()),
                        Cli.run(Stream.concat(command.stream(), Stream.of("--json"))
                                .toArray()))) {
                    assertThat(result.status()).as(result.err()).isZero();
                    out.println(result.out() + result.err());
                }
            }
            out.println(Files.readString(copy));
        }
    }

    @Test
    void everyAnswerIsTheSameInGermanAndTurkishAndUnderChineseFolderNames(@TempDir Path temporary) throws Exception {
        List<String> outputs = new ArrayList<>();
        for (String language : List.of("en", "de", "tr")) {
            Path folder = Files.createDirectories(temporary.resolve(language).resolve("我的 关卡"));
            outputs.add(ChildJvm.run(
                            0,
                            List.of(
                                    "-Duser.language=" + language,
                                    "-Duser.country=" + language.toUpperCase(Locale.ROOT)),
                            CommandRunner.class,
                            folder)
                    .replace(folder.toString(), ""));
        }
        assertThat(outputs.get(0))
                .contains("Gate guard", "\"distance\": 13")
                .isEqualTo(outputs.get(1))
                .isEqualTo(outputs.get(2));
    }

    @Test
    void aFileNameThatTheLocaleCannotEncodeIsRejectedWithAdvice() throws Exception {
        assumeTrue(System.getProperty("os.name").startsWith("Linux"));
        ProcessBuilder command = ChildJvm.of(List.of(), Main.class, "info", "关卡.scene.json");
        command.environment().put("LC_ALL", "C");
        Process java = command.start();
        assertThat(new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("LANG=C.UTF-8")
                .doesNotContain("Exception");
        assertThat(java.waitFor()).isEqualTo(2);
    }
}
