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
import dev.sightline.replay.Run;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.State;
import dev.sightline.vision.Scanner;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Turns requests into pictures, keeping from one to the next whatever still holds. One thread owns it. */
public final class Painter {
    private final Scanner scanner = new Scanner();
    private final GroundAreas areas = new GroundAreas();
    private final GridPainter grids = new GridPainter();
    private SceneFile source;
    private MeshShelf meshes;
    private Run run;
    private List<Problem> problems = List.of();
    private boolean problemsAreStale = true;
    private Picture.Cost cost = new Picture.Cost(0, 0);

    public Painter(SceneFile source) {
        this.source = source;
        meshes = source.meshes();
        run = start(source.simulation());
    }

    /** The picture in full detail, however long it takes. */
    public Picture paintFully(Request request) throws FileRefusal {
        Picture picture = paint(request, () -> false);
        while (!picture.isFinal()) {
            picture = refine(picture, () -> false);
        }
        return picture;
    }

    /** A first picture, with true verdicts and quick ground areas. */
    Picture paint(Request request, BooleanSupplier cancelled) throws FileRefusal {
        follow(request);
        State state = measured(() -> run.stateAt(request.tick(), cancelled));
        Set<Integer> selected = request.focus().familiesIn(run.simulation().level());
        Frame frame = Frame.of(run, state, selected, scanner, cancelled);
        if (request.gizmos().contains(Gizmo.GROUND_AREA)) {
            areas.update(frame, selected);
        }
        return draw(request, frame, false);
    }

    /** The same picture with one more piece of slow work done. */
    Picture refine(Picture rough, BooleanSupplier cancelled) {
        if (problemsAreStale) {
            problems = Problems.in(rough.level(), run.simulation().navigation(), meshes.unreadable());
            problemsAreStale = false;
            return draw(rough.request(), rough.frame(), false);
        }
        boolean refined = rough.request().gizmos().contains(Gizmo.GROUND_AREA) && areas.refineOne(cancelled);
        return draw(rough.request(), rough.frame(), !refined);
    }

    private Picture draw(Request request, Frame frame, boolean isFinal) {
        Optional<GridView> grid =
                run.simulation().navigation().map(navigation -> grids.paint(request, frame, navigation));
        return new Picture(
                request,
                frame,
                grid,
                Overlay.draw(frame, request.focus(), request.gizmos(), areas::of, grid),
                meshes,
                problems,
                cost,
                isFinal);
    }

    private void follow(Request request) throws FileRefusal {
        Level level = run.simulation().level();
        Optional<Navigation> navigation = run.simulation().navigation();
        if (!request.source().equals(source)) {
            source = request.source();
            meshes = source.meshes();
            level = source.level();
            navigation = source.navigation();
            problems = List.of();
        }
        if (!request.scene().equals(level.scene())) {
            meshes = meshes.stockedFor(request.scene(), "The scene");
            level = level.updated(request.scene(), meshes.loaded());
            navigation = Navigation.of(level, navigation);
        }
        if (!level.equals(run.simulation().level())) {
            run = start(new Simulation(level, navigation));
            problemsAreStale = true;
        }
    }

    private Run start(Simulation simulation) {
        Run started = new Run(simulation);
        // The first tick also pays for loading classes, so the cost is taken from playing it once more.
        long rays = simulation.raysCast();
        long began = System.nanoTime();
        simulation.start(event -> {});
        cost = new Picture.Cost((double) rays, (System.nanoTime() - began) / 1e6);
        return started;
    }

    private State measured(Supplier<State> playing) {
        Simulation simulation = run.simulation();
        long ticks = simulation.ticksPlayed();
        long rays = simulation.raysCast();
        long began = System.nanoTime();
        State state = playing.get();
        double played = (double) (simulation.ticksPlayed() - ticks);
        if (played > 0) {
            double weight = Math.min(1, played / 25);
            cost = new Picture.Cost(
                    cost.rays() + weight * ((simulation.raysCast() - rays) / played - cost.rays()),
                    cost.milliseconds() + weight * ((System.nanoTime() - began) / 1e6 / played - cost.milliseconds()));
        }
        return state;
    }
}
