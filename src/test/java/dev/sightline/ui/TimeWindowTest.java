package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.SubScene;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TimeWindowTest extends EditorDriver {
    private static final PartRef<Agent> PLAYER = PartRef.entity("player").child(Entity.AGENT);

    /** The player walks into the guard's view on tick 26. */
    @BeforeEach
    void openTheTimeline() throws FileException {
        open(
                save(
                        Scenes.entities(
                                "{'id': 'guard', 'sensors': [{'id': 'eyes', 'shape': 'sector', 'method': 'points', 'targetMask': ['Player']}]}",
                                "{'id': 'player', 'layer': 'Player', 'position': [-6.01, 0, 5], 'collider': {'type': 'sphere'}, 'agent': {'route': {'mode': 'once', 'waypoints': [{'position': [6, 0, 5]}]}}}")));
        interact(() -> workspace().select("guard"));
        clickOn("#tab-timeline");
        settle();
    }

    private Frame frame() {
        return onFx(() -> workspace().snapshot().frame());
    }

    @Test
    void playToABreakpointStepBackShortenTheDistanceAndTheSightingIsGone() {
        clickOn("#breakpoints").clickOn("#break-sighting").push(KeyCode.ESCAPE).clickOn("#play");
        await(() -> !workspace().playback().playingProperty().get());
        settle();
        assertThat(frame().tick()).isEqualTo(26);
        assertThat(textIn("#status")).contains("Breakpoint", "guard (eyes) sighted player");
        assertThat(textIn("#events")).contains("0.52 s", "· 26");

        clickOn("#step-back");
        enter("#distance", "4");
        assertThat(frame().tick()).isEqualTo(25);
        assertThat(textIn("#events")).doesNotContain("sighted");
        assertThat(textIn("#what-if"))
                .contains("First difference: 0.52 s (tick 26)", "guard (eyes) sighted player before, but not now.");
        clickOn("#first-difference");
        settle();
        assertThat(frame().tick()).isEqualTo(26);
        assertThat(frame().state().seenBy(0)).isEmpty();
    }

    @Test
    void aDozenGuardsShowAtOnceWithNamesThatDifferAlsoAfterAnEdit() throws FileException {
        interact(() -> {
            stage.setWidth(1280);
            stage.setHeight(720);
        });
        open(save(Scenes.entities(IntStream.range(0, 30)
                .mapToObj(i -> "{'id': 'g" + i + "', 'name': 'Security guard (night)', 'position': [" + i
                        + ", 0, 0], 'sensors': [{'id': 'eyes'}]}")
                .toArray(String[]::new))));
        await(() -> stage.getScene().getHeight() <= 720
                && !workspace().snapshot().timeline().tracks().isEmpty());
        interact(() -> workspace()
                .tryEdit("Move", scene -> FieldEdits.set(scene, PartRef.entity("g0"), Entity.POSITION, Vec3.UP)));
        settle();
        await(() -> lookup("#what-if").query().isVisible());
        assertThat(textIn("#tracks").lines())
                .startsWith(IntStream.rangeClosed(1, 12)
                        .mapToObj(i -> "Security guard (night) #" + i)
                        .toArray(String[]::new));
        Node tracks = lookup("#tracks").query();
        assertThat(lookup(".track-name").<Label>queryAll())
                .allMatch(name -> name.getLayoutY() + name.getHeight()
                        <= tracks.getLayoutBounds().getHeight());

        interact(() -> workspace().select("g29"));
        await(() -> textIn("#tracks").contains("#30"));
    }

    @Test
    void aGuardWhoseHeadHoldsItsSensorIsListedOnceAndItsBreakpointCatchesTheHeadsSighting() throws FileException {
        open(
                save(
                        Scenes.entities(
                                "{'id': 'guard', 'agent': {}}",
                                "{'id': 'head', 'parent': 'guard', 'sensors': [{'id': 'eyes', 'shape': 'sector', 'method': 'points', 'targetMask': ['Player']}]}",
                                "{'id': 'player', 'layer': 'Player', 'position': [-6.01, 0, 5], 'collider': {'type': 'sphere'}, 'agent': {'route': {'mode': 'once', 'waypoints': [{'position': [6, 0, 5]}]}}}")));
        assertThat(textIn("#events")).contains("guard sighted player");
        clickOn("#breakpoints").clickOn("#break-sighting");
        Set<CheckBox> boxes = lookup(".panel-item .scroll-pane .check-box").queryAll();
        assertThat(boxes).extracting(CheckBox::getText).containsExactly("guard", "player");
        clickOn(boxes.iterator().next()).push(KeyCode.ESCAPE).clickOn("#play");
        await(() -> !workspace().playback().playingProperty().get());
        settle();
        assertThat(frame().tick()).isEqualTo(26);
    }

    @Test
    void theTracksScrubAndTheButtonsJumpBetweenEvents() {
        clickOn("#tracks");
        settle();
        assertThat(frame().tick()).isBetween(500, 750);
        clickOn("#previous-event").clickOn("#previous-event");
        settle();
        assertThat(frame().tick()).isEqualTo(276);
    }

    @Test
    void drivingIsRecordedAsOneEditAndTheSavedSceneReplaysIt() throws FileException {
        clickOn("#drive").press(KeyCode.W);
        await(() -> workspace().snapshot().world().pose(1).position().z() > 6);
        release(KeyCode.W).push(KeyCode.ESCAPE);
        settle();
        shortcut(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(SceneFile.open(folder.resolve("test.scene.json"))
                        .simulation()
                        .playTo(frame().tick(), event -> {}))
                .isEqualTo(frame().state());
        shortcut(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(PLAYER.firstIn(scene()).orElseThrow().has(Agent.RECORDING)).isFalse();
    }

    @Test
    void aPickedTreeShowsItsStatusAndTheInsetHasTheFrustumsAspect() {
        interact(() -> workspace()
                .tryEdit(
                        "Frustum",
                        scene -> PartRef.entity("guard")
                                .item(Entity.SENSORS, 0)
                                .update(
                                        scene,
                                        eyes -> eyes.without(Sensor.SHAPE).with(Sensor.ASPECT, 2.0))));
        clickOn("#tab-behaviour").clickOn("#ready-tree").clickOn("Guard");
        settle();
        assertThat(lookup(".node-chip").<Label>queryAll().stream()
                        .filter(chip -> chip.getPseudoClassStates().contains(PseudoClass.getPseudoClass("running")))
                        .map(Label::getText))
                .containsExactlyInAnyOrder("Selector", "Patrol: Follow route");
        SubScene inset = lookup("#eye-view SubScene").query();
        assertThat(inset.getWidth() / inset.getHeight()).isEqualTo(2);
    }

    @Test
    void aGameLogIsPlayedAndItsDisagreementListed() throws IOException {
        chosenFile =
                Files.writeString(folder.resolve("bug.csv"), "time;entity;x;z;seen\n0;player;0;5;\n0,5;guard;0;0;no\n");
        clickOn("Simulation").clickOn("Replay a game log…");
        settle();
        assertThat(textIn("#events")).contains("In the game guard does not see player, but here it does");
    }
}
