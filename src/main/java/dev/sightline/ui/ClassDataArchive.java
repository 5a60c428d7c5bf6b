package dev.sightline.ui;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Keeps the packaged app's class-data archive usable. Java starts sooner from such an archive, but Java 17 ignores one whose jar
 * has been moved or copied since. So an editor that had to start without it makes a new one as it closes.
 */
final class ClassDataArchive {
    /** The package sets this to the program that makes the archive, beside which the archive lies. */
    private static final String MAKER_PROPERTY = "sightline.archiveMaker";

    private ClassDataArchive() {}

    static void renewIfUnused() {
        String maker = System.getProperty(MAKER_PROPERTY);
        if (maker == null
                || System.getProperty("java.vm.info", "").contains("sharing")
                || !Files.isWritable(Path.of(maker).resolveSibling("."))) {
            return;
        }
        try {
            new ProcessBuilder(maker)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException failure) {
            System.err.println("sightline: the next start could not be made quicker: " + failure.getMessage());
        }
    }
}
