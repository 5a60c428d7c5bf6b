package dev.sightline.engine;

import dev.sightline.analysis.groundarea.GroundAreaCache;
import dev.sightline.analysis.lightmap.FloorLightCache;
import dev.sightline.analysis.noisearea.NoiseAreaCache;
import dev.sightline.analysis.problems.BehaviourProblems;
import dev.sightline.analysis.problems.Problem;
import dev.sightline.analysis.problems.ProblemFinder;
import dev.sightline.io.FileException;
import dev.sightline.io.merge.ImportNotes;
import dev.sightline.io.scene.MeshCache;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.GridDebugData;
import dev.sightline.overlay.NoiseOverlay;
import dev.sightline.overlay.OverlayBuilder;
import dev.sightline.overlay.Selection;
import dev.sightline.replay.Frame;
import dev.sightline.scene.EntityList;
import dev.sightline.scene.Scene;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.task.Progress;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the snapshots of one opened scene, and reuses the level, run, verdicts and areas that still hold. Not thread-safe. */
public final class SnapshotBuilder {
    /** The cost of a tick is an average over about this many. */
    private static final double TICKS_AVERAGED = 25;

    private static final long COST_SAMPLING_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private final VisionScanner scanner = new VisionScanner();
    private final GroundAreaCache areas = new GroundAreaCache();
    private final FloorLightCache floorLight = new FloorLightCache();
    private final NoiseAreaCache noiseAreas = new NoiseAreaCache();
    private final GridDebugDataBuilder grids = new GridDebugDataBuilder();

    private MeshCache requestedMeshes;
    private MeshCache meshes;
    private final RunCache runs;
    final SceneFile source;
    private List<Problem> problems = List.of();
    private boolean problemsAreStale = true;
    private boolean behaviourIsUnchecked;
    private @Nullable Frame latest;
    private Scene builtScene;
    private @Nullable Scene builtBaseline;
    private Optional<RecordedTicks> builtRecording = Optional.empty();
    private EngineSnapshot.Cost cost = new EngineSnapshot.Cost(0, 0);

    public SnapshotBuilder(SceneFile source) {
        this.source = source;
        builtScene = source.level().scene();
        requestedMeshes = source.meshes();
        meshes = requestedMeshes;
        runs = new RunCache(source.simulation());
    }

    private Simulation simulation() {
        return runs.run().simulation();
    }

    /** Builds one tick of an unedited scene in full detail. */
    public static EngineSnapshot buildStill(SceneFile file, int tick, Selection selection, Set<GizmoType> gizmos)
            throws FileException {
        Scene scene = file.level().scene();
        return new SnapshotBuilder(file)
                .buildFinal(new SnapshotRequest(
                        file,
                        file.meshes(),
                        scene,
                        TimelineRequest.at(tick, scene),
                        selection,
                        gizmos,
                        PathQuery.NONE));
    }

    /** Builds the snapshot in full detail, however long it takes. */
    public EngineSnapshot buildFinal(SnapshotRequest request) throws FileException {
        return buildFinal(request, Progress.NONE);
    }

    public EngineSnapshot buildFinal(SnapshotRequest request, Progress progress) throws FileException {
        EngineSnapshot snapshot = build(request, progress);
        while (!snapshot.isFinal()) {
            snapshot = refine(snapshot, progress);
        }
        return snapshot;
    }

    /**
     * Builds one frame of a clip. Its ground areas are those that the window draws while it plays, because the finest
     * take seconds for each tick. The light on the floor, which later frames reuse, is complete.
     */
    public EngineSnapshot buildPlaying(SnapshotRequest request, Progress progress) throws FileException {
        EngineSnapshot draft = build(request, progress);
        boolean refined = false;
        while (request.gizmos().contains(GizmoType.LIGHT) && floorLight.refine(progress)) {
            refined = true;
        }
        return refined ? assemble(request, draft.frame(), draft.timeline().stoppedBy(), false) : draft;
    }

    /** Builds a snapshot with exact verdicts and coarse ground areas. A breakpoint makes it that of an earlier tick. */
    EngineSnapshot build(SnapshotRequest request, Progress progress) throws FileException {
        updateTo(request);
        long ticks = simulation().ticksPlayed();
        long rays = simulation().raysCast();
        long began = System.nanoTime();
        Optional<SimulationEvent> stop = runs.firstBreakpointHit(request.time(), progress);
        SimulationState state = runs.run()
                .stateAt(stop.map(SimulationEvent::tick).orElse(request.time().tick()), progress);
        // A live game leaves no idle time in which the timeline could be played ahead.
        request.time().recorded().ifPresent(recorded -> runs.run().playTo(recorded.lastTick(), progress));
        recordCost(simulation().ticksPlayed() - ticks, rays, began, TICKS_AVERAGED);
        Set<Integer> selected = request.selection().subtreesIn(simulation().level());
        Frame frame = latest == null
                ? Frame.of(simulation(), state, selected, scanner, progress)
                : latest.next(simulation(), state, selected, scanner, progress);
        latest = frame;
        if (request.gizmos().contains(GizmoType.GROUND_AREA)) {
            // A game does not wait for the picture, and the areas of a crowd would take many of its frames.
            if (request.time().isAtEndOfRecording()) {
                areas.updateSelected(frame, selected);
            } else {
                areas.update(frame, selected);
            }
        }
        if (request.gizmos().contains(GizmoType.LIGHT)) {
            floorLight.update(frame);
        }
        return assemble(request, frame, stop, false);
    }

