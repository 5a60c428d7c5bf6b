package dev.sightline.analysis.audit;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.analysis.RandomEncounters;
import dev.sightline.analysis.bulk.LevelVariants;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AuditTest {
    private static Audit audit(Level level, String sensorId, boolean crouched) {
        Simulation simulation = new Simulation(level);
        SensorPair sensorPair = SensorPair.of(
                simulation, simulation.start(event -> {}), new SensorName("guard", sensorId, "").indexIn(simulation));
        return new Audit(
                sensorPair, TargetProxy.defaultFor(sensorPair.game(), Set.of()).orElseThrow(), crouched, Progress.NONE);
    }

    private static AuditOutcome whereItStands(Audit audit) {
        return audit.samples().stream()
                .filter(sample -> sample.i() == 0 && sample.j() == 0)
                .findFirst()
                .orElseThrow()
                .agreement();
    }

    @Test
    void itFindsTheSlit() {
        Audit audit = audit(Scenes.open(Scenes.caseFile("slit")), "corners", false);
        assertThat(whereItStands(audit)).isEqualTo(AuditOutcome.MISSED);
        assertThat(audit.samples())
                .filteredOn(sample -> sample.i() == 0
                        && sample.floor().point().z() > 7.5
                        && sample.floor().point().z() < 8.3)
                .hasSizeGreaterThan(3)
                .allMatch(sample -> sample.agreement() == AuditOutcome.MISSED);
        assertThat(audit.samples())
                .filteredOn(sample -> sample.i() == 0
                        && sample.floor().point().z() > 1
                        && sample.floor().point().z() < 6)
                .allMatch(sample -> sample.agreement() == AuditOutcome.BOTH_SEEN);
        assertThat(audit.verdictsAt(new Vec3(0, 0, 8)).sentence()).contains("Four corners: hidden", "Precise: seen");
    }

    @ParameterizedTest
    @ValueSource(strings = {"flat", "tall"})
    void itFindsTheCrouchingTarget(String sensor) {
        Audit audit = audit(Scenes.open(Scenes.caseFile("crouching")), sensor, false);
        assertThat(whereItStands(audit)).isEqualTo(AuditOutcome.MISSED);
        assertThat(audit.errorFraction(AuditOutcome.MISSED)).isEqualTo(1);
        // A quarter circle of 10 m, and a rim of half the target's width.
        assertThat(audit.squareMetres(AuditOutcome.MISSED)).isBetween(78.5, 95.0);
    }

    @Test
    void preciseAgreesWithItself() {
        assertThat(audit(Scenes.open(Scenes.caseFile("slit")), "precise", false).samples())
                .noneMatch(sample -> sample.agreement().isWrong());
    }

    @Test
    void verdictsAtASampleMatchItsAgreement() {
        Set<AuditOutcome> met = EnumSet.noneOf(AuditOutcome.class);
        for (int seed = 0; seed < 16; seed++) {
            Level encounter = RandomEncounters.random(seed, 9, 1);
            Audit audit = audit(
                    LevelVariants.withEntity(
                            encounter, encounter.indexOf("guard 0"), guard -> guard.with(Entity.ID, "guard")),
                    "eyes",
                    seed % 2 == 0);
            for (AuditOutcome kind : AuditOutcome.values()) {
                List<Audit.Sample> samples = audit.samples().stream()
                        .filter(sample -> sample.agreement() == kind)
                        .toList();
                for (int i = 0; i < samples.size(); i += samples.size() / 5 + 1) {
                    assertThat(audit.verdictsAt(samples.get(i).floor().point()).agreement())
                            .as("seed %d", seed)
                            .isEqualTo(kind);
                    met.add(kind);
                }
            }
        }
        assertThat(met).containsExactly(AuditOutcome.values());
    }

    private static Level crossing(double phase) {
        return Scenes.entities(
                "{'id': 'guard', 'sensors': [{'id': 'eyes', 'shape': 'sector', 'method': 'points', 'angle': 10, 'interval': 1, 'phase': "
                        + phase + ", 'targetMask': ['Player']}]}",
                "{'id': 'player', 'layer': 'Player', 'position': [-3, 0, 5], 'collider': {'type': 'sphere', 'radius': 0.1}, 'agent': {'route': {'mode': 'once', 'waypoints': [{'position': [3, 0, 5]}]}}}");
    }

    private static DetectionDelay delay(Level level) {
        return requireNonNull(DetectionDelay.measure(
                        new Simulation(level), Map.of(0, RandomEncounters.player(level)), 200, false, Progress.NONE)
                .get(0));
    }

    @Test
    void aCrossingShorterThanTheIntervalIsNoticedOnlyByLuck() {
        // The view is 2 · 5 · tan 5° = 0.87 m wide there, which at 0.04 m a tick is ticks 65 to 85.
        assertThat(delay(crossing(0)).crossings())
                .containsExactly(new DetectionDelay.Crossing(65, 85, Optional.empty(), true));
        assertThat(delay(crossing(0.5)).crossings())
                .containsExactly(new DetectionDelay.Crossing(65, 85, Optional.of(75), true));
        assertThat(delay(crossing(0)).worstDelay()).isEqualTo(49);
        assertThat(delay(crossing(0)).missableMetres()).isEqualTo(2);
    }

    @Test
    void aCrossingCanBeMissedOnlyWhereTheViewIsNarrow() {
        List<Audit.Sample> missable = MissableCrossings.find(audit(crossing(0), "eyes", false), 1);
        List<Double> onAxis = missable.stream()
                .map(sample -> sample.floor().point())
                .filter(point -> Math.abs(point.x()) < 0.01 && point.z() < 9)
                .map(Vec3::z)
                .toList();
        // It is 1 m wide at 5.7 m. In the last metre, a way could cut its far corners.
        assertThat(Collections.max(onAxis)).isBetween(5.0, 5.8);
    }
}
