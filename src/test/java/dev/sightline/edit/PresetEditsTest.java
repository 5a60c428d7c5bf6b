package dev.sightline.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.Scenes;
import dev.sightline.io.scene.SceneText;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Presets;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class PresetEditsTest {
    private final Scene scene = Scenes.level("""
            'entities': [
              {'id': 'a', 'sensors': [{'id': 'eyes', 'preset': 'Sentry'}]},
              {'id': 'b', 'sensors': [{'id': 'eyes', 'preset': 'Sentry', 'distance': 5, 'method': 'closestPoint'}]}],
            'presets': [{'id': 'Sentry', 'shape': 'sector', 'distance': 20, 'targetMask': ['player']}]
            """).scene();

    private static PartRef<Sensor> eyes(String... ids) {
        return PartRef.entities(List.of(ids)).item(Entity.SENSORS, 0);
    }

    private static <T> List<T> values(Scene scene, Field<Sensor, T> field) {
        return eyes("a", "b").allIn(scene).stream()
                .map(sensor -> sensor.get(field))
                .toList();
    }

    @Test
    void aSensorTakesFromItsPresetWhatItDoesNotSetAndSavesOnlyItsOwn() {
        assertThat(values(scene, Sensor.DISTANCE)).containsExactly(20.0, 5.0);
        assertThat(values(scene, Sensor.TARGET_MASK)).containsOnly(List.of("Player"));
        assertThat(SceneText.of(scene, Path.of(""))).containsOnlyOnce("sector").containsOnlyOnce("targetMask");
    }

    @Test
    void tuningTheTypeReachesAllButOverridesWhichCanBeRevertedOrApplied() {
        Scene tuned = FieldEdits.set(scene, PartRef.preset("Sentry"), Sensor.DISTANCE, 12.0);
        assertThat(values(tuned, Sensor.DISTANCE)).containsExactly(12.0, 5.0);
        assertThat(values(FieldEdits.clear(tuned, eyes("b"), Sensor.DISTANCE), Sensor.DISTANCE))
                .containsExactly(12.0, 12.0);
        Scene applied = PresetEdits.applyOverrides(tuned, eyes("b"));
        assertThat(values(applied, Sensor.DISTANCE)).containsExactly(5.0, 5.0);
        assertThat(eyes("a", "b").allIn(applied).stream().flatMap(Presets::overrides))
                .isEmpty();
    }

    @Test
    void aPresetChangeThatConflictsWithAnOverrideIsRejectedByName() {
        assertThatThrownBy(() -> FieldEdits.set(scene, PartRef.preset("Sentry"), Sensor.SHAPE, Sensor.VolumeType.CONE))
                .hasMessageStartingWith("b has overrides");
    }

    @Test
    void removingOrRenamingATypeChangesNoValue() {
        assertThat(values(PresetEdits.remove(scene, "Sentry"), Sensor.DISTANCE)).containsExactly(20.0, 5.0);
        Scene renamed = PresetEdits.rename(scene, "Sentry", "Owl");
        assertThat(values(renamed, Sensor.PRESET)).containsOnly("Owl");
        assertThat(values(renamed, Sensor.DISTANCE)).containsExactly(20.0, 5.0);
    }

    @Test
    void aLayersRenamingOrRemovalReachesMasksThroughTheType() {
        assertThat(values(LayerEdits.rename(scene, "Player", "Thief"), Sensor.TARGET_MASK))
                .containsOnly(List.of("Thief"));
        assertThat(values(LayerEdits.remove(scene, "Player"), Sensor.TARGET_MASK))
                .containsOnly(List.of());
    }

    @Test
    void aPastedGuardBringsItsTypeAndLayers() {
        Scene pasted = ClipboardEdits.paste(Scene.SCHEMA.blank(), ClipboardEdits.copy(scene, List.of("a")));
        assertThat(pasted.layers()).containsExactly("Default", "Player");
        assertThat(values(pasted, Sensor.DISTANCE)).containsExactly(20.0);
        assertThat(ClipboardEdits.paste(pasted, ClipboardEdits.copy(scene, List.of("a")))
                        .entities())
                .extracting(Entity::id)
                .containsExactly("a", "a 2");
    }

    @Test
    void aFileWithAnUnknownOrConflictingPresetIsRejected() {
        String presets =
                "'presets': [{'id': 'Sentry', 'shape': 'cone'}], 'entities': [\n{'id': 'a', 'sensors': [{'id': 's', ";
        assertThatThrownBy(() -> Scenes.level(presets + "'preset': 'Sentri'}]}]"))
                .hasMessageContaining("line 2")
                .hasMessageContaining("nearest is \"Sentry\"");
        assertThatThrownBy(() -> Scenes.level(presets + "'preset': 'Sentry', 'method': 'fourCorners'}]}]"))
                .hasMessageContaining("line 2")
                .hasMessageContaining("not \"cone\"");
    }
}
