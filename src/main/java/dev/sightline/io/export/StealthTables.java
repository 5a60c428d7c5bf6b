package dev.sightline.io.export;

import dev.sightline.scene.Door;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Hearing;
import dev.sightline.scene.Light;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ScheduledNoise;
import dev.sightline.scene.SharedTrees;
import dev.sightline.scene.ValueType;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * Adds listeners, noises, alarms, lamps, hiding places and doors to a tuning sheet. A table that would have no rows is left
 * out.
 */
final class StealthTables {
    static final List<String> NAMES = List.of("listener", "noise", "alarm", "lamp", "hidingPlace", "door");

    private final TuningSheet sheet;
    private final GameEngine engine;
    private final Level level;
    private final LayerBits layers;

    StealthTables(TuningSheet sheet, Level level, LayerBits layers) {
        this.sheet = sheet;
        this.level = level;
        this.layers = layers;
        engine = sheet.engine();
    }

    void addAll() {
        Scene scene = level.scene();
        if (scene.get(Scene.AMBIENT) < 1) {
            sheet.header.put(Scene.AMBIENT.key(), scene.get(Scene.AMBIENT));
        }
        forEach(Entity.HEARING, this::addListener);
        forEach(Entity.NOISES, (entity, noises) -> noises.forEach(noise -> addNoise(entity, noise)));
        forEach(Entity.BEHAVIOUR, (entity, tree) -> addAlarms(entity));
        forEach(Entity.LIGHT, this::addLamp);
        forEach(Entity.CONCEALS, this::addHidingPlace);
        forEach(Entity.DOOR, this::addDoor);
    }

    private <T> void forEach(Field<Entity, T> field, BiConsumer<Integer, T> add) {
        IntStream.range(0, level.size())
                .forEach(entity -> level.entity(entity).getIfSet(field).ifPresent(value -> add.accept(entity, value)));
    }

    private void addListener(int entity, Hearing hearing) {
        Map<String, Object> row = sheet.addEntityRow("listener", entity);
        List.of(Hearing.SENSITIVITY, Hearing.MUFFLE).forEach(field -> row.put(field.key(), hearing.get(field)));
        row.put("muffleMask", layers.mask(hearing.get(Hearing.BLOCK_MASK)));
    }

    private void addNoise(int entity, ScheduledNoise noise) {
        Map<String, Object> row = sheet.addEntityRow("noise", entity);
        row.put(
                "time",
                noise.get(ScheduledNoise.TICK).doubleValue() / level.scene().get(Scene.TICK_RATE));
        row.put(
                engine.chooseTerm("radius", "radius", "MaxRange"),
                engine.convertLimit(engine.convertLength(noise.get(ScheduledNoise.RADIUS))));
    }

    private void addAlarms(int entity) {
        for (double radius : SharedTrees.alarmRadiiOf(level.scene(), level.entity(entity))) {
            sheet.addEntityRow("alarm", entity).put("radius", engine.convertLength(radius));
        }
    }

    /** Unity gives a spot's full angle, and the other two its half. */
    private void addLamp(int entity, Light light) {
        Map<String, Object> row = sheet.addEntityRow("lamp", entity);
        double angle = light.get(Light.ANGLE);
        boolean isSpot = angle < 360;
        row.put(
                engine.chooseTerm("range", isSpot ? "spot_range" : "omni_range", "AttenuationRadius"),
                engine.convertLength(light.get(Light.RANGE)));
        row.put(Light.INTENSITY.key(), light.get(Light.INTENSITY));
        if (isSpot) {
            row.put(
                    engine.chooseTerm("spotAngle", "spot_angle", "OuterConeAngle"),
                    engine == GameEngine.UNITY ? angle : angle / 2);
        }
    }

    private void addHidingPlace(int entity, Entity.Conceals conceals) {
        addRowWithCollider("hidingPlace", entity).put(Entity.CONCEALS.key(), ValueType.Choice.keyword(conceals));
    }

    private void addDoor(int entity, Door door) {
        Map<String, Object> row = addRowWithCollider("door", entity);
        row.put("opensForMask", layers.mask(door.get(Door.OPENS_FOR)));
        row.put(Door.WITHIN.key(), engine.convertLength(door.get(Door.WITHIN)));
    }

    private Map<String, Object> addRowWithCollider(String table, int entity) {
        Map<String, Object> row = sheet.addEntityRow(table, entity);
        if (level.entity(entity).has(Entity.COLLIDER)) {
            sheet.addCollider(row, entity);
        }
        return row;
    }
}
