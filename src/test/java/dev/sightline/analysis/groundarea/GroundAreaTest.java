package dev.sightline.analysis.groundarea;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.groundarea.GroundArea.Exposure;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.task.Progress;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GroundAreaTest {
    private static final String PLAYER =
            "{'id': 'p', 'layer': 'Player', 'position': [30, 0, 0], 'collider': {'type': 'capsule', 'radius': 0.3, 'height': 1.8, 'center': [0, 0.9, 0]}}";
    private static final String GUARD =
            "{'id': 'g', 'sensors': [{'id': 's', 'shape': 'sector', 'eyeOffset': [0, 1.6, 0], 'targetMask': ['Player']}]}";

    private static GroundArea areaOf(Level level) {
        SensorView view = Scenes.firstSensor(level);
        return GroundArea.trace(
                view, TargetProxy.defaultFor(view, Set.of()).orElseThrow(), GroundArea.Quality.EXACT, Progress.NONE);
    }

    /** Returns the highest exposure of any patch within a given distance of a point. */
    static Exposure paintedAt(GroundArea area, Vec3 point, double tolerance) {
        return area.patches().stream()
                .filter(patch -> patch.corners().get(0).distance(point) < 30
                        && IntStream.range(2, patch.corners().size())
                                .anyMatch(i -> new Triangle(
                                                        patch.corners().get(0),
                                                        patch.corners().get(i - 1),
                                                        patch.corners().get(i))
                                                .nearest(point)
                                                .distance(point)
                                        <= tolerance))
                .map(GroundArea.Patch::exposure)
                .max(Comparator.naturalOrder())
                .orElse(Exposure.HIDDEN);
    }

    @Property(seed = "1", tries = 16)
    void itNeverSaysSafeWhereTheVerdictSaysSeen(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Sensor sensor =
                random.anySensor().with(Sensor.EYE_OFFSET, new Vec3(0, 1.6, 0)).with(Sensor.DISTANCE, 7.0);
        List<Entity> entities = new ArrayList<>(List.of(Scenes.entities(PLAYER).entity(0), TestRandom.guard(sensor)));
        for (int i = 0; i < 5; i++) {
            entities.add(Entity.of("wall" + i)
                    .with(Entity.LAYER, "Wall")
                    .with(Entity.POSITION, new Vec3(random.between(-4, 4), 0, random.between(2, 6)))
                    .with(Entity.ROTATION, new Vec3(0, random.between(0, 180), 0))
                    .with(
                            Entity.COLLIDER,
                            Collider.of(Collider.Type.BOX)
                                    .with(Collider.SIZE, new Vec3(random.between(0.3, 3), random.between(2, 6), 0.3))));
        }
        Level level = Scenes.of(entities);
        GroundArea area = areaOf(level);
        for (int i = 0; i < 150; i++) {
            Vec3 feet = new Vec3(random.between(-6, 6), 0, random.between(-2, 8));
            Level moved = level.updated(
                    FieldEdits.set(level.scene(), PartRef.entity("p"), Entity.POSITION, feet), level.meshes());
            boolean inAWall = level.staticBodies().stream()
                    .anyMatch(body -> body.shape().nearest(feet).distance(feet) < 0.1);
            if (!inAWall && !new VisionScanner().seen(Scenes.firstSensor(moved)).isEmpty()) {
                assertThat(paintedAt(area, feet, 0.03)).as("at %s", feet).isNotEqualTo(Exposure.HIDDEN);
            }
        }
    }

    @Test
    void aWallCutsItAndLowCoverHatchesIt() {
        GroundArea area = areaOf(Scenes.entities(
                GUARD,
                PLAYER,
                "{'id': 'wall', 'position': [-2.5, 1.5, 4], 'collider': {'type': 'box', 'size': [3, 3, 0.4]}}",
                "{'id': 'hedge', 'position': [2.5, 0.65, 4], 'collider': {'type': 'box', 'size': [3, 1.3, 0.4]}}"));
        assertThat(Stream.of(
                                new Vec3(0, 0, 8),
                                new Vec3(-3.5, 0, 6),
                                new Vec3(3.5, 0, 6),
                                new Vec3(0, 0, 10.4),
                                new Vec3(0, 0, -2))
                        .map(point -> paintedAt(area, point, 1e-6)))
                .containsExactly(
                        Exposure.EVEN_CROUCHING,
                        Exposure.HIDDEN,
                        Exposure.STANDING_ONLY,
                        Exposure.HIDDEN,
                        Exposure.HIDDEN);
    }

    @Test
    void itLiesOnEachFloorAboveAnother() {
        GroundArea area = areaOf(Scenes.entities(
                GUARD.replace("'shape'", "'halfHeight': 4, 'shape'"),
                PLAYER,
                "{'id': 'ground', 'position': [0, -0.5, 0], 'collider': {'type': 'box', 'size': [80, 1, 80]}}",
                "{'id': 'bridge', 'position': [0, 2.4, 8], 'collider': {'type': 'box', 'size': [20, 0.2, 2]}}"));
        assertThat(paintedAt(area, new Vec3(0, 0, 8), 1e-3)).isEqualTo(Exposure.EVEN_CROUCHING);
        assertThat(paintedAt(area, new Vec3(0, 2.5, 8), 1e-3)).isEqualTo(Exposure.EVEN_CROUCHING);
    }

    @Test
    void oneRayThroughATwoCentimetreSlitIsPainted() {
        GroundArea area = areaOf(Scenes.entities(
                GUARD.replace("'shape'", "'method': 'points', 'shape'"),
                PLAYER,
                "{'id': 'a', 'position': [-1.7, 1.5, 5], 'collider': {'type': 'box', 'size': [4, 3, 0.02]}}",
                "{'id': 'b', 'position': [2.32, 1.5, 5], 'collider': {'type': 'box', 'size': [4, 3, 0.02]}}"));
        assertThat(paintedAt(area, new Vec3(0.496, 0, 8), 1e-6)).isEqualTo(Exposure.EVEN_CROUCHING);
        assertThat(paintedAt(area, new Vec3(0.6, 0, 8), 1e-6)).isEqualTo(Exposure.HIDDEN);
    }
}
