package dev.sightline.analysis.noisearea;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class NoiseAreaTest {
    private static final String NOISE =
            "{'id': 'noise', 'position': [0, 1.6, 0], 'noises': [{'tick': 500, 'radius': 8}]}";
    private static final String EAR = "{'id': 'ear', 'position': [30, 1.6, 0], 'hearing': {}}";

    private final NoiseAreaCache cache = new NoiseAreaCache();

    private double areaAt(Simulation simulation, int tick) {
        Set<Integer> selected = Set.of(0);
        Frame frame = Frame.of(
                simulation, simulation.playTo(tick, event -> {}), selected, new VisionScanner(), Progress.NONE);
        double area = 0;
        for (List<Vec3> patch :
                cache.areasIn(frame, simulation, selected).get(0).patches()) {
            for (int i = 2; i < patch.size(); i++) {
                area += patch.get(i - 1)
                                .minus(patch.get(0))
                                .cross(patch.get(i).minus(patch.get(0)))
                                .length()
                        / 2;
            }
        }
        return area;
    }

    /** The area of a disc beyond a line at some distance from its centre. */
    private static double segment(double radius, double distance) {
        return radius * radius * Math.acos(distance / radius)
                - distance * Math.sqrt(radius * radius - distance * distance);
    }

    @Test
    void aWallCutsTheDiscToTheMuffledRadiusForAsLongAsItStands() {
        Level level = Scenes.entities(
                NOISE,
                EAR,
                "{'id': 'wall', 'position': [0, 1.5, 2], 'vanishAt': 10, 'collider': {'type': 'box', 'size': [40, 3, 0.02]}}");
        Simulation simulation = new Simulation(level);
        assertThat(areaAt(simulation, 0)).isCloseTo(64 * Math.PI - segment(8, 2) + segment(4, 2), withinPercentage(1));
        assertThat(areaAt(simulation, 10)).isCloseTo(64 * Math.PI, withinPercentage(1));
    }

    @Test
    void theAreaIsTheListeners() {
        assertThat(areaAt(new Simulation(Scenes.entities(NOISE, EAR.replace("{}", "{'sensitivity': 0.5}"))), 0))
                .isCloseTo(16 * Math.PI, withinPercentage(1));
        assertThat(areaAt(new Simulation(Scenes.entities(NOISE)), 0)).isCloseTo(64 * Math.PI, withinPercentage(1));
    }
}
