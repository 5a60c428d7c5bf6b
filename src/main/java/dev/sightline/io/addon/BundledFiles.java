package dev.sightline.io.addon;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Reads an add-on from Sightline's resources, which are in the jar or, during development, in a folder. */
final class BundledFiles {
    private BundledFiles() {}

    /** Each file's content, by its path within the add-on in forward slashes. */
    static Map<String, byte[]> of(GameProject.Engine engine) {
        String folder = "dev/sightline/addons/" + engine.bundle + "/";
        URL mainFile = requireNonNull(
                BundledFiles.class.getResource("/" + folder + engine.mainFile), "This build lacks " + folder);
        Map<String, byte[]> files = new TreeMap<>();
        try {
            for (String name : namesBeside(mainFile, folder)) {
                try (InputStream in = requireNonNull(BundledFiles.class.getResourceAsStream("/" + folder + name))) {
                    files.put(name, in.readAllBytes());
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
        return files;
    }

    private static List<String> namesBeside(URL mainFile, String folder) throws IOException, URISyntaxException {
        if (mainFile.openConnection() instanceof JarURLConnection connection) {
            connection.setUseCaches(false);
            try (JarFile jar = connection.getJarFile()) {
                return jar.stream()
                        .filter(entry -> !entry.isDirectory())
                        .map(JarEntry::getName)
                        .filter(name -> name.startsWith(folder))
                        .map(name -> name.substring(folder.length()))
                        .toList();
            }
        }
        Path root = requireNonNull(Path.of(mainFile.toURI()).getParent());
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .toList();
        }
    }
}
