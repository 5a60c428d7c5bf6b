package dev.sightline.bench;

import dev.sightline.analysis.FloorBenchmark;
import dev.sightline.cli.CommandBenchmark;
import dev.sightline.cli.GrowthBenchmark;
import dev.sightline.engine.DragBenchmark;
import dev.sightline.nav.NavigationBenchmark;
import dev.sightline.replay.HistoryBenchmark;
import dev.sightline.ui.OrbitBenchmark;
import dev.sightline.ui.WindowBenchmark;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Runs the benchmarks that the arguments name, or all, and prints their table. See scripts/bench. */
public final class Benchmarks {
    private interface Group {
        void report(Jmh jmh, Consumer<ResultRow> table) throws Exception;
    }

    private Benchmarks() {}

    public static void main(String[] args) throws Exception {
        Map<String, Group> groups = new LinkedHashMap<>();
        groups.put("rays", RayBenchmark::report);
        groups.put("terrain", TerrainBenchmark::report);
        groups.put("closest", ClosestPointBenchmark::report);
        groups.put("precise", PreciseBenchmark::report);
        groups.put("allocation", (jmh, table) -> AllocationBenchmark.report(table));
        groups.put("paths", PathBenchmark::report);
        groups.put("navigation", (jmh, table) -> NavigationBenchmark.report(jmh.quick(), table));
        groups.put("crowd", CrowdBenchmark::report);
        groups.put("scale", (jmh, table) -> {
            ScaleBenchmark.report(jmh, table);
            GrowthBenchmark.report(jmh, table);
            WindowBenchmark.reportSelectAll(jmh, table);
        });
        groups.put("drag", DragBenchmark::report);
        groups.put("floors", FloorBenchmark::report);
        groups.put("heat", CommandBenchmark::reportHeatMap);
        groups.put("tune", CommandBenchmark::reportTuning);
        groups.put("window", WindowBenchmark::report);
        groups.put("start", StartBenchmark::report);
        groups.put("history", (jmh, table) -> HistoryBenchmark.report(table));
        groups.put("orbit", OrbitBenchmark::report);
        groups.put("scripts", (jmh, table) -> ScriptBenchmark.report(table));
        groups.put("imports", (jmh, table) -> ImportBenchmark.report(table));
        List<String> named =
                Arrays.stream(args).filter(arg -> !arg.equals("--quick")).toList();
        for (String name : named) {
            if (!groups.containsKey(name)) {
                System.err.println("There is no benchmark \"" + name + "\". Usage: scripts/bench [--quick] ["
                        + String.join("|", groups.keySet()) + "]...");
                System.exit(2);
            }
        }
        System.out.println(
                "JDK " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " cores\n");
        System.out.println(
                "| Work | Sightline | Against | Result | Aim | Notes |\n| --- | --- | --- | --- | --- | --- |");
        Jmh jmh = new Jmh(named.size() < args.length);
        for (Map.Entry<String, Group> group : groups.entrySet()) {
            if (named.isEmpty() || named.contains(group.getKey())) {
                group.getValue().report(jmh, row -> System.out.println(row.markdown()));
            }
        }
    }
}
