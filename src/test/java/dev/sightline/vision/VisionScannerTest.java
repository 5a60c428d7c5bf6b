package dev.sightline.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VisionScannerTest {
    private static Verdict verdict(Level level, String sensor, String target) {
        ResolvedSensor resolved = ResolvedSensor.allIn(level).stream()
                .filter(each -> each.sensor().id().equals(sensor))
                .findFirst()
                .orElseThrow();
        return new VisionScanner().explain(resolved.viewIn(new World(level)), level.indexOf(target));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            far-corner         | precise | player | OUTSIDE_VOLUME     | 1.4° outside the right edge
            far-corner         | corners | player | SEEN               | 4 of 4 corner rays clear
            slit               | corners | player | BLOCKED            | all four corner rays are blocked by
            crouching          | flat    | player | OUTSIDE_VOLUME     | misses the overlap box, 0.55 m too low
            crouching          | tall    | player | RAY_MISSED         | the flat ray passes over it
            nearest-point      | flat    | player | OUTSIDE_VOLUME     | its nearest point is 6.3° outside the right edge
            whichever-is-hit   | flat    | cart   | SEEN               | the ray meant for player hits it
            owner-takes-a-slot | flat    | player | BUFFER_FULL        | the buffer of 1 candidate
            require-inside     | strict  | player | OUTSIDE_VOLUME     | a corner is 0.3 m too far
            eye-in-a-wall      | precise | player | BLOCKED            | the eye is inside wall
            eye-in-a-wall      | points  | player | SEEN               | through wall (the eye is inside it)
            glass              | precise | player | SEEN               | through wall (layer Glass does not block)
            glass              | precise | wall   | NOT_IN_TARGET_MASK | its layer, Glass, is not on the target mask
            trigger            | precise | player | SEEN               | through zone (a trigger)
            trigger            | counts  | player | BLOCKED            | blocked by zone
            low-cover          | half    | player | TOO_LITTLE_VISIBLE | 60% is needed; partly behind cover
            one-body           | on      | player | SEEN               | partly behind wall
            one-body           | off     | player | DISABLED           | the sensor is disabled
            own-body           | flat    | body   | NOT_IN_TARGET_MASK | part of the sensor's own body
            seam               | points  | player | BLOCKED            | blocked by a, 5.7 m from the eye
            """)
    void eachVerdictSaysWhichStageDecidedAndWhy(
            String scene, String sensor, String target, Reason reason, String words) {
        Verdict verdict = verdict(Scenes.open(Scenes.caseFile(scene)), sensor, target);
        assertThat(verdict.reason()).isEqualTo(reason);
        assertThat(new VerdictExplanation(verdict).sentence()).contains(words);
    }

    @Property(seed = "1", tries = 200)
    void theBroadPhaseAndEarlyExitsChangeNoAnswer(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Sensor sensor = random.anySensor()
                .with(Sensor.MAX_CANDIDATES, (long) random.below(6))
                .with(Sensor.MIN_VISIBLE, random.nextBoolean() ? 0 : 0.5);
        List<Entity> entities = new ArrayList<>(List.of(TestRandom.guard(sensor)));
        IntStream.range(0, 40)
                .forEach(i -> entities.add(random.solid(
                        "e" + i,
                        random.nextBoolean() ? "Wall" : "Player",
                        random.vector(-12, 12).times(new Vec3(1, 0.2, 1)))));
        SensorView view = Scenes.firstSensor(Scenes.of(entities));
        List<Verdict> verdicts = new VisionScanner().explain(view);
        assertThat(new VisionScanner().seen(view))
                .isEqualTo(verdicts.stream()
                        .filter(Verdict::seen)
                        .map(Verdict::target)
                        .toList());
        assertThat(verdicts)
                .allSatisfy(verdict ->
                        assertThat(new VerdictExplanation(verdict).sentence()).endsWith("."));
    }

    @Test
    void aSeenTargetComesWithAPointItsNormalAndItsDistance() {
        Level level = Scenes.entities(
                "{'id': 'g', 'sensors': [{'id': 's', 'method': 'points', 'targetMask': ['Player']}]}",
                "{'id': 'p', 'layer': 'Player', 'position': [0, 0, 6], 'collider': {'type': 'box'}}");
        Verdict.Hit hit = verdict(level, "s", "p").sighting().orElseThrow().hit();
        assertThat(hit.distance()).isCloseTo(5.5, within(1e-6));
        assertThat(hit.normal()).isEqualTo(new Vec3(0, 0, -1));
    }

    @Test
    void aSightPointCountsEvenWhereItsColliderIsOutOfRange() {
        Level level = Scenes.entities(
                "{'id': 'g', 'sensors': [{'id': 's', 'method': 'points', 'targetMask': ['Player']}]}",
                "{'id': 'p', 'layer': 'Player', 'position': [0, 0, 14], 'scale': [2, 2, 2], 'sightPoints': [[0, 0, -2.5]], 'collider': {'type': 'box'}}");
        assertThat(new VisionScanner().seen(Scenes.firstSensor(level))).containsExactly(1);
    }

    @Test
    void anEyeInsideATargetSeesAllOfItAndAConeOfNoAngleSeesNothing() {
        Level level = Scenes.entities(
                "{'id': 'g', 'sensors': [{'id': 's', 'targetMask': ['Player']}, {'id': 'shut', 'shape': 'cone', 'angle': 0, 'method': 'points', 'targetMask': ['Player']}]}",
                "{'id': 'p', 'layer': 'Player', 'position': [0, 0, 0.2], 'collider': {'type': 'box'}}");
        assertThat(verdict(level, "s", "p").visibleFraction()).isEqualTo(1);
        assertThat(verdict(level, "shut", "p").reason()).isEqualTo(Reason.OUTSIDE_VOLUME);
    }

    @Test
    void aTargetsOwnChildrenAndInactiveWallsDoNotHideIt() {
        Level level = Scenes.entities(
                "{'id': 'g', 'sensors': [{'id': 's', 'targetMask': ['Player']}]}",
                "{'id': 'p', 'layer': 'Player', 'position': [0, 0, 6], 'collider': {'type': 'sphere'}}",
                "{'id': 'shield', 'parent': 'p', 'position': [0, 0, -1], 'collider': {'type': 'box', 'size': [3, 3, 0.1]}}",
                "{'id': 'off', 'active': false}",
                "{'id': 'wall', 'parent': 'off', 'position': [0, 0, 2], 'collider': {'type': 'box'}}");
        assertThat(verdict(level, "s", "p").visibleFraction()).isEqualTo(1);
    }
}
