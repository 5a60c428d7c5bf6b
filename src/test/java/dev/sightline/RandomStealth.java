package dev.sightline;

import dev.sightline.edit.BehaviourTemplate;
import dev.sightline.edit.PartRef;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes small random encounters that have noises, alarms, lamps, hiding places and a door. */
public final class RandomStealth {
    private static final String BODY =
            "'collider': {'type': 'capsule', 'radius': 0.3, 'height': 1.8, 'center': [0, 0.9, 0]}";
    private static final String EYES =
            "'sensors': [{'id': 's', 'shape': 'cone', 'angle': 200, 'method': 'points', 'gain': 5, 'darkSight': 0.3,"
                    + " 'eyeOffset': [0, 1.6, 0], 'targetMask': ['Player'], 'blockMask': ['Wall']}]";
    private static final String GRID = "'grid': {'origin': [-10, 0, -10], 'size': [40, 40], 'cellSize': 0.5%s}, ";

    private final TestRandom random;

    private RandomStealth(TestRandom random) {
        this.random = random;
    }

    public static Level level(TestRandom random) {
        return new RandomStealth(random).build();
    }

    private Level build() {
        List<String> entities = new ArrayList<>(List.of(
                "{'id': 'ground', 'layer': 'Wall', 'position': [0, -0.5, 0], 'collider': {'type': 'box', 'size': [20, 1, 20]}}",
                "{'id': 'west', 'layer': 'Wall', 'position': [-4, 1.5, 0], 'collider': {'type': 'box', 'size': [6, 3, 0.2]}}",
                "{'id': 'east', 'layer': 'Wall', 'position': [4, 1.5, 0], 'collider': {'type': 'box', 'size': [6, 3, 0.2]}}",
                "{'id': 'door', 'layer': 'Wall', 'position': [0, 1.5, 0], 'collider': {'type': 'box', 'size': [2, 3, 0.2]}, 'door': {}}",
                "{'id': 'camera', 'layer': 'Enemy', 'position': %s, %s}".formatted(point(0), EYES),
                "{'id': 'player', 'layer': 'Player', 'position': %s, %s, 'agent': {'footsteps': 5, 'recording': [%s]}}"
                        .formatted(point(0), BODY, keys()),
                "{'id': 'torch', 'parent': 'guard-0', 'position': [0, 1.4, 0.4], 'light': {'range': 8, 'angle': 70}}"));
        for (int i = 0; i < 2; i++) {
            entities.add(
                    "{'id': 'guard-%s', 'layer': 'Enemy', 'position': %s, %s, %s, 'agent': {'route': {'waypoints': [{'position': %s}, {'position': %s}]}}}"
                            .formatted(i, point(0), BODY, EYES, point(0), point(0)));
            entities.add("{'id': 'lamp-%s', 'position': %s, 'light': {'range': 7}}".formatted(i, point(2.5)));
            entities.add("{'id': 'noise-%s', 'position': %s, 'noises': [{'tick': %s, 'radius': 10}]}"
                    .formatted(i, point(1), random.below(300)));
            entities.add(
                    "{'id': 'grass-%s', 'position': %s, 'conceals': '%s', 'collider': {'type': 'box', 'size': [4, 2, 4], 'trigger': true}}"
                            .formatted(i, point(1), i == 0 ? "always" : "crouching"));
        }
        String grid = random.oneOf(List.of(
                "",
                GRID.formatted(""),
                GRID.formatted(", 'footprint': 'exact'"),
                GRID.formatted(", 'groundMask': ['Wall']")));
        Scene scene = Scenes.level(grid + "'ambient': 0.1, 'entities': [" + String.join(",\n", entities) + "]")
                .scene();
        scene = PartRef.entity("camera").update(scene, BehaviourTemplate.CAMERA::applyTo);
        for (String guard : List.of("guard-0", "guard-1")) {
            scene = PartRef.entity(guard).update(scene, BehaviourTemplate.GUARD::applyTo);
        }
        return Level.of(scene, Map.of());
    }

    /** A point on either side of the wall. */
    private String point(double height) {
        return "[%s, %s, %s]"
                .formatted(random.between(-6, 6), height, random.between(1, 6) * (random.nextBoolean() ? 1 : -1));
    }

    private String keys() {
        return IntStream.range(0, 8)
                .mapToObj(i -> "{'tick': %s, 'heading': %s, 'crouch': %s, 'run': %s%s}"
                        .formatted(
                                1 + 40 * i,
                                random.between(0, 360),
                                random.nextBoolean(),
                                random.nextBoolean(),
                                random.below(3) == 0 ? ", 'throw': " + random.between(0, 360) : ""))
                .collect(Collectors.joining(", "));
    }
}
