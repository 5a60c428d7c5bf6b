package dev.sightline.cli;

import static java.util.Objects.requireNonNull;

import dev.sightline.analysis.audit.Audit;
import dev.sightline.analysis.audit.AuditOutcome;
import dev.sightline.analysis.audit.DetectionDelay;
import dev.sightline.analysis.audit.MissableCrossings;
import dev.sightline.analysis.audit.SensorPair;
import dev.sightline.analysis.audit.VerdictPair;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.bulk.WorkLimit;
import dev.sightline.io.FileException;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationState;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "audit",
        description = "Finds where a cheap method disagrees with precise, and what a sensor's interval can miss.")
final class AuditCommand extends SceneCommand {
    private static final double DEFAULT_SECONDS = 30;
    private static final int MAX_SENSORS = 500;

    @Mixin
    private SensorOption sensorOption = new SensorOption();

    @Option(
            names = "--target",
            paramLabel = "ID",
            description = "Who is tried all over the floor (default: each sensor's tallest target).")
    private @Nullable String target;

    @Option(names = "--crouch", description = "The target crouches.")
    private boolean crouch;

    @Option(names = "--tick", paramLabel = "N", description = "Audit the floor on this tick (default: 0).")
    private int tick;

    @Option(names = "--ticks", paramLabel = "N", description = "Follow crossings up to this tick (default: 30 s).")
    private @Nullable Integer ticks;

    @Override
    void execute(Report report) throws FileException, UsageException {
        UsageException.requireTick("--tick", tick);
        Simulation simulation = open(file).simulation().ignoreEarlierSettings();
        Level level = simulation.level();
        int lastTick = ticks != null
                ? ticks
                : (int) Math.round(DEFAULT_SECONDS * level.scene().get(Scene.TICK_RATE));
        UsageException.requireTick("--ticks", lastTick);
        warnIfBeyondRecording(simulation.level(), lastTick);
        WorkLimit.checkSimulation(level, tick, 1, "Reduce --tick.");
        Optional<TargetProxy> given = target == null
                ? Optional.empty()
                : Optional.of(new TargetProxy(level, UsageException.requireEntity(level, "--target", target)));
        List<Integer> matches = sensorOption.matches(simulation);
        SimulationState state = simulation.playTo(tick, event -> {});
        Map<Integer, TargetProxy> proxies = new TreeMap<>();
        for (int sensor : matches) {
            SensorPair pair = SensorPair.of(simulation, state, sensor);
            boolean cheap = pair.game().sensor().method() != Sensor.Method.PRECISE
                    || pair.game().sensor().get(Sensor.MAX_CANDIDATES) > 0
                    || simulation.schedule(sensor).period() > 1;
            if ((cheap || sensorOption.isGiven())
                    && pair.game()
                            .world()
                            .isPresent(pair.game().resolvedSensor().observer())) {
                given.or(() -> TargetProxy.defaultFor(pair.game(), Set.of()))
                        .filter(proxy -> proxy.isTargetOf(pair.game()))
                        .ifPresentOrElse(
                                proxy -> proxies.put(sensor, proxy),
                                () -> warn(SensorName.of(level, pair.game().resolvedSensor())
                                                .label() + " is left out: it is disabled, or has no such target."));
            }
        }
        if (proxies.size() > MAX_SENSORS) {
            throw new UsageException(
                    Phrases.count(proxies.size(), "sensor") + " are too many to audit at once: the limit is "
                            + MAX_SENSORS + ". Choose some with --observer or --sensor.");
        }
        Progress progress = new ConsoleProgress("audit", this::warn);
        List<JsonRow> rows = new ArrayList<>();
        DetectionDelay.measure(simulation, proxies, lastTick, crouch, progress.stage(0, 0.3))
                .forEach((sensor, delay) -> {
                    Progress stage = progress.stage(0.3, 1)
                            .stage((double) rows.size() / proxies.size(), (rows.size() + 1.0) / proxies.size());
                    rows.add(describe(
                            new Audit(
                                    SensorPair.of(simulation, state, sensor),
                                    requireNonNull(proxies.get(sensor)),
                                    crouch,
                                    stage),
                            delay,
                            report));
                });
        if (rows.isEmpty()) {
            report.addLine("Nothing to audit: no sensor with a target has a cheap method, a buffer or an interval.");
        }
        report.json()
                .put("tick", tick)
                .put("ticks", lastTick)
                .put("crouched", crouch)
                .put("sensors", rows);
    }

    private static JsonRow describe(Audit audit, DetectionDelay delay, Report report) {
        Level level = audit.sensorPair().level();
        List<VerdictPair> wrong = audit.sensorPair().verdictsOnTargets().stream()
                .filter(verdicts -> verdicts.agreement().isWrong())
                .toList();
        report.addLine(audit.sensor().label());
        report.addLine("  " + audit.sentence());
        wrong.forEach(verdicts -> report.addLine("  It is wrong about "
                + level.name(verdicts.game().target()) + " where it stands. " + verdicts.sentence()));
        report.addLine("  " + delay.sentence());
        delay.missable()
                .forEach(crossing -> report.addLine("    ticks " + crossing.from() + " to " + crossing.to() + ": "
                        + crossing.noticedOn()
                                .map(scanTick -> "noticed on tick " + scanTick + ", by luck")
                                .orElse("missed")));
        return SensorOption.row(audit.sensor())
                .put("method", audit.sensorPair().game().sensor().method())
                .put("target", level.id(audit.proxy().entity()))
                .put("spacing", audit.spacing())
                .put("agreedArea", audit.squareMetres(AuditOutcome.BOTH_SEEN))
                .put("missed", disagreement(audit, AuditOutcome.MISSED))
                .put("falselySeen", disagreement(audit, AuditOutcome.FALSELY_SEEN))
                .put(
                        "wrongAbout",
                        wrong.stream()
                                .map(verdicts -> new JsonRow()
                                        .put("target", level.id(verdicts.game().target()))
                                        .put("kind", verdicts.agreement())
                                        .put("explanation", verdicts.sentence()))
                                .toList())
                .put(
                        "interval",
                        new JsonRow()
                                .put("ticks", delay.schedule().period())
                                .put("firstLook", delay.schedule().first())
                                .put("bestDelay", delay.bestDelay() / delay.tickRate())
                                .put("worstDelay", delay.worstDelay() / delay.tickRate())
                                .put("slipLength", delay.missableMetres())
                                .put(
                                        "slipArea",
                                        MissableCrossings.find(audit, delay.missableMetres())
                                                        .size()
                                                * audit.spacing()
                                                * audit.spacing())
                                .put(
                                        "crossings",
                                        delay.crossings().stream()
                                                .map(crossing -> new JsonRow()
                                                        .put("from", crossing.from())
                                                        .put("to", crossing.to())
                                                        .put("noticedOn", crossing.noticedOn())
                                                        .put("canBeMissed", crossing.canBeMissed()))
                                                .toList()))
                .put("explanation", audit.sentence() + " " + delay.sentence());
    }

    private static JsonRow disagreement(Audit audit, AuditOutcome kind) {
        return new JsonRow()
                .put("share", audit.errorFraction(kind))
                .put("area", audit.squareMetres(kind))
                .put(
                        "example",
                        audit.example(kind)
                                .map(sample -> new JsonRow()
                                        .put(
                                                "position",
                                                audit.positionOver(
                                                        sample.floor().point()))
                                        .put(
                                                "explanation",
                                                audit.verdictsAt(sample.floor().point())
                                                        .sentence())));
    }
}
