package dev.sightline.sim;

import static dev.sightline.sim.Encounter.BODY;
import static dev.sightline.sim.Encounter.EXACT;
import static dev.sightline.sim.Encounter.FLAT;
import static dev.sightline.sim.Encounter.FLOORS;
import static dev.sightline.sim.Encounter.GROUND;
import static dev.sightline.sim.Encounter.NO_GRID;
import static dev.sightline.sim.Encounter.box;
import static dev.sightline.sim.Encounter.level;
import static dev.sightline.sim.Encounter.player;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.geometry.Vec3;
import dev.sightline.hearing.HearingExplanation;
import dev.sightline.hearing.HearingVerdict;
import dev.sightline.hearing.Noise;
import dev.sightline.scene.BehaviourNode.AlertLevel;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HearingTest {
    private static String listener(String id, double x, double z, String hearing) {
        return ("{'id': '%s', 'layer': 'Enemy', 'position': [%s, 0, %s], %s, 'agent': {}, 'awareness': {}, 'hearing': {%s},"
                        + " 'sensors': [{'id': 's', 'distance': 1, 'eyeOffset': [0, 1.6, 0], 'targetMask': ['Player']}]}")
                .formatted(id, x, z, BODY, hearing);
    }

    private static String noise(String id, double x, double y, double z, int tick, double radius) {
        return "{'id': '%s', 'position': [%s, %s, %s], 'noises': [{'tick': %s, 'radius': %s}]}"
                .formatted(id, x, y, z, tick, radius);
    }

    private static HearingVerdict verdictOf(Level level) {
        return new Simulation(level)
                .start(event -> {})
                .sounds()
                .recentNoises()
                .get(0)
                .verdicts()
                .get(0);
    }

    private static String sentenceOf(Level level) {
        return new HearingExplanation(verdictOf(level), level::name).sentence();
    }

    private static List<StealthEvent.Heard> heard(Encounter encounter) {
        return encounter.events.stream()
                .filter(StealthEvent.Heard.class::isInstance)
                .map(StealthEvent.Heard.class::cast)
                .toList();
    }

    @Test
    void everyVerdictSaysWhy() {
        String wall = box("Wall 3", "Wall", 0, 1.5, 2, 4, 3, 0.2);
        String ear = listener("ear", 0, 0, "");
        assertThat(sentenceOf(level(NO_GRID, ear, wall, noise("n", 0, 1.6, 5.2, 0, 8))))
                .isEqualTo("Not heard: 5.2 m away, and Wall 3 cuts 8 m to 4 m.");
        assertThat(sentenceOf(level(NO_GRID, ear, wall, noise("n", 0, 1.6, 4, 0, 8))))
                .isEqualTo("Heard: 4 m away, though Wall 3 cuts 8 m to 4 m.");
        assertThat(sentenceOf(level(NO_GRID, ear, noise("n", 0, 1.6, 8.02, 0, 8))))
                .isEqualTo("Not heard: 8.02 m away, and it carries 8 m.");
        assertThat(sentenceOf(
                        level(NO_GRID, listener("ear", 0, 0, "'sensitivity': 1.5"), noise("n", 0, 1.6, 10, 0, 8))))
                .isEqualTo("Heard: 10 m away, within 12 m (8 m × a sensitivity of 1.5).");
    }

    @Test
    void floorsTriggersOwnBodiesAndLayersOffTheMaskAreNoWalls() {
        Level level = level(
                NO_GRID,
                "{'id': 'ear', 'hearing': {'blockMask': ['Default', 'Wall']}}",
                "{'id': 'helmet', 'parent': 'ear', 'collider': {'type': 'sphere', 'radius': 0.5}}",
                GROUND,
                box("glass", "Enemy", 0, 1, 2, 4, 3, 0.2),
                "{'id': 'zone', 'position': [0, 0, 3], 'collider': {'type': 'box', 'trigger': true}}",
                "{'id': 'radio', 'position': [0, 0, 7], 'collider': {'type': 'box'}, 'noises': [{'tick': 0, 'radius': 7}]}");
        assertThat(verdictOf(level).walls()).isEmpty();
        assertThat(verdictOf(level).heard()).isTrue();
    }

    /** Round the end of a wall that is 3 m long to each side, the walk is 2 × √(3² + 1.5²) + 1 = 7.7 m. */
    @ParameterizedTest
    @ValueSource(strings = {FLAT, EXACT, FLOORS})
    void aNoiseGoesRoundCornersAsFarAsItsRadius(String grid) {
        String[] scenery = {GROUND, box("wall", "Wall", 0, 1.5, 0, 6, 3, 1), listener("ear", 0, -2, "'muffle': 0")};
        HearingVerdict near = verdictOf(level(grid, with(scenery, noise("n", 0, 0, 2, 0, 9))));
        assertThat(near.reason()).isEqualTo(HearingVerdict.Reason.HEARD_ROUND_CORNERS);
        assertThat(near.walk().orElseThrow().length()).isBetween(7.7, 8.6);
        assertThat(verdictOf(level(grid, with(scenery, noise("n", 0, 0, 2, 0, 5000))))
                        .walk()
                        .orElseThrow()
                        .length())
                .isBetween(7.7, 8.6);
        assertThat(sentenceOf(level(grid, with(scenery, noise("n", 0, 0, 2, 0, 7.5)))))
                .startsWith("Not heard")
                .contains("The way round is");
    }

    @ParameterizedTest
    @ValueSource(strings = {FLAT, EXACT, FLOORS})
    void aNoiseOnACrateOrFromOneGoesRoundCornersToo(String grid) {
        String[] scenery = {GROUND, box("wall", "Wall", 0, 1.5, 0, 6, 3, 1), listener("ear", 0, -2, "'muffle': 0")};
        assertThat(verdictOf(level(
                                grid,
                                with(scenery, box("crate", "Wall", 0, 0.5, 2, 1, 1, 1), noise("n", 0, 1.1, 2, 0, 11))))
                        .heard())
                .isTrue();
        assertThat(verdictOf(
                                level(
                                        grid,
                                        with(
                                                scenery,
                                                "{'id': 'n', 'layer': 'Wall', 'position': [0, 0.5, 2], 'collider': {'type': 'box'}, 'noises': [{'tick': 0, 'radius': 11}]}")))
                        .heard())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {FLAT, EXACT, FLOORS})
    void noWalkLeadsOutOfASealedRoomOrThroughACeiling(String grid) {
        String ear = listener("ear", 0, 0, "'muffle': 0");
        assertThat(verdictOf(level(
                                grid,
                                GROUND,
                                ear,
                                box("slab", "Wall", 0, 3, 0, 12, 0.2, 12),
                                noise("n", 1, 3.2, 0, 0, 8)))
                        .heard())
                .isFalse();
        assertThat(verdictOf(level(
                                grid,
                                GROUND,
                                ear,
                                noise("n", 0, 1, 4, 0, 20),
                                box("s", "Wall", 0, 1.5, 3.1, 2, 3, 0.2),
                                box("north", "Wall", 0, 1.5, 4.9, 2, 3, 0.2),
                                box("w", "Wall", -1.1, 1.5, 4, 0.2, 3, 2),
                                box("e", "Wall", 1.1, 1.5, 4, 0.2, 3, 2)))
                        .heard())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {FLAT, EXACT, FLOORS})
    void aNoiseComesRoundThroughADoorOnlyWhileItIsOpen(String grid) {
        String[] scenery = {
            GROUND,
            listener("ear", -3, -1.5, "'muffle': 0"),
            box("west", "Wall", -6.5, 1.5, 0, 11, 3, 0.2),
            box("east", "Wall", 6.5, 1.5, 0, 11, 3, 0.2),
            "{'id': 'door', 'layer': 'Wall', 'position': [0, 1.5, 0], 'collider': {'type': 'box', 'size': [2, 3, 0.2]}, 'door': {'opensFor': ['Player']}}",
            noise("n", -3, 1, 1.5, 0, 8)
        };
        assertThat(verdictOf(level(grid, with(scenery, player(1, 0, 5, ", 'agent': {}"))))
                        .heard())
                .isFalse();
        assertThat(verdictOf(level(grid, with(scenery, player(1, 0, 1.5, ", 'agent': {}"))))
                        .heard())
                .isTrue();
    }

    private static String[] with(String[] entities, String... more) {
        return Stream.concat(Stream.of(entities), Stream.of(more)).toArray(String[]::new);
    }

    @Test
    void footstepsScaleWithThePaceAndAFallIsNoLouder() {
        Encounter encounter = new Encounter(
                level(
                        NO_GRID,
                        GROUND,
                        box("ledge", "Wall", 0, 1.5, 0, 2, 3, 1),
                        player(
                                0,
                                3,
                                0,
                                ", 'agent': {'footsteps': 6, 'recording': [{'tick': 1, 'heading': 0}, {'tick': 50, 'heading': 0, 'run': true},"
                                        + " {'tick': 60, 'heading': 0, 'run': true, 'crouch': true}, {'tick': 70, 'crouch': false}]}")),
                80);
        for (int tick = 0; tick <= 80; tick++) {
            List<Double> expected =
                    tick == 0 || tick >= 70 ? List.of() : List.of(tick < 50 ? 6.0 : tick < 60 ? 12.0 : 3.0);
            assertThat(encounter.states.get(tick).sounds().footsteps().stream()
                            .map(Noise::radius)
                            .toList())
                    .as("tick %d", tick)
                    .isEqualTo(expected);
        }
        assertThat(encounter.endOf("player").y()).isZero();
        assertThat(encounter.positionOf("player", 59).z()
                        - encounter.positionOf("player", 49).z())
                .isCloseTo(0.8, within(1e-9));
    }

    @Test
    void eachStretchIsOneEventAndListenersIgnoreEachOthersSteps() {
        String route =
                "'footsteps': 6, 'route': {'mode': 'once', 'waypoints': [{'position': [%1$s, 0, 1], 'wait': 1}, {'position': [%1$s, 0, 2]}]}";
        Encounter encounter = new Encounter(
                level(
                        NO_GRID,
                        listener("ear", 0, -2, ""),
                        player(
                                2,
                                0,
                                0,
                                ", 'noises': [{'tick': 9, 'radius': 9}], 'agent': {" + route.formatted(2) + "}"),
                        listener("mate", -20, 0, "")
                                .replace(
                                        "'agent': {}",
                                        "'agent': {" + route.formatted(-20).replace("6", "60") + "}")),
                150);
        assertThat(heard(encounter))
                .extracting(StealthEvent.Heard::tick, StealthEvent.Heard::source)
                .map(Object::toString)
                .containsExactly("(1, \"player\")", "(76, \"player\")");
    }

    @Test
    void aNoiseHoldsTheMeterForThreeSecondsAsForecast() {
        Encounter encounter =
                new Encounter(level(NO_GRID, GROUND, listener("ear", 0, 0, ""), noise("n", 3, 2, 0, 10, 8)), 200);
        MeterForecast forecast = encounter
                .simulation
                .forecasts(encounter.states.get(20), sensor -> true, new VisionScanner())
                .get(0);
        assertThat(forecast.meter().value()).isEqualTo(0.3);
        assertThat(forecast.meter().lastKnown().orElseThrow().distance(new Vec3(3, 0, 0)))
                .isLessThan(1e-6);
        assertThat(forecast.crossings()).containsExactly(new MeterForecast.Crossing(161, AlertLevel.CALM));
        assertThat(new MeterExplanation(forecast).summary()).startsWith("30%, suspicious, held by a noise for 2.8 s.");
        assertThat(encounter.events)
                .contains(
                        new SimulationEvent.AwarenessChanged(161, "ear", "n", AlertLevel.SUSPICIOUS, AlertLevel.CALM));
    }

    private static Encounter throwing(String... scenery) {
        return new Encounter(
                level(
                        NO_GRID,
                        with(
                                scenery,
                                GROUND,
                                listener("ear", 5, 8, ""),
                                player(0, 0, 0, ", 'agent': {'recording': [{'tick': 5, 'throw': 0}]}"))),
                100);
    }

    private static Vec3 landingOf(Encounter encounter) {
        return encounter.states.get(100).sounds().recentNoises().get(0).noise().position();
    }

    @Test
    void aStoneIsHeardOnceWhereItLandsAndNotWhereItWasThrown() {
        Encounter encounter = throwing();
        assertThat(encounter.events)
                .filteredOn(StealthEvent.Threw.class::isInstance)
                .containsExactly(new StealthEvent.Threw(5, "player"));
        assertThat(heard(encounter)).singleElement().satisfies(event -> {
            assertThat(event.noise()).isEqualTo(Noise.Kind.STONE);
            assertThat(event.tick()).isBetween(38, 44);
        });
        assertThat(encounter
                        .states
                        .get(100)
                        .brainStates()
                        .get(0)
                        .meters()
                        .get(0)
                        .lastKnown()
                        .orElseThrow()
                        .distance(new Vec3(0, 0, 8)))
                .isLessThan(1e-6);
    }

    @Test
    void aStoneClearsLowCoverAndDropsBeforeAWall() {
        assertThat(landingOf(throwing(box("crate", "Wall", 0, 0.6, 1.5, 2, 1.2, 1)))
                        .z())
                .isCloseTo(8, within(1e-6));
        Vec3 dropped = landingOf(throwing(box("wall", "Wall", 0, 2, 4, 6, 4, 0.2)));
        assertThat(dropped.distance(new Vec3(0, 0.05, 3.85))).isLessThan(1e-6);
    }

    @ParameterizedTest
    @ValueSource(strings = {NO_GRID, FLAT, FLOORS})
    void theReadyMadeGuardInvestigatesEachNoiseAndReturns(String grid) {
        // The second noise comes while he is searching at the first.
        Encounter encounter = new Encounter(
                level(
                        grid,
                        GROUND,
                        listener("guard", 0, 0, ""),
                        noise("a", 6, 1, 0, 10, 8),
                        noise("b", 6, 1, 7, 300, 12)),
                1200);
        assertThat(encounter.activitiesOf("guard"))
                .containsExactly(
                        "Patrol",
                        "Listen",
                        "Investigate",
                        "Search",
                        "Listen",
                        "Investigate",
                        "Search",
                        "Return",
                        "Patrol");
        for (Vec3 place : List.of(new Vec3(6, 0, 0), new Vec3(6, 0, 7))) {
            assertThat(encounter.states)
                    .anyMatch(state -> state.agents().get(0).position().distance(place) < 0.1);
        }
        assertThat(encounter.endOf("guard").length()).isLessThan(1e-6);
    }
}
