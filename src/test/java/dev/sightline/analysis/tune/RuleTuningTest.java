package dev.sightline.analysis.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The guard faces 30° to the right, at a ball of radius 0.5 m whose centre is 8.005 m ahead. */
class RuleTuningTest {
    private static final String BY_TRIGGER = "'range': 'trigger', 'triggerVolumes': ['zone'], 'ray': 'none'";
    private static final String SPHERE = "'collider': {'type': 'sphere', 'trigger': true}";

    private static Level level(String rule, String zone) {
        return Scenes.level("""
                'checks': [{'id': 'a', 'type': 'sees', 'target': 'ball'}],
                'entities': [
                  {'id': 'guard', 'parent': 'room', 'sensors': [{'id': 's', 'method': 'rule', 'shape': 'cone', 'targetMask': ['Player'], %s}]},
                  {'id': 'ball', 'parent': 'room', 'layer': 'Player', 'position': [0, 0, 8.005], 'collider': {'type': 'sphere'}},
                  {'id': 'zone', 'parent': 'guard', %s},
                  {'id': 'room', 'rotation': [0, 30, 0]}]""".formatted(rule, zone));
    }

    private static VerdictFlipSearch search(Level level) {
        Simulation simulation = new Simulation(level);
        return new VerdictFlipSearch(simulation, simulation.playTo(0, event -> {}), 0, 1);
    }

    private static TuningResult tune(Level level, TunableField tunable) {
        return TuningResult.find(level, ResolvedSensor.allIn(level).get(0), tunable, Progress.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'scale': [2, 2, 2], 'collider': {'type': 'sphere', 'radius': 1.5, 'trigger': true}                             | 3 | 7.51
            'collider': {'type': 'capsule', 'radius': 1, 'height': 30, 'trigger': true}                                    | 1 | 7.51
            'collider': {'type': 'capsule', 'axis': 'z', 'height': 3, 'center': [0, 0, 2.5], 'trigger': true}              | 3 | 6.51
            'scale': [1, 1, -2], 'collider': {'type': 'box', 'size': [9, 1, 1], 'center': [0, 0, -1], 'trigger': true}     | 2 | 6.51
            'rotation': [0, 90, 0], 'collider': {'type': 'box', 'size': [4, 1, 1], 'center': [-2, 0, 0], 'trigger': true}  | 4 | 7.51
            """)
    void aTriggerIsTunedInWorldMetresAndKeepsItsNearEnd(String zone, double size, double touchesAt) {
        Level level = level(BY_TRIGGER, zone);
        TuningResult tuning = tune(level, TunableField.TRIGGER_SIZE);
        assertThat(tuning.current()).isEqualTo(size);
        assertThat(tuning.suggestion()).contains(touchesAt);
        assertThat(search(level).findSmallest(TunableField.TRIGGER_SIZE, Progress.NONE))
                .map(VerdictFlip::value)
                .contains(touchesAt);
    }

    @Test
    void aMeshTriggerIsScaledEvenly() {
        Level sphere = level(BY_TRIGGER, SPHERE);
        Level level = Scenes.of(sphere.scene()
                .mapEntities(entity -> entity.id().equals("zone")
                        ? entity.with(Entity.SCALE, new Vec3(1, 2, 1))
                                .with(
                                        Entity.COLLIDER,
                                        Collider.of(Collider.Type.MESH)
                                                .with(Collider.TRIGGER, true)
                                                .with(Collider.FILE, "rock.obj"))
                        : entity)
                .entities());
        TunedValue size = TunableField.TRIGGER_SIZE
                .valueIn(level, 0, level.entity(0).sensors().get(0))
                .orElseThrow();
        assertThat(size.entityAt(3 * size.current()).get(Entity.SCALE).distance(new Vec3(3, 6, 3)))
                .isCloseTo(0, within(0.001));
    }

    @Test
    void onlyNumbersWithAnEffectAreOffered() {
        Level level = level(BY_TRIGGER, SPHERE);
        assertThat(search(level).tunableFields()).containsExactly(TunableField.TRIGGER_SIZE, TunableField.ANGLE);
        assertThatThrownBy(() -> tune(level, TunableField.DISTANCE))
                .hasMessage("\"distance\" has no effect on the sensor of guard. Choose one of triggerSize, angle,"
                        + " nearRadius, interval.");
        assertThatThrownBy(() -> tune(level("'distance': 5", SPHERE), TunableField.TRIGGER_SIZE))
                .hasMessageContaining("needs exactly one trigger volume");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'distance': 5, 'nearRadius': 1                                                           | NEAR_RADIUS | seen from an all-round radius of 8.01 m
            'rayEnd': 'fixed', 'rayLength': 2, 'clearWhen': 'targetFirst'                            | RAY_LENGTH  | seen from a ray length of 7.51 m
            'range': 'ray', 'distance': 9, 'rayExtra': 1, 'clearWhen': 'targetFirst'                 | RAY_EXTRA   | hidden up to a ray extra of -1.5 m
            'range': 'ray', 'distance': 7, 'rayRadius': 0.1, 'clearWhen': 'targetFirst'              | RAY_RADIUS  | seen from a sphere radius of 0.51 m
            'range': 'ray', 'ray': 'fan', 'rayCount': 1, 'angle': 90, 'clearWhen': 'targetFirst'     | RAY_COUNT   | hidden with a ray count of 2
            """)
    void eachNumberOfARuleCanFlipAVerdict(String rule, TunableField tunable, String phrase) {
        VerdictFlipSearch search = search(level(rule, SPHERE));
        assertThat(search.tunableFields()).contains(tunable);
        assertThat(search.findSmallest(tunable, Progress.NONE))
                .map(VerdictFlip::phrase)
                .contains(phrase);
    }
}
