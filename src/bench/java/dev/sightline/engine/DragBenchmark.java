package dev.sightline.engine;

import dev.sightline.bench.BenchmarkLevelBuilder;
import dev.sightline.bench.Jmh;
import dev.sightline.bench.Release;
import dev.sightline.bench.ResultRow;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.Selection;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.task.Progress;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One step of a drag at tick 0 among 10,000 boxes and 50 guards: the edit, and the picture with its gizmos. */
@State(Scope.Thread)
public class DragBenchmark {
    private static final String SLIDER = "slider";
    private static final String WALL = "wall";
    private static final String GUARD = "guard-0";
    private static final int STEPS = 40;

    @Param(SLIDER)
    public String variant;

    private SceneFile file;
    private SnapshotBuilder builder;
    private Scene committed;
    private Entity wall;
    private int step;

    @Setup
    public void setUp() throws FileException {
        file = BenchmarkLevelBuilder.patrolled(10_000, 50, 200).opened();
        Level level = file.level();
        // As after any earlier edit, so that the list of entities shares its structure.
        committed = FieldEdits.set(level.scene(), PartRef.entity(GUARD), Entity.NAME, "Guard");
        wall = wallInView(level);

        builder = new SnapshotBuilder(file);
        builder.build(
                new SnapshotRequest(
                        file,
                        file.meshes(),
                        committed,
                        TimelineRequest.at(0, level.scene()),
                        Selection.NONE,
                        GizmoType.defaults(),
                        PathQuery.NONE),
                Progress.NONE);
    }

    /** The box that is nearest to a point 6 m in front of the first guard. */
    public static Entity wallInView(Level level) {
        Vec3 ahead = ResolvedSensor.allIn(level).get(0).viewIn(new World(level)).toWorld(new Vec3(0, 0, 6));
        return level.entity(level.staticBodies().stream()
                .min(Comparator.comparingDouble(body -> body.bounds().center().distance(ahead)))
                .orElseThrow()
                .entity());
    }

    /** The slider is the first guard's distance, which goes to and fro between 15 and 25 m. */
    public static Scene slid(Scene scene, int step) {
        return FieldEdits.set(
                scene, PartRef.entity(GUARD).item(Entity.SENSORS, 0), Sensor.DISTANCE, 15 + 10 * fractionAt(step));
    }

    /** The wall slides 4 m to and fro. */
    public static Scene pushed(Scene scene, Entity wall, int step) {
        return FieldEdits.set(
                scene,
                PartRef.entity(wall.id()),
                Entity.POSITION,
                wall.get(Entity.POSITION).plus(4 * fractionAt(step) - 2, 0, 0));
    }

    private static double fractionAt(int step) {
        return Math.abs(step % (2 * STEPS) - STEPS) / (double) STEPS;
    }

    @Benchmark
    public EngineSnapshot step() throws FileException {
        boolean slider = variant.equals(SLIDER);
        Scene edited = slider ? slid(committed, step++) : pushed(committed, wall, step++);

        return builder.build(
                new SnapshotRequest(
                        file,
                        file.meshes(),
                        edited,
                        TimelineRequest.at(0, committed),
                        Selection.of(slider ? GUARD : wall.id()),
                        GizmoType.defaults(),
                        PathQuery.NONE),
                Progress.NONE);
    }

    public static void report(Jmh jmh, Consumer<ResultRow> table) throws IOException {
        Optional<Release> release = Release.find();
        for (String variant : List.of(SLIDER, WALL)) {
            String work = "A step of dragging a " + variant;
            Jmh.Case ours = Jmh.Case.of(DragBenchmark.class, "step", variant).withWarmup(24);
            if (release.isEmpty()) {
                table.accept(
                        new ResultRow(work, ResultRow.formatTime(jmh.microseconds(ours)[0]), "", "", "", true, ""));
            } else {
                double[] times =
                        jmh.microseconds(ours, ours.in(release.get(), "dev.sightline.ui.model.DragBenchmark.step"));
                table.accept(ResultRow.speedup(work, times[0], times[1], 3, ""));
            }
        }
    }
}
