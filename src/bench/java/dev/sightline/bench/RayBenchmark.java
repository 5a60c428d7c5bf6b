package dev.sightline.bench;

import dev.sightline.TestRandom;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.obj.ObjFile;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times any-hit occlusion rays of up to 25 m, in Sightline and in PhysX. */
@State(Scope.Thread)
public class RayBenchmark {
    private static final int RAYS = 50_000;
    private static final String BOXES = "boxes";
    private static final List<String> MESHES = List.of("obj/recast/dungeon.obj", "obj/sauerbraten/zdm2.obj");

    @Param(BOXES)
    public String variant;

    private World world;
    private PhysXWorld physX;
    private Rays rays;

    @Setup
    public void setUp() throws FileException {
        TestRandom random = new TestRandom(1);
        Supplier<Vec3> eye;
        if (variant.equals(BOXES)) {
            BenchmarkLevelBuilder builder = new BenchmarkLevelBuilder(10_000);
            world = new World(builder.level());
            eye = () -> random.vector(-builder.side() / 2, builder.side() / 2).withY(BenchmarkLevelBuilder.EYE_HEIGHT);
        } else {
            world = meshWorld(PublicData.file(variant));
            eye = eyesAboveFloors((MeshInstance) world.body(0).orElseThrow().shape(), random);
        }
        physX = new PhysXWorld(world);
        rays = new Rays(
                Stream.generate(eye)
                        .filter(this::isOutsideColliders)
                        .limit(RAYS)
                        .map(from -> rayToRandomTarget(from, random))
                        .toList(),
                Bvh.ALL_LAYERS);
    }

    /** A Sauerbraten map has eight units to the metre. */
    private static World meshWorld(Path file) throws FileException {
        Entity entity = Entity.of("level")
                .with(Entity.SCALE, Vec3.ONE.times(file.endsWith("zdm2.obj") ? 0.125 : 1))
                .with(Entity.COLLIDER, Collider.of(Collider.Type.MESH).with(Collider.FILE, "level.obj"));
        return new World(Level.of(
                Scene.SCHEMA.blank().with(Scene.ENTITIES, List.of(entity)),
                Map.of("level.obj", ObjFile.readMerged(file))));
    }

    private static Supplier<Vec3> eyesAboveFloors(MeshInstance mesh, TestRandom random) {
        List<Triangle> floors = IntStream.range(0, mesh.mesh().triangleCount())
                .mapToObj(mesh::triangle)
                .filter(face -> face.normal().y() > 0.7)
                .toList();
        return () -> {
            Triangle floor = random.oneOf(floors);
            return floor.a()
                    .lerp(floor.b(), random.between(0, 1))
                    .lerp(floor.c(), random.between(0, 1))
                    .plus(0, BenchmarkLevelBuilder.EYE_HEIGHT, 0);
        };
    }

    private boolean isOutsideColliders(Vec3 point) {
        return !world.anyNear(
                Aabb.around(point, Vec3.ZERO),
                Bvh.ALL_LAYERS,
                body -> body.shape().contains(point.x(), point.y(), point.z()));
    }

    /** A ray to a point between the knees and the head of a target that stands at the same floor height. */
    private static Rays.Segment rayToRandomTarget(Vec3 eye, TestRandom random) {
        Vec3 offset = Degrees.heading(random.between(0, 360))
                .times(random.between(2, BenchmarkLevelBuilder.SIGHT_DISTANCE))
                .withY(random.between(0.4, 1.8) - BenchmarkLevelBuilder.EYE_HEIGHT);
        return new Rays.Segment(eye, offset.normalised(), offset.length());
    }

    @Benchmark
    public int ours() {
        return rays.countBlocked(world);
    }

    @Benchmark
    public int peer() {
        return rays.countBlocked(physX);
    }

    static void report(Jmh jmh, Consumer<ResultRow> table) throws FileException {
        for (String variant : Stream.concat(Stream.of(BOXES), MESHES.stream().filter(PublicData::has))
                .toList()) {
            RayBenchmark check = new RayBenchmark();
            check.variant = variant;
            check.setUp();
            int grazing = check.rays.requireAgreement(check.world, check.physX);
            boolean boxes = variant.equals(BOXES);
            double[] times = jmh.microseconds(
                    Jmh.Case.of(RayBenchmark.class, "ours", variant), Jmh.Case.of(RayBenchmark.class, "peer", variant));
            table.accept(ResultRow.speedup(
                    boxes
                            ? "A ray among 10,000 boxes"
                            : "A ray in " + Path.of(variant).getFileName(),
                    times[0] / RAYS,
                    times[1] / RAYS,
                    boxes ? 3 : 1.2,
                    Numbers.percent((double) check.ours() / RAYS) + " blocked; " + grazing + " grazing differences"));
        }
    }
}
