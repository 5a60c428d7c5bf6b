package dev.sightline.nav;

import static dev.sightline.nav.Blockout.GROUND;
import static dev.sightline.nav.Blockout.WALL_HEIGHT;

import dev.sightline.TestMeshes;
import dev.sightline.TestRandom;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/**
 * A town of 200 × 200 m and 500,000 triangles. It has 25 turned houses of two or three storeys, with doors, windows,
 * stairs and furniture, and has fences, rocks, barrels and trees on the uneven ground between them. All of it is meshes
 * on one layer, so any triangle may be a floor. The entity "goal" is on the top storey of the house farthest from the
 * guard, and the entities "place-…" are spread over the streets and the rooms.
 */
public final class TownLevel {
    public static final int TRIANGLES = 500_000;

    private static final int SIDE = 200;
    private static final int LOT = 40;
    private static final Vec3 HOUSE_MIDDLE = new Vec3(8, 0, 6);

    private final TestRandom random = new TestRandom(1);
    private final List<Entity> entities = new ArrayList<>();
    private final Map<String, Mesh> meshes = new HashMap<>();
    private int triangles;

    private TownLevel() {}

    /** Saves the level in the folder that the argument names, for a profiler or the editor. */
    public static void main(String[] args) {
        System.out.println(SavedScenes.save(build(), Path.of(args[0])));
    }

    public static Level build() {
        return new TownLevel().generate();
    }

    private Level generate() {
        entities.add(new AgentSize(0.35, 1.8).entity("guard", onGround(3, 3)));
        meshes.put("ground.obj", TestMeshes.sheet(SIDE + 1, (i, j) -> onGround(i, j), (i, j) -> true));
        meshes.put("house-2.obj", house(2));
        meshes.put("house-3.obj", house(3));
        meshes.put("fence.obj", fence());
        meshes.put("table.obj", table());
        meshes.put("barrel.obj", lathe(13, 1, 0, t -> 0.28 + 0.08 * Math.sin(Math.PI * t)));
        meshes.put("rock.obj", lathe(19, 1.2, 0.12, t -> Math.sqrt(1.01 - t * t)));
        meshes.put("tree.obj", lathe(25, 7, 0.15, t -> t < 0.4 ? 0.2 : 3.5 * (1.02 - t)));
        put("ground", Vec3.ZERO, 0, 1);
        for (int x = LOT / 2; x < SIDE; x += LOT) {
            for (int z = LOT / 2; z < SIDE; z += LOT) {
                addLot(onGround(x, z), x + LOT > SIDE && z + LOT > SIDE);
            }
        }
        while (triangles < TRIANGLES) {
            Vec3 spot = onGround(random.between(5, SIDE - 5), random.between(5, SIDE - 5));
            double fromHouse = spot.distanceXZ(lotMiddle(spot.x(), spot.z()));
            if (fromHouse > 14) {
                put(
                        random.oneOf(List.of("barrel", "rock", "tree", "fence")),
                        spot.plus(0, -0.1, 0),
                        random.between(0, 360),
                        random.between(0.7, 1.3));
            }
        }
        return Level.of(
                Scene.SCHEMA.blank().with(Scene.LAYERS, Blockout.LAYERS).with(Scene.ENTITIES, entities), meshes);
    }

    private void addLot(Vec3 middle, boolean hasGoal) {
        int storeys = hasGoal ? 3 : 2 + random.below(2);
        double yaw = random.nextBoolean() ? 90 * random.below(4) : random.between(0, 360);
        Basis axes = Basis.ofYaw(yaw);
        Vec3 corner = middle.minus(axes.toWorld(HOUSE_MIDDLE)).plus(0, 0.1, 0);
        put("house-" + storeys, corner, yaw, 1);
        for (int storey = 0; storey < storeys; storey++) {
            double y = storey * WALL_HEIGHT;
            for (Vec3 room : List.of(new Vec3(1.5, y, 10), new Vec3(14, y, 10), new Vec3(14, y, 2))) {
                put("table", corner.plus(axes.toWorld(room)), random.between(0, 360), 1);
                put("barrel", corner.plus(axes.toWorld(room.plus(0, 0, room.z() > 6 ? -3 : 3))), 0, 1);
            }
        }
        Vec3 upstairs = corner.plus(axes.toWorld(new Vec3(11, (storeys - 1) * WALL_HEIGHT, 9)));
        entities.add(Entity.of(hasGoal ? "goal" : "place-" + entities.size()).with(Entity.POSITION, upstairs));
        Vec3 street = middle.plusScaled(Degrees.heading(random.between(0, 360)), 12);
        entities.add(Entity.of("place-" + entities.size()).with(Entity.POSITION, onGround(street.x(), street.z())));
    }

    private void put(String mesh, Vec3 position, double yaw, double scale) {
        triangles += meshes.get(mesh + ".obj").triangleCount();
        entities.add(Blockout.meshEntity(mesh + "-" + entities.size(), mesh + ".obj")
                .with(Entity.POSITION, position)
                .with(Entity.ROTATION, new Vec3(0, yaw, 0))
                .with(Entity.SCALE, Vec3.ONE.times(scale)));
    }

