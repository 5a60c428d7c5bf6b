package dev.sightline.analysis.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.RandomRules;
import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.geometry.Vec3;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.vision.SensorView;
import dev.sightline.world.Level;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RuleAuditTest {
    private static final String FLOOR =
            "{'id': 'floor', 'position': [0, -0.5, 0], 'collider': {'type': 'box', 'size': [12, 1, 12]}}";
    private static final String PLAYER =
            "{'id': 'player', 'layer': 'Player', 'position': [0, 0, 4], 'collider': {'type': 'capsule', 'center': [0, 1, 0]}}";

    private static SensorPair pairOf(Level level) {
        Simulation simulation = new Simulation(level);
        return SensorPair.of(simulation, simulation.start(event -> {}), 0);
    }

    private static Level level(String rule, String... others) {
        String guard =
                "{'id': 'guard', 'sensors': [{'id': 'eyes', 'method': 'rule', 'shape': 'cone', 'targets': ['player'], "
                        + rule + "}]}";
        return Scenes.entities(Stream.concat(Stream.of(guard, FLOOR, PLAYER), Stream.of(others))
                .toArray(String[]::new));
    }

    private static Audit audit(Level level, String target) {
        return new Audit(pairOf(level), new TargetProxy(level, level.indexOf(target)), false, Progress.NONE);
    }

    @Test
    void aRayFromTheFeetMissesWhatIsPlainOverAKerb() {
        Audit audit = audit(
                level(
                        "'distance': 5",
                        "{'id': 'kerb', 'position': [0, 0, 3], 'collider': {'type': 'box', 'size': [2, 0.4, 0.2]}}"),
                "player");
        assertThat(audit.verdictsAt(new Vec3(0, 0, 4)).agreement()).isEqualTo(AuditOutcome.MISSED);
        assertThat(audit.verdictsAt(new Vec3(0, 0, 2)).agreement()).isEqualTo(AuditOutcome.BOTH_SEEN);
    }

    @Test
    void aTriggerThatStopsTheRayHidesNothingInTruth() {
        String zone =
                "{'id': 'zone', 'position': [0, 0, 2], 'collider': {'type': 'box', 'size': [9, 9, 1], 'trigger': true}}";
        assertThat(pairOf(level("'triggers': true, 'eyeOffset': [0, 1, 0]", zone))
                        .verdictsOnTargets())
                .extracting(VerdictPair::agreement)
                .containsExactly(AuditOutcome.MISSED);
    }

    @Test
    void aRuleWithNoRangeAndNoRayIsAuditedOverTheWholeFloor() {
        Audit audit = audit(
                level(
                        "'range': 'none', 'ray': 'none', 'angle': 360, 'distance': 1, 'eyeOffset': [0, 1, 0]",
                        "{'id': 'wall', 'position': [0, 2, 2], 'collider': {'type': 'box', 'size': [12, 4, 0.2]}}"),
                "player");
        // The player keeps 0.6 m from the middle of the wall.
        assertThat(audit.squareMetres(AuditOutcome.FALSELY_SEEN)).isCloseTo(12 * 3.4, within(2.5));
        assertThat(audit.squareMetres(AuditOutcome.BOTH_SEEN)).isCloseTo(12 * 7.4, within(4.0));
    }

    @Test
    void theReferenceOfATriggerIsTheConeAroundItsFarHalf() {
        SensorView truth = pairOf(
                        level(
                                "'range': 'trigger', 'triggerVolumes': ['zone'], 'angle': 360, 'eyeEntity': 'head'",
                                "{'id': 'head', 'parent': 'guard', 'position': [0, 1, 0]}",
                                "{'id': 'zone', 'parent': 'head', 'position': [0, 0, 3], 'collider': {'type': 'capsule', 'axis': 'z', 'radius': 1, 'height': 6, 'trigger': true}}"))
                .truth();
        assertThat(truth.eye().distance(Vec3.UP)).isLessThan(0.002);
        assertThat(truth.volume().distance()).isCloseTo(6, within(1e-9));
        // At 3 m the capsule is asin(1/3), or 19.5°, off the axis.
        assertThat(truth.volume().horizontalAngle()).isCloseTo(39, within(2.0));
    }

    @Test
    void aPartOfARulesTargetIsRefusedBecauseItsPivotWouldStayBehind() {
        Level level = level("'distance': 5", "{'id': 'hat', 'parent': 'player', 'collider': {'type': 'box'}}");
        assertThatThrownBy(() -> audit(level, "hat"))
                .isInstanceOf(AnalysisException.class)
                .hasMessageContaining("Choose player as the target");
    }

    @Test
    void everySampleOfAnyRuleIsWhatItsVerdictsSay() {
        int checked = 0;
        for (int seed = 0; seed < 12; seed++) {
            Level level = RandomRules.level(new TestRandom(seed), 2);
            if (new TargetProxy(level, level.indexOf("player"))
                    .isTargetOf(pairOf(level).game())) {
                Audit audit = audit(level, "player");
                List<Audit.Sample> samples = audit.samples();
                for (int i = 0; i < samples.size(); i += 37) {
                    assertThat(audit.verdictsAt(samples.get(i).floor().point())
                                    .game()
                                    .seen())
                            .as("seed %d, %s", seed, samples.get(i))
                            .isEqualTo(samples.get(i).agreement().gameSees());
                    checked += samples.get(i).agreement().gameSees() ? 1 : 0;
                }
            }
        }
        assertThat(checked).isGreaterThan(50);
    }
}
