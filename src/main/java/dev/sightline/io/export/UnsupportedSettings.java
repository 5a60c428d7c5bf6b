package dev.sightline.io.export;

import dev.sightline.io.SkippedItem;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Part;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SharedTrees;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Lists the settings in a scene that the target engine has no equivalent for. Unity and Godot leave sight to a script,
 * whereas Unreal has AI Perception.
 */
final class UnsupportedSettings {
    private final GameEngine engine;
    private final List<SkippedItem> unsupported = new ArrayList<>();

    private UnsupportedSettings(GameEngine engine) {
        this.engine = engine;
    }

    static List<SkippedItem> of(Scene scene, GameEngine engine, LayerBits layers) {
        UnsupportedSettings settings = new UnsupportedSettings(engine);
        for (Entity entity : scene.entities()) {
            entity.sensors().forEach(sensor -> settings.checkSensor(entity.name() + ", sensor " + sensor.id(), sensor));
            settings.checkEntity(entity);
        }
        settings.checkStealth(scene);
        boolean isFromUnity =
                scene.getIfSet(Scene.SOURCE).filter(ImportSource::isUnity).isPresent();
        String game = scene.has(Scene.LINK) ? "The game" : isFromUnity ? "The Unity project" : "A new Unity project";
        layers.addedLayers.forEach(layer -> settings.addIf(
                true,
                "The layer " + layer,
                game + " does not have it. The masks take it to be layer " + layers.bitOf(layer) + "; add it there."));
        settings.addIf(
                scene.has(Scene.GRID),
                "The grid",
                engine.label() + " bakes a navigation mesh of its own, so paths and times will differ somewhat.");
        settings.addCount(scene, Entity.NAV_LINK);
        settings.addCount(scene, Entity.NAV_OBSTACLE);
        settings.addIf(
                !scene.get(Scene.CHECKS).isEmpty(),
                Phrases.count(scene.get(Scene.CHECKS).size(), "check"),
                "Checks run only in Sightline.");
        return List.copyOf(settings.unsupported);
    }

    static <P extends Part<P>> boolean isNonDefault(P part, Field<P, ?> field) {
        return !part.find(field).equals(field.defaultIn(part));
    }

    private void checkSensor(String name, Sensor sensor) {
        boolean unreal = engine == GameEngine.UNREAL;
        String method = ValueType.Choice.keyword(sensor.method());
        addIf(
                unreal && !sensor.is(Sensor.VolumeType.CONE),
                name + ": the " + ValueType.Choice.keyword(sensor.get(Sensor.SHAPE)),
                "Unreal's sight is a cone. The sheet gives one of the same width, "
                        + Numbers.degrees(TuningSheet.horizontalAngle(sensor))
                        + ", which differs above, below and at the far end.");
        addIf(
                sensor.method() == Sensor.Method.PRECISE,
                name + ": the precise method",
                engine.label()
                        + " casts single rays, and cannot tell how much of a target shows. Tune with the points method to see what the game will.");
        addIf(
                unreal && sensor.method().requiredShape().isPresent(),
                name + ": the " + method + " method",
                "Unreal's sight casts one ray to a target, as the points method does.");
        addIf(
                unreal
                        && Sensor.BLOCK_MASK.appliesTo(sensor)
                        && !sensor.get(Sensor.BLOCK_MASK).contains(Scene.EVERY_LAYER),
                name + ": the block mask",
                "Unreal's sight traces one collision channel for all observers. Set the blockers' responses to it.");
        addIf(
                unreal
                        && (sensor.find(Sensor.TARGETS).isPresent()
                                || !sensor.get(Sensor.TARGET_MASK).isEmpty()),
                name + ": the targets",
                "Unreal picks targets by stimuli source and affiliation, and not by layer.");
        for (Field<Sensor, ?> field :
                List.of(Sensor.MIN_VISIBLE, Sensor.SWEEP, Sensor.INTERVAL, Sensor.PHASE, Sensor.MAX_CANDIDATES)) {
            boolean needsCode = unreal || field.equals(Sensor.MIN_VISIBLE) || field.equals(Sensor.SWEEP);
            addIf(
                    needsCode && field.appliesTo(sensor) && isNonDefault(sensor, field),
                    name + ": " + field.label().toLowerCase(Locale.ROOT),
                    needsCodeReason());
        }
        if (sensor.isRule()) {
            checkRule(name, sensor);
        }
    }

