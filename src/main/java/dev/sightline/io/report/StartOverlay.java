package dev.sightline.io.report;

import dev.sightline.analysis.groundarea.GroundAreaCache;
import dev.sightline.analysis.lightmap.FloorLightCache;
import dev.sightline.analysis.problems.PlannedRoute;
import dev.sightline.nav.GridTimeline;
import dev.sightline.nav.NavAgent;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.GridDebugData;
import dev.sightline.overlay.OverlayBuilder;
import dev.sightline.overlay.Selection;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Route;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the viewport draws on tick 0 with nothing selected, without the gizmos that say little from above. */
record StartOverlay(Frame frame, DrawList drawList) {
    /** With more agents than this, the viewport draws no patrols either. */
    static final int MAX_PATROLS = 24;

    private static final Set<GizmoType> GIZMOS = Set.of(
            GizmoType.FIGURES,
            GizmoType.VOLUME,
            GizmoType.GROUND_AREA,
            GizmoType.LIGHT,
            GizmoType.HIDING_PLACES,
            GizmoType.DOORS,
            GizmoType.ROUTES,
            GizmoType.LINKS,
            GizmoType.PATH_OBSTACLES);

    static StartOverlay of(Simulation simulation, Progress progress) {
        Frame frame = Frame.of(
                simulation, simulation.start(event -> {}), Set.of(), new VisionScanner(), progress.stage(0, 0.1));
        GroundAreaCache areas = new GroundAreaCache();
        areas.update(frame, Set.of());
        double share = 0.8 / Math.max(1, frame.scans().size());
        for (double done = 0.1; areas.refineOne(progress.stage(done, done + share)); ) {
            done = Math.min(0.9 - share, done + share);
        }
        FloorLightCache light = new FloorLightCache();
        light.update(frame);
        while (light.refine(progress.stage(0.9, 0.9))) {
            progress.report(0.9);
        }
        DrawList drawList = OverlayBuilder.draw(
                frame,
                Selection.NONE,
                GIZMOS,
                areas::of,
                simulation.gridTimeline().flatMap(navigation -> patrols(frame, navigation, progress.stage(0.9, 1))));
        drawList.floorLight(light.light());
        return new StartOverlay(frame, drawList);
    }

    /** The paths between the waypoints of the routes that follow the grid. */
    private static Optional<GridDebugData> patrols(Frame frame, GridTimeline navigation, Progress progress) {
        Level level = frame.level();
        World authored = new World(level);
        List<PlannedRoute> routes = new ArrayList<>();
        for (int agent : frame.agents().size() <= MAX_PATROLS ? frame.agents() : List.<Integer>of()) {
            progress.report((double) routes.size() / frame.agents().size());
            level.entity(agent)
                    .route()
                    .filter(route -> !route.get(Route.STRAIGHT))
                    .ifPresent(route -> routes.add(PlannedRoute.of(authored, agent, route, navigation, 0)));
        }
        return routes.stream()
                .findFirst()
                .map(first -> new GridDebugData(
                        navigation.pathfinderAt(0).agentGrid(NavAgent.of(level, first.agent())),
                        0,
                        Optional.empty(),
                        0,
                        Optional.empty(),
                        routes,
                        false));
    }
}
