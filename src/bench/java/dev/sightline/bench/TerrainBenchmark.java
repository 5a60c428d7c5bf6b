package dev.sightline.bench;

import dev.sightline.TestRandom;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Heightfield;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.heightmap.HeightmapFile;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.io.scene.SceneWriter;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Times opening a terrain of 1,025 × 1,025 heights, and sight rays of up to 25 m over it, beside zdm2.obj. */
@State(Scope.Thread)
public class TerrainBenchmark {
    private static final int SIDE = 1025;
    private static final int RAYS = 50_000;
    private static final String TERRAIN = "terrain";
    private static final String PEER = "obj/sauerbraten/zdm2.obj";

    @Param(TERRAIN)
    public String variant;

    private final Ray ray = Ray.forSight().anyHit(true);
    private final Raycaster raycaster = new Raycaster();
    private Path file;
    private String sceneText;
    private World world;
    private Rays.Segment[] segments;

    /** Hills of 500 m a side, with waves from 200 m down to 5 m long, and a few centimetres of roughness. */
    private static Heightfield hills() {
        TestRandom random = new TestRandom(1);
        double cell = 500.0 / (SIDE - 1);
        short[] samples = new short[SIDE * SIDE];
        for (int i = 0; i < samples.length; i++) {
            int row = i / SIDE;
            double x = i % SIDE * cell;
            double z = row * cell;
            double height = random.between(0, 0.05);
            for (double wavelength = 200; wavelength > 4; wavelength /= 2.5) {
                height += 0.05
                        * wavelength
                        * Math.sin(2 * Math.PI * (x + 0.3 * z) / wavelength)
                        * Math.cos(2 * Math.PI * (z - 0.2 * x) / wavelength);
            }
            samples[i] = (short) (1000 * height);
        }
        return new Heightfield(SIDE, SIDE, new Vec3(cell, 0.001, cell), samples, new BitSet());
    }

    @Setup
    public void setUp() throws IOException, FileException {
        file = variant.equals(TERRAIN)
                ? Files.write(
                        Files.createTempFile("hills", Collider.HEIGHTMAP_EXTENSION), HeightmapFile.bytesOf(hills()))
                : PublicData.file(variant).toAbsolutePath();
        // A Sauerbraten map has eight units to the metre.
        Entity level = Entity.of("level")
                .with(Entity.SCALE, Vec3.ONE.times(variant.equals(TERRAIN) ? 1 : 0.125))
                .with(Entity.COLLIDER, Collider.of(Collider.Type.MESH).with(Collider.FILE, file.toString()));
        StringBuilder text = new StringBuilder();
        SceneWriter.write(Scene.SCHEMA.blank().with(Scene.ENTITIES, List.of(level)), text);
        sceneText = text.toString();
        world = new World(open().level());
        MeshInstance mesh = (MeshInstance) world.body(0).orElseThrow().shape();
        TestRandom random = new TestRandom(2);
        segments = Stream.generate(() -> mesh.triangle(random.below(mesh.mesh().triangleCount())))
                .filter(face -> face.normal().y() > 0.7)
                .limit(RAYS)
                .map(floor -> rayFrom(floor, random))
                .toArray(Rays.Segment[]::new);
    }

    private static Rays.Segment rayFrom(Triangle floor, TestRandom random) {
        Vec3 eye = floor.a()
                .lerp(floor.b(), random.between(0, 1))
                .lerp(floor.c(), random.between(0, 1))
                .plus(0, BenchmarkLevelBuilder.EYE_HEIGHT, 0);
        Vec3 offset = Degrees.heading(random.between(0, 360))
                .times(random.between(2, BenchmarkLevelBuilder.SIGHT_DISTANCE))
                .withY(random.between(0.4, 1.8) - BenchmarkLevelBuilder.EYE_HEIGHT);
        return new Rays.Segment(eye, offset.normalised(), offset.length());
    }

    @TearDown
    public void tearDown() throws IOException {
        if (variant.equals(TERRAIN)) {
            Files.delete(file);
        }
    }

    @Benchmark
    public SceneFile open() throws FileException {
        return SceneFile.open(variant, () -> new StringReader(sceneText), file.getParent());
    }

    @Benchmark
    public int rays() {
        int blocked = 0;
        for (Rays.Segment segment : segments) {
            ray.set(segment.from(), segment.direction());
            blocked += raycaster.cast(world, ray, segment.length(), Bvh.ALL_LAYERS, body -> true) == Ray.MISS ? 0 : 1;
        }
        return blocked;
    }

    private static String blockedShare(String variant) throws IOException, FileException {
        TerrainBenchmark check = new TerrainBenchmark();
        check.variant = variant;
        check.setUp();
        check.tearDown();
        return Numbers.percent((double) check.rays() / RAYS);
    }

    static void report(Jmh jmh, Consumer<ResultRow> table) throws IOException, FileException {
        if (!PublicData.has(PEER)) {
            return;
        }
        table.accept(ResultRow.speedup(
                "Opening a terrain of 1,025 × 1,025 heights",
                jmh.microseconds(TerrainBenchmark.class, "open", TERRAIN),
                jmh.microseconds(TerrainBenchmark.class, "open", PEER),
                1,
                "Against zdm2.obj"));
        table.accept(ResultRow.speedup(
                "A ray over that terrain",
                jmh.microseconds(TerrainBenchmark.class, "rays", TERRAIN) / RAYS,
                jmh.microseconds(TerrainBenchmark.class, "rays", PEER) / RAYS,
                1,
                blockedShare(TERRAIN) + " blocked, against " + blockedShare(PEER) + " in zdm2.obj"));
    }
}
