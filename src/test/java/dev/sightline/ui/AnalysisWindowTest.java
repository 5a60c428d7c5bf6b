package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.StealthScene;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.scene.Check;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.ui.model.PassingRanges;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.control.ComboBox;
import javafx.scene.image.Image;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AnalysisWindowTest extends EditorDriver {
    /** A guard with one ray sweeps across a yard in which a low wall hides a part of the player. */
    @BeforeEach
    void openAYard() throws FileException {
        open(save(Scenes.level("""
            'tickRate': 10, 'grid': {'size': [12, 8], 'obstacleMask': ['Wall']}, 'entities': [
            {'id': 'guard', 'position': [6, 0, -1], 'sensors': [{'id': 'eyes', 'shape': 'sector', 'method': 'points', 'angle': 40, 'distance': 5,
                'sweep': 100, 'sweepPeriod': 10, 'eyeOffset': [0, 1.6, 0], 'targetMask': ['Player']}]},
            {'id': 'player', 'layer': 'Player', 'position': [6.5, 0, 6.5], 'agent': {}, 'collider': {'type': 'capsule', 'radius': 0.3, 'height': 1.8, 'center': [0, 0.9, 0]}},
            {'id': 'wall', 'layer': 'Wall', 'position': [5.2, 0.65, 2.5], 'collider': {'type': 'box', 'size': [1.2, 1.3, 0.2]}}]""")));
    }

    private void awaitAnalyses() {
        settle();
        await(() -> window.analysisTabs().isSettled());
        settle();
    }

    private void press(String query) {
        clickOn(query);
        awaitAnalyses();
    }

    private void clickFloor(double x, double z) {
        clickAt(new Vec3(x, 0, z));
        awaitAnalyses();
    }

    private double distance() {
        return scene().entity("guard").orElseThrow().sensors().get(0).get(Sensor.DISTANCE);
    }

    @Test
    void aCheckOnTheSelectedDoorIsMadeInTheChecksTab() throws FileException {
        open(save(StealthScene.withChecks("")));
        clickOn(outlinerRow("gate"));
        press("#tab-checks");
        press("#new-check");
        press("#check-pin");
        assertThat(scene().get(Scene.CHECKS)).extracting(Check::id).containsExactly("gate-shut");
        assertThat(textIn("#checks")).contains("Fails", "gate is open on tick 198");
    }

    @Test
    void theHeatMapExplainsACellFollowsAnEditAndIsExported() {
        showGroundAreas();
        Image plain = pixels();
        press("#tab-analyse");
        assertThat(differingPixels(plain, pixels())).isGreaterThan(5000);
        assertThat(textIn("#viewport")).contains("Blind spot");
        clickFloor(7.5, 2.5);
        assertThat(textIn("#coverage-cell")).contains("Cell (7, 2) is seen", "by guard", "longest safe window");
        ComboBox<?> measure = lookup("#coverage-measure").query();
        interact(() -> measure.getSelectionModel().select(1));
        awaitAnalyses();
        assertThat(textIn("#coverage-answer")).startsWith("No guard has an awareness meter");
        assertThat(textIn("#coverage-cell")).contains("has no time to alert");
        assertThat(textIn("#viewport")).contains("Seen, no meter");
        interact(() -> measure.getSelectionModel().select(0));
        press("#coverage-change");
        AtomicInteger moves = new AtomicInteger();
        // The map must follow a drag that never comes to rest.
        await(() -> {
            double further = 6 + moves.incrementAndGet() % 100 / 1e3;
            workspace()
                    .document()
                    .preview(scene -> FieldEdits.set(
                            scene, PartRef.entity("guard").item(Entity.SENSORS, 0), Sensor.DISTANCE, further));
            return !workspace().view().analysisOverlayProperty().get().floor().isEmpty();
        });
        interact(() -> workspace().document().commit("Distance"));
        awaitAnalyses();
        assertThat(textIn("#coverage-answer"))
                .matches("Seen more than before the last edit: [1-9]\\d* cells. Seen less: 0 cells.*");
        chosenFile = folder.resolve("heat");
        press("#coverage-export");
        assertThat(folder.resolve("heat.png")).isNotEmptyFile();
        press("#tab-sightings");
        assertThat(textIn("#viewport")).doesNotContain("Seen more");
    }

    @Test
    void aSneakIsPlayedAndPinnedAndAnAuditShowsBothVerdicts() {
        press("#tab-analyse");
        press("#analyse-audit");
        assertThat(textIn("#audit-answer")).startsWith("Points misses");
        clickFloor(5.2, 3.4);
        assertThat(textIn("#audit")).contains("Points: hidden", "blocked by wall", "Precise: seen");
        interact(() -> workspace()
                .tryEdit(
                        "Remove agent",
                        scene -> PartRef.entity("player").update(scene, player -> player.without(Entity.AGENT))));
        press("#analyse-sneak");
        assertThat(textIn("#sneak-answer")).startsWith("player cannot walk yet");
        press("#sneak-add-agent");
        clickFloor(6.5, 1.5);
        assertThat(textIn("#sneak-answer")).contains("can arrive unseen");
        press("#sneak-find-safest");
        assertThat(textIn("#sneak")).contains("Its margin is 2.1 s", "the tightest moment");
        press("#sneak-pin");
        assertThat(scene().get(Scene.CHECKS))
                .singleElement()
                .matches(check -> check.is(Check.Type.UNSEEN_ROUTE) && check.get(Check.SAFEST));
        interact(() -> workspace().playback().speedProperty().set(4.0));
        clickOn("#sneak-play");
        await(() -> workspace().playback().tick() > 0
                && !workspace().playback().playingProperty().get());
        awaitAnalyses();
        assertThat(onFx(() -> workspace().snapshot().world().pose(1).position().distance(new Vec3(6.5, 0, 1.5))))
                .isLessThan(0.3);
    }

    @Test
    void aPinnedVerdictFailsWhenFlippedJumpsToItsTickAndIsTunedBack() {
        interact(() -> workspace().playback().pauseAt(2));
        settle();
        press(".pin");
        clickOn("guard  →  player");
        await(() -> lookup("Seen from a distance of 7.52 m").tryQuery().isPresent());
        press("Seen from a distance of 7.52 m");
        assertThat(distance()).isEqualTo(7.52);
        assertThat(textIn("#tab-checks")).isEqualTo("Checks (1)");
        interact(() -> workspace().playback().reset());
        press("#tab-checks");
        press("Fails");
        assertThat(onFx(() -> workspace().playback().tick())).isEqualTo(2);
        press("#tune");
        assertThat(onFx(() -> PassingRanges.find(
                                workspace().passingRangesProperty().get(), "guard", "eyes", Sensor.DISTANCE.key()))
                        .orElseThrow()
                        .passing())
                .containsExactly(new PassingRanges.Interval(0.01, 7.51));
        press("#tune-apply");
        assertThat(textIn("#checks-summary")).isEqualTo("1 of 1 hold");
    }
}
