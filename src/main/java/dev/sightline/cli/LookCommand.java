package dev.sightline.cli;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.FileException;
import dev.sightline.replay.SoundFrame;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.sim.GainFactors;
import dev.sightline.sim.MeterExplanation;
import dev.sightline.sim.MeterForecast;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationState;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.VerdictExplanation;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "look", description = "Makes every sensor look now, due or not, and says what each sees and why.")
final class LookCommand extends SceneCommand {

    @Option(names = "--tick", paramLabel = "N", description = "Play to this tick first (default: 0).")
    private int tick;

    @Option(names = "--observer", paramLabel = "ID", description = "Only the sensors that this entity carries.")
    private @Nullable String observer;

    @Option(
            names = "--target",
            paramLabel = "ID",
            description = "Only this entity, whether the sensors look for it or not.")
    private @Nullable String target;

    @Override
    void execute(Report report) throws FileException, UsageException {
        UsageException.requireTick("--tick", tick);
        Simulation simulation = open(file).simulation().keepGainFactors();
        Level level = simulation.level();
        warnIfBeyondRecording(level, tick);
        int onlyObserver = observer == null ? -1 : UsageException.requireEntity(level, "--observer", observer);
        int onlyTarget = target == null ? -1 : UsageException.requireEntity(level, "--target", target);
        if (onlyObserver >= 0 && level.entity(onlyObserver).sensors().isEmpty()) {
            throw new UsageException(
                    "--observer names " + Phrases.quote(level.id(onlyObserver)) + ", which carries no sensor.");
        }

        SimulationState state = simulation.playTo(tick, event -> {});
        World world = simulation.world(state);
        VisionScanner scanner = new VisionScanner();
        List<Integer> sensors = IntStream.range(0, simulation.sensors().size())
                .filter(i -> onlyObserver < 0 || simulation.sensors().get(i).observer() == onlyObserver)
                .filter(i -> world.isPresent(simulation.sensors().get(i).observer()))
                .boxed()
                .toList();
        // A crowd has millions of verdicts, so each sensor's are worked out as they are printed.
        Function<Integer, List<Verdict>> verdictsOf = i -> simulation.explain(
                i, state, from -> onlyTarget < 0 ? scanner.explain(from) : List.of(scanner.explain(from, onlyTarget)));
        report.addLine("Tick " + tick);
        report.addLines(sensors.stream().flatMap(i -> describe(simulation.view(i, state), verdictsOf.apply(i))));
        if (sensors.isEmpty()) {
            report.addLine("No active entity has a sensor.");
        }
        List<JsonRow> meters = simulation.forecasts(state, index -> true, scanner).stream()
                .filter(meter -> onlyTarget < 0 || meter.meter().target() == onlyTarget)
                .filter(meter -> onlyObserver < 0
                        || simulation.sensors().stream()
                                .anyMatch(sensor -> sensor.observer() == onlyObserver
                                        && sensor.brainEntityIn(level) == meter.entity()))
                .map(meter -> meterRow(meter, level))
                .toList();
        report.json()
                .put("tick", tick)
                .put("sensors", sensors.stream().map(i -> sensorRow(simulation.view(i, state))))
                .put(
                        "sightings",
                        sensors.stream()
                                .flatMap(i -> verdictsOf.apply(i).stream())
                                .map(LookCommand::sightingRow))
                .put("meters", meters);
        new SoundReport(
                        level,
                        entity -> onlyObserver < 0 || level.hierarchy().isInSubtree(onlyObserver, entity),
                        entity -> onlyTarget < 0 || entity == onlyTarget)
                .addTo(
                        report,
                        SoundFrame.of(
                                simulation,
                                state,
                                level.activeEntities().boxed().collect(Collectors.toSet())));
    }

