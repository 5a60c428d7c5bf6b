package dev.sightline;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Door;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Light;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;

/** Adds seeded random darkness, lamps, hiding places and doors to a level. */
public final class RandomCover {
    private RandomCover() {}

    /** They are scattered between two coordinates on X and Z. Some agents carry a lamp, and one lamp comes and goes. */
    public static Level addedTo(Level level, TestRandom random, double low, double high) {
        List<Entity> entities = new ArrayList<>();
        for (Entity entity : level.scene().entities()) {
            entities.add(
                    entity.sensors().isEmpty()
                            ? entity
                            : entity.with(
                                    Entity.SENSORS,
                                    entity.sensors().stream()
                                            .map(sensor -> sensor.with(Sensor.DARK_SIGHT, random.between(0, 0.6))
                                                    .with(Sensor.REVEAL_WITHIN, random.between(0, 2)))
                                            .toList()));
        }
        for (Entity entity : level.scene().entities()) {
            if (entity.has(Entity.AGENT) && random.below(3) == 0) {
                entities.add(lamp(
                                random,
                                "torch of " + entity.id(),
                                random.vector(-0.5, 0.5).withY(1.3))
                        .with(Entity.PARENT, entity.id()));
            }
        }
        for (int i = 0; i < 4; i++) {
            Entity lamp = lamp(random, "lamp " + i, random.vector(low, high).withY(random.between(0.5, 3.5)));
            entities.add(i == 0 ? lamp.with(Entity.APPEAR_AT, 3L).with(Entity.VANISH_AT, 9L) : lamp);
        }
        for (int i = 0; i < 3; i++) {
            entities.add(Entity.of("cover " + i)
                    .with(Entity.POSITION, random.vector(low, high).withY(0.7))
                    .with(Entity.COLLIDER, random.collider().with(Collider.TRIGGER, true))
                    .with(Entity.CONCEALS, random.oneOf(List.of(Entity.Conceals.values()))));
        }
        for (int i = 0; i < 2; i++) {
            entities.add(Entity.of("door " + i)
                    .with(Entity.LAYER, "Wall")
                    .with(Entity.POSITION, random.vector(low, high).withY(1.2))
                    .with(Entity.ROTATION, new Vec3(0, random.between(0, 180), 0))
                    .with(Entity.COLLIDER, Collider.of(Collider.Type.BOX).with(Collider.SIZE, new Vec3(2.5, 2.4, 0.2)))
                    .with(
                            Entity.DOOR,
                            Door.SCHEMA
                                    .blank()
                                    .with(Door.OPENS_FOR, List.of(random.oneOf(List.of("*", "Player", "Enemy"))))));
        }
        return level.updated(
                level.scene().with(Scene.AMBIENT, random.between(0, 0.3)).with(Scene.ENTITIES, entities),
                level.meshes());
    }

    private static Entity lamp(TestRandom random, String id, Vec3 position) {
        return Entity.of(id)
                .with(Entity.POSITION, position)
                .with(Entity.ROTATION, new Vec3(random.between(0, 60), random.between(0, 360), 0))
                .with(Entity.LIGHT, light(random));
    }

    public static Light light(TestRandom random) {
        return Light.of(random.between(3, 10))
                .with(Light.INTENSITY, random.between(0.4, 1.5))
                .with(Light.ANGLE, random.nextBoolean() ? 360 : random.between(30, 270));
    }
}
