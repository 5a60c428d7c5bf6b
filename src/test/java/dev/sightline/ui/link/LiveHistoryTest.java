package dev.sightline.ui.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.edit.EditException;
import dev.sightline.edit.EditHistory;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.link.FakeGame;
import dev.sightline.io.link.RecordedYard;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LiveHistoryTest {
    private static final PartRef<Sensor> EYES = PartRef.entity("Guard").item(Entity.SENSORS, 0);

    private final List<Object> sent = new ArrayList<>();
    private final List<String> notices = new ArrayList<>();
    private RecordedYard yard;
    private LiveHistory history;

    @BeforeEach
    void connect() throws Exception {
        yard = new RecordedYard();
        history = new LiveHistory(
                yard.frame(""),
                (key, value) -> {
                    sent.add(value);
                    return yard.server.set(key, value);
                },
                notices::add,
                id -> id);
    }

    @AfterEach
    void disconnect() throws Exception {
        yard.close();
    }

    private void drag(Field<Sensor, Double> field, double value) {
        history.preview(scene -> FieldEdits.set(scene, EYES, field, value));
    }

    private static double valueIn(EditHistory any, Field<Sensor, Double> field) {
        return EYES.firstIn(any.scene()).orElseThrow().get(field);
    }

    private void gameSets(double distance) throws Exception {
        yard.game.send(FakeGame.watcher(distance));
        history.advanceTo(yard.frame("'edit': " + sent.size()));
    }

    @Test
    void aDragIsSentAsItGoesAndUndoneAsOneStepThatKeepsTheFrames() throws Exception {
        Object run = history.recordedTicks().history();
        drag(Sensor.DISTANCE, 8);
        gameSets(8);
        drag(Sensor.DISTANCE, 4);
        drag(Sensor.DISTANCE, 4);
        history.commit("Distance");
        history.advanceTo(yard.frame("'edit': 1"));
        assertThat(valueIn(history, Sensor.DISTANCE)).isEqualTo(4);
        gameSets(4);

        history.undo();
        assertThat(valueIn(history, Sensor.DISTANCE)).isEqualTo(10);
        assertThat(history.scene().get(Scene.LINK).lastTick()).isEqualTo(3);
        assertThat(history.undoLabel()).isEmpty();
        history.redo();
        assertThat(sent).containsExactly(8.0, 4.0, 10.0, 4.0);
        assertThat(history.recordedTicks().history()).isEqualTo(run);
        assertThat(notices).isEmpty();
    }

    @Test
    void aDragThatIsCancelledOrReturnsToItsStartGivesTheGameItsValueBack() throws Exception {
        drag(Sensor.DISTANCE, 8);
        gameSets(8);
        history.cancel();
        drag(Sensor.DISTANCE, 7);
        drag(Sensor.DISTANCE, 10);
        history.commit("Distance");
        assertThat(sent).containsExactly(8.0, 10.0, 7.0, 10.0);
        assertThat(history.undoLabel()).isEmpty();
    }

    @Test
    void theGamesValueRulesOnceItHasHandledTheEdit() throws Exception {
        drag(Sensor.DISTANCE, 25);
        history.commit("Distance");
        gameSets(20);
        assertThat(valueIn(history, Sensor.DISTANCE)).isEqualTo(20);
        assertThat(notices).containsExactly("The game did not take 25 m for “Distance” of Guard, which is 20 m.");
    }

    @Test
    void aWhatIfStaysHereAndCanStillBeUndoneAfterTheLink() throws Exception {
        Object run = history.recordedTicks().history();
        drag(Sensor.ANGLE, 30);
        history.commit("Angle");
        history.advanceTo(yard.frame(""));
        assertThat(sent).isEmpty();
        assertThat(notices).singleElement().asString().contains("what-if");
        assertThat(history.recordedTicks().history()).isNotEqualTo(run);
        history.undo();
        assertThat(history.scene()).isEqualTo(history.recording().scene());
        history.redo();

        drag(Sensor.DISTANCE, 3);
        EditHistory afterwards = history.finish();
        assertThat(valueIn(afterwards, Sensor.DISTANCE)).as("never confirmed").isEqualTo(10);
        assertThat(valueIn(afterwards, Sensor.ANGLE)).isEqualTo(30);
        assertThat(LinkWording.notes(afterwards.scene().get(Scene.LINK), true))
                .containsExactly("“Angle” of Guard was changed to 30° in Sightline only. The game had 120°.");
        afterwards.undo();
        assertThat(afterwards.scene()).isEqualTo(history.recording().scene());
    }

    @Test
    void everyOtherEditIsRefused() {
        Scene before = history.scene();
        List<UnaryOperator<Scene>> edits = List.of(
                scene -> scene.with(Scene.NAME, "Mine"),
                scene -> scene.with(Scene.ENTITIES, scene.entities().subList(0, 3)),
                scene -> FieldEdits.set(scene, PartRef.entity("Wall"), Entity.POSITION, Vec3.ZERO),
                scene -> FieldEdits.set(scene, PartRef.entity("Guard"), Entity.SENSORS, List.of()),
                scene -> FieldEdits.set(scene, EYES, Sensor.ID, "ears"));
        for (UnaryOperator<Scene> edit : edits) {
            assertThatThrownBy(() -> history.preview(edit))
                    .isInstanceOf(EditException.class)
                    .hasMessageContaining("Disconnect to edit the recording");
        }
        assertThat(history.scene()).isEqualTo(before);
        assertThat(sent).isEmpty();
    }
}
