package dev.sightline.analysis;

import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.coverage.Coverage;
import dev.sightline.analysis.coverage.CoverageQuery;
import dev.sightline.analysis.groundarea.GroundArea;
import dev.sightline.bench.Jmh;
import dev.sightline.bench.ResultRow;
import dev.sightline.io.FileException;
import dev.sightline.nav.GridTimeline;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationState;
import dev.sightline.task.Progress;
import dev.sightline.vision.SensorView;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times the courtyard's ground areas and heat map, and the same in the two {@link CourtyardLevels} of meshes. */
@State(Scope.Thread)
public class FloorBenchmark {
    private static final String COURTYARD = "courtyard";
    private static final String TESSELLATED = "tessellated";
    private static final String TOWN = "town";
    private static final int TICKS = 1500;
    private static final int TICKS_BETWEEN_AREAS = 400;
    private static final double MAX_RATIO = 3;

    @Param(COURTYARD)
    public String variant;

    private final List<SensorView> views = new ArrayList<>();
    private Optional<GridTimeline> navigation = Optional.empty();
    private CoverageQuery query;

    @Setup
    public void setUp() throws FileException {
        Level level = switch (variant) {
            case TESSELLATED -> CourtyardLevels.tessellated();
            case TOWN -> CourtyardLevels.inTown();
            default -> CourtyardLevels.plain();
        };
        navigation = GridTimeline.of(level);
        TargetProxy player = new TargetProxy(level, level.indexOf("player"));
        query = new CoverageQuery(
                player, CoverageQuery.gridWithout(player, navigation.orElseThrow()), TICKS, false, false);
        Simulation simulation = new Simulation(level, navigation);
        for (int tick = 0; tick < TICKS; tick += TICKS_BETWEEN_AREAS) {
            SimulationState state = simulation.playTo(tick, event -> {});
            for (int sensor = 0; sensor < simulation.sensors().size(); sensor++) {
                views.add(simulation.view(sensor, state));
            }
        }
    }

    @Benchmark
    public Coverage heatMap() {
        return Coverage.measure(query, navigation, 1, Progress.NONE);
    }

    /** Each guard's finest area on four ticks. */
    @Benchmark
    public List<GroundArea> groundAreas() {
        return views.stream()
                .map(view -> GroundArea.trace(view, query.proxy(), GroundArea.Quality.EXACT, Progress.NONE))
                .toList();
    }

    public static void report(Jmh jmh, Consumer<ResultRow> table) {
        for (String method : List.of("groundAreas", "heatMap")) {
            double[] times = jmh.microseconds(Stream.of(COURTYARD, TESSELLATED, TOWN)
                    .map(variant ->
                            Jmh.Case.of(FloorBenchmark.class, method, variant).inLargeHeap())
                    .toArray(Jmh.Case[]::new));
            String work = method.equals("heatMap") ? "A heat map" : "Twelve ground areas";
            table.accept(ResultRow.atMost(
                    work + " in the courtyard of 500,000 triangles, against its boxes", times[1], times[0], MAX_RATIO));
            table.accept(ResultRow.atMost(work + " in the town, against the courtyard", times[2], times[0], MAX_RATIO));
        }
    }
}
