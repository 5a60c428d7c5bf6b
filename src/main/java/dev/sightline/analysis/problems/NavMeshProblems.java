package dev.sightline.analysis.problems;

import dev.sightline.analysis.problems.Problem.Code;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.GridTimeline;
import dev.sightline.nav.NavAgent;
import dev.sightline.nav.PathResult;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Route;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds the routes on a baked navmesh that pass through a collider which the bake did not know. */
final class NavMeshProblems {
    /** Each route costs a search for every leg. */
    private static final int MAX_ROUTES = 50;

    private static final double MAX_CHARACTER_SIZE = 4;

    private NavMeshProblems() {}

    static List<Problem> find(Level level, GridTimeline navigation) {
        if (level.activeEntities().noneMatch(entity -> level.entity(entity).has(Entity.NAV_MESH))) {
            return List.of();
        }
        World world = new World(level);
        // A player that is no agent counts as scenery, but is not there to be baked.
        Set<Integer> targets = ResolvedSensor.allIn(level).stream()
                .flatMap(sensor -> sensor.viewIn(world).targets().stream())
                .filter(target -> target.bounds().size().maxComponent() < MAX_CHARACTER_SIZE)
                .flatMap(target -> level.hierarchy().subtree(target.entity()).boxed())
                .collect(Collectors.toSet());
        return level.actors()
                .filter(agent -> level.entity(agent)
                                .route()
                                .filter(route -> !route.get(Route.STRAIGHT))
                                .isPresent()
                        && navigation
                                .pathfinderAt(0)
                                .grid(NavAgent.of(level, agent))
                                .rules()
                                .isNavMesh())
                .limit(MAX_ROUTES)
                .mapToObj(agent -> PlannedRoute.of(
                        world, agent, level.entity(agent).route().orElseThrow(), navigation, 0))
                .flatMap(route -> route.legs().stream()
                        .flatMap(leg -> firstCrossed(
                                world.withOpenDoors(leg.agent().doors()),
                                leg,
                                body -> navigation.affectsGrid(body) && !targets.contains(body.entity()))
                                .stream())
                        .limit(1)
                        .map(body -> Problem.about(
                                level.entity(route.agent()),
                                Code.NAVMESH_CROSSES_COLLIDER,
                                level.name(route.agent()) + " walks through " + level.name(body.entity())
                                        + ", because the baked navmesh leads there. Give it a Door if it opens. Otherwise bake again, add a path obstacle,"
                                        + " or make the navmesh inactive to walk by the colliders.")))
                .toList();
    }

    /** The line is followed at half the agent's height, which clears stairs and rugs. */
    private static Optional<Body> firstCrossed(World world, PathResult leg, Predicate<Body> isSolid) {
        Raycaster caster = new Raycaster();
        Ray ray = new Ray();
        List<Vec3> points = Vec3.UP.times(leg.agent().height() / 2).addToEach(leg.waypoints());
        for (int index = leg.startMoved() ? 2 : 1; index < points.size(); index++) {
            Vec3 to = points.get(index);
            double length = ray.aim(points.get(index - 1), to.x(), to.y(), to.z());
            if (!leg.linkSegments().get(index)
                    && caster.cast(world, ray, length, Bvh.ALL_LAYERS, isSolid) != Ray.MISS) {
                return Optional.of(caster.hit());
            }
        }
        return Optional.empty();
    }
}
