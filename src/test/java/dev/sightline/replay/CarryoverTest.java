package dev.sightline.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Dice;
import dev.sightline.Scenes;
import dev.sightline.analysis.GroundArea;
import dev.sightline.analysis.GroundAreas;
import dev.sightline.edit.Edits;
import dev.sightline.edit.Place;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.Simulation;
import dev.sightline.vision.Scanner;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Checks that verdicts reused from the previous frame during a drag equal those computed from scratch. */
class CarryoverTest {
    private static Level town(Dice dice) {
        List<Entity> entities = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            Sensor sensor = i == 0 ? dice.anySensor().with(Sensor.TARGETS, List.of("e0")) : dice.anySensor();
            entities.add(Dice.guard(sensor.with(Sensor.DISTANCE, 6.0))
                    .with(Entity.ID, "g" + i)
                    .with(Entity.POSITION, new Vec3(16 * i, 1, 0)));
        }
        IntStream.range(0, 40).forEach(i -> entities.add(solid(dice, i)));
        return Scenes.of(entities);
    }

    private static Entity solid(Dice dice, int index) {
        return dice.solid(
                "e" + index, index % 5 == 0 ? "Player" : "Wall", new Vec3(dice.between(-5, 53), 1, dice.between(1, 7)));
    }

    private static Level edited(Level level, Dice dice) {
        int index = dice.below(40);
        Scene scene = dice.below(5) == 0
                ? Edits.set(
                        level.scene(),
                        Place.entity("g" + dice.below(4)).item(Entity.SENSORS, 0),
                        Sensor.DISTANCE,
                        dice.between(3, 7))
                : Place.entity("e" + index).update(level.scene(), old -> solid(dice, index));
        return level.updated(scene, level.meshes());
    }

    private static Frame fresh(Simulation simulation) {
        return Frame.of(simulation, simulation.start(event -> {}), Set.of(), new Scanner(), () -> false);
    }

    @Property(seed = "1", tries = 10)
    void verdictsAndAreasAfterEditsEqualFreshOnes(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Level level = town(dice);
        Frame frame = fresh(new Simulation(level));
        GroundAreas areas = new GroundAreas();
        for (int edit = 0; edit < 6; edit++) {
            areas.update(frame, Set.of());
            level = edited(level, dice);
            Simulation simulation = new Simulation(level);
            frame = frame.followedBy(simulation, simulation.start(event -> {}), Set.of(), new Scanner(), () -> false);
            assertThat(frame.looks()).isEqualTo(fresh(simulation).looks());
        }
        GroundAreas anew = new GroundAreas();
        anew.update(frame, Set.of());
        areas.update(frame, Set.of());
        frame.looks()
                .forEach(look -> assertThat(areas.of(look).patches())
                        .hasSameSizeAs(anew.of(look).patches()));
    }

    @Test
    void aWallFarFromASensorLeavesItsEvidenceAndItsAreaAlone() {
        Level level = Scenes.entities(
                "{'id': 'guard', 'sensors': [{'id': 'eyes', 'targetMask': ['Player']}]}",
                "{'id': 'thief', 'layer': 'Player', 'position': [0, 0, 5], 'collider': {'type': 'capsule'}}",
                "{'id': 'wall', 'position': [60, 0, 0], 'collider': {'type': 'box'}}");
        Frame before = fresh(new Simulation(level));
        GroundAreas areas = new GroundAreas();
        areas.update(before, Set.of());
        GroundArea area = areas.of(before.looks().get(0));
        Simulation moved = new Simulation(level.updated(
                Edits.set(level.scene(), Place.entity("wall"), Entity.POSITION, new Vec3(70, 0, 0)), level.meshes()));
        Frame after = before.followedBy(moved, moved.start(event -> {}), Set.of(), new Scanner(), () -> false);
        areas.update(after, Set.of());
        assertThat(after.verdicts().toList().get(0).rays())
                .isNotEmpty()
                .isSameAs(before.verdicts().toList().get(0).rays());
        assertThat(areas.of(after.looks().get(0))).isSameAs(area);
    }
}
