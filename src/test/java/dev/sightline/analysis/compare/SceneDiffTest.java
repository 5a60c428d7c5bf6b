package dev.sightline.analysis.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.geometry.Mesh;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SceneDiffTest {
    private static List<String> diff(Level before, Level after) {
        return SceneDiff.between(before, after, id -> (after.indexOf(id) < 0 ? before : after).nameOf(id)).stream()
                .map(SceneChange::sentence)
                .toList();
    }

    private static List<String> diff(String template, String before, String after) {
        return diff(Scenes.level(template.replace("@", before)), Scenes.level(template.replace("@", after)));
    }

    @Test
    void aValueIsWordedWithItsLabelAndTheInspectorsUnit() {
        assertThat(
                        diff(
                                "'entities': [{'id': 'g', 'name': 'Guard', @}]",
                                "'sensors': [{'id': 'eyes', 'distance': 8, 'fov': 60}], 'awareness': {'alertAt': 0.8}",
                                "'active': false, 'position': [1, 0, 2.5], 'sensors': [{'id': 'eyes', 'distance': 12.5, 'fov': 45}], 'awareness': {'alertAt': 0.55}"))
                .containsExactlyInAnyOrder(
                        "Guard › Active: on → off",
                        "Guard › Position: (0, 0, 0) m → (1, 0, 2.5) m",
                        "Guard › Sensor eyes › Distance: 8 m → 12.5 m",
                        "Guard › Sensor eyes › FOV: 60° → 45°",
                        "Guard › Awareness › Alert at: 80% → 55%");
    }

    @Test
    void aDefaultThatIsWrittenOutOrAMaskInAnotherOrderIsNoChange() {
        assertThat(
                        diff(
                                "'entities': [{'id': 'g', @}]",
                                "'sensors': [{'id': 'eyes', 'blockMask': ['Wall', 'Default']}]",
                                "'active': true, 'layer': 'Default', 'sightPoints': [], 'sensors': [{'id': 'eyes', 'blockMask': ['Default', 'Wall']}]"))
                .isEmpty();
    }

    @Test
    void aGridsSizeHasItsUnitOnce() {
        assertThat(diff("'grid': {'size': [@]}", "4, 3", "8, 6"))
                .containsExactly("Scene › Grid › Cells: (4, 3) cells → (8, 6) cells");
    }

    @Test
    void aTinyChangeIsGivenWithEnoughDigitsToShow() {
        assertThat(diff("'entities': [{'id': 'g', 'sensors': [{'id': 'eyes', 'distance': @}]}]", "8", "8.00001"))
                .containsExactly("g › Sensor eyes › Distance: 8 m → 8.00001 m");
    }

    @Test
    void aGuardTypesChangeIsListedOnceWithThoseWhoDoNotOverrideIt() {
        assertThat(diff("""
                    'presets': [{'id': 'Sentry', 'distance': @}], 'entities': [
                    {'id': 'a', 'sensors': [{'id': 'eyes', 'preset': 'Sentry'}]},
                    {'id': 'b', 'sensors': [{'id': 'eyes', 'preset': 'Sentry', 'distance': 3}]},
                    {'id': 'c', 'sensors': [{'id': 'eyes', 'preset': 'Sentry'}]}]""", "8", "10"))
                .containsExactly("Guard type \"Sentry\" › Distance: 8 m → 10 m, which affects a and c");
    }

    @Test
    void aGuardThatChangesItsTypeListsTheValuesThatChangeWithIt() {
        assertThat(diff("""
                    'presets': [{'id': 'Near', 'distance': 4}, {'id': 'Far', 'distance': 9}],
                    'entities': [{'id': 'a', 'sensors': [{'id': 'eyes', 'preset': '@'}]}]""", "Near", "Far"))
                .containsExactlyInAnyOrder(
                        "a › Sensor eyes › Guard type: \"Near\" → \"Far\"", "a › Sensor eyes › Distance: 4 m → 9 m");
    }

    @Test
    void aBehaviourNodeIsNamedAndOneOfAnotherTypeIsAReplacement() {
        String tree = "'entities': [{'id': 'g', 'behaviour': {'type': 'sequence', 'children': [@]}}]";
        assertThat(diff(tree, "{'type': 'wait', 'seconds': 1}", "{'type': 'wait', 'seconds': 2}"))
                .containsExactly("g › Behaviour › Wait › Duration: 1 s → 2 s");
        assertThat(diff(tree, "{'type': 'wait', 'seconds': 1}", "{'type': 'forget'}"))
                .containsExactly("g › Behaviour › Wait: removed", "g › Behaviour › Forget: added");
    }

    @Test
    void anInsertedWaypointIsOneChange() {
        assertThat(diff(
                        "'entities': [{'id': 'g', 'agent': {'route': {'waypoints': [{'position': [0, 0, 0]}, @ {'position': [2, 0, 0]}, {'position': [3, 0, 0]}]}}}]",
                        "",
                        "{'position': [1, 0, 1]},"))
                .containsExactly("g › Agent › Route › Waypoint 2: added, (1, 0, 1) m");
    }

    @Test
    void entitiesAndChecksAreMatchedByIdAndASubtreeIsOneChange() {
        assertThat(
                        diff(
                                "@",
                                "'checks': [{'id': 'safe', 'type': 'hidden', 'target': 'a'}], 'entities': [{'id': 'old', 'name': 'Crate'}, {'id': 'a'}, {'id': 'b'}]",
                                "'seed': 3, 'entities': [{'id': 'b'}, {'id': 'a'}, {'id': 'hut'}, {'id': 'roof', 'parent': 'hut'}]"))
                .containsExactly(
                        "Scene › Seed: 0 → 3",
                        "hut: added, with 1 descendant",
                        "Crate: removed",
                        "Scene › Entities: one order → another",
                        "Check \"safe\": removed, hidden");
    }

    @Test
    void meshesAreComparedByTheirTrianglesAndNotByTheirPaths() {
        assertThat(diff(withMesh("a/wall.obj", 1), withMesh("../b/wall.obj", 1)))
                .isEmpty();
        assertThat(diff(withMesh("wall.obj", 1), withMesh("wall.obj", 2)))
                .containsExactly("wall › Collider › File: \"wall.obj\" → another mesh of that name");
    }

    private static Level withMesh(String path, float height) {
        Entity wall = Entity.of("wall")
                .with(Entity.COLLIDER, Collider.of(Collider.Type.MESH).with(Collider.FILE, path));
        return Level.of(
                Scene.SCHEMA.blank().with(Scene.ENTITIES, List.of(wall)),
                Map.of(path, new Mesh(new float[] {0, 0, 0, 1, 0, 0, 0, height, 0}, new int[] {0, 1, 2})));
    }
}
