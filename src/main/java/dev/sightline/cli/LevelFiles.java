package dev.sightline.cli;

import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputGuard;
import dev.sightline.io.importing.ImportTarget;
import dev.sightline.io.unity.ProjectPaths;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.ImportSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of {@code import} that name the level: one file, or several scenes of one Unity project. */
final class LevelFiles {
    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "The level to read. Several scenes of one Unity project are read as one level.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--alone", description = "Take out the other Unity scenes that an earlier import read with FILE.")
    private boolean alone;

    List<Path> all() {
        return List.copyOf(files);
    }

    /** The first file, unless an earlier import began with another of them. The objects' keys depend on which it is. */
    Path main(ImportTarget existing) {
        return files.stream()
                .filter(file -> existing.previousPath(ImportSource.FILE)
                        .filter(previous -> OutputGuard.isSameFile(previous, file))
                        .isPresent())
                .findFirst()
                .orElse(files.get(0));
    }

    /** One file by itself leaves the mapping's scenes as they are, so that repeating less than the whole command loses none. */
    ImportMapping applyTo(ImportMapping mapping, Path main, Optional<Path> project)
            throws UsageException, FileException {
        if (files.size() == 1) {
            return alone ? mapping.without(ImportMapping.SCENES) : mapping;
        }
        if (alone) {
            throw new UsageException("--alone is for one file, but several are given.");
        }
        for (Path file : files) {
            if (!FileType.ofName(file).equals(Optional.of(FileType.UNITY_SCENE))) {
                throw new UsageException("only Unity scenes (.unity) can be imported together, and " + file
                        + " is not one. Import it by itself.");
            }
        }
        return mapping.with(ImportMapping.SCENES, ProjectPaths.pathsOfOtherScenes(main, project, files));
    }
}
