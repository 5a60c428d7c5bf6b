package dev.sightline.io.addon;

import dev.sightline.io.FileException;
import dev.sightline.io.TextChecksum;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The list of the files that were installed, with their checksums. By it an update tells an old file from one that the
 * user has changed, and finds the files that the add-on no longer has.
 */
final class Manifest {
    /** Both engines ignore a file whose name begins with a dot. */
    static final String FILE = ".sightline-files";

    /** No part of a path begins with a dot, so none can lead out of the add-on's folder. */
    private static final Pattern LINE =
            Pattern.compile("(?m)^([0-9a-f]{1,8}) (\\w[\\w.-]{0,200}(?:/\\w[\\w.-]{0,200}){0,20})\\r?$");

    private Manifest() {}

    /** The checksums by path. Without a manifest there are none, and every file that differs counts as the user's. */
    static Map<String, Long> read(Path folder) throws FileException {
        Map<String, Long> checksums = new TreeMap<>();
        if (Files.isRegularFile(folder.resolve(FILE))) {
            LINE.matcher(GameProject.textOf(folder.resolve(FILE)))
                    .results()
                    .forEach(line -> checksums.put(line.group(2), Long.parseLong(line.group(1), 16)));
        }
        return checksums;
    }

    static byte[] of(Map<String, byte[]> files) {
        StringBuilder text = new StringBuilder("# The files that Sightline installed here, with their checksums.\n");
        files.forEach((name, content) -> text.append(Long.toHexString(TextChecksum.of(content)) + " " + name + "\n"));
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }
}
