package dev.sightline.analysis.groundarea;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.replay.Frame;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GroundAreaCacheTest {
    private static final String GUARD =
            "{'id': 'guard', 'position': [0, 1, 0], 'sensors': [{'id': 'eyes', 'targetMask': ['Player']}]}";
    private static final String THIEF =
            "{'id': 'thief', 'layer': 'Player', 'position': [0, 1, -5], 'collider': {'type': 'capsule'}}";
    private static final String WALL =
            "{'id': 'wall', 'position': [0, 1, 3], 'collider': {'type': 'box', 'size': [2, 4, 0.2]}}";

    private static List<GroundArea> areas(GroundAreaCache cache, Level level) {
        Simulation simulation = new Simulation(level);
        Frame frame = Frame.of(simulation, simulation.start(event -> {}), Set.of(), new VisionScanner(), Progress.NONE);
        cache.update(frame, Set.of());
        return frame.scans().stream().map(cache::of).toList();
    }

    private static void assertRetraced(Level before, Level after) {
        GroundAreaCache cache = new GroundAreaCache();
        List<GroundArea> old = areas(cache, before);
        assertThat(areas(cache, after))
                .isEqualTo(areas(new GroundAreaCache(), after))
                .isNotEqualTo(old);
    }

    @Test
    void deletingTheLastEntityRemovesItsShadow() {
        assertRetraced(Scenes.entities(GUARD, THIEF, WALL), Scenes.entities(GUARD, THIEF));
    }

    @Test
    void aWallThatBecomesPartOfTheGuardCastsNoShadow() {
        String carried = WALL.replace("'position': [0, 1, 3]", "'parent': 'guard', 'position': [0, 0, 3]");
        assertRetraced(Scenes.entities(GUARD, THIEF, WALL), Scenes.entities(GUARD, THIEF, carried));
    }

    @Test
    void aPlatformThatBecomesAnAgentIsNoLongerAFloor() {
        String platform =
                "{'id': 'platform', 'position': [0, 0.25, 4], 'collider': {'type': 'box', 'size': [2, 0.5, 2]}%s}";
        assertRetraced(
                Scenes.entities(GUARD, THIEF, platform.formatted("")),
                Scenes.entities(GUARD, THIEF, platform.formatted(", 'agent': {}")));
    }

    @Test
    void aTargetThatTurnsOrChangesShapeWithinTheSameBoundsIsTracedAgain() {
        String plank =
                THIEF.replace("{'type': 'capsule'}", "{'type': 'box', 'size': [3, 2, 0.2]}, 'rotation': [0, %d, 0]");
        assertRetraced(
                Scenes.entities(GUARD, plank.formatted(30), WALL), Scenes.entities(GUARD, plank.formatted(-30), WALL));
        String box = THIEF.replace("'capsule'", "'box', 'size': [1, 2, 1]");
        assertRetraced(Scenes.entities(GUARD, THIEF, WALL), Scenes.entities(GUARD, box, WALL));
    }

    @Test
    void movingTheTargetKeepsTheArea() {
        GroundAreaCache cache = new GroundAreaCache();
        GroundArea area = areas(cache, Scenes.entities(GUARD, THIEF, WALL)).get(0);
        Level moved = Scenes.entities(GUARD, THIEF.replace("[0, 1, -5]", "[1.37, 1, -6.1]"), WALL);
        assertThat(areas(cache, moved).get(0)).isSameAs(area);
    }
}
