package dev.sightline.cli;

import dev.sightline.io.FileRefusal;
import dev.sightline.io.export.GameEngine;
import dev.sightline.io.export.SheetFile;
import dev.sightline.io.export.TuningSheet;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Writes a tuning sheet in an engine's terms.")
final class ExportCommand extends ReportingCommand {
    @Parameters(paramLabel = "SCENE", description = "The scene file.")
    private Path file;

    @Option(names = "--engine", paramLabel = "ENGINE", required = true, description = "unity, godot or unreal.")
    private String engine;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            required = true,
            description = "The sheet to write: CSV if its name ends in .csv, and otherwise JSON.")
    private Path out;

    @Override
    void execute(Report report) throws FileRefusal, BadUsage {
        GameEngine chosen = ExchangeOptions.parse("--engine", engine, GameEngine.class);
        if (ExchangeOptions.isSameFile(file, out)) {
            throw new BadUsage("--out names the scene itself. Choose another name for the sheet.");
        }
        TuningSheet sheet = new TuningSheet(open(file).level(), chosen);
        SheetFile.write(sheet, SheetFile.Format.of(out), out);
        report.json()
                .put("out", out.toString())
                .put("engine", chosen)
                .put("sensors", sheet.count("sensor"))
                .put("agents", sheet.count("agent"))
                .put("lost", ExchangeOptions.rows(sheet.lost()));
        report.say("Saved " + out + " with " + sheet.summary() + ".");
        sheet.lost()
                .forEach(lost -> report.say("Not in " + chosen.label() + ": " + lost.item() + ". " + lost.reason()));
    }
}
