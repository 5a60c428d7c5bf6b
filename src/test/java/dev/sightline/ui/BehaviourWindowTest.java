package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.edit.NodeRef;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.SharedTrees;
import java.util.List;
import java.util.concurrent.Callable;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class BehaviourWindowTest extends EditorDriver {
    @BeforeEach
    void openTwoGuardsAtTheirPosts() throws FileException {
        String guard = "'layer': 'Enemy', 'agent': {}, 'collider': {'type': 'capsule', 'center': [0, 1, 0]},"
                + " 'sensors': [{'id': 'eyes', 'distance': 3, 'targetMask': ['Player']}]";
        open(save(Scenes.entities(
                "{'id': 'sentry', " + guard + "}", "{'id': 'other', 'position': [-30, 0, 0], " + guard + "}")));
        clickOn(outlinerRow("sentry")).clickOn("#tab-behaviour");
        settle();
    }

    private Node chip(String text) {
        return lookup(".node-chip")
                .match((Label chip) -> chip.getText().equals(text))
                .query();
    }

    private void add(String group, String type) {
        clickOn("#add-node").clickOn(group);
        await(() -> lookup("#add-" + type).tryQuery().isPresent());
        // A diagonal move would cross another group, and close this one.
        clickOn("#add-" + type, Motion.HORIZONTAL_FIRST);
        settle();
    }

    private List<BehaviourNode.Type> typesOf(String guard) {
        return SharedTrees.behaviourOf(scene(), entity(guard)).stream()
                .flatMap(BehaviourNode::flattened)
                .map(node -> node.get(BehaviourNode.TYPE))
                .toList();
    }

    @Test
    void aTreeAndADistractionMadeByMouseDrawTheGuardFromHisPost() {
        clickOn("#empty-tree");
        add("Actions", "followRoute");
        add("Actions", "goToLastKnown");
        clickOn("#wrap-node").clickOn("#wrap-sequence");
        add("Conditions", "hears");
        Bounds walk = bounds(chip("Go to last known")).query();
        moveTo(chip("Hears")).press(MouseButton.PRIMARY).moveTo(walk.getMinX() + 4, walk.getCenterY());
        await(() -> lookup("#behaviour-panel .drop-line").query().isVisible());
        release(MouseButton.PRIMARY);
        assertThat(typesOf("sentry"))
                .containsExactly(
                        BehaviourNode.Type.SELECTOR,
                        BehaviourNode.Type.SEQUENCE,
                        BehaviourNode.Type.HEARS,
                        BehaviourNode.Type.GO_TO_LAST_KNOWN,
                        BehaviourNode.Type.FOLLOW_ROUTE);

        Vec3 noise = new Vec3(4, 0, -3);
        lookAt(Vec3.ZERO, 20);
        clickOn("Create").clickOn("Noise");
        clickAt(noise);
        clickOn(outlinerRow("sentry"));
        stepUntil(
                () -> chip("Go to last known").getPseudoClassStates().contains(PseudoClass.getPseudoClass("running")));
        stepUntil(() -> workspace().snapshot().world().pose(0).position().distance(noise) < 2);
    }

    /** Playing keeps to real time, so on a busy machine it may show none of the ticks on which a condition holds. */
    private void stepUntil(Callable<Boolean> condition) {
        for (int steps = 0; steps < 20 && !onFx(condition); steps++) {
            interact(() -> workspace().playback().step(25));
            settle();
        }
        assertThat(onFx(condition)).isTrue();
    }

    @Test
    void aHeldDeleteRemovesOneNodeEvenThoughThatMovesTheFocus() {
        clickOn("Worker tree");
        settle();
        int whole = typesOf("sentry").size();
        clickOn(chip("Idle: Wait 2 s"));
        enter("#node-details #seconds", "7");
        KeyEvent press = new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.DELETE, false, false, false, false);
        for (int repeat = 0; repeat < 3; repeat++) {
            interact(() -> stage.getScene().getFocusOwner().fireEvent(press));
        }
        assertThat(typesOf("sentry")).hasSize(whole - 1);
    }

    @Test
    void keysEditASharedTreeForAllAndNeverDeleteTheGuard() {
        shortcut(KeyCode.DELETE);
        clickOn("Worker tree");
        interact(() -> workspace().select(List.of("sentry", "other")));
        clickOn("#share-tree").clickOn("Share this tree among the 2 selected");
        await(() -> lookup("#node-details #name").query().isFocused());
        enter("#node-details #name", "Porter");
        List<BehaviourNode.Type> whole = typesOf("sentry");
        assertThat(typesOf("other")).isEqualTo(whole);

        clickOn(chip("Idle: Wait 2 s"));
        enter("#node-details #seconds", "7");
        assertThat(NodeRef.sharedRoot("Porter")
                        .child(1)
                        .in(scene())
                        .orElseThrow()
                        .get(BehaviourNode.SECONDS))
                .isEqualTo(7);
        shortcut(KeyCode.DELETE);
        assertThat(typesOf("other")).hasSize(whole.size() - 1);
        assertThat(onFx(() -> workspace()
                        .snapshot()
                        .frame()
                        .brainStateOf(1)
                        .orElseThrow()
                        .nodes()))
                .hasSize(whole.size() - 1);
        assertThat(onFx(() -> workspace().document().undoLabelProperty().get())).contains("Remove node");
        shortcut(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(onFx(() -> workspace().document().undoLabelProperty().get())).contains("Duration");
        assertThat(typesOf("other")).isEqualTo(whole);

        clickOn(chip("Porter · 2 guards"));
        shortcut(KeyCode.DELETE);
        shortcut(KeyCode.DELETE);
        assertThat(scene().entities()).extracting(Entity::id).containsExactly("sentry", "other");
        assertThat(typesOf("sentry")).isEmpty();
        assertThat(typesOf("other")).isEqualTo(whole);
    }
}
