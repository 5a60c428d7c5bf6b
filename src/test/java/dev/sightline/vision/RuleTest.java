package dev.sightline.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.RandomRules;
import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.analysis.bulk.LevelVariants;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationState;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleTest {
    /** A capsule of radius 0.5 and height 2 that stands on its pivot. */
    private static final String THIEF =
            "{'id': 'thief', 'layer': 'Player', 'position': [%s], 'collider': {'type': 'capsule', 'center': [0, 1, 0]}}";

    private static final String WALL =
            "{'id': 'wall', 'layer': 'Wall', 'position': [0, 0, 3], 'collider': {'type': 'box', 'size': [2, 6, 1]}}";

    /** A guard at the origin, with its eye 1 m up, a cone of 90° and a distance of 10 m unless the rule says otherwise. */
    private static Level level(String rule, String... others) {
        List<String> settings = new ArrayList<>(List.of("'id': 'eyes', 'method': 'rule', 'targets': ['thief']"));
        Stream.of("'shape': 'cone'", "'eyeOffset': [0, 1, 0]")
                .filter(setting -> !rule.contains(setting.substring(0, setting.indexOf(':'))))
                .forEach(settings::add);
        if (!rule.isEmpty()) {
            settings.add(rule);
        }
        String guard = "{'id': 'guard', 'awareness': {}, 'sensors': [{" + String.join(", ", settings) + "}]}";
        return Scenes.entities(
                Stream.concat(Stream.of(guard), Stream.of(others)).toArray(String[]::new));
    }

    private static String outcome(Level level) {
        SensorView view = Scenes.firstSensor(level);
        Verdict verdict = new VisionScanner().explain(view, level.indexOf("thief"));
        assertThat(new VisionScanner().seen(view).isEmpty()).isEqualTo(!verdict.seen());
        return verdict.reason() + ": " + new VerdictExplanation(verdict).why();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        'rangeFrom': 'pivot', 'angleFrom': 'pivot'              | 3, 0, 4    | SEEN: its pivot is 5 m away (limit 10 m), 36.9° off the axis (limit 45°) and the ray to its pivot is clear
        'rangeFrom': 'pivot'                                    | 0, 0, 10.4 | OUTSIDE_VOLUME: its pivot is 0.4 m too far
        'range': 'surface', 'ray': 'none', 'angle': 360         | 0, 0, 10.4 | SEEN: its surface is 9.9 m away (limit 10 m)
        'range': 'surface'                                      | 0, 0, 10.8 | OUTSIDE_VOLUME: its surface is 0.3 m too far
        'range': 'flat', 'shape': 'sector', 'ray': 'none'       | 0, 30, 9   | SEEN: its pivot is 9 m away on the level (limit 10 m) and 0° to the side (limit 45°)
        'range': 'flat', 'shape': 'sector', 'halfHeight': 4     | 0, 7, 9    | OUTSIDE_VOLUME: its pivot is 2 m too high
        'shape': 'sector', 'eyeRotation': [60, 0, 0]            | -5, 0, 0   | OUTSIDE_VOLUME: its pivot is 45° outside the left edge
        'angle': 60, 'aim': 'boundsCenter'                      | 9, 0, 9    | OUTSIDE_VOLUME: its centre is 15° outside the cone and 2.7 m too far
        'shape': 'frustum', 'aimOffset': [0, 1, 0]              | 0, 4, 4    | OUTSIDE_VOLUME: its aim point is 15° outside the top edge
        'nearRadius': 2.5, 'rangeFrom': 'pivot'                 | 0, 0, -2   | SEEN: it is 2 m away, within the 2.5 m all round
        'range': 'none', 'angle': 360, 'ray': 'none'            | 0, 0, -900 | SEEN: the rule has no limit and no ray
        'range': 'trigger'                                      | 0, 0, 4    | OUTSIDE_VOLUME: the rule has no active trigger volume for it to touch
        'range': 'ray', 'angle': 360, 'ray': 'parallel', 'clearWhen': 'targetFirst' | 0, 0, 10.4 | SEEN: the parallel ray hits it first after 9.9 m (limit 10 m)
        'range': 'ray', 'ray': 'parallel', 'clearWhen': 'targetFirst'               | 0, 0, 10.8 | OUTSIDE_VOLUME: its surface is 0.3 m too far for the ray
        'ray': 'parallel', 'clearWhen': 'targetFirst', 'eyeOffset': [0, 2.25, 0]    | 0, 0, 6    | RAY_MISSED: the parallel ray misses it by 0.25 m
        'ray': 'ahead', 'rayRadius': 0.8, 'clearWhen': 'targetFirst'                | 1.55, 0, 6 | RAY_MISSED: the sphere straight ahead misses it by 0.25 m
        'ray': 'ahead', 'rayEnd': 'fixed', 'rayLength': 4, 'clearWhen': 'targetFirst' | 0, 0, 6  | RAY_MISSED: the ray straight ahead ends 1.5 m short of it
        'range': 'ray', 'ray': 'fan', 'rayCount': 3, 'clearWhen': 'targetFirst'     | 4, 0, 3.5  | SEEN: 1 of the fan's 3 rays hits it
        'range': 'ray', 'ray': 'fan', 'rayCount': 3, 'clearWhen': 'targetFirst'     | 1, 0, 6    | RAY_MISSED: the fan's nearest ray misses it by 0.5 m
        'clearWhen': 'nothingHit', 'aim': 'boundsCenter'        | 0, 0, 6    | BLOCKED: the ray to its centre must hit nothing, but its own collider is on the block mask, 5.5 m from the eye
        'clearWhen': 'targetFirst', 'blockMask': ['Wall']       | 0, 0, 6    | RAY_MISSED: the ray must hit it, but none of its colliders is on the block mask
        'range': 'none', 'angle': 360, 'clearWhen': 'beforeBlockers', 'blockMask': ['Wall'], 'aim': 'nearestPoint' | 0, 0, 6 | SEEN: the ray to its nearest point hits it first
        'clearWhen': 'targetFirst', 'angle': 360                | 0, 0, 0.2  | RAY_MISSED: the ray starts inside it, and so cannot hit it
        'range': 'surface', 'excludedColliders': ['thief']      | 0, 0, 6    | OUTSIDE_VOLUME: it has no collider to measure the range to
        """)
    void eachPartGivesItsReasonAndMargin(String rule, String position, String expected) {
        assertThat(outcome(level(rule, THIEF.formatted(position)))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        'aim': 'boundsCenter'                                   | BLOCKED: the ray to its centre is blocked by wall, 2.5 m from the eye
        'ray': 'ahead', 'rayRadius': 0.8                        | BLOCKED: the sphere straight ahead is blocked by wall, 1.7 m from the eye
        'ray': 'fan', 'clearWhen': 'targetFirst'                | BLOCKED: every ray of the fan that would hit it is blocked by wall, 2.5 m from the eye
        'nearRadius': 7, 'rangeFrom': 'pivot'                   | SEEN: it is 6 m away, within the 7 m all round
        'nearRadius': 7, 'nearNeedsRay': true, 'rayFrom': 'pivot' | BLOCKED: the ray to its pivot is blocked by wall, 2.5 m from the guard's pivot
        'range': 'none', 'angle': 360, 'eyeOffset': [0, 1, 3]   | SEEN: the ray to its pivot is clear, through wall (the ray starts in it)
        'range': 'none', 'angle': 360, 'blockMask': []          | SEEN: the ray to its pivot is clear, through wall (layer Wall does not block)
        """)
    void aWallStopsTheRayUnlessTheRuleIgnoresIt(String rule, String expected) {
        assertThat(outcome(level(rule, THIEF.formatted("0, 0, 6"), WALL))).isEqualTo(expected);
    }

    @Test
    void aTriggerVolumeMustBeTouchedWhileItIsActive() {
        String rule = "'range': 'trigger', 'triggerVolumes': ['zone'], 'angle': 360, 'ray': 'none'";
        String zone =
                "{'id': 'zone', 'parent': 'guard', 'position': [0, 1, 20], 'collider': {'type': 'box', 'trigger': true}}";
        assertThat(outcome(level(rule, zone, THIEF.formatted("1, 0, 20")))).isEqualTo("SEEN: it touches the trigger");
        assertThat(outcome(level(rule, zone, THIEF.formatted("1.3, 0, 20"))))
                .isEqualTo("OUTSIDE_VOLUME: it is 0.3 m clear of the trigger");
        assertThat(outcome(level(
                        rule, zone.replace("'parent'", "'active': false, 'parent'"), THIEF.formatted("1, 0, 20"))))
                .isEqualTo("OUTSIDE_VOLUME: the rule has no active trigger volume for it to touch");
    }

    @Test
    void aListedTargetNeedsAColliderOnlyIfTheRayMustHitIt() {
        String marker = "{'id': 'thief', 'position': [0, 1, 5]}";
        assertThat(outcome(level("'clearWhen': 'nothingHit'", marker))).startsWith("SEEN");
        assertThat(outcome(level("'clearWhen': 'targetFirst'", marker)))
                .isEqualTo("RAY_MISSED: it has no collider for the ray to hit");
        assertThat(outcome(level("", marker.replace("'position'", "'active': false, 'position'"))))
                .isEqualTo("NOT_IN_TARGET_MASK: it is inactive");
    }

    @Test
    void theGuardsOwnCollidersAndExcludedOnesBlockWhenTheRuleSaysSo() {
        String thief = THIEF.formatted("0, 0, 6");
        String shield = WALL.replace("'layer'", "'parent': 'guard', 'layer'");
        assertThat(outcome(level("", thief, shield))).startsWith("SEEN");
        assertThat(outcome(level("'ownColliders': true", thief, shield))).contains("blocked by wall");
        String carried = WALL.replace("'layer'", "'parent': 'thief', 'layer'").replace("0, 0, 3", "0, 0, -2");
        assertThat(outcome(level("'clearWhen': 'targetFirst'", thief, carried))).startsWith("SEEN");
        assertThat(outcome(level("'excludedColliders': ['wall']", thief, carried)))
                .contains("blocked by wall");
    }

    @Test
    void theBufferIsFilledByWhatIsWithinTheDistanceAtAnyAngle() {
        String guard =
                "{'id': 'guard', 'sensors': [{'id': 'eyes', 'method': 'rule', 'targetMask': ['Player'], 'maxCandidates': 1}]}";
        String other = THIEF.replace("thief", "other");
        String thief = THIEF.formatted("0, 0, 6");
        assertThat(outcome(Scenes.entities(guard, other.formatted("0, -1, -10.4"), thief)))
                .startsWith("BUFFER_FULL");
        assertThat(outcome(Scenes.entities(guard, other.formatted("0, -1, -10.6"), thief)))
                .startsWith("SEEN");
    }

    @Test
    void aRangeThatIsTheRayNeedsARay() {
        assertThatThrownBy(() -> level("'range': 'ray', 'ray': 'none'")).hasMessageContaining("needs a ray");
    }

    private static double rate(String rule, String position) {
        SimulationState state = new Simulation(level(rule, THIEF.formatted(position))).playTo(1, event -> {});
        return state.stimuli().get(0).get(0).rate();
    }

    @Test
    void theGainFadesWithTheRangeAndAngleAsTheRuleMeasuresThem() {
        String gains = "'shape': 'sector', 'gain': 2, 'gainFar': 0.5, 'gainEdge': 0.25, 'angle': 180, 'range': ";
        assertThat(rate(gains + "'flat'", "0, 20, 5")).isEqualTo(1.5);
        assertThat(rate(gains + "'none'", "50, 0, 0")).isEqualTo(0.5);
    }

    @Test
    void aTargetThatIsSeenStaysSeenUpToTheLoseDistance() {
        String walker = THIEF.formatted("0, 0, 8")
                .replace(
                        "'layer'",
                        "'agent': {'speed': 5, 'route': {'straight': true, 'mode': 'once', 'waypoints': [{'position': [0, 0, 20]}]}}, 'layer'");
        Level level = level("'range': 'ray', 'ray': 'ahead', 'clearWhen': 'targetFirst', 'loseDistance': 13", walker);
        Simulation simulation = new Simulation(level);
        SimulationState state = simulation.playTo(1, event -> {});
        while (!state.seenBy(0).isEmpty()) {
            state = simulation.step(state, event -> {});
        }
        assertThat(simulation.world(state).pose(1).position().z()).isBetween(13.5, 13.7);
    }

    @Test
    void theEyeOffsetTurnsAndScalesAsItsAxesSay() {
        String mount = "{'id': 'mount', 'position': [5, 0, 0], 'rotation': [0, 90, 0], 'scale': [2, 2, 2]}";
        assertThat(Stream.of("local", "unscaled", "world")
                        .map(space -> level(
                                "'eyeEntity': 'mount', 'eyeOffset': [0, 0, 1], 'eyeSpace': '" + space + "'", mount))
                        .map(level -> Scenes.firstSensor(level).eye()))
                .containsExactly(new Vec3(7, 0, 0), new Vec3(6, 0, 0), new Vec3(5, 0, 1));
    }

    @Test
    void scansAndVerdictsAgreeWithTheSlowRule() {
        List<Reason> reasons = new ArrayList<>();
        for (int seed = 0; seed < 3000; seed++) {
            Level random = RandomRules.level(new TestRandom(seed), 3);
            Level level = LevelVariants.withSensor(
                    random, 0, random.entity(0).sensors().get(0).without(Sensor.MAX_CANDIDATES));
            SensorView view = Scenes.firstSensor(level);
            List<Integer> expected = new SlowRule(level, 0).seen();
            List<Verdict> verdicts = new VisionScanner().explain(view);
            assertThat(new VisionScanner().seen(view))
                    .as("the scan of seed %d", seed)
                    .isEqualTo(expected);
            assertThat(verdicts.stream().filter(Verdict::seen).map(Verdict::target))
                    .as("the verdicts of seed %d", seed)
                    .containsExactlyElementsOf(expected);
            for (Verdict verdict : verdicts) {
                assertThat(new VerdictExplanation(verdict).why())
                        .as("seed %d", seed)
                        .doesNotContain("NaN", "Infinity", "∞", " -");
                reasons.add(verdict.reason());
            }
        }
        for (Reason reason : List.of(Reason.SEEN, Reason.BLOCKED, Reason.RAY_MISSED, Reason.OUTSIDE_VOLUME)) {
            assertThat(reasons).filteredOn(reason::equals).as("%s", reason).hasSizeGreaterThan(200);
        }
    }
}
