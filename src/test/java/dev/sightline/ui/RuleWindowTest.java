package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.LongRun;
import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.edit.PartRef;
import dev.sightline.edit.RandomEdits;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.Verdict;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

/** Edits a rule with its handles and in the inspector. The guard looks along +X at a player who is 5 m away. */
class RuleWindowTest extends EditorDriver {
    private static final Vec3 EYE = new Vec3(0, 1.6, 0);
    private static final String BY_TRIGGER = "'angle': 360, 'range': 'trigger', 'triggerVolumes': ['zone']";

    private void openRule(String rule) throws FileException {
        open(
                save(
                        Scenes.entities(
                                "{'id': 'guard', 'rotation': [0, 90, 0], 'sensors': [{'id': 'eyes', 'method': 'rule', 'shape': 'cone', 'eyeOffset': [0, 1.6, 0],"
                                        + " 'aim': 'boundsCenter', 'targetMask': ['Player'], " + rule + "}]}",
                                "{'id': 'zone', 'parent': 'guard', 'scale': [2, 2, 2], 'collider': {'type': 'box', 'trigger': true, 'center': [0, 0.5, 0.75], 'size': [1, 1, 1.5]}}",
                                "{'id': 'player', 'layer': 'Player', 'position': [5, 0, 0], 'collider': {'type': 'capsule', 'center': [0, 1, 0]}}")));
        lookAt(new Vec3(2, 1, 0), 14);
        clickOn(outlinerRow("guard"));
        shortcut(KeyCode.Q);
    }

    private Sensor eyes() {
        return entity("guard").sensors().get(0);
    }

    private boolean isSeen() {
        return onFx(() -> workspace().snapshot().frame().verdicts().anyMatch(Verdict::seen));
    }

    private static boolean isShown(Node node) {
        return node == null || (node.isVisible() && isShown(node.getParent()));
    }

    private boolean shows(String id) {
        return onFx(() -> stage.getScene().getRoot().lookupAll("#inspector #" + id).stream()
                .anyMatch(RuleWindowTest::isShown));
    }

    @Test
    void draggingTheRangeFlipsTheVerdictAndTheOtherHandlesSetTheirParts() throws FileException {
        openRule("'angle': 60, 'distance': 3, 'rangeFrom': 'pivot', 'rangeTo': 'pivot', 'nearRadius': 1");
        assertThat(textIn("#sightings")).contains("Hidden", "2 m too far");
        dragBetween(new Vec3(3, 0, 0), new Vec3(6, 0, 0));
        assertThat(eyes().get(Sensor.DISTANCE)).isCloseTo(6, within(0.11));
        assertThat(textIn("#sightings")).contains("Seen").doesNotContain("Hidden");
        double edge = Math.sqrt(Math.pow(eyes().get(Sensor.DISTANCE), 2) - 1.6 * 1.6);
        dragBetween(EYE.plusScaled(Degrees.heading(120), edge), EYE.plusScaled(Degrees.heading(140), 4));
        assertThat(eyes().get(Sensor.ANGLE)).isCloseTo(100, within(3.0));
        dragBetween(new Vec3(-1, 0, 0), new Vec3(-2.5, 0, 0));
        assertThat(eyes().get(Sensor.NEAR_RADIUS)).isCloseTo(2.5, within(0.11));
    }

    @Test
    void theRangeOfATriggerRuleIsTheSizeOfItsTrigger() throws FileException {
        openRule(BY_TRIGGER);
        Sensor before = eyes();
        assertThat(isSeen()).isFalse();
        assertThat(List.of(shows("distance"), shows("triggerSize"))).containsExactly(false, true);
        dragBetween(new Vec3(3, 1, 0), new Vec3(6, 1, 0));
        assertThat(isSeen()).isTrue();
        assertThat(entity("zone").get(Entity.COLLIDER).get(Collider.SIZE).z()).isCloseTo(3, within(0.06));
        enter("#triggerSize", "4");
        assertThat(isSeen()).isFalse();
        assertThat(entity("zone").get(Entity.COLLIDER).get(Collider.CENTER)).isEqualTo(new Vec3(0, 0.5, 1));
        clickOn("guard  →  player");
        await(() -> lookup("Seen from a trigger size of 4.5 m").tryQuery().isPresent());
        clickOn("Seen from a trigger size of 4.5 m");
        settle();
        assertThat(isSeen()).isTrue();
        assertThat(eyes()).isEqualTo(before);
    }

    @Test
    void aFoldSumsUpItsPartAndASliderSurvivesTheRowThatItReveals() throws FileException {
        openRule("'angle': 60, 'distance': 3");
        assertThat(textIn("#fold-angle")).contains("In 3D, at the eye");
        assertThat(shows("nearRadius")).isFalse();
        clickOn("#fold-angle");
        assertThat(List.of(shows("nearRadius"), shows("nearNeedsRay"))).containsExactly(true, false);
        Node thumb = lookup("#nearRadius-slider .thumb").query();
        moveTo(thumb).press(MouseButton.PRIMARY).moveBy(20, 0);
        settle();
        assertThat(shows("nearNeedsRay")).isTrue();
        moveBy(80, 0).release(MouseButton.PRIMARY);
        settle();
        assertThat(eyes().get(Sensor.NEAR_RADIUS)).isGreaterThan(5.1);
        assertThat(textIn("#fold-angle")).contains("all round");
        assertThat(isSeen()).isTrue();
        shortcut(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(eyes().get(Sensor.NEAR_RADIUS)).isZero();
    }

    @Test
    void anyMixOfPartsIsDrawnWithItsHandlesAndItsForm() throws FileException {
        openRule(BY_TRIGGER);
        TestRandom random = new TestRandom(3);
        PartRef<Sensor> ref = PartRef.entity("guard").item(Entity.SENSORS, 0);
        for (int step = 0; step < LongRun.count(30, 400); step++) {
            interact(() -> workspace().tryEdit("Edit", scene -> RandomEdits.anyOfRule(random, scene, ref)));
            settle();
            assertThat(onFx(() -> workspace().snapshot().level().scene())).isEqualTo(scene());
            assertThat(onFx(() -> workspace().snapshot().drawList().lines().values()))
                    .flatMap(segments -> segments)
                    .as("%s", eyes())
                    .allMatch(segment -> segment.from().length() + segment.to().length() < 200);
            assertThat(shows("distance")).isEqualTo(Sensor.DISTANCE.appliesTo(eyes()));
        }
    }

    @Test
    void everyPartHasARowAndNoTextIsClipped() throws FileException {
        openRule(
                "'blockMask': ['Default', 'Wall', 'Player'], 'rangeFrom': 'pivot', 'nearRadius': 1, 'range': 'surface', 'ray': 'parallel', 'eyeSpace': 'unscaled'");
        interact(() -> stage.getScene()
                .getRoot()
                .lookupAll(".fold-header")
                .forEach(header -> header.getOnMouseClicked().handle(null)));
        settle();
        assertThat(Sensor.ruleFields())
                .filteredOn(field -> field.appliesTo(eyes()))
                .allMatch(field -> shows(field.key()) || shows(field.key() + "-x"));
        assertThat(onFx(() -> {
                    Node inspector = stage.getScene().lookup("#inspector");
                    inspector.getParent().layout();
                    return inspector.lookupAll(".text").stream()
                            .filter(text -> isShown(text) && text.getParent() instanceof Labeled)
                            .map(text -> ((Text) text).getText())
                            .toList();
                }))
                .contains("Turns, but does not scale", "All but Enemy")
                .noneMatch(text -> text.endsWith("...") || text.endsWith("…"));
    }
}
