package dev.sightline.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.Scenes;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Presets;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Edits of sensors whose method is a rule, and of the entities that a rule names. */
class RuleEditsTest {
    private final Scene scene = Scenes.entities(
                    "{'id': 'guard'}",
                    "{'id': 'head', 'parent': 'guard'}",
                    "{'id': 'zone', 'parent': 'guard', 'collider': {'type': 'sphere', 'trigger': true}}",
                    "{'id': 'ai', 'parent': 'guard', 'sensors': [{'id': 's', 'method': 'rule', 'range': 'trigger',"
                            + " 'triggerVolumes': ['zone'], 'eyeEntity': 'head', 'pivotEntity': 'guard',"
                            + " 'aim': 'transform', 'aimEntities': ['chest'], 'excludedColliders': ['bag']}]}",
                    "{'id': 'player'}",
                    "{'id': 'chest', 'parent': 'player'}",
                    "{'id': 'bag', 'parent': 'player', 'collider': {'type': 'box'}}")
            .scene();

    private static PartRef<Sensor> sensorOf(String id) {
        return PartRef.entity(id).item(Entity.SENSORS, 0);
    }

    private static Sensor sensor(Scene scene, String id) {
        return sensorOf(id).firstIn(scene).orElseThrow();
    }

    private static List<Object> ownParts(Sensor sensor) {
        return List.of(
                sensor.get(Sensor.EYE_ENTITY), sensor.get(Sensor.PIVOT_ENTITY), sensor.get(Sensor.TRIGGER_VOLUMES));
    }

    @Test
    void aCopiedGuardUsesItsOwnEyeAndTriggerEvenWithAGuardType() {
        Scene typed = PresetEdits.create(scene, sensorOf("ai"), "Sentry");
        for (Scene source : List.of(scene, typed)) {
            for (Scene copied : List.of(
                    EntityEdits.duplicate(source, List.of("guard")),
                    ClipboardEdits.paste(source, ClipboardEdits.copy(source, List.of("guard"))))) {
                assertThat(ownParts(sensor(copied, "ai"))).containsExactly("head", "guard", List.of("zone"));
                assertThat(ownParts(sensor(copied, "ai 2"))).containsExactly("head 2", "guard 2", List.of("zone 2"));
                assertThat(sensor(copied, "ai 2").get(Sensor.AIM_ENTITIES)).containsExactly("chest");
            }
        }
    }

    @Test
    void assigningOrRevertingToAGuardTypeLeavesTheGuardsOwnParts() {
        Scene typed = PresetEdits.create(EntityEdits.duplicate(scene, List.of("guard")), sensorOf("ai"), "Sentry");
        Scene reverted = PresetEdits.revertAll(PresetEdits.assign(typed, sensorOf("ai 2"), "Sentry"), sensorOf("ai 2"));
        assertThat(ownParts(sensor(reverted, "ai 2"))).containsExactly("head 2", "guard 2", List.of("zone 2"));
        assertThat(Presets.overrides(sensor(reverted, "ai 2"))).isEmpty();
    }

    @Test
    void aGuardTypeInAFileCannotNameOneGuardsEye() {
        assertThatThrownBy(() -> Scenes.level("'entities': [], 'presets': [{'id': 'Sentry', 'eyeEntity': 'head'}]"))
                .hasMessageContaining("sets \"eyeEntity\", which only an entity's sensor can have");
    }

    @Test
    void aCopiedTargetIsAimedAtLikeItsOriginal() {
        for (Scene source : List.of(scene, PresetEdits.create(scene, sensorOf("ai"), "Sentry"))) {
            Scene copied = EntityEdits.duplicate(source, List.of("guard", "player"));
            for (String id : List.of("ai", "ai 2")) {
                assertThat(sensor(copied, id).get(Sensor.AIM_ENTITIES)).containsExactlyInAnyOrder("chest", "chest 2");
                assertThat(sensor(copied, id).get(Sensor.EXCLUDED_COLLIDERS)).containsExactlyInAnyOrder("bag", "bag 2");
            }
        }
    }

    @Test
    void removingAnEntityClearsItFromTheRule() {
        Sensor sensor = sensor(EntityEdits.remove(scene, List.of("head", "zone", "player")), "ai");
        assertThat(sensor.find(Sensor.EYE_ENTITY)).isEmpty();
        assertThat(sensor.find(Sensor.PIVOT_ENTITY)).contains("guard");
        assertThat(List.of(Sensor.TRIGGER_VOLUMES, Sensor.AIM_ENTITIES, Sensor.EXCLUDED_COLLIDERS))
                .allSatisfy(field -> assertThat(sensor.get(field)).isEmpty());
    }

    @Test
    void aRulesHeightLimitCanBeSetToASectorsDefaultAndSharedByAType() {
        assertThat(sensor(scene, "ai").find(Sensor.HALF_HEIGHT)).isEmpty();
        Scene limited = FieldEdits.set(scene, sensorOf("ai"), Sensor.HALF_HEIGHT, 2.0);
        assertThat(sensor(PresetEdits.create(limited, sensorOf("ai"), "Sentry"), "ai")
                        .getIfSet(Sensor.HALF_HEIGHT))
                .contains(2.0);
    }

    @Test
    void choosingTheRuleMethodKeepsTheVolumeAndAimsAtTheMiddle() {
        Sensor sector = FieldEdits.with(
                Sensor.of("s").with(Sensor.SHAPE, Sensor.VolumeType.SECTOR), Sensor.METHOD, Sensor.Method.RULE);
        assertThat(sector.get(Sensor.AIM)).isEqualTo(Sensor.Aim.BOUNDS_CENTER);
        assertThat(sector.get(Sensor.RANGE)).isEqualTo(Sensor.RangeMode.FLAT);
        assertThat(sector.getIfSet(Sensor.HALF_HEIGHT)).contains(2.0);
        Sensor cone = Sensor.of("s").with(Sensor.SHAPE, Sensor.VolumeType.CONE).with(Sensor.HALF_HEIGHT, 0.5);
        assertThat(FieldEdits.with(cone, Sensor.METHOD, Sensor.Method.RULE).getIfSet(Sensor.HALF_HEIGHT))
                .isEmpty();
    }

    @Test
    void tryingAnotherMethodAndGoingBackRestoresTheRule() {
        Sensor rule = sensor(scene, "ai");
        Sensor precise = FieldEdits.with(rule, Sensor.METHOD, Sensor.Method.PRECISE);
        assertThat(FieldEdits.with(precise, Sensor.METHOD, Sensor.Method.RULE)).isEqualTo(rule);
    }
}
