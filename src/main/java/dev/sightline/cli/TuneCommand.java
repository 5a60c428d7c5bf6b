package dev.sightline.cli;

import dev.sightline.analysis.bulk.Budget;
import dev.sightline.analysis.tune.Dial;
import dev.sightline.analysis.tune.Flip;
import dev.sightline.analysis.tune.FlipSearch;
import dev.sightline.analysis.tune.Tuning;
import dev.sightline.io.FileRefusal;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import dev.sightline.vision.Explanation;
import dev.sightline.vision.Watcher;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "tune",
        description =
                "Finds the values of a sensor's field over which all checks hold. With --flip, the smallest change that flips a verdict.")
final class TuneCommand extends ReportingCommand {
    @Parameters(paramLabel = "SCENE", description = "The scene file.")
    private Path file;

    @Mixin
    private SensorOption chosen = new SensorOption();

    @Option(
            names = "--field",
            paramLabel = "KEY",
            description =
                    "distance, fov, angle, interval, aspect, halfHeight or minVisible (default: distance; with --flip, each).")
    private @Nullable String field;

    @Option(names = "--flip", paramLabel = "ID", description = "The target whose verdict is the wrong way.")
    private @Nullable String target;

    @Option(names = "--tick", paramLabel = "N", description = "The tick of that verdict (default: 0).")
    private int tick;

    @Override
    void execute(Report report) throws FileRefusal, BadUsage {
        BadUsage.requireTick("--tick", tick);
        Optional<Dial> dial = field == null ? Optional.empty() : Optional.of(dialOf(field));
        Simulation simulation = open(file).simulation();
        int sensor = chosen.only(simulation);
        Watcher watcher = simulation.watchers().get(sensor);
        report.json()
                .put("observer", simulation.level().id(watcher.observer()))
                .put("sensor", watcher.sensor().id());
        Progress progress = new Ticker("tune", this::warn);
        if (target == null) {
            describe(Tuning.find(simulation.level(), watcher, dial.orElse(Dial.DISTANCE), progress), report);
            return;
        }
        int entity = BadUsage.requireEntity(simulation.level(), "--flip", target);
        if (dial.equals(Optional.of(Dial.INTERVAL))) {
            throw new BadUsage(
                    "An interval changes when a sensor looks, not what a look finds. Pin a check, and tune without --flip.");
        }
        Budget.requirePlayable(simulation.level(), tick, 1, "Reduce --tick.");
        FlipSearch search = new FlipSearch(simulation, simulation.playTo(tick, event -> {}), sensor, entity);
        List<Dial> dials = dial.map(List::of).orElseGet(search::dials);
        List<Flip> flips = IntStream.range(0, dials.size())
                .boxed()
                .flatMap(i ->
                        search
                                .smallest(
                                        dials.get(i),
                                        progress.stage((double) i / dials.size(), (i + 1.0) / dials.size()))
                                .stream())
                .toList();
        report.json()
                .put("target", target)
                .put("tick", tick)
                .put("seen", search.verdict().seen())
                .put(
                        "flips",
                        flips.stream()
                                .map(flip -> new Row()
                                        .put("field", flip.dial().field().key())
                                        .put("value", flip.value())
                                        .put("explanation", flip.phrase()))
                                .toList());
        report.say(new Explanation(search.verdict()).sentence());
        flips.forEach(flip -> report.say("  " + flip.phrase()));
        if (flips.isEmpty()) {
            report.say("  No value of " + (dials.size() == 1 ? "that field" : "any one field") + " flips it.");
        }
    }

    private static Dial dialOf(String key) throws BadUsage {
        return Arrays.stream(Dial.values())
                .filter(dial -> dial.field().key().equalsIgnoreCase(key))
                .findFirst()
                .orElseThrow(() -> new BadUsage("--field is " + Phrases.quote(key) + ", but must be one of "
                        + Arrays.stream(Dial.values())
                                .map(dial -> dial.field().key())
                                .collect(Collectors.joining(", ")) + "."));
    }

    private static void describe(Tuning tuning, Report report) {
        report.json()
                .put("field", tuning.dial().field().key())
                .put("value", tuning.present())
                .put("tried", pair(tuning.tried()))
                .put("ranges", tuning.passing().stream().map(TuneCommand::pair).toList())
                .put("suggestion", tuning.suggestion())
                .put(
                        "checks",
                        tuning.checks().stream()
                                .map(check -> new Row()
                                        .put("id", check.check().id())
                                        .put("passed", check.passesNow())
                                        .put(
                                                "ranges",
                                                check.passing().stream()
                                                        .map(TuneCommand::pair)
                                                        .toList())
                                        .put("suggestion", check.suggestion()))
                                .toList())
                .put("explanation", tuning.sentence());
        report.say(tuning.sensor().label() + ", " + tuning.dial().field().key() + " "
                + tuning.dial().amount(tuning.present()) + ". " + tuning.sentence()
                + tuning.suggestion()
                        .map(value -> " The nearest is " + tuning.dial().amount(value) + ".")
                        .orElse(""));
        tuning.checks()
                .forEach(check -> report.say((check.passesNow() ? "  pass  " : "  FAIL  ")
                        + check.check().id() + " holds " + tuning.describe(check.passing())));
    }

    private static List<Double> pair(Tuning.Span span) {
        return List.of(span.from(), span.to());
    }
}