    /** A script can do whatever a rule does. Unreal's sight does what a rule does by default, and nothing else. */
    private void checkRule(String name, Sensor sensor) {
        List<String> beyondDefault = Stream.concat(Stream.of(Sensor.HALF_HEIGHT), Sensor.ruleFields().stream())
                .filter(field -> field.appliesTo(sensor) && isNonDefault(sensor, field))
                .map(Field::key)
                .toList();
        addIf(
                engine == GameEngine.UNREAL && !beyondDefault.isEmpty(),
                name + ": the rule's " + String.join(", ", beyondDefault),
                "Unreal's sight measures from the eye to an actor's location, and casts one ray there. The rule's"
                        + " parts are on the sheet, for code of your own."
                        + (Sensor.DISTANCE.appliesTo(sensor) ? "" : " It has no distance to give as SightRadius."));
        addIf(
                engine == GameEngine.UNITY && Sensor.BACK_FACES.appliesTo(sensor) && sensor.get(Sensor.BACK_FACES),
                name + ": hitting back faces",
                "Unity has one switch for all rays, Queries Hit Backfaces in the physics settings. It is off by default.");
    }

    private void checkEntity(Entity entity) {
        addIf(entity.hasBrain(), entity.name() + ": the awareness meter", needsCodeReason());
        addIf(
                engine == GameEngine.UNREAL
                        && entity.hasBrain()
                        && entity.awareness().get(Awareness.MEMORY) == 0,
                entity.name() + ": a memory of 0",
                "To Unreal a MaxAge of 0 means never to forget, so the sheet gives "
                        + Numbers.seconds(GameEngine.LEAST_UNREAL_LIMIT) + ".");
        addIf(
                entity.has(Entity.BEHAVIOUR),
                entity.name() + ": the behaviour tree",
                "It is not on the sheet. Build it again in " + engine.label() + ".");
        addIf(
                entity.isTimed(),
                entity.name() + ": when it appears or vanishes",
                "It is not on the sheet. Script it in " + engine.label() + ".");
        addIf(
                engine == GameEngine.UNREAL && !entity.get(Entity.SIGHT_POINTS).isEmpty(),
                entity.name() + ": the sight points",
                "Unreal aims at an actor's location, unless the actor implements IAISightTargetInterface.");
        addIf(
                entity.getIfSet(Entity.AGENT)
                        .filter(agent -> isNonDefault(agent, Agent.RECORDING) || isNonDefault(agent, Agent.LOG))
                        .isPresent(),
                entity.name() + ": the recorded movement",
                "A recording or a game log plays only in Sightline.");
    }

    /** Each of these is a rule of the whole game, so it is named once and not for every entity. */
    private void checkStealth(Scene scene) {
        addIf(
                has(scene, entity -> entity.has(Entity.HEARING)),
                "Hearing",
                engine == GameEngine.UNREAL
                        ? "Unreal's hearing goes by distance alone. Muffling and the way round corners need code of your own."
                        : needsCodeReason());
        addIf(
                has(
                        scene,
                        entity -> !entity.get(Entity.NOISES).isEmpty()
                                || entity.getIfSet(Entity.AGENT)
                                        .filter(agent -> agent.get(Agent.FOOTSTEPS) > 0)
                                        .isPresent()),
                "Noises and footsteps",
                engine == GameEngine.UNREAL
                        ? "Call ReportNoiseEvent for each, with its radius as MaxRange."
                        : needsCodeReason());
        addIf(has(scene, entity -> !SharedTrees.alarmRadiiOf(scene, entity).isEmpty()), "Alarms", needsCodeReason());
        addIf(
                scene.get(Scene.AMBIENT) < 1
                        || has(
                                scene,
                                entity -> entity.has(Entity.LIGHT)
                                        || entity.sensors().stream()
                                                .anyMatch(sensor -> isNonDefault(sensor, Sensor.DARK_SIGHT))),
                "Light and dark sight",
                engine.label() + "'s lights do not change what a guard sees, and fade along another curve."
                        + " The numbers are on the sheet, for code of your own.");
        addIf(has(scene, entity -> entity.has(Entity.CONCEALS)), "Hiding places", needsCodeReason());
        addIf(has(scene, entity -> entity.has(Entity.DOOR)), "Doors", needsCodeReason());
    }

    private static boolean has(Scene scene, Predicate<Entity> test) {
        return scene.entities().stream().anyMatch(test);
    }

    /** A bake can generate hundreds of links, so they are counted and not named. */
    private void addCount(Scene scene, Field<Entity, ?> component) {
        long count = scene.entities().stream()
                .filter(entity -> entity.has(component))
                .count();
        addIf(
                count > 0,
                Phrases.count(count, component.label().toLowerCase(Locale.ROOT)),
                "The sheet has none of them. Make or change them in " + engine.label() + ".");
    }

    private String needsCodeReason() {
        return engine.label() + " has no such setting. The numbers are on the sheet, for code of your own.";
    }

    private void addIf(boolean applies, String item, String reason) {
        if (applies) {
            unsupported.add(new SkippedItem(item, reason));
        }
    }
}
