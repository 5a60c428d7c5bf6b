package dev.sightline.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.replay.Frame;
import dev.sightline.scene.BehaviourNode.AlertLevel;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.task.Progress;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays whole runs, and compares what is drawn on each tick with what the events up to that tick have said. */
class StatusColoursTest {
    /** The state that a reader of the event log would believe in. */
    private static final class Log {
        private final Map<String, Map<String, AlertLevel>> levels = new HashMap<>();
        private final Set<List<String>> sightings = new HashSet<>();

        void read(SimulationEvent event) {
            if (event instanceof SimulationEvent.AwarenessChanged changed) {
                levels.computeIfAbsent(changed.observer(), first -> new HashMap<>())
                        .put(changed.target(), changed.level());
            } else if (event instanceof SimulationEvent.SightChanged changed) {
                List<String> key = List.of(changed.observer(), changed.sensor(), changed.target());
                assertThat(changed.seen() ? sightings.add(key) : sightings.remove(key))
                        .isTrue();
            }
        }

        boolean sees(Frame.SensorScan scan) {
            String observer = scan.view().world().level().id(scan.observer());
            return sightings.stream()
                    .anyMatch(key -> key.subList(0, 2)
                            .equals(List.of(observer, scan.view().sensor().id())));
        }

        ColourRole roleOf(Frame.SensorScan scan) {
            Level level = scan.view().world().level();
            int brain = scan.view().resolvedSensor().brainEntityIn(level);
            AlertLevel alertLevel = brain < 0
                    ? sees(scan) ? AlertLevel.ALERT : AlertLevel.CALM
                    : levels.getOrDefault(level.id(brain), Map.of()).values().stream()
                            .max(Comparator.naturalOrder())
                            .orElse(AlertLevel.CALM);
            return switch (alertLevel) {
                case CALM -> ColourRole.CALM;
                case SUSPICIOUS -> ColourRole.SUSPICIOUS;
                case ALERT -> ColourRole.SEES;
            };
        }
    }

    static Stream<Path> scenes() {
        return Stream.of(Path.of("scenes/courtyard.scene.json"), Scenes.caseFile("crossing"));
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void volumesMetersAndRaysAgreeWithTheLogOnEveryTick(Path file) {
        Simulation simulation = new Simulation(Scenes.open(file));
        VisionScanner scanner = new VisionScanner();
        Log log = new Log();
        Set<ColourRole> rolesMet = EnumSet.noneOf(ColourRole.class);
        for (SimulationState state = simulation.start(log::read);
                state.tick() < 560;
                state = simulation.step(state, log::read)) {
            Frame frame = Frame.of(simulation, state, Set.of(), scanner, Progress.NONE);
            for (Frame.SensorScan scan : frame.scans()) {
                String when = scan.view().sensor().id() + " of " + scan.observer() + " on tick " + state.tick();
                Frame alone = new Frame(
                        frame.world(),
                        frame.agents(),
                        frame.brainEntities(),
                        state,
                        List.of(scan),
                        frame.meters(),
                        frame.sounds(),
                        true);
                DrawList drawn = Drawings.draw(alone, Selection.NONE);
                assertThat(rolesOf(drawn, GizmoType.VOLUME)).as(when).containsExactly(log.roleOf(scan));
                assertThat(drawn.meters())
                        .extracting(meter -> meter.status().role())
                        .as(when)
                        .containsExactly(log.roleOf(scan));
                assertThat(rolesOf(drawn, GizmoType.SIGHT_RAYS).contains(ColourRole.SEES))
                        .as(when)
                        .isEqualTo(log.sees(scan));
                if (!log.sees(scan)) {
                    assertThat(rolesOf(drawn, GizmoType.TARGET_BOUNDS))
                            .as(when)
                            .doesNotContain(ColourRole.SEES, ColourRole.SUSPICIOUS);
                }
                rolesMet.add(log.roleOf(scan));
            }
        }
        assertThat(rolesMet).contains(ColourRole.CALM, ColourRole.SEES);
    }

    private static List<ColourRole> rolesOf(DrawList drawn, GizmoType type) {
        return drawn.lines().keySet().stream()
                .map(LineStyle::gizmoColour)
                .filter(colour -> colour.gizmoType() == type)
                .map(GizmoColour::role)
                .distinct()
                .toList();
    }

    @Test
    void aTreesColourGoesToTheFigureAndLeavesTheVolumeToTheMeter() {
        DrawList drawn = Drawings.draw(
                Drawings.frame(
                        Scenes.entities(
                                "{'id': 'guard', 'sensors': [{'id': 'eyes'}], 'behaviour': {'type': 'setColour', 'level': 'alert'}}"),
                        1),
                Selection.NONE);
        assertThat(drawn.figures()).extracting(Figure::role).containsExactly(ColourRole.SEES);
        assertThat(rolesOf(drawn, GizmoType.VOLUME)).containsExactly(ColourRole.CALM);
    }
}
