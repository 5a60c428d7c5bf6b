package dev.sightline.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.io.addon.Installation;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.task.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * The Unity package, playing the game in its tests' {@code Yard.cs} on the stand-in for Unity. The environment variable
 * DOTNET names the program that runs it.
 */
record UnityGame(Process process, Path log) implements AutoCloseable {
    /** Only a hang takes this long. */
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private static final Path SCRIPTS = Path.of("src/engines/unity/Tests~/Tests/Game");

    /** Saves the game's guard as a Unity project, installs the package there, and plays. */
    static UnityGame start(Path project, int port) throws Exception {
        saveProject(project);
        Installation.plan(project, Optional.empty(), Progress.NONE).install();
        Path log = project.resolve("log.txt");
        ProcessBuilder builder = new ProcessBuilder("scripts/test-unity", "--play", project.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("SIGHTLINE_PORT", Integer.toString(port));
        return new UnityGame(builder.start(), log);
    }

    /** The saved values differ from those in the running game, which are the ones that must arrive. */
    private static void saveProject(Path project) throws IOException {
        for (String script : List.of("Warden.cs", "WardenSettings.cs")) {
            UnityFileBuilder.save(project, script, Files.readString(SCRIPTS.resolve(script)), "");
        }
        new UnityFileBuilder()
                .document(
                        114,
                        "11400000",
                        "MonoBehaviour",
                        "m_Script: " + UnityFileBuilder.asset(11500000, "WardenSettings.cs") + "|leastCosine: 0.8")
                .save(project, "Warden.asset");
        new UnityFileBuilder()
                .object(10, "Guard", 0, "0 0 0", "0 0 0 1", "1 1 1", "m_Layer: 10")
                .script(
                        12,
                        10,
                        "Warden",
                        "head: {fileID: 21}|settings: " + UnityFileBuilder.asset(11400000, "Warden.asset")
                                + "|range: 20|seeThrough:|  m_Bits: 1537")
                .object(20, "Head", 10, "0 1.6 0")
                .object(30, "Player", 0, "0 1 8", "0 0 0 1", "1 1 1", "m_Layer: 9|m_TagString: Player")
                .component(143, 32, "CharacterController", 30, "m_Radius: 0.5|m_Height: 2")
                .save(project, "Yard.unity");
    }

    void await(String what, BooleanSupplier condition) throws IOException, InterruptedException {
        long began = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (process.waitFor(5, TimeUnit.MILLISECONDS) || System.nanoTime() - began > PATIENCE.toNanos()) {
                throw new AssertionError(
                        "Waited in vain for " + what + ". The game printed:\n" + Files.readString(log));
            }
        }
    }

    /** Ends the game, which must have shown no warning. */
    void quit() throws IOException, InterruptedException {
        process.getOutputStream().close();
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)).isTrue();
        assertThat(process.exitValue()).as(Files.readString(log)).isZero();
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
