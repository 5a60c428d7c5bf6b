package dev.sightline.cli;

import dev.sightline.analysis.bulk.WorkLimit;
import dev.sightline.analysis.tune.TunableField;
import dev.sightline.analysis.tune.TuningResult;
import dev.sightline.analysis.tune.VerdictFlip;
import dev.sightline.analysis.tune.VerdictFlipSearch;
import dev.sightline.io.FileException;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.VerdictExplanation;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "tune",
        description =
                "Finds the values of a sensor's field over which all checks hold. With --flip, the smallest change that flips a verdict.")
final class TuneCommand extends SceneCommand {

    @Mixin
    private SensorOption sensorOption = new SensorOption();

    @Option(
            names = "--field",
            paramLabel = "KEY",
            description =
                    "distance, fov, angle, interval, aspect, halfHeight or minVisible; for a rule, also triggerSize,"
                            + " nearRadius, rayLength, rayExtra, rayRadius or rayCount (default: distance, or the first that has an effect; with --flip, each).")
    private @Nullable String field;

    @Option(names = "--flip", paramLabel = "ID", description = "The target whose verdict is the wrong way.")
    private @Nullable String target;

    @Option(names = "--tick", paramLabel = "N", description = "The tick of that verdict (default: 0).")
    private int tick;

    @Override
    void execute(Report report) throws FileException, UsageException {
        UsageException.requireTick("--tick", tick);
        Optional<TunableField> tunable = field == null ? Optional.empty() : Optional.of(parseField(field));
        Simulation simulation = open(file).simulation();
        int sensor = sensorOption.requireSingle(simulation);
        ResolvedSensor resolvedSensor = simulation.sensors().get(sensor);
        report.json()
                .put("observer", simulation.level().id(resolvedSensor.observer()))
                .put("sensor", resolvedSensor.sensor().id());
        Progress progress = new ConsoleProgress("tune", this::warn);
        if (target == null) {
            TunableField chosen = tunable.orElseGet(() -> TunableField.applicableTo(
                            simulation.level(), resolvedSensor.observer(), resolvedSensor.sensor())
                    .get(0));
            describe(TuningResult.find(simulation.level(), resolvedSensor, chosen, progress), report);
            return;
        }
        int entity = UsageException.requireEntity(simulation.level(), "--flip", target);
        if (tunable.equals(Optional.of(TunableField.INTERVAL))) {
            throw new UsageException(
                    "An interval changes when a sensor looks, not what a look finds. Pin a check, and tune without --flip.");
        }
        WorkLimit.checkSimulation(simulation.level(), tick, 1, "Reduce --tick.");
        VerdictFlipSearch search =
                new VerdictFlipSearch(simulation, simulation.playTo(tick, event -> {}), sensor, entity);
        List<TunableField> tunables = tunable.map(List::of).orElseGet(search::tunableFields);
        List<VerdictFlip> flips = IntStream.range(0, tunables.size())
                .boxed()
                .flatMap(i -> search
                        .findSmallest(
                                tunables.get(i),
                                progress.stage((double) i / tunables.size(), (i + 1.0) / tunables.size()))
                        .stream())
                .toList();
        report.json()
                .put("target", target)
                .put("tick", tick)
                .put("seen", search.verdict().seen())
                .put(
                        "flips",
                        flips.stream()
                                .map(flip -> new JsonRow()
                                        .put("field", flip.tunable().key())
                                        .put("value", flip.value())
                                        .put("explanation", flip.phrase()))
                                .toList());
        report.addLine(new VerdictExplanation(search.verdict()).sentence());
        flips.forEach(flip -> report.addLine("  " + flip.phrase()));
        if (flips.isEmpty()) {
            report.addLine("  No value of " + (tunables.size() == 1 ? "that field" : "any one field") + " flips it.");
        }
    }

    private static TunableField parseField(String key) throws UsageException {
        return Arrays.stream(TunableField.values())
                .filter(tunable -> tunable.key().equalsIgnoreCase(key))
                .findFirst()
                .orElseThrow(() -> new UsageException("--field is " + Phrases.quote(key) + ", but must be one of "
                        + Arrays.stream(TunableField.values())
                                .map(tunable -> tunable.key())
                                .collect(Collectors.joining(", "))
                        + "."));
    }

    private static void describe(TuningResult tuning, Report report) {
        report.json()
                .put("field", tuning.tunable().key())
                .put("value", tuning.current())
                .put("tried", pair(tuning.tried()))
                .put("ranges", tuning.passing().stream().map(TuneCommand::pair).toList())
                .put("suggestion", tuning.suggestion())
                .put(
                        "checks",
                        tuning.checks().stream()
                                .map(check -> new JsonRow()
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
        report.addLine(tuning.sensor().label() + ", " + tuning.tunable().key() + " "
                + tuning.tunable().format(tuning.current()) + ". " + tuning.sentence()
                + tuning.suggestion()
                        .map(value -> " The nearest is " + tuning.tunable().format(value) + ".")
                        .orElse(""));
        tuning.checks()
                .forEach(check -> report.addLine((check.passesNow() ? "  pass  " : "  FAIL  ")
                        + check.check().id() + " holds " + tuning.describe(check.passing())));
    }

    private static List<Double> pair(TuningResult.Span span) {
        return List.of(span.from(), span.to());
    }
}
