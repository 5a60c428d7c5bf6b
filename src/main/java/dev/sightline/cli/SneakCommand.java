package dev.sightline.cli;

import static java.util.Objects.requireNonNull;

import dev.sightline.analysis.bulk.Figure;
import dev.sightline.analysis.sneak.Itinerary;
import dev.sightline.analysis.sneak.Mission;
import dev.sightline.analysis.sneak.Sneak;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.nav.Destination;
import dev.sightline.nav.Navigation;
import dev.sightline.text.Numbers;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sneak",
        description = "Seeks the earliest route on which no sensor, looking on any tick, would see an agent.")
final class SneakCommand extends ReportingCommand {
    @Parameters(paramLabel = "SCENE", description = "The scene file.")
    private Path file;

    @Option(names = "--agent", paramLabel = "ID", required = true, description = "Who sneaks.")
    private String agent;

    @Option(
            names = "--to",
            paramLabel = "X,Z|X,Y,Z",
            description = "The goal. Without a height, any floor of its cell will do.")
    private @Nullable String point;

    @Option(names = "--to-entity", paramLabel = "ID", description = "An entity to get within reach of.")
    private @Nullable String entity;

    @Option(names = "--ticks", paramLabel = "N", required = true, description = "The last tick on which it may arrive.")
    private int ticks;

    @Option(names = "--crouch", description = "It may crouch where that helps.")
    private boolean crouch;

    @Option(
            names = "--out",
            paramLabel = "SCENE",
            description = "If a route is found, write the scene with the agent on it.")
    private @Nullable Path out;

    @Override
    void execute(Report report) throws FileRefusal, BadUsage {
        BadUsage.requireTick("--ticks", ticks);
        if ((point == null) == (entity == null)) {
            throw new BadUsage("sneak takes one of --to and --to-entity.");
        }
        SceneFile opened = open(file);
        Level level = opened.level();
        Navigation navigation = BadUsage.requireGrid(opened, file);
        Figure figure = new Figure(level, BadUsage.requireAgent(level, agent));
        Destination destination = point != null
                ? PointOption.parse(point)
                : Destination.of(
                        new World(level), BadUsage.requireEntity(level, "--to-entity", requireNonNull(entity)));
        Sneak sneak = Sneak.search(
                new Mission(figure, destination, ticks, crouch), navigation, new Ticker("sneak", this::warn));
        Itinerary way = sneak.itinerary();
        Optional<Path> written = Optional.ofNullable(out).filter(path -> sneak.isFound());
        report.json()
                .put("status", sneak.isFound() ? "found" : "none")
                .put("arrivalTick", Optional.of(way.arrivalTick()).filter(tick -> sneak.isFound()))
                .put("reason", sneak.failure())
                .put(
                        "stops",
                        way.stops().stream()
                                .map(stop -> new Row()
                                        .put("position", stop.position())
                                        .put("tick", stop.tick())
                                        .put("wait", way.secondsAt(stop))
                                        .put("crouch", stop.crouched())
                                        .put("waitsFor", stop.waitsFor().map(SensorOption::row)))
                                .toList())
                .put(
                        "furthest",
                        sneak.failure()
                                .map(failure -> new Row()
                                        .put("position", way.last().position())
                                        .put("tick", way.arrivalTick())
                                        .put("metresLeft", sneak.metresLeft())))
                .put(
                        "closedBy",
                        sneak.closedBy().stream().map(SensorOption::row).toList())
                .put("out", written.map(Path::toString))
                .put("explanation", sneak.sentence());
        report.say(sneak.sentence());
        way.stops()
                .forEach(stop -> report.say("  tick " + stop.tick() + ": "
                        + stop.position().describe() + (stop.crouched() ? ", crouched" : "")
                        + (stop.waits()
                                ? ", waits " + Numbers.brief(way.secondsAt(stop)) + " s"
                                        + stop.waitsFor()
                                                .map(sensor -> " for " + sensor.label())
                                                .orElse("")
                                : "")));
        if (written.isPresent()) {
            if (opened.hadComments()) {
                warn("warning: " + file + " has comments, which " + written.get() + " will not have.");
            }
            SceneFile.save(sneak.level(), opened.meshes().folder(), written.get());
            report.say("Saved " + written.get() + ".");
        }
    }
}
