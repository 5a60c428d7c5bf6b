package dev.sightline.cli;

import dev.sightline.bench.BenchmarkLevelBuilder;
import dev.sightline.bench.Forks;
import dev.sightline.bench.Jmh;
import dev.sightline.bench.Release;
import dev.sightline.bench.ResultRow;
import dev.sightline.bench.TemporaryFolder;
import dev.sightline.edit.BehaviourTemplate;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.SavedScenes;
import dev.sightline.scene.Check;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.io.File;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** Times whole commands: the courtyard's heat map against the earlier release, and tuning one guard in a crowd. */
public final class CommandBenchmark {
    private static final int HEAT_MAP_RUNS = 7;
    private static final int TUNE_RUNS = 5;

    /** The most that the earlier release allowed among 1,000 guards, rounded down. */
    private static final long TUNE_TICKS = 200;

    private CommandBenchmark() {}

    public static void reportHeatMap(Jmh jmh, Consumer<ResultRow> table) throws Exception {
        Release release = Release.find().orElse(null);
        if (release == null) {
            return;
        }
        String[] args = {
            "" + (jmh.quick() ? 2 : HEAT_MAP_RUNS),
            "coverage",
            release.courtyard().toString(),
            "--target",
            "player",
            "--ticks",
            "1500",
            "--json"
        };
        double[][] figures = jmh.forks()
                .medians(
                        () -> Forks.figuresOf(Forks.ownClassPath(), "1g", CommandTimer.class, args),
                        () -> Forks.figuresOf(
                                release.jar() + File.pathSeparator + Forks.ownClassPath(),
                                "1g",
                                CommandTimer.class,
                                args));
        ResultRow.require(figures[0][2] == figures[1][2], "The two releases give different heat maps.");
        table.accept(ResultRow.speedup(
                "The courtyard's full heat map, in a running JVM", figures[0][1], figures[1][1], 4, "The same JSON"));
        table.accept(ResultRow.speedup("The same in a new JVM, with its start", figures[0][0], figures[1][0], 4, ""));
    }

    public static void reportTuning(Jmh jmh, Consumer<ResultRow> table) throws Exception {
        for (boolean reacts : List.of(false, true)) {
            double[][] figures = jmh.forks().medians(() -> tune(1000, reacts, jmh), () -> tune(100, reacts, jmh));
            String guards = reacts ? "guards that chase" : "guards that patrol";
            table.accept(ResultRow.atMost(
                    "Tuning one of 1,000 " + guards + ", against one of 100, in a new JVM",
                    figures[0][0],
                    figures[1][0],
                    2));
            table.accept(ResultRow.atMost("The same in a running JVM", figures[0][1], figures[1][1], 2));
        }
    }

    /** One check is on the tuned guard and the target nearest to it, and one on that target and every guard. */
    private static double[] tune(int guards, boolean reacts, Jmh jmh) throws IOException, InterruptedException {
        Level crowd = BenchmarkLevelBuilder.patrolled(10_000, guards, guards / 5)
                .withAwareness()
                .level();
        Vec3 guard = crowd.pose(crowd.indexOf("guard-0")).position();
        String target = crowd.id(crowd.actors()
                .boxed()
                .filter(actor -> crowd.id(actor).startsWith("target-"))
                .min(Comparator.comparingDouble(
                        actor -> crowd.pose(actor).position().distance(guard)))
                .orElseThrow());
        Check check = Check.SCHEMA.blank().with(Check.TARGET, target).with(Check.TO, TUNE_TICKS);
        Scene scene = crowd.scene()
                .with(
                        Scene.CHECKS,
                        List.of(
                                check.with(Check.ID, "seen")
                                        .with(Check.TYPE, Check.Type.SEES)
                                        .with(Check.OBSERVER, "guard-0"),
                                check.with(Check.ID, "unseen").with(Check.TYPE, Check.Type.HIDDEN)))
                .mapEntities(entity ->
                        reacts && !entity.sensors().isEmpty() ? BehaviourTemplate.GUARD.applyTo(entity) : entity);
        return TemporaryFolder.use(folder -> Forks.figuresOf(
                Forks.ownClassPath(),
                "1g",
                CommandTimer.class,
                "" + (jmh.quick() ? 2 : TUNE_RUNS),
                "tune",
                SavedScenes.save(crowd.updated(scene, crowd.meshes()), folder).toString(),
                "--observer",
                "guard-0",
                "--field",
                "distance"));
    }
}
