package dev.sightline.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.analysis.audit.Audit;
import dev.sightline.analysis.audit.AuditOutcome;
import dev.sightline.analysis.audit.SensorPair;
import dev.sightline.analysis.groundarea.GroundArea;
import dev.sightline.analysis.groundarea.GroundArea.Exposure;
import dev.sightline.analysis.problems.Problem;
import dev.sightline.analysis.problems.ProblemFinder;
import dev.sightline.analysis.tune.TunableField;
import dev.sightline.analysis.tune.VerdictFlipSearch;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.StealthEvent;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the ground area, the audit, tuning, the problems and the events make of darkness and hiding places. */
class CoverAnalysesTest {
    private static final String GUARD = "{'id': 'guard', 'sensors': [{'id': 'eyes', 'shape': 'sector', 'distance': 20,"
            + " 'eyeOffset': [0, 1, 0], 'method': 'points', 'darkSight': 0.4, 'targetMask': ['Player']}]}";
    private static final String PLAYER = "{'id': 'player', 'layer': 'Player', 'position': [0, 0, %s], 'agent': {},"
            + " 'collider': {'type': 'capsule', 'center': [0, 1, 0]}}";
    private static final String PLACE = "{'id': '%1$s', 'position': [%2$s, 1, 6], 'conceals': '%1$s',"
            + " 'collider': {'type': 'box', 'size': [2, 2, 2], 'trigger': true}}";
    private static final String LAMP = "{'id': 'lamp', 'position': [0, 2, 14], 'light': {'range': 3, 'intensity': 9}}";

    private static Level scene(double ambient, String... entities) {
        return Scenes.level("'ambient': " + ambient + ", 'entities': [" + String.join(",", entities) + "]");
    }

    private static Exposure exposureAt(GroundArea area, double x, double z) {
        Vec3 point = new Vec3(x, 0, z);
        return area.patches().stream()
                .filter(patch -> IntStream.range(2, patch.corners().size())
                        .mapToObj(i -> new Triangle(
                                patch.corners().get(0),
                                patch.corners().get(i - 1),
                                patch.corners().get(i)))
                        .anyMatch(triangle -> triangle.nearest(point).distance(point) < 1e-6))
                .map(GroundArea.Patch::exposure)
                .findFirst()
                .orElse(Exposure.HIDDEN);
    }

    @Test
    void theGroundAreaShrinksInTheDarkAndHasHolesWhereATargetCanHide() {
        Level level = scene(
                0, GUARD, PLAYER.formatted(-5), LAMP, PLACE.formatted("always", -2), PLACE.formatted("crouching", 2));
        GroundArea area = GroundArea.trace(
                Scenes.firstSensor(level), RandomEncounters.player(level), GroundArea.Quality.EXACT, Progress.NONE);
        assertThat(exposureAt(area, 0, 7.8)).isEqualTo(Exposure.EVEN_CROUCHING);
        assertThat(exposureAt(area, 0, 8.2)).isEqualTo(Exposure.HIDDEN);
        assertThat(exposureAt(area, 0, 14)).isEqualTo(Exposure.EVEN_CROUCHING);
        assertThat(exposureAt(area, -2, 6)).isEqualTo(Exposure.HIDDEN);
        assertThat(exposureAt(area, 2, 6)).isEqualTo(Exposure.STANDING_ONLY);
    }

    @Test
    void theAuditFindsNoFlawAtTheEdgeOfDarknessOrInAHidingPlace() {
        Level level = scene(
                0,
                GUARD.replace("'sector'", "'sector', 'angle': 360"),
                PLAYER.formatted(3),
                PLACE.formatted("crouching", 2));
        Simulation simulation = new Simulation(level);
        Audit audit = new Audit(
                SensorPair.of(simulation, simulation.start(event -> {}), 0),
                RandomEncounters.player(level),
                true,
                Progress.NONE);
        assertThat(audit.samples()).noneMatch(sample -> sample.agreement().isWrong());
        assertThat(audit.squareMetres(AuditOutcome.BOTH_SEEN)).isBetween(190.0, 204.0);
        assertThat(audit.verdictsAt(new Vec3(0, 0, 8.2)).agreement()).isEqualTo(AuditOutcome.BOTH_HIDDEN);
        assertThat(audit.verdictsAt(new Vec3(2, 0, 6)).sentence()).contains("concealed by crouching");
    }

    private static double flip(Level level, TunableField field) {
        Simulation simulation = new Simulation(level);
        return new VerdictFlipSearch(simulation, simulation.start(event -> {}), 0, 1)
                .findSmallest(field, Progress.NONE)
                .orElseThrow()
                .value();
    }

    @Test
    void tuningCountsLightAndHiding() {
        Level dark = scene(0, GUARD, PLAYER.formatted(19));
        assertThat(flip(dark, TunableField.DARK_SIGHT)).isEqualTo(0.95);
        assertThat(flip(scene(0, GUARD.replace("0.4", "0.1"), PLAYER.formatted(19)), TunableField.DISTANCE))
                .isEqualTo(190);
        assertThat(flip(
                        scene(1, GUARD, PLAYER.formatted(6.5), PLACE.formatted("always", 0)),
                        TunableField.REVEAL_WITHIN))
                .isEqualTo(6.5);
        Level day = scene(1, GUARD, PLAYER.formatted(19));
        assertThat(TunableField.applicableTo(day, 0, day.entity(0).sensors().get(0)))
                .doesNotContain(TunableField.DARK_SIGHT, TunableField.REVEAL_WITHIN);
    }

    private static List<String> problems(Level level) {
        return ProblemFinder.find(level, Optional.empty(), Map.of(), Progress.NONE).stream()
                .map(Problem::keyword)
                .toList();
    }

    @Test
    void settingsThatCanDoNothingAreProblems() {
        String player = PLAYER.formatted(5);
        assertThat(problems(scene(0, GUARD, player, LAMP, PLACE.formatted("always", 0))))
                .isEmpty();
        assertThat(problems(scene(1, GUARD, player, LAMP))).containsExactly("idleLight");
        assertThat(problems(scene(0, GUARD.replace("0.4", "1"), player))).containsExactly("idleLight");
        assertThat(problems(scene(1, PLACE.formatted("always", 0).replace("true", "false"))))
                .containsExactly("idleHidingPlace");
        String crate = "{'id': 'crate', 'position': [0, %s, 14], 'collider': {'type': 'box'}}";
        assertThat(problems(scene(0, LAMP, crate.formatted(2)))).containsExactly("buriedLamp");
        assertThat(problems(scene(0, LAMP, crate.formatted(2.5)))).isEmpty();
    }

    private static List<String> exposureEvents(Level level) {
        List<SimulationEvent> events = new ArrayList<>();
        new Simulation(level).playTo(600, events::add);
        return events.stream()
                .filter(StealthEvent.class::isInstance)
                .map(event -> event.describe(id -> id))
                .toList();
    }

    @Test
    void aSoughtAgentReportsEnteringAndLeavingLightAndHiding() {
        String walker = PLAYER.formatted(6)
                .replace("{},", "{'route': {'mode': 'once', 'waypoints': [{'position': [0, 0, 19]}]}},");
        String locker = PLACE.formatted("always", 0);
        assertThat(exposureEvents(scene(0, GUARD, walker, LAMP, locker)))
                .containsExactly(
                        "player hid in always",
                        "player came out of always",
                        "player came into lamplight",
                        "player left the lamplight");
        assertThat(exposureEvents(scene(0, GUARD, walker.replace("'Player'", "'Enemy'"), LAMP, locker)))
                .isEmpty();
    }
}
