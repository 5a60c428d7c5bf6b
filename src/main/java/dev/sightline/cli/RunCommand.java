package dev.sightline.cli;

import com.google.gson.stream.JsonWriter;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "run", description = "Plays ticks 0 to N, and lists the events and where each agent ends up.")
final class RunCommand extends SceneCommand {

    @Option(names = "--ticks", paramLabel = "N", required = true, description = "The last tick to play.")
    private int ticks;

    @Option(names = "--trace", paramLabel = "FILE", description = "Also write the events to this file, as JSON Lines.")
    private @Nullable Path trace;

    @Override
    void execute(Report report) throws FileException, UsageException {
        UsageException.requireTick("--ticks", ticks);
        Optional<OutputFile> traceFile = output(trace, FileType.TRACE);
        Simulation simulation = open(file).simulation();
        Level level = simulation.level();
        warnIfBeyondRecording(level, ticks);
        List<SimulationEvent> events = new ArrayList<>();
        SimulationState last = simulation.playTo(ticks, events::add);
        report.addLines(events.stream().map(event -> "tick " + event.tick() + ": " + event.describe(level::nameOf)));
        if (traceFile.isPresent()) {
            traceFile.get().writeText(out -> {
                for (SimulationEvent event : events) {
                    rowOf(event).writeTo(new JsonWriter(out));
                    out.write('\n');
                }
            });
        }
        World world = simulation.world(last);
        List<JsonRow> agents = new ArrayList<>();
        report.addLine(Phrases.count(events.size(), "event") + " up to tick " + ticks + "; the state's hash is "
                + last.hash() + ".");
        for (int agent : simulation.agents()) {
            Pose pose = world.pose(agent);
            Vec3 angles = pose.rotation().roundedEuler();
            agents.add(new JsonRow()
                    .put("id", level.id(agent))
                    .put("position", pose.position())
                    .put("rotation", angles));
            report.addLine(level.name(agent) + " is at " + pose.position().describe() + ", facing "
                    + Numbers.degrees(angles.y()) + ".");
        }
        report.json()
                .put("ticks", ticks)
                .put("events", events.stream().map(RunCommand::rowOf))
                .put("hash", last.hash())
                .put("entities", agents);
    }

    private static JsonRow rowOf(SimulationEvent event) {
        JsonRow row = new JsonRow().put("tick", event.tick()).put("type", event.type());
        event.details().forEach(row::put);
        return row;
    }
}
