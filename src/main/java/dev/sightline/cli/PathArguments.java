package dev.sightline.cli;

import dev.sightline.text.Phrases;
import dev.sightline.text.Wildcards;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.TypeConversionException;

/** Turns the command line's text into paths. */
final class PathArguments {
    /** A folder, which may be empty, and then a scene's name with a star in it. Other values may have stars of their own. */
    private static final Pattern SCENE_PATTERN = Pattern.compile("([^*]*[/\\\\]|)([^/\\\\]*\\*[^/\\\\]*\\.json)");

    private PathArguments() {}

    static Path pathOf(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException failure) {
            throw new TypeConversionException(explain(failure));
        }
    }

    static String explain(InvalidPathException failure) {
        String name = Phrases.quote(failure.getInput());
        if (failure.getReason().contains("unmappable characters")) {
            return "a file's name has letters that this terminal's locale lacks. Set LANG=C.UTF-8, with no LC_ALL, and try again.";
        }
        if (failure.getInput().contains("*")) {
            return "no scene matches " + name + ".";
        }
        if (failure.getInput().contains("?")) {
            return name + " cannot be a file's name. Windows passes a letter that the system's language lacks as \"?\"."
                    + " Rename the file, or open it from the editor's File menu.";
        }
        return name + " cannot be a file's name on this system (" + failure.getReason() + ").";
    }

    /** Expands patterns such as levels\*.scene.json, which neither Windows' shells nor the app's launcher do. */
    static String[] withScenePatternsExpanded(String[] args) {
        return Arrays.stream(args).flatMap(arg -> matchesOf(arg).stream()).toArray(String[]::new);
    }

    /** The files that an argument matches, in order of name. If there are none, the argument stays as it is. */
    private static List<String> matchesOf(String arg) {
        Matcher parts = SCENE_PATTERN.matcher(arg);
        if (!parts.matches()) {
            return List.of(arg);
        }
        String folder = parts.group(1);
        List<String> matches = Optional.ofNullable(new File(folder.isEmpty() ? "." : folder).list()).stream()
                .flatMap(Arrays::stream)
                .filter(file -> Wildcards.matches(parts.group(2), file))
                .sorted()
                .map(file -> folder + file)
                .toList();
        return matches.isEmpty() ? List.of(arg) : matches;
    }
}
