package dev.sightline.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneText;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EditsTest {
    private static final PartRef<Sensor> EYES = PartRef.entity("guard").item(Entity.SENSORS, 0);
    private final Scene scene = Scenes.entities(
                    "{'id': 'guard', 'sensors': [{'id': 'eyes', 'targets': ['thief']}]}",
                    "{'id': 'head', 'parent': 'guard', 'sensors': [{'id': 'ears', 'owner': 'guard'}]}",
                    "{'id': 'thief'}")
            .scene();

    @Test
    void aValueOutOfRangeIsRejectedWithTheRange() {
        assertThatThrownBy(() -> FieldEdits.set(scene, EYES, Sensor.FOV, 180.0))
                .hasMessage("FOV must be above 0 and below 180°.");
        Scene wide = FieldEdits.set(scene, EYES, Sensor.FOV, 120.0);
        assertThatThrownBy(() -> FieldEdits.set(wide, EYES, Sensor.ASPECT_MODE, Sensor.AspectMode.ANGLE))
                .hasMessageContaining("below 180");
    }

    @Test
    void shapeAndMethodFollowEachOther() {
        Scene flat = FieldEdits.set(scene, EYES, Sensor.METHOD, Sensor.Method.CLOSEST_POINT);
        assertThat(EYES.firstIn(flat).orElseThrow().is(Sensor.VolumeType.SECTOR))
                .isTrue();
        assertThat(EYES.firstIn(FieldEdits.set(flat, EYES, Sensor.SHAPE, Sensor.VolumeType.CONE))
                        .orElseThrow()
                        .method())
                .isEqualTo(Sensor.Method.PRECISE);
    }

    @Test
    void settingTheDefaultDoesNotWriteIt() {
        assertThat(FieldEdits.set(scene, EYES, Sensor.FOV, 60.0)).isSameAs(scene);
    }

    @Test
    void aCopysReferencesLeadToTheCopiesAndRemovalForgetsThem() {
        Entity head =
                EntityEdits.duplicate(scene, List.of("guard")).entity("head 2").orElseThrow();
        assertThat(head.getIfSet(Entity.PARENT)).contains("guard 2");
        assertThat(head.sensors().get(0).getIfSet(Sensor.OWNER)).contains("guard 2");
        assertThat(EntityEdits.remove(scene, List.of("guard")).entities())
                .extracting(Entity::id)
                .containsExactly("thief");
        assertThat(EYES.firstIn(EntityEdits.remove(scene, List.of("thief")))
                        .orElseThrow()
                        .get(Sensor.TARGETS))
                .isEmpty();
    }

    @Test
    void aGestureIsOneStepAndCancellingItIsNone() {
        UndoHistory history = new UndoHistory(scene);
        DoubleStream.of(50, 40, 30)
                .forEach(fov -> history.preview(before -> FieldEdits.set(before, EYES, Sensor.FOV, fov)));
        history.commit("FOV");
        history.preview(before -> FieldEdits.set(before, EYES, Sensor.FOV, 20.0));
        history.cancel();
        assertThat(EYES.firstIn(history.scene()).orElseThrow().get(Sensor.FOV)).isEqualTo(30);
        history.undo();
        assertThat(history.scene()).isSameAs(scene);
        assertThat(history.undoLabel()).isEmpty();
    }

    @Property(seed = "1", tries = 40)
    void anyEditsAllUndoneGiveTheFirstSceneAndAllRedoneTheLast(@ForAll long seed) throws FileException {
        TestRandom random = new TestRandom(seed);
        UndoHistory history = new UndoHistory(scene);
        for (int i = 0; i < 30; i++) {
            try {
                history.preview(now -> RandomEdits.any(random, now));
            } catch (EditException rejected) {
                continue;
            }
            history.commit("edit");
            assertThat(SceneText.read("edited", SceneText.of(history.scene(), Path.of("")), Path.of("")))
                    .as("saved and opened")
                    .isEqualTo(history.scene());
        }
        Scene last = history.scene();
        IntStream.range(0, 30).forEach(i -> history.undo());
        assertThat(history.scene()).isEqualTo(scene);
        IntStream.range(0, 30).forEach(i -> history.redo());
        assertThat(history.scene()).isEqualTo(last);
    }
}
