package dev.sightline.ui;

import dev.sightline.TestMeshes;
import dev.sightline.bench.BenchmarkLevelBuilder;
import dev.sightline.bench.PublicData;
import dev.sightline.bench.ResultRow;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.obj.ObjFile;
import dev.sightline.io.scene.MeshCache;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Level;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The mesh levels that are orbited. Each has three guards near its middle. */
final class MeshLevels {
    static final String ZDM2 = "obj/sauerbraten/zdm2.obj";

    private static final int GUARDS = 3;

    private MeshLevels() {}

    /** A kilometre of hills in 2.1 million triangles. */
    static SceneFile terrain() {
        Entity ground = meshEntity("ground").with(Entity.POSITION, new Vec3(-512, 0, -512));
        return withGuards(List.of(ground), new Mesh(TestMeshes.hillField(1025)));
    }

    /** Copies of the map in rows of four, at its eight units to the metre. Each has 70,000 triangles. */
    static SceneFile zdm2(int copies) throws FileException {
        Mesh mesh = ObjFile.readMerged(PublicData.file(ZDM2));
        Aabb bounds = MeshInstance.of(mesh, Pose.ORIGIN, Vec3.ZERO).bounds();
        return withGuards(
                IntStream.range(0, copies)
                        .mapToObj(i -> meshEntity("map-" + i)
                                .with(Entity.SCALE, Vec3.ONE.times(0.125))
                                .with(
                                        Entity.POSITION,
                                        new Vec3((i + 1) % 4 - 1, 0, ((i >> 2) + 1) % 4 - 1)
                                                .times(bounds.size())
                                                .minus(bounds.center())
                                                .times(0.125)))
                        .toList(),
                mesh);
    }

    private static Entity meshEntity(String id) {
        return Entity.of(id)
                .with(Entity.LAYER, "Ground")
                .with(Entity.COLLIDER, Collider.of(Collider.Type.MESH).with(Collider.FILE, "level.obj"));
    }

    private static SceneFile withGuards(List<Entity> scenery, Mesh mesh) {
        Map<String, Mesh> meshes = Map.of("level.obj", mesh);
        Scene scene = Scene.SCHEMA.blank().with(Scene.LAYERS, List.of("Ground", "Wall", "Player", "Enemy"));
        World world = new World(Level.of(scene.with(Scene.ENTITIES, scenery), meshes));
        List<Entity> entities = new ArrayList<>(scenery);
        for (int i = 0; i < GUARDS; i++) {
            Ray down = new Ray().set(Degrees.heading(120 * i).times(8).withY(1000), Vec3.UP.times(-1));
            double drop = new Raycaster().cast(world, down, 2000, Bvh.ALL_LAYERS, body -> true);
            ResultRow.require(drop != Ray.MISS, "A guard has no floor.");
            entities.add(Entity.of("guard-" + i)
                    .with(Entity.POSITION, down.at(drop))
                    .with(Entity.ROTATION, new Vec3(0, 120 * i, 0))
                    .with(
                            Entity.SENSORS,
                            List.of(BenchmarkLevelBuilder.precise().with(Sensor.METHOD, Sensor.Method.POINTS))));
        }
        return new SceneFile(
                Level.of(scene.with(Scene.ENTITIES, entities), meshes),
                Optional.empty(),
                new MeshCache(Path.of("").toAbsolutePath(), meshes, Map.of()),
                false);
    }
}
