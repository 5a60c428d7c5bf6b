package dev.sightline.vision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.geometry.Mesh;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An eye that rests on a mesh sees what is on its own side of it. */
class EyeOnMeshTest {
    /** A square at a height that no float holds exactly. */
    private static final float[] SQUARE = {-20, 0.1f, -20, -20, 0.1f, 20, 20, 0.1f, 20, 20, 0.1f, -20};

    private static final int[] FACING_UP = {0, 1, 2, 0, 2, 3};
    private static final int[] FACING_DOWN = {0, 2, 1, 0, 3, 2};
    private static final int[] TWO_SIDED = {0, 2, 1, 0, 3, 2, 0, 1, 2, 0, 2, 3};

    private static List<String> seen(String method, int[] triangles) {
        Scene scene = Scenes.entities(
                        "{'id': 'guard', 'position': [0.3, 0.1, 0], 'sensors': [{'id': 'eyes', 'method': '%s', 'fov': 100, 'targetMask': ['Player']}]}"
                                .formatted(method),
                        "{'id': 'above', 'layer': 'Player', 'position': [0, 2, 5], 'collider': {'type': 'sphere'}}",
                        "{'id': 'below', 'layer': 'Player', 'position': [0, -2, 5], 'collider': {'type': 'sphere'}}")
                .scene();
        Entity floor = Entity.of("floor")
                .with(Entity.COLLIDER, Collider.of(Collider.Type.MESH).with(Collider.FILE, "floor.obj"));
        Level level = Level.of(
                scene.with(
                        Scene.ENTITIES,
                        Stream.concat(scene.entities().stream(), Stream.of(floor))
                                .toList()),
                Map.of("floor.obj", new Mesh(SQUARE, triangles)));
        SensorView view = Scenes.firstSensor(level);
        List<Integer> seen = new VisionScanner().seen(view);
        assertThat(new VisionScanner()
                        .explain(view).stream().filter(Verdict::seen).map(Verdict::target))
                .containsExactlyElementsOf(seen);
        return seen.stream().map(level::id).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"precise", "points", "fourCorners", "rule"})
    void itSeesUpFromAFloorOfAnyWindingAndNotDownThroughItsFront(String method) {
        assertThat(seen(method, FACING_UP)).containsExactly("above");
        assertThat(seen(method, TWO_SIDED)).containsExactly("above");
        assertThat(seen(method, FACING_DOWN)).contains("above");
    }
}
