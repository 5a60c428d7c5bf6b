package dev.sightline.analysis.groundarea;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.analysis.RandomEncounters;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.task.Progress;
import dev.sightline.vision.SensorView;
import dev.sightline.world.Level;
import java.util.List;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Tracing on one core is the slow twin of dividing them among the cores. */
class AreaTasksTest {
    @Property(seed = "1", tries = 10)
    void theAreaDoesNotDependOnHowTheCoresShareIt(@ForAll long seed) {
        Level level = RandomEncounters.random(seed, 12, 1);
        SensorView view = Scenes.firstSensor(level);
        TargetProxy player = RandomEncounters.player(level);
        for (GroundArea.Quality quality : List.of(GroundArea.Quality.DRAFT, GroundArea.Quality.SETTLED)) {
            Supplier<GroundArea> trace = () -> GroundArea.trace(view, player, quality, Progress.NONE);
            assertThat(RandomEncounters.onThreads(4, trace)).isEqualTo(RandomEncounters.onThreads(1, trace));
        }
    }
}
