package dev.sightline.cli;

import dev.sightline.Scenes;
import dev.sightline.bench.BenchmarkLevelBuilder;
import dev.sightline.bench.Forks;
import dev.sightline.bench.Jmh;
import dev.sightline.bench.ResultRow;
import dev.sightline.bench.ScaleBenchmark;
import dev.sightline.bench.TemporaryFolder;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.nav.SavedScenes;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Waypoint;
import dev.sightline.world.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks that commands take time in proportion to their input, by timing each at one size and at ten times that. */
public final class GrowthBenchmark {
    private static final String HEAP = "512m";
    /** The smaller size is run more often, so that its code is as well compiled as the larger one's. */
    private static final int RUNS = 4;

    /** Writes the files for one size into a folder, and returns the command's arguments. */
    private interface Case {
        List<Object> prepare(int size, Path folder) throws IOException;
    }

    private GrowthBenchmark() {}

    public static void report(Jmh jmh, Consumer<ResultRow> table) throws Exception {
        table.accept(row(jmh, "Ten times the edits: `write-back` of 10,000", 1000, GrowthBenchmark::writeBack));
        table.accept(row(jmh, "Ten times the guards: `look --json` of 2,000", 200, GrowthBenchmark::look));
        table.accept(row(
                jmh,
                "Ten times the guards: `run` of 200, with waypoints a micrometre apart",
                20,
                GrowthBenchmark::run));
    }

    private static ResultRow row(Jmh jmh, String work, int small, Case command) throws Exception {
        double[][] figures =
                jmh.forks().medians(() -> time(command, 10 * small, RUNS), () -> time(command, small, 4 * RUNS));
        return ResultRow.atMost(work, figures[0][1], figures[1][1], ScaleBenchmark.MAX_RATIO);
    }

    private static double[] time(Case command, int size, int runs) throws IOException, InterruptedException {
        return TemporaryFolder.use(folder -> Forks.figuresOf(
                Forks.ownClassPath(),
                HEAP,
                CommandTimer.class,
                Stream.concat(Stream.of(runs), command.prepare(size, folder).stream())
                        .map(String::valueOf)
                        .toArray(String[]::new)));
    }

    /** Every box of a Unity scene is moved. */
    private static List<Object> writeBack(int boxes, Path folder) throws IOException {
        UnityFileBuilder level = new UnityFileBuilder();
        for (int i = 1; i <= boxes; i++) {
            level.object(10L * i, "Box " + i, 0, i % 100 + " 0.25 " + i / 100).box(10L * i + 2, 10L * i, "0.5 0.5 0.5");
        }
        Path scene = folder.resolve("boxes.scene.json");
        ResultRow.require(
                Cli.run("import", level.save(folder, "Boxes.unity"), "--out", scene)
                                .status()
                        == 0,
                "The boxes were not imported.");
        Level imported = Scenes.open(scene);
        Scene moved = imported.scene()
                .mapEntities(entity ->
                        entity.with(Entity.POSITION, entity.get(Entity.POSITION).plus(0, 1, 0)));
        return List.of(
                "write-back",
                SavedScenes.save(imported.updated(moved, imported.meshes()), folder),
                "--dry-run",
                "--json");
    }

    private static List<Object> look(int guards, Path folder) throws IOException {
        return List.of(
                "look",
                SavedScenes.save(
                        BenchmarkLevelBuilder.patrolled(10_000, guards, 100).level(), folder),
                "--json");
    }

    private static List<Object> run(int guards, Path folder) throws IOException {
        List<Entity> walkers = IntStream.range(0, guards)
                .mapToObj(i -> Entity.of("guard-" + i)
                        .with(Entity.POSITION, new Vec3(i, 0, 0))
                        .with(
                                Entity.AGENT,
                                Agent.SCHEMA
                                        .blank()
                                        .with(
                                                Agent.ROUTE,
                                                Route.SCHEMA
                                                        .blank()
                                                        .with(
                                                                Route.WAYPOINTS,
                                                                List.of(
                                                                        Waypoint.at(new Vec3(i, 0, 1e-6)),
                                                                        Waypoint.at(new Vec3(i, 0, 0)))))))
                .toList();
        return List.of("run", SavedScenes.save(Scenes.of(walkers), folder), "--ticks", 500, "--json");
    }
}
