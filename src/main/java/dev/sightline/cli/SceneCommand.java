package dev.sightline.cli;

import java.nio.file.Path;
import picocli.CommandLine.Parameters;

/** The base class of commands that read one scene. */
abstract class SceneCommand extends ReportingCommand {
    @Parameters(paramLabel = "SCENE", description = "The scene file.")
    Path file;
}
