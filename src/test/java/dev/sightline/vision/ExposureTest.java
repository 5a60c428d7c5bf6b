package dev.sightline.vision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.RandomCover;
import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Verdicts in the dark and in hiding places. */
class ExposureTest {
    private static final String GUARD = "{'id': 'Guard', 'sensors': [{'id': 'eyes', 'shape': 'cone', 'distance': 20,"
            + " 'darkSight': 0.3, 'targetMask': ['Player'], 'blockMask': ['Wall']}]}";
    private static final String PLAYER =
            "{'id': 'Player', 'layer': 'Player', 'position': [0, 0, %s], 'collider': {'type': 'sphere', 'radius': 0.5}}";
    private static final String LOCKER =
            "{'id': 'Locker', 'layer': 'Wall', 'position': [0, 0, %s], 'conceals': 'always',"
                    + " 'collider': {'type': 'box', 'size': [2, 2, 2], 'trigger': true}}";
    private static final String WALL =
            "{'id': 'Wall', 'layer': 'Wall', 'position': [0, 0, 3], 'collider': {'type': 'box', 'size': [9, 9, 1]}}";

    private static Verdict verdict(String... entities) {
        Level level = Scenes.level("'ambient': 0.1, 'entities': [" + String.join(",", entities) + "]");
        return new VisionScanner().explain(Scenes.firstSensor(level), level.indexOf("Player"));
    }

    private static String why(String... entities) {
        return new VerdictExplanation(verdict(entities)).why();
    }

    @Test
    void darknessGivesItsMarginAndNamesTheShadow() {
        assertThat(why(GUARD, PLAYER.formatted(10)))
                .isEqualTo("too dark: at a light of 0.1 it sees 7.4 m, and Player is 2.1 m further");
        assertThat(why(
                        GUARD,
                        PLAYER.formatted(10),
                        "{'id': 'Lamp', 'position': [0, 4, 10], 'light': {'range': 8}}",
                        "{'id': 'Roof', 'position': [0, 2, 10], 'collider': {'type': 'box'}}"))
                .endsWith("; Lamp is shaded by Roof");
    }

    @Test
    void theVolumeComesFirstThenHidingThenDarknessThenWalls() {
        assertThat(verdict(GUARD, PLAYER.formatted(30), LOCKER.formatted(30)).reason())
                .isEqualTo(Reason.OUTSIDE_VOLUME);
        assertThat(why(GUARD, PLAYER.formatted(10), LOCKER.formatted(10)))
                .isEqualTo("concealed by Locker, 10 m from the eye, and revealed only within 1.5 m");
        assertThat(why(GUARD, PLAYER.formatted(10), WALL))
                .startsWith("too dark")
                .endsWith("; it is also behind Wall");
        assertThat(verdict(GUARD, PLAYER.formatted(6), WALL).reason()).isEqualTo(Reason.BLOCKED);
    }

    @Test
    void aHidingPlaceBlocksNoRayEvenIfTriggersDo() {
        String hitsTriggers = GUARD.replace("'eyes'", "'eyes', 'triggers': true");
        assertThat(verdict(hitsTriggers, PLAYER.formatted(6), LOCKER.formatted(3))
                        .seen())
                .isTrue();
    }

    @Test
    void aStrayRaySeesNeitherAConcealedTargetNorOneInTheDark() {
        String guard = GUARD.replace("'cone'", "'sector', 'angle': 10, 'method': 'closestPoint'");
        String decoy = PLAYER.formatted(18).replace("'id': 'Player'", "'id': 'Decoy'");
        // Its nearest point is outside the angle, so only the decoy's ray can hit it.
        String plank = "{'id': 'Player', 'layer': 'Player', 'position': [0, 0, %s], 'rotation': [0, 45, 0],"
                + " 'collider': {'type': 'box', 'size': [6, 1, 0.1]}}";
        assertThat(why(guard, decoy, plank.formatted(6))).startsWith("the ray meant for Decoy hits it");
        assertThat(verdict(guard, decoy, plank.formatted(6), LOCKER.formatted(6))
                        .seen())
                .isFalse();
        assertThat(verdict(guard, decoy, plank.formatted(9)).seen()).isFalse();
    }

    static SensorView cluttered(TestRandom random) {
        Sensor sensor = random.anySensor()
                .with(Sensor.MIN_VISIBLE, random.oneOf(List.of(0.0, 0.4)))
                .with(Sensor.REQUIRE_INSIDE, random.below(3) == 0);
        List<Entity> entities = new ArrayList<>(List.of(TestRandom.guard(sensor)));
        for (int i = 0; i < 14; i++) {
            entities.add(random.solid(
                    "e" + i,
                    i % 3 == 0 ? "Wall" : "Player",
                    random.vector(-8, 8).withY(random.between(-1, 1))));
        }
        return Scenes.firstSensor(RandomCover.addedTo(Scenes.of(entities), random, -6, 6));
    }

    private static Verdict inFullLight(SensorView view, double distance, int target) {
        ResolvedSensor sensor = view.resolvedSensor().ignoringCover();
        return new VisionScanner()
                .explain(
                        sensor.with(sensor.sensor().with(Sensor.DISTANCE, distance))
                                .viewIn(view.world()),
                        target);
    }

    @Test
    void aTargetIsSeenExactlyIfTheSameSensorWithTheShorterDistanceWouldSeeIt() {
        List<Reason> reasons = new ArrayList<>();
        for (int seed = 0; seed < 400; seed++) {
            SensorView view = cluttered(new TestRandom(seed));
            VisionScanner scanner = new VisionScanner();
            List<Verdict> verdicts = scanner.explain(view);
            assertThat(scanner.seen(view))
                    .as("seed %d", seed)
                    .isEqualTo(verdicts.stream()
                            .filter(Verdict::seen)
                            .map(Verdict::target)
                            .toList());
            for (Verdict verdict : verdicts) {
                reasons.add(verdict.reason());
                assertThat(new VerdictExplanation(verdict).sentence()).doesNotContain("NaN", "Infinity");
                if (verdict.reason() == Reason.OUTSIDE_VOLUME || verdict.reason() == Reason.CONCEALED) {
                    continue;
                }
                Verdict shorter =
                        inFullLight(view, verdict.exposure().orElseThrow().range(), verdict.target());
                Verdict full = inFullLight(view, view.volume().distance(), verdict.target());
                // Rays are cast at the targets within the full distance, so stray ones are not those of the shorter
                // sensor.
                boolean isStray = verdict.sighting()
                        .filter(sighting -> sighting.intendedTarget() != verdict.target())
                        .isPresent();
                assertThat(verdict.seen())
                        .as("seed %d, target %d", seed, verdict.target())
                        .isEqualTo(full.seen() && (shorter.seen() || isStray));
            }
        }
        assertThat(reasons).filteredOn(Reason.TOO_DARK::equals).hasSizeGreaterThan(200);
        assertThat(reasons).filteredOn(Reason.SEEN::equals).hasSizeGreaterThan(200);
        assertThat(reasons).filteredOn(Reason.CONCEALED::equals).hasSizeGreaterThan(5);
    }
}