    private static JsonRow meterRow(MeterForecast forecast, Level level) {
        int target = forecast.meter().target();
        List<JsonRow> gains = new ArrayList<>();
        for (MeterForecast.Input input : forecast.inputs()) {
            input.lastScan().of(target).ifPresent(stimulus -> {
                GainFactors factors = requireNonNull(stimulus.factors());
                gains.add(new JsonRow()
                        .put("observer", level.id(input.sensor().observer()))
                        .put("sensor", input.sensor().sensor().id())
                        .put("tick", input.lastScan().tick())
                        .put("gain", factors.gain())
                        .put("visibleFraction", factors.visibleFraction())
                        .put("distanceFactor", factors.distanceFactor())
                        .put("angleFactor", factors.angleFactor())
                        .put("rate", stimulus.rate()));
            });
        }
        return new JsonRow()
                .put("entity", level.id(forecast.entity()))
                .put("target", level.id(target))
                .put("value", forecast.meter().value())
                .put("level", forecast.level())
                .put("gains", gains)
                .put(
                        "forecast",
                        forecast.crossings().stream()
                                .map(crossing -> new JsonRow()
                                        .put("level", crossing.level())
                                        .put("tick", crossing.tick())
                                        .put("seconds", (crossing.tick() - forecast.tick()) / forecast.tickRate()))
                                .toList())
                .put("explanation", new MeterExplanation(forecast).summary());
    }

    private static Stream<String> describe(SensorView view, List<Verdict> verdicts) {
        String heading = "%s, sensor %s: %s, %s, %s wide, %s"
                .formatted(
                        view.world().level().name(view.resolvedSensor().observer()),
                        Phrases.quote(view.sensor().id()),
                        ValueType.Choice.keyword(view.sensor().get(Sensor.SHAPE)),
                        ValueType.Choice.keyword(view.sensor().method()),
                        Numbers.degrees(view.volume().horizontalAngle()),
                        describeRange(view));
        return verdicts.isEmpty()
                ? Stream.of(heading, "  It has no targets.")
                : Stream.concat(
                        Stream.of(heading),
                        verdicts.stream()
                                .map(verdict -> (verdict.seen() ? "  seen    " : "  hidden  ")
                                        + new VerdictExplanation(verdict).sentence()));
    }

    private static String describeRange(SensorView view) {
        String distance = Numbers.metres(view.volume().distance()) + " far";
        return !view.sensor().isRule()
                ? distance
                : switch (view.sensor().get(Sensor.RANGE)) {
                    case POINT, FLAT, SURFACE, RAY -> distance;
                    case TRIGGER -> "within its trigger volumes";
                    case NONE -> "at any distance";
                };
    }

    private static JsonRow sensorIdRow(SensorView view) {
        return new JsonRow()
                .put("observer", view.world().level().id(view.resolvedSensor().observer()))
                .put("sensor", view.sensor().id());
    }

    private static JsonRow sensorRow(SensorView view) {
        return sensorIdRow(view)
                .put("eye", view.eye())
                .put("horizontalAngle", view.volume().horizontalAngle())
                .put(
                        "overlapBox",
                        new JsonRow()
                                .put("center", view.overlapBox().center())
                                .put("halfExtents", view.overlapBox().halfExtents()));
    }

    private static JsonRow sightingRow(Verdict verdict) {
        Level level = verdict.view().world().level();
        Optional<Verdict.Sighting> sighting = verdict.sighting();
        return sensorIdRow(verdict.view())
                .put("target", level.id(verdict.target()))
                .put("seen", verdict.seen())
                .put("reason", verdict.reason())
                .put("visibleFraction", verdict.visibleFraction() > 0 ? Math.max(1e-6, verdict.visibleFraction()) : 0.0)
                .put("light", verdict.light())
                .put(
                        "blockedBy",
                        verdict.blockers().stream()
                                .map(blocker -> level.id(blocker.hit().entity()))
                                .toList())
                .put("explanation", new VerdictExplanation(verdict).sentence())
                .put(
                        "margins",
                        verdict.outside().map(Verdict.OutsidePoint::margins).orElse(List.of()).stream()
                                .map(margin -> new JsonRow()
                                        .put("limit", margin.limit())
                                        .put(margin.isAngle() ? "degrees" : "metres", margin.amount()))
                                .toList())
                .put(
                        "visiblePoint",
                        sighting.map(Verdict.Sighting::hit)
                                .map(hit -> new JsonRow()
                                        .put("position", hit.point())
                                        .put("normal", hit.normal())
                                        .put("distance", hit.distance())))
                .put(
                        "passedThrough",
                        sighting.map(Verdict.Sighting::passed).orElse(List.of()).stream()
                                .map(passed -> new JsonRow()
                                        .put("id", level.id(passed.entity()))
                                        .put("because", passed.reason()))
                                .toList());
    }
}