    /** Returns the same snapshot with one more piece of slow work done. */
    EngineSnapshot refine(EngineSnapshot draft, Progress progress) {
        SnapshotRequest request = draft.request();
        // The window may skip the first snapshot, and must still learn of the breakpoint.
        Optional<SimulationEvent> stop = draft.timeline().stoppedBy();
        if (problemsAreStale) {
            findProblems(draft.frame(), progress);
            return assemble(request, draft.frame(), stop, false);
        }
        boolean didMore = (request.gizmos().contains(GizmoType.LIGHT) && floorLight.refine(progress))
                || runs.playAhead(request.time(), progress)
                || (request.gizmos().contains(GizmoType.GROUND_AREA) && areas.refineOne(progress))
                || checkBehaviour(progress);
        return assemble(request, draft.frame(), stop, !didMore);
    }

    /** Adds the problems that only playing shows, and returns whether there were any. It is the last work done. */
    private boolean checkBehaviour(Progress progress) {
        if (!behaviourIsUnchecked) {
            return false;
        }
        List<Problem> found =
                BehaviourProblems.find(simulation().level(), simulation().gridTimeline(), progress);
        problems = Stream.concat(problems.stream(), found.stream()).toList();
        behaviourIsUnchecked = false;
        return !found.isEmpty();
    }

    private void findProblems(Frame frame, Progress progress) {
        problems = ImportNotes.addedTo(
                ProblemFinder.find(frame.level(), simulation().gridTimeline(), meshes.unreadable(), progress),
                frame.level().scene());
        problemsAreStale = false;
        behaviourIsUnchecked = true;
        if (frame.tick() == 0) {
            // Nothing has been played yet, so the cost is measured by scanning again. The first tries run cold.
            long end = System.nanoTime() + COST_SAMPLING_NANOS;
            double least = Double.POSITIVE_INFINITY;
            for (int tries = 0; tries < 2 || (tries < TICKS_AVERAGED && System.nanoTime() < end); tries++) {
                long rays = simulation().raysCast();
                long began = System.nanoTime();
                simulation().start(event -> {});
                recordCost(1, rays, began, 1);
                least = Math.min(least, cost.milliseconds());
            }
            cost = new EngineSnapshot.Cost(cost.rays(), least);
        }
    }

    private void recordCost(long played, long raysBefore, long began, double averagedOver) {
        if (played > 0) {
            double weight = Math.min(1, played / averagedOver);
            cost = new EngineSnapshot.Cost(
                    cost.rays() + weight * ((double) (simulation().raysCast() - raysBefore) / played - cost.rays()),
                    cost.milliseconds() + weight * ((System.nanoTime() - began) / 1e6 / played - cost.milliseconds()));
        }
    }

    private EngineSnapshot assemble(
            SnapshotRequest request, Frame frame, Optional<SimulationEvent> stop, boolean isFinal) {
        Optional<GridDebugData> grid =
                simulation().gridTimeline().map(navigation -> grids.build(request, frame, navigation));
        DrawList drawList = OverlayBuilder.draw(frame, request.selection(), request.gizmos(), areas::of, grid);
        drawList.floorLight(floorLight.light());
        if (request.gizmos().contains(GizmoType.NOISE)) {
            noiseAreas
                    .areasIn(frame, simulation(), request.selection().subtreesIn(frame.level()))
                    .forEach(area -> NoiseOverlay.drawArea(drawList, area));
        }
        return new EngineSnapshot(
                request,
                frame,
                grid,
                drawList,
                runs.timeline(request.time(), stop),
                runs.run().events(),
                problems,
                cost,
                isFinal);
    }

    private void updateTo(SnapshotRequest request) throws FileException {
        // A file that is missing is looked for again after each edit, but not at each step of a drag.
        boolean isSameGesture = request.meshes().equals(requestedMeshes)
                && request.time().baseline().equals(builtBaseline);
        if (!request.meshes().equals(requestedMeshes)) {
            requestedMeshes = request.meshes();
            meshes = requestedMeshes;
            problemsAreStale = true;
        } else if (isBuilt(request.scene())) {
            builtRecording = request.time().recorded();
            return;
        }
        if (!isSameGesture || !usesSameMeshFiles(request.scene())) {
            meshes = meshes.withMeshesFor(request.scene(), "The scene");
        }
        builtBaseline = request.time().baseline();
        Level level = simulation().level().updated(request.scene(), meshes.loaded());
        if (!level.equals(simulation().level())) {
            Simulation next = simulation().after(level);
            if (continuesRecording(request.time())) {
                runs.extend(next);
            } else {
                runs.applyEdit(next, request.time().baseline());
            }
            problemsAreStale = true;
        }
        builtScene = request.scene();
        builtRecording = request.time().recorded();
    }

    private boolean usesSameMeshFiles(Scene edited) {
        EntityList before = builtScene.entities();
        EntityList after = edited.entities();
        return before.size() == after.size()
                && IntStream.of(before.indicesChangedIn(after))
                        .allMatch(i -> before.get(i)
                                .meshFiles()
                                .toList()
                                .equals(after.get(i).meshFiles().toList()));
    }

    private boolean continuesRecording(TimelineRequest time) {
        return builtRecording
                .filter(built -> runs.run().playedTo() <= built.lastTick())
                .flatMap(built -> time.recorded().filter(recorded -> recorded.continues(built)))
                .isPresent();
    }

    @SuppressWarnings(
            "ReferenceEquality") // A level finds out far more quickly whether another scene is equal to its own.
    private boolean isBuilt(Scene scene) {
        return scene == builtScene;
    }
}
