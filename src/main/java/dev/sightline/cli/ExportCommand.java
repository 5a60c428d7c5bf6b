package dev.sightline.cli;

import picocli.CommandLine.Command;

@Command(name = "export", hidden = true, description = "Writes a tuning sheet in an engine's terms.")
final class ExportCommand extends ReportingCommand {
    @Override
    void execute(Report report) throws BadUsage {
        throw new BadUsage("export is not built yet.");
    }
}
