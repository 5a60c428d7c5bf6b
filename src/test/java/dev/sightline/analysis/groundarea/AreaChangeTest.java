package dev.sightline.analysis.groundarea;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.groundarea.GroundArea.Quality;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.task.Progress;
import dev.sightline.vision.SensorView;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Tracing the whole area again is the slow twin of keeping the cells that an edit cannot have changed. */
class AreaChangeTest {
    private static final int WALLS = 25;

    @Property(seed = "1", tries = 40)
    void aDragGivesTheAreasOfFreshTraces(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Level level = yard(random);
        Quality quality = random.nextBoolean() ? Quality.DRAFT : Quality.ROUGH;
        AreaReach before = reachIn(level);
        AreaTrace trace = AreaTrace.of(before, quality, Progress.NONE);
        for (int step = 0; step < 5; step++) {
            level = level.updated(edited(level, random), level.meshes());
            AreaReach now = reachIn(level);
            GroundArea fresh = AreaTrace.of(now, quality, Progress.NONE).area();
            Optional<AreaChange> change = change(before, now);
            trace = change.isPresent()
                    ? trace.after(change.get(), now, quality)
                    : AreaTrace.of(now, quality, Progress.NONE);
            assertThat(trace.area().patches()).isEqualTo(fresh.patches());
            assertThat(trace.area().borders()).isEqualTo(fresh.borders());
            before = now;
        }
    }

    @Test
    void eachEditChangesOnlyItsOwnPartOfTheArea() {
        String guard =
                "{'id': 'guard', 'position': [0, 1, 0], 'sensors': [{'id': 'eyes', 'shape': 'sector', 'angle': 90, 'distance': 20, 'targetMask': ['Player']}]}";
        Level level = Scenes.entities(
                guard, "{'id': 'wall', 'position': [0, 1, 8], 'collider': {'type': 'box', 'size': [2, 2, 2]}}");
        List<Vec3> points = List.of(new Vec3(0, 0, 4), new Vec3(0, 0, 12), new Vec3(8, 0, 8), new Vec3(-8, 0, 18));
        PartRef<Sensor> eyes = PartRef.entity("guard").item(Entity.SENSORS, 0);
        Scene scene = level.scene();

        assertThat(affected(
                        level,
                        FieldEdits.set(scene, PartRef.entity("wall"), Entity.POSITION, new Vec3(0.5, 1, 8)),
                        points))
                .containsExactly(points.get(1));
        assertThat(affected(level, FieldEdits.set(scene, eyes, Sensor.ANGLE, 95.0), points))
                .containsExactly(points.get(2));
        assertThat(affected(level, FieldEdits.set(scene, eyes, Sensor.DISTANCE, 19.0), points))
                .containsExactly(points.get(3));
        Level lower = level.updated(FieldEdits.set(scene, eyes, Sensor.HALF_HEIGHT, 0.3), level.meshes());
        assertThat(change(reachIn(level), reachIn(lower))).isEmpty();
    }

    private static List<Vec3> affected(Level level, Scene edited, List<Vec3> points) {
        AreaChange change = change(reachIn(level), reachIn(level.updated(edited, level.meshes())))
                .orElseThrow();
        return points.stream().filter(point -> change.affects(point, 0.3)).toList();
    }

    private static Optional<AreaChange> change(AreaReach before, AreaReach now) {
        return AreaChange.between(
                before,
                now,
                now.view().world().changesSince(before.view().world(), 100).orElseThrow());
    }

    private static AreaReach reachIn(Level level) {
        SensorView view = Scenes.firstSensor(level);
        return AreaReach.of(view, ProxyShape.of(view, TargetProxy.PERSON));
    }

    /** Walls, steps and platforms at any angle, around a guard who may look down from a tower. */
    private static Level yard(TestRandom random) {
        Sensor sensor = Sensor.of("eyes")
                .with(Sensor.SHAPE, random.oneOf(List.of(Sensor.VolumeType.values())))
                .with(Sensor.DISTANCE, random.between(6, 14))
                .with(Sensor.ANGLE, random.between(40, 300))
                .with(Sensor.EYE_OFFSET, new Vec3(0, random.nextBoolean() ? 1.6 : 4, 0))
                .with(Sensor.EYE_ROTATION, new Vec3(random.nextBoolean() ? 0 : 30, random.between(0, 360), 0));
        List<Entity> entities = new ArrayList<>(List.of(
                Entity.of("guard").with(Entity.SENSORS, List.of(sensor)),
                box("floor", new Vec3(0, -0.5, 0), new Vec3(60, 1, 60))));
        for (int i = 0; i < WALLS; i++) {
            Vec3 size = new Vec3(random.between(0.5, 6), random.between(0.3, 2.5), random.between(0.3, 2));
            entities.add(box("wall " + i, new Vec3(random.between(-9, 9), size.y() / 2, random.between(-9, 9)), size)
                    .with(Entity.ROTATION, new Vec3(0, random.between(0, 180), 0)));
        }
        return Scenes.of(entities);
    }

    private static Entity box(String id, Vec3 position, Vec3 size) {
        return Entity.of(id)
                .with(Entity.POSITION, position)
                .with(Entity.COLLIDER, Collider.of(Collider.Type.BOX).with(Collider.SIZE, size));
    }

    private static Scene edited(Level level, TestRandom random) {
        if (random.nextBoolean()) {
            Entity wall = level.entity(level.indexOf("wall " + random.below(WALLS)));
            Vec3 moved = wall.get(Entity.POSITION).plus(random.between(-2, 2), 0, random.between(-2, 2));
            return FieldEdits.set(level.scene(), PartRef.entity(wall.id()), Entity.POSITION, moved);
        }
        Field<Sensor, Double> setting =
                List.of(Sensor.DISTANCE, Sensor.ANGLE, Sensor.ASPECT).get(random.below(3));
        double value = Scenes.firstSensor(level).sensor().get(setting) * random.between(0.96, 1.04);
        return FieldEdits.set(level.scene(), PartRef.entity("guard").item(Entity.SENSORS, 0), setting, value);
    }
}
