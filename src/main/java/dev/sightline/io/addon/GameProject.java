package dev.sightline.io.addon;

import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The folder of a game's project, in an engine and a version that an add-on fits. */
public record GameProject(Engine engine, Path root) {
    private static final Pattern GODOT_FORMAT = Pattern.compile("(?m)^config_version\\s*=\\s*(\\d{1,9})");
    private static final int FORMAT_OF_GODOT_4 = 5;
    private static final Pattern EARLY_GODOT_4 = Pattern.compile("(?m)^config/features\\s*=.*\"(4\\.[01])\"");
    private static final Pattern UNITY_VERSION = Pattern.compile("m_EditorVersion: ((\\d{1,4})\\.(\\d{1,4})\\S*)");

    public enum Engine {
        GODOT("godot", "link.gd", "addons/sightline"),
        UNITY("unity", "package.json", "Packages/dev.sightline.link");

        /** The add-on's folder among Sightline's resources, and a file that it is sure to have. */
        final String bundle;

        final String mainFile;
        private final String folder;

        Engine(String bundle, String mainFile, String folder) {
            this.bundle = bundle;
            this.mainFile = mainFile;
            this.folder = folder;
        }

        /** The add-on's folder within a project. */
        public String folder() {
            return folder;
        }
    }

    /** The project that is at this path, or else the nearest that contains it. */
    public static GameProject at(Path chosen) throws FileException {
        if (!Files.exists(chosen)) {
            throw FileException.of(chosen, "there is no such folder.");
        }
        for (Path folder = chosen.toAbsolutePath().normalize(); folder != null; folder = folder.getParent()) {
            if (Files.isRegularFile(folder.resolve(Autoloads.FILE))) {
                requireRecentGodot(folder);
                return new GameProject(Engine.GODOT, folder);
            }
            if (Files.isDirectory(folder.resolve("Assets")) && Files.isDirectory(folder.resolve("ProjectSettings"))) {
                requireRecentUnity(folder);
                return new GameProject(Engine.UNITY, folder);
            }
        }
        throw FileException.of(
                chosen,
                "it is not a game's project. Choose the folder that has Godot's project.godot, or Unity's Assets and ProjectSettings.");
    }

    private static void requireRecentGodot(Path folder) throws FileException {
        String settings = textOf(folder.resolve(Autoloads.FILE));
        Matcher early = EARLY_GODOT_4.matcher(settings);
        if (early.find()) {
            throw FileException.of(
                    folder,
                    "it is a project of Godot " + early.group(1)
                            + ", and the add-on needs Godot 4.2 or later. Open it in such a version first.");
        }
        Matcher format = GODOT_FORMAT.matcher(settings);
        if (format.find() && Integer.parseInt(format.group(1)) < FORMAT_OF_GODOT_4) {
            throw FileException.of(
                    folder, "it is a Godot 3 project, and the add-on needs Godot 4. Convert a copy in Godot 4 first.");
        }
    }

    /** A package that does not compile would keep the whole project from playing. */
    private static void requireRecentUnity(Path folder) throws FileException {
        Path file = folder.resolve("ProjectSettings/ProjectVersion.txt");
        Matcher version = UNITY_VERSION.matcher(Files.isRegularFile(file) ? textOf(file) : "");
        if (version.find() && 100 * Integer.parseInt(version.group(2)) + Integer.parseInt(version.group(3)) < 2020_03) {
            throw FileException.of(
                    folder,
                    "it is a project of Unity " + version.group(1)
                            + ", and the package needs Unity 2020.3 or later. Open it in such a version first.");
        }
    }

    /** Each byte becomes one character, so that the text can be written back unchanged whatever its encoding. */
    static String textOf(Path file) throws FileException {
        return new String(InputLimits.readAllBytes(file), StandardCharsets.ISO_8859_1);
    }

    Path addOnFolder() {
        return root.resolve(engine.folder);
    }
}
