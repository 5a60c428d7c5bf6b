package dev.sightline;

import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Seeded random shapes, entities and sensors. */
public final class TestRandom {
    /** An uneven eight-sided mesh, which {@link Scenes#of} knows as {@code rock.obj}. */
    public static final Mesh ROCK = new Mesh(
            new float[] {1, 0, 0, -0.7f, 0.1f, 0, 0, 0.9f, 0.2f, 0, -0.6f, 0, 0.1f, 0, 0.8f, 0, 0.2f, -1},
            new int[] {0, 2, 4, 2, 1, 4, 1, 3, 4, 3, 0, 4, 2, 0, 5, 1, 2, 5, 3, 1, 5, 0, 3, 5});

    private final Random random;

    public TestRandom(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    public double between(double low, double high) {
        return low + (high - low) * random.nextDouble();
    }

    public int below(int bound) {
        return random.nextInt(bound);
    }

    public boolean nextBoolean() {
        return random.nextBoolean();
    }

    public <T> T oneOf(List<T> options) {
        return options.get(below(options.size()));
    }

    public Vec3 vector(double low, double high) {
        return new Vec3(between(low, high), between(low, high), between(low, high));
    }

    /** Any of the eight ways to mirror the axes. */
    public Vec3 signs() {
        return new Vec3(nextBoolean() ? 1 : -1, nextBoolean() ? 1 : -1, nextBoolean() ? 1 : -1);
    }

    public Vec3 direction() {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalised();
    }

    public Collider collider() {
        Collider collider = Collider.of(oneOf(List.of(Collider.Type.values())));
        return collider.with(Collider.SIZE, vector(0.3, 3))
                .with(Collider.RADIUS, between(0.2, 1))
                .with(Collider.HEIGHT, between(0.5, 4))
                .with(Collider.AXIS, oneOf(List.of(Collider.Axis.values())))
                .with(Collider.FILE, "rock.obj");
    }

    public Entity solid(String id, String layer, Vec3 position) {
        return Entity.of(id)
                .with(Entity.LAYER, layer)
                .with(Entity.POSITION, position)
                .with(Entity.ROTATION, nextBoolean() ? Vec3.ZERO : vector(0, 360))
                .with(
                        Entity.SCALE,
                        nextBoolean() ? Vec3.ONE : vector(0.5, 1.5).times(new Vec3(nextBoolean() ? 1 : -1, 1, 1)))
                .with(Entity.COLLIDER, collider());
    }

    /** A precise sensor of any shape that targets the Player layer and is blocked by the Wall layer. */
    public Sensor sensor() {
        return Sensor.of("eyes")
                .with(Sensor.SHAPE, oneOf(List.of(Sensor.VolumeType.values())))
                .with(Sensor.FOV, between(10, 85))
                .with(Sensor.ASPECT, between(0.5, 2))
                .with(Sensor.ASPECT_MODE, oneOf(List.of(Sensor.AspectMode.values())))
                .with(Sensor.ANGLE, between(10, 360))
                .with(Sensor.HALF_HEIGHT, between(0.3, 3))
                .with(Sensor.DISTANCE, between(4, 12))
                .with(Sensor.EYE_ROTATION, vector(-20, 20))
                .with(Sensor.TARGET_MASK, List.of("Player"))
                .with(Sensor.BLOCK_MASK, List.of("Wall"));
    }

    /** A sensor of any shape, with any method that suits it. */
    public Sensor anySensor() {
        Sensor.Method method = oneOf(List.of(Sensor.Method.values()));
        Sensor sensor = method == Sensor.Method.RULE ? rule() : sensor().with(Sensor.METHOD, method);
        return method.requiredShape()
                .map(shape -> sensor.with(Sensor.SHAPE, shape))
                .orElse(sensor);
    }

    /** A rule of any parts that name no entity, and that limit its range. */
    public Sensor rule() {
        Sensor.RayMode ray = oneOf(List.of(Sensor.RayMode.values()));
        Sensor.ClearWhen clearWhen = oneOf(List.of(Sensor.ClearWhen.values()));
        boolean needsHit = clearWhen == Sensor.ClearWhen.TARGET_FIRST || clearWhen == Sensor.ClearWhen.BEFORE_BLOCKERS;
        Sensor rule = sensor().with(Sensor.METHOD, Sensor.Method.RULE)
                .with(
                        Sensor.RANGE,
                        needsHit && ray != Sensor.RayMode.NONE && nextBoolean()
                                ? Sensor.RangeMode.RAY
                                : oneOf(List.of(
                                        Sensor.RangeMode.POINT, Sensor.RangeMode.FLAT, Sensor.RangeMode.SURFACE)))
                .with(Sensor.RANGE_FROM, oneOf(List.of(Sensor.Origin.values())))
                .with(Sensor.RANGE_TO, oneOf(List.of(Sensor.Endpoint.values())))
                .with(Sensor.ANGLE_FROM, oneOf(List.of(Sensor.Origin.values())))
                .with(Sensor.ANGLE_TO, oneOf(List.of(Sensor.Endpoint.values())))
                .with(Sensor.NEAR_RADIUS, below(4) == 0 ? between(0.5, 2) : 0)
                .with(Sensor.NEAR_NEEDS_RAY, nextBoolean())
                .with(Sensor.EYE_SPACE, oneOf(List.of(Sensor.OffsetSpace.values())))
                .with(Sensor.AIM, oneOf(List.of(Sensor.Aim.values())))
                .with(
                        Sensor.AIM_OFFSET,
                        nextBoolean() ? Vec3.ZERO : vector(-0.3, 0.3).withY(between(0, 1.5)))
                .with(Sensor.RAY, ray)
                .with(Sensor.RAY_FROM, below(5) == 0 ? Sensor.Origin.PIVOT : Sensor.Origin.EYE)
                .with(Sensor.RAY_END, oneOf(List.of(Sensor.RayEnd.values())))
                .with(Sensor.RAY_LENGTH, between(3, 9))
                .with(Sensor.RAY_EXTRA, nextBoolean() ? 0 : between(-0.5, 1))
                .with(Sensor.RAY_RADIUS, below(3) == 0 ? between(0.1, 0.8) : 0)
                .with(Sensor.RAY_COUNT, 1L + below(12))
                .with(Sensor.CLEAR_WHEN, clearWhen)
                .with(Sensor.BACK_FACES, nextBoolean())
                .with(Sensor.OWN_COLLIDERS, nextBoolean());
        return below(3) == 0 ? rule : rule.without(Sensor.HALF_HEIGHT);
    }

    public static Entity guard(Sensor sensor) {
        return Entity.of("guard").with(Entity.LAYER, "Enemy").with(Entity.SENSORS, List.of(sensor));
    }
}
