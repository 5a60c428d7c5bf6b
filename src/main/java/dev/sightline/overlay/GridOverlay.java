package dev.sightline.overlay;

import dev.sightline.analysis.Placement;
import dev.sightline.analysis.PlannedRoute;
import dev.sightline.analysis.RouteLeg;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Grid;
import dev.sightline.nav.Passage;
import dev.sightline.nav.PathResult;
import dev.sightline.nav.SearchTrace;
import dev.sightline.overlay.Sketch.Symbol;
import dev.sightline.replay.Frame;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.List;

/** Draws the grid, a search on it, the planned routes, and the footprint of the selected obstacle. */
final class GridOverlay {
    private static final List<Shade> APART = List.of(Shade.APART, Shade.APART_DARKER, Shade.APART_LIGHTER);
    private static final Vec3 LIFT = new Vec3(0, 0.05, 0);

    private final Sketch sketch;
    private final Frame frame;
    private final GridView view;
    private final Grid grid;

    GridOverlay(Sketch sketch, Frame frame, GridView view) {
        this.sketch = sketch;
        this.frame = frame;
        this.view = view;
        grid = view.grid();
    }

    void draw() {
        Sheet sheet = new Sheet(grid);
        if (sketch.shows(Gizmo.GRID) && view.attendedTo()) {
            shadeCells(sheet);
            Aabb extent = grid.rules().boundsOf(grid.rules().all());
            double floor = grid.rules().origin().y();
            Wires.box(
                    sketch,
                    new Aabb(extent.minX(), floor, extent.minZ(), extent.maxX(), floor, extent.maxZ()).asBox(),
                    Ink.CELL_FREE.pen().wide(1).faded(0.5));
        }
        view.routes().forEach(this::route);
        view.path().filter(path -> sketch.shows(Gizmo.SEARCH)).ifPresent(path -> search(path, sheet));
        view.placement()
                .filter(placement -> sketch.shows(Gizmo.FOOTPRINT))
                .ifPresent(placement -> footprint(placement, sheet));
        sketch.sheet(sheet);
    }

    private void shadeCells(Sheet sheet) {
        Passage passage = view.passage();
        boolean regions = sketch.shows(Gizmo.REGIONS);
        for (int node = 0; node < grid.nodeCount(); node++) {
            if (passage.canStand(node)) {
                sheet.set(
                        node,
                        regions && passage.region(node) != view.home()
                                ? APART.get(passage.region(node) % APART.size())
                                : Shade.FREE);
            } else if (grid.hasFloor(node)) {
                sheet.set(node, grid.isFree(node) ? Shade.TIGHT : Shade.COVERED);
            }
        }
    }

    private void route(PlannedRoute route) {
        for (PathResult leg : route.legs()) {
            sketch.path(
                    LIFT.added(leg.waypoints()),
                    Ink.ROUTE.pen().wide(1.2).faded(0.8).dashes());
            if (!leg.isFound() && !leg.waypoints().isEmpty()) {
                sketch.mark(leg.waypoints().get(leg.waypoints().size() - 1), Ink.ROUTE_FAILED, Symbol.CROSS, 8);
            }
        }
    }

    private void search(PathResult path, Sheet sheet) {
        path.trace().ifPresent(trace -> {
            for (int node = 0; node < grid.nodeCount(); node++) {
                SearchTrace.Status status = trace.status(node, view.step());
                if (status != SearchTrace.Status.UNSEEN) {
                    sheet.set(node, status == SearchTrace.Status.OPEN ? Shade.OPEN : Shade.CLOSED);
                }
            }
        });
        path.goal().nodes().stream().filter(view.passage()::canStand).forEach(node -> sheet.set(node, Shade.GOAL));
        Vec3 goal = path.destination().place();
        sketch.mark(goal, Ink.SEARCH_GOAL, Symbol.RING, 14);
        List<Integer> cells = view.isSearchFinished()
                ? path.nodes()
                : path.trace().orElseThrow().pathOn(view.step());
        List<Vec3> raw =
                cells.stream().map(node -> grid.center(node).plus(LIFT)).toList();
        sketch.path(
                raw, Ink.PATH_RAW.pen().wide(view.isSearchFinished() ? 1.2 : 2).xRay());
        if (raw.isEmpty()) {
            return;
        }
        Vec3 end = raw.get(raw.size() - 1);
        if (!view.isSearchFinished()) {
            sketch.mark(end, Ink.PATH, Symbol.RING, 10);
            return;
        }
        sketch.path(LIFT.added(path.waypoints()), Ink.PATH.pen().wide(3).xRay());
        path.waypoints().forEach(point -> sketch.mark(point.plus(LIFT), Ink.PATH, Symbol.DOT, 6));
        path.failure().ifPresent(failure -> failure(path, failure, end));
    }

