package dev.sightline.cli;

import static java.util.Objects.requireNonNull;

import dev.sightline.analysis.audit.Agreement;
import dev.sightline.analysis.audit.Audit;
import dev.sightline.analysis.audit.Ghost;
import dev.sightline.analysis.audit.Lag;
import dev.sightline.analysis.audit.Slips;
import dev.sightline.analysis.audit.Twins;
import dev.sightline.analysis.bulk.Budget;
import dev.sightline.analysis.bulk.Figure;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.io.FileRefusal;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.State;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import java.nio.file.Path;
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
import picocli.CommandLine.Parameters;

@Command(
        name = "audit",
        description = "Finds where a cheap method disagrees with precise, and what a sensor's interval can miss.")
final class AuditCommand extends ReportingCommand {
    private static final double USUAL_SECONDS = 30;
    private static final int MOST_SENSORS = 500;

    @Parameters(paramLabel = "SCENE", description = "The scene file.")
    private Path file;

    @Mixin
    private SensorOption chosen = new SensorOption();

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
    void execute(Report report) throws FileRefusal, BadUsage {
        BadUsage.requireTick("--tick", tick);
        Simulation simulation = open(file).simulation();
        Level level = simulation.level();
        int last = ticks != null
                ? ticks
                : (int) Math.round(USUAL_SECONDS * level.scene().get(Scene.TICK_RATE));
        BadUsage.requireTick("--ticks", last);
        Budget.requirePlayable(level, tick, 1, "Reduce --tick.");
        Optional<Figure> given = target == null
                ? Optional.empty()
                : Optional.of(new Figure(level, BadUsage.requireEntity(level, "--target", target)));
        List<Integer> matches = chosen.matches(simulation);
        State state = simulation.playTo(tick, event -> {});
        Map<Integer, Figure> figures = new TreeMap<>();
        for (int sensor : matches) {
            Twins twins = Twins.of(simulation, state, sensor);
            boolean cheap = twins.game().sensor().method() != Sensor.Method.PRECISE
                    || twins.game().sensor().get(Sensor.MAX_CANDIDATES) > 0
                    || simulation.schedule(sensor).period() > 1;
            if ((cheap || chosen.isGiven())
                    && twins.game().world().isPresent(twins.game().watcher().observer())) {
                given.or(() -> twins.usualTarget(Set.of()))
                        .filter(figure -> figure.isSoughtBy(twins.game()))
                        .ifPresentOrElse(
                                figure -> figures.put(sensor, figure),
                                () -> warn(SensorName.of(level, twins.game().watcher())
                                                .label() + " is left out: it is disabled, or has no such target."));
            }
        }
        if (figures.size() > MOST_SENSORS) {
            throw new BadUsage(Phrases.count(figures.size(), "sensor") + " are too many to audit at once: the limit is "
                    + MOST_SENSORS + ". Choose some with --observer or --sensor.");
        }
        Progress progress = new Ticker("audit", this::warn);
        List<Row> rows = new ArrayList<>();
        Lag.measure(simulation, figures, last, crouch, progress.stage(0, 0.3)).forEach((sensor, lag) -> {
            Progress stage = progress.stage(0.3, 1)
                    .stage((double) rows.size() / figures.size(), (rows.size() + 1.0) / figures.size());
            rows.add(describe(
                    new Audit(Twins.of(simulation, state, sensor), requireNonNull(figures.get(sensor)), crouch, stage),
                    lag,
                    report));
        });
        if (rows.isEmpty()) {
            report.say("Nothing to audit: no sensor with a target has a cheap method, a buffer or an interval.");
        }
        report.json()
                .put("tick", tick)
                .put("ticks", last)
                .put("crouched", crouch)
                .put("sensors", rows);
    }

    private static Row describe(Audit audit, Lag lag, Report report) {
        Level level = audit.twins().level();
        List<Ghost> wrong = audit.twins().onTargets().stream()
                .filter(ghost -> ghost.agreement().isWrong())
                .toList();
        report.say(audit.sensor().label());
        report.say("  " + audit.sentence());
        wrong.forEach(ghost -> report.say(
                "  It is wrong about " + level.name(ghost.game().target()) + " where it stands. " + ghost.sentence()));
        report.say("  " + lag.sentence());
        lag.missable()
                .forEach(crossing -> report.say("    ticks " + crossing.from() + " to " + crossing.to() + ": "
                        + crossing.noticedOn()
                                .map(look -> "noticed on tick " + look + ", by luck")
                                .orElse("missed")));
        return SensorOption.row(audit.sensor())
                .put("method", audit.twins().game().sensor().method())
                .put("target", level.id(audit.figure().entity()))
                .put("spacing", audit.spacing())
                .put("agreedArea", audit.squareMetres(Agreement.BOTH_SEEN))
                .put("missed", disagreement(audit, Agreement.MISSED))
                .put("falselySeen", disagreement(audit, Agreement.FALSELY_SEEN))
                .put(
                        "wrongAbout",
                        wrong.stream()
                                .map(ghost -> new Row()
                                        .put("target", level.id(ghost.game().target()))
                                        .put("kind", ghost.agreement())
                                        .put("explanation", ghost.sentence()))
                                .toList())
                .put(
                        "interval",
                        new Row()
                                .put("ticks", lag.schedule().period())
                                .put("firstLook", lag.schedule().first())
                                .put("bestDelay", lag.bestDelay() / lag.tickRate())
                                .put("worstDelay", lag.worstDelay() / lag.tickRate())
                                .put("slipLength", lag.slipMetres())
                                .put(
                                        "slipArea",
                                        Slips.in(audit, lag.slipMetres()).size() * audit.spacing() * audit.spacing())
                                .put(
                                        "crossings",
                                        lag.crossings().stream()
                                                .map(crossing -> new Row()
                                                        .put("from", crossing.from())
                                                        .put("to", crossing.to())
                                                        .put("noticedOn", crossing.noticedOn())
                                                        .put("canBeMissed", crossing.canBeMissed()))
                                                .toList()))
                .put("explanation", audit.sentence() + " " + lag.sentence());
    }

    private static Row disagreement(Audit audit, Agreement kind) {
        return new Row()
                .put("share", audit.share(kind))
                .put("area", audit.squareMetres(kind))
                .put(
                        "example",
                        audit.example(kind)
                                .map(place -> new Row()
                                        .put(
                                                "position",
                                                audit.positionOver(place.floor().point()))
                                        .put(
                                                "explanation",
                                                audit.ghostOn(place.floor().point())
                                                        .sentence())));
    }
}
