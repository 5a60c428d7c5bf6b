package dev.sightline.cli;

import dev.sightline.io.FileRefusal;
import dev.sightline.io.importing.Import;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Makes a scene from an OBJ level or a Moving AI map.")
final class ImportCommand extends ReportingCommand {
    @Parameters(paramLabel = "FILE", description = "The level to read.")
    private Path file;

    @Option(
            names = "--out",
            paramLabel = "SCENE",
            required = true,
            description = "The scene to write. Meshes go into NAME.meshes/ beside it.")
    private Path out;

    @Override
    void execute(Report report) throws FileRefusal {
        Import level = Import.convert(file, out);
        level.skipped().forEach(skipped -> warn("left out " + skipped.item() + ". " + skipped.reason()));
        report.json()
                .put("out", out.toString())
                .put("entities", level.scene().entities().size())
                .put(
                        "skipped",
                        level.skipped().stream()
                                .map(skipped ->
                                        new Row().put("item", skipped.item()).put("reason", skipped.reason()))
                                .toList());
        report.say("Saved " + out + " with "
                + Phrases.count(level.scene().entities().size(), "object") + ".");
    }
}
