package dev.sightline.edit;

import dev.sightline.Dice;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.util.List;
import java.util.Optional;

/** Generates seeded random edits of every kind that the editor makes. Any of them may be rejected. */
public final class RandomEdits {
    private RandomEdits() {}

    public static Scene any(Dice dice, Scene scene) {
        List<String> ids = scene.entities().stream()
                .map(Entity::id)
                .filter(id -> dice.below(scene.entities().size()) < 2)
                .toList();
        Place<Entity> chosen = Place.entities(ids);
        Place<Sensor> eyes = chosen.item(Entity.SENSORS, 0);
        Optional<String> type =
                scene.get(Scene.PRESETS).stream().map(Sensor::id).findFirst();
        Place<Sensor> tuned =
                type.filter(name -> dice.flip()).map(Place::preset).orElse(eyes);
        Vec3 point = Transforms.tidy(dice.vector(-9, 9)).withY(0);
        return switch (dice.below(22)) {
            case 0, 1 -> dice.oneOf(List.of(Prefab.values())).addTo(scene, EntityEdits.unusedId(scene, "new"), point);
            case 2 -> Prefab.GUARD.addTo(scene, EntityEdits.unusedId(scene, "guard"), point);
            case 3 ->
                Prefab.addWall(
                        scene,
                        EntityEdits.unusedId(scene, "wall"),
                        point,
                        point.along(dice.direction().withY(0), 6));
            case 4 -> scene.entities().size() > 30 ? scene : EntityEdits.duplicate(scene, ids);
            case 5 ->
                EntityEdits.remove(
                        scene,
                        scene.entities().size() > 20
                                ? scene.entities().stream()
                                        .map(Entity::id)
                                        .filter(id -> dice.flip())
                                        .toList()
                                : ids);
            case 6 -> new Transforms(scene, ids).move(scene, point.times(0.3));
            case 7 ->
                new Transforms(scene, ids)
                        .turn(scene, dice.flip() ? Vec3.UP : dice.direction(), dice.between(-180, 180));
            case 8 -> new Transforms(scene, ids).scale(scene, dice.vector(0.7, 1.4));
            case 9 ->
                new Transforms(scene, ids)
                        .reparent(
                                scene,
                                scene.entities().stream()
                                        .map(Entity::id)
                                        .filter(id -> dice.below(5) == 0)
                                        .findFirst());
            case 10 -> scene.entities().size() > 30 ? scene : Clippings.paste(scene, Clippings.copy(scene, ids));
            case 11 -> LayerEdits.rename(scene, dice.oneOf(scene.layers()), "Layer " + dice.below(9));
            case 12 ->
                dice.flip()
                        ? LayerEdits.add(scene, "Layer " + dice.below(9))
                        : LayerEdits.remove(scene, dice.oneOf(scene.layers()));
            case 13 -> PresetEdits.create(scene, eyes, "Type " + dice.below(3));
            case 14 -> type.map(name -> PresetEdits.assign(scene, eyes, name)).orElse(scene);
            case 15 ->
                type.map(name -> dice.flip()
                                ? PresetEdits.rename(scene, name, "Type " + dice.below(3))
                                : PresetEdits.remove(scene, name))
                        .orElse(scene);
            case 16 -> dice.flip() ? PresetEdits.applyOverrides(scene, eyes) : PresetEdits.revertAll(scene, eyes);
            case 17 ->
                Edits.set(
                        scene,
                        tuned,
                        dice.oneOf(List.of(Sensor.FOV, Sensor.DISTANCE, Sensor.ANGLE)),
                        dice.between(-1, 25));
            case 18 -> Edits.set(scene, tuned, Sensor.METHOD, dice.oneOf(List.of(Sensor.Method.values())));
            case 19 ->
                chosen.update(
                        scene,
                        entity -> dice.below(3) == 0
                                ? RouteEdits.remove(entity, 0)
                                : RouteEdits.insert(entity, dice.below(3), point));
            case 20 -> chosen.update(scene, dice.oneOf(List.of(ReadyTree.values()))::giveTo);
            default ->
                scene.has(Scene.GRID)
                        ? scene.without(Scene.GRID)
                        : scene.with(
                                Scene.GRID,
                                GridSettings.SCHEMA.blank().with(GridSettings.ORIGIN, new Vec3(-16, 0, -16)));
        };
    }
}
