package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Agent;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Check;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Light;
import dev.sightline.scene.RecordedInput;
import dev.sightline.scene.Scene;
import dev.sightline.scene.SharedTree;
import dev.sightline.scene.SharedTrees;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.StealthEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Creating and tuning lamps, doors and alarms by mouse, the Hearing tab, and running and throwing by keys. */
class StealthEditingWindowTest extends EditorDriver {
    private static final String FLOOR =
            "{'id': 'floor', 'position': [0, -0.5, 0], 'collider': {'type': 'box', 'size': [60, 1, 60]}}";
    private static final String PLAYER =
            "{'id': 'player', 'layer': 'Player', 'collider': {'type': 'capsule', 'center': [0, 1, 0]}, 'agent': {}}";

    private void create(String item, Vec3 at) {
        clickOn("Create").clickOn(item);
        clickAt(at);
    }

    /** Drags the dot of a circle, which is on its right as the camera sees it. */
    private void dragRadius(Vec3 centre, double from, double to) {
        Vec3 right = Degrees.heading(onFx(() -> view().camera().yaw()) + 90);
        dragBetween(centre.plusScaled(right, from), centre.plusScaled(right, to));
    }

    @Test
    void aLampOffersNightAndADoorCutsItsWallAndEachHandleIsOneUndoStep() throws FileException {
        open(save(Scenes.level("'trees': [{'id': 'caller', 'root': {'type': 'raiseAlarm', 'radius': 4}}], 'entities': ["
                + FLOOR
                + ", {'id': 'wall', 'layer': 'Wall', 'position': [0, 1.5, 6], 'collider': {'type': 'box', 'size': [10, 3, 0.4]}}"
                + ", {'id': 'bell', 'position': [0, 1, -3], 'behaviour': {'type': 'subtree', 'tree': 'caller'}}]")));
        lookAt(Vec3.ZERO, 26);
        create("Lamp", Vec3.ZERO);
        clickOn("Make it night");
        settle();
        assertThat(scene().get(Scene.AMBIENT)).isEqualTo(0.1);
        assertThat(onFx(() -> lookup("#advice").query().isVisible())).isFalse();
        dragRadius(entity("Lamp").get(Entity.POSITION), 7, 4);
        assertThat(entity("Lamp").get(Entity.LIGHT).get(Light.RANGE)).isCloseTo(4, within(0.25));
        shortcut(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(entity("Lamp").get(Entity.LIGHT).get(Light.RANGE)).isEqualTo(7);
        Vec3 lamp = entity("Lamp").get(Entity.POSITION);
        dragBetween(lamp, lamp.plus(-4, 0, -2));
        assertThat(entity("Lamp").get(Entity.POSITION).distance(lamp.plus(-4, 0, -2)))
                .isLessThan(0.3);

        create("Door", new Vec3(2, 3, 6));
        assertThat(entity("Door").get(Entity.POSITION).distance(new Vec3(2, 0, 6)))
                .isLessThan(0.2);
        assertThat(entity("wall").get(Entity.COLLIDER).get(Collider.SIZE).x()).isCloseTo(6.25, within(0.2));

        interact(() -> workspace().select("bell"));
        settle();
        dragRadius(new Vec3(0, 1, -3), 4, 6);
        assertThat(SharedTrees.alarmRadiiOf(scene(), entity("bell")).get(0)).isCloseTo(6, within(0.25));
        enter("#alarmRadius", "9");
        assertThat(scene().get(Scene.TREES).get(0).get(SharedTree.ROOT).get(BehaviourNode.RADIUS))
                .isEqualTo(9);
    }

    @Test
    void theHearingTabComesWithANoiseExplainsItAndPinsIt() throws FileException {
        open(save(Scenes.entities(FLOOR)));
        assertThat(onFx(() -> lookup("#tab-hearing").query().isVisible())).isFalse();
        open(save(Scenes.entities(
                FLOOR,
                "{'id': 'ear', 'position': [0, 1, 0], 'hearing': {}}",
                "{'id': 'wall', 'position': [0, 1.5, 2], 'collider': {'type': 'box', 'size': [4, 3, 0.2]}}",
                "{'id': 'bottle', 'position': [0, 1, 5.2], 'noises': [{'tick': 0, 'radius': 8}]}")));
        clickOn("#tab-hearing").clickOn("Not heard");
        settle();
        assertThat(onFx(() -> workspace().selectedIds())).containsExactly("bottle", "ear");
        assertThat(onFx(() -> lookup("#hearing-details").queryLabeled().getText()))
                .endsWith("Not heard: 5.2 m away, and wall cuts 8 m to 4 m.");
        clickOn("#hearing .pin");
        assertThat(scene().get(Scene.CHECKS)).singleElement().matches(check -> check.is(Check.Type.UNHEARD));
    }

    @Test
    void runningAndAThrowAtThePointerAreRecordedAndReplayed() throws FileException {
        Path file = save(Scenes.entities(FLOOR, PLAYER));
        open(file);
        lookAt(Vec3.ZERO, 26);
        clickOn("#drive")
                .moveTo(onScreen(new Vec3(6, 0, 0)))
                .type(KeyCode.T)
                .press(KeyCode.SHIFT)
                .press(KeyCode.W);
        await(() -> workspace().snapshot().world().pose(1).position().z() > 2);
        release(KeyCode.W).release(KeyCode.SHIFT).push(KeyCode.ESCAPE);
        settle();

        List<RecordedInput> inputs = entity("player").get(Entity.AGENT).get(Agent.RECORDING);
        assertThat(inputs).anyMatch(input -> input.get(RecordedInput.RUN));
        assertThat(inputs.stream().flatMap(input -> input.getIfSet(RecordedInput.THROW).stream()))
                .singleElement()
                .satisfies(yaw -> assertThat(yaw).isCloseTo(90, within(2.0)));
        shortcut(KeyCode.SHORTCUT, KeyCode.S);
        List<SimulationEvent> events = new ArrayList<>();
        EngineSnapshot shown = onFx(() -> workspace().snapshot());
        assertThat(SceneFile.open(file).simulation().playTo(shown.frame().tick(), events::add))
                .isEqualTo(shown.frame().state());
        assertThat(events).filteredOn(StealthEvent.Threw.class::isInstance).hasSize(1);
    }
}
