package dev.sightline.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WorldTest {
    private static List<Entity> clutter(TestRandom random, double offset) {
        return IntStream.range(0, 1 + random.below(150))
                .mapToObj(i -> {
                    Entity entity = random.solid(
                            "e" + i,
                            random.oneOf(List.of("Wall", "Player", "Default")),
                            random.vector(-12, 12).plus(offset, 0, offset));
                    return random.below(5) == 0
                            ? entity.with(Entity.AGENT, Agent.SCHEMA.blank())
                            : entity.with(Entity.ACTIVE, random.below(10) > 0);
                })
                .toList();
    }

    private static void assertEqualsALinearScan(World world, TestRandom random, double offset) {
        List<Body> all = IntStream.range(0, world.level().size())
                .mapToObj(world::body)
                .flatMap(Optional::stream)
                .toList();
        Raycaster caster = new Raycaster();
        for (int i = 0; i < 60; i++) {
            int mask = 1 + random.below(7);
            Vec3 from = random.vector(-14, 14).plus(offset, 0, offset);
            Ray ray = new Ray().set(from, i % 6 == 0 ? Vec3.RIGHT : random.direction());
            List<Body> masked =
                    all.stream().filter(body -> (body.layer() & mask) != 0).toList();
            Optional<Body> first = masked.stream()
                    .filter(body -> body.shape().cast(ray, 25) != Ray.MISS)
                    .min(Comparator.comparingDouble(body -> body.shape().cast(ray, 25)));
            double distance = caster.cast(world, ray, 25, mask, body -> true);
            assertThat(distance)
                    .isEqualTo(first.map(body -> body.shape().cast(ray, 25)).orElse(Ray.MISS));
            first.ifPresent(body -> assertThat(caster.hit()).isEqualTo(body));
            assertThat(caster.cast(world, ray.anyHit(true), 25, mask, body -> true) != Ray.MISS)
                    .isEqualTo(first.isPresent());

            Aabb region = Aabb.around(from, random.vector(0, 6));
            assertThat(world.bodiesIn(region, mask))
                    .isEqualTo(masked.stream()
                            .filter(body -> region.accepts(body.bounds()))
                            .toList());
        }
    }

    @Property(seed = "1", tries = 60)
    void acceleratedQueriesEqualALinearScanNearAndFarFromTheOrigin(@ForAll long seed, @ForAll boolean far) {
        TestRandom random = new TestRandom(seed);
        double offset = far ? 99_000 : 0;
        Level level = Scenes.of(clutter(random, offset));
        Map<Integer, Pose> moved = level.activeEntities()
                .filter(level::isDynamic)
                .boxed()
                .collect(Collectors.toMap(
                        i -> i,
                        i -> level.pose(i)
                                .movedAndYawed(
                                        random.vector(-12, 12).plus(offset, 0, offset), random.between(0, 360))));
        assertEqualsALinearScan(new World(level, 0, moved), random, offset);
    }

    @Property(seed = "2", tries = 40)
    void anUpdatedLevelAnswersLikeARebuiltOne(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Level level = Scenes.of(clutter(random, 0));
        for (int edit = 0; edit < 5; edit++) {
            String id = level.id(random.below(level.size()));
            Vec3 to = random.vector(-12, 12);
            level = level.updated(
                    PartRef.entity(id).update(level.scene(), entity -> random.solid(id, "Wall", to)), level.meshes());
        }
        Level rebuilt = Level.of(level.scene(), level.meshes());
        assertThat(level.staticBodies().stream().map(Body::bounds))
                .containsExactlyElementsOf(
                        rebuilt.staticBodies().stream().map(Body::bounds).toList());
        assertEqualsALinearScan(new World(level), random, 0);
    }

    @Property(seed = "3", tries = 30)
    void aMeshBvhFindsTheSameHitAsTryingEveryTriangle(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        float[] vertices = new float[9 * 200];
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = (float) (i % 9 < 3 ? random.between(-8, 8) : vertices[i - 3] + random.between(-2, 2));
        }
        Pose pose = Pose.ORIGIN.child(Vec3.ONE, random.vector(0, 360), random.vector(0.5, 2));
        Shape whole = MeshInstance.of(new Mesh(vertices, IntStream.range(0, 600).toArray()), pose, Vec3.ZERO);
        List<MeshInstance> singles = IntStream.range(0, 200)
                .mapToObj(i -> MeshInstance.of(
                        new Mesh(Arrays.copyOfRange(vertices, 9 * i, 9 * i + 9), new int[] {0, 1, 2}), pose, Vec3.ZERO))
                .toList();
        for (int i = 0; i < 40; i++) {
            Ray ray = new Ray().set(random.vector(-8, 8), random.direction());
            assertThat(whole.cast(ray, 20))
                    .isEqualTo(singles.stream()
                            .mapToDouble(single -> single.cast(ray, 20))
                            .min()
                            .orElseThrow());
        }
    }

    @Test
    void editingASensorKeepsTheStaticIndex() {
        Level level = Scenes.entities("{'id': 'guard', 'collider': {'type': 'box'}, 'sensors': [{'id': 'eyes'}]}");
        Scene edited = FieldEdits.set(level.scene(), PartRef.entity("guard").item(Entity.SENSORS, 0), Sensor.FOV, 30.0);
        assertThat(level.updated(edited, level.meshes()).sharesStaticBodiesWith(level))
                .isTrue();
    }

    @Test
    void primitivesScaleAsInUnityAndNeverShear() {
        Level level = Scenes.entities(
                "{'id': 'ball', 'scale': [1, -3, 2], 'collider': {'type': 'sphere'}}",
                "{'id': 'pill', 'scale': [4, 1, 2], 'collider': {'type': 'capsule', 'axis': 'x'}}",
                "{'id': 'squat', 'scale': [4, 1, 1], 'collider': {'type': 'capsule'}}",
                "{'id': 'child', 'parent': 'parent', 'position': [1, 0, 0], 'rotation': [0, 90, 0], 'collider': {'type': 'box'}}",
                "{'id': 'parent', 'scale': [3, 1, 1]}");
        assertThat(IntStream.range(0, 4)
                        .mapToObj(i -> level.body(i).orElseThrow().bounds().size()))
                .containsExactly(new Vec3(3, 3, 3), new Vec3(8, 2, 2), new Vec3(4, 4, 4), new Vec3(3, 1, 1));
        assertThat(level.pose(3).position()).isEqualTo(new Vec3(3, 0, 0));
    }

    @Test
    void aMeshScaledFlatStillBlocks() {
        Level level = Scenes.of(List.of(Entity.of("flat")
                .with(Entity.SCALE, new Vec3(1, 1, 0))
                .with(Entity.COLLIDER, Collider.of(Collider.Type.MESH).with(Collider.FILE, "rock.obj"))));
        assertThat(level.body(0).orElseThrow().shape().cast(new Ray().set(new Vec3(0.1, 0.2, -3), Vec3.FORWARD), 10))
                .isCloseTo(3, within(1e-6));
    }

    @Test
    void meshesPlacedEdgeToEdgeLeakNothingAndAreAimedAtInTheirMiddle() {
        Mesh panel = new Mesh(
                new float[] {-0.35f, 0, 0, 0.35f, 0, 0, 0.35f, 3, 0, -0.35f, 3, 0}, new int[] {0, 1, 2, 0, 2, 3});
        String collider = "'collider': {'type': 'mesh', 'file': 'panel.obj'}}";
        Level level = Level.of(
                Scenes.entities(
                                "{'id': 'a', 'position': [-0.35, 0, 4], " + collider,
                                "{'id': 'b', 'position': [0.35, 0, 4], " + collider)
                        .scene(),
                Map.of("panel.obj", panel));
        assertThat(new Raycaster()
                        .cast(new World(level), new Ray().set(Vec3.UP, Vec3.FORWARD), 9, Bvh.ALL_LAYERS, body -> true))
                .isEqualTo(4);
        assertThat(level.body(1).orElseThrow().sightPoints().get(0).distance(new Vec3(0.35, 1.5, 4)))
                .isLessThan(1e-9);
    }
}
