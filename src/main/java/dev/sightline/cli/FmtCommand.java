package dev.sightline.cli;

import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "fmt", description = "Loads a scene and saves it in the standard layout.")
final class FmtCommand extends ReportingCommand {
    @Parameters(paramLabel = "SCENE", description = "The scene file.")
    private Path file;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            required = true,
            description = "Where to save; it may be the scene itself.")
    private Path out;

    @Override
    void execute(Report report) throws FileException {
        SceneFile opened = open(file);
        if (opened.hadComments()) {
            warn("warning: " + file + " has comments, which saving drops. A key that begins with \"x-\" keeps a note.");
        }
        SceneFile.save(opened.level(), opened.meshes().folder(), out);
        report.json().put("out", out.toString()).put("droppedComments", opened.hadComments());
        report.addLine("Saved " + out + ".");
    }
}
