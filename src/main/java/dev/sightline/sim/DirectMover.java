package dev.sightline.sim;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.ArrivalTest;
import dev.sightline.nav.ColliderOutline;
import dev.sightline.nav.Destination;
import dev.sightline.nav.NavAgent;
import dev.sightline.sim.AgentState.MoveStatus;
import dev.sightline.world.Body;
import dev.sightline.world.Doors;
import dev.sightline.world.World;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Moves one agent straight toward a destination for one tick, in a scene that has no grid. */
final class DirectMover {
    /** An agent that slides along a wall is stuck once less than this fraction of its step takes it nearer. */
    private static final double MIN_PROGRESS = 0.05;

    private final ResolvedAgent agent;
    private final World world;

    DirectMover(ResolvedAgent agent, World world) {
        this.agent = agent;
        this.world = world;
    }

    /** Follows a route, which passes through walls. It arrives at an entity only where nothing lies between them. */
    MoveStatus followRoute(MovementStep movement, Destination destination) {
        if (!movement.moveStraightTo(destination, reachFrom(movement.position, destination))) {
            return MoveStatus.UNDER_WAY;
        }
        return !(destination instanceof Destination.AtCollider solid) || hasArrived(solid, movement.position)
                ? MoveStatus.ARRIVED
                : distanceTo(solid, movement.position) > 1e-6 ? MoveStatus.UNDER_WAY : MoveStatus.STUCK;
    }

    /** Makes a move that a behaviour tree asked for, which walls, ledges and the doors of others stop. */
    MoveStatus walk(MovementStep movement, Destination destination) {
        Vec3 from = movement.position;
        Destination level = destination instanceof Destination.AtCollider
                ? destination
                : new Destination.Point(destination.position().withY(from.y()), true);
        boolean ends = movement.moveStraightTo(level, reachFrom(from, destination));
        Vec3 wanted = movement.position;
        Vec3 step = wanted.minus(from);
        Vec3 reached = new CharacterController(agent, withOwnDoorsOpen(from, step.length()), false).walk(from, step);
        boolean isFree = reached.distanceXZ(wanted) < 1e-6;
        boolean isBlocked = !isFree && reached.minus(from).dot(step) < MIN_PROGRESS * step.dot(step);
        movement.position = isFree ? wanted.withY(reached.y()) : isBlocked ? from : reached;
        if (destination instanceof Destination.AtCollider solid) {
            return hasArrived(solid, movement.position)
                    ? MoveStatus.ARRIVED
                    : isBlocked || distanceTo(solid, movement.position) <= 1e-6
                            ? MoveStatus.STUCK
                            : MoveStatus.UNDER_WAY;
        }
        return isBlocked ? MoveStatus.STUCK : ends && isFree ? MoveStatus.ARRIVED : MoveStatus.UNDER_WAY;
    }

    /** The world as the agent plans for it. Only the doors that a step could touch are changed, as that is seldom any. */
    private World withOwnDoorsOpen(Vec3 position, double step) {
        if (world.doors().doors().isEmpty()) {
            return world;
        }
        NavAgent navAgent = agent.navAgent();
        double reach = step + 2 * navAgent.radius() + 0.2;
        Set<Integer> open = new HashSet<>(world.doors().open());
        for (Body part : world.doors().collidersIn(Aabb.around(position, new Vec3(reach, navAgent.height(), reach)))) {
            int door = Doors.doorOf(world.level(), part.entity());
            if (navAgent.doors().contains(door)) {
                open.add(door);
            } else {
                open.remove(door);
            }
        }
        return world.withOpenDoors(open);
    }

    /** The agent's reach, or 0 once it is that near and has not arrived, so that it goes nearer. */
    private double reachFrom(Vec3 position, Destination destination) {
        double reach = agent.navAgent().reach();
        return destination instanceof Destination.AtCollider solid
                        && distanceTo(solid, position) <= reach + 1e-9
                        && !hasArrived(solid, position)
                ? 0
                : reach;
    }

    private static double distanceTo(Destination.AtCollider solid, Vec3 position) {
        return ColliderOutline.of(solid).nearest(position).distance(position);
    }

    private boolean hasArrived(Destination.AtCollider solid, Vec3 position) {
        return ArrivalTest.hasArrived(Optional.empty(), agent.navAgent(), solid, agent.undersideAt(position));
    }
}
