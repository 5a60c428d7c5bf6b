package dev.sightline.nav;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.world.Body;
import dev.sightline.world.Doors;
import dev.sightline.world.Level;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the door that made a path fail. It searches again as if every door opened for the agent, and blames the door at
 * which that path leaves the floors that the agent can reach for the last time. Earlier doors have a way round.
 */
final class DoorBarrierFinder {
    private DoorBarrierFinder() {}

    static Optional<Barrier> find(PathResult path, Pathfinder pathfinder, Level level) {
        if (path.isFound() || path.nodes().isEmpty()) {
            return Optional.empty();
        }
        Set<Integer> all = level.activeWith(Entity.DOOR).boxed().collect(Collectors.toUnmodifiableSet());
        NavAgent withEveryDoor = path.agent().withDoors(all);
        if (all.equals(path.agent().doors()) || !pathfinder.canReach(withEveryDoor, path.from(), path.destination())) {
            return Optional.empty();
        }
        Vec3 point = lastReachable(path, pathfinder.find(withEveryDoor, path.from(), path.destination()));
        Vec3 middle = point.plus(0, path.agent().height() / 2, 0);
        NavGeometry own = pathfinder.geometry().withOpen(path.agent().doors());
        return own.bodies().stream()
                .filter(body -> own.doorsOver().containsKey(body.entity()))
                .min(Comparator.comparingDouble(
                        (Body body) -> body.shape().nearest(middle).distance(middle)))
                .map(body -> new Barrier(Barrier.Kind.DOOR, point, Doors.doorOf(level, body.entity()), 0));
    }

    private static Vec3 lastReachable(PathResult failed, PathResult through) {
        AgentGrid own = failed.agentGrid();
        BitSet reachable = own.regionsReachableFrom(failed.nodes().get(0));
        for (int index = through.nodes().size() - 1; index > 0; index--) {
            Optional<Access> place = own.snap(
                            through.agentGrid().position(through.nodes().get(index)))
                    .filter(access -> reachable.get(own.region(access.node())));
            if (place.isPresent()) {
                return place.get().place();
            }
        }
        return failed.from();
    }
}
