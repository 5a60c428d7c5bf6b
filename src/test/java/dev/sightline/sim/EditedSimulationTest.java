package dev.sightline.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.RandomStealth;
import dev.sightline.TestRandom;
import dev.sightline.geometry.AabbFilter;
import dev.sightline.geometry.Bvh;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Building everything afresh is the slow twin of what an edit reuses. */
class EditedSimulationTest {
    @Property(seed = "1", tries = 12)
    void aSimulationAfterEditsEqualsAFreshOne(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Simulation simulation = new Simulation(RandomStealth.level(random));
        for (int edit = 0; edit < 8; edit++) {
            Level level = simulation.level();
            assertThat(level.bounds().isEmpty()).isFalse();
            Scene scene = level.scene()
                    .mapEntities(
                            List.of(level.id(random.below(level.size()))),
                            entity -> entity.with(
                                    Entity.POSITION,
                                    random.vector(-12, 12)
                                            .withY(entity.get(Entity.POSITION).y() + random.below(2))));
            simulation = simulation.after(level.updated(scene, Map.of()));
            Simulation fresh = new Simulation(Level.of(scene, Map.of()));
            assertThat(simulation.level().bounds()).isEqualTo(fresh.level().bounds());
            assertThat(simulation.authoredWorld().bodiesIn(AabbFilter.EVERYWHERE, Bvh.ALL_LAYERS))
                    .isEqualTo(fresh.authoredWorld().bodiesIn(AabbFilter.EVERYWHERE, Bvh.ALL_LAYERS));
            assertThat(simulation.playTo(20, event -> {}).hash())
                    .isEqualTo(fresh.playTo(20, event -> {}).hash());
        }
    }
}