    private static Vec3 lotMiddle(double x, double z) {
        return new Vec3((Math.floor(x / LOT) + 0.5) * LOT, 0, (Math.floor(z / LOT) + 0.5) * LOT);
    }

    /** Rolling ground with bumps, which is levelled under each house. */
    public static Vec3 onGround(double x, double z) {
        Vec3 lot = lotMiddle(x, z);
        double blend = Math.max(0, Math.min(1, (lot.distanceXZ(new Vec3(x, 0, z)) - 11) / 9));
        double bumps = 0.12 * Math.sin(1.3 * x) * Math.sin(1.1 * z);
        return new Vec3(x, (1 - blend) * hills(lot.x(), lot.z()) + blend * (hills(x, z) + bumps), z);
    }

    private static double hills(double x, double z) {
        return 4 * Math.sin(x / 41) * Math.cos(z / 33) + 0.8 * Math.sin(x / 11 + 1) * Math.sin(z / 13);
    }

    /** A house of 16 × 12 m with four rooms on each storey, and a stairwell along its first wall. */
    private static Mesh house(int storeys) {
        Blockout house = new Blockout().floor(0, 0, 16, 12, 0.5);
        List<Vec3> corners = List.of(Vec3.ZERO, new Vec3(0, 0, 12), new Vec3(16, 0, 12), new Vec3(16, 0, 0));
        for (int storey = 0; storey < storeys; storey++) {
            Blockout part = new Blockout();
            for (int side = 0; side < 4; side++) {
                for (int bay = 0; bay < 4; bay++) {
                    Vec3 from = corners.get(side).lerp(corners.get((side + 1) % 4), bay / 4.0);
                    Vec3 to = corners.get(side).lerp(corners.get((side + 1) % 4), (bay + 1) / 4.0);
                    boolean isDoor = storey == 0 && bay == 1 && (side == 1 || side == 2);
                    part.wallWithOpening(GROUND, from, to, 0.3, 0.9, 1.2, isDoor ? 0 : 0.9, 2.2);
                }
            }
            corners.forEach(corner -> part.box(GROUND, corner.plus(-0.3, 0, -0.3), corner.plus(0.3, WALL_HEIGHT, 0.3)));
            for (Vec3 end : List.of(new Vec3(0, 0, 6), new Vec3(16, 0, 6), new Vec3(8, 0, 0), new Vec3(8, 0, 12))) {
                part.wallWithOpening(GROUND, HOUSE_MIDDLE, end, 0.12, 2, 1, 0, 2.1);
            }
            Blockout ceiling = new Blockout();
            if (storey + 1 < storeys) {
                part.stairs(new Vec3(2, 0, 0), 1.3, 16, WALL_HEIGHT / 16, 0.28, true);
                ceiling.floor(0, 1.3, 16, 12, 0.2).floor(0, 0, 2, 1.3, 0.2).floor(2 + 16 * 0.28, 0, 16, 1.3, 0.2);
                ceiling.bar(GROUND, new Vec3(2, 0.95, 1.35), new Vec3(6.4, 0.95, 1.35), 0.05, false);
            } else {
                ceiling.floor(0, 0, 16, 12, 0.2);
            }
            part.add(ceiling.placed(0, new Vec3(0, WALL_HEIGHT, 0)));
            house.add(part.placed(0, new Vec3(0, storey * WALL_HEIGHT, 0)));
        }
        return Blockout.meshOf(house.triangles());
    }

    private static Mesh fence() {
        Blockout fence = new Blockout();
        for (int picket = -10; picket < 10; picket++) {
            fence.box(GROUND, new Vec3(0.2 * picket, -0.5, 0), new Vec3(0.2 * picket + 0.1, 1.3, 0.02));
        }
        fence.bar(GROUND, new Vec3(-2, 1, 0.05), new Vec3(2, 1, 0.05), 0.06, false);
        return Blockout.meshOf(fence.triangles());
    }

    private static Mesh table() {
        Blockout table = new Blockout().box(GROUND, new Vec3(-0.8, 0.72, -0.45), new Vec3(0.8, 0.76, 0.45));
        for (double x : new double[] {-0.75, 0.7}) {
            for (double z : new double[] {-0.4, 0.35}) {
                table.box(GROUND, new Vec3(x, 0, z), new Vec3(x + 0.05, 0.72, z + 0.05));
            }
        }
        return Blockout.meshOf(table.triangles());
    }

    /** A lumpy surface of revolution with a lid, whose radius is given for each fraction of its height. */
    private static Mesh lathe(int side, double height, double lumpiness, DoubleUnaryOperator radius) {
        return TestMeshes.sheet(
                side,
                (ring, segment) -> {
                    double fraction = Math.min(1, ring / (side - 2.0));
                    double yaw = 360.0 * segment / (side - 1);
                    double lump = 1 + lumpiness * Degrees.sin(5 * yaw + 140 * ring);
                    return Degrees.heading(yaw)
                            .times(ring == side - 1 ? 0 : radius.applyAsDouble(fraction) * lump)
                            .withY(fraction * height);
                },
                (i, j) -> true);
    }
}
