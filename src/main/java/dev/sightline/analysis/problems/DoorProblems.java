package dev.sightline.analysis.problems;

import dev.sightline.analysis.problems.Problem.Code;
import dev.sightline.nav.GridTimeline;
import dev.sightline.nav.NavAgent;
import dev.sightline.scene.Door;
import dev.sightline.scene.Entity;
import dev.sightline.text.Numbers;
import dev.sightline.world.Body;
import dev.sightline.world.DoorExplanation;
import dev.sightline.world.Doors;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the doors that never open, or that stop nobody when they are shut. */
final class DoorProblems {
    private record Walker(int entity, double radius) {}

    private final Level level;
    private final List<Problem> found = new ArrayList<>();

    /** For each door that opens for anyone, the widest of those agents. */
    private final Map<Integer, Walker> widest = new HashMap<>();

    private DoorProblems(Level level) {
        this.level = level;
        level.actors().filter(agent -> Doors.canOpenDoors(level, agent)).forEach(agent -> {
            NavAgent navAgent = NavAgent.of(level, agent);
            Walker walker = new Walker(agent, navAgent.radius());
            navAgent.doors().forEach(door -> widest.merge(door, walker, (a, b) -> b.radius > a.radius ? b : a));
        });
    }

    static List<Problem> find(Level level, Optional<GridTimeline> navigation) {
        if (level.activeWith(Entity.DOOR).findAny().isEmpty()) {
            return List.of();
        }
        DoorProblems problems = new DoorProblems(level);
        level.activeWith(Entity.DOOR).forEach(door -> {
            problems.checkColliders(door, navigation);
            problems.checkOpeners(door);
        });
        return problems.found;
    }

    private void checkColliders(int door, Optional<GridTimeline> navigation) {
        List<Body> solids = Arrays.stream(level.subtreeOf(door))
                .filter(level::isActive)
                .mapToObj(level::body)
                .flatMap(Optional::stream)
                .filter(body -> !body.trigger())
                .toList();
        if (solids.isEmpty()) {
            add(
                    door,
                    Code.DOOR_STOPS_NOBODY,
                    "has no solid collider, so it stops nothing when it is shut. Give it one.");
        } else if (navigation.isPresent() && level.isAgentDriven(door)) {
            add(door, Code.DOOR_STOPS_NOBODY, "is an agent or moves with one, so every path goes through it.");
        } else if (navigation.isPresent()
                && solids.stream().noneMatch(navigation.get()::affectsGrid)
                && Arrays.stream(level.subtreeOf(door))
                        .noneMatch(part -> level.entity(part).has(Entity.NAV_OBSTACLE))) {
            add(
                    door,
                    Code.DOOR_STOPS_NOBODY,
                    "is on the layer "
                            + level.scene().layerOf(level.entity(solids.get(0).entity()))
                            + ", which the grid ignores, so every path goes through it. Put it on a layer of the grid's obstacles.");
        }
    }

    private void checkOpeners(int door) {
        Walker walker = widest.get(door);
        double range = level.entity(door).get(Entity.DOOR).get(Door.WITHIN);
        if (walker == null) {
            add(
                    door,
                    Code.DOOR_NEVER_OPENS,
                    "never opens: it opens for " + DoorExplanation.layersOf(level, door)
                            + ", and the scene has no such agent that can walk.");
        } else if (range < walker.radius) {
            add(
                    door,
                    Code.DOOR_NEVER_OPENS,
                    "opens within " + Numbers.exact(range) + " m, which is less than the radius of "
                            + level.name(walker.entity) + ", " + Numbers.rounded(walker.radius, 2)
                            + " m. Driven by keys, that agent is stopped before the door opens.");
        }
    }

    private void add(int door, Code code, String predicate) {
        found.add(Problem.about(level.entity(door), code, level.name(door) + " " + predicate));
    }
}
