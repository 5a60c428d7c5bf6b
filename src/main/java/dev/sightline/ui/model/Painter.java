package dev.sightline.ui.model;

import dev.sightline.analysis.GroundAreas;
import dev.sightline.analysis.Problem;
import dev.sightline.analysis.Problems;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.scene.MeshShelf;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.nav.Navigation;
import dev.sightline.overlay.Gizmo;
import dev.sightline.overlay.GridView;
import dev.sightline.overlay.Overlay;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Scene;
import dev.sightline.sim.Event;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.State;
import dev.sightline.vision.Scanner;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Turns requests into pictures, keeping from one to the next whatever still holds. One thread owns it. */
public final class Painter {
    /** The cost of a tick is an average over about this many. */
    private static final double TICKS_AVERAGED = 25;

    private static final long REHEARSAL = TimeUnit.MILLISECONDS.toNanos(10);

    private final Scanner scanner = new Scanner();
    private final GroundAreas areas = new GroundAreas();
    private final GridPainter grids = new GridPainter();
    private SceneFile source;
    private MeshShelf meshes;
    private Chronicle chronicle;
    private List<Problem> problems = List.of();
    private boolean problemsAreStale = true;
    private @Nullable Frame latest;
    private Scene followed;
    private Picture.Cost cost = new Picture.Cost(0, 0);

    public Painter(SceneFile source) {
        this.source = source;
        followed = source.level().scene();
        meshes = source.meshes();
        chronicle = new Chronicle(source.simulation());
    }

    private Simulation simulation() {
        return chronicle.run().simulation();
    }

    /** The picture in full detail, however long it takes. */
    public Picture paintFully(Request request) throws FileRefusal {
        Picture picture = paint(request, () -> false);
        while (!picture.isFinal()) {
            picture = refine(picture, () -> false);
        }
        return picture;
    }

    /** A first picture, with true verdicts and quick ground areas. A breakpoint makes it that of an earlier tick. */
    Picture paint(Request request, BooleanSupplier cancelled) throws FileRefusal {
        follow(request);
        long ticks = simulation().ticksPlayed();
        long rays = simulation().raysCast();
        long began = System.nanoTime();
        Optional<Event> stop = chronicle.firstBreak(request.time(), cancelled);
        State state = chronicle
                .run()
                .stateAt(stop.map(Event::tick).orElse(request.time().tick()), cancelled);
        account(simulation().ticksPlayed() - ticks, rays, began, TICKS_AVERAGED);
        Set<Integer> selected = request.focus().familiesIn(simulation().level());
        Frame frame = latest == null
                ? Frame.of(simulation(), state, selected, scanner, cancelled)
                : latest.followedBy(simulation(), state, selected, scanner, cancelled);
        latest = frame;
        if (request.gizmos().contains(Gizmo.GROUND_AREA)) {
            areas.update(frame, selected);
        }
        return draw(request, frame, stop, false);
    }

    /** The same picture with one more piece of slow work done. */
    Picture refine(Picture rough, BooleanSupplier cancelled) {
        Request request = rough.request();
        // The window may skip the first picture, and must still hear of the breakpoint.
        Optional<Event> stop = rough.timeline().stoppedBy();
        if (problemsAreStale) {
            findProblems(rough.frame());
            return draw(request, rough.frame(), stop, false);
        }
        boolean didMore = chronicle.workAhead(request.time(), cancelled)
                || (request.gizmos().contains(Gizmo.GROUND_AREA) && areas.refineOne(cancelled));
        return draw(request, rough.frame(), stop, !didMore);
    }

    private void findProblems(Frame frame) {
        problems = Problems.in(frame.level(), simulation().navigation(), meshes.unreadable());
        problemsAreStale = false;
        if (frame.tick() == 0) {
            // Nothing has been played yet, so the cost is that of looking once more. The first tries run cold.
            long end = System.nanoTime() + REHEARSAL;
            double least = Double.POSITIVE_INFINITY;
            for (int tries = 0; tries < 2 || (tries < TICKS_AVERAGED && System.nanoTime() < end); tries++) {
                long rays = simulation().raysCast();
                long began = System.nanoTime();
                simulation().start(event -> {});
                account(1, rays, began, 1);
                least = Math.min(least, cost.milliseconds());
            }
            cost = new Picture.Cost(cost.rays(), least);
        }
    }

    private void account(long played, long raysBefore, long began, double averagedOver) {
        if (played > 0) {
            double weight = Math.min(1, played / averagedOver);
            cost = new Picture.Cost(
                    cost.rays() + weight * ((double) (simulation().raysCast() - raysBefore) / played - cost.rays()),
                    cost.milliseconds() + weight * ((System.nanoTime() - began) / 1e6 / played - cost.milliseconds()));
        }
    }

    private Picture draw(Request request, Frame frame, Optional<Event> stop, boolean isFinal) {
        Optional<GridView> grid = simulation().navigation().map(navigation -> grids.paint(request, frame, navigation));
        return new Picture(
                request,
                frame,
                grid,
                Overlay.draw(frame, request.focus(), request.gizmos(), areas::of, grid),
                chronicle.timeline(request.time(), stop),
                chronicle.run().events(),
                problems,
                cost,
                isFinal);
    }

    private void follow(Request request) throws FileRefusal {
        if (!request.source().equals(source)) {
            source = request.source();
            followed = source.level().scene();
            meshes = source.meshes();
            chronicle = new Chronicle(source.simulation());
            problems = List.of();
            problemsAreStale = true;
        }
        if (isFollowed(request.scene())) {
            return;
        }
        meshes = meshes.stockedFor(request.scene(), "The scene");
        Level level = simulation().level().updated(request.scene(), meshes.loaded());
        if (!level.equals(simulation().level())) {
            chronicle.edited(
                    new Simulation(level, Navigation.of(level, simulation().navigation())),
                    request.time().baseline());
            problemsAreStale = true;
        }
        followed = request.scene();
    }

    @SuppressWarnings(
            "ReferenceEquality") // A level finds out far more quickly whether another scene is equal to its own.
    private boolean isFollowed(Scene scene) {
        return scene == followed;
    }
}
