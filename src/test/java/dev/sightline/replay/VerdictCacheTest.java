package dev.sightline.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.analysis.groundarea.GroundArea;
import dev.sightline.analysis.groundarea.GroundAreaCache;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Checks that verdicts reused from the previous frame during a drag equal those computed from scratch. */
class VerdictCacheTest {
    private static Level randomLevel(TestRandom random) {
        List<Entity> entities = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            Sensor sensor = i == 0 ? random.anySensor().with(Sensor.TARGETS, List.of("e0")) : random.anySensor();
            entities.add(TestRandom.guard(sensor.with(Sensor.DISTANCE, 6.0))
                    .with(Entity.ID, "g" + i)
                    .with(Entity.POSITION, new Vec3(16 * i, 1, 0)));
        }
        IntStream.range(0, 40).forEach(i -> entities.add(solid(random, i)));
        return Scenes.of(entities);
    }

    private static Entity solid(TestRandom random, int index) {
        return random.solid(
                "e" + index,
                index % 5 == 0 ? "Player" : "Wall",
                new Vec3(random.between(-5, 53), 1, random.between(1, 7)));
    }

    private static Level edited(Level level, TestRandom random) {
        int index = random.below(40);
        Scene scene = random.below(5) == 0
                ? FieldEdits.set(
                        level.scene(),
                        PartRef.entity("g" + random.below(4)).item(Entity.SENSORS, 0),
                        Sensor.DISTANCE,
                        random.between(3, 7))
                : PartRef.entity("e" + index).update(level.scene(), old -> solid(random, index));
        return level.updated(scene, level.meshes());
    }

    private static Frame fresh(Simulation simulation) {
        return Frame.of(simulation, simulation.start(event -> {}), Set.of(), new VisionScanner(), Progress.NONE);
    }

    @Property(seed = "1", tries = 10)
    void verdictsAndAreasAfterEditsEqualFreshOnes(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Level level = randomLevel(random);
        Frame frame = fresh(new Simulation(level));
        GroundAreaCache areas = new GroundAreaCache();
        for (int edit = 0; edit < 6; edit++) {
            areas.update(frame, Set.of());
            level = edited(level, random);
            Simulation simulation = new Simulation(level);
            frame = frame.next(simulation, simulation.start(event -> {}), Set.of(), new VisionScanner(), Progress.NONE);
            assertThat(frame.scans()).isEqualTo(fresh(simulation).scans());
        }
        GroundAreaCache freshAreas = new GroundAreaCache();
        freshAreas.update(frame, Set.of());
        areas.update(frame, Set.of());
        frame.scans()
                .forEach(scan -> assertThat(areas.of(scan).patches())
                        .hasSameSizeAs(freshAreas.of(scan).patches()));
    }

    @Test
    void aWallFarFromASensorLeavesItsEvidenceAndItsAreaAlone() {
        Level level = Scenes.entities(
                "{'id': 'guard', 'sensors': [{'id': 'eyes', 'targetMask': ['Player']}]}",
                "{'id': 'thief', 'layer': 'Player', 'position': [0, 0, 5], 'collider': {'type': 'capsule'}}",
                "{'id': 'wall', 'position': [60, 0, 0], 'collider': {'type': 'box'}}");
        Frame before = fresh(new Simulation(level));
        GroundAreaCache areas = new GroundAreaCache();
        areas.update(before, Set.of());
        GroundArea area = areas.of(before.scans().get(0));
        Simulation moved = new Simulation(level.updated(
                FieldEdits.set(level.scene(), PartRef.entity("wall"), Entity.POSITION, new Vec3(70, 0, 0)),
                level.meshes()));
        Frame after = before.next(moved, moved.start(event -> {}), Set.of(), new VisionScanner(), Progress.NONE);
        areas.update(after, Set.of());
        assertThat(after.verdicts().toList().get(0).rays())
                .isNotEmpty()
                .isSameAs(before.verdicts().toList().get(0).rays());
        assertThat(areas.of(after.scans().get(0))).isSameAs(area);
    }
}
