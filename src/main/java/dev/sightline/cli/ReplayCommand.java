package dev.sightline.cli;

import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.log.GameLog;
import dev.sightline.io.log.GameLogFile;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.GameLogEntry;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationEvent.LogMismatch;
import dev.sightline.sim.SimulationState;
import dev.sightline.text.Phrases;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.VerdictExplanation;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        description = "Plays a game's CSV log in a scene, and lists where the game's verdicts differ from Sightline's.")
final class ReplayCommand extends ReportingCommand {
    @Parameters(index = "0", paramLabel = "SCENE", description = "The scene file.")
    private Path file;

    @Parameters(
            index = "1",
            paramLabel = "LOG",
            description = "The game's log, with columns for time, entity, x and z.")
    private Path logFile;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Also save the scene with the log in it. An existing file is backed up.")
    private @Nullable Path out;

    private record Disagreement(LogMismatch event, String explanation) {}

    @Override
    void execute(Report report) throws FileException {
        Optional<OutputFile> output = output(out, FileType.SCENE).map(OutputFile::withBackup);
        guard().protect(List.of(logFile));
        SceneFile opened = open(file);
        GameLog log = GameLogFile.read(logFile, opened.level());
        log.notes().forEach(note -> warn(logFile + ": " + note));
        Level level = opened.level()
                .updated(log.applyTo(opened.level().scene()), opened.level().meshes());
        int lastTick = log.lastTick(level.scene());
        List<Disagreement> disagreements = play(opened.simulation().after(level), lastTick);
        if (output.isPresent()) {
            if (opened.hadComments()) {
                warnOfDroppedComments(file);
            }
            SceneFile.save(level, opened.meshes().folder(), output.get());
        }
        long verdicts = log.entries().values().stream()
                .flatMap(List::stream)
                .mapToLong(entry -> entry.get(GameLogEntry.SEES).size()
                        + entry.get(GameLogEntry.MISSES).size())
                .sum();
        report.addLine(log.summary(level));
        report.addLines(disagreements.stream()
                .map(each -> "tick " + each.event().tick() + ": " + each.event().describe(level::nameOf) + ". "
                        + each.explanation()));
        report.addLine(
                verdicts == 0
                        ? "The log has no verdicts, so nothing was compared."
                        : Phrases.count(disagreements.size(), "disagreement") + " among "
                                + Phrases.count(verdicts, "verdict") + ".");
        output.ifPresent(saved -> report.addLine("Saved " + saved.path() + "."));
        report.json()
                .put("seconds", log.seconds())
                .put("lastTick", lastTick)
                .put("entities", List.copyOf(log.entries().keySet()))
                .put("ignoredColumns", log.ignoredColumns())
                .put("notes", log.notes())
                .put("verdicts", verdicts)
                .put("disagreements", disagreements.stream().map(ReplayCommand::rowOf))
                .put("out", output.map(saved -> saved.path().toString()));
        report.addBackups(output.flatMap(OutputFile::backup).stream().toList());
    }

    private static List<Disagreement> play(Simulation simulation, int lastTick) {
        List<Disagreement> found = new ArrayList<>();
        List<SimulationEvent> events = new ArrayList<>();
        VisionScanner scanner = new VisionScanner();
        for (SimulationState state = simulation.start(events::add); ; state = simulation.step(state, events::add)) {
            for (SimulationEvent event : events) {
                if (event instanceof LogMismatch mismatch && mismatch.sensor().isEmpty()) {
                    found.add(new Disagreement(mismatch, explain(mismatch, simulation, state, scanner)));
                }
            }
            events.clear();
            if (state.tick() >= lastTick) {
                return found;
            }
        }
    }

    /** Why Sightline's verdict is what it is. That comes from the latest scheduled scans, which may be some ticks old. */
    private static String explain(
            LogMismatch mismatch, Simulation simulation, SimulationState state, VisionScanner scanner) {
        Level level = simulation.level();
        int observer = level.indexOf(mismatch.observer());
        int target = level.indexOf(mismatch.target());
        List<Verdict> now = IntStream.range(0, simulation.sensors().size())
                .filter(i -> level.hierarchy()
                        .isInSubtree(simulation.sensors().get(i).observer(), observer))
                .boxed()
                .flatMap(i -> simulation.explain(i, state, view -> List.of(scanner.explain(view, target))).stream())
                .toList();
        if (now.stream().anyMatch(Verdict::seen) == mismatch.gameSees()) {
            return "A scan on this tick would agree with the game, but the latest one was earlier.";
        }
        return now.stream()
                .filter(verdict -> verdict.seen() != mismatch.gameSees())
                .map(verdict -> new VerdictExplanation(verdict).sentence())
                .collect(Collectors.joining(" "));
    }

    private static JsonRow rowOf(Disagreement disagreement) {
        JsonRow row = new JsonRow().put("tick", disagreement.event().tick());
        disagreement.event().details().forEach(row::put);
        return row.put("explanation", disagreement.explanation());
    }
}
