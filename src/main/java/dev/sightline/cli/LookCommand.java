package dev.sightline.cli;

import dev.sightline.io.FileRefusal;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.State;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.vision.Explanation;
import dev.sightline.vision.Scanner;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.Viewpoint;
import dev.sightline.vision.Watcher;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "look", description = "Makes every sensor look now, due or not, and says what each sees and why.")
final class LookCommand extends ReportingCommand {
    @Parameters(paramLabel = "SCENE", description = "The scene file.")
    private Path file;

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
    void execute(Report report) throws FileRefusal, BadUsage {
        BadUsage.requireTick("--tick", tick);
        Simulation simulation = open(file).simulation();
        Level level = simulation.level();
        int onlyObserver = observer == null ? -1 : BadUsage.requireEntity(level, "--observer", observer);
        int onlyTarget = target == null ? -1 : BadUsage.requireEntity(level, "--target", target);
        if (onlyObserver >= 0 && level.entity(onlyObserver).sensors().isEmpty()) {
            throw new BadUsage(
                    "--observer names " + Phrases.quote(level.id(onlyObserver)) + ", which carries no sensor.");
        }

        State state = simulation.playTo(tick, event -> {});
        World world = simulation.world(state);
        Scanner scanner = new Scanner();
        List<Row> sensors = new ArrayList<>();
        List<Row> sightings = new ArrayList<>();
        report.say("Tick " + tick);
        for (int i = 0; i < simulation.watchers().size(); i++) {
            Watcher watcher = simulation.watchers().get(i);
            if ((onlyObserver < 0 || watcher.observer() == onlyObserver) && world.isPresent(watcher.observer())) {
                Viewpoint view = simulation.view(i, state);
                List<Verdict> verdicts = simulation.explain(
                        i,
                        state,
                        from -> onlyTarget < 0 ? scanner.explain(from) : List.of(scanner.explain(from, onlyTarget)));
                sensors.add(sensorRow(view));
                verdicts.forEach(verdict -> sightings.add(sightingRow(verdict)));
                describe(view, verdicts, report);
            }
        }
        if (sensors.isEmpty()) {
            report.say("No active entity has a sensor.");
        }
        report.json().put("tick", tick).put("sensors", sensors).put("sightings", sightings);
    }

    private static void describe(Viewpoint view, List<Verdict> verdicts, Report report) {
        report.say("%s, sensor %s: %s, %s, %s wide, %s far"
                .formatted(
                        view.world().level().name(view.watcher().observer()),
                        Phrases.quote(view.sensor().id()),
                        ValueType.Choice.keyword(view.sensor().get(Sensor.SHAPE)),
                        ValueType.Choice.keyword(view.sensor().method()),
                        Numbers.degrees(view.volume().horizontalAngle()),
                        Numbers.metres(view.volume().distance())));
        verdicts.forEach(verdict ->
                report.say((verdict.seen() ? "  seen    " : "  hidden  ") + new Explanation(verdict).sentence()));
        if (verdicts.isEmpty()) {
            report.say("  It has no targets.");
        }
    }

    private static Row pair(Viewpoint view) {
        return new Row()
                .put("observer", view.world().level().id(view.watcher().observer()))
                .put("sensor", view.sensor().id());
    }

    private static Row sensorRow(Viewpoint view) {
        return pair(view)
                .put("eye", view.eye())
                .put("horizontalAngle", view.volume().horizontalAngle())
                .put(
                        "overlapBox",
                        new Row()
                                .put("center", view.overlapBox().center())
                                .put("halfExtents", view.overlapBox().half()));
    }

    private static Row sightingRow(Verdict verdict) {
        Level level = verdict.viewpoint().world().level();
        Optional<Verdict.Sighting> sighting = verdict.sighting();
        return pair(verdict.viewpoint())
                .put("target", level.id(verdict.target()))
                .put("seen", verdict.seen())
                .put("reason", verdict.reason())
                .put("visibleFraction", verdict.visibleFraction() > 0 ? Math.max(1e-6, verdict.visibleFraction()) : 0.0)
                .put(
                        "blockedBy",
                        verdict.blockers().stream()
                                .map(blocker -> level.id(blocker.hit().entity()))
                                .toList())
                .put("explanation", new Explanation(verdict).sentence())
                .put(
                        "margins",
                        verdict.outside().map(Verdict.Outside::margins).orElse(List.of()).stream()
                                .map(margin -> new Row()
                                        .put("limit", margin.limit())
                                        .put(margin.isAngle() ? "degrees" : "metres", margin.amount()))
                                .toList())
                .put(
                        "visiblePoint",
                        sighting.map(Verdict.Sighting::hit)
                                .map(hit -> new Row()
                                        .put("position", hit.point())
                                        .put("normal", hit.normal())
                                        .put("distance", hit.distance())))
                .put(
                        "passedThrough",
                        sighting.map(Verdict.Sighting::passed).orElse(List.of()).stream()
                                .map(passed -> new Row()
                                        .put("id", level.id(passed.entity()))
                                        .put("because", passed.excuse()))
                                .toList());
    }
}
