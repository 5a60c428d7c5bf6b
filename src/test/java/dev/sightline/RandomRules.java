package dev.sightline;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;

/**
 * Seeded random levels in which a guard near the origin has a rule of any parts. The player is a tree of solid and
 * trigger colliders, some of which may be missing, and the guard has a head, a shield and two trigger volumes.
 */
public final class RandomRules {
    private static final List<String> PARTS = List.of("player", "torso", "pack", "aura", "chest");

    private RandomRules() {}

    /** A level on a flat grid of 16 × 16 m, whose player stands up to {@code spread} metres from a point ahead. */
    public static Level level(TestRandom random, double spread) {
        List<Entity> entities = new ArrayList<>(guard(random, rule(random)));
        entities.add(clutter(random, "decoy").with(Entity.LAYER, "Player"));
        entities.addAll(player(random, random.vector(-spread, spread).withY(0).plus(0, 0, 3)));
        for (int i = 0; i < 6; i++) {
            entities.add(clutter(random, "wall " + i));
        }
        Level level = Scenes.of(entities);
        GridSettings grid = GridSettings.SCHEMA
                .blank()
                .with(GridSettings.ORIGIN, new Vec3(-8, 0, -8))
                .with(GridSettings.SIZE, List.of(16L, 16L))
                .with(GridSettings.OBSTACLE_MASK, List.of("Wall"));
        return level.updated(level.scene().with(Scene.GRID, grid), level.meshes());
    }

    public static Entity clutter(TestRandom random, String id) {
        Entity solid = random.solid(id, "Wall", random.vector(-7, 7).withY(random.between(0.5, 2)));
        return solid.with(Entity.COLLIDER, solid.get(Entity.COLLIDER).with(Collider.TRIGGER, random.below(6) == 0));
    }

    private static Sensor rule(TestRandom random) {
        Sensor rule = random.rule()
                .with(Sensor.DISTANCE, random.between(3, 7))
                .with(Sensor.ANGLE, random.below(4) == 0 ? 360 : random.between(60, 300))
                .with(Sensor.EYE_ROTATION, random.vector(-10, 10))
                .with(Sensor.EYE_OFFSET, random.vector(-0.3, 0.3).withY(random.between(0.4, 1.2)))
                .with(Sensor.TRIGGERS, random.nextBoolean())
                .with(Sensor.MAX_CANDIDATES, random.below(6) == 0 ? 1L + random.below(2) : 0L)
                .with(Sensor.BLOCK_MASK, random.below(3) == 0 ? List.of("Wall") : List.of("*"));
        rule = switch (random.below(8)) {
            case 0 -> rule.with(Sensor.RANGE, Sensor.RangeMode.NONE);
            case 1, 2 ->
                rule.with(Sensor.RANGE, Sensor.RangeMode.TRIGGER)
                        .with(Sensor.TRIGGER_VOLUMES, List.of("zone 0", "zone 1"));
            case 3 -> rule.with(Sensor.TRIGGER_VOLUMES, List.of("zone 1"));
            case 4 ->
                rule.get(Sensor.RAY) == Sensor.RayMode.NONE ? rule : rule.with(Sensor.RANGE, Sensor.RangeMode.RAY);
            default -> rule;
        };
        rule = random.nextBoolean() ? rule : rule.with(Sensor.TARGETS, List.of("player", "decoy"));
        rule = random.nextBoolean() ? rule : rule.with(Sensor.AIM_ENTITIES, List.of(random.oneOf(PARTS)));
        rule = random.below(3) > 0 ? rule : rule.with(Sensor.EXCLUDED_COLLIDERS, List.of(random.oneOf(PARTS)));
        rule = random.below(3) > 0 ? rule : rule.with(Sensor.EYE_ENTITY, "head");
        return random.below(4) > 0 ? rule : rule.with(Sensor.PIVOT_ENTITY, "shield");
    }

    private static List<Entity> guard(TestRandom random, Sensor rule) {
        List<Entity> parts = new ArrayList<>(List.of(
                TestRandom.guard(rule)
                        .with(Entity.POSITION, random.vector(-0.5, 0.5).withY(random.between(0.2, 0.6)))
                        .with(Entity.ROTATION, new Vec3(0, random.between(-30, 30), 0))
                        .with(Entity.SCALE, Vec3.ONE.times(random.between(0.8, 1.3)))
                        .with(Entity.COLLIDER, capsule()),
                child("head", "guard", "Enemy", random.vector(-0.3, 0.3).withY(0.4))
                        .with(Entity.ROTATION, random.vector(-30, 30)),
                child("shield", "guard", "Enemy", new Vec3(random.between(-1, 1), 0.8, 1))
                        .with(
                                Entity.COLLIDER,
                                Collider.of(Collider.Type.BOX).with(Collider.SIZE, new Vec3(0.4, 1, 0.1)))));
        for (int i = 0; i < 2; i++) {
            parts.add(random.solid(
                            "zone " + i,
                            "Enemy",
                            random.vector(-2, 2).withY(0.5).plus(0, 0, 3))
                    .with(Entity.PARENT, "guard")
                    .with(Entity.SCALE, random.vector(1, 2.5))
                    .with(Entity.ACTIVE, random.below(8) > 0)
                    .with(Entity.COLLIDER, random.collider().with(Collider.TRIGGER, true)));
        }
        return parts;
    }

    private static List<Entity> player(TestRandom random, Vec3 position) {
        Entity player = Entity.of("player")
                .with(Entity.LAYER, "Player")
                .with(Entity.POSITION, position)
                .with(Entity.ROTATION, new Vec3(0, random.between(0, 360), 0))
                .with(Entity.AGENT, Agent.SCHEMA.blank());
        Collider ball = Collider.of(Collider.Type.SPHERE).with(Collider.RADIUS, 0.25);
        // The torso's collider is far from its own pivot.
        Vec3 offset = random.vector(-1.5, 1.5);
        Collider torso = Collider.of(Collider.Type.BOX)
                .with(Collider.SIZE, new Vec3(0.8, 1, 0.3))
                .with(Collider.CENTER, offset.times(-1));
        return List.of(
                random.below(4) == 0 ? player : player.with(Entity.COLLIDER, capsule()),
                child("torso", "player", "Player", offset.plus(0, 1.1, 0))
                        .with(Entity.COLLIDER, torso)
                        .with(Entity.ACTIVE, random.nextBoolean()),
                child("pack", "player", random.nextBoolean() ? "Player" : "Default", new Vec3(0.1, 1.2, -0.5))
                        .with(Entity.COLLIDER, ball)
                        .with(Entity.ACTIVE, random.nextBoolean()),
                child("aura", "player", "Player", new Vec3(0, 1, 0))
                        .with(Entity.COLLIDER, ball.with(Collider.RADIUS, 0.9).with(Collider.TRIGGER, true))
                        .with(Entity.ACTIVE, random.below(3) == 0),
                child("chest", "player", "Player", random.vector(-0.8, 0.8).withY(1.4)));
    }

    private static Entity child(String id, String parent, String layer, Vec3 position) {
        return Entity.of(id)
                .with(Entity.PARENT, parent)
                .with(Entity.LAYER, layer)
                .with(Entity.POSITION, position);
    }

    private static Collider capsule() {
        return Collider.of(Collider.Type.CAPSULE)
                .with(Collider.RADIUS, 0.4)
                .with(Collider.HEIGHT, 1.8)
                .with(Collider.CENTER, new Vec3(0, 0.9, 0));
    }
}
