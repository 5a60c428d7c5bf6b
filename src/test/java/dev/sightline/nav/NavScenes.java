package dev.sightline.nav;

import dev.sightline.Scenes;
import dev.sightline.analysis.problems.ProblemFinder;
import dev.sightline.geometry.Vec3;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Map;

/** Small levels on a grid of 12 × 8 m with real floors, whose first entity is an agent. */
final class NavScenes {
    static final String FLOOR = box("floor", "Default", "6, -0.5, 4", "12, 1, 8");

    private NavScenes() {}

    static String box(String id, String layer, String position, String size) {
        return box(id, layer, position, size, "");
    }

    static String box(String id, String layer, String position, String size, String more) {
        return "{'id': '%s', 'layer': '%s', 'position': [%s], 'collider': {'type': 'box', 'size': [%s]}%s}"
                .formatted(id, layer, position, size, more);
    }

    static String guard(String position, String agent) {
        return "{'id': 'guard', 'position': [%s], 'collider': {'type': 'capsule', 'radius': 0.3, 'height': 1.8, 'center': [0, 0.9, 0]}, 'agent': {%s}}"
                .formatted(position, agent);
    }

    static Level level(String... entities) {
        return onGrid(", 'groundMask': ['Default']", entities);
    }

    static Level onGrid(String grid, String... entities) {
        return Scenes.level("'grid': {'size': [24, 16], 'cellSize': 0.5" + grid + "}, 'entities': ["
                + String.join(",", entities) + "]");
    }

    static PathExplanation explain(Level level, Vec3 goal) {
        return explain(level, new Destination.Point(goal, true));
    }

    static PathExplanation explain(Level level, Destination goal) {
        GridTimeline navigation = GridTimeline.of(level).orElseThrow();
        return navigation.explain(
                navigation
                        .pathfinderAt(0)
                        .find(NavAgent.of(level, 0), level.pose(0).position(), goal),
                0);
    }

    static Vec3 endOf(PathResult path) {
        return path.waypoints().get(path.waypoints().size() - 1);
    }

    static List<String> problems(Level level) {
        return ProblemFinder.find(level, GridTimeline.of(level), Map.of(), Progress.NONE).stream()
                .map(problem -> problem.keyword() + ": " + problem.message())
                .toList();
    }
}
