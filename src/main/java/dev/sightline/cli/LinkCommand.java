package dev.sightline.cli;

import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.link.LinkException;
import dev.sightline.io.link.LinkServer;
import dev.sightline.io.link.Recording;
import dev.sightline.io.link.TimedRecorder;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.DisplayNames;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import dev.sightline.scene.SensorLog;
import dev.sightline.scene.ValueType;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.text.TickTimes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "link",
        description = "Waits for a game with Sightline's add-on, records it, and saves that as a scene.")
final class LinkCommand extends ReportingCommand {
    @Option(
            names = "--port",
            paramLabel = "N",
            defaultValue = "${env:SIGHTLINE_PORT:-" + LinkServer.DEFAULT_PORT + "}",
            description = "The port to listen on. By default SIGHTLINE_PORT, or else " + LinkServer.DEFAULT_PORT + ".")
    private int port;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "How many of the game's seconds to record. By default, until it quits.")
    private double seconds = Double.POSITIVE_INFINITY;

    @Option(
            names = "--wait",
            paramLabel = "S",
            description = "Give up if no game has connected after this many seconds.")
    private double patience = Double.POSITIVE_INFINITY;

    @Option(names = "--out", paramLabel = "SCENE", required = true, description = "The scene to save.")
    private Path out;

    private final CountDownLatch done = new CountDownLatch(1);
    private @Nullable Thread onInterrupt;

    @Override
    void execute(Report report) throws FileException, UsageException {
        if (!(seconds > 0) || !(patience > 0)) {
            throw new UsageException((seconds > 0 ? "--wait" : "--seconds") + " must be above 0.");
        }
        OutputFile output = guard().output(out, FileType.SCENE).withBackup();
        TimedRecorder recorder = new TimedRecorder(seconds, this::warn);
        onInterrupt = new Thread(() -> finishFirst(recorder));
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        try {
            save(recorder.record(port, patience), output, report);
        } catch (LinkException failure) {
            throw new UsageException(failure.getMessage());
        }
    }

    /** Ctrl+C ends the recording, and Java then waits for it to be saved and reported. */
    private void finishFirst(TimedRecorder recorder) {
        recorder.stop();
        try {
            done.await();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    void finished() {
        done.countDown();
        try {
            Optional.ofNullable(onInterrupt).ifPresent(Runtime.getRuntime()::removeShutdownHook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is what ended the recording.
        }
    }

    private void save(TimedRecorder.Result result, OutputFile output, Report report)
            throws FileException, UsageException {
        if (result.recording().isEmpty()) {
            throw new UsageException(result.message() + " Nothing was recorded, so nothing was saved.");
        }
        Recording recording = result.recording().get();
        SceneFile scene = recording.toSceneFile(SceneFile.folderOf(out));
        SceneFile.save(scene.level(), scene.meshes().folder(), output);
        String length = Numbers.seconds(recording.seconds());
        String kept = result.message() + " The " + length + " that were recorded are saved in " + out + ".";
        if (result.ending() == TimedRecorder.Ending.FAILED) {
            throw new UsageException(kept
                    + output.backup()
                            .map(old -> " The old file is " + old + ".")
                            .orElse(""));
        }
        if (result.ending() != TimedRecorder.Ending.COMPLETE) {
            warn(kept);
        }
        if (!recording.hasColliders()) {
            warn("The game had no colliders in that time. It may have been showing a menu.");
        }
        summarise(recording, scene, report);
        report.addLine("Saved " + out + ".");
        report.addBackups(output.backup().stream().toList());
        report.json().put("out", out.toString()).put("ended", ValueType.Choice.keyword(result.ending()));
    }

    private void summarise(Recording recording, SceneFile file, Report report) {
        Scene scene = recording.scene();
        LinkSource source = scene.get(Scene.LINK);
        List<String> notes =
                source.get(LinkSource.NOTES).stream().map(ImportNote::text).toList();
        notes.forEach(this::warn);
        long colliders = scene.entities().stream()
                .filter(entity -> entity.has(Entity.COLLIDER))
                .count();
        long movers = scene.entities().stream()
                .filter(entity -> entity.has(Entity.AGENT))
                .count();
        long watchers = ImportResult.sensorCount(scene);
        report.addLine("Recorded %s of %s in %s: %s, %s and %s."
                .formatted(
                        Numbers.seconds(recording.seconds()),
                        source.get(LinkSource.GAME),
                        source.get(LinkSource.ENGINE),
                        Phrases.count(colliders, "collider"),
                        Phrases.count(movers, "mover"),
                        Phrases.count(watchers, "watcher")));
        boolean hasVerdicts = scene.entities().stream()
                .flatMap(entity -> entity.get(Entity.SENSOR_LOGS).stream())
                .anyMatch(log -> log.has(SensorLog.VERDICTS));
        List<SimulationEvent> disagreements = hasVerdicts ? disagreements(file, recording.lastTick()) : List.of();
        if (!hasVerdicts) {
            report.addLine("The game reported no verdicts, so none were compared.");
        } else if (disagreements.isEmpty()) {
            report.addLine("The game's verdicts agree with Sightline's.");
        } else {
            SimulationEvent first = disagreements.get(0);
            report.addLine("The verdicts differ " + Phrases.count(disagreements.size(), "time") + ", first at "
                    + new TickTimes(scene.get(Scene.TICK_RATE)).at(first.tick()) + ": "
                    + first.describe(DisplayNames.of(file.level())::nameOf) + ".");
        }
        report.json()
                .put("game", source.get(LinkSource.GAME))
                .put("engine", source.get(LinkSource.ENGINE))
                .put("seconds", recording.seconds())
                .put("lastTick", recording.lastTick())
                .put("colliders", colliders)
                .put("movers", movers)
                .put("watchers", watchers)
                .put("disagreements", hasVerdicts ? Optional.of(disagreements.size()) : Optional.empty())
                .put("notes", notes);
    }

    private List<SimulationEvent> disagreements(SceneFile file, int lastTick) {
        List<SimulationEvent> found = new ArrayList<>();
        ConsoleProgress progress = new ConsoleProgress("comparing verdicts", this::warn);
        Consumer<SimulationEvent> collect = event -> {
            if (event instanceof SimulationEvent.LogMismatch) {
                found.add(event);
            }
        };
        Simulation simulation = file.simulation();
        for (SimulationState state = simulation.start(collect); state.tick() < lastTick; ) {
            progress.report((double) state.tick() / lastTick);
            state = simulation.step(state, collect);
        }
        return found;
    }
}
