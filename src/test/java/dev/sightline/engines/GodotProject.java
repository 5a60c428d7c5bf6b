package dev.sightline.engines;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A Godot project that has the add-on. The environment variable GODOT names the program that runs it. */
record GodotProject(Path folder) {
    private static final Path SOURCE = Path.of("src/engines/godot").toAbsolutePath();

    /** A copy of the demo that the editor has never opened, in which warnings are errors. */
    static GodotProject demo(Path folder) throws IOException {
        copy(folder, "addons", "demo", "tests", "project.godot");
        Files.copy(SOURCE.resolve("tests/strict.cfg"), folder.resolve("override.cfg"));
        return new GodotProject(folder);
    }

    /** A project that has only the test scenes, and another name for the autoload. */
    static GodotProject bare(Path folder, String physicsEngine) throws IOException {
        copy(folder, "addons", "tests");
        Files.writeString(folder.resolve("project.godot"), """
                config_version=5
                [autoload]
                AnyName="*res://addons/sightline/link.gd"
                [physics]
                3d/physics_engine="%s"
                """.formatted(physicsEngine));
        return new GodotProject(folder);
    }

    private static void copy(Path folder, String... names) throws IOException {
        for (String name : names) {
            try (Stream<Path> paths = Files.walk(SOURCE.resolve(name))) {
                for (Path file : paths.filter(Files::isRegularFile).toList()) {
                    Path copy = folder.resolve(SOURCE.relativize(file));
                    Files.createDirectories(Objects.requireNonNull(copy.getParent()));
                    Files.copy(file, copy);
                }
            }
        }
    }

    /** The arguments that play a scene as fast as it goes, with the options that tests/driver.gd describes. */
    static List<String> driven(String... options) {
        List<String> arguments = new ArrayList<>(List.of(
                "--fixed-fps", "60", "-s", SOURCE.resolve("tests/driver.gd").toString(), "--"));
        arguments.addAll(List.of(options));
        return arguments;
    }

    GodotProcess start(int port, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Objects.requireNonNull(System.getenv("GODOT"), "Set GODOT to the path of Godot 4."),
                "--headless",
                "--path",
                folder.toString()));
        command.addAll(arguments);
        Path log = Files.createTempFile(folder, "godot", ".log");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().put("SIGHTLINE_PORT", Integer.toString(port));
        // Godot keeps a folder for each project there.
        builder.environment().put("XDG_DATA_HOME", folder.resolve(".data").toString());
        return new GodotProcess(builder.start(), log);
    }
}
