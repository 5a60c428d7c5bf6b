package dev.sightline.cli;

import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.OutputGuard;
import dev.sightline.io.scene.SceneFile;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "fmt", description = "Loads a scene and saves it in the standard layout.")
final class FmtCommand extends SceneCommand {

    @Option(
            names = "--out",
            paramLabel = "FILE",
            required = true,
            description = "Where to save; it may be the scene itself. Another existing file is backed up.")
    private Path out;

    @Override
    void execute(Report report) throws FileException {
        OutputFile declared = guard().output(out, FileType.SCENE);
        OutputFile output = OutputGuard.isSameFile(file, out) ? declared : declared.withBackup();
        SceneFile opened = open(file);
        if (opened.hadComments()) {
            warn("warning: " + file + " has comments, which saving drops. A key that begins with \"x-\" keeps a note.");
        }
        SceneFile.save(opened.level(), opened.meshes().folder(), output);
        report.json().put("out", out.toString()).put("droppedComments", opened.hadComments());
        report.addLine("Saved " + out + ".");
        report.addBackups(output.backup().stream().toList());
    }
}