    private void failure(PathResult path, PathResult.Failure failure, Vec3 end) {
        Pen pen = Ink.PATH_FAILED.pen().wide(2).onTop();
        Vec3 goal = path.destination().place().withY(end.y());
        Vec3 marker = path.choke()
                .map(choke -> choke.point().plus(LIFT))
                .orElse(failure == PathResult.Failure.UNREACHABLE ? end : goal);
        sketch.line(end, path.choke().isPresent() ? marker : goal, pen.wide(1.2).dashes());
        sketch.mark(marker, Ink.PATH_FAILED, Symbol.CROSS, 12);
        path.choke().ifPresent(choke -> {
            sketch.path(Wires.circle(marker, path.traveller().radius()), pen);
            sketch.path(
                    Wires.circle(marker, choke.largestRadius()), Ink.PATH.pen().onTop());
        });
        sketch.note(
                marker,
                switch (failure) {
                    case TOO_WIDE ->
                        "fits " + Numbers.rounded(path.choke().orElseThrow().largestRadius(), 2) + " m, needs "
                                + Numbers.rounded(path.traveller().radius(), 2) + " m";
                    case GOAL_BLOCKED -> "goal blocked";
                    case GOAL_OUTSIDE_GRID -> "off the grid";
                    case UNREACHABLE -> "as near as it gets";
                },
                Tone.SEES,
                10);
    }

    /** The obstacle hides its own cells, so their outlines are drawn on top of it. */
    private void footprint(Placement placement, Sheet sheet) {
        placement.takes().stream()
                .forEach(node -> sheet.set(node, placement.taken().get(node) ? Shade.TAKEN : Shade.TAKES));
        boolean small = placement.takes().cardinality() <= 600;
        placement.takes().stream().filter(node -> small).forEach(node -> {
            double half = grid.rules().cellSize() * 0.46;
            Vec3 center = grid.center(node).plus(LIFT);
            boolean clash = placement.taken().get(node);
            sketch.path(
                    List.of(
                            center.plus(-half, 0, -half),
                            center.plus(half, 0, -half),
                            center.plus(half, 0, half),
                            center.plus(-half, 0, half),
                            center.plus(-half, 0, -half)),
                    clash
                            ? Ink.FOOTPRINT_CLASH.pen().onTop()
                            : Ink.FOOTPRINT.pen().wide(1).faded(0.45).onTop());
        });
        Aabb bounds = frame.world().familyBounds(placement.entity());
        int taken = placement.taken().cardinality();
        sketch.note(
                bounds.center().withY(bounds.minY()),
                Phrases.count(placement.takes().cardinality(), "cell")
                        + (taken == 0 ? "" : ", " + taken + " taken already"),
                taken == 0 ? Tone.NEUTRAL : Tone.SEES,
                8);
        List<String> warnings = placement.warnings(frame.level());
        for (int i = 0; i < Math.min(3, warnings.size()); i++) {
            RouteLeg leg = placement.cutOff().get(i);
            sketch.note(bounds.center().withY(bounds.maxY()), warnings.get(i), Tone.SEES, 11);
            sketch.line(
                    frame.world().pose(leg.agent()).position(),
                    leg.destination().place(),
                    Ink.FOOTPRINT_CLASH.pen().dashes().onTop());
            sketch.mark(leg.destination().place(), Ink.FOOTPRINT_CLASH, Symbol.CROSS, 11);
        }
    }
}
