package dev.sightline.ui;

import dev.sightline.bench.BenchmarkLevelBuilder;
import dev.sightline.edit.TransformEdits;
import dev.sightline.engine.DragBenchmark;
import dev.sightline.engine.SnapshotRequest;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.ui.files.Sample;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.viewport.SceneView;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/** The child JVM of {@link WindowBenchmark}, which prints its figures on one line. */
final class WindowTimer {
    static final String PLAY = "play";
    static final String DRAG = "drag";
    static final String SELECT_ALL = "selectAll";

    private static final int PLAY_SECONDS = 10;
    private static final int DRAG_STEPS = 15;
    private static final String GUARD = "guard-0";

    private final BenchmarkWindow window;
    private final Workspace workspace;

    private WindowTimer(BenchmarkWindow window) {
        this.window = window;
        workspace = window.workspace();
    }

    /** The arguments are "play", or else "drag" or "selectAll" and a number of boxes. */
    public static void main(String[] args) throws Exception {
        WindowTimer timer = new WindowTimer(BenchmarkWindow.show());
        System.out.println(
                switch (args[0]) {
                    case PLAY -> timer.play();
                    case DRAG -> timer.drag(Integer.parseInt(args[1]));
                    default -> timer.selectAll(Integer.parseInt(args[1]));
                });
        System.exit(0);
    }

    /** The speed at which the ticks on screen advance, as a multiple of real time, and the pictures shown each second. */
    private String play() throws FileException, InterruptedException {
        SceneFile crowd = Sample.CROWD.open();
        window.open(crowd);
        window.awaitSettled();
        List<long[]> shown = new ArrayList<>();

        Platform.runLater(() -> {
            workspace
                    .snapshotProperty()
                    .addListener((property, before, now) ->
                            shown.add(new long[] {System.nanoTime(), now.frame().tick()}));
            workspace.playback().toggle();
        });
        Thread.sleep(1000 * PLAY_SECONDS);
        List<long[]> pictures = BenchmarkWindow.onFxThread(() -> List.copyOf(shown));
        long[] first = pictures.get(0);
        long[] last = pictures.get(pictures.size() - 1);
        double seconds = (last[0] - first[0]) / 1e9;
        return (last[1] - first[1]) / crowd.level().scene().get(Scene.TICK_RATE) / seconds + " "
                + (pictures.size() - 1) / seconds;
    }

    /**
     * The window thread's CPU time in microseconds for a step of a slider and of a wall. The guards and targets keep to an area
     * of the same size, so that there is as much to draw of them in any level.
     */
    private String drag(int boxes) throws InterruptedException {
        SceneFile file = new BenchmarkLevelBuilder(boxes)
                .withGuards(50, BenchmarkLevelBuilder.precise().with(Sensor.INTERVAL, 0.1), true, 400)
                .withTargets(200, 400)
                .opened();
        window.open(file);
        Entity wall = DragBenchmark.wallInView(file.level());
        Platform.runLater(() -> {
            SceneView view = window.viewport().view();
            view.cameraProperty()
                    .set(view.camera().framing(Aabb.around(wall.get(Entity.POSITION), Vec3.ONE.times(20))));
        });
        return timeSteps(GUARD, DragBenchmark::slid) + " "
                + timeSteps(wall.id(), (scene, step) -> DragBenchmark.pushed(scene, wall, step));
    }

    /** Each step waits for its snapshot and its frame. The first two passes warm up. */
    private double timeSteps(String selected, BiFunction<Scene, Integer, Scene> edit) throws InterruptedException {
        Platform.runLater(() -> workspace.select(selected));
        BenchmarkWindow.await(window.viewport()::isSettled);
        double[] microseconds = new double[3 * DRAG_STEPS];
        for (int i = 0; i < microseconds.length; i++) {
            int step = i;
            microseconds[i] = timeUntilDrawn(() -> workspace.document().preview(scene -> edit.apply(scene, step)));
        }
        Platform.runLater(workspace.document()::cancelPreview);
        return Arrays.stream(microseconds).skip(2 * DRAG_STEPS).average().orElseThrow();
    }

    /** The window thread's CPU time in microseconds for each of three actions, the first time that they are done. */
    private String selectAll(int boxes) throws InterruptedException {
        window.open(
                BenchmarkLevelBuilder.patrolled(boxes, boxes / 10, boxes / 50).opened());
        Document document = workspace.document();
        List<String> all = document.scene().entities().stream().map(Entity::id).toList();
        return timeUntilDrawn(() -> workspace.select(all)) + " "
                + timeUntilDrawn(() ->
                        document.apply("Move", scene -> new TransformEdits(scene, all).move(scene, Vec3.RIGHT)))
                + " "
                + timeUntilDrawn(document::undo);
    }

    private double timeUntilDrawn(Runnable action) {
        CompletableFuture<Long> drawn = new CompletableFuture<>();
        long before = BenchmarkWindow.onFxThread(() -> {
            long start = cpuNanos();
            action.run();
            completeOnceDrawn(drawn);
            return start;
        });
        return (drawn.join() - before) / 1e3;
    }

    private void completeOnceDrawn(CompletableFuture<Long> drawn) {
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                SnapshotRequest shown = workspace.snapshot().request();
                if (shown.scene().equals(workspace.document().scene())
                        && shown.selection().selected().equals(workspace.selectedIds())) {
                    stop();
                    // This runs once the present pulse has laid the window out.
                    Platform.runLater(() -> drawn.complete(cpuNanos()));
                }
            }
        }.start();
    }

    private static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
