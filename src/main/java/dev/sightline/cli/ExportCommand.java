package dev.sightline.cli;

import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.export.GameEngine;
import dev.sightline.io.export.TuningSheet;
import dev.sightline.io.export.TuningSheetFile;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "export", description = "Writes a tuning sheet in an engine's terms.")
final class ExportCommand extends SceneCommand {

    @Option(names = "--engine", paramLabel = "ENGINE", required = true, description = "unity, godot or unreal.")
    private String engine;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            required = true,
            description = "The sheet to write: CSV if its name ends in .csv, and otherwise JSON.")
    private Path out;

    @Override
    void execute(Report report) throws FileException, UsageException {
        GameEngine gameEngine = ImportExportOptions.parse("--engine", engine, GameEngine.class);
        OutputFile output = guard().output(out, FileType.TUNING_SHEET);
        TuningSheet sheet = new TuningSheet(open(file).level(), gameEngine);
        TuningSheetFile.write(sheet, TuningSheetFile.Format.of(out), output);
        report.json()
                .put("out", out.toString())
                .put("engine", gameEngine)
                .put("sensors", sheet.count("sensor"))
                .put("agents", sheet.count("agent"))
                .put("lost", ImportExportOptions.rows(sheet.unsupported()));
        report.addLine("Saved " + out + " with " + sheet.summary() + ".");
        sheet.unsupported()
                .forEach(lost ->
                        report.addLine("Not in " + gameEngine.label() + ": " + lost.item() + ". " + lost.reason()));
    }
}
