package dev.sightline.ui.model;

import dev.sightline.bench.Jmh;
import dev.sightline.bench.Reading;
import dev.sightline.bench.Yard;
import dev.sightline.edit.Edits;
import dev.sightline.edit.Place;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.Focus;
import dev.sightline.overlay.Gizmo;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.Viewpoint;
import dev.sightline.vision.Watcher;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.Comparator;
import java.util.List;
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
    private Painter painter;
    private Scene committed;
    private Entity wall;
    private int step;

    @Setup
    public void setUp() throws FileRefusal {
        file = Yard.patrolled(10_000, 50, 200).opened();
        Level level = file.level();
        // As after any earlier edit, so that the list of entities shares its structure.
        committed = Edits.set(level.scene(), Place.entity(GUARD), Entity.NAME, "Guard");
        Viewpoint view = Watcher.allIn(level).get(0).in(new World(level));
        Vec3 ahead = view.toWorld(new Vec3(0, 0, 6));
        wall = level.entity(level.fixedBodies().stream()
                .min(Comparator.comparingDouble(body -> body.bounds().center().distance(ahead)))
                .orElseThrow()
                .entity());
        painter = new Painter(file);
        painter.paint(
                new Request(
                        file, committed, TimeQuery.at(0, level.scene()), Focus.NONE, Gizmo.defaults(), PathQuery.NONE),
                () -> false);
    }

    /** The slider is the guard's distance, from 15 to 25 m. The wall slides 4 m through that guard's view. */
    @Benchmark
    public Picture step() throws FileRefusal {
        double share = Math.abs(step++ % (2 * STEPS) - STEPS) / (double) STEPS;
        boolean slider = variant.equals(SLIDER);
        Scene edited = slider
                ? Edits.set(committed, Place.entity(GUARD).item(Entity.SENSORS, 0), Sensor.DISTANCE, 15 + 10 * share)
                : Edits.set(
                        committed,
                        Place.entity(wall.id()),
                        Entity.POSITION,
                        wall.get(Entity.POSITION).plus(4 * share - 2, 0, 0));
        return painter.paint(
                new Request(
                        file,
                        edited,
                        TimeQuery.at(0, committed),
                        Focus.on(slider ? GUARD : wall.id()),
                        Gizmo.defaults(),
                        PathQuery.NONE),
                () -> false);
    }

    public static void report(Jmh jmh, Consumer<Reading> table) {
        for (String variant : List.of(SLIDER, WALL)) {
            double step = jmh.microsecondsWellWarmed(DragBenchmark.class, "step", variant);
            table.accept(new Reading(
                    "A step of dragging a " + variant, Reading.time(step), "", "", "under 8 ms", step < 8000, ""));
        }
    }
}
