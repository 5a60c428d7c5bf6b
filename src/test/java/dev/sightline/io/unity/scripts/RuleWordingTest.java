package dev.sightline.io.unity.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.io.scene.MappingFile;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.task.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleWordingTest {
    @TempDir
    Path project;

    private ScriptClass script(Map<String, String> types) throws Exception {
        UnityFileBuilder.save(project, "Eyes.cs", "", "");
        Path level = new UnityFileBuilder()
                .object(10, "Guard", 0, "0 0 0")
                .script(12, 10, "Eyes", "reach: 12|alert: 0|isAwake: 1|mood: 2|state: 1|walls:|  m_Bits: 256")
                .component(135, 13, "SphereCollider", 10, "m_IsTrigger: 1|m_Radius: 2")
                .object(20, "Lamp", 10, "0 2 0")
                .component(108, 22, "Light", 20, "m_Type: 0|m_SpotAngle: 64")
                .save(project, "Level.unity");
        UnityScene scene = UnityScene.read(level, Optional.empty(), Progress.NONE);
        UnityObject component =
                scene.objects().get(0).components(ClassIds.SCRIPT).get(0);
        return ScriptClass.allIn(
                        scene,
                        new ScriptReadings(Map.of(), List.of(), List.of(), Map.of(component, types), Optional.empty()))
                .get(0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "'angle': 110, 'eyeOffset': 1.6, 'clearWhen': 'targetFirst'; within 12 m and 55° to each side, if a ray from 1.6 m above its pivot hits it first.",
                "'range': 'flat', 'shape': 'sector', 'angle': 90, 'ray': 'none', 'nearRadius': 2; within 12 m horizontally and 45° to the left or right, or within 2 m all round, even through walls.",
                "'eye': 'Lamp', 'blockMask': 'Nothing'; within 12 m in any direction, even through walls.",
                "'eye': 'Lamp'; within 12 m in any direction, if a ray from \"Lamp\" hits nothing else first.",
                "'range': 'trigger', 'triggerVolumes': '.', 'aimOffset': 1, 'clearWhen': 'targetFirst'; touching its trigger, if a ray from its pivot to 1 m above the target's pivot hits it first.",
                "'range': 'ray', 'ray': 'ahead', 'rayRadius': 2, 'blockMask': 'walls', 'clearWhen': 'beforeBlockers'; within 12 m, if a sphere of radius 2 m swept straight ahead from its pivot hits it before the layer Wall.",
                "'eyeEntity': 'Lamp', 'blockMask': '~walls', 'clearWhen': 'nothingHit', 'nearRadius': 1; within 12 m in any direction, if a ray from \"Lamp\" hits nothing on any layer but Wall, and always within 1 m."
            })
    void aRuleIsSaidInOneSentence(String keys, String ending) throws Exception {
        Path map = Files.writeString(
                project.resolve("map.json"),
                ("{'scripts': [{'script': 'Eyes', 'method': 'rule', 'distance': 'reach', 'targetTag': 'Player', " + keys
                                + "}]}")
                        .replace('\'', '"'));
        ScriptClass script = script(Map.of());
        ScriptSummary summary = ScriptSummary.of(script, script.entryIn(MappingFile.read(map)));
        assertThat(summary.variants().get(0).rules().get(0).sentence()).isEqualTo("Sees the tag Player " + ending);
    }

    @Test
    void aPickerOffersOnlyFieldsOfTheRightType() throws Exception {
        KeyOptions options = new KeyOptions(script(Map.of("reach", "float", "alert", "bool", "mood", "Mood")));
        assertThat(options.of(ScriptMapping.DISTANCE))
                .extracting(KeyOptions.Option::value)
                .containsExactly("reach", "@SphereCollider.m_Radius");
        assertThat(options.of(ScriptMapping.ANGLE))
                .extracting(KeyOptions.Option::value)
                .containsExactly("reach", "Lamp@Light.m_SpotAngle");
        assertThat(options.of(ScriptMapping.ENABLED))
                .extracting(KeyOptions.Option::value)
                .containsExactly("alert", "isAwake");
        assertThat(options.of(ScriptMapping.BLOCK_MASK))
                .extracting(KeyOptions.Option::value)
                .startsWith("walls", "Everything", "Default");
    }
}
