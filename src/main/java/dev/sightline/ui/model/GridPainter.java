package dev.sightline.ui.model;

import dev.sightline.analysis.Placement;
import dev.sightline.analysis.PlannedRoute;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.nav.Grid;
import dev.sightline.nav.Navigation;
import dev.sightline.nav.Passage;
import dev.sightline.nav.PathResult;
import dev.sightline.nav.Pathfinder;
import dev.sightline.nav.Traveller;
import dev.sightline.overlay.GridView;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Route;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.List;
import java.util.Optional;

/** Works out what a picture shows of the grid, searching again only when the question changes. One thread owns it. */
final class GridPainter {
    /** Planning every route costs a search a leg, so on a larger scene only selected agents' routes are planned. */
    private static final long MOST_ROUTE_CELLS = 200_000;

    private final Memo<Optional<PathResult>> path = new Memo<>();
    private final Memo<Optional<Placement>> placement = new Memo<>();
    private final Memo<List<PlannedRoute>> routes = new Memo<>();

    GridView paint(Request request, Frame frame, Navigation navigation) {
        Level level = frame.level();
        Pathfinder paths = navigation.on(frame.tick());
        Optional<Integer> agent = request.path().agentIn(frame);
        Passage passage = paths.passage(
                agent.map(entity -> Traveller.of(level, entity).radius()).orElse(0.0));
        passage.findRegions();
        int start = agent.map(
                        entity -> passage.startFor(frame.world().pose(entity).position()))
                .orElse(Grid.NONE);
        int home = start == Grid.NONE ? passage.largestRegion() : passage.region(start);
        List<Integer> selected = request.focus().entitiesIn(level);
        Optional<PathResult> searched = agent.filter(entity -> request.path().panelOpen())
                .flatMap(entity -> search(request.path(), frame, entity, paths));
        Optional<Placement> placed = placement.get(
                List.of(level, paths, selected),
                () -> selected.stream()
                        .findFirst()
                        .flatMap(entity -> Placement.of(frame.world(), entity, navigation, frame.tick())));
        return new GridView(
                passage,
                home,
                searched,
                Math.min(
                        request.path().step(),
                        searched.map(PathResult::expanded).orElse(0)),
                placed,
                routes.get(List.of(level, paths, selected), () -> plan(frame, selected, paths)),
                request.path().panelOpen()
                        || placed.isPresent()
                        || frame.looks().isEmpty());
    }

    private Optional<PathResult> search(PathQuery query, Frame frame, int agent, Pathfinder paths) {
        World world = frame.world();
        Optional<Destination> destination = query.aim().isPresent()
                ? query.aim().get().in(world)
                : frame.level()
                        .entity(agent)
                        .route()
                        .filter(route -> !route.waypoints().isEmpty())
                        .flatMap(route -> Destination.of(
                                world,
                                route.waypoints()
                                        .get(frame.stateOf(agent).orElseThrow().waypointOn(route))));
        Traveller traveller = Traveller.of(frame.level(), agent);
        Vec3 position = world.pose(agent).position();
        Optional<Object> goal = destination.map(to -> to instanceof Destination.Solid solid ? solid.body() : to);
        return path.get(
                List.of(paths, traveller, position, goal),
                () -> destination.map(to -> paths.trace(traveller, position, to)));
    }

    private static List<PlannedRoute> plan(Frame frame, List<Integer> selected, Pathfinder paths) {
        boolean all = (long) frame.agents().size() * paths.grid().nodeCount() <= MOST_ROUTE_CELLS
                && frame.agents().size() <= 24;
        World authored = new World(frame.level());
        return frame.agents().stream()
                .filter(agent -> all || selected.contains(agent))
                .flatMap(agent -> frame
                        .level()
                        .entity(agent)
                        .route()
                        .filter(route -> !route.get(Route.STRAIGHT))
                        .map(route -> PlannedRoute.of(authored, agent, route, paths))
                        .stream())
                .toList();
    }
}
